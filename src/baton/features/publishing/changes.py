"""How one revision differs from another, as the bot reads them: so a PDF can be compared with a Markdown file."""

from collections.abc import Iterator
from dataclasses import dataclass
from difflib import SequenceMatcher
from typing import Literal

import regex
from rapidfuzz.distance import Levenshtein

from baton.knowledge.documents import Revision

Piece = tuple[Literal["same", "del", "ins"], str]
_WORD = regex.compile(r"\p{Han}|[^\W\p{Han}]+|\s+|.", regex.DOTALL)
_MAX_WORDS = 1000  # comparing word by word is quadratic
_ALIKE = 0.5


@dataclass(frozen=True)
class Change:
    section: list[Piece]
    text: list[Piece]


def described(revision: Revision) -> dict[str, str]:
    return {
        "Title": revision.title,
        "Version": revision.version,
        "Kind": revision.kind,
        "Specialist": revision.folder,
        "Products": ", ".join(sorted(revision.products)) or "all",
        "Regions": ", ".join(sorted(revision.regions)) or "all",
        "In force from": str(revision.effective_from or "the start"),
        "In force until": str(revision.effective_to or "no end"),
        "Applies by": revision.applies_by.replace("_", " "),
        "Audience": revision.audience,
        "Language": revision.language,
    }


def changed_metadata(old: Revision, new: Revision) -> dict[str, tuple[str, str]]:
    before, after = described(old), described(new)
    return {name: (before[name], after[name]) for name in after if before[name] != after[name]}


def changed_passages(old: Revision, new: Revision) -> list[Change]:
    before, after = ([(passage.section, passage.text) for passage in each.passages] for each in (old, new))
    return [Change(_pieces(was[0], now[0]), _pieces(was[1], now[1])) for was, now in _pairs(before, after)]


def _pairs(before: list[tuple[str, str]], after: list[tuple[str, str]]) -> Iterator[tuple[tuple[str, str], ...]]:
    for step in Levenshtein.editops(before, after):
        was = (after[step.dest_pos][0], "") if step.tag == "insert" else before[step.src_pos]
        yield was, (was[0], "") if step.tag == "delete" else after[step.dest_pos]


def _pieces(old: str, new: str) -> list[Piece]:
    was, now = _WORD.findall(old), _WORD.findall(new)
    pieces: list[Piece] = [("del", old), ("ins", new)]
    if max(len(was), len(now)) <= _MAX_WORDS and Levenshtein.normalized_similarity(old, new) >= _ALIKE:
        pieces = []
        for tag, start, end, new_start, new_end in SequenceMatcher(None, was, now, autojunk=False).get_opcodes():
            gone, come = "".join(was[start:end]), "".join(now[new_start:new_end])
            pieces += [("same", come)] if tag == "equal" else [("del", gone), ("ins", come)]
    return [piece for piece in pieces if piece[1]]
