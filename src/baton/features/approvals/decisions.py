"""What becomes of a proposal. The customer is told in the transaction that makes it true, and so exactly once."""

from dataclasses import dataclass
from decimal import Decimal
from typing import Any

from sqlalchemy import Connection, select, update

from baton.coordinator.checks.panel import Review
from baton.coordinator.checks.proposal_checks import conditions
from baton.coordinator.reply.wording import Phrases
from baton.features.approvals import ledger
from baton.features.approvals.proposals import Status, Stored, read_proposal, record_change
from baton.features.conversations.messages import tell
from baton.features.tickets import tickets
from baton.specialists.money import BadAmountError, Money, at_most, parse_money, total
from baton.store.shares import shared_out
from baton.store.tables import proposals
from baton.workspace.config import EventType
from baton.workspace.shop import Shop

_HOLD_SECONDS = 20  # renewed while the shop is being called, so this is how long a crash holds a payment up
LABELS: dict[Status, str] = {
    "proposed": "waiting for a decision",
    "approved": "approved, to be paid",
    "paying": "approved, with the shop's system",
    "failed": "approved, but not confirmed by the shop's system",
    "paid": "paid",
    "rejected": "rejected",
    "expired": "expired",
    "withdrawn": "taken back or replaced",
}
_FROM: dict[Status, tuple[Status, ...]] = {
    "approved": ("proposed",),
    "paying": ("proposed",),
    "failed": ("paying",),
    "paid": ("approved", "paying", "failed"),
    "rejected": ("proposed", "approved", "failed"),
    "expired": ("proposed",),
    "withdrawn": ("proposed",),
}
_EVENTS: dict[Status, EventType] = {
    "approved": "proposal.approved",
    "paying": "proposal.approved",
    "failed": "proposal.failed",
    "paid": "proposal.paid",
    "rejected": "proposal.rejected",
    "expired": "proposal.expired",
}


class DecisionRefusedError(Exception):
    """Nothing was changed. The text tells the agent why."""


@dataclass(frozen=True)
class Terms:
    """What the workspace says at the moment of the action."""

    phrases: Phrases
    lifetime: float  # seconds from the request
    has_api: bool
    hold: float  # seconds for which one process has a payment to itself

    @classmethod
    def of(cls, shop: Shop) -> "Terms":
        config = shop.config.approvals
        hold = min(3 * config.timeout_seconds, _HOLD_SECONDS)
        return cls(shop.team.phrases, config.expire_days * 86400, config.url is not None, hold)


@dataclass(frozen=True)
class Approval:
    agent: str
    review: Review
    note: str = ""
    amount: str = ""  # as the agent typed it; empty for all that was paid


def approve_proposal(connection: Connection, proposal: int, approval: Approval, terms: Terms, now: float) -> Stored:
    stored = _to_change(connection, proposal, "approved", approval.agent, now)
    if now >= stored.created_at + terms.lifetime:
        raise DecisionRefusedError("This proposal has expired. The customer has to ask again.")
    if unmet := next((each for each in approval.review.objections if each.check == conditions.__name__), None):
        raise DecisionRefusedError(f"An action can be approved only while its conditions hold. {unmet.reason}")
    if not approval.review.unanimous and not approval.note:
        raise DecisionRefusedError("Not every check agrees. To approve all the same, write down why.")
    values: dict[str, Any] = {"review": approval.review.model_dump(mode="json"), "due_at": now}
    if stored.proposal.kind == "refund":
        money = _set_aside(connection, stored, approval.amount)
        values |= {"amount": f"{money.amount:f}", "currency": money.currency}
    values |= {"decided_by": approval.agent, "decided_at": now, "note": approval.note or None}
    return move(connection, stored, "paying" if terms.has_api else "approved", approval.agent, terms, now, values)


def reject_proposal(
    connection: Connection, proposal: int, agent: str, note: str, seen: str, terms: Terms, now: float
) -> Stored:
    """`seen` is the status that the agent was shown, so that nobody withdraws an approval unawares."""
    stored = _to_change(connection, proposal, "rejected", agent, now)
    if stored.status != seen:
        raise _too_late(stored)
    values = {"decided_by": agent, "decided_at": now, "note": note or None}
    return move(connection, stored, "rejected", agent, terms, now, values)


def confirm_paid(connection: Connection, proposal: int, agent: str, reference: str, terms: Terms, now: float) -> Stored:
    """For a payment that staff have made themselves."""
    stored = _to_change(connection, proposal, "paid", agent, now)
    if stored.status == "paying":
        raise DecisionRefusedError("The shop's system is handling this one, and will confirm it.")
    return move(connection, stored, "paid", agent, terms, now, {"reference": reference or None, "error": None})


