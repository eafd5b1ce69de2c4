"""Wakes whoever waits on a topic. A signal carries nothing: the waiter reads the store."""

import asyncio
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager

# Any other topic is a conversation's id: it has a new message, a new state, or a send that has ended.
STAFF = "\0staff"  # a ticket has changed, its customer has written again, or a message could not be delivered


class Signals:
    def __init__(self) -> None:
        self._waiting: dict[str, set[asyncio.Event]] = defaultdict(set)
        self.closed = False

    def close(self) -> None:
        """The server is stopping. A stream that sees `closed` ends, or it would hold the stop up."""
        self.closed = True
        for topic in self._waiting:
            self.notify(topic)

    def notify(self, topic: str) -> None:
        for event in self._waiting.get(topic, ()):
            event.set()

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
