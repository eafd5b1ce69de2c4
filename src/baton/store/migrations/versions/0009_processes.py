"""Processes, what each has taken, and what they share."""

import sqlalchemy as sa
from alembic import op

revision = "0009"
down_revision = "0008"


def upgrade() -> None:
    op.add_column("inbox", sa.Column("taken_by", sa.Text()))
    op.add_column("late_parts", sa.Column("taken_by", sa.Text()))
    op.add_column("late_parts", sa.Column("attempts", sa.Integer(), server_default="0", nullable=False))
    op.create_table(
        "processes",
        sa.Column("id", sa.Text(), nullable=False),
        sa.Column("crew", sa.Text(), nullable=False),
        sa.Column("takes_turns", sa.Boolean(), nullable=False),
        sa.Column("url", sa.Text()),
        sa.Column("telegram", sa.Text()),
        sa.Column("joined_at", sa.Double(), nullable=False),
        sa.Column("alive_until", sa.Double(), nullable=False),
        sa.PrimaryKeyConstraint("id", name="pk_processes"),
    )
    op.create_table(
        "duties",
        sa.Column("name", sa.Text(), nullable=False),
        sa.Column("process_id", sa.Text(), nullable=False),
        sa.ForeignKeyConstraint(["process_id"], ["processes.id"], name="fk_duties_process_id", ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("name", name="pk_duties"),
    )
    op.create_table(
        "shared_values",
        sa.Column("name", sa.Text(), nullable=False),
        sa.Column("value", sa.Text(), nullable=False),
        sa.PrimaryKeyConstraint("name", name="pk_shared_values"),
    )
    op.create_table(
        "llm_spending",
        sa.Column("day", sa.Text(), nullable=False),
        sa.Column("tokens", sa.BigInteger(), nullable=False),
        sa.PrimaryKeyConstraint("day", name="pk_llm_spending"),
    )
