"""Keeps a conversation in step with Chatwoot's: whose it is, and what is said while the bot stays out."""

from contextlib import suppress
from dataclasses import replace
from typing import Any

from sqlalchemy import Connection, Row, func, insert, select, update

from baton.bot.channels.chatwoot.events import CHANNEL, Event
from baton.bot.channels.chatwoot.text import WIDGET, title_of
from baton.features.analytics.facts import count_agent_reply, count_takeover
from baton.features.conversations import chats
from baton.features.conversations.contact import BadEmailError, checked_email
from baton.features.conversations.conversations import change_state, find_conversation, require_conversation
from baton.features.conversations.messages import ADD_MESSAGE
from baton.features.conversations.receiving import Incoming, admit
from baton.features.conversations.safe_input import safe_text
from baton.features.conversations.states import Change
from baton.store.locks import conversation_lock, locking
from baton.store.news import Changed, report
from baton.store.tables import buttons, chatwoot_chats, conversations, messages, tickets
from baton.store.tables.ticket import HANDED_OVER

PENDING = "pending"  # the status of a conversation that is the bot's
_ORDER_IDLE_SECONDS = 3600


@locking(lambda event, *_: conversation_lock(event.thread.conversation))
def follow(connection: Connection, event: Event, is_enforced: bool, now: float) -> Incoming | None:
    """Gives the message for the desk, if the event has one that the bot should answer.

    Unless Chatwoot enforces identity validation, a verified visitor can change their identifier to anyone's and stay
    verified. No event shows that they did. So without `is_enforced`, nobody is signed in.
    """
    conversation = event.thread.conversation
    known = find_conversation(connection, conversation)
    # Only new words start a conversation, so a late event does not bring back one that was erased.
    if known is None and not (event.is_customers or event.is_staffs):
        return None
    said = _said(connection, event, _customer(event, known) if is_enforced else None)
    if said and connection.scalar(select(messages.c.id).filter_by(conversation_id=conversation, key=said.key)):
        return None
    if known and event.conversation.verified and not is_enforced:
        _close_idle_order(connection, known, now)
    is_stranger = bool(said and known and known.customer not in (None, said.customer))
    if said and not is_stranger:
        admit(connection, said, now)
        _keep_email(connection, event)
    wants_staff = event.is_staffs or event.has_bounced or is_stranger
    chat = _note_status(connection, event, wants_staff, now)
    _follow_status(connection, chat, now)
    return None if said is None or is_stranger else _for_the_bot(connection, said, event, chat, now)


def _for_the_bot(connection: Connection, said: Incoming, event: Event, chat: Row[Any], now: float) -> Incoming | None:
    """A message that is staff's to answer is only stored."""
    conversation = event.thread.conversation
    if not event.is_staffs and event.conversation.status == PENDING and _is_bots(chat):
        _close_handed_over(connection, conversation, "release", now)
        return said
    _keep(connection, said, event, now)
    if chat.status == PENDING and not _is_bots(chat):
        _amend(connection, conversation, to_open=True)
    return None


def pass_to_staff(connection: Connection, conversation: str, now: float) -> None:
    """For a conversation in which the bot cannot be heard."""
    pending = update(chatwoot_chats).filter_by(conversation_id=conversation, status=PENDING)
    if connection.execute(pending.values(held_at=chatwoot_chats.c.status_at, to_open=True)).rowcount:
        stay_out(connection, conversation, now)


def stay_out(connection: Connection, conversation: str, now: float) -> None:
    if require_conversation(connection, conversation).state != "human":
        change_state(connection, conversation, "take_over", now)


def _is_bots(chat: Row[Any]) -> bool:
    """A person's reply leaves the status pending. That hold ends once the conversation has had another status."""
    return bool(chat.status == PENDING and chat.held_at <= chat.away_at)


def _said(connection: Connection, event: Event, customer: str | None) -> Incoming | None:
    thread = event.thread
    said = Incoming(thread.conversation, event.text, CHANNEL, f"{CHANNEL}-{event.id}", customer)
    said = replace(said, recipient=thread.recipient)
    if not (event.is_customers or event.is_staffs or event.pressed):
        return None
    if not event.is_staffs and (button := _button(connection, event)):
        key = f"{said.key}-{button.id}" if event.pressed else said.key
        return replace(said, text=button.label, key=key, button=button.id)
    if event.pressed:
        return None
    return replace(said, say="file_only") if event.attachments and not said.text.strip() else said


def _customer(event: Event, known: Row[Any] | None) -> str | None:
    """Anyone can give the widget an identifier. It counts only if the shop's site has signed it.

    An API inbox accepts one customer's signature as proof for another's contact, so its word does not count.
    """
    if not event.conversation.verified or event.thread.medium not in (WIDGET, ""):
        return None
    if event.contact is None:
        return known.customer if known else None
    identifier = event.contact.identifier or ""
    return identifier if identifier and identifier.isprintable() and len(identifier) <= 200 else None


