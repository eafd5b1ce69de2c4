"""Keeps the LLM's daily budget in the store, so that it holds across processes and restarts."""

from dataclasses import dataclass, field
from datetime import UTC, date, datetime

from baton.language.llm import Llm
from baton.store import shared
from baton.store.database import Database


@dataclass
class Budget:
    database: Database
    llm: Llm
    _stored: dict[date, int] = field(default_factory=dict)  # how much of `llm.spent` the store knows of

    async def settle(self) -> None:
        """Adds what this process has spent, and learns what the others have."""
        day = datetime.now(UTC).date()
        known = self._stored.get(day, 0)
        if own := self.llm.spent.get(day, 0) - known:
            await self.database.write(shared.spend_tokens, day, own)
            known += own
            self._stored = {day: known}
        total = await self.database.read(shared.tokens_on, day)
        self.llm.spent[day] = self.llm.spent.get(day, 0) + total - known
        self._stored = {day: total}
