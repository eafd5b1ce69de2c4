"""Under overload a turn waits before its deadline starts to run, and past a limit a message is refused unstored."""

import asyncio
import os
import time
from collections.abc import AsyncIterator, Callable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import asynccontextmanager, contextmanager
from typing import Any
from weakref import WeakKeyDictionary

from baton.store.database import Database
from baton.workers import assignments
from baton.workers.rates import RateLimitedError

_THREADS = min(32, (os.cpu_count() or 1) + 4)
_DOORWAY = 4  # turns that may be inside `Gate.entering` at once
_LOOK_AGAIN_SECONDS = 0.005
_RECOUNT_SECONDS = 0.25
_RETRY_AFTER_SECONDS = 5


class _Threads(ThreadPoolExecutor):
    """The event loop's own executor, in which turns do their computing, with a count of what it has in hand."""

    def __init__(self) -> None:
        super().__init__(_THREADS, thread_name_prefix="compute")
        self.jobs: set[Future[Any]] = set()

    def submit(self, function: Callable[..., Any], /, *args: Any, **kwargs: Any) -> Future[Any]:
        job = super().submit(function, *args, **kwargs)
        self.jobs.add(job)
        job.add_done_callback(self.jobs.discard)
        return job


_threads_of: WeakKeyDictionary[asyncio.AbstractEventLoop, _Threads] = WeakKeyDictionary()


class Gate:
    """Lets turns begin, in order, while a thread is free and the store keeps up with their commits.

    A turn that only waits for an answer keeps nobody out.
    """

    def __init__(self, database: Database) -> None:
        loop = asyncio.get_running_loop()
        if loop not in _threads_of:
            _threads_of[loop] = _Threads()
            loop.set_default_executor(_threads_of[loop])
        self._jobs, self._queue, self._doorway = _threads_of[loop].jobs, asyncio.Lock(), asyncio.Semaphore(_DOORWAY)
        # More commits may wait for SQLite, since its writer takes up to 64 of them in one transaction.
        self._commits, self._max_commits = 0, 64 if database.embedded else 16

    @asynccontextmanager
    async def entering(self) -> AsyncIterator[None]:
        """In the block a turn reads the store and does not count as load yet, so only a few may be in it at once."""
        async with self._doorway:
            async with self._queue:
                while self._is_busy:  # noqa: ASYNC110  (cheaper than a wake-up from every job)
                    await asyncio.sleep(_LOOK_AGAIN_SECONDS)
            yield

    @contextmanager
    def committing(self) -> Iterator[None]:
        self._commits += 1
        try:
            yield
        finally:
            self._commits -= 1

    @property
    def _is_busy(self) -> bool:
        return len(self._jobs) >= _THREADS or self._commits >= self._max_commits


class Backlog:
    """How many messages wait, in all processes. Only an estimate that reaches the limit costs a read of the store."""

    def __init__(self, database: Database, limit: int) -> None:
        self._database, self._limit = database, limit
        self._stored = self._storing = self._ever_stored = 0
        self._counted_at, self._counting = float("-inf"), asyncio.Lock()

    async def recount(self) -> None:
        """A message that is stored during the read may be counted twice, but is never missed."""
        before = self._ever_stored
        self._stored = await self._database.read(assignments.count_open) + self._ever_stored - before
        self._counted_at = time.monotonic()

    def answered(self, messages: int) -> None:
        self._stored = max(0, self._stored - messages)

    @asynccontextmanager
    async def adding(self, may_refuse: bool, slow: bool = False) -> AsyncIterator[None]:
        """Half of the room is kept from the `slow` messages of sources that are over their share."""
        limit = self._limit // 2 if slow else self._limit
        if may_refuse and self._waiting >= limit:
            async with self._counting:
                if time.monotonic() - self._counted_at > _RECOUNT_SECONDS:
                    await self.recount()
            if self._waiting >= limit:
                raise RateLimitedError("messages are waiting for an answer", _RETRY_AFTER_SECONDS)
        self._storing += 1
        try:
            yield
            self._stored += 1
            self._ever_stored += 1
        finally:
            self._storing -= 1

    @property
    def _waiting(self) -> int:
        return self._stored + self._storing
