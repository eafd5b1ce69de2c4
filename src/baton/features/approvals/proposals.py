"""Proposals: making one, and reading them. What is decided on them is in `decisions`."""

from collections import defaultdict
from collections.abc import Collection
from dataclasses import dataclass
from typing import Any, Literal

from pydantic import TypeAdapter
from sqlalchemy import ColumnElement, Connection, Row, func, insert, select, update

from baton.coordinator.checks.panel import Review
from baton.coordinator.reply.record import CardRecord
from baton.features.accounts import audit
from baton.features.approvals import ledger
from baton.features.conversations import chats
from baton.features.webhooks.webhooks import announce
from baton.routing.intents import REQUESTS
from baton.specialists.orders import Guest
from baton.specialists.outcomes import Proposal
from baton.store.news import report_to_staff
from baton.store.tables import conversations, events, inbox, messages, proposals, ticket_items, tickets, turns
from baton.store.tables.conversation import OWNER
from baton.store.tables.ticket import AUTOMATIC
from baton.workspace.config import EventType

# approved: staff are to pay it. paying: the gateway is. failed: the gateway did not, or cannot tell whether it did.
# withdrawn: it was taken back, or replaced by another, before anyone had decided.
Status = Literal["proposed", "approved", "paying", "failed", "paid", "rejected", "expired", "withdrawn"]
OWED: tuple[Status, ...] = ("approved", "paying", "failed")
OPEN: tuple[Status, ...] = ("proposed", *OWED)
_PROPOSAL = TypeAdapter(Proposal)


class UnknownProposalError(Exception):
    """No proposal has this id."""


@dataclass(frozen=True)
class Stored:
    id: int
    conversation_id: str  # where the customer last asked, and so is told
    ticket_id: int
    item_id: int
    customer: str  # or a guest's `key`
    question: str
    proposal: Proposal
    terms: tuple[CardRecord, ...]
    status: Status
    review: Review | None  # None while the checks are due
    key: str
    created_at: float
    decided_by: str | None
    decided_at: float | None
    note: str | None
    amount: str | None
    currency: str | None
    attempts: int
    error: str | None
    reference: str | None
    conversations: frozenset[str]  # all in which it was asked for
    holders: frozenset[str]  # the agents who have claimed the open tickets that ask for it
    automatic: bool  # it needs no approval, and no agent has been asked to look at it

    @property
    def guest(self) -> Guest | None:
        return Guest.of(self.customer)

    def is_anothers(self, agent: str) -> bool:
        return bool(self.holders) and agent not in self.holders


def propose(
    connection: Connection,
    conversation: str,
    item: int,
    customer: str,
    asked: Proposal,
    now: float,
    agent: str | None = None,
) -> int:
    """Asking twice for the same thing makes one proposal."""
    undecided = (other for other in open_for_customer(connection, customer) if other.status == "proposed")
    proposal = next((other.id for other in undecided if asked.repeats(other.proposal)), None)
    if proposal:
        connection.execute(update(proposals).filter_by(id=proposal).values(conversation_id=conversation))
    else:
        row = {"kind": asked.kind, "order_id": asked.order, "customer": customer, "status": "proposed", "key": ""}
        row |= {"conversation_id": conversation, "detail": _PROPOSAL.dump_python(asked, mode="json")}
        added = connection.execute(
            insert(proposals).returning(proposals.c.id), {**row, "item_id": item, "created_at": now}
        )
        proposal = int(added.scalar_one())
        ledger.open_entry(connection, proposal, asked, now)
        record_change(connection, proposal, "proposal.proposed", agent, now)
    connection.execute(update(ticket_items).filter_by(id=item).values(proposal_id=proposal))
    report_proposal(connection, proposal)
    return proposal


