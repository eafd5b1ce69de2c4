"""A chat is what a customer sees as one transcript.

That is one conversation, except in the widget, which shows a signed-in customer all of theirs together. Each of those
may have an open ticket. Staff work such tickets as one, so that the customer hears from a single agent.
"""

from collections.abc import Sequence
from typing import Any

from sqlalchemy import Connection, Row, select, update

from baton.features.conversations.files import attach_to_ticket
from baton.store.tables import conversations, tickets


def chat_of(connection: Connection, conversation: str) -> list[str]:
    """The conversations of the chat that this one is in."""
    customer = connection.scalar(select(conversations.c.customer).filter_by(id=conversation, channel="widget"))
    theirs = select(conversations.c.id).filter_by(channel="widget", customer=customer)
    return list(connection.scalars(theirs)) if customer else [conversation]


def open_tickets(connection: Connection, conversation: str) -> Sequence[Row[Any]]:
    """Of the whole chat, the oldest first."""
    query = select(tickets).where(tickets.c.conversation_id.in_(chat_of(connection, conversation)))
    return connection.execute(query.filter_by(status="open").order_by(tickets.c.id)).all()


def holder(together: Sequence[Row[Any]]) -> str | None:
    """The agent who has the chat. If two had claimed tickets before a sign-in joined them, the older ticket decides."""
    return next((ticket.assignee for ticket in together if ticket.assignee), None)


def customer_wrote(connection: Connection, conversation: str, ticket: int, now: float) -> None:
    in_chat = tickets.c.conversation_id.in_(chat_of(connection, conversation))
    answered = update(tickets).where(in_chat).filter_by(status="open", unanswered_since=None)
    connection.execute(answered.values(unanswered_since=now, alerted=None))
    attach_to_ticket(connection, conversation, ticket)
