"""How much one customer, and one address, may send."""

import math
import time

from limits import parse
from limits.aio.storage import MemoryStorage, Storage
from limits.aio.strategies import FixedWindowRateLimiter


class RateLimitedError(Exception):
    """The message was not stored."""

    def __init__(self, what: str, retry_after: int) -> None:
        super().__init__(f"too many {what}; try again in {retry_after} s")
        self.retry_after = retry_after


class Rates:
    def __init__(self, storage: Storage | None = None) -> None:
        self._limiter = FixedWindowRateLimiter(storage or MemoryStorage())

    async def allows(self, limit: str, what: str, *who: str) -> bool:
        return await self.spend(limit, what, *who) is None

    async def require(self, limit: str, what: str, *who: str, cost: int = 1) -> None:
        if wait := await self.spend(limit, what, *who, cost=cost):
            raise RateLimitedError(what, wait)

    async def spend(self, limit: str, what: str, *who: str, cost: int = 1) -> int | None:
        """Counts against a limit such as "10/minute". Past it, gives the seconds to wait."""
        if await self._limiter.hit(parse(limit), what, *who, cost=cost):
            return None
        window = await self._limiter.get_window_stats(parse(limit), what, *who)
        return max(1, math.ceil(window.reset_time - time.time()))
