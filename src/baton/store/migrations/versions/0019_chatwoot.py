"""Whose each of Chatwoot's conversations is."""

import sqlalchemy as sa
from alembic import op

revision = "0019"
down_revision = "0018"


def upgrade() -> None:
    op.create_table(
        "chatwoot_chats",
        sa.Column("conversation_id", sa.Text(), nullable=False),
        sa.Column("status", sa.Text(), nullable=False),
        sa.Column("priority", sa.Text()),
        sa.Column("status_at", sa.Double(), server_default="0", nullable=False),
        sa.Column("away_at", sa.Double(), server_default="0", nullable=False),
        sa.Column("held_at", sa.Double(), server_default="0", nullable=False),
        sa.Column("to_open", sa.Boolean(), server_default=sa.false(), nullable=False),
        sa.Column("noted", sa.Text()),
        sa.ForeignKeyConstraint(
            ["conversation_id"], ["conversations.id"], op.f("fk_chatwoot_chats_conversation_id"), ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("conversation_id", name=op.f("pk_chatwoot_chats")),
    )
    op.create_index(op.f("ix_chatwoot_chats_to_open"), "chatwoot_chats", ["to_open"])
