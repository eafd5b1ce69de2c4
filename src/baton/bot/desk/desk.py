"""Stores each message, then advances its conversation: one turn at a time, in order, and safe to run twice."""

import asyncio
import time
from collections.abc import Callable, Coroutine
from contextlib import suppress
from dataclasses import dataclass, field, replace
from datetime import date
from typing import Any

import structlog
from sqlalchemy import Row

from baton.bot.desk.signals import Signals
from baton.bot.desk.turn import Turn
from baton.bot.store import inbox, turns
from baton.bot.store.database import Database
from baton.bot.store.inbox import Incoming, Work
from baton.bot.workspace import Shop
from baton.coordinator.dispatch import Job
from baton.coordinator.record import Result, TurnRecord
from baton.coordinator.team import Sitting
from baton.knowledge.finder import Finder
from baton.language.llm import Llm
from baton.language.text import clean, mask_card_numbers

MAX_STORED = 65_536
MAX_ATTEMPTS = 3
_LOOK_AGAIN_SECONDS = 1.0
log = structlog.get_logger()


class MessageTooLargeError(Exception):
    """The message is far beyond what anyone types, and was not stored."""


@dataclass
class Desk:
    database: Database
    shop: Shop  # replaced when the workspace changes
    llm: Llm | None = None
    clock: Callable[[], float] = time.time
    signals: Signals = field(default_factory=Signals)
    _advancing: dict[str, asyncio.Task[None]] = field(default_factory=dict)
    _woken: set[str] = field(default_factory=set)
    _late: dict[int, asyncio.Task[None]] = field(default_factory=dict)

    async def receive(self, incoming: Incoming) -> int:
        """Once this returns, the message is on disk and will be answered, across a restart too."""
        if len(incoming.text) > MAX_STORED:
            raise MessageTooLargeError(
                f"the message has {len(incoming.text):,} characters; the limit is {MAX_STORED:,}"
            )
        safe = replace(incoming, text=mask_card_numbers(clean(incoming.text)))
        received = await self.database.write(inbox.receive_message, safe, self.clock())
        self.wake(incoming.conversation)
        return received

    async def record(self, conversation: str, received: int, *, settled: bool = False) -> TurnRecord:
        """Waits for a message's first reply or, if `settled`, for its follow-ups as well."""
        with self.signals.watching(conversation) as changed:
            while True:
                changed.clear()
                if record := await self.database.read(turns.turn_record, received, settled):
                    return record
                with suppress(TimeoutError):
                    await asyncio.wait_for(changed.wait(), _LOOK_AGAIN_SECONDS)

    async def ask(self, incoming: Incoming, *, settled: bool = False) -> TurnRecord:
        return await self.record(incoming.conversation, await self.receive(incoming), settled=settled)

    def wake(self, conversation: str) -> None:
        self._woken.add(conversation)
        if conversation not in self._advancing:
            _start(self._advancing, conversation, self._advance(conversation))

    async def sweep(self) -> None:
        """Picks up whatever a crash or a failed write left unfinished."""
        for conversation in await self.database.read(inbox.conversations_with_work):
            if conversation not in self._advancing:
                await self.database.write(inbox.count_attempt, conversation)
                self.wake(conversation)
        for row in await self.database.read(turns.running_late_parts):
            # A turn that is being committed is about to hand over its own jobs.
            if row.id not in self._late and row.conversation_id not in self._advancing:
                _start(self._late, row.id, self._report(row.conversation_id, row.id, self._restart(row)))

    async def close(self, grace: float = 5) -> None:
        """Lets turns in hand finish. Anything cut short is in the store, and the next start takes it up."""
        if self._advancing:
            await asyncio.wait(self._advancing.values(), timeout=grace)
        tasks = [*self._advancing.values(), *self._late.values()]
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)

    async def _advance(self, conversation: str) -> None:
        try:
            while conversation in self._woken:
                self._woken.discard(conversation)
                while work := await self.database.read(inbox.next_work, conversation):
                    with suppress(turns.ConversationMovedError):
                        await self._take_turn(work)
                    self.signals.notify(conversation)
        finally:
            # Not left to the task's callback: a wake-up in between would be lost.
            del self._advancing[conversation]

    async def _take_turn(self, work: Work) -> None:
        turn = Turn(work, self.shop, self.llm, self.clock())
        try:
            failed = work.attempts >= MAX_ATTEMPTS
            decision = turn.apologise(f"failed {work.attempts} times") if failed else await turn.decide()
        except Exception as error:  # whatever the bug, the customer gets an apology and staff a ticket
            log.exception("turn_failed", conversation=work.conversation)
            decision = turn.apologise(f"internal error: {type(error).__name__}")
        try:
            late = await self.database.write(turns.commit_turn, work, decision, self.clock())
        except BaseException:
            turn.abandon()
            raise
        for place, late_part in late.items():
            _start(self._late, late_part, self._report(work.conversation, late_part, turn.jobs[place]))

    async def _report(self, conversation: str, late_part: int, job: Job) -> None:
        """A late result comes back as an inbox row, so it survives a crash and holds up no other message."""
        await self.database.write(inbox.report_late_part, conversation, late_part, await job.task, self.clock())
        self.wake(conversation)

    def _restart(self, row: Row[Any]) -> Job:
        team = self.shop.team
        started = time.monotonic() + (row.due_at - self.clock()) - team.give_up_seconds
        sitting = Sitting(
            team, Finder(team.corpus), date.fromisoformat(row.work["today"]), row.customer, started=started
        )
        return Job(Result.model_validate(row.work["result"]).part, sitting, row.work["language"])


def _start(running: dict[Any, asyncio.Task[None]], key: object, work: Coroutine[Any, Any, None]) -> None:
    def finished(task: asyncio.Task[None]) -> None:
        if running.get(key) is task:
            del running[key]
        if not task.cancelled() and (error := task.exception()):
            log.error("left_for_the_sweep", work=key, exc_info=error)

    running[key] = asyncio.create_task(work)
    running[key].add_done_callback(finished)
