"""Wakes whoever waits on a topic. A signal carries nothing: the waiter reads the store."""

import asyncio
from collections import defaultdict
from collections.abc import Callable, Iterator
from contextlib import contextmanager

# Any other topic is a conversation's id: it has a new message, a new state, or a send that has ended.
STAFF = "\0staff"  # a ticket has changed, its customer has written again, or a message could not be delivered
_CALL = "\0call "


class Signals:
    def __init__(self, relay: Callable[[str], None] = lambda topic: None) -> None:
        """`relay` takes a topic to the other processes, each of which calls `wake` with it."""
        self._relay = relay
        self._waiting: dict[str, set[asyncio.Event]] = defaultdict(set)
        self._answering: dict[str, Callable[[str], None]] = {}
        self.closed = False

    def close(self) -> None:
        """The server is stopping. A stream that sees `closed` ends, or it would hold the stop up."""
        self.closed = True
        self.wake_all()

    def notify(self, topic: str) -> None:
        self.wake(topic)
        self._relay(topic)

    def call(self, job: str, subject: str) -> None:
        """Reaches whichever process has that job. It may be lost, so the job needs a sweep as well."""
        self.notify(f"{_CALL}{job}\0{subject}")

    def answer(self, job: str, do: Callable[[str], None]) -> None:
        self._answering[job] = do

    def wake(self, topic: str) -> None:
        for event in self._waiting.get(topic, ()):
            event.set()
        if topic.startswith(_CALL):
            job, _, subject = topic.removeprefix(_CALL).partition("\0")
            if job in self._answering:
                self._answering[job](subject)

    def wake_all(self) -> None:
        """For when signals may have been lost."""
        for topic in self._waiting:
            self.wake(topic)

    @contextmanager
    def watching(self, *topics: str) -> Iterator[asyncio.Event]:
        """Clear the event before each read, so that a change during the read is not missed."""
        event = asyncio.Event()
        for topic in topics:
            self._waiting[topic].add(event)
        try:
            yield event
        finally:
            for topic in topics:
                self._waiting[topic].discard(event)
                if not self._waiting[topic]:
                    del self._waiting[topic]
