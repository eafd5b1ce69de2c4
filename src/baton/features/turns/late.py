"""Parts that missed the deadline. The result comes back as an inbox row, so it holds up no other message."""

import asyncio
import time
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

from sqlalchemy import Connection, Row, update

from baton.coordinator.dispatch import Job
from baton.coordinator.reply.record import Result
from baton.coordinator.team import TurnContext
from baton.features.conversations.receiving import queue_turn
from baton.features.publishing.current import Library
from baton.features.turns.work import LatePart, LateResult
from baton.knowledge.finding.finder import Finder
from baton.store.database import Database
from baton.store.locks import conversation_lock, locking
from baton.store.tables import late_parts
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
        await self._report(conversation, late_part, await job.late_result())

    async def _restart(self, conversation: str, late_part: int) -> None:
        if row := await self.database.write(assignments.take_late_part, conversation, late_part, self.process):
            await self._report(conversation, late_part, await self._work_again(row))

    async def _work_again(self, row: Row[Any]) -> Result:
        late, team = LatePart.model_validate(row.work), self.library.shop.team
        if row.attempts >= MAX_CRASHES:
            result = Result.of(late.result.part, "escalated", "error")
            result.staff.why = f"failed {row.attempts} times"
            return result
        started = time.monotonic() + (row.due_at - self.clock()) - team.give_up_seconds
        turn_context = TurnContext(team, Finder(team.corpus), late.today, row.customer, late.artifacts, started)
        return await Job(late.result.part, turn_context, late.language).task

    async def _report(self, conversation: str, late_part: int, result: Result) -> None:
        await self.database.write(report_late_part, conversation, late_part, result, self.clock())


@locking(lambda conversation, *_: conversation_lock(conversation))
def report_late_part(connection: Connection, conversation: str, late_part: int, result: Result, now: float) -> None:
    """Does nothing if the part was dropped, or already reported."""
    running = update(late_parts).filter_by(id=late_part, state="running")
    if row := connection.execute(running.values(state="reported").returning(*late_parts.c["turn_id", "work"])).first():
        ended = LateResult(**row.work | {"result": result}, late_part=late_part, follows=row.turn_id)
        queue_turn(connection, conversation, None, ended, now)