def _close_idle_order(connection: Connection, known: Row[Any], now: float) -> None:
    """Chatwoot gives a verified conversation to whoever takes its identifier, and an open order must not go along."""
    if known.guest and known.updated_at < now - _ORDER_IDLE_SECONDS:
        this = update(conversations).filter_by(id=known.id)
        connection.execute(this.values(guest=None, context={}, version=conversations.c.version + 1))


def _button(connection: Connection, event: Event) -> Row[Any] | None:
    """Outside Chatwoot's widget a press comes as a message: the button's id, or its title."""
    own = select(buttons).filter_by(conversation_id=event.thread.conversation)
    value = event.pressed or event.text.strip()
    if value.isprintable() and (by_id := connection.execute(own.filter_by(id=value)).first()):
        return by_id
    latest = select(func.max(messages.c.id)).filter_by(conversation_id=event.thread.conversation, author="bot")
    offered = connection.execute(own.where(buttons.c.message_id == latest.scalar_subquery()))
    fitting = [button for button in offered if title_of(button.label, event.thread.medium) == value]
    return fitting[0] if len(fitting) == 1 and not event.pressed else None


def _keep_email(connection: Connection, event: Event) -> None:
    """So that export and erasure find the conversation by it. It proves no identity."""
    with suppress(BadEmailError):
        email = checked_email((event.contact and event.contact.email) or "")
        other = update(conversations).where(conversations.c.email.is_distinct_from(email))
        connection.execute(other.filter_by(id=event.thread.conversation).values(email=email))


def _note_status(connection: Connection, event: Event, wants_staff: bool, now: float) -> Row[Any]:
    """Each time only ever rises, so the result is the same in whatever order the events come."""
    snapshot, conversation = event.conversation, event.thread.conversation
    at, own = snapshot.updated_at or now, select(chatwoot_chats).filter_by(conversation_id=conversation)
    if (chat := connection.execute(own).first()) is None:
        connection.execute(insert(chatwoot_chats), {"conversation_id": conversation, "status": snapshot.status})
        chat = connection.execute(own).one()
    values: dict[str, Any] = {}
    if at >= chat.status_at:
        values = {"status": snapshot.status, "status_at": at, "priority": snapshot.priority}
    if snapshot.status != PENDING:
        values |= {"away_at": max(at, chat.away_at), "to_open": chat.to_open and at < chat.held_at}
    elif wants_staff:
        values |= {"held_at": max(at, chat.held_at), "to_open": chat.to_open or at > chat.away_at}
    if values:
        _amend(connection, conversation, **values)
    return connection.execute(own).one()


def _follow_status(connection: Connection, chat: Row[Any], now: float) -> None:
    """The bot comes back only with a customer's message: the echo of its own note still says pending."""
    if chat.status == "resolved":
        _close_handed_over(connection, chat.conversation_id, "resolve", now)
    elif not _is_bots(chat):
        stay_out(connection, chat.conversation_id, now)


def _close_handed_over(connection: Connection, conversation: str, change: Change, now: float) -> None:
    """An open ticket is left alone, since Chatwoot's staff have not been given it yet."""
    is_out = require_conversation(connection, conversation).state == "human"
    if is_out and not chats.open_tickets(connection, conversation):
        change_state(connection, conversation, change, now)
        handed_over = update(tickets).filter_by(conversation_id=conversation, status=HANDED_OVER)
        connection.execute(handed_over.values(status=f"{change}d", closed_at=now))


def _keep(connection: Connection, said: Incoming, event: Event, now: float) -> None:
    """It gets no turn. Staff's replies are kept for the figures, and as evidence for articles."""
    conversation = said.conversation
    row = {"conversation_id": conversation, "key": said.key, "author": "customer", "text": said.text, "created_at": now}
    if event.is_staffs:
        name = safe_text(((event.sender and event.sender.name) or "Chatwoot")[:64])
        row |= {"author": "agent", "agent": name}
        count_takeover(connection, conversation, now)
        unanswered = update(tickets).filter_by(conversation_id=conversation, first_reply_at=None)
        answered = unanswered.where(tickets.c.status.in_(("open", HANDED_OVER))).values(first_reply_at=now)
        for ticket in connection.scalars(answered.returning(tickets.c.id)).all():
            count_agent_reply(connection, conversation, ticket, now)
    connection.execute(ADD_MESSAGE, row)
    connection.execute(update(conversations).filter_by(id=conversation).values(updated_at=now))
    report(Changed(conversation))


def _amend(connection: Connection, conversation: str, **values: object) -> None:
    connection.execute(update(chatwoot_chats).filter_by(conversation_id=conversation).values(values))
