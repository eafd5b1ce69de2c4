"""Where the bot replies by itself, when it falls back to draft, and sending what it has only suggested."""

import asyncio
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

import structlog
from sqlalchemy import Row

from baton.coordinator.reply.record import Mode
from baton.features.conversations.safe_input import safe_reply
from baton.features.publishing.current import Library
from baton.features.rollout import fallbacks, suggestions
from baton.features.rollout.fallbacks import Health
from baton.features.rollout.freshness import stale_order, stale_source
from baton.features.rollout.suggestions import Suggestion
from baton.features.tickets.ticket_actions import TicketMovedError
from baton.language.text import digest
from baton.store.database import Database
from baton.workspace.config import Config, RolloutConfig

CHECK_SECONDS = 5.0
log = structlog.get_logger()


def goes_live(conversation: str, percent: float) -> bool:
    """Each conversation has a fixed place between 0 and 100, so raising the percentage only adds to those live."""
    return percent >= 100 or int(digest(conversation)[:8], 16) / 16**8 * 100 < percent


def mode_in(conversation: str, config: Config, fallen_back: bool) -> Mode:
    if config.mode != "live":
        return config.mode
    return "draft" if fallen_back or not goes_live(conversation, config.rollout.live_percent) else "live"


@dataclass
class Rollout:
    database: Database
    library: Library
    clock: Callable[[], float]
    web_url: Callable[[], str | None]
    fallback: Row[Any] | None = None  # as last seen, for the console; each turn reads the store itself

    def mode_in(self, conversation: str) -> Mode:
        return mode_in(conversation, self.library.shop.config, self.fallback is not None)

    def is_live(self, conversation: str) -> bool:
        return self.mode_in(conversation) == "live"

    async def check(self) -> None:
        """Falls back to draft when the rate of "not helpful" or of errors is too high."""
        config = self.library.shop.config
        limits = config.rollout
        await self.look()
        has_limit = limits.not_helpful_percent is not None or limits.errors_percent is not None
        if self.fallback or config.mode != "live" or not has_limit:
            return
        health = await self.database.read(fallbacks.health, limits.window_minutes * 60, self.clock())
        if cause := _cause(health, limits):
            await self.database.write(fallbacks.fall_back, cause, health.since, self.web_url() or "", self.clock())
            log.warning("fell_back_to_draft", cause=cause)
            await self.look()

    async def lift(self, fallback: int, admin: str) -> None:
        await self.database.write(fallbacks.lift_fallback, fallback, admin, self.clock())
        await self.look()

    async def look(self) -> None:
        self.fallback = await self.database.read(fallbacks.in_force)

    async def suggested(self, ticket: int) -> list[tuple[Suggestion, str | None]]:
        """Each with the reason why it can no longer be sent. The order book may be slow, so only `send` asks it."""
        return [(each, await self._stale(each)) for each in await self.database.read(suggestions.waiting, ticket)]

    async def send(self, ticket: int, suggestion: int, agent: str, text: str, seen: int) -> None:
        shop = self.library.shop
        text, _ = safe_reply(text, (), shop.config.chat)
        found = await self.database.read(suggestions.find_suggestion, ticket, suggestion)
        if found.status == "open" and (why := await stale_order(found, shop.team) or await self._stale(found)):
            raise TicketMovedError(f"Not sent. {why}")
        await self.database.write(suggestions.send_suggestion, ticket, suggestion, agent, text, seen, self.clock())

    async def _stale(self, suggestion: Suggestion) -> str | None:
        return await asyncio.to_thread(stale_source, suggestion, await self.library.current(), self.clock())


def _cause(health: Health, limits: RolloutConfig) -> str | None:
    for rate, limit, what in (
        (health.errors, limits.errors_percent, "conversations met an error or a timeout"),
        (health.not_helpful, limits.not_helpful_percent, "answered conversations said “not helpful”"),
    ):
        if rate.passes(limit, limits.min_count):
            return f"{rate.count} of {rate.among} {what} ({rate.percent:.0f}%; the limit is {limit:g}%)"
    return None
