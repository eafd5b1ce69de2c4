"""What the clients of Shopify and WooCommerce share: their limits, and whose orders may come back."""

import asyncio
import random
from abc import ABC, abstractmethod
from collections.abc import AsyncIterator, Awaitable, Callable, Sequence
from dataclasses import dataclass, replace
from datetime import tzinfo
from typing import ClassVar, TypeVar

import httpx
from pydantic import ValidationError

from baton.knowledge.catalogue import Catalogue
from baton.specialists.faults import BadReplyError, OrderBookUnavailableError, first_fault
from baton.specialists.orders import Order, same_address

T = TypeVar("T")
MAX_ORDERS = 250  # the latest, of one customer or address
TIMEOUT_SECONDS = 10
_MAX_PAUSES_SECONDS = 8  # for one request


@dataclass
class StoreApi(ABC):
    client: httpx.AsyncClient
    url: str
    token: str
    catalogue: Catalogue
    zone: tzinfo
    has_addresses = True
    name: ClassVar[str]
    token_help: ClassVar[str]  # what BATON_ORDERS_TOKEN has to hold

    async def orders_of(self, customer: str) -> Sequence[Order]:
        """A customer is known by the store's number for them or, as in its export, by their address."""
        if "@" in customer:
            return [replace(order, customer=customer) for order in await self.orders_sent_to(customer)]
        number = customer.removeprefix("gid://shopify/Customer/")
        # To WooCommerce, customer 0 means every guest.
        if not (number.isascii() and number.isdecimal() and number.strip("0")):
            return []
        # A store ignores a filter that it does not understand, and then sends everyone's orders.
        return [order for order in await self._latest(customer=number) if order.customer == number]

    async def orders_sent_to(self, email: str) -> Sequence[Order]:
        return [order for order in await self._latest(email=email) if same_address(order.email, email)]

    async def probe(self) -> list[str]:
        """For `baton check`: reads the store's latest order, and gives warnings. It raises as a look-up does."""
        return [] if await self._latest(limit=1) else [f"{self.name} answers, but shows no orders yet"]

    @abstractmethod
    def _orders(self, customer: str, email: str, limit: int) -> AsyncIterator[Order]:
        """What the store finds for the customer or the address, the newest first, and no more than `limit`."""

    async def _latest(self, customer: str = "", email: str = "", limit: int = MAX_ORDERS) -> list[Order]:
        if not (self.token and self.token.isascii() and self.token.isprintable()):
            raise BadReplyError(f"set BATON_ORDERS_TOKEN to {self.token_help}")
        try:
            return [order async for order in self._orders(customer, email, limit)][::-1]
        except ValidationError as error:
            raise BadReplyError(f"{self.name}'s reply is not as documented: {first_fault(error)}") from error
        except BadReplyError as error:
            if error.status in (401, 403):
                raise BadReplyError(f"{error}; BATON_ORDERS_TOKEN has to be {self.token_help}") from error
            if error.status:
                raise BadReplyError(f"{error}; check the store's address under `orders` in baton.yaml") from error
            raise


async def within_rate_limit(call: Callable[[], Awaitable[T]]) -> T:
    """Pauses for as long as the store asks, and calls again. A longer wait than a turn can afford is an outage."""
    paused = 0.0
    while True:
        try:
            return await call()
        except OrderBookUnavailableError as error:
            if error.retry_after is None:
                raise
            # Spread out, so that all who were refused together do not come back together.
            pause = max(error.retry_after, 0.05) * random.uniform(1, 1.25)
            if (paused := paused + pause) > _MAX_PAUSES_SECONDS:
                raise
            await asyncio.sleep(pause)
