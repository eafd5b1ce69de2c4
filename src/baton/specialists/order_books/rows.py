"""Turns rows of text, from a file or from the shop's API, into orders. One bad row refuses them all."""

import re
from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from datetime import date, tzinfo
from functools import cache, lru_cache

from baton.knowledge.catalogue import Catalogue
from baton.knowledge.metadata.dates import day_comes_first, parse_date
from baton.knowledge.problems import BadFileError
from baton.specialists.order_books.embedded import EmbeddedOrderBook
from baton.specialists.orders import Item, Order, same_address

REQUIRED = ("order_id", "customer_id", "product", "purchased_at", "amount", "currency", "status")
OPTIONAL = ("region", "email", "delivered_at", "tracking", "invoice_url")
_NO_VALUE = frozenset(("", "-", "–", "—", "n/a", "#n/a", "null", "none", "nan", "nat", "\\n"))
_NO_CUSTOMER = _NO_VALUE - {"nan", "nat"}  # these two are also people's names
_ROUNDED = re.compile(r"\d(?:[.,]\d+)?E\+\d+")
_AS_FLOAT = re.compile(r"\d+[.,]0")
_IDS = ("order_id", "customer_id", "tracking")
_CACHED = 4096  # many rows share few dates and names
Record = dict[str, str]
Line = tuple[int, Record]


def fill(
    book: EmbeddedOrderBook, read: Callable[[], Iterable[Line]], catalogue: Catalogue, zone: tzinfo,
    note: Callable[[int, Order], None] = lambda *_: None,
) -> int:  # fmt: skip
    """Gives the last row's line. `read` starts at the top each time, and `note` is shown each order as it grows."""

    def rows() -> Iterator[Line]:
        return ((line, row) for line, row in read() if not _is_note(row))

    day = _days(rows, zone)
    product, region = lru_cache(_CACHED)(catalogue.products.code), lru_cache(_CACHED)(catalogue.regions.code)
    is_decimal = cache(lambda column: _written_as_decimals(rows(), column))
    line = 1
    for line, row in rows():
        for column in _IDS:
            if _AS_FLOAT.fullmatch(row.get(column, "")) and is_decimal(column):
                row[column] = row[column][:-2]
        order = _order(line, row, day, product, region)
        if earlier := book.add(order, line):
            book.amend(order := _joined(earlier[1], earlier[0], order, line))
        note(line, order)
    book.drop_unreachable()
    return line


def _days(rows: Callable[[], Iterable[Line]], zone: tzinfo) -> Callable[[str], date]:
    """Reads a date. Only for one such as 03/04/2027 does it go through all rows, to see whether the day comes first."""

    @cache
    def day_first() -> bool | None:
        return day_comes_first(row.get(key, "") for _, row in rows() for key in ("purchased_at", "delivered_at"))

    @lru_cache(_CACHED)
    def day(text: str) -> date:
        try:
            return parse_date(text, None, zone)
        except ValueError:
            return parse_date(text, day_first(), zone)

    return day


def _written_as_decimals(rows: Iterable[Line], column: str) -> bool:
    """An export writes a whole column of ids as 1041.0 if one of its cells is empty, and no customer types that."""
    cells = (row.get(column, "") for _, row in rows)
    return all(_AS_FLOAT.fullmatch(cell) for cell in cells if cell.lower() not in _NO_VALUE)


def _is_note(row: Record) -> bool:
    """A total or a remark below the table."""
    return not (row["customer_id"] or row["purchased_at"] or row["product"] or row["status"])


def _order(
    line: int,
    row: Record,
    day: Callable[[str], date],
    product: Callable[[str], str | None],
    region: Callable[[str], str | None],
) -> Order:
    for column in ("order_id", "product", "purchased_at"):
        if not row[column]:
            raise BadFileError(f"`{column}` is empty; every row needs one, even a further item of an order", line)
    for column in _IDS:
        if "E+" in row.get(column, "") and _ROUNDED.fullmatch(row[column]):
            raise BadFileError(f"`{column}`: a spreadsheet has rounded it to {row[column]}; format it as text", line)
    given = {column: text for column, text in row.items() if text.lower() not in _NO_VALUE}
    delivered_at = _date(line, row, "delivered_at", day) if "delivered_at" in given else None
    name = product(row["product"]) or row["product"]
    amount, currency, status, tracking = (given.get(key, "") for key in ("amount", "currency", "status", "tracking"))
    item = Item(name, amount, currency, status, tracking, delivered_at)
    return Order(
        id=row["order_id"],
        # Taken for an id, an export's NULL would make all guests one customer.
        customer="" if row["customer_id"].lower() in _NO_CUSTOMER else row["customer_id"],
        purchased_at=_date(line, row, "purchased_at", day),
        items=(item,),
        region=region(given.get("region", "")),
        email=given.get("email", ""),
        invoice_url=given.get("invoice_url", ""),
    )


def _date(line: int, row: Record, column: str, day: Callable[[str], date]) -> date:
    try:
        return day(row[column])
    except ValueError as error:
        raise BadFileError(f"`{column}`: {error}", line) from error


def _joined(first: Order, first_line: int, more: Order, line: int) -> Order:
    if column := _disagreement(first, more):
        raise BadFileError(f"order {more.id} has another `{column}` on line {first_line}; its rows must agree", line)
    return replace(
        first,
        items=first.items + more.items,
        region=first.region or more.region,
        email=first.email or more.email,
        invoice_url=first.invoice_url or more.invoice_url,
    )


def _disagreement(first: Order, more: Order) -> str | None:
    """The column which shows that two rows with one number are not of one order."""
    if first.customer != more.customer:
        return "customer_id"
    # Only the address tells one guest from another.
    if not first.customer and first.email and more.email and not same_address(first.email, more.email):
        return "email"
    return "purchased_at" if first.purchased_at != more.purchased_at else None
