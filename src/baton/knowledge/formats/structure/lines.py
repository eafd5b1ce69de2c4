"""Lines of text in their places on a page, and the tables that show only in how they line up."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from baton.knowledge.formats.structure.headings import NUMBERING

_MAX_COLUMNS = 256
BULLET = re.compile(r"[•●○◦▪■□‣·➢►✓\ue000-\uf8ff]\s*|[-–*+]\s+|o\s+(?=[A-Z])")
COUNTER = re.compile(r"(?:\d{1,2}|[a-z]|[ivx]{2,4})[.)]\s+|\((?:\d{1,2}|[a-z]|[ivx]+)\)\s+|\d{1,2}、|（\d{1,2}）")


class Span(NamedTuple):
    left: float
    right: float
    text: str


@dataclass(frozen=True)
class Line:
    spans: tuple[Span, ...]  # parted by gaps much wider than a space
    top: float
    size: float
    bold: bool = False
    page: int | None = None

    @cached_property
    def text(self) -> str:
        return " ".join(span.text for span in self.spans)

    @property
    def left(self) -> float:
        return self.spans[0].left

    @property
    def right(self) -> float:
        return self.spans[-1].right


class Row(NamedTuple):
    cells: list[list[str]]  # the lines of each
    bold: bool
    page: int | None
    opens_table: bool = False


def body_size(lines: Sequence[Line]) -> float:
    sizes: Counter[float] = Counter()
    for line in lines:
        sizes[line.size] += len(line.text)
    return max(sizes, key=sizes.__getitem__, default=0)


def is_marker(text: str) -> bool:
    """A bullet or a number is followed by a wide gap, but is no column."""
    return any(pattern.fullmatch(f"{text} ") for pattern in (BULLET, COUNTER, NUMBERING))


def with_rows(parts: Sequence[Line | Row]) -> Iterator[Line | Row]:
    """The same parts, with rows in place of lines that stand in columns."""
    index = 0
    while index < len(parts):
        rows, used = _aligned(parts, index)
        yield from rows if len(rows) > 1 else [parts[index]]
        index += used if len(rows) > 1 else 1


def _aligned(parts: Sequence[Line | Row], start: int) -> tuple[list[Row], int]:
    first = parts[start]
    if isinstance(first, Row) or not 2 <= len(first.spans) <= _MAX_COLUMNS:
        return [], 0
    columns = _columns(first, parts[start + 1] if start + 1 < len(parts) else None)
    rows: list[Row] = []
    used, last = 0, first
    for line in (parts[index] for index in range(start, len(parts))):
        if isinstance(line, Row) or (line.page == last.page and line.top - last.top > 3.5 * line.size):
            break
        if len(line.spans) > len(columns):
            break
        places = [_column(span, columns) for span in line.spans]
        wraps = bool(rows) and places[0] != 0
        if None in places or len(set(places)) < len(places) or (len(places) < 2 and not wraps):
            break
        if not wraps:
            rows.append(Row([[] for _ in columns], line.bold, line.page, opens_table=not rows))
        for place, span in zip(places, line.spans, strict=True):
            rows[-1].cells[place or 0].append(span.text)
        used, last = used + 1, line
    return rows, used


def _columns(first: Line, below: Line | Row | None) -> list[Span]:
    # The corner above a column of labels is often empty.
    if isinstance(below, Line) and len(below.spans) == len(first.spans) + 1 and below.spans[0].right < first.left:
        return [below.spans[0], *first.spans]
    return list(first.spans)


def _column(span: Span, columns: Sequence[Span]) -> int | None:
    under = [n for n, column in enumerate(columns) if span.left < column.right and column.left < span.right]
    if not under:
        return min(range(len(columns)), key=lambda n: max(columns[n].left - span.right, span.left - columns[n].right))
    return under[0] if len(under) == 1 else None
