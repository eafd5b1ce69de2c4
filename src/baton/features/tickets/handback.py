"""What a customer wrote while the bot stayed out, and no agent answered. The bot takes it up after a release."""

from collections.abc import Sequence

from sqlalchemy import Connection, func, select

from baton.features.conversations.receiving import Details, queue_turn
from baton.store.tables import inbox, messages, turns

_LATEST = 5  # more would flood the chat


def queue_unanswered(connection: Connection, chat: Sequence[str], since: float, now: float) -> None:
    """Gives each such message a new turn. `since` is when the released ticket was opened."""
    in_chat = messages.c.conversation_id.in_(chat)
    answered = connection.scalar(select(func.max(messages.c.id)).where(in_chat, messages.c.author == "agent")) or 0
    query = select(*messages.c["id", "conversation_id", "edit_of", "text"], inbox.c.payload, turns.c.outcome)
    query = query.join_from(messages, inbox).outerjoin(turns, turns.c.id == inbox.c.turn_id)
    recent = query.where(in_chat, messages.c.id > answered, func.coalesce(turns.c.created_at, now) >= since)
    # Of a message that was edited, or has been through this before, only the last turn counts.
    last = {row.edit_of or row.id: row for row in connection.execute(recent.order_by(inbox.c.id))}
    unread = [(row, Details.model_validate(row.payload)) for row in last.values() if row.outcome == "with_human"]
    typed = [(row, details) for row, details in unread if row.text.strip() and not details.action]
    for row, details in typed[-_LATEST:]:
        # The customer has already been told of a file that was refused.
        payload = details.model_copy(update={"unreadable": False}).payload
        queue_turn(connection, row.conversation_id, row.id, payload, now)