def record_change(connection: Connection, proposal: int, kind: EventType, agent: str | None, now: float) -> Stored:
    """Keeps the ledger and the trace, tells other systems, and has the order's undecided proposals checked again."""
    stored = read_proposal(connection, proposal)
    data = {"action": kind.removeprefix("proposal."), "proposal": proposal, "agent": agent}
    trace = {"conversation_id": stored.conversation_id, "kind": "proposal", "data": data, "at": now}
    connection.execute(insert(events), trace)
    if agent:
        overruled = [opinion.check for opinion in stored.review.objections] if stored.review else []
        detail = {"overruled": overruled} if overruled and kind == "proposal.approved" else {}
        audit.record(connection, agent, kind.replace(".", "_"), f"proposal {proposal}", now, **detail)
    announce(connection, stored.conversation_id, kind, described(stored), now)
    ledger.amend(connection, proposal, status=stored.status)
    check_order_again(connection, stored)
    report_to_staff(*stored.conversations)
    return stored


def report_proposal(connection: Connection, proposal: int) -> None:
    """Its ticket's page has changed, and so has that of every other ticket in which it was asked for."""
    asked_in = select(tickets.c.conversation_id).join(ticket_items).where(ticket_items.c.proposal_id == proposal)
    report_to_staff(*connection.scalars(asked_in))


def described(stored: Stored) -> dict[str, Any]:
    """As other systems get it."""
    asked = stored.proposal
    return {
        **{name: getattr(stored, name) for name in ("id", "ticket_id", "status", "amount", "currency", "reference")},
        "kind": asked.kind,
        "order_id": asked.order,
        "customer_id": (guest.customer or None) if (guest := stored.guest) else stored.customer,
        "products": [item.product for item in asked.items],
        **({"fields": asked.fields} if asked.is_action else {}),
        **({"ticket_id": None} if stored.automatic else {}),
    }


def check_order_again(connection: Connection, stored: Stored) -> None:
    undecided = update(proposals).filter_by(order_id=stored.proposal.order, status="proposed")
    connection.execute(undecided.values(review=None))


def let_go(connection: Connection, erased: Collection[str]) -> None:
    """Before these conversations are erased. A proposal that another conversation has asked for moves to that one."""
    asked = select(ticket_items.c.id, tickets.c.conversation_id).join_from(ticket_items, tickets)
    theirs = asked.with_only_columns(ticket_items.c.proposal_id).where(tickets.c.conversation_id.in_(erased))
    for stored in _read(connection, proposals.c.id.in_(theirs)):
        others = asked.where(ticket_items.c.proposal_id == stored.id, tickets.c.conversation_id.not_in(erased))
        if kept := connection.execute(others.order_by(ticket_items.c.id.desc())).first():
            moved = update(proposals).filter_by(id=stored.id)
            connection.execute(moved.values(item_id=kept.id, conversation_id=kept.conversation_id))
        elif stored.status == "proposed":
            ledger.amend(connection, stored.id, status="withdrawn")
        check_order_again(connection, stored)


def keep_review(connection: Connection, proposal: int, review: Review) -> None:
    """A proposal that has been decided keeps the review on which it was decided."""
    undecided = update(proposals).filter_by(id=proposal, status="proposed")
    connection.execute(undecided.values(review=review.model_dump(mode="json")))
    report_proposal(connection, proposal)


def find_proposal(connection: Connection, proposal: int) -> Stored | None:
    return next(iter(_read(connection, proposals.c.id == proposal)), None) if 0 < proposal < 2**63 else None


def read_proposal(connection: Connection, proposal: int) -> Stored:
    if (stored := find_proposal(connection, proposal)) is None:
        raise UnknownProposalError(f"there is no proposal {proposal}")
    return stored


def ticket_proposals(connection: Connection, ticket: int) -> list[Stored]:
    """Also those that the customer first asked for in another ticket."""
    asked = connection.scalars(select(ticket_items.c.detail).filter_by(ticket_id=ticket, reason="approval"))
    orders = [detail["proposal"]["order"] for detail in asked if detail["proposal"]]
    of_ticket = select(OWNER).join_from(tickets, conversations).where(tickets.c.id == ticket)
    # A guest may have signed in since, or opened another order.
    here = proposals.c.id.in_(select(ticket_items.c.proposal_id).filter_by(ticket_id=ticket).correlate(None))
    own = here | (proposals.c.customer == of_ticket.scalar_subquery())
    return _read(connection, proposals.c.order_id.in_(orders), own) if orders else []


