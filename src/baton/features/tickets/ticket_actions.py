"""What an agent does to a ticket. Each action checks that the ticket is still as the agent saw it.

An action on one ticket applies to every open ticket of its chat: see `chats`.
"""

from collections.abc import Callable, Mapping, Sequence
from typing import Any

from sqlalchemy import Connection, Row, insert, select, update

from baton.coordinator.reply.wording import Phrases
from baton.features.accounts import audit
from baton.features.accounts.accounts import list_agents
from baton.features.conversations import chats
from baton.features.conversations.channel import Channel
from baton.features.conversations.conversations import UnknownConversationError, find_conversation
from baton.features.conversations.files import Upload
from baton.features.conversations.messages import tell
from baton.features.conversations.notices import STAFF_CHANNEL
from baton.features.conversations.ratings import ask_for_rating
from baton.features.tickets import alerts, staff
from baton.features.tickets.handback import queue_unanswered
from baton.store.locks import conversation_lock, locking
from baton.store.news import report_to_staff
from baton.store.postgres import lock_also
from baton.store.stamps import require_unchanged, stamp_of
from baton.store.tables import conversations, messages, notes, proposals, ticket_items, tickets
from baton.workspace.shop import Shop

# Such an action begins with `locked_ticket`, and so holds up no other chat.
beside_turns = locking(lambda ticket, *_: [f"ticket {ticket}"])


class UnknownTicketError(Exception):
    """No ticket has this number."""


class TicketMovedError(Exception):
    """Someone else got there first, or something still needs an agent. Nothing was changed."""


def find_ticket(connection: Connection, ticket: int) -> Row[Any]:
    if (row := connection.execute(select(tickets).filter_by(id=ticket)).first()) is None:
        raise UnknownTicketError(f"There is no ticket {ticket}. It may have been erased.")
    return row


def customer_conversation(connection: Connection, conversation: str) -> Row[Any]:
    if (row := find_conversation(connection, conversation)) is None or row.channel == STAFF_CHANNEL:
        raise UnknownConversationError("There is no such conversation. It may have been erased.")
    return row


def stamp(together: Sequence[Row[Any]]) -> str:
    return stamp_of(chats.holder(together))


@beside_turns
def claim_ticket(connection: Connection, ticket: int, agent: str, now: float) -> None:
    """Of several agents at once, exactly one wins."""
    for row in _own(connection, ticket, agent):
        if row.assignee != agent:
            connection.execute(update(tickets).filter_by(id=row.id).values(assignee=agent))
            _record(connection, row, agent, "claim", now)
        staff.take_over(connection, row.conversation_id, now)


@beside_turns
def reassign_ticket(
    connection: Connection, ticket: int, agent: str, to: str | None, now: float, seen: str | None = None
) -> None:
    """Any agent may, so that a ticket never waits for someone who has gone home. None: back to the queue."""
    together = _open(connection, ticket)
    if to and to not in list_agents(connection):
        raise TicketMovedError(f"“{to}” is not an agent who can sign in.")
    if not (moved := [row for row in together if row.assignee != to]):
        return
    require_unchanged(f"The agent of ticket {ticket}", seen, stamp(together))
    for row in moved:
        connection.execute(update(tickets).filter_by(id=row.id).values(assignee=to))
        _record(connection, row, agent, "reassign", now, to=to or "nobody")
        if to:
            staff.take_over(connection, row.conversation_id, now)
    if to and to != agent:
        alerts.add_alert(connection, ticket, to, f"{agent} gave you ticket {ticket}", now)


@beside_turns
def reply_on_ticket(
    connection: Connection, ticket: int, agent: str, text: str, uploads: Sequence[Upload], key: str | None, now: float
) -> None:
    """Claims the ticket too."""
    claim_ticket(connection, ticket, agent, now)
    row = find_ticket(connection, ticket)
    latest = select(messages.c.id).filter_by(conversation_id=row.conversation_id).order_by(messages.c.id.desc())
    before = connection.scalar(latest.limit(1)) or 0
    if staff.agent_reply(connection, row.conversation_id, agent, text, now, uploads, key) > before:
        audit.record(connection, agent, "reply", f"ticket {ticket}", now)


@beside_turns
def add_note(connection: Connection, ticket: int, agent: str, text: str, key: str | None, now: float) -> None:
    """For staff alone. It takes nothing over, and a closed ticket may have one."""
    conversation = locked_ticket(connection, ticket).conversation_id
    row = {"conversation_id": conversation, "ticket_id": ticket, "key": key}
    if not key or not connection.scalar(select(notes.c.id).filter_by(**row)):
        connection.execute(insert(notes), {**row, "agent": agent, "text": text, "created_at": now})
        audit.record(connection, agent, "note", f"ticket {ticket}", now)
        report_to_staff(conversation)


