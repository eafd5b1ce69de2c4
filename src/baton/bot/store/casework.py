"""What an agent does to a ticket. Each action checks that the ticket is still as the agent saw it."""

from collections.abc import Sequence
from typing import Any

from sqlalchemy import Connection, Row, insert, select, update

from baton.bot.store import alerts, audit, staff
from baton.bot.store.accounts import list_agents
from baton.bot.store.files import Upload
from baton.bot.store.ratings import RatingRequest
from baton.bot.store.stamps import require_unchanged, stamp_of
from baton.bot.store.tables import conversations, messages, notes, proposals, ticket_items, tickets


class UnknownTicketError(Exception):
    """No ticket has this number."""


class TicketMovedError(Exception):
    """Someone else got there first, or something still needs an agent. Nothing was changed."""


def find_ticket(connection: Connection, ticket: int) -> Row[Any]:
    if (row := connection.execute(select(tickets).filter_by(id=ticket)).first()) is None:
        raise UnknownTicketError(f"There is no ticket {ticket}. It may have been erased.")
    return row


def stamp(ticket: Row[Any]) -> str:
    return stamp_of(ticket.assignee)


def claim_ticket(connection: Connection, ticket: int, agent: str, now: float) -> None:
    """Of several agents at once, exactly one wins."""
    row = _own(connection, ticket, agent)
    if row.assignee is None:
        connection.execute(update(tickets).filter_by(id=ticket).values(assignee=agent))
        _record(connection, row, agent, "claim", now)
    staff.take_over(connection, row.conversation_id, now)


def reassign_ticket(
    connection: Connection, ticket: int, agent: str, to: str | None, now: float, seen: str | None = None
) -> None:
    """Any agent may, so that a ticket never waits for someone who has gone home. None: back to the queue."""
    row = _open(connection, ticket)
    if to and to not in list_agents(connection):
        raise TicketMovedError(f"“{to}” is not an agent who can sign in.")
    if to == row.assignee:
        return
    require_unchanged(f"The agent of ticket {ticket}", seen, stamp(row))
    connection.execute(update(tickets).filter_by(id=ticket).values(assignee=to))
    _record(connection, row, agent, "reassign", now, to=to or "nobody")
    if to:
        staff.take_over(connection, row.conversation_id, now)
    if to and to != agent:
        alerts.add_alert(connection, ticket, to, f"{agent} gave you ticket {ticket}", now)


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


def add_note(connection: Connection, ticket: int, agent: str, text: str, key: str | None, now: float) -> None:
    """For staff alone. It takes nothing over, and a closed ticket may have one."""
    row = {"conversation_id": find_ticket(connection, ticket).conversation_id, "ticket_id": ticket, "key": key}
    if not key or not connection.scalar(select(notes.c.id).filter_by(**row)):
        connection.execute(insert(notes), {**row, "agent": agent, "text": text, "created_at": now})
        audit.record(connection, agent, "note", f"ticket {ticket}", now)


def release_ticket(connection: Connection, ticket: int, agent: str, seen: int, now: float) -> None:
    staff.release_to_bot(connection, _closable(connection, ticket, agent, seen), agent, now)
    audit.record(connection, agent, "release", f"ticket {ticket}", now)


def resolve_ticket(
    connection: Connection, ticket: int, agent: str, seen: int, rating: RatingRequest | None, now: float
) -> None:
    staff.resolve(connection, _closable(connection, ticket, agent, seen), agent, now, rating)
    audit.record(connection, agent, "resolve", f"ticket {ticket}", now)


def follow_up(connection: Connection, ticket: int, agent: str, now: float) -> int:
    """A closed ticket stays closed. Gives the conversation's open one, which is made and claimed if there is none."""
    conversation = _locked(connection, ticket).conversation_id
    if current := connection.scalar(select(tickets.c.id).filter_by(conversation_id=conversation, status="open")):
        return int(current)
    opened = staff.take_over(connection, conversation, now)
    claim_ticket(connection, opened, agent, now)
    # The customer has asked for nothing, so no SLA runs.
    connection.execute(update(tickets).filter_by(id=opened).values(unanswered_since=None))
    return opened


def _locked(connection: Connection, ticket: int) -> Row[Any]:
    """Every change to a ticket holds its conversation's lock."""
    conversation = find_ticket(connection, ticket).conversation_id
    connection.execute(select(conversations.c.id).filter_by(id=conversation).with_for_update())
    return find_ticket(connection, ticket)


def _open(connection: Connection, ticket: int) -> Row[Any]:
    if (row := _locked(connection, ticket)).status != "open":
        raise TicketMovedError(f"Ticket {ticket} is already {row.status}.")
    return row


def _own(connection: Connection, ticket: int, agent: str) -> Row[Any]:
    if (row := _open(connection, ticket)).assignee not in (None, agent):
        raise TicketMovedError(f"Ticket {ticket} is with {row.assignee}. To act on it, reassign it to yourself.")
    return row


def _closable(connection: Connection, ticket: int, agent: str, seen: int) -> str:
    """Gives the conversation. `seen` is the last message that the agent's page showed."""
    conversation: str = _own(connection, ticket, agent).conversation_id
    newer = select(messages.c.id).filter_by(conversation_id=conversation, author="customer").where(messages.c.id > seen)
    if connection.scalar(newer.limit(1)):
        raise TicketMovedError("The customer has just written again. Read that first.")
    undecided = select(proposals.c.id).filter_by(status="proposed").join(ticket_items).filter_by(ticket_id=ticket)
    if connection.scalar(undecided.limit(1)):
        raise TicketMovedError("A proposal on this ticket is still undecided. Approve or reject it first.")
    return conversation


def _record(connection: Connection, ticket: Row[Any], agent: str, action: str, now: float, **detail: str) -> None:
    staff.note_action(connection, ticket.conversation_id, action, agent, now, **detail)
    audit.record(connection, agent, action, f"ticket {ticket.id}", now, **detail)
