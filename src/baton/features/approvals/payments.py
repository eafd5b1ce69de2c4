"""The gateway's side of a payment: when the shop is called, and what its answers lead to."""

from decimal import Decimal
from typing import Literal

from sqlalchemy import Connection, select, update

from baton.features.approvals import ledger
from baton.features.approvals.automatic import hand_over
from baton.features.approvals.decisions import LABELS, Terms, move
from baton.features.approvals.proposals import (
    OWED,
    Stored,
    check_order_again,
    find_proposal,
    read_proposal,
    report_proposal,
)
from baton.features.conversations.notices import post_notice
from baton.features.tickets.alerts import add_alert
from baton.store.shared import RESTORED_AT, RESTORED_WITHOUT_LEDGER_AT, read_value, set_value
from baton.store.tables import ledger as entries
from baton.store.tables import proposals

Known = Literal["pending", "done", "declined"]
_TRIES_BEFORE_ALERT = 4
_STRAGGLING = 3  # a request may still arrive for this many times its time limit
_LONGEST_WAIT = 3600
_FORGOTTEN = (
    "nothing was sent, since the shop's system has a payment for this order that this store does not know of, as "
    "happens after a restore"
)
_RESTORED = "the store was restored from a backup, and this may have been paid since; look in the shop's own records"


def payments_due(connection: Connection, now: float) -> list[int]:
    return list(connection.scalars(select(proposals.c.id).filter_by(status="paying").where(proposals.c.due_at <= now)))


def take_payment(connection: Connection, proposal: int, now: float, until: float) -> Stored | None:
    """Nobody else calls the shop about it before `until`. If this process dies, it is simply due again then."""
    due = update(proposals).filter_by(id=proposal, status="paying").where(proposals.c.due_at <= now)
    if not connection.execute(due.values(due_at=until, attempts=proposals.c.attempts + 1)).rowcount:
        return None
    stored = read_proposal(connection, proposal)
    if _key_may_change(ledger.entry_of(connection, proposal)):
        number, key = ledger.next_key(connection, proposal, stored.proposal)
        ledger.amend(connection, proposal, number=number, key=key)
        connection.execute(update(proposals).filter_by(id=proposal).values(key=key))
    return read_proposal(connection, proposal)


def keep_payment(connection: Connection, taken: Stored, until: float) -> bool:
    """False if another attempt has begun since, or staff have settled it."""
    own = update(proposals).filter_by(id=taken.id, status="paying", attempts=taken.attempts)
    return connection.execute(own.values(due_at=until)).rowcount > 0


def begin_sending(connection: Connection, taken: Stored, limit: float, terms: Terms, now: float) -> bool:
    """Writes down that a request leaves now, and takes up to `limit` seconds. False if none may leave."""
    if not keep_payment(connection, taken, now + terms.hold):
        return False
    entry = ledger.entry_of(connection, taken.id)
    if entry.shop is None:
        if not _is_covered(connection, taken, entry):
            fail(
                connection, taken.id, "nothing was sent, since another refund has now paid for these items", terms, now
            )
            return False
        if earlier := ledger.sent_under(connection, entry.key):
            if earlier.shop != "sent" or earlier.status in OWED or now < earlier.sent_at + _STRAGGLING * limit:
                return False
            # The shop never got that one. If it still does, the shared key keeps it from paying both.
            ledger.amend(connection, earlier.proposal, shop=None, ask_at=None)
    ledger.amend(connection, taken.id, shop=entry.shop or "sent", sent_at=now, ask_at=now, busy_until=now + limit)
    return True


def end_sending(connection: Connection, proposal: int) -> None:
    ledger.amend(connection, proposal, busy_until=None)


def put_payment_off(
    connection: Connection, before: Stored, cause: str | None, until: float, terms: Terms, now: float
) -> None:
    """Staff hear of a fault once it has outlasted the first few tries."""
    paying = update(proposals).filter_by(id=before.id, status="paying", attempts=before.attempts)
    news = before.attempts == _TRIES_BEFORE_ALERT or (before.attempts > _TRIES_BEFORE_ALERT and not before.error)
    if connection.execute(paying.values(error=cause, due_at=until)).rowcount and cause and news:
        before = hand_over(connection, read_proposal(connection, before.id), "action_unconfirmed", terms, now)
        _alert(connection, before, "calls to the shop's system keep failing", now)
    report_proposal(connection, before.id)


def waits_for(connection: Connection, taken: Stored) -> str | None:
    """Why it was not sent, if that is for an agent to mend."""
    earlier = ledger.sent_under(connection, taken.key)
    stuck = earlier and earlier.proposal != taken.id and earlier.status == "failed"
    return f"it waits until proposal {earlier.proposal} for the same order is settled" if earlier and stuck else None


def fail(connection: Connection, proposal: int, cause: str, terms: Terms, now: float) -> None:
    """Hands it to staff, unless they have it already."""
    if (stored := find_proposal(connection, proposal)) and stored.status == "paying":
        stored = move(connection, stored, "failed", None, terms, now, {"error": cause})
        declined = ledger.entry_of(connection, proposal).shop == "declined"
        stored = hand_over(connection, stored, "action_refused" if declined else "action_unconfirmed", terms, now)
        _alert(connection, stored, "the shop's system has not confirmed it, so it needs an agent", now)


