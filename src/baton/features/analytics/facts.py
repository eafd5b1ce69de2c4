"""Adds and corrects facts, in the transaction of the action that they count. A turn's own are in `turn_facts`."""

from typing import Any

from sqlalchemy import Connection, Row, bindparam, insert, select, update

from baton.features.analytics.measures import Label, Rating, Ticket, Verdict, Visit, bucket, decode, encode
from baton.features.analytics.tallies import withdraw
from baton.routing.intents import FRONT_DESK
from baton.store.tables import conversations, facts, tickets

VISIT_GAP = 24 * 3600  # a question after a longer silence, with no ticket open, begins a new visit
BLANK = {"turn_id": None, "subject": None, "amount": 0, "extra": 0, "until": None}
_OF_KIND = (
    select(facts)
    .where(facts.c.conversation_id == bindparam("conversation"), facts.c.measure == bindparam("kind"))
    .order_by(facts.c.id.desc())
    .limit(1)
)
_PROLONG = update(facts).where(facts.c.id == bindparam("visit"))


def latest(connection: Connection, conversation: str, kind: type[Label], **which: int) -> Row[Any] | None:
    query = _OF_KIND.filter_by(**which) if which else _OF_KIND
    return connection.execute(query, {"conversation": conversation, "kind": kind.__name__}).first()


def correct(connection: Connection, fact: Row[Any], label: Label, **changes: object) -> None:
    """The fact keeps its time, so it stays on its day."""
    withdraw(connection, fact.id)
    kept = {name: value for name, value in fact._asdict().items() if name not in ("id", "day")}
    connection.execute(insert(facts), {**kept, **encode(label), **changes})


def current_visit(connection: Connection, conversation: str, now: float) -> Row[Any] | None:
    """The latest visit, unless it has ended. It lasts while a ticket of its own is open, and a day beyond."""
    visit = latest(connection, conversation, Visit)
    if visit is None or now - visit.until <= VISIT_GAP:
        return visit
    busy_until = visit.until
    own = select(*tickets.c["created_at", "closed_at"]).filter_by(conversation_id=conversation).order_by(tickets.c.id)
    for opened, closed in connection.execute(own):
        if opened - busy_until <= VISIT_GAP:
            busy_until = max(busy_until, closed or now)
    return visit if now - busy_until <= VISIT_GAP else None


def judge_visit(connection: Connection, visit: Row[Any], verdict: Verdict, asked_at: float | None = None) -> None:
    """Only a further question, `asked_at`, makes the visit last longer."""
    until = asked_at or visit.until
    if decode(visit.measure, visit.label).verdict != verdict:
        correct(connection, visit, Visit(verdict, visit.specialist), until=until)
    elif asked_at:
        connection.execute(_PROLONG, {"visit": visit.id, "until": until})


def count_takeover(connection: Connection, conversation: str, now: float) -> None:
    if visit := current_visit(connection, conversation, now):
        judge_visit(connection, visit, "staff")


def count_agent_reply(connection: Connection, conversation: str, ticket: int, now: float) -> None:
    """A ticket that staff opened themselves has no fact: nobody was waiting."""
    fact = latest(connection, conversation, Ticket, subject=ticket)
    if fact and (label := decode(fact.measure, fact.label)).bucket is None:
        waited = max(0.0, now - fact.at)
        correct(connection, fact, Ticket(label.reason, bucket(waited)), amount=waited)


def count_rating(connection: Connection, conversation: str, ticket: int, rating: int, now: float) -> None:
    if earlier := latest(connection, conversation, Rating, subject=ticket):
        return correct(connection, earlier, Rating(rating))
    if connection.scalar(select(tickets.c.id).filter_by(id=ticket)) is None:
        return None
    chat = connection.execute(select(*conversations.c["channel", "language"]).filter_by(id=conversation)).one()
    origin = latest(connection, conversation, Ticket, subject=ticket) or latest(connection, conversation, Visit)
    row = {**BLANK, "conversation_id": conversation, "subject": ticket, "channel": chat.channel, "at": now}
    row |= {"language": chat.language or "", "specialist": FRONT_DESK}
    if origin:
        row |= {"turn_id": origin.turn_id, "language": origin.language, "specialist": origin.specialist}
    connection.execute(insert(facts), row | encode(Rating(rating)))
    return None
