"""Orders, and the book that holds them. Every look-up names the customer, so no other's order can come back."""

import re
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import date
from typing import Protocol


@dataclass(frozen=True)
class Item:
    product: str
    amount: str
    currency: str
    status: str
    tracking: str = ""
    delivered_at: date | None = None


@dataclass(frozen=True)
class Order:
    id: str
    customer: str
    purchased_at: date
    items: tuple[Item, ...]
    region: str | None = None
    email: str = ""
    invoice_url: str = ""

    @property
    def products(self) -> frozenset[str]:
        return frozenset(item.product for item in self.items)


def order_key(order_id: str) -> str:
    """Order numbers compare with case, spaces, hyphens and # ignored."""
    return re.sub(r"[\s#\-‐‑–]", "", order_id).casefold()


class OrderBook(Protocol):
    async def orders_of(self, customer: str) -> Sequence[Order]:
        """Raises OrderBookUnavailableError if the shop's system does not answer."""


class EmbeddedOrderBook:
    def __init__(self, orders: Iterable[Order] = ()) -> None:
        self._by_customer: dict[str, list[Order]] = defaultdict(list)
        self._by_email: dict[str, set[str]] = defaultdict(set)
        for order in orders:
            self._by_customer[order.customer].append(order)
            if order.email:
                self._by_email[order.email.casefold()].add(order.customer)

    def customers_with(self, email: str) -> list[str]:
        """The customers whose orders have this address. Only the staff's search uses it."""
        return sorted(self._by_email.get(email.casefold(), ()))

    async def orders_of(self, customer: str) -> Sequence[Order]:
        return self._by_customer.get(customer, [])