def doubt_payments(connection: Connection, had_ledger: bool, now: float) -> None:
    """After a restore, since anything may have been paid after the backup."""
    set_value(connection, RESTORED_AT, str(now))
    if not had_ledger:
        set_value(connection, RESTORED_WITHOUT_LEDGER_AT, str(now))
    connection.execute(update(proposals).filter_by(status="proposed").values(review=None))
    connection.execute(update(proposals).where(proposals.c.status.in_(("approved", "failed"))).values(error=_RESTORED))


def unsure_since(connection: Connection, has_api: bool) -> float | None:
    """The time of a restore that may have lost payments which the shop's system cannot be asked about.

    Those are payments made by hand, and those that were sent under random keys before there was a ledger.
    """
    restored = read_value(connection, RESTORED_WITHOUT_LEDGER_AT if has_api else RESTORED_AT)
    return float(restored) if restored else None


def doubts_due(connection: Connection, now: float) -> list[int]:
    """Payments that were sent and then stopped, withdrawn or erased, before the shop had said what became of them."""
    due = select(entries.c.proposal).where(entries.c.ask_at <= now, entries.c.status != "paying")
    return list(connection.scalars(due))


def take_doubt(connection: Connection, proposal: int, soonest: float, terms: Terms, now: float) -> str | None:
    """Gives the key to ask about. The shop is asked less and less often, for as long as a proposal lasts."""
    entry = ledger.entry_of(connection, proposal)
    if entry.ask_at is None or entry.ask_at > now or entry.status == "paying":
        return None
    age = now - entry.sent_at
    again = now + max(soonest, min(age / 2, _LONGEST_WAIT)) if age < terms.lifetime else None
    ledger.amend(connection, proposal, ask_at=again)
    return str(entry.key)


def shop_answered(
    connection: Connection, proposal: int, key: str, status: Known, detail: str, terms: Terms, now: float
) -> None:
    """Records the answer, whatever staff have done meanwhile. `detail` is the shop's reference or reason.

    The answer is about an earlier proposal if that one was sent under the same key.
    """
    if (entry := ledger.sent_under(connection, key)) is None:
        # The shop knows a key that this store never sent. Even if it declined, staff may then have paid by hand.
        ledger.amend(connection, proposal, shop="forgotten")
        fail(connection, proposal, f"{_FORGOTTEN} ({detail or status})", terms, now)
    elif entry.shop != "done" and entry.shop != status:
        ledger.amend(connection, entry.proposal, shop=status, ask_at=now if status == "pending" else None)
        if status == "done":
            _shop_paid(connection, entry.proposal, detail, terms, now)
        elif status == "declined":
            _shop_declined(
                connection, entry.proposal, f"the shop declined it: {detail or 'no reason given'}", terms, now
            )
        report_proposal(connection, entry.proposal)


def _shop_paid(connection: Connection, proposal: int, reference: str, terms: Terms, now: float) -> None:
    ledger.amend(connection, proposal, status="paid")
    if (before := find_proposal(connection, proposal)) is None:
        post_notice(connection, f"Proposal {proposal}, since erased: the shop's system has paid it after all", now)
    elif before.status == "paid":
        late = f"the shop's system has confirmed it too ({reference or 'no reference'}); check that it was paid once"
        connection.execute(update(proposals).filter_by(id=proposal).values(error=late))
        _alert(connection, before, "it was settled by hand, and the shop's system has now confirmed it too", now)
    else:
        move(connection, before, "paid", None, terms, now, {"reference": reference or None, "error": None})
        if before.status != "paying":
            _alert(connection, before, f"the shop's system has paid it, though it was {LABELS[before.status]}", now)


def _shop_declined(connection: Connection, proposal: int, cause: str, terms: Terms, now: float) -> None:
    connection.execute(update(proposals).filter_by(id=proposal, status="failed").values(error=cause))
    fail(connection, proposal, cause, terms, now)
    if stored := find_proposal(connection, proposal):
        check_order_again(connection, stored)


def _key_may_change(entry: ledger.Entry) -> bool:
    """A key may change until a request has been sent under it.

    The first release gave out random keys, which have no number. Such a key stays, since it may have been sent already.
    """
    return entry.shop is None and (entry.key is None or entry.number is not None)


def _is_covered(connection: Connection, stored: Stored, entry: ledger.Entry) -> bool:
    """Whether its items still have this much left. The shop may have paid a withdrawn refund since the approval."""
    left = ledger.left_of(connection, stored.id, stored.proposal) if stored.amount else {}
    return all(Decimal(entry.shares[item]) <= amount for item, amount in left.items())


def _alert(connection: Connection, stored: Stored, what: str, now: float) -> None:
    text = f"Proposal {stored.id} on ticket {stored.ticket_id}: {what}"
    add_alert(connection, stored.ticket_id, None, text, now)
    post_notice(connection, text, now)
