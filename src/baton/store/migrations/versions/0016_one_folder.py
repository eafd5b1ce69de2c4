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
