"""Cuts statements into clauses, so that a denial or a condition is held only against the words that it governs."""

import re
from collections.abc import Sequence

from baton.language import lexicon
from baton.language.negation import without_denials
from baton.language.text import fold, sentences, terms

_BREAK = lexicon.compiled(
    rf"(?i)[;；，]|(?<!\d),|,(?!\d)|: |：| [—–-] |[()（）]|(?={lexicon.either('text.opens_clause')})"
)
_CONDITION = lexicon.compiled(f"(?i){lexicon.either('text.opens_condition')}[^,;:.，；。]*")


def clauses(text: str) -> list[str]:
    pieces = (piece.strip() for sentence in sentences(text) for piece in _BREAK.split(sentence))
    return [piece for piece in pieces if re.search(r"\w", piece)]


def content(text: str) -> set[str]:
    """Its words, without numbers and denials."""
    return {term for term in terms(without_denials(fold(text))) if not term[0].isdigit()}


def nearest(text: str, among: Sequence[str]) -> list[str]:
    """Those that share the most words with it. None, if none shares any."""
    wanted = content(text)
    shared = [len(wanted & content(other)) for other in among]
    return [other for other, count in zip(among, shared, strict=True) if count and count == max(shared)]


def conditions(text: str) -> str:
    """The words that say when it holds: "if the light is not on"."""
    return " ".join(_CONDITION.findall(text))


def asserted(text: str) -> list[str]:
    """Its clauses, less the conditions, in which a denial denies nothing."""
    return clauses(_CONDITION.sub(",", text))