def open_proposals(connection: Connection, limit: int, after: int = 0) -> list[Stored]:
    return _read(connection, proposals.c.status.in_(OPEN), proposals.c.id > after, limit=limit)


def open_for_customer(connection: Connection, customer: str) -> list[Stored]:
    return _read(connection, proposals.c.customer == customer, proposals.c.status.in_(OPEN))


def done_for_customer(connection: Connection, customer: str) -> list[Stored]:
    """The actions that the shop has carried out."""
    return _read(
        connection, proposals.c.customer == customer, proposals.c.status == "paid", proposals.c.kind.not_in(REQUESTS)
    )


def count_for_agents(connection: Connection) -> int:
    """The proposals that go no further without an agent."""
    needed = (proposals.c.status != "paying") | proposals.c.error.is_not(None)
    return connection.scalar(select(func.count()).where(proposals.c.status.in_(OPEN), needed)) or 0


def unreviewed(connection: Connection, limit: int) -> list[int]:
    query = select(proposals.c.id).where(proposals.c.status == "proposed", proposals.c.review.is_(None))
    return list(connection.scalars(query.order_by(proposals.c.id).limit(limit)))


def rewording(connection: Connection, stored: Stored) -> str | None:
    """The latest edit of the message that the proposal rests on, if it came after the proposal."""
    turn = select(func.coalesce(turns.c.follows, turns.c.id), turns.c.conversation_id).join_from(ticket_items, turns)
    first, conversation = connection.execute(turn.where(ticket_items.c.id == stored.item_id)).one()
    taken = select(*messages.c["id", "edit_of"]).join_from(inbox, messages)
    read = connection.execute(taken.where(inbox.c.conversation_id == conversation, inbox.c.turn_id == first)).all()
    edits = select(messages.c.text).where(
        messages.c.conversation_id == conversation,
        messages.c.edit_of.in_([row.edit_of or row.id for row in read]),
        messages.c.id.not_in([row.id for row in read]),
        messages.c.id > min((row.id for row in read), default=0),
    )
    text: str | None = connection.scalar(edits.order_by(messages.c.id.desc()).limit(1))
    return text


def _read(connection: Connection, *which: ColumnElement[bool], limit: int | None = None) -> list[Stored]:
    query = select(proposals, *ticket_items.c["ticket_id", "question"], ticket_items.c.detail.label("item"))
    query = query.join_from(proposals, ticket_items).where(*which).order_by(proposals.c.id).limit(limit)
    rows = connection.execute(query).all()
    asked = select(ticket_items.c.proposal_id, *tickets.c["conversation_id", "status"])
    asked = asked.join_from(ticket_items, tickets).where(ticket_items.c.proposal_id.in_([row.id for row in rows]))
    asked_in = defaultdict(list)
    for ticket in connection.execute(asked):
        asked_in[ticket.proposal_id].append(ticket)
    return [_stored(connection, row, asked_in[row.id]) for row in rows]


def _stored(connection: Connection, row: Row[Any], asked_in: list[Row[Any]]) -> Stored:
    waiting = {ticket.conversation_id for ticket in asked_in if ticket.status == "open"}
    holders = (chats.holder(chats.open_tickets(connection, conversation)) for conversation in waiting)
    plain = {name: value for name, value in row._asdict().items() if name in Stored.__dataclass_fields__}
    parsed: dict[str, Any] = {
        "proposal": _PROPOSAL.validate_python(row.detail),
        "terms": tuple(CardRecord.model_validate(card) for card in row.item["policy"]),
        "review": Review.model_validate(row.review) if row.review else None,
        "conversations": frozenset(ticket.conversation_id for ticket in asked_in),
        "holders": frozenset(filter(None, holders)),
        "automatic": connection.scalar(select(tickets.c.status).filter_by(id=row.ticket_id)) == AUTOMATIC,
    }
    return Stored(**plain | parsed)
