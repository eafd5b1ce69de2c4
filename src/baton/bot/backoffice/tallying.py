"""The chore that sums new facts."""

import time
from dataclasses import dataclass

from baton.bot.desk.desk import Desk
from baton.bot.store import tallies


@dataclass(frozen=True)
class Tallying:
    desk: Desk

    async def catch_up(self, seconds: float) -> bool:
        """False if there is still more after `seconds`. Turns commit between its batches."""
        database, until = self.desk.database, time.monotonic() + seconds
        more = await database.read(tallies.is_behind, self.desk.shop.config.timezone)
        while more and time.monotonic() < until:
            more = await database.write(tallies.catch_up, self.desk.shop.config.timezone)
        return not more

    async def sweep(self) -> None:
        await self.catch_up(float("inf"))
