"""What waits to be pushed to customers, and what could not be."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Literal

from sqlalchemy import Connection, Row, case, func, select, update

from baton.features.accounts import audit
from baton.features.conversations.channel import BY_MAIL
from baton.features.conversations.messages import DELIVERY, Message, read_messages
from baton.store.locks import locking
from baton.store.news import Changed, JobDue, report, report_to_staff
from baton.store.tables import conversations, messages, outbox, tickets
from baton.store.tables.conversation import UNDELIVERED

_CHANNEL = case((outbox.c.by_mail.is_not(None), BY_MAIL), else_=conversations.c.channel)
_RECIPIENT = func.coalesce(conversations.c.recipient, conversations.c.email)


@dataclass(frozen=True)
class Parcel:
    id: int
    channel: str
    recipient: str
    pieces_sent: int
    attempts: int
    due_at: float | None
    message: Message


def next_to_send(connection: Connection, conversation: str) -> Parcel | None:
    query = (
        select(outbox, _CHANNEL.label("channel"), _RECIPIENT.label("recipient"))
        .join_from(outbox, conversations)
        .where(outbox.c.conversation_id == conversation, outbox.c.state == "waiting")
    )
    if (row := connection.execute(query.order_by(outbox.c.id).limit(1)).first()) is None:
        return None
    found = read_messages(connection, conversation, row.message_id - 1, limit=1)
    if not found or found[0].id != row.message_id:  # cancelled between the two reads
        return next_to_send(connection, conversation)
    return Parcel(row.id, row.channel, row.recipient, row.pieces_sent, row.attempts, row.due_at, found[0])


def conversations_due(connection: Connection, channels: Sequence[str], now: float) -> list[str]:
    due = (outbox.c.state == "waiting", func.coalesce(outbox.c.due_at, 0) <= now, _CHANNEL.in_(channels))
    return list(connection.scalars(select(outbox.c.conversation_id).join(conversations).where(*due).distinct()))


@locking(lambda parcel, *_: [f"parcel {parcel.id}"])
def piece_sent(connection: Connection, parcel: Parcel, last: bool) -> None:
    """Also undoes a cancellation that came too late: the customer has the message, so the transcript must show it.

    A process that was paused may mark a piece that another has marked since. That changes nothing.
    """
    progress = {"pieces_sent": parcel.pieces_sent + 1, "attempts": 0, "due_at": None, "error": None}
    as_read = update(outbox).filter_by(id=parcel.id, pieces_sent=parcel.pieces_sent)
    connection.execute(as_read.values(**progress, state="sent" if last else "waiting"))
    report(Changed(parcel.message.conversation))


@locking(lambda parcel, *_: [f"parcel {parcel}"])
def put_off(connection: Connection, parcel: int, attempts: int, cause: str, until: float) -> None:
    connection.execute(update(outbox).filter_by(id=parcel).values(attempts=attempts, error=cause, due_at=until))


@locking(lambda parcel, *_: [f"parcel {parcel.id}"])
def give_up(connection: Connection, parcel: Parcel, cause: str) -> None:
    connection.execute(update(outbox).filter_by(id=parcel.id, state="waiting").values(state="failed", error=cause))
    report_to_staff(parcel.message.conversation)


def came_back(connection: Connection, conversation: str, message: int, cause: str) -> None:
    """For a mail that was sent, and bounced. If the visitor has seen the reply in the chat since, nothing is amiss."""
    mailed = select(outbox.c.id).filter_by(message_id=message).join(conversations).where(_CHANNEL == BY_MAIL)
    failed = {"state": "failed", "error": cause, "pieces_sent": 0}
    connection.execute(update(outbox).filter_by(id=connection.scalar(mailed)).values(failed))
    report_to_staff(conversation)


def settle(connection: Connection, message: int, how: Literal["retry", "dismiss"], agent: str, now: float) -> None:
    """An agent's decision on an undelivered message. It does nothing to one that is no longer such."""
    failed = {"message_id": message, "state": "failed"}
    conversation: str | None = connection.scalar(select(outbox.c.conversation_id).filter_by(**failed))
    if conversation is None:
        return
    if how == "retry":
        afresh = {"attempts": 0, "due_at": None, "error": None, "dismissed_at": None}
        connection.execute(update(outbox).filter_by(**failed).values(state="waiting", **afresh))
        report(JobDue(DELIVERY, conversation))
    else:
        connection.execute(update(outbox).filter_by(**failed).values(dismissed_at=now))
    audit.record(connection, agent, how, f"message {message}", now)
    report_to_staff(conversation)


def redirect(connection: Connection, channel: str, recipient: str, moved_to: str) -> None:
    """For a chat that the channel has given a new id."""
    connection.execute(update(conversations).filter_by(channel=channel, recipient=recipient).values(recipient=moved_to))


def undelivered(connection: Connection, limit: int = 100) -> list[Row[Any]]:
    """The latest first."""
    query = select(*outbox.c["conversation_id", "message_id", "error", "created_at"], *messages.c["author", "text"])
    ticket = select(func.max(tickets.c.id)).filter_by(conversation_id=outbox.c.conversation_id).scalar_subquery()
    failed = query.add_columns(ticket.label("ticket")).join_from(outbox, messages).where(*UNDELIVERED)
    return list(connection.execute(failed.order_by(outbox.c.id.desc()).limit(limit)))
