"""Work in the background: lanes, tasks beside a block, tries after a failure, and chores that repeat."""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Callable, Collection, Coroutine
from contextlib import asynccontextmanager, suppress
from itertools import count
from typing import Any, Generic, TypeVar

import structlog

from baton.backoff import pause_after
from baton.store.errors import StoreUnavailableError

Key = TypeVar("Key")
MAX_PAUSE_SECONDS = 60
_AFTER_FAULT_SECONDS = 1.0  # so that a frequent chore does not flood the log
log = structlog.get_logger()


class Lanes(Generic[Key]):
    """At most one task for each key, such as a conversation or a webhook's receiver.

    It runs `work` for the key when woken, and once more if it was woken meanwhile.
    """

    def __init__(self, work: Callable[[Key], Awaitable[None]]) -> None:
        self._work = work
        self._running: dict[Key, asyncio.Task[None]] = {}
        self._woken: set[Key] = set()

    def __contains__(self, key: Key) -> bool:
        return key in self._running

    def __len__(self) -> int:
        return len(self._running)

    def wake(self, key: Key) -> None:
        self._woken.add(key)
        if key not in self._running:
            start(self._running, key, self._run(key))

    async def done(self, key: Key) -> None:
        if task := self._running.get(key):
            await asyncio.wait([task])

    async def close(self, grace: float) -> None:
        if self._running:
            await asyncio.wait(self._running.values(), timeout=grace)
        await cancel_all(self._running.values())

    async def _run(self, key: Key) -> None:
        try:
            while key in self._woken:
                self._woken.discard(key)
                await self._work(key)
        finally:
            # Not left to the task's callback: a wake-up in between would be lost.
            del self._running[key]


def start(running: dict[Any, asyncio.Task[None]], key: object, work: Coroutine[Any, Any, None]) -> None:
    def finished(task: asyncio.Task[None]) -> None:
        if running.get(key) is task:
            del running[key]
        if not task.cancelled() and (error := task.exception()):
            log_fault("left_for_the_sweep", error, work=key)

    running[key] = asyncio.create_task(work)
    running[key].add_done_callback(finished)


async def cancel_all(tasks: Collection[asyncio.Task[Any]]) -> None:
    """Returns once they have ended, however they end."""
    for task in tasks:
        task.cancel()
    await asyncio.gather(*tasks, return_exceptions=True)


async def wait_at_most(seconds: float, event: asyncio.Event) -> None:
    with suppress(TimeoutError):
        async with asyncio.timeout(seconds):
            await event.wait()


@asynccontextmanager
async def running(
    *works: Coroutine[Any, Any, None], patience: float | None = None
) -> AsyncIterator[list[asyncio.Task[None]]]:
    """Runs them beside the block, then cancels them and waits. One that outlasts `patience` is cancelled again."""
    tasks = [asyncio.create_task(work) for work in works]
    for task in tasks:
        task.add_done_callback(_report_failure)
    try:
        yield tasks
    finally:
        interrupted = None
        while left := [task for task in tasks if task.cancel()]:
            try:
                await asyncio.wait(left, timeout=patience)
            except asyncio.CancelledError as error:
                interrupted = error
        if interrupted:
            raise interrupted


def _report_failure(task: asyncio.Task[None]) -> None:
    if not task.cancelled() and (error := task.exception()):
        log_fault("task_failed", error)


async def keep_trying(attempt: Callable[[Key], Awaitable[bool]], first_pause: Callable[[], float], key: Key) -> None:
    """Repeats the attempt for this key until it gives True. Each pause is twice the one before, up to a minute."""
    for failures in count(1):
        if await attempt(key):
            return
        await asyncio.sleep(pause_after(failures, first_pause(), MAX_PAUSE_SECONDS))


async def every(seconds: float, chore: Callable[[], Awaitable[None]]) -> None:
    while True:
        try:
            await chore()
        except Exception as error:  # a full disk or a lost database passes, and the chore must still be running then
            log_fault("chore_failed", error, chore=getattr(chore, "__qualname__", None))
            await asyncio.sleep(max(seconds, _AFTER_FAULT_SECONDS))
        else:
            await asyncio.sleep(seconds)


def log_fault(event: str, error: BaseException, **about: object) -> None:
    """An outage of the store is no bug, and a traceback for each thing that meets it would bury the cause."""
    log.error(
        event, **about, **{"cause": str(error)} if isinstance(error, StoreUnavailableError) else {"exc_info": error}
    )
