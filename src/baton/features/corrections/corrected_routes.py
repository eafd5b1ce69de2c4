"""The corrections that are in force, as a turn needs them. Staff's actions on them are in `corrections`."""

from collections.abc import Sequence
from typing import Any

from sqlalchemy import Connection, Row, select

from baton.store.tables import corrections, turns
from baton.store.tables.rollout import CORRECTIONS_STAMP, IN_FORCE

WITH_QUESTION = select(corrections, turns.c.record["parts"].label("parts")).join_from(corrections, turns)


def stamp(connection: Connection) -> str:
    return str(connection.scalar(select(CORRECTIONS_STAMP)))


def in_force(connection: Connection) -> Sequence[Row[Any]]:
    """The latest comes last."""
    return connection.execute(WITH_QUESTION.where(corrections.c.status.in_(IN_FORCE)).order_by(corrections.c.id)).all()


def stamped(connection: Connection) -> tuple[str, Sequence[Row[Any]]]:
    return stamp(connection), in_force(connection)


def question_of(row: Row[Any]) -> str:
    """It is read from the turn, so that a correction keeps no second copy of a customer's words."""
    return str(row.parts[row.part]["question"])
