"""Lists of tickets. Each reads only a page's worth of an index, or a bounded stretch of it, however much is stored."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Literal

from sqlalchemy import ColumnElement, Connection, Row, case, func, select

from baton.features.tickets.alerts import Cutoffs
from baton.routing.parts import PRIORITIES
from baton.store.tables import conversations, messages, outbox, telegram_chats, ticket_items, tickets
from baton.store.tables.conversation import UNDELIVERED

View = Literal["open", "mine", "unclaimed", "overdue", "closed"]
_CLOSED_AT_ONCE = 5000
# For a row of a list: what the conversation's customer typed, and what Telegram calls them.
TYPED = (
    select(messages.c.text)
    .filter_by(conversation_id=conversations.c.id, author="customer", kind="text")
    .where(messages.c.text != "")
    .limit(1)
)
NAME = select(telegram_chats.c.name).filter_by(conversation_id=conversations.c.id).scalar_subquery().label("name")
_OPEN = tickets.c.status == "open"


@dataclass(frozen=True)
class Filter:
    view: View = "open"
    priority: str = ""
    reason: str = ""
    channel: str = ""
    words: str = ""  # a search covers open and closed tickets, whatever the view


@dataclass(frozen=True)
class Page:
    tickets: Sequence[Row[Any]]
    reasons: dict[int, list[str]]  # of each ticket's open items
    more: bool = False
    earlier: int | None = None  # where a search, or the closed tickets, go on
    conversations: Sequence[Row[Any]] = ()  # those that a search has found, and that have no ticket


def queue(connection: Connection, which: Filter, agent: str, cutoffs: Cutoffs, limit: int) -> Page:
    """Customers who wait come first: by priority, then by how long. Tickets that wait for the customer follow."""
    found: list[int] = []
    since = tickets.c.unanswered_since
    holder = agent if which.view == "mine" else None
    whose = [tickets.c.assignee == holder] if which.view in ("mine", "unclaimed") else []
    for waits in (True,) if which.view == "overdue" else (True, False):
        for priority in reversed(PRIORITIES):
            if len(found) > limit or which.priority not in ("", priority):
                continue
            wait = since.is_not(None) if waits else since.is_(None)
            query = select(tickets.c.id).where(_OPEN, tickets.c.priority == priority, *whose, *narrowed(which))
            query = query.where(since <= cutoffs[priority] if which.view == "overdue" else wait)
            found += connection.scalars(query.order_by(since, tickets.c.id).limit(limit + 1 - len(found)))
    return page_of(connection, found[:limit], more=len(found) > limit)


def closed(connection: Connection, which: Filter, before: int | None, limit: int) -> Page:
    """The newest first, a stretch at a time."""
    older = [tickets.c.id < before] if before else []
    stretch = select(tickets.c.id).where(*older).order_by(tickets.c.id.desc())
    floor = connection.scalar(stretch.offset(_CLOSED_AT_ONCE).limit(1)) or 0
    found = list(connection.scalars(stretch.where(tickets.c.id > floor, ~_OPEN, *narrowed(which)).limit(limit + 1)))
    earlier = found[limit - 1] if len(found) > limit else floor + 1 if floor else None
    return page_of(connection, found[:limit], earlier=earlier)


def counts(connection: Connection, agent: str, cutoffs: Cutoffs) -> dict[str, int]:
    tests = {
        "mine": tickets.c.assignee == agent,
        "unclaimed": tickets.c.assignee.is_(None),
        "overdue": tickets.c.unanswered_since <= case(dict(cutoffs), value=tickets.c.priority),
        "waiting": tickets.c.unanswered_since.is_not(None),
    }
    tallies = (func.count().filter(test).label(name) for name, test in tests.items())
    failed = connection.scalar(select(func.count()).select_from(outbox).where(*UNDELIVERED)) or 0
    row = connection.execute(select(func.count().label("open"), *tallies).where(_OPEN)).one()
    return {**row._asdict(), "undelivered": failed}


def narrowed(which: Filter) -> list[ColumnElement[bool]]:
    tests = [tickets.c.priority == which.priority] if which.priority else []
    if which.reason:
        items = select(ticket_items.c.id).filter_by(ticket_id=tickets.c.id, reason=which.reason, status="open")
        tests.append((tickets.c.reason == which.reason) | items.exists())
    if which.channel:
        tests.append(select(conversations.c.id).filter_by(id=tickets.c.conversation_id, channel=which.channel).exists())
    return tests


def page_of(connection: Connection, ids: Sequence[int], more: bool = False, earlier: int | None = None) -> Page:
    asked = select(ticket_items.c.question).filter_by(ticket_id=tickets.c.id)
    query = select(
        tickets,
        *conversations.c["channel", "customer", "email"],
        asked.order_by(ticket_items.c.status, ticket_items.c.id).limit(1).scalar_subquery().label("question"),
        TYPED.order_by(messages.c.id.desc()).scalar_subquery().label("latest"),
        NAME,
    ).join_from(tickets, conversations)
    rows = {row.id: row for row in connection.execute(query.where(tickets.c.id.in_(ids)))}
    reasons = defaultdict(list, {row.id: [row.reason] for row in rows.values()})
    items = select(*ticket_items.c["ticket_id", "reason"]).filter_by(status="open").order_by(ticket_items.c.id)
    for ticket, reason in connection.execute(items.where(ticket_items.c.ticket_id.in_(ids))):
        if reason not in reasons[ticket]:
            reasons[ticket].append(reason)
    return Page([rows[ticket] for ticket in ids if ticket in rows], reasons, more, earlier)