def stop_paying(connection: Connection, proposal: int, agent: str, terms: Terms, now: float) -> Stored:
    """Hands a payment that keeps failing over to staff."""
    stored = _to_change(connection, proposal, "failed", agent, now)
    if not stored.error:
        raise DecisionRefusedError("The shop's system is handling this one, and will confirm it.")
    cause = f"stopped by {agent} after: {stored.error}"
    return move(connection, stored, "failed", agent, terms, now, {"error": cause})


def overdue(connection: Connection, terms: Terms, now: float) -> list[int]:
    old = select(proposals.c.id).where(proposals.c.status == "proposed", proposals.c.created_at <= now - terms.lifetime)
    return list(connection.scalars(old))


def expire_proposal(connection: Connection, proposal: int, terms: Terms, now: float) -> Stored:
    return move(connection, _to_change(connection, proposal, "expired", None, now), "expired", None, terms, now, {})


def withdraw_proposal(connection: Connection, proposal: int, agent: str | None, now: float) -> None:
    """The customer took it back, and the turn's reply says so; or an agent has made another in its place."""
    _to_change(connection, proposal, "withdrawn", agent, now)
    connection.execute(update(proposals).filter_by(id=proposal).values(status="withdrawn"))
    record_change(connection, proposal, "proposal.withdrawn", agent, now)
    tickets.end_items(connection, proposal, "settled" if agent else "withdrawn", now)


def _to_change(connection: Connection, proposal: int, to: Status, agent: str | None, now: float) -> Stored:
    stored = allowing(read_proposal(connection, proposal), to, agent)
    if to in ("paid", "rejected") and now < (ledger.entry_of(connection, proposal).busy_until or 0):
        raise DecisionRefusedError("A request is with the shop's system, which may yet pay it. Try again in a moment.")
    return stored


def allowing(stored: Stored, to: Status, agent: str | None) -> Stored:
    if stored.status not in _FROM[to]:
        raise _too_late(stored)
    if agent and stored.is_anothers(agent):
        holders = " and ".join(sorted(stored.holders))
        raise DecisionRefusedError(f"Proposal {stored.id} is with {holders}. Reassign its ticket to yourself first.")
    return stored


def _too_late(stored: Stored) -> DecisionRefusedError:
    by = f" ({stored.decided_by} decided it)" if stored.decided_by else ""
    return DecisionRefusedError(f"Proposal {stored.id} is {LABELS[stored.status]}{by}, so nothing was changed.")


def move(
    connection: Connection,
    before: Stored,
    to: Status,
    agent: str | None,
    terms: Terms,
    now: float,
    values: dict[str, Any],
) -> Stored:
    """Gives the proposal its new status, and tells the customer. The caller has checked that the change is allowed."""
    connection.execute(update(proposals).filter_by(id=before.id).values(**values, status=to))
    stored = record_change(connection, before.id, _EVENTS[to], agent, now)
    if before.status == "proposed":
        tickets.end_items(connection, before.id, "settled", now)
    # A failure is for staff to sort out: the customer has been told of the approval, and that still holds.
    if to != "failed" and not (to == "paying" and stored.automatic):
        event = "withdrawn" if to == "rejected" and before.status != "proposed" else _EVENTS[to].partition(".")[2]
        phrase, amount = stored.proposal.phrase(event), f"{stored.amount} {stored.currency}"
        tell(
            connection,
            stored.conversation_id,
            terms.phrases,
            phrase,
            now,
            "decision",
            order=stored.proposal.order,
            amount=amount,
            request=stored.proposal.title,
        )
    return stored


def _set_aside(connection: Connection, stored: Stored, typed: str) -> Money:
    """Enters the amount in the ledger. Whoever approves, an item is never refunded for more than it cost."""
    try:
        cost = at_most(stored.proposal.items)
        money = parse_money(typed, cost.currency) if typed else total(stored.proposal.items)
        left = ledger.left_of(connection, stored.id, stored.proposal)
    except BadAmountError as error:
        raise DecisionRefusedError(f"The amount cannot be used: {error}.") from error
    limit = sum(left.values(), Decimal())
    if limit <= 0 < cost.amount:
        raise DecisionRefusedError("A refund of all that these items cost has already been approved.")
    if not 0 < money.amount <= limit:
        raise DecisionRefusedError(f"The amount must be above 0 and at most {Money(limit, money.currency)}.")
    ledger.amend(connection, stored.id, shares=shared_out(money.amount, left), currency=money.currency)
    return money
