"""Events for other systems. Each is written in the transaction of the change that it tells of."""

import secrets
from collections.abc import Collection, Mapping
from datetime import UTC, datetime
from typing import Any

from sqlalchemy import Connection, Row, delete, func, insert, select, update

from baton.features.accounts import audit
from baton.store.locks import locking
from baton.store.tables import conversations, tickets, webhooks
from baton.workspace.config import EventType

_BATCH = 500


def announce(connection: Connection, conversation: str, kind: EventType, data: dict[str, Any], now: float) -> None:
    """`data` holds ids and states, never what anyone wrote."""
    at = datetime.fromtimestamp(now, UTC).isoformat(timespec="milliseconds")
    event = {"id": f"e-{secrets.token_hex(12)}", "type": kind, "at": at, "data": data}
    row = {"conversation_id": conversation, "state": "new", "event": event, "due_at": now, "created_at": now}
    connection.execute(insert(webhooks), row)


def announce_ticket(connection: Connection, ticket: int, kind: EventType, now: float) -> None:
    about = select(*tickets.c["id", "conversation_id", "status", "reason", "priority"], conversations.c.channel)
    about = about.add_columns(conversations.c.customer.label("customer_id")).join_from(tickets, conversations)
    row = connection.execute(about.where(tickets.c.id == ticket)).one()
    announce(connection, row.conversation_id, kind, row._asdict(), now)


def has_work(connection: Connection, now: float) -> bool:
    due = select(webhooks.c.id).where(webhooks.c.state.in_(("new", "waiting")), webhooks.c.due_at <= now)
    return connection.scalar(due.limit(1)) is not None


@locking(lambda *_: ["webhooks"])
def address(connection: Connection, receivers: Mapping[str, Collection[str]]) -> bool:
    """Copies new events for each receiver that wants their type. True if there may be more."""
    batch = select(webhooks.c.id).filter_by(state="new").order_by(webhooks.c.id).limit(_BATCH)
    taken = connection.execute(delete(webhooks).where(webhooks.c.id.in_(batch)).returning(webhooks)).all()
    for row in sorted(taken, key=lambda row: row.id):
        copy = {name: value for name, value in row._asdict().items() if name != "id"}
        for url in (url for url, wanted in receivers.items() if row.event["type"] in wanted):
            connection.execute(insert(webhooks), {**copy, "state": "waiting", "url": url})
    orphans = update(webhooks).filter_by(state="waiting").where(webhooks.c.url.not_in(list(receivers)))
    connection.execute(orphans.values(state="failed", error="its address is no longer in baton.yaml"))
    return len(taken) == _BATCH


@locking(lambda *_: ["webhooks"])
def take_due(connection: Connection, url: str, now: float, until: float) -> Row[Any] | None:
    """Nobody else sends it before `until`. If this process dies, it is simply due again then."""
    due = (webhooks.c.state == "waiting", webhooks.c.url == url, webhooks.c.due_at <= now)
    first = select(webhooks.c.id).where(*due).order_by(webhooks.c.due_at, webhooks.c.id).limit(1).scalar_subquery()
    taken = update(webhooks).where(webhooks.c.id == first, *due).values(due_at=until, attempts=webhooks.c.attempts + 1)
    return connection.execute(taken.returning(webhooks)).first()


@locking(lambda *_: ["webhooks"])
def delivered(connection: Connection, webhook: int) -> None:
    connection.execute(delete(webhooks).filter_by(id=webhook))


@locking(lambda *_: ["webhooks"])
def put_off(connection: Connection, webhook: int, cause: str, until: float) -> None:
    connection.execute(update(webhooks).filter_by(id=webhook).values(error=cause, due_at=until))


@locking(lambda *_: ["webhooks"])
def give_up(connection: Connection, webhook: int, cause: str) -> None:
    connection.execute(update(webhooks).filter_by(id=webhook).values(state="failed", error=cause))


def send_again(connection: Connection, admin: str, now: float) -> int:
    """Gives the number of failed events that now wait again."""
    audit.record(connection, admin, "send_again", "failed webhooks", now)
    failed = update(webhooks).filter_by(state="failed")
    return connection.execute(failed.values(state="waiting", attempts=0, due_at=now)).rowcount


def undelivered(connection: Connection) -> list[Row[Any]]:
    """For each receiver and state: how many, since when, and one cause."""
    figures = (func.count().label("events"), func.min(webhooks.c.created_at).label("since"))
    query = select(*webhooks.c["url", "state"], *figures, func.max(webhooks.c.error).label("error"))
    return list(connection.execute(query.where(webhooks.c.state != "new").group_by(*webhooks.c["url", "state"])))
