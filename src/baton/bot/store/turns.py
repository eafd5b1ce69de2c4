"""Commits a turn: reply, events, ticket and outbox together, or none of them."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from datetime import date
from typing import Any

from sqlalchemy import Connection, Row, func, insert, select, update

from baton.bot.store import tickets
from baton.bot.store.conversations import change_state, drop_late_parts, send
from baton.bot.store.inbox import Work
from baton.bot.store.tables import artifacts, conversations, events, inbox, late_parts, turns
from baton.coordinator.compose import Draft
from baton.coordinator.record import Event, Reply, TurnRecord
from baton.routing.envelope import Artifact
from baton.routing.parts import Context


class ConversationMovedError(Exception):
    """An agent or another worker changed the conversation while this turn was being worked out."""


@dataclass(frozen=True)
class Decision:
    draft: Draft
    context: Context
    language: str
    today: date
    config_version: str
    generation: str
    give_up_at: float
    events: Sequence[Event] = field(default_factory=list)  # of the turn as a whole; each part has its own
    correction: bool = False


def commit_turn(connection: Connection, work: Work, decision: Decision, now: float) -> dict[int, int]:
    """Gives the id under which each pending part is stored, by the part's place."""
    draft, follows = decision.draft, work.payload.get("follows")
    if not _take(connection, work, decision.context, now):
        return {}
    if decision.correction:
        latest = select(func.max(turns.c.id)).where(
            turns.c.conversation_id == work.conversation, turns.c.follows.is_(None)
        )
        drop_late_parts(connection, work.conversation, connection.scalar(latest))
    row = {"conversation_id": work.conversation, "follows": follows, "outcome": draft.outcome, "created_at": now}
    versions = {"config_version": decision.config_version, "generation": decision.generation}
    turn: int = connection.execute(insert(turns).returning(turns.c.id), {**row, **versions, "record": {}}).scalar_one()
    reply = _escalated(connection, work, draft, turn, now) if draft.escalated else draft.finish()
    if work.state == "resolved" and not draft.escalated:
        change_state(connection, work.conversation, "answer", now)
    if reply.reply:
        send(connection, work.conversation, "bot", reply.reply, now, turn)
    record = TurnRecord(
        **dict(reply),
        conversation=work.conversation,
        language=decision.language,
        reply_ms=round((now - work.received_at) * 1000),
        llm_calls=sum(event.kind == "llm" for event in decision.events),
        handoffs=[handoff for result in draft.results for handoff in result.handoffs],
    )
    connection.execute(update(turns).where(turns.c.id == turn), {"record": record.model_dump(mode="json")})
    connection.execute(update(inbox).where(inbox.c.id == work.id), {"turn_id": turn, "done_at": now})
    _log(connection, work, decision, record, turn, now)
    return {
        place: _store_late_part(connection, work, decision, place, turn)
        for place, result in enumerate(draft.results)
        if result.record.status == "pending"
    }


def _take(connection: Connection, work: Work, context: Context, now: float) -> bool:
    """False for the result of a late part that has since been dropped."""
    unchanged = update(conversations).where(
        conversations.c.id == work.conversation, conversations.c.version == work.version
    )
    values = {"version": work.version + 1, "context": context.model_dump(mode="json"), "updated_at": now}
    if "late_part" in work.payload:
        reported = update(late_parts).where(
            late_parts.c.id == work.payload["late_part"], late_parts.c.state == "reported"
        )
        if not connection.execute(reported.values(state="told")).rowcount:
            connection.execute(update(inbox).where(inbox.c.id == work.id).values(done_at=now))
            return False
    if not connection.execute(unchanged, values).rowcount:
        raise ConversationMovedError(work.conversation)
    return True


