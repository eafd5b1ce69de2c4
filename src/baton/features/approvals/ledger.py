"""The ledger: what was asked, approved and paid for each item of an order.

Erasure and retention remove a proposal but never its entry, so an entry holds no text: orders and products are digests.
"""

from decimal import Decimal
from typing import Any, Literal

from sqlalchemy import Connection, Row, insert, select, update

from baton.language import lexicon
from baton.language.text import digest
from baton.routing.intents import REQUESTS
from baton.specialists.orders import order_key
from baton.specialists.outcomes import Proposal
from baton.store.shares import costs, item_digest, order_digest
from baton.store.tables import ledger

Entry = Row[Any]
# sent: the shop has not confirmed receipt. forgotten: the shop has a payment under this key that this store never sent.
AtShop = Literal["sent", "pending", "done", "declined", "forgotten"]
ACKNOWLEDGED: tuple[AtShop, ...] = ("pending", "done", "declined")
_SPENT = ("approved", "paying", "failed", "paid")


def open_entry(connection: Connection, proposal: int, asked: Proposal, now: float) -> None:
    shares = {item_digest(asked.order, product): "0" for product in asked.products}
    row = {"proposal": proposal, "order_digest": order_digest(asked.order), "kind": asked.kind, "shares": shares}
    connection.execute(insert(ledger), {**row, "status": "proposed", "created_at": now})


def amend(connection: Connection, proposal: int, **values: object) -> None:
    connection.execute(update(ledger).filter_by(proposal=proposal).values(values))


def entry_of(connection: Connection, proposal: int) -> Entry:
    return connection.execute(select(ledger).filter_by(proposal=proposal)).one()


def beside(connection: Connection, proposal: int, order: str) -> list[Entry]:
    """The order's other entries."""
    others = select(ledger).filter_by(order_digest=order_digest(order)).where(ledger.c.proposal != proposal)
    return list(connection.execute(others.order_by(ledger.c.proposal)))


def rivals(connection: Connection, proposal: int, asked: Proposal) -> list[Entry]:
    """The other entries under which any of these items has been paid, or may be."""
    items = {item_digest(asked.order, product) for product in asked.products}
    return [
        entry
        for entry in beside(connection, proposal, asked.order)
        if _competes(entry, asked)
        and (
            entry.shop == "forgotten"
            or (items & entry.shares.keys() and (_is_spent(entry) or entry.status == "proposed" or entry.ask_at))
        )
    ]


def _competes(entry: Entry, asked: Proposal) -> bool:
    """Whether the entry and the request could pay for, or change, the same thing.

    A change of address that is done stands in the way of neither a refund nor the next change. A cancellation does
    stand in the way of a refund, since it may repay the order.
    """
    if entry.kind == asked.kind and asked.fields:
        return bool(entry.status != "paid")
    repaying = (kind in REQUESTS or lexicon.search("orders.settled", kind) for kind in (entry.kind, asked.kind))
    return entry.kind == asked.kind or all(repaying)


def left_of(connection: Connection, proposal: int, asked: Proposal) -> dict[str, Decimal]:
    """What each item cost, less what other refunds have taken of it. Raises BadAmountError."""
    spent = [entry.shares for entry in beside(connection, proposal, asked.order) if _is_spent(entry)]
    return {
        item: max(Decimal(), cost - sum(Decimal(shares.get(item, 0)) for shares in spent))
        for item, cost in costs(asked).items()
    }


def next_key(connection: Connection, proposal: int, asked: Proposal) -> tuple[int, str]:
    """The number and the idempotency key of the order's next payment.

    A key follows from the order and the number of payments that the shop has acknowledged for it. So a store that
    was restored from an older backup arrives at the key of a payment that it has forgotten, and the shop tells it.
    """
    taken = [
        entry.number or 0
        for entry in beside(connection, proposal, asked.order)
        if entry.kind == asked.kind and entry.shop in ACKNOWLEDGED
    ]
    number = max(taken, default=0) + 1
    return number, f"p-{digest(asked.kind, order_key(asked.order), str(number))}"


def sent_under(connection: Connection, key: str) -> Entry | None:
    """The one entry that the shop's answers about this key belong to."""
    sent = select(ledger).filter_by(key=key).where(ledger.c.shop.in_(("sent", *ACKNOWLEDGED)))
    return connection.execute(sent).first()


def _is_spent(entry: Entry) -> bool:
    """Withdrawing an approval does not stop a payment that the shop has begun."""
    return entry.status in _SPENT or entry.shop == "pending"
