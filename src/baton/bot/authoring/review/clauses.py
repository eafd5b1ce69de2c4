"""Cuts statements into clauses, and finds the clause of the evidence that a clause of a draft rests on."""

import re
from collections.abc import Sequence

from baton.language.text import fold, sentences, terms

_BREAK = re.compile(
    r"(?i)[;；，]|(?<!\d),|,(?!\d)|: |：| [—–-] |[()（）]|(?=\b(?:but|although|though|whereas|however|because|unless|except)\b|但)"
)
_DENIAL = re.compile(
    r"(?i)\b(?:no|not(?! only)|never|none|neither|nor|nothing|nobody|cannot|unable|impossible|unavailable|unsuitable|unsafe"
    r"|incompatible|ineligible|excluded?|excludes|forbidden|prohibited|lacks?|avoid|too \w+ (?:to|for)"
    r"|(?:do|does|did|ca|wo|is|are|was|has|have|must|should|would|could)n['’]?t)\b|\bnon-"
    r"|不(?![过仅锈同少错])|没|无(?![线论])|勿|禁止|未"
)
# They deny a cost, a need or an excess, which other words say without a denial: "free", "up to".
_NO_DENIAL = re.compile(
    r"(?i)\b(?:no|not|n['’]t|never) (?:be |weigh |go )?(?:(?:more|less|later|longer|fewer|heavier) than|exceed\w*|over)"
    r"|\b(?:no|without) (?:extra |additional |any )?(?:charge|cost|fee)s?\b|\bno (?:problem|bother|worries)\b|\bcosts? (?:you )?nothing"
    r"|\bfor nothing|不[能得可要]?(?:超过|高于|低于|少于|多于)|不(?:另外?|额外)?收(?:取)?(?:任何)?费|没问题"
)


def clauses(text: str) -> list[str]:
    pieces = (piece.strip() for sentence in sentences(text) for piece in _BREAK.split(sentence))
    return [piece for piece in pieces if re.search(r"\w", piece)]


def content(text: str) -> set[str]:
    """Its words, without numbers and denials."""
    return {term for term in terms(_DENIAL.sub(" ", fold(text))) if not term[0].isdigit()}


def denies(text: str) -> bool:
    return _DENIAL.search(_NO_DENIAL.sub(" ", text)) is not None


def nearest(text: str, among: Sequence[str]) -> list[str]:
    """Those that share the most words with it. None, if none shares any."""
    wanted = content(text)
    shared = [len(wanted & content(other)) for other in among]
    return [other for other, count in zip(among, shared, strict=True) if count and count == max(shared)]
