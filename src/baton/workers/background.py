"""Work in the background: one lane for each conversation, tasks beside a block, and chores that repeat."""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Callable, Collection, Coroutine
from contextlib import asynccontextmanager, suppress
from typing import Any

import structlog

from baton.store.errors import StoreUnavailableError

_AFTER_FAULT_SECONDS = 1.0  # so that a frequent chore does not flood the log
log = structlog.get_logger()


class Lanes:
    """Runs `work` for a conversation when woken, and once more if it was woken meanwhile."""

    def __init__(self, work: Callable[[str], Awaitable[None]]) -> None:
        self._work = work
        self._running: dict[str, asyncio.Task[None]] = {}
        self._woken: set[str] = set()

    def __contains__(self, conversation: str) -> bool:
        return conversation in self._running

    def __len__(self) -> int:
        return len(self._running)

    def wake(self, conversation: str) -> None:
        self._woken.add(conversation)
        if conversation not in self._running:
            start(self._running, conversation, self._run(conversation))

    async def done(self, conversation: str) -> None:
        if task := self._running.get(conversation):
            await asyncio.wait([task])

    async def close(self, grace: float) -> None:
        if self._running:
            await asyncio.wait(self._running.values(), timeout=grace)
        await cancel_all(self._running.values())

    async def _run(self, conversation: str) -> None:
        try:
            while conversation in self._woken:
                self._woken.discard(conversation)
                await self._work(conversation)
        finally:
            # Not left to the task's callback: a wake-up in between would be lost.
            del self._running[conversation]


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
