"""The store follows one copy of the folder, and a version belongs either to the console or to the folder."""

import sqlalchemy as sa
from alembic import op

revision = "0016"
down_revision = "0015"

# `under` named the exported version that kept this one from answering. If that version is still the console's, it
# does so anyway. Otherwise this one must now need a file, and be withdrawn if it has one.
_STAY_OUT_OF_USE = """
UPDATE holdings SET stored = false, withdrawn = withdrawn OR in_folder
WHERE under IS NOT NULL AND under NOT IN (SELECT revision_id FROM holdings WHERE stored AND live)
"""


def upgrade() -> None:
    op.drop_table("copies")
    op.execute(sa.text(_STAY_OUT_OF_USE))
    with op.batch_alter_table("holdings") as holdings:
        holdings.drop_column("under")
    _prefer_partial_indexes()


def _prefer_partial_indexes() -> None:
    """Of two indexes that look equally good, SQLite takes the newer, and the first release made them in a random order.

    With the wrong one, each turn reads all the earlier rows of its conversation.
    """
    for table, name, columns, where in (
        ("inbox", "ix_inbox_open", ["conversation_id", "done_at", "id"], "done_at IS NULL"),
        ("outbox", "ix_outbox_waiting", ["conversation_id", "id"], "state = 'waiting'"),
    ):
        op.drop_index(name, table)
        only = sa.text(where)
        op.create_index(name, table, columns, sqlite_where=only, postgresql_where=only)
