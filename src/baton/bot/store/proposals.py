"""Proposals: making one, and reading them. What is decided on them is in `decisions`."""

import secrets
from dataclasses import dataclass
from typing import Any, Literal

from pydantic import TypeAdapter
from sqlalchemy import ColumnElement, Connection, Row, func, insert, select, update

from baton.bot.config import EventType
from baton.bot.store import audit
from baton.bot.store.tables import conversations, events, inbox, messages, proposals, ticket_items, tickets, turns
from baton.bot.store.webhooks import announce
from baton.coordinator.panel import Review
from baton.coordinator.record import CardRecord
from baton.specialists.outcomes import Proposal

# approved: staff are to pay it. paying: the gateway is. failed: the gateway did not, or cannot tell whether it did.
Status = Literal["proposed", "approved", "paying", "failed", "paid", "rejected", "expired"]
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
    customer: str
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


def propose(connection: Connection, conversation: str, item: int, customer: str, asked: Proposal, now: float) -> None:
    """Asking twice for the same thing makes one proposal."""
    same = {"kind": asked.kind, "order_id": asked.order, "customer": customer, "status": "proposed"}
    detail = _PROPOSAL.dump_python(asked, mode="json")
    for other in connection.execute(select(*proposals.c["id", "detail"]).filter_by(**same)).all():
        if other.detail["items"] == detail["items"]:
            connection.execute(update(proposals).filter_by(id=other.id).values(conversation_id=conversation))
            return
    # The key is made now, so that it is the same even if a backup from before the approval is restored.
    row = {"conversation_id": conversation, "item_id": item, "detail": detail, "key": f"p-{secrets.token_hex(16)}"}
    added = connection.execute(insert(proposals).returning(proposals.c.id), {**same, **row, "created_at": now})
    record_change(connection, added.scalar_one(), "proposal.proposed", None, now)


def record_change(connection: Connection, proposal: int, kind: EventType, agent: str | None, now: float) -> Stored:
    """Leaves the trace, tells other systems, and has the order's undecided proposals checked again."""
    stored = read_proposal(connection, proposal)
    data = {"action": kind.removeprefix("proposal."), "proposal": proposal, "agent": agent}
    trace = {"conversation_id": stored.conversation_id, "kind": "proposal", "data": data, "at": now}
    connection.execute(insert(events), trace)
    if agent:
        overruled = [opinion.check for opinion in stored.review.objections] if stored.review else []
        detail = {"overruled": overruled} if overruled and kind == "proposal.approved" else {}
        audit.record(connection, agent, kind.replace(".", "_"), f"proposal {proposal}", now, **detail)
    announce(connection, stored.conversation_id, kind, described(stored), now)
    check_again(connection, proposals.c.order_id == stored.proposal.order)
    return stored


def described(stored: Stored) -> dict[str, Any]:
    """As other systems get it."""
    asked = stored.proposal
    return {
        **{name: getattr(stored, name) for name in ("id", "ticket_id", "status", "amount", "currency", "reference")},
        "kind": asked.kind,
        "order_id": asked.order,
        "customer_id": stored.customer,
        "products": [item.product for item in asked.items],
    }


def check_again(connection: Connection, which: ColumnElement[bool]) -> None:
    connection.execute(update(proposals).where(which, proposals.c.status == "proposed").values(review=None))


def keep_review(connection: Connection, proposal: int, review: Review) -> None:
    """What a decision was made on stays as it was."""
    undecided = update(proposals).filter_by(id=proposal, status="proposed")
    connection.execute(undecided.values(review=review.model_dump(mode="json")))


def read_proposal(connection: Connection, proposal: int) -> Stored:
    if not 0 < proposal < 2**63 or not (found := _read(connection, proposals.c.id == proposal)):
        raise UnknownProposalError(f"there is no proposal {proposal}")
    return found[0]


def others_for_order(connection: Connection, stored: Stored) -> list[Stored]:
    """Those that have been paid, or may yet be."""
    same = (proposals.c.order_id == stored.proposal.order, proposals.c.id != stored.id)
    return _read(connection, *same, proposals.c.status.in_((*OPEN, "paid")))


def ticket_proposals(connection: Connection, ticket: int) -> list[Stored]:
    """Also those that the customer first asked for in another ticket."""
    asked = connection.scalars(select(ticket_items.c.detail).filter_by(ticket_id=ticket, reason="approval"))
    orders = [detail["proposal"]["order"] for detail in asked if detail["proposal"]]
    customer = select(conversations.c.customer).join_from(tickets, conversations).where(tickets.c.id == ticket)
    own = proposals.c.customer == customer.scalar_subquery()
    return _read(connection, proposals.c.order_id.in_(orders), own) if orders else []


def open_proposals(connection: Connection, limit: int, after: int = 0) -> list[Stored]:
    return _read(connection, proposals.c.status.in_(OPEN), proposals.c.id > after, limit=limit)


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
    return [_stored(row) for row in connection.execute(query)]


def _stored(row: Row[Any]) -> Stored:
    plain = {name: value for name, value in row._asdict().items() if name in Stored.__dataclass_fields__}
    parsed: dict[str, Any] = {
        "proposal": _PROPOSAL.validate_python(row.detail),
        "terms": tuple(CardRecord.model_validate(card) for card in row.item["policy"]),
        "review": Review.model_validate(row.review) if row.review else None,
    }
    return Stored(**plain | parsed)
