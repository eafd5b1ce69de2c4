"""The ledger, with an entry for each proposal so far, and the link from a ticket's item to its proposal."""

from collections import defaultdict
from decimal import Decimal
from typing import Any

import sqlalchemy as sa
from alembic import op
from pydantic import TypeAdapter

from baton.specialists.outcomes import Proposal
from baton.store.shares import costs, item_digest, order_digest, shared_out

revision = "0015"
down_revision = "0014"
_SERIAL = sa.BigInteger().with_variant(sa.Integer(), "sqlite")
_PROPOSALS = sa.text(
    "SELECT id, item_id, kind, order_id, customer, detail, status, created_at, key, decided_at, amount, currency,"
    " attempts FROM proposals ORDER BY id"
).columns(detail=sa.JSON())
_REPEATS = sa.text(
    "SELECT i.id, i.detail, i.created_at, customer FROM ticket_items i JOIN tickets t ON t.id = ticket_id"
    " JOIN conversations c ON c.id = t.conversation_id WHERE i.reason = 'approval' AND proposal_id IS NULL"
).columns(detail=sa.JSON())


def upgrade() -> None:
    ledger = op.create_table(
        "ledger",
        sa.Column("proposal", _SERIAL, nullable=False, autoincrement=False),
        sa.Column("order_digest", sa.Text(), nullable=False),
        sa.Column("kind", sa.Text(), nullable=False),
        sa.Column("status", sa.Text(), nullable=False),
        sa.Column("shares", sa.JSON(), nullable=False),
        sa.Column("currency", sa.Text()),
        sa.Column("created_at", sa.Double(), nullable=False),
        sa.Column("number", sa.Integer()),
        sa.Column("key", sa.Text()),
        sa.Column("shop", sa.Text()),
        sa.Column("sent_at", sa.Double()),
        sa.Column("busy_until", sa.Double()),
        sa.Column("ask_at", sa.Double()),
        sa.PrimaryKeyConstraint("proposal", name=op.f("pk_ledger")),
    )
    for column in ("order_digest", "key", "ask_at"):
        op.create_index(f"ix_ledger_{column}", "ledger", [column])
    op.add_column("ticket_items", sa.Column("proposal_id", _SERIAL))
    op.create_index("ix_ticket_items_proposal_id", "ticket_items", ["proposal_id"])
    op.create_index("ix_proposals_customer", "proposals", ["customer"])

    rows = op.get_bind().execute(_PROPOSALS).all()
    spent: dict[str, Decimal] = defaultdict(Decimal)
    # A refund of one item can only have been for that item, so those are shared out first.
    op.bulk_insert(ledger, [_entry(row, spent) for row in sorted(rows, key=lambda row: len(_items(row.detail)))])
    _link_items(rows)


def _entry(row: Any, spent: dict[str, Decimal]) -> dict[str, Any]:
    shares = {item_digest(row.order_id, item["product"]): "0" for item in _items(row.detail)}
    if row.amount:
        cost = costs(TypeAdapter(Proposal).validate_python(row.detail))
        shares = shared_out(Decimal(row.amount), {item: cost[item] - spent[item] for item in cost})
        for item, share in shares.items() if row.status != "rejected" else ():
            spent[item] += Decimal(share)
    # The shop is asked about all that may have been sent, since its `done` to a withdrawn one was not kept.
    in_doubt = row.attempts > 0 and row.status != "paid"
    return {
        **{name: getattr(row, name) for name in ("kind", "status", "currency", "created_at", "key")},
        "proposal": row.id,
        "order_digest": order_digest(row.order_id),
        "shares": shares,
        "shop": "sent" if in_doubt else None,
        "sent_at": row.decided_at if in_doubt else None,
        "ask_at": row.decided_at if in_doubt else None,
    }


def _link_items(rows: Any) -> None:
    op.execute("UPDATE ticket_items SET proposal_id = (SELECT max(id) FROM proposals WHERE item_id = ticket_items.id)")
    by_customer = defaultdict(list)
    for row in rows:
        by_customer[row.customer].append(row)
    link = sa.text("UPDATE ticket_items SET proposal_id = :proposal WHERE id = :item")
    for item in op.get_bind().execute(_REPEATS).all():
        asked = item.detail.get("proposal") or {}
        same = [
            row.id
            for row in by_customer[item.customer]
            if (row.kind, row.order_id, _items(row.detail)) == (asked.get("kind"), asked.get("order"), _items(asked))
            and row.created_at <= item.created_at
        ]
        if same:
            op.execute(link.bindparams(proposal=same[-1], item=item.id))
    decided = "SELECT id FROM proposals WHERE status != 'proposed'"
    op.execute(f"UPDATE ticket_items SET status = 'settled' WHERE proposal_id IN ({decided})")
    items = (
        "SELECT ticket_id FROM ticket_items WHERE reason = 'approval' GROUP BY ticket_id HAVING min(status) = 'settled'"
    )
    op.execute(f"UPDATE tickets SET reason = 'decided' WHERE reason = 'approval' AND id IN ({items})")


def _items(detail: dict[str, Any]) -> list[dict[str, Any]]:
    return list(detail.get("items", ()))
