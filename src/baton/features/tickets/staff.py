"""What an agent does to a conversation."""

from collections.abc import Sequence
from typing import Any

from sqlalchemy import Connection, Row, func, insert, select, update

from baton.features.analytics.facts import count_agent_reply, count_takeover
from baton.features.conversations.chats import open_tickets
from baton.features.conversations.conversations import change_state
from baton.features.conversations.files import Upload
from baton.features.conversations.messages import send
from baton.features.tickets.tickets import open_ticket
from baton.store.news import report_to_staff
from baton.store.tables import events, files, messages, tickets


def take_over(connection: Connection, conversation: str, now: float) -> int:
    """Silences the bot. Gives the ticket, opening one if need be, since only a ticket keeps it in the queue."""
    change_state(connection, conversation, "take_over", now)
    count_takeover(connection, conversation, now)
    opened = connection.scalar(select(tickets.c.id).filter_by(conversation_id=conversation, status="open"))
    return int(opened or open_ticket(connection, conversation, "taken_over", "normal", now))


def agent_reply(
    connection: Connection,
    conversation: str,
    agent: str,
    text: str,
    now: float,
    uploads: Sequence[Upload] = (),
    key: str | None = None,
) -> int:
    """Gives the message's id. Under the same key it is sent once."""
    if earlier := reply_under(connection, conversation, key):
        return int(earlier.id)
    key = f"agent:{key}" if key else None
    ticket = take_over(connection, conversation, now)
    message = send(connection, conversation, "agent", text, now, uploads=uploads, agent=agent, key=key)
    connection.execute(update(files).filter_by(message_id=message).values(ticket_id=ticket))
    answered = {"unanswered_since": None, "first_reply_at": func.coalesce(tickets.c.first_reply_at, now)}
    assignee = func.coalesce(tickets.c.assignee, agent)
    for row in open_tickets(connection, conversation):
        connection.execute(update(tickets).filter_by(id=row.id).values(**answered, assignee=assignee))
        count_agent_reply(connection, row.conversation_id, row.id, now)
    note_action(connection, conversation, "agent_reply", agent, now)
    return message


def reply_under(connection: Connection, conversation: str, key: str | None) -> Row[Any] | None:
    same = select(*messages.c["id", "text"]).filter_by(conversation_id=conversation, author="agent", key=f"agent:{key}")
    return connection.execute(same).first() if key else None


def release_to_bot(connection: Connection, conversation: str, agent: str, now: float) -> None:
    change_state(connection, conversation, "release", now)
    note_action(connection, conversation, "release", agent, now)


def resolve(connection: Connection, conversation: str, agent: str, now: float) -> None:
    change_state(connection, conversation, "resolve", now)
    note_action(connection, conversation, "resolve", agent, now)


def note_action(connection: Connection, conversation: str, action: str, agent: str, now: float, **more: str) -> None:
    data = {"action": action, "agent": agent, **more}
    connection.execute(insert(events), {"conversation_id": conversation, "kind": "staff", "data": data, "at": now})
    report_to_staff(conversation)
