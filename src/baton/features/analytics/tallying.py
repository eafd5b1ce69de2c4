"""The chore that sums new facts."""

import time
from collections.abc import Callable
from dataclasses import dataclass
from zoneinfo import ZoneInfo

from baton.features.analytics import tallies
from baton.store.database import Database


@dataclass(frozen=True)
class Tallying:
    database: Database
    timezone: Callable[[], ZoneInfo]

    async def catch_up(self, seconds: float) -> bool:
        """False if there is still more after `seconds`. Turns commit between its batches."""
        until = time.monotonic() + seconds
        more = await self.database.read(tallies.is_behind, self.timezone())
        while more and time.monotonic() < until:
            more = await self.database.write(tallies.catch_up, self.timezone())
        return not more

    async def sweep(self) -> None:
        await self.catch_up(float("inf"))