@beside_turns
def release_ticket(
    connection: Connection,
    ticket: int,
    agent: str,
    seen: int,
    phrases: Phrases,
    is_live: Callable[[str], bool],
    now: float,
) -> None:
    """Hands the chat back to the bot, which takes up what nobody has answered.

    The customer is told only if the bot `is_live` in their conversation, since otherwise staff still answer.
    """
    together = _closable(connection, ticket, agent, seen)
    for row in together:
        staff.release_to_bot(connection, row.conversation_id, agent, now)
        audit.record(connection, agent, "release", f"ticket {row.id}", now)
        if row.id == ticket and is_live(row.conversation_id):
            tell(connection, row.conversation_id, phrases, "released", now, ticket=ticket)
    oldest = together[0]
    queue_unanswered(connection, chats.chat_of(connection, oldest.conversation_id), oldest.created_at, now)


@beside_turns
def resolve_ticket(
    connection: Connection, ticket: int, agent: str, seen: int, shop: Shop, channels: Mapping[str, Channel], now: float
) -> None:
    for row in _closable(connection, ticket, agent, seen):
        staff.resolve(connection, row.conversation_id, agent, now)
        audit.record(connection, agent, "resolve", f"ticket {row.id}", now)
        if row.id == ticket:
            ask_for_rating(connection, row.conversation_id, ticket, shop, channels, now)


def follow_up(connection: Connection, ticket: int, agent: str, now: float) -> int:
    """Lets the agent write to a closed ticket's customer. Gives another ticket, on which to do that."""
    return write_to(connection, locked_ticket(connection, ticket).conversation_id, agent, now)


def write_to(connection: Connection, conversation: str, agent: str, now: float) -> int:
    """Gives the chat's open ticket, which is made and claimed if there is none."""
    if together := chats.open_tickets(connection, customer_conversation(connection, conversation).id):
        return int(together[0].id)
    opened = staff.take_over(connection, conversation, now)
    claim_ticket(connection, opened, agent, now)
    # The customer has asked for nothing, so no SLA runs.
    connection.execute(update(tickets).filter_by(id=opened).values(unanswered_since=None))
    return opened


def locked_ticket(connection: Connection, ticket: int) -> Row[Any]:
    """Every change to a ticket holds its conversation's lock."""
    conversation = find_ticket(connection, ticket).conversation_id
    owner, locked = select(*conversations.c["id", "channel", "customer"]).filter_by(id=conversation), None
    # The lock's name has the customer in it, who may sign in while it is awaited.
    while (names := conversation_lock(*connection.execute(owner).one())) != locked:
        lock_also(connection, locked := names)
    return find_ticket(connection, ticket)


def _open(connection: Connection, ticket: int) -> Sequence[Row[Any]]:
    """Gives the open tickets of its chat."""
    if (row := locked_ticket(connection, ticket)).status != "open":
        raise TicketMovedError(f"Ticket {ticket} is already {row.status}.")
    return chats.open_tickets(connection, row.conversation_id)


def _own(connection: Connection, ticket: int, agent: str) -> Sequence[Row[Any]]:
    together = _open(connection, ticket)
    if (holder := chats.holder(together)) not in (None, agent):
        raise TicketMovedError(f"Ticket {ticket} is with {holder}. To act on it, reassign it to yourself.")
    return together


def _closable(connection: Connection, ticket: int, agent: str, seen: int) -> Sequence[Row[Any]]:
    """`seen` is the last message that the agent's page showed."""
    together = _own(connection, ticket, agent)
    in_chat = messages.c.conversation_id.in_(chats.chat_of(connection, together[0].conversation_id))
    newer = select(messages.c.id).where(in_chat, messages.c.author == "customer", messages.c.id > seen)
    if connection.scalar(newer.limit(1)):
        raise TicketMovedError("The customer has just written again. Read that first.")
    for row in together:
        _require_decided(connection, row.id)
    return together


def _require_decided(connection: Connection, ticket: int) -> None:
    asked = select(ticket_items.c.proposal_id).filter_by(ticket_id=ticket)
    undecided = select(proposals.c.id).filter_by(status="proposed").where(proposals.c.id.in_(asked))
    if connection.scalar(undecided.limit(1)):
        raise TicketMovedError(f"A proposal on ticket {ticket} is still undecided. Approve or reject it first.")


def _record(connection: Connection, ticket: Row[Any], agent: str, action: str, now: float, **detail: str) -> None:
    staff.note_action(connection, ticket.conversation_id, action, agent, now, **detail)
    audit.record(connection, agent, action, f"ticket {ticket.id}", now, **detail)
