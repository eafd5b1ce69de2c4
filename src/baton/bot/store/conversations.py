"""Changes of who owns a conversation, and its transcript."""

from typing import Any

from sqlalchemy import Connection, Row, insert, select, update

from baton.bot.store.states import Change, after
from baton.bot.store.tables import conversations, events, late_parts, messages, outbox, tickets


def change_state(connection: Connection, conversation: str, change: Change, now: float) -> None:
    """Raising the version makes any turn that is still being worked out fail its commit, and start again."""
    row = conversations.c.id == conversation
    state = connection.execute(select(conversations.c.state).where(row).with_for_update()).scalar_one()
    values: dict[str, Any] = {"state": after(state, change), "version": conversations.c.version + 1, "updated_at": now}
    if change == "resolve":
        values["context"] = {}
    connection.execute(update(conversations).where(row).values(values))
    if change in ("take_over", "resolve"):
        drop_late_parts(connection, conversation)
    if change == "take_over":
        bots = select(messages.c.id).where(messages.c.conversation_id == conversation, messages.c.author == "bot")
        unsent = (outbox.c.conversation_id == conversation, outbox.c.state == "waiting", outbox.c.message_id.in_(bots))
        connection.execute(update(outbox).where(*unsent).values(state="cancelled"))
    if change in ("release", "resolve"):
        closed = {"status": f"{change}d", "closed_at": now}
        connection.execute(
            update(tickets).where(tickets.c.conversation_id == conversation, tickets.c.status == "open").values(closed)
        )
    if values["state"] != state:
        data = {"from": state, "to": values["state"], "change": change}
        connection.execute(insert(events), {"conversation_id": conversation, "kind": "state", "data": data, "at": now})


def drop_late_parts(connection: Connection, conversation: str, turn: int | None = None) -> None:
    unfinished = [late_parts.c.conversation_id == conversation, late_parts.c.state.in_(("running", "reported"))]
    connection.execute(
        update(late_parts).where(*unfinished, *([late_parts.c.turn_id == turn] if turn else [])).values(state="dropped")
    )


def send(connection: Connection, conversation: str, author: str, text: str, now: float, turn: int | None = None) -> int:
    """Adds a message for the customer. Callers of the API and the terminal fetch theirs, so it counts as sent."""
    row = {"conversation_id": conversation, "created_at": now}
    message: int = connection.execute(
        insert(messages).returning(messages.c.id), {**row, "author": author, "text": text, "turn_id": turn}
    ).scalar_one()
    connection.execute(insert(outbox), {**row, "message_id": message, "state": "sent"})
    return message


def transcript(connection: Connection, conversation: str) -> list[Row[Any]]:
    cancelled = select(outbox.c.id).where(outbox.c.message_id == messages.c.id, outbox.c.state == "cancelled").exists()
    query = select(messages).where(messages.c.conversation_id == conversation, ~cancelled).order_by(messages.c.id)
    return list(connection.execute(query))
