"""What one source may use of the service, so that it cannot take everybody else's turn.

A source is a signed-in customer, or else the guests behind one address, or else one chat. It may be a whole office, so
past its share it is served more slowly, and is refused only what has no other bound.
"""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from weakref import WeakValueDictionary

from baton.language.runtime.cores import in_background
from baton.workers.rates import Rates
from baton.workspace.config import ChatConfig

_CHARACTERS_OF_A_QUESTION = 150  # reading takes about as long again for each further stretch of this length
_PARTS_OF_A_MINUTE = 6  # a minute's share is given out in this many equal parts
_TURN_KILOBYTES = 4  # about what the store keeps for a turn, besides its message
_SLOW_TURNS = 2  # at once, so that one may compute while the other waits for an LLM


async def is_over_share(rates: Rates, config: ChatConfig, source: str, text: str) -> bool:
    """Counts a message against its source's share of the CPU, which cannot be spent in one burst."""
    cost = _PARTS_OF_A_MINUTE * (1 + len(text) // _CHARACTERS_OF_A_QUESTION)
    limit = f"{config.share}/{60 // _PARTS_OF_A_MINUTE} seconds"
    return await rates.spend(limit, "share", source, cost=cost) is not None


async def require_room(rates: Rates, config: ChatConfig, source: str, text: str) -> None:
    """Counts a message against the bytes that its source may store in a day."""
    kilobytes = _TURN_KILOBYTES + len(text.encode()) // 1024
    await rates.require(f"{config.text_kb_per_day}/day", "messages for one day", source, cost=kilobytes)


async def may_open_ticket(rates: Rates, config: ChatConfig, source: str, urgent: bool) -> bool:
    """Urgent ones are counted apart, so that an office's ordinary requests never keep out a report of danger."""
    return await rates.allows(f"{config.share}/hour", "urgent tickets" if urgent else "tickets", source)


class SlowQueue:
    """Where the turns of sources that are over their share wait. The sources alternate, and share one core."""

    def __init__(self) -> None:
        self._places = asyncio.Semaphore(_SLOW_TURNS)
        self._sources: WeakValueDictionary[str | None, asyncio.Lock] = WeakValueDictionary()

    @asynccontextmanager
    async def place_for(self, source: str | None) -> AsyncIterator[None]:
        own = self._sources.setdefault(source, asyncio.Lock())
        async with own, self._places:
            with in_background():
                yield
