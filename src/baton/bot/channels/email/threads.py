"""Which mail belongs to which conversation, and how much has been sent to whom.

Anyone can write any From line. So a mail continues a conversation only if it also names a Message-ID of that thread.
Baton's own hold a secret, and whoever names one of those has shown that they get the address's mail.
"""

import re
import secrets
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any, Literal

from sqlalchemy import ColumnElement, Connection, Row, func, insert, select, update

from baton.features.conversations import outbox, unseen
from baton.features.conversations.channel import BY_MAIL
from baton.features.conversations.conversations import require_conversation
from baton.features.conversations.courier import UndeliverableError
from baton.features.conversations.receiving import Incoming, admit
from baton.features.mail.addresses import mailbox_of, plainly
from baton.features.mail.reading import Received
from baton.store.tables import conversations, inbox, mails, messages
from baton.store.tables import outbox as outbox_rows
from baton.workspace.config import EmailConfig

Kind = Literal["link", "bot", "staff"]
_SECRET = re.compile(r"<baton\.([0-9a-f]{32})\b")
_DAY, _WEEK = 86_400, 7 * 86_400


@dataclass(frozen=True)
class Place:
    """Where a received mail goes."""

    conversation: Row[Any]
    opens: bool  # it is the conversation's first
    in_a_week: int  # mails from its sender, this one included


@dataclass(frozen=True)
class Dispatch:
    """What sending a message needs."""

    kind: Kind
    secret: str
    conversation: Row[Any]
    answers: Sequence[str]  # the Message-IDs of the customer's mails before it, the oldest first


def header_id(secret: str, domain: str, suffix: str = "") -> str:
    return f"<baton.{secret}{suffix}@{domain}>"


def place_mail(connection: Connection, mail: Received, new: Incoming, whole: str, now: float) -> Place | None:
    """Notes the mail once. `new` is its message, should it begin a conversation. None if that is stored already."""
    conversation = connection.scalar(select(mails.c.conversation_id).filter_by(key=new.key))
    if conversation and connection.scalar(select(messages.c.id).filter_by(conversation_id=conversation, key=new.key)):
        return None
    if conversation is None:
        if (conversation := _continued(connection, mail)) is None:
            admit(connection, replace(new, recipient=mail.address), now)
            conversation = new.conversation
            connection.execute(update(conversations).filter_by(id=conversation).values(email=mail.address))
        _add(
            connection, conversation, "received", mail.address, now, key=new.key, header_id=mail.header_id, whole=whole
        )
    same_sender = _count(connection, ("received",), now - _WEEK, mails.c.mailbox == mailbox_of(mail.address))
    return Place(require_conversation(connection, conversation), conversation == new.conversation, same_sender)


def dispatch(connection: Connection, message: int, config: EmailConfig, now: float) -> Dispatch:
    """Counts the mail against the limits before it is sent. Another try gets the same secret, and counts no more."""
    query = select(messages, outbox_rows.c.by_mail).join_from(messages, outbox_rows).where(messages.c.id == message)
    said = connection.execute(query).one()
    conversation = require_conversation(connection, said.conversation_id)
    kind: Kind = "staff" if said.author == "agent" or said.kind == "decision" else "bot"
    if conversation.channel != BY_MAIL and said.by_mail != "reply":
        kind = "link"
    elif conversation.channel != BY_MAIL and not conversation.email_confirmed:
        raise UndeliverableError("the visitor has left another address, and not confirmed it")
    same = select(mails.c.key).filter_by(message_id=message, kind=kind, address=plainly(conversation.email))
    if (secret := connection.scalar(same)) is None:
        if kind != "staff":
            _keep_to_limits(connection, conversation.email, config, now)
        secret = secrets.token_hex(16)
        _add(connection, conversation.id, kind, conversation.email, now, key=secret, message_id=message)
    return Dispatch(kind, secret, conversation, _answered(connection, conversation, said))


