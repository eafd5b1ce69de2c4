"""A grid of cells, from any format, as rows that can each be found and quoted by themselves."""

import re
from collections.abc import Iterator, Sequence
from itertools import groupby, takewhile

from baton.knowledge.formats.blocks import Block
from baton.knowledge.formats.headings import END_OF_LOCAL, LOCAL, is_question

Cells = Sequence[str]
_QUESTION = re.compile(r"(?i)(?:\w+ )?(?:q|questions?|faqs?)\W*|(?:常见|客户)?(?:问题?|提问)\W*")
_ANSWER = re.compile(r"(?i)(?:\w+ )?(?:a|answers?|reply|response)\W*|(?:标准)?(?:答案?|回答|回复|解答|答复)\W*")
_TOPIC = re.compile("(?i)category|topic|section|分类|类别|主题")
_SCOPE = re.compile("(?i)products?|models?|regions?|country|applies to|产品|型号|地区")


def table(rows: Sequence[Cells], header_rows: int | None = None, pages: Sequence[int | None] = ()) -> Iterator[Block]:
    """A merged cell is given once for each place that it covers. `header_rows` is None if the file does not say."""
    width = max(map(len, rows), default=0)
    grid = [[*row, *[""] * (width - len(row))] for row in rows]
    pages = pages or [None] * len(grid)
    while len(grid) > 1 and _is_band(grid[0]):
        yield Block("heading", _flat(grid.pop(0)[0]), LOCAL + 1, pages[0])
        pages, header_rows = pages[1:], (header_rows or 1) - 1 or None
    if len(grid) == 1 and asks_and_answers(grid[0]):
        return
    if header_rows is None:
        header_rows = int(len(grid) > 1 and _starts_with_header(grid))
    # A table that is all header would say nothing.
    top = list(takewhile(lambda row: not _is_band(row), grid[:header_rows])) if header_rows < len(grid) else []
    header = [" ".join(dict.fromkeys(filter(None, (_flat(row[n]) for row in top)))) for n in range(width)]
    body = [(row, page) for row, page in zip(grid, pages, strict=True) if row not in top]
    if asks_and_answers(header):
        yield from _questions(header, body)
        return
    band = ""
    for index, (row, page) in enumerate(body, 1):
        if _is_band(row) and index < len(body) and not _is_band(body[index][0]) and len(row[0]) <= 40:
            band = _flat(row[0])
        elif text := _row_text(header, [_flat(cell) for cell in row]):
            yield Block("row", f"{band} – {text}" if band and not _is_band(row) else text, page=page)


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
    named = [(name.rstrip(":： "), cell) for (name, cell), _ in groupby(zip(header, row, strict=True)) if cell]
    cells = [f"{name}: {cell}" if name else cell for name, cell in named]
    if len(cells) > 1 and not any(header):
        return f"{cells[0].rstrip(':： ')}{' ' if is_question(cells[0]) else ': '}{'; '.join(cells[1:])}"
    return "; ".join(cells)


def _questions(header: Cells, body: Sequence[tuple[Cells, int | None]]) -> Iterator[Block]:
    """Other columns are left out: they hold numbers, owners and notes that are not meant for customers."""
    for row, page in body:
        question, answer, topic, scope = (
            list(dict.fromkeys(cell for name, cell in zip(header, row, strict=True) if cell and kind.fullmatch(name)))
            for kind in (_QUESTION, _ANSWER, _TOPIC, _SCOPE)
        )
        if not answer or _is_band(row):
            continue
        if question:
            about = ", ".join(scope + topic)
            yield Block("heading", _flat(f"{about}: {question[0]}" if about else question[0]), LOCAL + 2, page)
        yield from (Block("paragraph", _flat(text), page=page) for text in answer)
    yield END_OF_LOCAL


def _flat(cell: str) -> str:
    return " ".join(cell.split())
