"""Which processes are alive, and which of them has each duty. For PostgreSQL, whose clock they all go by.

Each statement stands alone and takes none of the store's locks, so a stalled process holds up nobody's heartbeat.
"""

from collections.abc import Collection
from dataclasses import asdict, dataclass
from typing import Any

from sqlalchemy import Connection, Row, delete, extract, func, select
from sqlalchemy.dialects.postgresql import insert

from baton.store.tables import duties, processes

_NOW = extract("epoch", func.clock_timestamp())


@dataclass
class Process:
    id: str
    crew: str  # the same for all processes that can work together: see `join_workers`
    url: str | None
    telegram: str | None
    takes_turns: bool = False


def renew(connection: Connection, process: Process, seconds: float) -> None:
    now = {**asdict(process), "alive_until": _NOW + seconds}
    connection.execute(insert(processes).values(**now, joined_at=_NOW).on_conflict_do_update(None, ["id"], set_=now))


def evict_silent(connection: Connection) -> None:
    connection.execute(delete(processes).where(processes.c.alive_until < _NOW))


def leave(connection: Connection, process: str) -> None:
    connection.execute(delete(processes).filter_by(id=process))


def roll_call(connection: Connection) -> list[Row[Any]]:
    """The eldest first. One that is not `alive` keeps its work until it is evicted."""
    alive = (processes.c.alive_until >= _NOW).label("alive")
    return list(connection.execute(select(processes, alive).order_by(processes.c.joined_at, processes.c.id)))


def hold_duties(connection: Connection, process: str, wanted: Collection[str]) -> set[str]:
    """Takes those that nobody has, gives up those no longer wanted, and gives the ones that it has now."""
    holders = {row.name: row.process_id for row in connection.execute(select(duties))}
    held = {name for name, holder in holders.items() if holder == process}
    if unwanted := held - set(wanted):
        connection.execute(delete(duties).filter_by(process_id=process).where(duties.c.name.in_(unwanted)))
    for name in set(wanted) - set(holders):
        taking = insert(duties).values(name=name, process_id=process).on_conflict_do_nothing()
        held.update(connection.scalars(taking.returning(duties.c.name)))
    return held - unwanted