def note_bounce(connection: Connection, content: bytes, cause: str) -> bool:
    """Whether it is about a mail of Baton's, whose Message-ID a bounce repeats."""
    named = _SECRET.findall(content[: 2**20].decode("latin-1"))[:50]
    sent = select(mails).where(mails.c.key.in_(named)).order_by(mails.c.id.desc())
    if row := connection.execute(sent.limit(1)).first():
        outbox.came_back(connection, row.conversation_id, row.message_id, cause)
    return row is not None


def linked_conversation(connection: Connection, secret: str, now: float) -> Row[Any] | None:
    """None if the link is unknown or old, or the visitor has left another address since."""
    links = select(conversations, mails.c.address).join_from(mails, conversations).where(mails.c.kind == "link")
    row = connection.execute(links.where(mails.c.key == secret, mails.c.created_at > now - unseen.LINK_SECONDS)).first()
    return row if row and row.address == plainly(row.email) else None


def confirm_by_link(connection: Connection, secret: str, now: float) -> Row[Any] | None:
    if conversation := linked_conversation(connection, secret, now):
        unseen.confirm_address(connection, conversation.id)
    return conversation


def _continued(connection: Connection, mail: Received) -> str | None:
    """An answer to a link continues nothing: it may be a stranger's, and the visitor would read it in the chat."""
    secrets_named = _SECRET.findall(" ".join(mail.answers))
    # A forger knows the id of the mail that they began a thread with, so it stops counting once the real owner answers.
    named = mails.c.key.in_(secrets_named) | (mails.c.header_id.in_(mail.answers) & ~conversations.c.email_confirmed)
    query = select(*mails.c["conversation_id", "kind"], conversations.c.email).join_from(mails, conversations)
    query = query.where(named, mails.c.kind != "link", mails.c.address == plainly(mail.address))
    found = [
        row for row in connection.execute(query.order_by(mails.c.id)) if plainly(row.email) == plainly(mail.address)
    ]
    for conversation in {row.conversation_id for row in found if row.kind != "received"}:
        unseen.confirm_address(connection, conversation)
    return found[-1].conversation_id if found else None


def _answered(connection: Connection, conversation: Row[Any], said: Row[Any]) -> list[str]:
    """A turn's reply follows the mail that it answers, even if the customer has sent another meanwhile."""
    asked = select(func.max(inbox.c.message_id)).filter_by(conversation_id=conversation.id, turn_id=said.turn_id)
    last = (said.turn_id and connection.scalar(asked)) or said.id
    stored = (messages.c.conversation_id == mails.c.conversation_id) & (messages.c.key == mails.c.key)
    query = select(mails.c.header_id).filter_by(conversation_id=conversation.id, address=plainly(conversation.email))
    query = query.join(messages, stored).where(messages.c.id <= last, mails.c.header_id.is_not(None))
    return list(connection.scalars(query.order_by(mails.c.id)))


def _keep_to_limits(connection: Connection, address: str, config: EmailConfig, now: float) -> None:
    automatic = ("link", "bot")
    if (
        _count(connection, automatic, now - _WEEK, mails.c.mailbox == mailbox_of(address))
        >= config.automatic_per_address
    ):
        raise UndeliverableError("this address has had a week's automatic mails (`email.automatic_per_address`)")
    if _count(connection, automatic, now - _DAY) >= config.automatic_per_day:
        raise UndeliverableError("a day's automatic mails have been sent (`email.automatic_per_day`)")


def _count(connection: Connection, kinds: Sequence[str], since: float, *which: ColumnElement[bool]) -> int:
    recent = select(func.count()).select_from(mails).where(mails.c.kind.in_(kinds), mails.c.created_at > since, *which)
    return connection.scalar(recent) or 0


def _add(connection: Connection, conversation: str, kind: str, address: str, now: float, **more: object) -> None:
    row = {"conversation_id": conversation, "kind": kind, "address": plainly(address), "mailbox": mailbox_of(address)}
    connection.execute(insert(mails), {**row, **more, "created_at": now})
