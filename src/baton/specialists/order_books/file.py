"""Reads `orders.csv` or `orders.xlsx`. One bad row refuses the file, and so does a lost end.

CSV has no mark for its end, so an export that broke off shows only in its last row, or beside the previous export.
"""

from collections import deque
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from datetime import tzinfo
from itertools import islice
from pathlib import Path

from baton.knowledge.catalogue import Catalogue
from baton.knowledge.files import blamed_on, read_bytes
from baton.knowledge.formats.sheets.reading import MAX_ROWS, TEXT_ENDINGS, TOP_ROWS, read_sheets, rows_in
from baton.knowledge.formats.sheets.rows import Row, limited
from baton.knowledge.large_text import LargeText
from baton.knowledge.problems import BadFileError, Problem
from baton.specialists.order_books.amounts import UnusableAmounts
from baton.specialists.order_books.embedded import EmbeddedOrderBook
from baton.specialists.order_books.layouts import layout_of, layouts
from baton.specialists.order_books.rows import fill

_NO_ORDERS = "has no order with a `product`, and a `customer_id` or an `email`, so nobody's order will be found"


@dataclass(frozen=True)
class OrderFile:
    orders: EmbeddedOrderBook
    warnings: Sequence[Problem]  # the book is used all the same
    text: LargeText | None  # none for a workbook, which does not open if it is cut


def read_order_file(
    path: Path, catalogue: Catalogue, zone: tzinfo, before: OrderFile | None = None,
    columns: Mapping[str, str] | None = None, currency: str = "",
) -> OrderFile:  # fmt: skip
    """`before` is the file as it was last taken. Raises WorkspaceError with the file, line and cause."""
    possible = layouts(columns or {}, currency)
    with blamed_on(path):
        text = LargeText(path) if path.suffix.lower() in TEXT_ENDINGS else None
        sheets = _sheets(path, text, [name for layout in possible for name in layout.headings])
        doubts = _about_the_last_row(text, sheets()[0], before) if text else []
        layout = layout_of([row for rows in sheets() for row in islice(rows, TOP_ROWS)], possible)
        book, amounts = EmbeddedOrderBook(), UnusableAmounts()
        last_line = fill(book, lambda: layout.lines(sheets(), catalogue, currency), catalogue, zone, amounts.note)
        if before and _has_lost_its_end(book, before.orders):
            cause = f"has {len(book):,} of its {len(before.orders):,} orders, as if half written"
            raise BadFileError(f"{cause}; if it is whole, restart Baton", last_line)
    found = [*(amounts.warnings() if len(book) else [(1, _NO_ORDERS)]), *doubts]
    return OrderFile(book, [Problem(str(path), line, cause) for line, cause in found], text)


def _sheets(path: Path, text: LargeText | None, expected: Sequence[str]) -> Callable[[], Sequence[Iterable[Row]]]:
    """Gives a way to go through the rows, as often as is needed. Text is read anew each time, and never held whole."""
    if text:
        return lambda: [limited(rows_in(text.pieces(), expected), MAX_ROWS, above=TOP_ROWS)]
    workbook = [sheet.rows for sheet in read_sheets(read_bytes(path), path.suffix)]
    return lambda: workbook


def _about_the_last_row(text: LargeText, rows: Iterable[Row], before: OrderFile | None) -> list[tuple[int, str]]:
    """Some programs put no line break after the last row, so that alone proves nothing."""
    if not (last := text.open_line):
        return []
    line, cells, widest = 1, 0, 0
    for line, row in rows:  # noqa: B007
        cells, widest = len(row), max(widest, len(row))
    if cells < widest or (before and before.text and _may_be_cut(last, before.text)):
        cause = "stops in the middle of this row, as if half written; if it is whole, end it with a line break"
        raise BadFileError(cause, line)
    return [] if before else [(line, "has no line break after this row, so its end may be missing")]


def _may_be_cut(last: bytes, before: LargeText) -> bool:
    """The row has all its cells, but the last of them may be cut."""
    rest = before.rest_of_line(last)
    return not before.open_line if rest is None else bool(rest)


def _has_lost_its_end(book: EmbeddedOrderBook, before: EmbeddedOrderBook) -> bool:
    """Whether it now stops within the first half of what it was. Exports do drop a few orders from either end."""
    if 2 * len(book) >= len(before):
        return False
    if not len(book):
        return True
    second_half: Iterator[str] = islice(before.numbers(), len(before) // 2, None)
    return before.has(deque(book.numbers(), 1)[0]) and not any(map(book.has, second_half))
