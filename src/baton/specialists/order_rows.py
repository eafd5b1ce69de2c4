"""Turns rows of text, from a file or from the shop's API, into orders. One bad row refuses them all."""

import re
from collections.abc import Callable
from dataclasses import replace
from datetime import date, tzinfo
from functools import cache

from baton.knowledge.catalogue import Catalogue
from baton.knowledge.metadata.dates import day_comes_first, parse_date
from baton.knowledge.problems import BadFileError
from baton.specialists.orders import Item, Order, order_key

REQUIRED = ("order_id", "customer_id", "product", "purchased_at", "amount", "currency", "status")
OPTIONAL = ("region", "email", "delivered_at", "tracking", "invoice_url")
_NO_VALUE = frozenset(("", "-", "–", "—", "n/a", "#n/a", "null", "none", "nan", "nat", "\\n"))
_ROUNDED = re.compile(r"\d(?:[.,]\d+)?E\+\d+")
_AS_FLOAT = re.compile(r"\d+[.,]0")
Record = dict[str, str]


def orders_from_rows(records: list[tuple[int, Record]], catalogue: Catalogue, zone: tzinfo) -> list[Order]:
    day_first = day_comes_first({row.get(key, "") for _, row in records for key in ("purchased_at", "delivered_at")})
    for column in ("order_id", "customer_id", "tracking"):
        _restore_whole_numbers([row for _, row in records if not _is_note(row)], column)
    # Many rows share few dates and names.
    day = cache(lambda text: parse_date(text, day_first, zone))
    product, region = cache(catalogue.products.code), cache(catalogue.regions.code)
    orders: dict[str, tuple[int, Order]] = {}
    for line, row in records:
        if _is_note(row):
            continue
        order = _order(line, row, day, product, region)
        first_line, first = orders.setdefault(key := order_key(order.id), (line, order))
        if first is not order:
            orders[key] = first_line, _joined(first, first_line, order, line)
    # A guest's order has no customer, so no one could sign in to ask about it.
    return [order for _, order in orders.values() if order.customer]


def _restore_whole_numbers(rows: list[Record], column: str) -> None:
    """An export writes a whole column of ids as 1041.0 if one of its cells is empty, and no customer types that."""
    given = (row for row in rows if row.get(column, "").lower() not in _NO_VALUE)
    if all(_AS_FLOAT.fullmatch(row[column]) for row in given):
        for row in rows:
            if _AS_FLOAT.fullmatch(row.get(column, "")):
                row[column] = row[column][:-2]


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
    for column in ("order_id", "customer_id", "tracking"):
        if "E+" in row.get(column, "") and _ROUNDED.fullmatch(row[column]):
            raise BadFileError(f"`{column}`: a spreadsheet has rounded it to {row[column]}; format it as text", line)
    given = {column: text for column, text in row.items() if text.lower() not in _NO_VALUE}
    delivered_at = _date(line, row, "delivered_at", day) if "delivered_at" in given else None
    name = product(row["product"]) or row["product"]
    amount, currency, status, tracking = (given.get(key, "") for key in ("amount", "currency", "status", "tracking"))
    item = Item(name, amount, currency, status, tracking, delivered_at)
    return Order(
        id=row["order_id"],
        customer=row["customer_id"],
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
    if first.customer != more.customer or first.purchased_at != more.purchased_at:
        column = "customer_id" if first.customer != more.customer else "purchased_at"
        raise BadFileError(f"order {more.id} has another `{column}` on line {first_line}; its rows must agree", line)
    return replace(
        first,
        items=first.items + more.items,
        region=first.region or more.region,
        email=first.email or more.email,
        invoice_url=first.invoice_url or more.invoice_url,
    )
