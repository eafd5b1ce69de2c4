"""Keeps sends under Telegram's limits: for each chat, for each group, and for the bot as a whole."""

import asyncio
import time
from collections.abc import Awaitable, Callable

from baton.features.conversations.courier import TryLaterError
from baton.workspace.config import TelegramConfig

_CHAT_BURST = 3  # the notice and the first answer go together
_OVERALL_BURST = 5
_LONGEST_SLEEP = 5  # a longer wait goes back to the outbox, where a takeover can still cancel the message
_FORGET_ABOVE = 10_000


class Pacer:
    def __init__(
        self,
        config: Callable[[], TelegramConfig],
        clock: Callable[[], float] = time.monotonic,
        sleep: Callable[[float], Awaitable[None]] = asyncio.sleep,
    ) -> None:
        self._config, self._clock, self._sleep = config, clock, sleep
        self._rested: dict[int | None, float] = {}  # when each chat may send a full burst again; None: the whole bot
        self._queue = asyncio.Lock()

    async def turn(self, chat: int) -> None:
        """Returns when a message may go to the chat. All topics of a group, and all people in it, share its pace."""
        while True:
            while (wait := self.wait(chat)) > 0:
                if wait > _LONGEST_SLEEP:
                    raise TryLaterError("waiting for Telegram's rate limit", wait)
                await self._sleep(wait)
            async with self._queue:
                while (wait := self.wait(None)) > 0:
                    await self._sleep(wait)
                if self.wait(chat) <= 0:
                    self._count(chat)
                    return

    def wait(self, chat: int | None) -> float:
        interval, burst = self._pace(chat)
        return round(self._rested.get(chat, 0) - (burst - 1) * interval - self._clock(), 6)

    def hold(self, chat: int, seconds: float) -> None:
        """Keeps the chat waiting for as long as Telegram's `retry_after` asks."""
        interval, burst = self._pace(chat)
        self._rested[chat] = max(self._rested.get(chat, 0), self._clock() + seconds + (burst - 1) * interval)

    def _count(self, chat: int) -> None:
        now = self._clock()
        if len(self._rested) > _FORGET_ABOVE:
            self._rested = {whose: rested for whose, rested in self._rested.items() if rested > now}
        for whose in (chat, None):
            self._rested[whose] = max(self._rested.get(whose, 0), now) + self._pace(whose)[0]

    def _pace(self, chat: int | None) -> tuple[float, int]:
        """The seconds between messages, and how many may go at once. Together they keep within Telegram's limit."""
        config = self._config()
        if chat is None:
            return 1 / (config.messages_per_second - _OVERALL_BURST), _OVERALL_BURST
        if chat < 0:
            return 60 / (config.group_messages_per_minute - _CHAT_BURST), _CHAT_BURST
        return 1 / config.chat_messages_per_second, _CHAT_BURST
