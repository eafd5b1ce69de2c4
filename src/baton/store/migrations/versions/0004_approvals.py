"""Decisions on proposals, and webhooks."""

import secrets

import sqlalchemy as sa
from alembic import op

revision = "0004"
down_revision = "0003"
_KEEPING_IDS = {"sqlite_autoincrement": True}


def upgrade() -> None:
    with op.batch_alter_table("proposals", table_kwargs=_KEEPING_IDS) as batch_op:
        for name in ("conversation_id", "key", "decided_by", "note", "amount", "currency", "error", "reference"):
            batch_op.add_column(sa.Column(name, sa.Text()))
        batch_op.add_column(sa.Column("review", sa.JSON()))
        batch_op.add_column(sa.Column("decided_at", sa.Double()))
        batch_op.add_column(sa.Column("due_at", sa.Double()))
        batch_op.add_column(sa.Column("attempts", sa.Integer(), server_default="0", nullable=False))
    op.execute(
        sa.text(
            "UPDATE proposals SET key = :prefix || id, conversation_id = (SELECT conversation_id FROM tickets"
            " JOIN ticket_items ON ticket_id = tickets.id WHERE ticket_items.id = item_id)"
        ).bindparams(prefix=f"p-{secrets.token_hex(12)}")
    )
    with op.batch_alter_table("proposals", table_kwargs=_KEEPING_IDS) as batch_op:
        batch_op.alter_column("conversation_id", existing_type=sa.Text(), nullable=False)
        batch_op.alter_column("key", existing_type=sa.Text(), nullable=False)
        batch_op.create_foreign_key("fk_proposals_conversation_id", "conversations", ["conversation_id"], ["id"])
        batch_op.create_index("ix_proposals_conversation_id", ["conversation_id"])
        batch_op.create_index("ix_proposals_status", ["status"])

    op.create_table(
        "webhooks",
        sa.Column("id", sa.BigInteger().with_variant(sa.Integer(), "sqlite"), nullable=False),
        sa.Column("conversation_id", sa.Text(), nullable=False),
        sa.Column("state", sa.Text(), nullable=False),
        sa.Column("url", sa.Text()),
        sa.Column("event", sa.JSON(), nullable=False),
        sa.Column("attempts", sa.Integer(), server_default="0", nullable=False),
        sa.Column("due_at", sa.Double(), nullable=False),
        sa.Column("error", sa.Text()),
        sa.Column("created_at", sa.Double(), nullable=False),
        sa.ForeignKeyConstraint(["conversation_id"], ["conversations.id"], name="fk_webhooks_conversation_id"),
        sa.PrimaryKeyConstraint("id", name="pk_webhooks"),
        sqlite_autoincrement=True,
    )
    op.create_index("ix_webhooks_conversation_id", "webhooks", ["conversation_id"])
    op.create_index("ix_webhooks_due", "webhooks", ["state", "url", "due_at"])
