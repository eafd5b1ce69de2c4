"""Routes that staff have corrected, and the refits that decide whether the classifier learns them."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Literal

from sqlalchemy import Connection, Row, delete, func, insert, select, update

from baton.bot.store import audit
from baton.bot.store.casework import find_ticket
from baton.bot.store.tables import corrections, refits, tickets, turns
from baton.routing.intents import OFF_TOPIC
from baton.routing.learning import Trial

# accepted: waits for a refit. refused: that refit did worse. held_out: kept to score refits, so never fitted on.
Status = Literal["proposed", "rejected", "accepted", "learnt", "refused", "held_out"]
HOLD_OUT_EVERY = 5
_ON_A_TICKET = 6
_TAKEN_UP = ("accepted", "learnt", "held_out")


class CorrectionError(Exception):
    """The correction cannot be made. The text is for staff."""


@dataclass(frozen=True)
class Route:
    turn: int
    part: int
    question: str
    intent: str
    correction: Row[Any] | None


def routes_of_turn(connection: Connection, turn: int) -> list[Route]:
    """Less those that a rule decided, since a rule comes before the classifier."""
    record = connection.scalar(select(turns.c.record).filter_by(id=turn, follows=None)) or {}
    made = {row.part: row for row in connection.execute(select(corrections).filter_by(turn_id=turn))}
    return [
        Route(turn, place, part["question"], part["intent"] or OFF_TOPIC, made.get(place))
        for place, part in enumerate(record.get("parts", ()))
        if part["routed_by"] != "rule"
    ]


def routes_of_ticket(connection: Connection, ticket: int) -> list[Route]:
    """Of the latest turns between the end of the conversation's previous ticket and the end of this one."""
    row = find_ticket(connection, ticket)
    earlier = select(func.max(tickets.c.closed_at)).filter_by(conversation_id=row.conversation_id)
    since = connection.scalar(earlier.where(tickets.c.id < ticket)) or 0
    query = select(turns.c.id).filter_by(conversation_id=row.conversation_id, follows=None)
    query = query.where(turns.c.outcome != "with_human", turns.c.created_at >= since)
    query = query.where(*([turns.c.created_at <= row.closed_at] if row.closed_at else []))
    latest = connection.scalars(query.order_by(turns.c.id.desc()).limit(_ON_A_TICKET)).all()
    return [route for turn in reversed(latest) for route in routes_of_turn(connection, turn)][-_ON_A_TICKET:]


def find_route(connection: Connection, turn: int, part: int) -> Route:
    if route := next((route for route in routes_of_turn(connection, turn) if route.part == part), None):
        return route
    raise CorrectionError(f"Turn {turn} has no such question, or a rule routed it.")


def correct_route(connection: Connection, turn: int, part: int, text: str, intent: str, agent: str, now: float) -> None:
    """`text` is the question, masked. Choosing the bot's own route takes a correction back."""
    route = find_route(connection, turn, part)
    if route.correction and route.correction.status in _TAKEN_UP:
        raise CorrectionError("This correction has been accepted. An admin can withdraw it under Routing.")
    connection.execute(delete(corrections).filter_by(turn_id=turn, part=part))
    if intent != route.intent:
        conversation = connection.scalar(select(turns.c.conversation_id).filter_by(id=turn))
        row = {"conversation_id": conversation, "turn_id": turn, "part": part, "agent": agent, "created_at": now}
        example = {"text": text, "was": route.intent, "intent": intent, "status": "proposed"}
        connection.execute(insert(corrections), row | example)
    audit.record(connection, agent, "correct_route", f"turn {turn}", now, was=route.intent, intent=intent)


def accept_corrections(connection: Connection, ids: Sequence[int], admin: str, now: float) -> None:
    chosen = select(corrections).where(corrections.c.id.in_(ids), corrections.c.status.not_in(_TAKEN_UP))
    counts = count_by_status(connection)
    for row in connection.execute(chosen.order_by(corrections.c.id)).all():
        fitted = counts["accepted"] + counts["learnt"]
        # One that made a refit worse must not become what later refits are scored by.
        spare = row.status == "proposed" and fitted >= (counts["held_out"] + 1) * (HOLD_OUT_EVERY - 1)
        counts[status := "held_out" if spare else "accepted"] += 1
        connection.execute(update(corrections).filter_by(id=row.id).values(status=status))
        audit.record(connection, admin, "accept_correction", f"turn {row.turn_id}", now, intent=row.intent)


def reject_correction(connection: Connection, correction: int, admin: str, now: float) -> None:
    """One that was learnt is unlearnt."""
    rejecting = update(corrections).filter_by(id=correction).where(corrections.c.status != "rejected")
    if turn := connection.scalar(rejecting.values(status="rejected").returning(corrections.c.turn_id)):
        audit.record(connection, admin, "reject_correction", f"turn {turn}", now)


def taken_up(connection: Connection) -> list[Row[Any]]:
    query = select(*corrections.c["id", "text", "intent", "status"]).where(corrections.c.status.in_(_TAKEN_UP))
    return list(connection.execute(query.order_by(corrections.c.id)))


def record_refit(connection: Connection, tried: Sequence[Row[Any]], trial: Trial, now: float) -> None:
    """`tried` is what `taken_up` gave. If that has changed, or another process was first, nothing is recorded."""
    if taken_up(connection) != list(tried):
        return
    waiting = update(corrections).filter_by(status="accepted")
    new = connection.execute(waiting.values(status="learnt" if trial.passed else "refused")).rowcount
    scores = {"held_out": trial.held_out, "old_right": trial.old_right, "new_right": trial.new_right}
    connection.execute(insert(refits), {**scores, "corrections": new, "lost": list(trial.lost), "created_at": now})
    audit.record(connection, audit.BATON, "refit", "the classifier", now, replaced=trial.passed, **scores)


def count_by_status(connection: Connection) -> Counter[str]:
    counted = connection.execute(select(corrections.c.status, func.count()).group_by(corrections.c.status))
    return Counter(dict(counted.all()))


def list_corrections(connection: Connection, proposed: bool, before: int | None, limit: int) -> list[Row[Any]]:
    """Those that wait for an admin, or the others. The latest first."""
    which = corrections.c.status == "proposed" if proposed else corrections.c.status != "proposed"
    query = select(corrections).where(which, *([corrections.c.id < before] if before else []))
    return list(connection.execute(query.order_by(corrections.c.id.desc()).limit(limit)))


def latest_refits(connection: Connection, limit: int) -> list[Row[Any]]:
    return list(connection.execute(select(refits).order_by(refits.c.id.desc()).limit(limit)))
