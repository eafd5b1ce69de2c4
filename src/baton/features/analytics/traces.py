"""The turns behind a figure, and all that is recorded of one turn. What these give is not yet masked."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from typing import Any

from sqlalchemy import Connection, Row, bindparam, func, select, tuple_

from baton.features.analytics.measures import Label, Question, encode
from baton.features.analytics.tallies import Selection
from baton.store.tables import conversations, events, facts, inbox, messages, tickets, turns

_AROUND = 20  # messages shown on each side of a turn


@dataclass(frozen=True)
class Trace:
    turns: Sequence[Row[Any]]  # the turn, then its follow-ups
    events: Sequence[Row[Any]]
    conversation: Row[Any]
    messages: Sequence[Row[Any]]
    ticket: int | None
    details: Sequence[str] = ()  # all that the customer has given for the shop's actions in this conversation


def facts_behind(
    connection: Connection, selection: Selection, labels: Collection[Label], before: tuple[str, int] | None, limit: int
) -> list[tuple[Row[Any], str]]:
    """The latest day first, each with what the customer asked. Reads one short stretch of the index for each label."""
    keys: list[tuple[str, int]] = []
    last = min(selection.end.isoformat(), before[0] if before else "9")
    query = select(*facts.c["day", "id"]).filter_by(measure=bindparam("measure"), label=bindparam("label"))
    query = query.where(facts.c.day >= bindparam("first"), facts.c.day <= last, *selection.narrowing(facts))
    query = query.where(*([tuple_(*facts.c["day", "id"]) < before] if before else []))
    query = query.order_by(facts.c.day.desc(), facts.c.id.desc()).limit(limit)
    for label in labels:
        # Once the page is full, only a day as late as its last can still get on it.
        first = keys[-1][0] if len(keys) == limit else selection.start.isoformat()
        if found := connection.execute(query, {**encode(label), "first": first}).all():
            keys = sorted([*keys, *((row.day, row.id) for row in found)], reverse=True)[:limit]
    page = select(facts, turns.c.record).outerjoin(turns, turns.c.id == facts.c.turn_id)
    rows = connection.execute(page.where(facts.c.id.in_([key[1] for key in keys]))).all()
    return [(row, _asked(row)) for row in sorted(rows, key=lambda row: (row.day, row.id), reverse=True)]


def last_trace(connection: Connection, conversation: str) -> list[Row[Any]]:
    """The events of the conversation's latest turn and its follow-ups, in the order in which they happened."""
    own = select(func.max(turns.c.id)).where(turns.c.conversation_id == conversation, turns.c.follows.is_(None))
    latest = (events.c.conversation_id == conversation, events.c.turn_id >= own.scalar_subquery())
    return list(
        connection.execute(
            select(events)
            .where(*latest)
            .order_by(events.c.turn_id, events.c.part.is_(None), events.c.part, events.c.id)
        )
    )


def _asked(fact: Row[Any]) -> str:
    questions = [part["question"] for part in fact.record["parts"]] if fact.record else []
    if fact.measure in (Question.__name__, "Stale", "Conflict"):
        questions = questions[fact.subject : fact.subject + 1]
    return " ".join(questions)


def turn_of_handoff(connection: Connection, handoff: str) -> int | None:
    found = select(events.c.turn_id).where(events.c.handoff_id == handoff).order_by(events.c.id)
    turn: int | None = connection.scalar(found.limit(1))
    return turn


def read_trace(connection: Connection, turn: int) -> Trace | None:
    """A follow-up gives the trace of the turn that it follows."""
    first = connection.scalar(select(func.coalesce(turns.c.follows, turns.c.id)).where(turns.c.id == turn))
    own = select(turns).where((turns.c.id == (first or turn)) | (turns.c.follows == (first or turn)))
    if not (found := connection.execute(own.order_by(turns.c.id)).all()):
        return None
    conversation, at = found[0].conversation_id, found[0].created_at
    logged = select(events).where(events.c.turn_id.in_([row.id for row in found])).order_by(events.c.id)
    taken_by = select(func.max(inbox.c.turn_id)).where(inbox.c.message_id == messages.c.id).scalar_subquery()
    said = select(
        *messages.c["id", "author", "text", "citations", "created_at"],
        func.coalesce(messages.c.turn_id, taken_by).label("turn"),
    )
    said = said.where(messages.c.conversation_id == conversation).limit(_AROUND)
    earlier = connection.execute(said.where(messages.c.created_at < at).order_by(messages.c.id.desc())).all()
    later = connection.execute(said.where(messages.c.created_at >= at).order_by(messages.c.id)).all()
    around: list[Any] = [*earlier, *later]
    named = [row.record["escalation"]["ticket"] for row in found if row.record.get("escalation")]
    return Trace(
        found,
        connection.execute(logged).all(),
        connection.execute(select(conversations).filter_by(id=conversation)).one(),
        sorted(around, key=lambda row: row.id),
        connection.scalar(select(tickets.c.id).where(tickets.c.id.in_(named)).limit(1)),
        _details(connection, conversation),
    )


def _details(connection: Connection, conversation: str) -> list[str]:
    routed = connection.scalars(select(events.c.data).filter_by(conversation_id=conversation, kind="route"))
    return [value for part in routed if part.get("request") for value in part["request"]["fields"].values()]
