"""Which process read each copy of the folder."""

import sqlalchemy as sa
from alembic import op

revision = "0012"
down_revision = "0011"


def upgrade() -> None:
    op.add_column("copies", sa.Column("process", sa.Text(), nullable=True))
