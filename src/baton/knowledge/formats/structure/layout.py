"""Finds paragraphs, headings, lists and tables where a file has only lines in places: in PDF and plain text."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import groupby, pairwise
from statistics import median

from baton.knowledge.formats.blocks import Block
from baton.knowledge.formats.structure.headings import (
    END_OF_LOCAL,
    GUESSED,
    LOCAL,
    NUMBERING,
    could_be_heading,
    settled,
)
from baton.knowledge.formats.structure.lines import BULLET, COUNTER, Line, Row, body_size, with_rows
from baton.knowledge.formats.structure.tables import table
from baton.knowledge.formats.structure.wrapping import Unwrapper
from baton.language.text import has_unspaced

FINISHED = re.compile(r"[.!?:;。！？：；][\"”’)）]?$")
LABEL = re.compile(r"[A-Z][\w /–-]{0,30}: +\S")
_CONTENTS_ENTRY = re.compile(r"(?:\. ?){5,}\s*\d{1,3}$")
_Look = tuple[float, bool, bool, int]


def blocks(parts: Sequence[Line | Row]) -> list[Block]:
    lines = [part for part in parts if isinstance(part, Line)]
    unwrapper, body, spacing = Unwrapper(line.text for line in lines), body_size(lines), _spacing(lines)
    looks = sorted({_look(line) for line in lines if _stands_out(line, body)}, reverse=True)
    levels = {look: min(GUESSED + rank, LOCAL - 1) for rank, look in enumerate(looks)}
    found: list[Block] = []
    for is_table, run in groupby(with_rows(parts), lambda part: isinstance(part, Row)):
        if is_table:
            found += _tables([part for part in run if isinstance(part, Row)], unwrapper)
        else:
            paragraphs = _paragraphs([part for part in run if isinstance(part, Line)], spacing)
            found += _prose(paragraphs, unwrapper, body, levels)
    return settled(_with_bare_lists(found))


def _prose(
    paragraphs: Iterable[list[Line]], unwrapper: Unwrapper, body: float, levels: Mapping[_Look, int]
) -> Iterator[Block]:
    """Each paragraph as a heading, an item of a list or plain text."""
    indents: list[float] = []  # of the last item, and of those that it is nested in
    for lines in paragraphs:
        first, text = lines[0], unwrapper.join(line.text for line in lines)
        above, indents = [left for left in indents if left < first.left - first.size / 2], []
        if all(_stands_out(line, body) for line in lines) and _heads(text, first, body):
            yield Block("heading", text, levels[_look(first)], first.page)
        elif (bullet := BULLET.match(text)) or COUNTER.match(text):
            yield Block("item", f"• {text[bullet.end() :]}" if bullet else text, len(above), first.page)
            indents = [*above, first.left]
        elif not _CONTENTS_ENTRY.search(text):
            yield Block("paragraph", text, page=first.page)


def _with_bare_lists(found: Sequence[Block]) -> Iterator[Block]:
    """Short lines after a colon are a list without bullets, and mean nothing without the words that lead in."""
    listing = False
    for block in found:
        listed = listing and block.kind == "paragraph" and len(block.text) <= 60 and not FINISHED.search(block.text)
        yield Block("item", f"• {block.text}", page=block.page) if listed else block
        listing = listed or block.text.endswith((":", "："))


def _stands_out(line: Line, body: float) -> bool:
    return line.size > body * 1.1 or (line.bold and line.size >= body * 0.9)


def _heads(text: str, first: Line, body: float) -> bool:
    numbered = NUMBERING.match(text)
    large = first.size > body * 1.25 and len(text) <= 120 and not FINISHED.search(text)
    return not BULLET.match(text) and (
        large or could_be_heading(text[numbered.end() :].rstrip(".") if numbered else text)
    )


def _look(line: Line) -> _Look:
    """Sorts by rank: larger, bolder, in capitals, and 2 above 2.1."""
    numbered = NUMBERING.match(line.text)
    depth = numbered[0].strip(". ").count(".") + 1 if numbered else 1
    return line.size, line.bold, line.text.isupper(), -depth - line.text.endswith(("?", "？"))


def _spacing(lines: Sequence[Line]) -> float:
    """The distance, in font sizes, between two lines of one sentence."""
    steps = [((b.top - a.top) / a.size, a, b) for a, b in pairwise(lines) if 0.9 < (b.top - a.top) / a.size < 3]
    inside = [step for step, a, b in steps if b.text[0].islower() and not FINISHED.search(a.text)]
    return median(inside) if inside else min([1.7, *(step for step, _, _ in steps)])


def _paragraphs(lines: Sequence[Line], spacing: float) -> Iterator[list[Line]]:
    start = 0
    for index in range(1, len(lines)):
        last = lines[index - 1]
        near = lines[max(0, index - 5) : index + 4]
        edge = max(line.right for line in near if abs(line.left - last.left) < 6 * last.size)
        if _breaks(lines[start], last, lines[index], edge, spacing):
            yield list(lines[start:index])
            start = index
    yield list(lines[start:])


def _breaks(first: Line, last: Line, line: Line, edge: float, spacing: float) -> bool:
    """Whether `line` opens a paragraph, after the one from `first` to `last` in a column that ends at `edge`."""
    turned = line.page != last.page or line.top < last.top  # to another page or column
    is_far_below = not turned and line.top - last.top > 1.2 * spacing * last.size
    if is_far_below or abs(line.size - last.size) > 0.08 * last.size:
        return True
    if BULLET.match(line.text) or COUNTER.match(line.text):
        return _opens_item(first, last, line, edge)
    return not line.text[0].islower() and _ends_paragraph(first, last, line, edge, turned)


def _opens_item(first: Line, last: Line, line: Line, edge: float) -> bool:
    """For a line that looks like an item. A sentence can also wrap just before a dash or "30. "."""
    in_list = BULLET.match(first.text) or COUNTER.match(first.text)
    is_cut_short = edge - last.right > _first_word_width(line)
    return bool(FINISHED.search(last.text) or in_list or last.bold or is_cut_short or line.text[0] in "•●")


def _ends_paragraph(first: Line, last: Line, line: Line, edge: float, turned: bool) -> bool:
    """Whether `last` does, when the next line could as well begin a sentence as go on with one."""
    finished = FINISHED.search(last.text) is not None
    width, room, next_word = last.right - last.left, edge - last.right, _first_word_width(line)
    # Among short lines the edge is unknown, but no column is this narrow.
    if (first.bold and last.bold != line.bold) or width < (20 if finished else 8) * last.size:
        return True
    if finished:
        return turned or line.bold or room > next_word or width > 60 * last.size or bool(LABEL.match(line.text))
    labelled = LABEL.match(last.text) and LABEL.match(line.text)
    return bool(labelled) or room > max(next_word, width / 2) or (line.bold and not last.bold and turned)


def _first_word_width(line: Line) -> float:
    """Chinese can wrap after any character. The guess is generous, since letters differ in width."""
    letters = 1 if has_unspaced(line.text[0]) else len(line.text.split()[0])
    return (line.right - line.left) * (1.1 * letters + 1) / len(line.text)


def _tables(rows: Sequence[Row], unwrapper: Unwrapper) -> Iterator[Block]:
    # A table that opens a page with the columns of the one before it goes on under that one's header.
    starts = [0] + [
        index
        for index, (above, row) in enumerate(pairwise(rows), 1)
        if len(row.cells) != len(above.cells) or (row.opens_table and (row.bold or row.page == above.page))
    ]
    for start, end in pairwise([*starts, len(rows)]):
        own = rows[start:end]
        grid = [[unwrapper.join(cell) for cell in row.cells] for row in own]
        header_rows = next((n for n, row in enumerate(own) if not row.bold), 0) or None
        found = list(table(grid, header_rows, [row.page for row in own]))
        yield from found
        if any(block.kind == "heading" for block in found):
            yield END_OF_LOCAL
