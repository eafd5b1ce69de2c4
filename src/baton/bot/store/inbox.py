"""What waits for a turn: customers' messages, and the results of parts that missed their deadline."""

from dataclasses import dataclass
from datetime import date
from typing import Any

from sqlalchemy import Connection, bindparam, insert, select, update

from baton.bot.store.states import State
from baton.bot.store.tables import conversations, inbox, late_parts, messages, tickets
from baton.coordinator.record import Result
from baton.routing.parts import Context


class OtherCustomerError(Exception):
    """The conversation belongs to the first customer who signed in on it."""


class IdReusedError(Exception):
    """A message id was sent again with another text."""


@dataclass(frozen=True)
class Incoming:
    conversation: str
    text: str
    channel: str = "api"
    key: str | None = None
    customer: str | None = None
    today: date | None = None


@dataclass(frozen=True)
class Work:
    """The oldest open inbox row of a conversation, with the conversation as it was then."""

    id: int
    conversation: str
    text: str | None  # None: `payload` holds a late part's result
    payload: dict[str, Any]
    attempts: int
    received_at: float
    channel: str
    customer: str | None
    state: State
    version: int
    context: Context
    idle_since: float
    ticket: int | None


_OWNER = select(conversations.c.customer).where(conversations.c.id == bindparam("id")).with_for_update()
_NEXT = (
    select(
        *inbox.c["id", "payload", "attempts", "received_at"],
        *conversations.c["channel", "customer", "state", "version", "context"],
        conversations.c.updated_at.label("idle_since"),
        messages.c.text,
        tickets.c.id.label("ticket"),
    )
    .join_from(inbox, conversations)
    .outerjoin(messages, messages.c.id == inbox.c.message_id)
    .outerjoin(tickets, (tickets.c.conversation_id == inbox.c.conversation_id) & (tickets.c.status == "open"))
    .where(inbox.c.conversation_id == bindparam("id"), inbox.c.done_at.is_(None))
    .order_by(inbox.c.id)
    .limit(1)
)


def receive_message(connection: Connection, incoming: Incoming, now: float) -> int:
    """Stores the message, once however often it is sent under its key, and gives its inbox row."""
    _admit(connection, incoming, now)
    if incoming.key is not None:
        same_key = (messages.c.conversation_id == incoming.conversation, messages.c.key == incoming.key)
        if earlier := connection.execute(select(inbox.c.id, messages.c.text).join(messages).where(*same_key)).first():
            if earlier.text != incoming.text:
                raise IdReusedError(f"the id “{incoming.key}” was already used for another message")
            return int(earlier.id)
    row = {"conversation_id": incoming.conversation}
    message = connection.execute(
        insert(messages).returning(messages.c.id),
        {**row, "key": incoming.key, "author": "customer", "text": incoming.text, "created_at": now},
    ).scalar_one()
    payload = {"today": incoming.today.isoformat()} if incoming.today else {}
    queued = {**row, "message_id": message, "payload": payload, "received_at": now}
    return int(connection.execute(insert(inbox).returning(inbox.c.id), queued).scalar_one())


def _admit(connection: Connection, incoming: Incoming, now: float) -> None:
    existing = connection.execute(_OWNER, {"id": incoming.conversation}).first()
    if existing is None:
        row = {"id": incoming.conversation, "channel": incoming.channel, "customer": incoming.customer}
        fresh = {"state": "bot", "context": {}, "version": 0, "created_at": now, "updated_at": now}
        connection.execute(insert(conversations), row | fresh)
    elif existing.customer is None and incoming.customer:
        connection.execute(
            update(conversations).where(conversations.c.id == incoming.conversation).values(customer=incoming.customer)
        )
    elif existing.customer != incoming.customer:
        raise OtherCustomerError("this conversation belongs to another customer; start a new one")


def report_late_part(connection: Connection, conversation: str, late_part: int, result: Result, now: float) -> None:
    """Does nothing if the part was dropped, or already reported."""
    running = update(late_parts).where(late_parts.c.id == late_part, late_parts.c.state == "running")
    if row := connection.execute(running.values(state="reported").returning(*late_parts.c["turn_id", "work"])).first():
        payload = {**row.work, "late_part": late_part, "follows": row.turn_id, "result": result.model_dump(mode="json")}
        connection.execute(insert(inbox), {"conversation_id": conversation, "payload": payload, "received_at": now})


def next_work(connection: Connection, conversation: str) -> Work | None:
    row = connection.execute(_NEXT, {"id": conversation}).first()
    if row is None:
        return None
    columns: dict[str, Any] = {**row._asdict(), "context": Context.model_validate(row.context)}
    return Work(conversation=conversation, **columns)


def conversations_with_work(connection: Connection) -> list[str]:
    return list(connection.scalars(select(inbox.c.conversation_id).where(inbox.c.done_at.is_(None)).distinct()))


def count_attempt(connection: Connection, conversation: str) -> None:
    """For work that was found unfinished. A message that keeps killing its worker must end as a ticket."""
    oldest = select(inbox.c.id).where(inbox.c.conversation_id == conversation, inbox.c.done_at.is_(None))
    first = oldest.order_by(inbox.c.id).limit(1).scalar_subquery()
    connection.execute(update(inbox).where(inbox.c.id == first).values(attempts=inbox.c.attempts + 1))
