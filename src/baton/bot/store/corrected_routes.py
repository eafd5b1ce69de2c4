"""The corrections that are in force, as a turn needs them. Staff's actions on them are in `corrections`."""

from collections.abc import Sequence
from typing import Any

from sqlalchemy import Connection, Row, Text, cast, func, literal, select

from baton.bot.store.tables import corrections, turns

IN_FORCE = ("accepted", "learnt", "refused", "no_example")
# Differs whenever the corrections in force do, since an id stands for one question and one intent.
STAMP = (
    select(func.coalesce(func.aggregate_strings(cast(corrections.c.id, Text), " "), ""))
    .where(corrections.c.status.in_([literal(status) for status in IN_FORCE]))
    .scalar_subquery()
)
WITH_QUESTION = select(corrections, turns.c.record["parts"].label("parts")).join_from(corrections, turns)


def stamp(connection: Connection) -> str:
    return str(connection.scalar(select(STAMP)))


def in_force(connection: Connection) -> Sequence[Row[Any]]:
    """The latest comes last."""
    return connection.execute(WITH_QUESTION.where(corrections.c.status.in_(IN_FORCE)).order_by(corrections.c.id)).all()


def stamped(connection: Connection) -> tuple[str, Sequence[Row[Any]]]:
    return stamp(connection), in_force(connection)


def question_of(row: Row[Any]) -> str:
    """It is read from the turn, so that a correction keeps no second copy of a customer's words."""
    return str(row.parts[row.part]["question"])
