"""Orders, and the book that holds them. Every look-up names the owner, so no other's order can come back."""

import re
from collections.abc import Sequence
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
    customer: str  # empty for a guest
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


def same_address(one: str, other: str) -> bool:
    """Only A to Z count as their small letters. Other scripts have letters that merely fold to the same one."""
    return bool(one) and one.encode().lower() == other.encode().lower()


class OrderBook(Protocol):
    """Each look-up raises OrderBookUnavailableError if the shop's system does not answer, or else BadReplyError."""

    async def orders_of(self, customer: str) -> Sequence[Order]: ...

    async def orders_sent_to(self, email: str) -> Sequence[Order]:
        """Guests' orders too. Only somebody who has proved that they read this address may be shown one."""
