"""Which process has an open inbox row or a running late part, and how often one has died or failed over it."""

from collections.abc import Collection
from dataclasses import dataclass
from typing import Any

from sqlalchemy import Connection, Row, func, select, update

from baton.store.locks import conversation_lock, locking
from baton.store.news import TurnDue
from baton.store.tables import conversations, inbox, late_parts
from baton.store.tables.conversation import OWNER

_A_SWEEP = 500  # the most turns that one sweep hands out
_OPEN, _RUNNING = inbox.c.done_at.is_(None), late_parts.c.state == "running"


@dataclass(frozen=True)
class Unfinished:
    holders: set[str]  # the processes that have any unfinished work
    turns: list[TurnDue]  # each conversation's next turn, the oldest first, unless another process has it
    late_parts: list[Row[Any]]  # those that are running, unless another process has them


def count_open(connection: Connection) -> int:
    return connection.scalar(select(func.count()).select_from(inbox).where(_OPEN)) or 0


def unfinished(connection: Connection, process: str) -> Unfinished:
    holders = select(inbox.c.taken_by).where(_OPEN).union(select(late_parts.c.taken_by).where(_RUNNING))
    firsts = select(func.min(inbox.c.id)).where(_OPEN).group_by(inbox.c.conversation_id)
    turns = select(*inbox.c["conversation_id", "id", "attempts"]).where(inbox.c.id.in_(firsts))
    turns = turns.where(func.coalesce(inbox.c.taken_by, process) == process).order_by(inbox.c.id).limit(_A_SWEEP)
    late = select(*late_parts.c["id", "conversation_id", "taken_by"]).where(_RUNNING)
    return Unfinished(
        {holder for holder in connection.scalars(holders) if holder},
        [TurnDue(*row) for row in connection.execute(turns)],
        list(connection.execute(late.where(func.coalesce(late_parts.c.taken_by, process) == process))),
    )


@locking(lambda conversation, *_: conversation_lock(conversation))
def take_late_part(connection: Connection, conversation: str, late_part: int, process: str) -> Row[Any] | None:
    free = (late_parts.c.id == late_part, _RUNNING, func.coalesce(late_parts.c.taken_by, process) == process)
    if not connection.execute(update(late_parts).where(*free).values(taken_by=process)).rowcount:
        return None
    query = select(late_parts, OWNER.label("customer")).join(conversations).where(late_parts.c.id == late_part)
    return connection.execute(query).one()


def release(connection: Connection, processes: Collection[str], crashed: bool) -> None:
    """Frees their work. A crash counts against all of it, since nothing tells which piece was the cause."""
    for table, unfinished in ((inbox, _OPEN), (late_parts, _RUNNING)):
        theirs = update(table).where(table.c.taken_by.in_(processes), unfinished)
        connection.execute(theirs.values(taken_by=None, attempts=table.c.attempts + int(crashed)))
