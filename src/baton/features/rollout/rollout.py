"""The chore that watches the rates of "not helpful" and of errors, and falls back to draft when one is too high."""

from dataclasses import dataclass
from typing import Any

import structlog
from sqlalchemy import Row

from baton.features.conversations.desk import Desk
from baton.features.rollout import fallbacks
from baton.features.rollout.fallbacks import Health
from baton.workspace.config import RolloutConfig

CHECK_SECONDS = 5.0
log = structlog.get_logger()


@dataclass
class Rollout:
    desk: Desk
    fallback: Row[Any] | None = None  # as last seen, for the console's banner; each turn reads the store itself

    async def check(self) -> None:
        desk, config = self.desk, self.desk.shop.config
        limits = config.rollout
        await self.look()
        if (
            self.fallback
            or config.mode != "live"
            or (limits.not_helpful_percent, limits.errors_percent) == (None, None)
        ):
            return
        health = await desk.database.read(fallbacks.health, limits.window_minutes * 60, desk.clock())
        if cause := _cause(health, limits):
            base_url = desk.workers.web_url() or ""
            await desk.database.write(fallbacks.fall_back, cause, health.since, base_url, desk.clock())
            log.warning("fell_back_to_draft", cause=cause)
            await self._tell()

    async def lift(self, fallback: int, admin: str) -> None:
        await self.desk.database.write(fallbacks.lift_fallback, fallback, admin, self.desk.clock())
        await self._tell()

    async def look(self) -> None:
        self.fallback = await self.desk.database.read(fallbacks.in_force)

    async def _tell(self) -> None:
        await self.look()
        self.desk.staff_alerted()


def _cause(health: Health, limits: RolloutConfig) -> str | None:
    for rate, limit, what in (
        (health.errors, limits.errors_percent, "conversations met an error or a timeout"),
        (health.not_helpful, limits.not_helpful_percent, "answered conversations said “not helpful”"),
    ):
        if rate.passes(limit, limits.min_count):
            return f"{rate.count} of {rate.among} {what} ({rate.percent:.0f}%; the limit is {limit:g}%)"
    return None
