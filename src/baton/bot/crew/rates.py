"""How much one customer, and one address, may send."""

import math
import time

from limits import parse
from limits.aio.storage import MemoryStorage, Storage
from limits.aio.strategies import FixedWindowRateLimiter

from baton.bot.config import ChatConfig
from baton.bot.store.inbox import Incoming


class RateLimitedError(Exception):
    """The message was not stored."""

    def __init__(self, what: str, retry_after: int) -> None:
        super().__init__(f"too many {what}; try again in {retry_after} s")
        self.retry_after = retry_after


class Rates:
    def __init__(self, storage: Storage | None = None) -> None:
        self._limiter = FixedWindowRateLimiter(storage or MemoryStorage())

    async def count(self, incoming: Incoming, config: ChatConfig) -> None:
        """The sender comes first, so that one who is refused uses up nothing of an address that others share."""
        who = ("customer", incoming.customer) if incoming.customer else ("conversation", incoming.conversation)
        senders = [(who, config.messages_per_minute)]
        if incoming.address:
            senders.append((("address", incoming.address), config.address_messages_per_minute))
        kilobytes = math.ceil(sum(len(upload.content) for upload in incoming.files) / 1024)
        for sender, per_minute in senders:
            await self.require(f"{per_minute}/minute", "messages", *sender)
            if kilobytes:
                await self.require(f"{config.file_mb_per_day * 1024}/day", "files", *sender, cost=kilobytes)

    async def allows(self, limit: str, what: str, *who: str, cost: int = 1) -> bool:
        return await self.spend(limit, what, *who, cost=cost) is None

    async def require(self, limit: str, what: str, *who: str, cost: int = 1) -> None:
        if wait := await self.spend(limit, what, *who, cost=cost):
            raise RateLimitedError(what, wait)

    async def spend(self, limit: str, what: str, *who: str, cost: int = 1) -> int | None:
        """Counts against a limit such as "10/minute". Past it, gives the seconds to wait."""
        if await self._limiter.hit(parse(limit), what, *who, cost=cost):
            return None
        window = await self._limiter.get_window_stats(parse(limit), what, *who)
        return max(1, math.ceil(window.reset_time - time.time()))
