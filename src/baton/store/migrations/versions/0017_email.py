"""Replies go by email, and customers write by email."""

import sqlalchemy as sa
from alembic import op

revision = "0017"
down_revision = "0016"

_SERIAL = sa.BigInteger().with_variant(sa.Integer, "sqlite")


def upgrade() -> None:
    op.add_column("conversations", sa.Column("email_confirmed", sa.Boolean, nullable=False, server_default=sa.false()))
    op.add_column("outbox", sa.Column("by_mail", sa.Text))
    unseen = sa.text("by_mail = 'unseen'")
    op.create_index("ix_outbox_unseen", "outbox", ["id"], sqlite_where=unseen, postgresql_where=unseen)
    op.create_table(
        "mails",
        sa.Column("id", _SERIAL, primary_key=True),
        sa.Column("conversation_id", sa.Text, sa.ForeignKey("conversations.id"), nullable=False, index=True),
        sa.Column("kind", sa.Text, nullable=False),
        sa.Column("address", sa.Text, nullable=False),
        sa.Column("mailbox", sa.Text, nullable=False),
        sa.Column("key", sa.Text, nullable=False, index=True, unique=True),
        sa.Column("message_id", _SERIAL, sa.ForeignKey("messages.id"), index=True),
        sa.Column("header_id", sa.Text, index=True),
        sa.Column("whole", sa.Text),
        sa.Column("created_at", sa.Double, nullable=False),
        sa.Index("ix_mails_mailbox", "mailbox", "created_at"),
        sa.Index("ix_mails_kind", "kind", "created_at"),
    )
