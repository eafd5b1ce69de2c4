"""What waits at this moment, for an operator's gauges. Each count reads a partial index, or the queue's."""

from collections.abc import Sequence
from typing import Any

from sqlalchemy import Connection, Table, func, select, text

from baton.store.tables import inbox, late_parts, outbox, proposals, tickets
from baton.store.tables.conversation import UNDELIVERED


def read_gauges(connection: Connection, now: float) -> dict[str, float]:
    waiting: dict[str, tuple[Table, Sequence[Any]]] = {
        "inbox_waiting": (inbox, [inbox.c.done_at.is_(None)]),
        "late_parts_running": (late_parts, [text("state = 'running'")]),
        "outbox_waiting": (outbox, [text("state = 'waiting'")]),
        "outbox_undelivered": (outbox, UNDELIVERED),
        "tickets_open": (tickets, [tickets.c.status == "open"]),
        "proposals_undecided": (proposals, [proposals.c.status == "proposed"]),
    }
    found: dict[str, float] = {
        name: connection.scalar(select(func.count()).select_from(table).where(*which)) or 0
        for name, (table, which) in waiting.items()
    }
    oldest = connection.scalar(select(func.min(tickets.c.unanswered_since)).filter_by(status="open"))
    return {**found, "ticket_longest_wait_seconds": max(0, now - oldest) if oldest else 0}
