"""Tells staff of a new wait and of an overdue one, once each, in the browser and in their chat.

An alert has a ticket's number, priority and reason, and nothing of the customer's.
"""

from collections.abc import Mapping
from typing import Any

from sqlalchemy import Connection, Row, delete, func, insert, select, update

from baton.features.conversations.notices import post_notice
from baton.store.database import Database
from baton.store.news import QueueChanged, report
from baton.store.tables import alerts, tickets
from baton.store.tables.ticket import REASONS
from baton.workspace.config import Config

Cutoffs = Mapping[str, float]  # by priority: a customer who has waited since then, or longer, is past the SLA
_BATCH = 200
_IN_ONE_NOTICE = 10
_KEPT_SECONDS = 24 * 3600


def sla_cutoffs(config: Config, now: float) -> Cutoffs:
    hours = config.hours()
    return {priority: hours.before(now, minutes * 60) for priority, minutes in config.inbox.sla_minutes}


async def remind(database: Database, config: Config, base_url: str | None, now: float) -> None:
    """The chore. It works from the tickets themselves, so a restart loses no alert."""
    cutoffs = sla_cutoffs(config, now)
    if await database.read(due, cutoffs):
        await database.write(raise_alerts, cutoffs, base_url or "", now)


def due(connection: Connection, cutoffs: Cutoffs) -> list[Row[Any]]:
    waiting = select(tickets).filter_by(status="open").limit(_BATCH)
    queries = [waiting.filter_by(alerted=None).where(tickets.c.unanswered_since.is_not(None))]
    queries += [
        waiting.filter_by(alerted="waiting", priority=priority).where(tickets.c.unanswered_since <= cutoff)
        for priority, cutoff in cutoffs.items()
    ]
    return [row for query in queries for row in connection.execute(query)]


def raise_alerts(connection: Connection, cutoffs: Cutoffs, base_url: str, now: float) -> None:
    """What is due together goes in one notice, since a group takes only 20 a minute."""
    lines = []
    for ticket in due(connection, cutoffs):
        as_read = update(tickets).filter_by(id=ticket.id, alerted=ticket.alerted, priority=ticket.priority)
        as_read = as_read.filter_by(unanswered_since=ticket.unanswered_since)
        if connection.execute(as_read.values(alerted="overdue" if ticket.alerted else "waiting")).rowcount:
            text = _text(ticket)
            add_alert(connection, ticket.id, None if ticket.alerted else ticket.assignee, text, now)
            lines.append((ticket.priority != "urgent", f"{text}\n{base_url}/console/tickets/{ticket.id}"))
    shown = [line for _, line in sorted(lines, key=lambda line: line[0])[:_IN_ONE_NOTICE]]
    if len(lines) > len(shown):
        shown.append(f"And {len(lines) - len(shown)} more\n{base_url}/console/inbox")
    if shown:
        post_notice(connection, "\n\n".join(shown), now)
    connection.execute(delete(alerts).where(alerts.c.created_at < now - _KEPT_SECONDS))


def add_alert(connection: Connection, ticket: int, agent: str | None, text: str, now: float) -> None:
    connection.execute(insert(alerts), {"ticket_id": ticket, "agent": agent, "text": text, "created_at": now})
    report(QueueChanged())


def alerts_for(connection: Connection, agent: str, after: int | None, limit: int) -> tuple[int, list[Row[Any]]]:
    """The id to ask after next time, and the latest alerts since `after`, unless their tickets closed later."""
    last = connection.scalar(select(func.max(alerts.c.id))) or 0
    new = alerts.c.id.between((last if after is None else after) + 1, last)
    query = select(*alerts.c["id", "ticket_id", "text", "created_at"], tickets.c.closed_at).join_from(alerts, tickets)
    query = query.where(new, alerts.c.agent.is_(None) | (alerts.c.agent == agent))
    rows = connection.execute(query.order_by(alerts.c.id.desc()).limit(limit)).all()
    return last, [row for row in reversed(rows) if row.closed_at is None or row.closed_at < row.created_at]


def _text(ticket: Row[Any]) -> str:
    name = f"{'' if ticket.priority == 'normal' else f'{ticket.priority} '}ticket {ticket.id}"
    reason, holder = REASONS.get(ticket.reason, ticket.reason), f" (with {ticket.assignee})" if ticket.assignee else ""
    if ticket.alerted:
        return f"Overdue: {name}{holder}. {reason}"
    if ticket.unanswered_since > ticket.created_at:
        return f"The customer wrote again on {name}{holder}"
    return f"New {name}{holder}: {reason}"
