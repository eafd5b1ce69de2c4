"""What others must hear of once an action has been committed.

An action reports its news beside the write that makes it true, and `Database.write` passes it on after the commit, so
no caller has to remember to. News only says where to look. It may be lost or repeated, and the reader asks the store.
"""

from collections.abc import Callable
from contextvars import ContextVar
from dataclasses import dataclass
from typing import TypeVar

T = TypeVar("T")


@dataclass(frozen=True)
class Changed:
    """The conversation, or anything that its ticket's page shows."""

    conversation: str


@dataclass(frozen=True)
class QueueChanged:
    """Anything that the staff's lists show: tickets, proposals, alerts and undelivered messages."""


@dataclass(frozen=True)
class TurnDue:
    conversation: str
    row: int  # in the inbox
    attempts: int = 0


@dataclass(frozen=True)
class JobDue:
    """For whichever process has the job, such as delivering the outbox of one conversation."""

    job: str
    subject: str


News = Changed | QueueChanged | TurnDue | JobDue
_reported: ContextVar[list[News]] = ContextVar("reported")


def report(*news: News) -> None:
    """Outside `Database.write`, as in a command or a migration, nobody is there to hear it."""
    _reported.get([]).extend(news)


def report_to_staff(*conversations: str) -> None:
    report(*map(Changed, conversations), QueueChanged())


def collect(action: Callable[[], T], into: list[News]) -> T:
    """An action may run several times before it commits. Only the news of its last run counts, and none if it fails."""
    into.clear()
    token = _reported.set([])
    try:
        value = action()
        into += dict.fromkeys(_reported.get())
        return value
    finally:
        _reported.reset(token)
