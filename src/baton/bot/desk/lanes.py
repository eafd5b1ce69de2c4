"""Background work of which each conversation may have only one piece under way."""

import asyncio
from collections.abc import Awaitable, Callable, Coroutine
from typing import Any

import structlog

log = structlog.get_logger()


class Lanes:
    """Runs `work` for a conversation when woken, and once more if it was woken meanwhile."""

    def __init__(self, work: Callable[[str], Awaitable[None]]) -> None:
        self._work = work
        self._running: dict[str, asyncio.Task[None]] = {}
        self._woken: set[str] = set()

    def __contains__(self, conversation: str) -> bool:
        return conversation in self._running

    def wake(self, conversation: str) -> None:
        self._woken.add(conversation)
        if conversation not in self._running:
            start(self._running, conversation, self._run(conversation))

    async def close(self, grace: float) -> None:
        if self._running:
            await asyncio.wait(self._running.values(), timeout=grace)
        tasks = list(self._running.values())
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)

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
            log.error("left_for_the_sweep", work=key, exc_info=error)

    running[key] = asyncio.create_task(work)
    running[key].add_done_callback(finished)


def pause_after(failures: int, first: float, longest: float) -> float:
    return min(first * 2.0 ** min(failures - 1, 32), max(first, longest))
