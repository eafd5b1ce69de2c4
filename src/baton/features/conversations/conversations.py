"""Changes of who owns a conversation, and its transcript."""

from typing import Any

from sqlalchemy import Connection, Row, insert, select, update

from baton.features.conversations.states import Change, after
from baton.features.webhooks.webhooks import announce_ticket
from baton.store.news import report_to_staff
from baton.store.tables import conversations, events, late_parts, messages, outbox, tickets
from baton.store.tables.turn import STILL_OWED


class UnknownConversationError(Exception):
    """No conversation has this id."""


def find_conversation(connection: Connection, conversation: str) -> Row[Any] | None:
    return connection.execute(select(conversations).where(conversations.c.id == conversation)).first()


def require_conversation(connection: Connection, conversation: str) -> Row[Any]:
    if (row := find_conversation(connection, conversation)) is None:
        raise UnknownConversationError(f"there is no conversation “{conversation}”")
    return row


def change_state(connection: Connection, conversation: str, change: Change, now: float) -> None:
    """Raising the version makes any turn that is still being worked out fail its commit, and start again."""
    row = conversations.c.id == conversation
    state = connection.scalar(select(conversations.c.state).where(row).with_for_update())
    if state is None:
        raise UnknownConversationError(f"there is no conversation “{conversation}”")
    values: dict[str, Any] = {"state": after(state, change), "version": conversations.c.version + 1, "updated_at": now}
    if change == "resolve":
        values["context"] = {}
    connection.execute(update(conversations).where(row).values(values))
    if change != "answer":
        report_to_staff(conversation)
    if change in ("ask_for_person", "take_over", "resolve"):
        drop_late_parts(connection, conversation)
    # If the customer asked for a person first, they still get what the bot had said before that.
    if change == "take_over" and state != "human":
        _cancel_unsent(connection, conversation)
    if change in ("release", "resolve"):
        closed = {"status": f"{change}d", "closed_at": now}
        closing = update(tickets).filter_by(conversation_id=conversation, status="open").values(closed)
        if ticket := connection.scalar(closing.returning(tickets.c.id)):
            announce_ticket(connection, ticket, "ticket.closed", now)
    if values["state"] != state:
        data = {"from": state, "to": values["state"], "change": change}
        connection.execute(insert(events), {"conversation_id": conversation, "kind": "state", "data": data, "at": now})


def _cancel_unsent(connection: Connection, conversation: str) -> None:
    """Cancels the bot's waiting replies, except its notice, a decision on a proposal, and one that is partly sent."""
    bots = select(messages.c.id).filter_by(conversation_id=conversation, author="bot", kind="text")
    unsent = update(outbox).filter_by(conversation_id=conversation, state="waiting", pieces_sent=0)
    connection.execute(unsent.where(outbox.c.message_id.in_(bots)).values(state="cancelled"))


def drop_late_parts(connection: Connection, conversation: str, turn: int | None = None) -> None:
    owed = update(late_parts).filter_by(conversation_id=conversation).where(STILL_OWED)
    connection.execute((owed.filter_by(turn_id=turn) if turn else owed).values(state="dropped"))


def transcript(connection: Connection, conversation: str) -> list[Row[Any]]:
    cancelled = select(outbox.c.id).where(outbox.c.message_id == messages.c.id, outbox.c.state == "cancelled").exists()
    query = select(messages).where(messages.c.conversation_id == conversation, ~cancelled).order_by(messages.c.id)
    return list(connection.execute(query))
