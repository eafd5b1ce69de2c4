"""Orders, and the book that holds them. Every look-up names the owner, so no other's order can come back."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date
from typing import Protocol

_APART = "\x1f"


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
    customer: str  # empty for a guest
    purchased_at: date
    items: tuple[Item, ...]
    region: str | None = None
    email: str = ""
    invoice_url: str = ""

    @property
    def products(self) -> frozenset[str]:
        return frozenset(item.product for item in self.items)


@dataclass(frozen=True)
class Guest:
    """Somebody who is not signed in, and has proved that one order is theirs."""

    order: str
    email: str
    customer: str = ""  # the order's, if it has one; their other orders stay closed

    @property
    def key(self) -> str:
        """It stands wherever a customer's id would. No id can be mistaken for it, since none has control characters."""
        return _APART.join((self.order, self.email, self.customer))

    @staticmethod
    def of(owner: str | None) -> "Guest | None":
        """None if `owner` is a customer's id."""
        return Guest(*owner.split(_APART)) if owner and owner.count(_APART) == 2 else None


def order_key(order_id: str) -> str:
    """Order numbers compare with case, spaces, hyphens and # ignored."""
    return re.sub(r"[\s#\-‐‑–]", "", order_id).casefold()


def same_address(one: str, other: str) -> bool:
    """Only A to Z count as their small letters. Other scripts have letters that merely fold to the same one."""
    return bool(one) and one.encode().lower() == other.encode().lower()


class OrderBook(Protocol):
    """Each look-up raises OrderBookUnavailableError if the shop's system does not answer, or else BadReplyError."""

    @property
    def has_addresses(self) -> bool:
        """False if it is known that no order has an email address, so that no guest could be sent a code."""

    async def orders_of(self, customer: str) -> Sequence[Order]: ...

    async def orders_sent_to(self, email: str) -> Sequence[Order]:
        """Guests' orders too. Only somebody who has proved that they read this address may be shown one."""


async def own_orders(book: OrderBook, owner: str) -> Sequence[Order]:
    """All that a customer, or a guest by their `key`, may see."""
    if guest := Guest.of(owner):
        return [order for order in await book.orders_sent_to(guest.email) if order.id == guest.order]
    return await book.orders_of(owner)
