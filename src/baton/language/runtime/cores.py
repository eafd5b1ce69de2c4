"""The threads that run the models, and a way for work that can wait to keep out of their queue."""

import threading
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from contextvars import ContextVar
from typing import Any, TypeVar

T = TypeVar("T")
_can_wait = ContextVar("can_wait", default=False)
_one_core = threading.RLock()


@contextmanager
def in_background() -> Iterator[None]:
    """Within it, and in the tasks and threads that it starts, models use one core and never queue ahead of a turn."""
    token = _can_wait.set(True)
    try:
        yield
    finally:
        _can_wait.reset(token)


class Cores(ThreadPoolExecutor):
    def map(self, fn: Callable[..., T], *iterables: Iterable[Any], **options: Any) -> Iterator[T]:
        if not _can_wait.get():
            return super().map(fn, *iterables, **options)

        def alone(*arguments: Any) -> T:
            with _one_core:
                return fn(*arguments)

        return map(alone, *iterables)
