"""A thread cannot be cancelled, so long work in one asks now and then whether it is still wanted."""

import asyncio
import threading
from collections.abc import Awaitable, Callable
from contextlib import suppress
from contextvars import ContextVar
from typing import TypeVar

T = TypeVar("T")
_unwanted: ContextVar[threading.Event | None] = ContextVar("unwanted", default=None)


class _Stopped(BaseException):
    """Not an Exception, which a reader would take for a sign of a damaged file."""


def stop_if_unwanted() -> None:
    if (unwanted := _unwanted.get()) and unwanted.is_set():
        raise _Stopped


async def in_thread(work: Callable[[], T]) -> T:
    """If it is cancelled, the thread ends at its next `stop_if_unwanted`, and this waits for that."""
    unwanted = threading.Event()

    def run() -> T:
        _unwanted.set(unwanted)
        return work()

    return await to_its_end(asyncio.to_thread(run), unwanted.set)


async def to_its_end(work: Awaitable[T], if_cancelled: Callable[[], None] = lambda: None) -> T:
    """A cancellation takes effect only once the work has ended."""
    task = asyncio.ensure_future(work)
    try:
        await asyncio.wait([task])
    except asyncio.CancelledError:
        if_cancelled()
        while not task.done():
            with suppress(asyncio.CancelledError):
                await asyncio.wait([task])
        task.exception()  # nobody wants the outcome, and asyncio would log one that is never fetched
        raise
    return task.result()
