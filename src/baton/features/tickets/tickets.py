"""Tickets: at most one open for a conversation, with an item for each open part."""

from typing import Literal

from sqlalchemy import Connection, func, insert, select, update

from baton.coordinator.reply.record import Result
from baton.features.conversations.conversations import change_state
from baton.features.conversations.files import attach_to_ticket
from baton.features.webhooks.webhooks import announce_ticket
from baton.routing.parts import PRIORITIES
from baton.store.tables import conversations, late_parts, messages, ticket_items, tickets, turns
from baton.store.tables.turn import STILL_OWED

DECIDED = "decided"  # the reason of a ticket that was opened for approval, once nothing on it needs any


def open_ticket(connection: Connection, conversation: str, reason: str, priority: str, now: float) -> int:
    """The conversation's open ticket, with at least this priority, or else a new one."""
    current = select(tickets).where(tickets.c.conversation_id == conversation, tickets.c.status == "open")
    if existing := connection.execute(current).first():
        if PRIORITIES.index(priority) > PRIORITIES.index(existing.priority):
            connection.execute(update(tickets).filter_by(id=existing.id).values(priority=priority, alerted=None))
        connection.execute(update(tickets).filter_by(id=existing.id, reason=DECIDED).values(reason=reason))
        announce_ticket(connection, existing.id, "ticket.updated", now)
        return int(existing.id)
    row = {"conversation_id": conversation, "status": "open", "reason": reason, "priority": priority}
    ticket: int = connection.execute(
        insert(tickets).returning(tickets.c.id), {**row, "created_at": now, "unanswered_since": now}
    ).scalar_one()
    attach_to_ticket(connection, conversation, ticket)
    announce_ticket(connection, ticket, "ticket.opened", now)
    return ticket


def turn_that_asked(connection: Connection, ticket: int, question: str) -> int | None:
    """The latest turn that put this question on the ticket."""
    latest = select(ticket_items.c.turn_id).filter_by(ticket_id=ticket, question=question)
    turn: int | None = connection.scalar(latest.order_by(ticket_items.c.id.desc()).limit(1))
    return turn


def withdraw_item(connection: Connection, ticket: int, turn: int, question: str, now: float) -> bool:
    """False if the item is not open. A ticket goes with its last item."""
    still_open = {"ticket_id": ticket, "status": "open"}
    item = update(ticket_items).filter_by(**still_open, turn_id=turn, question=question, reason="no_evidence")
    if not connection.execute(item.values(status="withdrawn")).rowcount:
        return False
    if not connection.scalar(select(ticket_items.c.id).filter_by(**still_open).limit(1)):
        conversation = _close_withdrawn(connection, ticket, now)
        # Resolving would drop a part that the customer has been promised an answer to.
        owed = select(late_parts.c.id).filter_by(conversation_id=conversation)
        pending = connection.scalar(owed.where(STILL_OWED).limit(1))
        change_state(connection, conversation, "release" if pending else "resolve", now)
    return True


def end_items(connection: Connection, proposal: int, status: Literal["settled", "withdrawn"], now: float) -> None:
    """The items that asked for the proposal wait no more, and nor does a ticket that has nothing else."""
    ended = update(ticket_items).filter_by(proposal_id=proposal, status="open").values(status=status)
    for ticket in sorted(set(connection.scalars(ended.returning(ticket_items.c.ticket_id)))):
        items = select(ticket_items.c.reason).filter_by(ticket_id=ticket, status="open").order_by(ticket_items.c.id)
        reason = connection.scalar(items.limit(1))
        still_open = select(tickets.c.conversation_id, conversations.c.state).join_from(tickets, conversations)
        chat = connection.execute(still_open.where(tickets.c.id == ticket, tickets.c.status == "open")).first()
        if chat and not reason and status == "withdrawn" and chat.state != "human":
            change_state(connection, _close_withdrawn(connection, ticket, now), "release", now)
            continue
        connection.execute(update(tickets).filter_by(id=ticket, reason="approval").values(reason=reason or DECIDED))
        if not chat or reason:
            continue
        # Nobody waits for an agent any more, unless the customer has written to one since.
        if not (chat.state == "human" and _wrote_since(connection, chat.conversation_id, ticket)):
            connection.execute(update(tickets).filter_by(id=ticket).values(unanswered_since=None))


def _wrote_since(connection: Connection, conversation: str, ticket: int) -> bool:
    """Whether the customer has written since the ticket's latest item."""
    latest = select(func.max(ticket_items.c.created_at)).filter_by(ticket_id=ticket).scalar_subquery()
    own = select(messages.c.id).filter_by(conversation_id=conversation, author="customer")
    return connection.scalar(own.where(messages.c.created_at > latest).limit(1)) is not None


def _close_withdrawn(connection: Connection, ticket: int, now: float) -> str:
    """Gives the conversation."""
    closed = update(tickets).filter_by(id=ticket).values(status="withdrawn", closed_at=now)
    conversation: str = connection.execute(closed.returning(tickets.c.conversation_id)).scalar_one()
    announce_ticket(connection, ticket, "ticket.closed", now)
    return conversation


def turn_has_ticket(connection: Connection, turn: int) -> bool:
    """Whether the turn, or a follow-up to it, has an item on a ticket that is still open."""
    of_turn = ticket_items.c.turn_id.in_([turn, *connection.scalars(select(turns.c.id).filter_by(follows=turn))])
    items = select(ticket_items.c.id).join(tickets).where(of_turn, tickets.c.status == "open")
    return connection.execute(items.limit(1)).first() is not None


def add_item(connection: Connection, ticket: int, turn: int, result: Result, now: float) -> int:
    detail = {
        "facts": result.part.facts.shown(),
        "path": [{key: handoff[key] for key in ("handoff_id", "from", "to", "reason")} for handoff in result.handoffs],
        **result.record.model_dump(mode="json", include={"intent", "specialist", "related", "set_aside"}),
        **result.staff.model_dump(mode="json"),
    }
    row = {"ticket_id": ticket, "turn_id": turn, "question": result.record.question, "reason": result.record.reason}
    added = insert(ticket_items).returning(ticket_items.c.id)
    return int(connection.execute(added, {**row, "status": "open", "detail": detail, "created_at": now}).scalar_one())
