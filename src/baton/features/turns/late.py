"""Parts that missed the deadline. The result comes back as an inbox row, so it holds up no other message."""

import asyncio
import time
from collections.abc import Callable
from dataclasses import dataclass, field
from datetime import date
from typing import Any

from sqlalchemy import Row

from baton.coordinator.dispatch import Job
from baton.coordinator.record import Result
from baton.coordinator.team import TurnContext
from baton.features.conversations import receiving
from baton.features.publishing.current import Library
from baton.knowledge.finder import Finder
from baton.routing.envelope import Artifact
from baton.store.database import Database
from baton.workers import assignments
from baton.workers.background import cancel_all, start

MAX_CRASHES = 3


@dataclass
class LateParts:
    database: Database
    library: Library
    clock: Callable[[], float]
    process: str
    _running: dict[int, asyncio.Task[None]] = field(default_factory=dict)

    def carry_on(self, conversation: str, late_part: int, job: Job) -> None:
        start(self._running, late_part, self._finish(conversation, late_part, job))

    def restart(self, conversation: str, late_part: int) -> None:
        """Of all the processes that try, one gets it."""
        if late_part not in self._running:
            start(self._running, late_part, self._restart(conversation, late_part))

    async def close(self) -> None:
        await cancel_all(self._running.values())

    async def _finish(self, conversation: str, late_part: int, job: Job) -> None:
        await self._report(conversation, late_part, await job.task)

    async def _restart(self, conversation: str, late_part: int) -> None:
        if row := await self.database.write(assignments.take_late_part, conversation, late_part, self.process):
            await self._report(conversation, late_part, await self._work_again(row))

    async def _work_again(self, row: Row[Any]) -> Result:
        part, team = Result.model_validate(row.work["result"]).part, self.library.shop.team
        if row.attempts >= MAX_CRASHES:
            result = Result.of(part, "escalated", "error")
            result.staff.why = f"failed {row.attempts} times"
            return result
        started = time.monotonic() + (row.due_at - self.clock()) - team.give_up_seconds
        artifacts = tuple(Artifact(**artifact) for artifact in row.work.get("artifacts", ()))
        today = date.fromisoformat(row.work["today"])
        turn_context = TurnContext(team, Finder(team.corpus), today, row.customer, artifacts, started)
        return await Job(part, turn_context, row.work["language"]).task

    async def _report(self, conversation: str, late_part: int, result: Result) -> None:
        await self.database.write(receiving.report_late_part, conversation, late_part, result, self.clock())
