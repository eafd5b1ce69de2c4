"""All that a ticket's page shows, read at one moment."""

import asyncio
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Literal

from sqlalchemy import Connection, Row, select

from baton.coordinator.reply.record import PartRecord, TurnRecord
from baton.features.conversations import chats
from baton.features.conversations.conversations import find_conversation
from baton.features.conversations.messages import Message, read_messages
from baton.features.tickets.ticket_actions import find_ticket
from baton.routing.parts import Context
from baton.specialists.faults import BadReplyError, OrderBookUnavailableError
from baton.specialists.orders import Order, OrderBook, own_orders
from baton.store.database import Database
from baton.store.tables import conversations, events, mails, messages, notes, ticket_items, tickets, turns

_TURNS = 30
_ORDERS_SECONDS = 10


@dataclass(frozen=True)
class Line:
    """One entry of the transcript as staff see it."""

    at: float
    kind: Literal["message", "note", "action"]
    what: Message | Row[Any]


@dataclass(frozen=True)
class Transcript:
    lines: Sequence[Line]
    shown: int  # the most messages that it may have
    cut: bool  # there are earlier messages
    seen: int
    mails: Mapping[str, str]  # the whole text of each message that came by mail, by its key


@dataclass(frozen=True)
class TicketView:
    ticket: Row[Any]
    conversation: Row[Any]
    items: Sequence[Row[Any]]
    facts: dict[str, str]
    answered: Sequence[PartRecord]
    unfinished: Sequence[PartRecord]  # the bot asked the customer for something, and has not had it
    others: Sequence[Row[Any]]  # the customer's other tickets
    together: Sequence[Row[Any]]  # if it is open: the open tickets of its chat, itself included
    holder: str | None
    transcript: Transcript


def read_ticket_view(connection: Connection, ticket_id: int, shown: int) -> TicketView:
    ticket = find_ticket(connection, ticket_id)
    conversation = connection.execute(select(conversations).filter_by(id=ticket.conversation_id)).one()
    items = connection.execute(select(ticket_items).filter_by(ticket_id=ticket_id).order_by(ticket_items.c.id)).all()
    # Only one set of facts is shown, since a mix of two would pair one order with another's product.
    context = Context.model_validate(conversation.context if ticket.status == "open" else {})
    facts = context.facts.shown() or next((item.detail["facts"] for item in items[::-1] if item.detail["facts"]), {})
    parts, waiting = _parts(connection, ticket), {part.question for part in context.waiting}
    answered = {part.question: part for part in parts if part.status == "answered" and part.cards}
    unfinished = {part.question: part for part in parts if part.status == "need_info" and part.question in waiting}
    together = chats.open_tickets(connection, conversation.id) if ticket.status == "open" else []
    companions = [row.id for row in together if row.id != ticket_id]
    joined = select(ticket_items).where(ticket_items.c.ticket_id.in_(companions))
    return TicketView(
        ticket, conversation, [*items, *connection.execute(joined.order_by(ticket_items.c.id))], facts,
        [*answered.values()], [*unfinished.values()], _others(connection, ticket, conversation),
        together, chats.holder(together), read_transcript(connection, conversation.id, shown),
    )  # fmt: skip


def read_transcript(connection: Connection, conversation: str, shown: int) -> Transcript:
    """The end of the whole chat, as the customer sees it, with staff's notes and actions."""
    chat = chats.chat_of(connection, conversation)
    own = select(messages.c.id).where(messages.c.conversation_id.in_(chat)).order_by(messages.c.id.desc())
    after = connection.scalar(own.offset(shown).limit(1)) or 0
    said = sorted((each for part in chat for each in read_messages(connection, part, after)), key=lambda each: each.id)
    lines = _lines(connection, chat, said, said[0].created_at if after and said else 0)
    received = select(*mails.c["key", "whole"]).filter_by(kind="received").where(mails.c.conversation_id.in_(chat))
    whole = {row.key: row.whole for row in connection.execute(received.order_by(mails.c.id.desc()).limit(shown))}
    return Transcript(lines, shown, bool(after), said[-1].id if said else 0, whole)


def _parts(connection: Connection, ticket: Row[Any]) -> list[PartRecord]:
    """Of the latest turns since the conversation was last resolved, up to the ticket's end."""
    resolved = select(tickets.c.closed_at).filter_by(conversation_id=ticket.conversation_id, status="resolved")
    since = connection.scalar(resolved.where(tickets.c.id < ticket.id).order_by(tickets.c.id.desc()).limit(1))
    query = select(turns.c.record).filter_by(conversation_id=ticket.conversation_id).order_by(turns.c.id.desc())
    query = query.where(turns.c.outcome != "with_human", turns.c.created_at >= (since or 0))
    if ticket.closed_at:
        query = query.where(turns.c.created_at <= ticket.closed_at)
    during = connection.scalars(query.limit(_TURNS)).all()
    return [part for record in reversed(during) for part in TurnRecord.model_validate(record).parts]


def _lines(connection: Connection, chat: Sequence[str], said: Sequence[Message], since: float) -> list[Line]:
    noted = connection.execute(select(notes).where(notes.c.conversation_id.in_(chat)).order_by(notes.c.id))
    done = select(*events.c["at", "data"]).where(events.c.conversation_id.in_(chat), events.c.kind == "staff")
    # An action on several tickets at once is one line.
    actions = {(row.at, row.data["action"]): row for row in connection.execute(done.order_by(events.c.id))}
    lines = [Line(row.at, "action", row) for row in actions.values() if row.data["action"] != "agent_reply"]
    lines += [Line(message.created_at, "message", message) for message in said]
    lines += [Line(note.created_at, "note", note) for note in noted]
    return sorted((line for line in lines if line.at >= since or line.kind == "message"), key=lambda line: line.at)


def _others(connection: Connection, ticket: Row[Any], conversation: Row[Any]) -> Sequence[Row[Any]]:
    theirs = {"customer": conversation.customer} if conversation.customer else {"id": conversation.id}
    query = select(tickets).where(tickets.c.conversation_id.in_(select(conversations.c.id).filter_by(**theirs)))
    return connection.execute(query.where(tickets.c.id != ticket.id).order_by(tickets.c.id.desc()).limit(5)).all()


async def orders_of_ticket(database: Database, book: OrderBook | None, ticket: int) -> Sequence[Order] | None:
    """Its customer's orders. None if the order book did not answer."""
    conversation = (await database.read(find_ticket, ticket)).conversation_id
    row = await database.read(find_conversation, conversation)
    if not (book and row and (owner := row.customer or row.guest)):
        return []
    try:
        return await asyncio.wait_for(own_orders(book, owner), _ORDERS_SECONDS)
    except (OrderBookUnavailableError, BadReplyError, TimeoutError):
        return None
