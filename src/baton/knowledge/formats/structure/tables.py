"""A grid of cells, from any format, as rows that can each be found and quoted by themselves."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from itertools import groupby, takewhile

from baton.knowledge.formats.blocks import Block
from baton.knowledge.formats.structure.headings import END_OF_LOCAL, LOCAL, is_question, lowered
from baton.language import lexicon

Cells = Sequence[str]
_QUESTION = lexicon.pattern("documents.question_column")
_ANSWER = lexicon.pattern("documents.answer_column")
_NAMES = lexicon.pattern("documents.name_column")
_SCOPE = lexicon.pattern("documents.scope_column")


def table(
    rows: Sequence[Cells],
    header_rows: int | None = None,
    pages: Sequence[int | None] = (),
    carried: Sequence[Block] = (),
    read: Callable[[str], list[Block]] | None = None,
) -> Iterator[Block]:
    """A merged cell is given once for each place that it covers. `header_rows` is None if the file does not say.

    `carried` has a block for each row, with the row's links and pictures. `read` gives the blocks of an answer.
    """
    width = max(map(len, rows), default=0)
    grid = [[*row, *[""] * (width - len(row))] for row in rows]
    carried = carried or [Block("row", "", page=page) for page in pages or [None] * len(grid)]
    while len(grid) > 1 and _is_band(grid[0]):
        yield Block("heading", _flat(grid.pop(0)[0]), LOCAL + 1, carried[0].page)
        carried, header_rows = carried[1:], (header_rows or 1) - 1 or None
    if len(grid) == 1 and asks_and_answers(grid[0]):
        return
    top = _header_rows(grid, header_rows)
    header = [" ".join(dict.fromkeys(filter(None, (_flat(row[n]) for row in top)))) for n in range(width)]
    body = [(row, block) for row, block in zip(grid, carried, strict=True) if row not in top]
    if asks_and_answers(header):
        yield from _questions(header, body, read)
    else:
        yield from _facts(header, body)


def _header_rows(grid: Sequence[Cells], count: int | None) -> list[Cells]:
    if count is None:
        count = int(len(grid) > 1 and _starts_with_header(grid))
    # A table that is all header would say nothing.
    return list(takewhile(lambda row: not _is_band(row), grid[:count])) if count < len(grid) else []


def _facts(header: Cells, body: Sequence[tuple[Cells, Block]]) -> Iterator[Block]:
    """A block for each row. A short band across the table names the rows below it, and is put before each."""
    band = ""
    for index, (row, block) in enumerate(body, 1):
        if _is_band(row) and index < len(body) and not _is_band(body[index][0]) and len(row[0]) <= 40:
            band = _flat(row[0])
        elif text := _row_text(header, [_flat(cell) for cell in row]):
            text = f"{band} – {text}" if band and not _is_band(row) else text
            yield replace(block, text=text, subject=_flat(row[0]))
        elif block.pictures:
            yield block


def asks_and_answers(header: Cells) -> bool:
    return any(map(_QUESTION.fullmatch, header)) and any(map(_ANSWER.fullmatch, header))


def holds_values(first: Cells, second: Cells) -> bool:
    """Whether the first row is data like the second, as `10 cm` above `25 cm` is."""
    shapes = [[re.sub(r"(?<!\d)(?!(?:19|20)\d\d\b)\d[\d.,]*", "0", cell) for cell in row] for row in (first, second)]
    alike = all(a == b and "0" in a for a, b in zip(shapes[0][1:], shapes[1][1:], strict=False))
    return bool(first[0]) and (alike or is_question(first[0]))


def _starts_with_header(grid: Sequence[Cells]) -> bool:
    # Two columns are as often names with their values, and "Colour: Weight; Red: 2 kg" would be nonsense.
    return asks_and_answers(grid[0]) or (len(grid[0]) > 2 and not holds_values(grid[0], grid[1]))


def _is_band(row: Cells) -> bool:
    """One cell across the whole table."""
    return len(row) > 1 and bool(row[0]) and len(set(row)) == 1


def _row_text(header: Cells, row: Cells) -> str:
    if _is_band(row):
        return row[0]
    header = _telling(header, row)
    named = [(name.rstrip(":： "), cell) for (name, cell), _ in groupby(zip(header, row, strict=True)) if cell]
    cells = [f"{name}: {cell}" if name else cell for name, cell in named]
    if len(cells) > 1 and not named[0][0] and not named[1][0]:
        return f"{cells[0].rstrip(':： ')}{' ' if is_question(cells[0]) else ': '}{'; '.join(cells[1:])}"
    if len(cells) > 1 and row[0] and not header[0]:
        subject = cells[0].rstrip(":： ")
        return f"{subject} ({named[1][0]}): {named[1][1]}" if len(row) == 2 else f"{subject} – {'; '.join(cells[1:])}"
    return "; ".join(cells)


def _telling(header: Cells, row: Cells) -> Cells:
    """Blanks the names of columns that say nothing, as in "Item: Weight; Value: 42 g"."""
    if len(row) < 2 or not row[0]:
        return header
    first, second = (name.rstrip(":： ") for name in header[:2])
    second = "" if lexicon.pattern("documents.value_column").fullmatch(second) else second
    # "12" is nothing without "Error code", but "The lamp flickers" needs no "Problem".
    is_plain = _NAMES.fullmatch(first) or (not second and re.search(r"[^\W\d_]{3}", row[0]))
    return ["", second, *header[2:]] if is_plain else header


def _questions(
    header: Cells, body: Sequence[tuple[Cells, Block]], read: Callable[[str], list[Block]] | None
) -> Iterator[Block]:
    """Other columns are left out: they hold numbers, owners and notes that are not meant for customers."""
    for row, block in body:
        question, answer, topic, scope = (
            list(dict.fromkeys(cell for name, cell in zip(header, row, strict=True) if cell and kind.fullmatch(name)))
            for kind in (_QUESTION, _ANSWER, lexicon.pattern("documents.topic_column"), _SCOPE)
        )
        if not answer or _is_band(row):
            continue
        if question:
            about = ", ".join(scope + topic)
            yield Block("heading", _flat(f"{about}: {question[0]}" if about else question[0]), LOCAL + 2, block.page)
        for text in answer:
            yield from lowered(read(text), LOCAL + 2) if read else [replace(block, kind="paragraph", text=_flat(text))]
    yield END_OF_LOCAL


def _flat(cell: str) -> str:
    return " ".join(cell.split())
