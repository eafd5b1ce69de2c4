"""Any number of processes on PostgreSQL and Redis. Docket brings each message to one that has room for it.

A task only says which conversation to look at. Who has its turn, and in what order, is settled in the store, so a
task that is lost, doubled or late does no harm.
"""

import asyncio
import logging
from collections.abc import AsyncIterator, Collection, Sequence
from contextlib import asynccontextmanager, suppress
from datetime import timedelta

import structlog
from docket import Docket, Worker

from baton.store.news import TurnDue
from baton.workers.background import running
from baton.workers.link import FAULTS, PATIENCE_SECONDS, Batches, Link
from baton.workers.presence import Presence
from baton.workers.rates import Rates
from baton.workers.workers import Duty, TakesTurns

_TASK = "advance"
_A_READ = 4  # tasks that a worker takes at once; with more, one would take a whole burst while others idle
_WITHOUT_REDIS_SECONDS = 0.25
log = structlog.get_logger()


class Shared:
    shared = True
    _runner: TakesTurns

    def __init__(self, presence: Presence, url: str, name: str) -> None:
        self.id, self._presence = presence.me.id, presence
        self.link = Link(url, name, self.id, lambda: [row.id for row in presence.others])
        self.signals = self.link.signals
        self.rates: Rates = self.link.rates
        self._docket = Docket(name, url, execution_ttl=timedelta(0))
        self._outgoing = Batches(self._add_tasks)
        self._refused = False  # whether Redis refused the latest tasks, as it does when full or read-only
        self._departed, self._winding_down = asyncio.Event(), asyncio.Event()
        presence.on_departure = self._departed.set
        # It logs a traceback for every try during an outage. The link reports that once.
        logging.getLogger("docket").setLevel(logging.CRITICAL)

    @asynccontextmanager
    async def working(self, runner: TakesTurns) -> AsyncIterator[None]:
        async def advance(conversation: str) -> None:
            await runner.run(conversation)

        self._runner = runner
        self._docket.register(advance, [_TASK])
        self._announce(takes_turns=runner.concurrency > 0)
        works = self._outgoing.run(), self._keep_watch(), self._take_tasks()
        # Docket says goodbye to Redis, and would wait for ever for one that hangs.
        async with self._docket, running(*works, patience=PATIENCE_SECONDS):
            yield
            await self._outgoing.flush()

    def hand_out(self, waiting: TurnDue) -> None:
        self._outgoing.add(waiting)

    def hand_out_again(self, waiting: Sequence[TurnDue]) -> None:
        """A turn that waits while this process has room was lost on its way through Redis, so it is taken here.

        The others go to Docket again. Only the oldest process sends them, so that they are not sent many times over.
        """
        room = self._runner.room
        for each in waiting[:room]:
            self._runner.wake(each.conversation)
        if next((row.id for row in self._presence.roll if row.alive), None) == self.id or self._winding_down.is_set():
            for each in waiting[room:]:
                self.hand_out(each)

    def wind_down(self) -> None:
        self._runner.stop()
        self._winding_down.set()
        self._announce(takes_turns=False)

    async def gone(self, processes: Collection[str]) -> set[str]:
        return await self._presence.gone(processes)

    async def lead(self, duty: str, work: Duty) -> None:
        await self._presence.lead(duty, work)

    def web_url(self) -> str | None:
        return self._presence.me.url or next((row.url for row in self._presence.others if row.url), None)

    def has_telegram(self) -> bool:
        return any(row.telegram for row in self._presence.others)

    def health(self) -> tuple[str | None, dict[str, object]]:
        presence, fault = self._presence, None
        workers = sum(row.takes_turns for row in presence.others) + presence.me.takes_turns
        if not presence.is_sure:
            fault = "This process cannot renew its lease in the store."
        elif not workers:
            fault = "No process takes turns; start `baton worker`. Messages are stored meanwhile."
        return fault, {"redis": self.link.state, "workers": workers}

    def _announce(self, takes_turns: bool) -> None:
        self._presence.me.takes_turns = takes_turns
        self._presence.beat_soon()

    async def _add_tasks(self, waiting: list[TurnDue]) -> None:
        # Docket drops a task whose key seems to be running, as it may after a crash. So each attempt has its own key.
        calls = [self._docket.call(_TASK, key=f"{each.row}.{each.attempts}")(each.conversation) for each in waiting]
        if self.link.state == "ok":
            try:
                async with asyncio.timeout(PATIENCE_SECONDS):
                    await self._docket.add_many(calls)
            except FAULTS as error:
                if not self._refused:
                    log.error("redis_takes_no_tasks", cause=type(error).__name__, effect="replies may be slower")
                self._refused = True
            else:
                self._refused = False
                return
        for each in waiting[: self._runner.room]:
            self._runner.wake(each.conversation)

    async def _take_tasks(self) -> None:
        if self._runner.concurrency:
            async with running(self._keep_working()):
                await self._winding_down.wait()

    async def _keep_working(self) -> None:
        while not self._winding_down.is_set():
            worker = Worker(
                self._docket, self.id, self._runner.concurrency, timedelta(seconds=self._presence.lease),
                reconnection_delay=timedelta(seconds=0.5), scheduling_resolution=timedelta(seconds=5),
                schedule_automatic_tasks=False, message_batch=_A_READ,
            )  # fmt: skip
            try:
                async with worker:
                    await worker.run_forever()
            except Exception:  # Docket survives Redis's faults by itself, so this is a bug
                log.exception("docket_failed")
                await asyncio.sleep(1)

    async def _keep_watch(self) -> None:
        """Sweeps ahead of time when a process has gone, and often while Redis brings nothing."""
        while True:
            await asyncio.sleep(_WITHOUT_REDIS_SECONDS)
            if departed := self._departed.is_set():
                self._departed.clear()
                self.signals.wake_all()  # it may have died between a commit and its signal
            if departed or (self.link.state != "ok" and self._runner.room):
                with suppress(Exception):  # the regular sweep meets the same fault, and reports it
                    await self._runner.sweep()
