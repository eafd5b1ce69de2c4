"""Collects the rows of an order file whose amounts a refund cannot use."""

from functools import lru_cache

from baton.specialists.money import BadAmountError, parse_money
from baton.specialists.orders import Order

_MAX_WARNINGS = 10
_NO_CURRENCY = "a refund cannot use an amount with no currency; add that column, or set `orders.currency` in baton.yaml"


class UnusableAmounts:
    def __init__(self) -> None:
        self._first: list[tuple[int, str]] = []
        self._count = 0
        self._without_currency: list[tuple[int, str]] = []

    def note(self, line: int, order: Order) -> None:
        """`order` is as far as it has been read: its last item is the one on this line."""
        if not (order.customer or order.email):
            return
        if not order.items[-1].currency:  # as a rule the whole column is missing, which is said once
            self._without_currency = self._without_currency or [(line, _NO_CURRENCY)]
        elif cause := _why_unusable(order):
            self._count += 1
            if len(self._first) <= _MAX_WARNINGS:
                self._first.append((line, cause))

    def warnings(self) -> list[tuple[int, str]]:
        more = f"and {self._count - _MAX_WARNINGS:,} more such row(s) from here on"
        rest = [(line, more) for line, _ in self._first[_MAX_WARNINGS:]]
        return [*self._without_currency, *self._first[:_MAX_WARNINGS], *rest]


def _why_unusable(order: Order) -> str | None:
    first, last = (_currency(item.amount, item.currency) for item in (order.items[0], order.items[-1]))
    if isinstance(last, BadAmountError):
        return f"a refund cannot use this amount: {last}"
    if isinstance(first, str) and first != last:
        return f"a refund cannot add this up: order {order.id} is in both {first} and {last}"
    return None


@lru_cache(maxsize=16_384)  # many rows share few prices
def _currency(amount: str, currency: str) -> str | BadAmountError:
    try:
        return parse_money(amount, currency).currency
    except BadAmountError as error:
        return BadAmountError(str(error))  # a new one, whose traceback keeps nothing alive
