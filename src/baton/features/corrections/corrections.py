"""Routes that staff have corrected, and the refits that decide whether the classifier learns them."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Literal

from sqlalchemy import Connection, Row, delete, func, insert, select, update

from baton.features.accounts import audit
from baton.features.corrections.corrected_routes import WITH_QUESTION, in_force, question_of
from baton.features.tickets.ticket_actions import find_ticket
from baton.language.text import words
from baton.routing.corrected import wording
from baton.routing.intents import OFF_TOPIC
from baton.routing.refit import Trial
from baton.store.stamps import require_unchanged, stamp_of
from baton.store.tables import corrections, events, refits, tickets, turns
from baton.store.tables.rollout import IN_FORCE

# From its acceptance on, a correction routes its own question. The further states tell what the classifier made of it.
# accepted: waits for a refit. refused: that refit did worse. no_example: masking left nothing to fit on.
Status = Literal["proposed", "rejected", "replaced", "accepted", "learnt", "refused", "no_example"]
_ON_A_TICKET = 6
_FOR_THE_CLASSIFIER = ("accepted", "learnt")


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
    """None for a turn that was not routed, such as the press of a button."""
    if not connection.scalar(select(events.c.id).filter_by(turn_id=turn, kind="route").limit(1)):
        return []
    record = connection.scalar(select(turns.c.record).filter_by(id=turn, follows=None)) or {}
    made = {row.part: row for row in connection.execute(select(corrections).filter_by(turn_id=turn))}
    return [
        Route(turn, place, part["question"], part["intent"] or OFF_TOPIC, made.get(place))
        for place, part in enumerate(record.get("parts", ()))
    ]


def routes_of_ticket(connection: Connection, ticket: int) -> list[Route]:
    """The routes of the latest turns between the end of the conversation's previous ticket and that of this one."""
    row = find_ticket(connection, ticket)
    earlier = select(func.max(tickets.c.closed_at)).filter_by(conversation_id=row.conversation_id)
    since = connection.scalar(earlier.where(tickets.c.id < ticket)) or 0
    query = select(turns.c.id).filter_by(conversation_id=row.conversation_id, follows=None)
    query = query.where(turns.c.outcome != "with_human", turns.c.created_at >= since)
    query = query.where(*([turns.c.created_at <= row.closed_at] if row.closed_at else []))
    latest = connection.scalars(query.order_by(turns.c.id.desc()).limit(_ON_A_TICKET)).all()
    # A question is taken up again with each reply to the bot, such as a guest's address and code, but is listed once.
    listed: dict[tuple[str, str], Route] = {}
    for route in (route for turn in reversed(latest) for route in routes_of_turn(connection, turn)):
        if (same := (route.question, route.intent)) not in listed or route.correction:
            listed[same] = route
    return list(listed.values())[-_ON_A_TICKET:]


def find_route(connection: Connection, turn: int, part: int) -> Route:
    if route := next((route for route in routes_of_turn(connection, turn) if route.part == part), None):
        return route
    raise CorrectionError(f"Turn {turn} has no such question.")


def correct_route(connection: Connection, turn: int, part: int, text: str, intent: str, agent: str, now: float) -> None:
    """`text` is the question, masked. Choosing the bot's own route takes a correction back."""
    route = find_route(connection, turn, part)
    if route.correction and route.correction.status in IN_FORCE:
        raise CorrectionError("This correction has been accepted. An admin can withdraw it under Routing.")
    connection.execute(delete(corrections).filter_by(turn_id=turn, part=part))
    if intent != route.intent:
        conversation = connection.scalar(select(turns.c.conversation_id).filter_by(id=turn))
        row = {"conversation_id": conversation, "turn_id": turn, "part": part, "agent": agent, "created_at": now}
        example = {"text": text, "was": route.intent, "intent": intent, "status": "proposed"}
        connection.execute(insert(corrections), row | example)
    audit.record(connection, agent, "correct_route", f"turn {turn}", now, was=route.intent, intent=intent)


def accept_corrections(connection: Connection, ids: Sequence[int], admin: str, now: float) -> None:
    """Each takes the place of any earlier one that sends the same question elsewhere."""
    chosen = WITH_QUESTION.where(corrections.c.id.in_(ids), corrections.c.status.in_(("proposed", "refused")))
    by_wording: dict[str, list[Row[Any]]] = defaultdict(list)
    for row in in_force(connection):
        by_wording[wording(question_of(row))].append(row)
    for row in connection.execute(chosen.order_by(corrections.c.id)).all():
        same = by_wording[wording(question_of(row))]
        overruled = [other.id for other in same if other.intent != row.intent]
        same.append(row)
        connection.execute(update(corrections).where(corrections.c.id.in_(overruled)).values(status="replaced"))
        status = "accepted" if words(row.text) else "no_example"
        connection.execute(update(corrections).filter_by(id=row.id).values(status=status))
        audit.record(connection, admin, "accept_correction", f"turn {row.turn_id}", now, intent=row.intent)


def stamp(correction: Row[Any]) -> str:
    """A refit changes the status too, but not whether an admin has decided."""
    return stamp_of(correction.status == "proposed")


def reject_correction(connection: Connection, correction: int, seen: str, admin: str, now: float) -> None:
    """One that was accepted stops routing its question, and is unlearnt."""
    if row := connection.execute(select(corrections).filter_by(id=correction)).first():
        require_unchanged("This correction", seen, stamp(row))
    rejecting = update(corrections).filter_by(id=correction).where(corrections.c.status != "rejected")
    if turn := connection.scalar(rejecting.values(status="rejected").returning(corrections.c.turn_id)):
        audit.record(connection, admin, "reject_correction", f"turn {turn}", now)


def taken_up(connection: Connection) -> list[Row[Any]]:
    """The examples that the classifier has learnt, or is about to try."""
    query = select(*corrections.c["id", "text", "intent", "status"]).where(
        corrections.c.status.in_(_FOR_THE_CLASSIFIER)
    )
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
    query = WITH_QUESTION.where(which, *([corrections.c.id < before] if before else []))
    return list(connection.execute(query.order_by(corrections.c.id.desc()).limit(limit)))


def latest_refits(connection: Connection, limit: int) -> list[Row[Any]]:
    return list(connection.execute(select(refits).order_by(refits.c.id.desc()).limit(limit)))
