"""Puts a page's words into reading order by their places alone: line by line, and column by column."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import groupby, pairwise
from statistics import median
from typing import Any

from baton.knowledge.formats.structure.layout import FINISHED
from baton.language.text import has_unspaced

Word = dict[str, Any]
_Level = list[Word]  # the words that stand side by side, from the left
# The unit of these distances is the height of a word.
_GUTTER, _NARROWEST_COLUMN = 0.8, 9
_EDGES_TRIED = 4


def is_level(a: Word, b: Word) -> bool:
    return bool(min(a["bottom"], b["bottom"]) - max(a["top"], b["top"]) > 0.4 * min(a["height"], b["height"]))


def by_place(words: Sequence[Word]) -> list[Word]:
    return _flat(_levels(words))


def by_columns(words: Sequence[Word]) -> list[Word]:
    """Text across the whole page stays between the columns above it and those below it."""
    levels = _levels(words)
    height = median(word["height"] for word in words) if words else 0
    for edge in _column_edges(levels, height):
        for start, end in _runs_beside(edge, levels, height):
            beside = _flat(levels[start:end])
            left, right = [w for w in beside if w["x1"] < edge], [w for w in beside if w["x1"] >= edge]
            if _are_columns(_levels(left), _levels(right), height):
                parts = (_flat(levels[:start]), left, right, _flat(levels[end:]))
                return [word for part in parts for word in by_columns(part)]
    return _flat(levels)


def _levels(words: Sequence[Word]) -> list[_Level]:
    levels: list[_Level] = []
    for word in sorted(words, key=lambda word: word["bottom"]):
        if not levels or not is_level(levels[-1][0], word):
            levels.append([])
        levels[-1].append(word)
    return [sorted(level, key=lambda word: word["x0"]) for level in levels]


def _flat(levels: Sequence[_Level]) -> list[Word]:
    return [word for level in levels for word in level]


def _column_edges(levels: Sequence[_Level], height: float) -> list[int]:
    """The places at which several lines begin, or go on after a gap, far enough from the left for a column to fit."""
    margin = min((level[0]["x0"] for level in levels), default=0)
    starts = [level[0] for level in levels]
    starts += [b for level in levels for a, b in pairwise(level) if b["x0"] - a["x1"] >= _GUTTER * height]
    counts = Counter(round(word["x0"]) for word in starts if word["x0"] - margin > _NARROWEST_COLUMN * height)
    return sorted(edge for edge, count in counts.most_common(_EDGES_TRIED) if count > 1)


def _runs_beside(edge: int, levels: Sequence[_Level], height: float) -> Iterator[tuple[int, int]]:
    """The ranges of levels in which no word reaches into the gutter before `edge`."""

    def is_clear(index: int) -> bool:
        return not any(word["x0"] < edge - 1 and word["x1"] > edge - _GUTTER * height + 1 for word in levels[index])

    for clear, group in groupby(range(len(levels)), is_clear):
        run = list(group)
        if clear and len(run) > 1:
            before, last = levels[run[-2]], levels[run[-1]]
            # A short line that stands apart, above text across the page, is that text's heading.
            heads_next = run[-1] + 1 < len(levels) and last[0]["top"] - before[0]["bottom"] > height
            yield run[0], run[-1] + (not heads_next)


def _are_columns(left: Sequence[_Level], right: Sequence[_Level], height: float) -> bool:
    """Sentences run on from line to line on both sides. So they may in a table, but its cells begin side by side."""
    if any(len(side) < 2 or _width(_flat(side)) < _NARROWEST_COLUMN * height for side in (left, right)):
        return False
    on_left, on_right = _beginnings(left), _beginnings(right)
    if len(on_left) == len(left) or len(on_right) == len(right):
        return False
    abreast = sum(any(abs(a["top"] - b["top"]) < height / 2 for b in on_right) for a in on_left)
    return abreast < max(2, 0.7 * len(on_left))


def _beginnings(levels: Sequence[_Level]) -> list[Word]:
    """The first word of each line that does not carry on a sentence."""
    width = _width(_flat(levels))

    def runs_on(above: _Level, below: _Level) -> bool:
        first = below[0]["text"][:1]
        # Chinese has no capitals, so a full line is the only sign.
        wraps = first.islower() or (has_unspaced(first) and _width(above) > 0.9 * width)
        return wraps and not FINISHED.search(above[-1]["text"])

    return [levels[0][0], *(below[0] for above, below in pairwise(levels) if not runs_on(above, below))]


def _width(words: Sequence[Word]) -> float:
    return float(max(word["x1"] for word in words) - min(word["x0"] for word in words))
