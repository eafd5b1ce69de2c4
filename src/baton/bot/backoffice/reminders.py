"""The chore that alerts staff. It works from the tickets themselves, so a restart loses no alert."""

from collections.abc import Callable
from dataclasses import dataclass

from baton.bot.config import Config
from baton.bot.crew.signals import STAFF
from baton.bot.desk.desk import Desk
from baton.bot.store import alerts
from baton.bot.store.notices import STAFF_NOTICES


def sla_cutoffs(config: Config, now: float) -> alerts.Cutoffs:
    hours = config.hours()
    return {priority: hours.before(now, minutes * 60) for priority, minutes in config.inbox.sla_minutes}


@dataclass(frozen=True)
class Reminders:
    desk: Desk
    public_url: Callable[[], str | None]

    async def remind(self) -> None:
        desk, now = self.desk, self.desk.clock()
        cutoffs = sla_cutoffs(desk.shop.config, now)
        if await desk.database.read(alerts.due, cutoffs):
            await desk.database.write(alerts.raise_alerts, cutoffs, (self.public_url() or "").rstrip("/"), now)
            desk.signals.notify(STAFF)
            desk.courier.wake(STAFF_NOTICES)
