"""The chore that alerts staff. It works from the tickets themselves, so a restart loses no alert."""

from dataclasses import dataclass

from baton.features.conversations.desk import Desk
from baton.features.tickets import alerts
from baton.workspace.config import Config


def sla_cutoffs(config: Config, now: float) -> alerts.Cutoffs:
    hours = config.hours()
    return {priority: hours.before(now, minutes * 60) for priority, minutes in config.inbox.sla_minutes}


@dataclass(frozen=True)
class Reminders:
    desk: Desk

    async def remind(self) -> None:
        desk, now = self.desk, self.desk.clock()
        cutoffs = sla_cutoffs(desk.shop.config, now)
        if await desk.database.read(alerts.due, cutoffs):
            await desk.database.write(alerts.raise_alerts, cutoffs, desk.workers.web_url() or "", now)
            desk.staff_alerted()
