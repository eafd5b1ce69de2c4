"""Staff's word that two statements do not contradict each other. Each change makes the next generation."""

from collections.abc import Sequence
from dataclasses import asdict, dataclass

from sqlalchemy import Connection, delete, insert, select

from baton.features.accounts import audit
from baton.features.publishing.generations import advance_generation, library_lock
from baton.knowledge.contradictions.disagreements import pair_key
from baton.store.locks import locking
from baton.store.tables import both_right


@dataclass(frozen=True)
class Mark:
    pair: str
    quotes: Sequence[str]
    actor: str
    at: float


@locking(library_lock)
def mark_both_right(connection: Connection, first: str, second: str, by: str, now: float) -> None:
    pair = pair_key(first, second)
    if not connection.scalar(select(both_right.c.pair).filter_by(pair=pair)):
        connection.execute(insert(both_right), asdict(Mark(pair, [first, second], by, now)))
        audit.record(connection, by, "mark_both_right", f"contradiction {pair[:8]}", now, quotes=[first, second])
        advance_generation(connection, now)


@locking(library_lock)
def undo_both_right(connection: Connection, pair: str, by: str, now: float) -> None:
    if quotes := connection.scalar(select(both_right.c.quotes).filter_by(pair=pair)):
        connection.execute(delete(both_right).filter_by(pair=pair))
        audit.record(connection, by, "undo_both_right", f"contradiction {pair[:8]}", now, quotes=quotes)
        advance_generation(connection, now)


def read_marks(connection: Connection) -> list[Mark]:
    """The latest first."""
    return [Mark(*row) for row in connection.execute(select(both_right).order_by(both_right.c.at.desc()))]


def adopt_marks(connection: Connection, marks: Sequence[Mark]) -> None:
    """Copies the live store's marks into a throw-away store, before its first import."""
    for mark in marks:
        connection.execute(insert(both_right), asdict(mark))
