"""Telegram's updates, chats and deep links."""

import sqlalchemy as sa
from alembic import op

revision = "0006"
down_revision = "0005"


def upgrade() -> None:
    op.create_table(
        "telegram_links",
        sa.Column("digest", sa.Text(), nullable=False),
        sa.Column("customer", sa.Text(), nullable=False),
        sa.Column("expires_at", sa.Double(), nullable=False),
        sa.PrimaryKeyConstraint("digest", name=op.f("pk_telegram_links")),
    )
    with op.batch_alter_table("telegram_links") as batch_op:
        batch_op.create_index(batch_op.f("ix_telegram_links_customer"), ["customer"], unique=False)

    op.create_table(
        "telegram_updates",
        sa.Column("id", sa.BigInteger().with_variant(sa.Integer(), "sqlite"), nullable=False),
        sa.Column("digest", sa.Text(), nullable=False),
        sa.Column("seat", sa.Text(), nullable=True),
        sa.Column("content", sa.JSON(none_as_null=True), nullable=True),
        sa.Column("error", sa.Text(), nullable=True),
        sa.Column("received_at", sa.Double(), nullable=False),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_telegram_updates")),
    )
    with op.batch_alter_table("telegram_updates") as batch_op:
        batch_op.create_index(batch_op.f("ix_telegram_updates_digest"), ["digest"], unique=True)
        batch_op.create_index(
            "ix_telegram_updates_open",
            ["seat", "id"],
            unique=False,
            sqlite_where=sa.text("seat IS NOT NULL"),
            postgresql_where=sa.text("seat IS NOT NULL"),
        )

    op.create_table(
        "telegram_chats",
        sa.Column("conversation_id", sa.Text(), nullable=False),
        sa.Column("seat", sa.Text(), nullable=False),
        sa.Column("name", sa.Text(), nullable=False),
        sa.Column("current", sa.Boolean(), nullable=False),
        sa.ForeignKeyConstraint(
            ["conversation_id"],
            ["conversations.id"],
            name=op.f("fk_telegram_chats_conversation_id"),
            ondelete="CASCADE",
        ),
        sa.PrimaryKeyConstraint("conversation_id", name=op.f("pk_telegram_chats")),
    )
    with op.batch_alter_table("telegram_chats") as batch_op:
        batch_op.create_index(
            "ix_telegram_chats_current",
            ["seat"],
            unique=True,
            sqlite_where=sa.text("current"),
            postgresql_where=sa.text("current"),
        )
        batch_op.create_index(batch_op.f("ix_telegram_chats_seat"), ["seat"], unique=False)
