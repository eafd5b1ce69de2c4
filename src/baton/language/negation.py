"""The one definition of a denial."""

from baton.language import lexicon

_DENIAL = lexicon.pattern("text.denial")
_NO_DENIAL = lexicon.pattern("text.no_denial")


def denies(text: str) -> bool:
    return _DENIAL.search(_NO_DENIAL.sub(" ", text)) is not None


def without_denials(text: str) -> str:
    return _DENIAL.sub(" ", text)
