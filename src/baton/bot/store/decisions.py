"""What becomes of a proposal. The customer is told in the transaction that makes it true, and so exactly once."""

from collections.abc import Sequence
from dataclasses import dataclass
from decimal import Decimal
from typing import Any

from sqlalchemy import Connection, select, update

from baton.bot.config import EventType
from baton.bot.store.alerts import add_alert
from baton.bot.store.messages import send
from baton.bot.store.notices import post_notice
from baton.bot.store.proposals import Status, Stored, others_for_order, read_proposal, record_change
from baton.bot.store.tables import conversations, proposals
from baton.coordinator.panel import Review
from baton.coordinator.wording import Phrases
from baton.specialists.money import BadAmountError, Money, at_most, parse_money, total

LABELS: dict[Status, str] = {
    "proposed": "waiting for a decision",
    "approved": "approved, to be paid",
    "paying": "approved, with the shop's system",
    "failed": "approved, but not confirmed by the shop's system",
    "paid": "paid",
    "rejected": "rejected",
    "expired": "expired",
}
_TRIES_BEFORE_ALERT = 4
_FROM: dict[Status, tuple[Status, ...]] = {
    "approved": ("proposed",),
    "paying": ("proposed",),
    "failed": ("paying",),
    "paid": ("approved", "paying", "failed"),
    "rejected": ("proposed", "approved", "failed"),
    "expired": ("proposed",),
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


@dataclass(frozen=True)
class Approval:
    agent: str
    review: Review
    note: str = ""
    amount: str = ""  # as the agent typed it; empty for all that was paid


def approve_proposal(connection: Connection, proposal: int, approval: Approval, terms: Terms, now: float) -> Stored:
    stored = _lock(connection, proposal, "approved")
    if now >= stored.created_at + terms.lifetime:
        raise DecisionRefusedError("This proposal has expired. The customer has to ask again.")
    if not approval.review.unanimous and not approval.note:
        raise DecisionRefusedError("Not every check agrees. To approve all the same, write down why.")
    values: dict[str, Any] = {"review": approval.review.model_dump(mode="json"), "due_at": now}
    if stored.proposal.kind == "refund":
        money = _payable(connection, stored, approval.amount)
        values |= {"amount": f"{money.amount:f}", "currency": money.currency}
    values |= {"decided_by": approval.agent, "decided_at": now, "note": approval.note or None}
    return _move(connection, stored, "paying" if terms.has_api else "approved", approval.agent, terms, now, values)


def reject_proposal(
    connection: Connection, proposal: int, agent: str, note: str, seen: str, terms: Terms, now: float
) -> Stored:
    """`seen` is the status that the agent was shown, so that nobody withdraws an approval unawares."""
    stored = _lock(connection, proposal, "rejected")
    if stored.status != seen:
        raise _too_late(stored)
    values = {"decided_by": agent, "decided_at": now, "note": note or None}
    return _move(connection, stored, "rejected", agent, terms, now, values)


def confirm_paid(connection: Connection, proposal: int, agent: str, reference: str, terms: Terms, now: float) -> Stored:
    """For a payment that staff have made themselves."""
    stored = _lock(connection, proposal, "paid")
    if stored.status == "paying":
        raise DecisionRefusedError("The shop's system is handling this one, and will confirm it.")
    return _move(connection, stored, "paid", agent, terms, now, {"reference": reference or None, "error": None})


def stop_paying(connection: Connection, proposal: int, agent: str, terms: Terms, now: float) -> Stored:
    """Hands a payment that keeps failing over to staff."""
    stored = _lock(connection, proposal, "failed")
    if not stored.error:
        raise DecisionRefusedError("The shop's system is handling this one, and will confirm it.")
    cause = f"stopped by {agent} after: {stored.error}"
    return _move(connection, stored, "failed", agent, terms, now, {"error": cause})


def overdue(connection: Connection, terms: Terms, now: float) -> list[int]:
    old = select(proposals.c.id).where(proposals.c.status == "proposed", proposals.c.created_at <= now - terms.lifetime)
    return list(connection.scalars(old))


def expire_proposal(connection: Connection, proposal: int, terms: Terms, now: float) -> Stored:
    return _move(connection, _lock(connection, proposal, "expired"), "expired", None, terms, now, {})


def payments_due(connection: Connection, now: float) -> list[int]:
    return list(connection.scalars(select(proposals.c.id).filter_by(status="paying").where(proposals.c.due_at <= now)))


def take_payment(connection: Connection, proposal: int, now: float, until: float) -> Stored | None:
    """Nobody else calls the shop about it before `until`. If this process dies, it is simply due again then."""
    due = update(proposals).filter_by(id=proposal, status="paying").where(proposals.c.due_at <= now)
    taken = connection.execute(due.values(due_at=until, attempts=proposals.c.attempts + 1)).rowcount
    return read_proposal(connection, proposal) if taken else None


def keep_payment(connection: Connection, taken: Stored, until: float) -> bool:
    """False if another attempt has begun since, or staff have settled it."""
    own = update(proposals).filter_by(id=taken.id, status="paying", attempts=taken.attempts)
    return connection.execute(own.values(due_at=until)).rowcount > 0


def put_payment_off(connection: Connection, before: Stored, cause: str | None, until: float, now: float) -> None:
    """Staff hear of a fault once it has outlasted the first few tries."""
    paying = update(proposals).filter_by(id=before.id, status="paying", attempts=before.attempts)
    news = before.attempts == _TRIES_BEFORE_ALERT or (before.attempts > _TRIES_BEFORE_ALERT and not before.error)
    if connection.execute(paying.values(error=cause, due_at=until)).rowcount and cause and news:
        _alert(connection, before, "calls to the shop's system keep failing", now)


def shop_paid(connection: Connection, proposal: int, reference: str, terms: Terms, now: float) -> Stored:
    values = {"reference": reference or None, "error": None}
    return _move(connection, _lock(connection, proposal, "paid"), "paid", None, terms, now, values)


def shop_failed(connection: Connection, proposal: int, cause: str, terms: Terms, now: float) -> Stored:
    stored = _move(connection, _lock(connection, proposal, "failed"), "failed", None, terms, now, {"error": cause})
    _alert(connection, stored, "the shop's system has not confirmed it, so it needs an agent", now)
    return stored


def _alert(connection: Connection, stored: Stored, what: str, now: float) -> None:
    text = f"Proposal {stored.id} on ticket {stored.ticket_id}: {what}"
    add_alert(connection, stored.ticket_id, None, text, now)
    post_notice(connection, text, now)


def _lock(connection: Connection, proposal: int, to: Status) -> Stored:
    """Holds all of the order's proposals, since what may be paid for one depends on the others."""
    stored = read_proposal(connection, proposal)
    # A turn takes its conversation first too, so the two cannot wait for each other.
    connection.execute(select(conversations.c.id).filter_by(id=stored.conversation_id).with_for_update())
    of_order = select(proposals.c.id).filter_by(order_id=stored.proposal.order).order_by(proposals.c.id)
    connection.execute(of_order.with_for_update())
    return allowing(read_proposal(connection, proposal), to)


def allowing(stored: Stored, to: Status) -> Stored:
    if stored.status not in _FROM[to]:
        raise _too_late(stored)
    return stored


def _too_late(stored: Stored) -> DecisionRefusedError:
    by = f" ({stored.decided_by} decided it)" if stored.decided_by else ""
    return DecisionRefusedError(f"Proposal {stored.id} is {LABELS[stored.status]}{by}, so nothing was changed.")


def _move(
    connection: Connection,
    before: Stored,
    to: Status,
    agent: str | None,
    terms: Terms,
    now: float,
    values: dict[str, Any],
) -> Stored:
    connection.execute(update(proposals).filter_by(id=before.id).values(**values, status=to))
    stored = record_change(connection, before.id, _EVENTS[to], agent, now)
    # A failure is for staff to sort out: the customer has been told of the approval, and that still holds.
    if to != "failed":
        event = "withdrawn" if to == "rejected" and before.status != "proposed" else _EVENTS[to].partition(".")[2]
        language = connection.scalar(select(conversations.c.language).filter_by(id=stored.conversation_id))
        said = {"order": stored.proposal.order, "amount": f"{stored.amount} {stored.currency}"}
        text = terms.phrases.in_language(language or "").say(f"{stored.proposal.kind}_{event}", **said)
        send(connection, stored.conversation_id, "bot", text, now, kind="decision")
    return stored


def _payable(connection: Connection, stored: Stored, typed: str) -> Money:
    """Whatever the checks say and whoever approves, an order's items are never refunded for more than they cost."""
    earlier = [other for other in others_for_order(connection, stored) if other.amount]
    same_items = [other for other in earlier if other.proposal.products & stored.proposal.products]
    try:
        limit = at_most(stored.proposal.items)
        money = parse_money(typed, limit.currency) if typed else total(stored.proposal.items)
        left = min(limit.amount, _left(stored, earlier), _left(stored, same_items))
    except BadAmountError as error:
        raise DecisionRefusedError(f"The amount cannot be used: {error}.") from error
    if left <= 0 < limit.amount:
        raise DecisionRefusedError("A refund of all that these items cost has already been approved.")
    if not 0 < money.amount <= left:
        raise DecisionRefusedError(f"The amount must be above 0 and at most {Money(left, money.currency)}.")
    return money


def _left(stored: Stored, earlier: Sequence[Stored]) -> Decimal:
    cost: dict[str, Decimal] = {}
    for asked in (each.proposal for each in (*earlier, stored)):
        for product in asked.products:
            cost[product] = at_most([item for item in asked.items if item.product == product]).amount
    return sum(cost.values(), Decimal()) - sum(Decimal(other.amount or 0) for other in earlier)
