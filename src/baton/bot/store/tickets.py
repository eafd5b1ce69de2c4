"""Tickets: at most one open for a conversation, with an item for each open part."""

from collections.abc import Sequence

from sqlalchemy import Connection, insert, select, update

from baton.bot.store.chats import chat_of
from baton.bot.store.conversations import change_state
from baton.bot.store.proposals import check_again, propose
from baton.bot.store.tables import files, late_parts, proposals, ticket_items, tickets
from baton.bot.store.webhooks import announce_ticket
from baton.coordinator.record import Result, priority_of
from baton.routing.parts import PRIORITIES


def escalate(
    connection: Connection, conversation: str, customer: str | None, turn: int, results: Sequence[Result], now: float
) -> int:
    """Adds the parts to the conversation's open ticket, opening one if need be."""
    ticket = open_ticket(connection, conversation, results[0].record.reason or "error", priority_of(results), now)
    for result in results:
        item = _add_item(connection, ticket, turn, result, now)
        if result.staff.proposal and customer:
            propose(connection, conversation, item, customer, result.staff.proposal, now)
        elif result.record.reason == "approval":  # the customer has edited a request
            check_again(connection, proposals.c.conversation_id == conversation)
    return ticket


def open_ticket(connection: Connection, conversation: str, reason: str, priority: str, now: float) -> int:
    """The conversation's open ticket, with at least this priority, or else a new one."""
    current = select(tickets).where(tickets.c.conversation_id == conversation, tickets.c.status == "open")
    if existing := connection.execute(current).first():
        if PRIORITIES.index(priority) > PRIORITIES.index(existing.priority):
            connection.execute(update(tickets).filter_by(id=existing.id).values(priority=priority, alerted=None))
        announce_ticket(connection, existing.id, "ticket.updated", now)
        return int(existing.id)
    row = {"conversation_id": conversation, "status": "open", "reason": reason, "priority": priority}
    ticket: int = connection.execute(
        insert(tickets).returning(tickets.c.id), {**row, "created_at": now, "unanswered_since": now}
    ).scalar_one()
    _take_files(connection, conversation, ticket)
    announce_ticket(connection, ticket, "ticket.opened", now)
    return ticket


def customer_wrote(connection: Connection, conversation: str, ticket: int, now: float) -> None:
    in_chat = tickets.c.conversation_id.in_(chat_of(connection, conversation))
    answered = update(tickets).where(in_chat).filter_by(status="open", unanswered_since=None)
    connection.execute(answered.values(unanswered_since=now, alerted=None))
    _take_files(connection, conversation, ticket)


def _take_files(connection: Connection, conversation: str, ticket: int) -> None:
    connection.execute(update(files).filter_by(conversation_id=conversation, ticket_id=None).values(ticket_id=ticket))


def withdraw_item(connection: Connection, ticket: int, turn: int, question: str, now: float) -> bool:
    """False if the item is not open. A ticket goes with its last item."""
    still_open = {"ticket_id": ticket, "status": "open"}
    item = update(ticket_items).filter_by(**still_open, turn_id=turn, question=question, reason="no_evidence")
    if not connection.execute(item.values(status="withdrawn")).rowcount:
        return False
    if not connection.scalar(select(ticket_items.c.id).filter_by(**still_open).limit(1)):
        closed = update(tickets).filter_by(id=ticket).values(status="withdrawn", closed_at=now)
        conversation = connection.execute(closed.returning(tickets.c.conversation_id)).scalar_one()
        announce_ticket(connection, ticket, "ticket.closed", now)
        # Resolving would drop a part that the customer has been promised an answer to.
        owed = select(late_parts.c.id).filter_by(conversation_id=conversation)
        pending = connection.scalar(owed.where(late_parts.c.state.in_(("running", "reported"))).limit(1))
        change_state(connection, conversation, "release" if pending else "resolve", now)
    return True


def turn_has_ticket(connection: Connection, turns: Sequence[int]) -> bool:
    items = select(ticket_items.c.id).join(tickets).where(ticket_items.c.turn_id.in_(turns), tickets.c.status == "open")
    return connection.execute(items.limit(1)).first() is not None


def _add_item(connection: Connection, ticket: int, turn: int, result: Result, now: float) -> int:
    detail = {
        "facts": result.part.facts.shown(),
        "path": [{key: handoff[key] for key in ("handoff_id", "from", "to", "reason")} for handoff in result.handoffs],
        **result.record.model_dump(mode="json", include={"intent", "specialist", "related", "set_aside"}),
        **result.staff.model_dump(mode="json"),
    }
    row = {"ticket_id": ticket, "turn_id": turn, "question": result.record.question, "reason": result.record.reason}
    added = insert(ticket_items).returning(ticket_items.c.id)
    return int(connection.execute(added, {**row, "status": "open", "detail": detail, "created_at": now}).scalar_one())
