"""Actions with `approval: none`.

Such a proposal rests on a ticket that is closed from the start. It moves to an open one if it needs an agent.
"""

from collections.abc import Sequence

from sqlalchemy import Connection, delete, insert, select, update

from baton.coordinator.checks.panel import Review
from baton.coordinator.reply.record import Result
from baton.features.approvals.decisions import Terms, move
from baton.features.approvals.proposals import Stored, keep_review, propose, read_proposal
from baton.features.conversations.conversations import change_state
from baton.features.conversations.messages import tell
from baton.features.tickets.tickets import DECIDED, add_item, open_ticket
from baton.store.news import JobDue, report
from baton.store.tables import conversations, ticket_items, tickets
from baton.store.tables.ticket import AUTOMATIC

REVIEW = "review"  # the job of checking a proposal that does not wait for the next sweep


def propose_automatic(
    connection: Connection, conversation: str, customer: str, turn: int, results: Sequence[Result], now: float
) -> None:
    """Makes the proposals of a turn's parts that have ended without going to staff."""
    row = {"conversation_id": conversation, "status": AUTOMATIC, "reason": DECIDED, "priority": "normal"}
    for result in results:
        if (asked := result.staff.proposal) and result.record.status == "answered":
            added = insert(tickets).returning(tickets.c.id).values(**row, created_at=now, closed_at=now)
            waiting = result.model_copy(update={"record": result.record.model_copy(update={"reason": "approval"})})
            item = add_item(connection, connection.execute(added).scalar_one(), turn, waiting, now)
            report(JobDue(REVIEW, str(propose(connection, conversation, item, customer, asked, now))))


def conclude(connection: Connection, proposal: int, review: Review, may_send: bool, terms: Terms, now: float) -> bool:
    """Keeps the review. True if that has passed an automatic proposal to the gateway; any objection needs an agent."""
    keep_review(connection, proposal, review)
    stored = read_proposal(connection, proposal)
    if not stored.automatic or stored.status != "proposed":
        return False
    if not (may_send and review.unanimous):
        hand_over(connection, stored, "action_needs_staff", terms, now)
        return False
    move(connection, stored, "paying", None, terms, now, {"decided_at": now, "due_at": now})
    return True


def hand_over(connection: Connection, stored: Stored, phrase: str, terms: Terms, now: float) -> Stored:
    """Puts an automatic proposal on an open ticket, and tells the customer why. Any other is on one already."""
    if not stored.automatic:
        return stored
    conversation = stored.conversation_id
    ticket = open_ticket(connection, conversation, "approval" if stored.status == "proposed" else "error", "high", now)
    connection.execute(update(ticket_items).filter_by(id=stored.item_id).values(ticket_id=ticket))
    connection.execute(delete(tickets).filter_by(id=stored.ticket_id))
    if connection.scalar(select(conversations.c.state).filter_by(id=conversation)) != "human":
        change_state(connection, conversation, "escalate", now)
    said = {"request": stored.proposal.title, "order": stored.proposal.order, "ticket": ticket}
    tell(connection, conversation, terms.phrases, phrase, now, "decision", **said)
    return read_proposal(connection, stored.id)
