"""Reads the embedded order book, `orders.csv` or `orders.xlsx`. One bad row refuses the file, and so does a lost end.

CSV has no mark for its end, so an export that broke off shows only in its last row, or beside the previous export.
"""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from datetime import tzinfo
from functools import cache
from pathlib import Path

from baton.knowledge.catalogue import Catalogue
from baton.knowledge.files import blamed_on, read_bytes
from baton.knowledge.formats.sheets.reading import read_sheets, records_of
from baton.knowledge.formats.sheets.rows import Row
from baton.knowledge.problems import BadFileError, Problem
from baton.specialists.money import BadAmountError, parse_money
from baton.specialists.order_rows import OPTIONAL, REQUIRED, Record, orders_from_rows
from baton.specialists.orders import Order, order_key

_MAX_WARNINGS = 10


@dataclass(frozen=True)
class OrderFile:
    orders: list[Order]  # in the file's order
    warnings: Sequence[Problem]  # the book is used all the same
    content: bytes = field(repr=False)


def read_order_file(path: Path, catalogue: Catalogue, zone: tzinfo, before: OrderFile | None = None) -> OrderFile:
    """`before` is the file as it was last taken. Raises WorkspaceError with the file, line and cause."""
    with blamed_on(path):
        content = read_bytes(path)
        sheets = read_sheets(content, path.suffix, REQUIRED)
        rows = sheets[0].rows if path.suffix.lower() != ".xlsx" else []  # a workbook that is cut does not open
        if rows and _stops_in_a_row(content, rows, before):
            cause = "stops in the middle of this row, as if half written; if it is whole, end it with a line break"
            raise BadFileError(cause, rows[-1][0])
        records = records_of(sheets, REQUIRED, OPTIONAL)
        orders = orders_from_rows(records, catalogue, zone)
        if before and _has_lost_its_end(orders, before.orders):
            cause = f"has {len(orders):,} of its {len(before.orders):,} orders, as if half written"
            raise BadFileError(f"{cause}; if it is whole, restart Baton", records[-1][0] if records else 1)
    warnings = _warnings(path, records, orders)
    if rows and before is None and _open_line(content):
        warnings.append(Problem(str(path), rows[-1][0], "has no line break after this row, so its end may be missing"))
    return OrderFile(orders, warnings, content)


def _stops_in_a_row(content: bytes, rows: Sequence[Row], before: OrderFile | None) -> bool:
    """Some programs put no line break after the last row, so that alone proves nothing."""
    if not (last := _open_line(content)):
        return False
    if len(rows[-1][1]) < max(len(cells) for _, cells in rows):
        return True
    if before is None:
        return False
    # It has all its cells, but the last of them may be cut.
    if earlier := re.search(rb"[\r\n]" + re.escape(last) + rb"([^\r\n]*)", before.content):
        return bool(earlier[1].strip(b"\0"))
    return not _open_line(before.content)


def _open_line(content: bytes) -> bytes:
    """What follows the last line break. UTF-16 puts a zero beside that break."""
    return content[max(content.rfind(b"\n"), content.rfind(b"\r")) + 1 :].rstrip(b"\0")


def _has_lost_its_end(orders: Sequence[Order], before: Sequence[Order]) -> bool:
    """Whether it now stops within the first half of what it was. Exports do drop a few orders from either end."""
    if 2 * len(orders) >= len(before):
        return False
    if not orders:
        return True
    kept = {order.id for order in orders}
    was = [order.id for order in before]
    return orders[-1].id in was and kept.isdisjoint(was[len(was) // 2 :])


def _warnings(path: Path, records: Sequence[tuple[int, Record]], orders: Sequence[Order]) -> list[Problem]:
    if not orders:
        return [Problem(str(path), 1, "has no order with a `customer_id`, so no customer's order will be found")]
    found = [Problem(str(path), line, cause) for line, cause in _unusable_amounts(records)]
    if more := found[_MAX_WARNINGS:]:
        found[_MAX_WARNINGS:] = [Problem(str(path), more[0].line, f"and {len(more):,} more such row(s) from here on")]
    return found


def _unusable_amounts(records: Sequence[tuple[int, Record]]) -> Iterator[tuple[int, str]]:
    money = cache(parse_money)  # many rows share few prices
    currencies: dict[str, str] = {}
    for line, row in records:
        if not row["customer_id"]:
            continue
        try:
            currency = money(row["amount"], row["currency"]).currency
        except BadAmountError as error:
            yield line, f"a refund cannot use this amount: {error}"
            continue
        if (first := currencies.setdefault(order_key(row["order_id"]), currency)) != currency:
            yield line, f"a refund cannot add this up: order {row['order_id']} is in both {first} and {currency}"
