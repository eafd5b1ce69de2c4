"""A process's lease in PostgreSQL. Its turns, late parts and duties are its own for as long as it renews that."""

import asyncio
import time
from collections.abc import AsyncIterator, Callable, Collection
from concurrent.futures import ThreadPoolExecutor
from contextlib import asynccontextmanager, suppress
from functools import partial
from typing import Any, TypeVar

import structlog
from sqlalchemy import Connection, Row
from sqlalchemy.exc import DBAPIError, SQLAlchemyError

from baton.store.database import Database
from baton.store.engines import unusable
from baton.workers import processes
from baton.workers.background import running, wait_at_most
from baton.workers.processes import Process
from baton.workers.workers import Duty, SetupError

T = TypeVar("T")
WITH_REDIS = "redis"
_BEATS_A_LEASE = 5
log = structlog.get_logger()


class Presence:
    def __init__(self, database: Database, me: Process, lease: float) -> None:
        self.me, self.lease = me, lease
        self.roll: list[Row[Any]] = []  # as of the latest beat
        self.on_departure: Callable[[], None] = lambda: None
        self._engine = database.engine.execution_options(isolation_level="AUTOCOMMIT")
        self._thread = ThreadPoolExecutor(1, thread_name_prefix="heartbeat")  # so that it never queues
        self._wanted: set[str] = set()
        self._terms: dict[str, object] = {}  # a token for each duty held; a duty that is regained gets a new one
        self._steady_since = self._last_beat = float("-inf")
        self._beaten, self._hurry = asyncio.Condition(), asyncio.Event()

    @asynccontextmanager
    async def held(self) -> AsyncIterator[None]:
        try:
            await self._join()
            async with running(self._keep_beating()):
                yield
        finally:
            with suppress(SQLAlchemyError):  # then the lease runs out
                await self._run(partial(processes.leave, process=self.me.id))
            self._thread.shutdown(wait=False)

    @property
    def is_sure(self) -> bool:
        """Whether the lease was renewed lately enough to rely on. After a pause it is not, until the next heartbeat."""
        return time.monotonic() - self._last_beat < self.lease * 0.8

    @property
    def others(self) -> list[Row[Any]]:
        return [row for row in self.roll if row.alive and row.id != self.me.id]

    def beat_soon(self) -> None:
        self._hurry.set()

    async def gone(self, these: Collection[str]) -> set[str]:
        if not (unknown := set(these) - {row.id for row in self.roll}):
            return set()
        return unknown - {row.id for row in await self._run(processes.roll_call)}

    async def lead(self, duty: str, work: Duty) -> None:
        self._wanted.add(duty)
        self.beat_soon()
        try:
            while True:
                await self._until(lambda: duty in self._terms)
                if await self._serve_term(duty, work):
                    return
                log.warning("duty_lost", duty=duty)
        finally:
            self._wanted.discard(duty)
            self.beat_soon()

    async def _serve_term(self, duty: str, work: Duty) -> bool:
        """True if the work ended by itself, False if the duty was lost. While the store is away, `confirm` waits."""
        term = self._terms[duty]

        async def confirm() -> None:
            await self._until(lambda: self.is_sure and self._terms.get(duty) is term)

        log.info("duty_taken", duty=duty)
        async with running(work(confirm), self._until(lambda: self._terms.get(duty) is not term)) as (doing, lost):
            await asyncio.wait([doing, lost], return_when=asyncio.FIRST_COMPLETED)
            if doing.done():
                doing.result()
            return doing.done()

    async def _until(self, holds: Callable[[], bool]) -> None:
        async with self._beaten:
            await self._beaten.wait_for(holds)

    async def _join(self) -> None:
        """Refuses to join a process whose settings clash, but only once that renews its lease: it may be dead."""
        seen: dict[str, float] = {}
        while True:
            try:
                await self._beat()
            except DBAPIError as error:
                raise unusable(error, self._engine.url) from None
            elders = self.roll[: next((n for n, row in enumerate(self.roll) if row.id == self.me.id), None)]
            if not (misfits := [(row, why) for row in elders if row.alive and (why := _clash(self.me, row))]):
                return
            for row, why in misfits:
                if seen.setdefault(row.id, row.alive_until) != row.alive_until:
                    raise SetupError(why)
            await asyncio.sleep(self.lease / _BEATS_A_LEASE)

    async def _keep_beating(self) -> None:
        failing = False
        while True:
            await wait_at_most(self.lease / _BEATS_A_LEASE / (2 if failing else 1), self._hurry)
            self._hurry.clear()
            try:
                await self._beat()
            except SQLAlchemyError as error:
                if not failing:
                    log.error("lease_not_renewed", cause=type(error).__name__)
                failing = True
            else:
                if failing:
                    log.info("lease_renewed")
                failing = False

    async def _beat(self) -> None:
        began, wanted = time.monotonic(), set(self._wanted)

        def beat(connection: Connection) -> tuple[float, set[str], list[Row[Any]]]:
            processes.renew(connection, self.me, self.lease)
            # After an outage every lease has run out. The others get time to renew theirs before any is taken for dead.
            now = time.monotonic()
            steady_since = self._steady_since if now - self._last_beat < self.lease * 0.6 else now
            if now - steady_since > self.lease / 2:
                processes.evict_silent(connection)
            return steady_since, processes.hold_duties(connection, self.me.id, wanted), processes.roll_call(connection)

        before = {row.id: row.joined_at for row in self.roll}
        self._steady_since, held, self.roll = await self._run(beat)
        after = {row.id: row.joined_at for row in self.roll}
        # If this process was evicted and has rejoined, another may have had its duties meanwhile: their terms are new.
        kept = self._terms if before.get(self.me.id) == after.get(self.me.id) else {}
        self._terms, self._last_beat = {duty: kept.get(duty) or object() for duty in held}, began
        async with self._beaten:
            self._beaten.notify_all()
        if before.items() - after.items():
            self.on_departure()

    async def _run(self, statements: Callable[[Connection], T]) -> T:
        def run() -> T:
            with self._engine.connect() as connection:
                return statements(connection)

        return await asyncio.wrap_future(self._thread.submit(run))


def _clash(me: Process, other: Row[Any]) -> str | None:
    if me.crew != other.crew:
        if me.crew.startswith(WITH_REDIS) and other.crew.startswith(WITH_REDIS):
            return f"process {other.id} uses this store with another BATON_SECRET_KEY; give every process the same"
        return (
            f"process {other.id} already uses this store. Processes share one only through Redis: "
            "stop the other, or set the same BATON_REDIS_URL for all of them"
        )
    if me.telegram and other.telegram and me.telegram != other.telegram:
        return (
            f"this process would take Telegram's updates by {me.telegram}, and process {other.id} takes them by "
            f"{other.telegram}. Give every process the same BATON_PUBLIC_URL and BATON_TELEGRAM_POLLING"
        )
    return None