def _escalated(connection: Connection, work: Work, draft: Draft, turn: int, now: float) -> Reply:
    told = False
    if first := work.payload.get("follows"):
        told = tickets.turn_has_ticket(
            connection, [first, *connection.scalars(select(turns.c.id).filter_by(follows=first))]
        )
    ticket = tickets.escalate(connection, work.conversation, work.customer, turn, draft.escalated, now)
    reply = draft.finish(ticket, told)
    wants_person = any(result.record.reason == "asked_for_human" for result in draft.escalated)
    change_state(connection, work.conversation, "take_over" if wants_person else "escalate", now)
    return reply


def _log(connection: Connection, work: Work, decision: Decision, record: TurnRecord, turn: int, now: float) -> None:
    replied = Event(kind="reply", ms=record.reply_ms, data=record.model_dump(include={"outcome", "escalation"}))
    first = work.payload.get("place", 0)
    placed: list[tuple[int | None, Event]] = [(None, event) for event in decision.events]
    placed += [(n, event) for n, result in enumerate(decision.draft.results, first) for event in result.events]
    shared = {
        "conversation_id": work.conversation,
        "turn_id": turn,
        "config_version": decision.config_version,
        "at": now,
    }
    rows = [
        {
            **shared,
            **event.model_dump(mode="json"),
            "part": event.data.get("part", part),
            "handoff_id": event.data.get("handoff_id"),
            "tokens": event.data.get("prompt_tokens", 0) + event.data.get("completion_tokens", 0),
        }
        for part, event in (*placed, (None, replied))
    ]
    connection.execute(insert(events), rows)


def _store_late_part(connection: Connection, work: Work, decision: Decision, place: int, turn: int) -> int:
    result = decision.draft.results[place].model_dump(mode="json", include={"part", "record"})
    stored = {"result": result, "place": place, "language": decision.language, "today": decision.today.isoformat()}
    row = {"conversation_id": work.conversation, "turn_id": turn, "work": stored, "due_at": decision.give_up_at}
    return int(
        connection.execute(insert(late_parts).returning(late_parts.c.id), {**row, "state": "running"}).scalar_one()
    )


def running_late_parts(connection: Connection) -> list[Row[Any]]:
    query = select(late_parts, conversations.c.customer).join(conversations).where(late_parts.c.state == "running")
    return list(connection.execute(query))


def turn_record(connection: Connection, inbox_id: int, settled: bool) -> TurnRecord | None:
    """The record as of the first reply or, if `settled`, with its follow-ups. None until it has got that far."""
    query = select(*turns.c["id", "record"]).join(inbox, inbox.c.turn_id == turns.c.id).where(inbox.c.id == inbox_id)
    if (row := connection.execute(query).first()) is None:
        return None
    record = TurnRecord.model_validate(row.record)
    if not settled or all(part.status != "pending" for part in record.parts):
        return record
    unfinished = select(late_parts.c.id).where(
        late_parts.c.turn_id == row.id, late_parts.c.state.in_(("running", "reported"))
    )
    if connection.execute(unfinished).first():
        return None
    known = {handoff["handoff_id"] for handoff in record.handoffs}
    for later in connection.scalars(select(turns.c.record).where(turns.c.follows == row.id).order_by(turns.c.id)):
        record.follow_ups.append(Reply.model_validate(later))
        record.handoffs += [handoff for handoff in later["handoffs"] if handoff["handoff_id"] not in known]
    return record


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


def tokens_since(connection: Connection, since: float) -> int:
    return int(
        connection.scalar(select(func.sum(events.c.tokens)).where(events.c.tokens > 0, events.c.at >= since)) or 0
    )


def keep_artifact(connection: Connection, artifact: Artifact, now: float) -> None:
    if read_artifact(connection, artifact.id) is None:
        row = {"id": artifact.id, "conversation_id": artifact.conversation, "kind": artifact.kind}
        connection.execute(insert(artifacts), {**row, "content": artifact.content, "created_at": now})


def read_artifact(connection: Connection, artifact: str) -> dict[str, Any] | None:
    row = connection.execute(select(*artifacts.c["id", "kind", "content"]).where(artifacts.c.id == artifact)).first()
    return row._asdict() if row else None
