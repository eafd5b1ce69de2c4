"""The one definition of a denial."""

from baton.language import lexicon


def denies(text: str) -> bool:
    return lexicon.search("text.denial", lexicon.pattern("text.no_denial").sub(" ", text)) is not None


def without_denials(text: str) -> str:
    return lexicon.pattern("text.denial").sub(" ", text)
