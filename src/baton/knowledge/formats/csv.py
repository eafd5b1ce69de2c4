"""CSV and TSV, and the layout of any sheet: titles, notes and tables."""

import re
from collections.abc import Iterator

from baton.knowledge.formats.blocks import Block, joined
from baton.knowledge.formats.cells import as_one, blocks_of, named_as_questions
from baton.knowledge.formats.sheets.reading import read_sheets, without_overflow
from baton.knowledge.formats.sheets.rows import Row, Sheet
from baton.knowledge.formats.structure.headings import GUESSED, could_be_heading, settled
from baton.knowledge.formats.structure.tables import asks_and_answers, holds_values, table
from baton.knowledge.formats.unpublished import hides_row

MAX_ROWS = 10_000  # each becomes a passage


def read(data: bytes) -> list[Block]:
    return settled(blocks(read_sheets(data, ".csv", max_rows=MAX_ROWS)[0]))


def blocks(sheet: Sheet) -> Iterator[Block]:
    shown = (
        (line, ["" if n in sheet.hidden_columns else cell for n, cell in enumerate(cells)])
        for line, cells in sheet.rows
    )
    rows = [row for row in shown if _filled(row)]
    starts = [index for index in range(len(rows)) if not index or _starts_table(rows, index)]
    for start, end in zip(starts, [*starts[1:], len(rows)], strict=False):
        yield from _section(rows[start:end])


def _filled(row: Row) -> int:
    return sum(map(bool, row[1]))


def _starts_table(rows: list[Row], index: int) -> bool:
    """After an empty row, a title and then a row without figures begin another table on the same sheet."""
    if rows[index][0] == rows[index - 1][0] + 1 or _filled(rows[index]) > 1 or index + 2 >= len(rows):
        return False
    header, first = rows[index + 1 : index + 3]
    has_figures = [any(re.match(r"\W?\d", cell) for cell in row[1][1:]) for row in (header, first)]
    return _filled(header) > 1 and has_figures == [False, True]


def _section(rows: list[Row]) -> Iterator[Block]:
    start = _header_index(rows)
    for index, (_, cells) in enumerate(rows[:start]):
        text = " ".join(" ".join(cells).split())
        if text.startswith("#"):  # an exporter's comment
            continue
        is_title = index == 0 and could_be_heading(text)
        yield Block("heading", text, GUESSED) if is_title else Block("paragraph", text)
    if rows[start:]:
        yield from _table(rows[start], rows[start + 1 :])


def _table(first: Row, others: list[Row]) -> Iterator[Block]:
    others = list(without_overflow(first[1], others))
    header = named_as_questions(first[1], [cells for _, cells in others])
    of_articles = asks_and_answers(header)
    rows = [header, *(cells for _, cells in others if not hides_row(header, cells, of_articles=of_articles))]
    used = sorted({n for cells in rows for n, cell in enumerate(cells) if cell})
    grid = [[cells[n] if n < len(cells) else "" for n in used] for cells in rows]
    if not of_articles:
        yield from _table_of_facts(grid)
    elif len(grid) > 1:
        yield from table(grid, 1, read=blocks_of)


def _table_of_facts(written: list[list[str]]) -> Iterator[Block]:
    read = [[as_one(cell) for cell in row] for row in written]
    grid = [[cell.text for cell in row] for row in read]
    is_pairs = len(grid[0]) == 2 and re.match(r"\W?\d", grid[0][1])
    has_header = len(grid) > 1 and not is_pairs and not holds_values(grid[0], grid[1])
    # A label that is alone in its row, such as "Battery", belongs to the rows below it.
    body = [row[:1] * len(row) if has_header and not any(row[1:]) else row for row in grid[1:]]
    return table([grid[0], *body], int(has_header), carried=[joined("row", row) for row in read])


def _header_index(rows: list[Row]) -> int:
    """Titles and notes stand above the header, and fill fewer cells than it does."""
    top = rows[:20]
    widest = max(map(_filled, top))
    for index, row in enumerate(top):
        # The corner above a column of labels is often empty.
        if asks_and_answers(row[1]) or _filled(row) >= max(2, widest - 1 if widest < 5 else widest // 2 + 1):
            return index
    return len(rows)
