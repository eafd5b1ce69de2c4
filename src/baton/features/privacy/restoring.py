"""A restore that undoes no erasure, and leads to no second payment."""

import time
from collections.abc import Collection
from contextlib import closing
from pathlib import Path
from typing import IO

from sqlalchemy import Connection

from baton.features.approvals.payments import doubt_payments
from baton.features.privacy.erased import note_erased, read_erased
from baton.features.privacy.privacy import erase_again
from baton.store import backup
from baton.store.backup import Restored
from baton.store.database import Database

_FIRST_WITH_LEDGER = "0015"


def restore(url: str, data_dir: Path, source: IO[bytes], old_data_dirs: Collection[Path] = ()) -> tuple[Restored, int]:
    """Also gives the number of conversations that were left out, because a data folder lists them as erased."""
    marks, erased = read_erased([data_dir, *old_data_dirs]), 0

    def catch_up(connection: Connection, schema: str) -> None:
        nonlocal erased
        erased = erase_again(connection, marks, time.time())
        doubt_payments(connection, schema >= _FIRST_WITH_LEDGER, time.time())

    restored = backup.restore(url, data_dir, source, catch_up)
    note_erased(data_dir, marks - read_erased([data_dir]))
    if erased:
        with closing(Database(url)) as database:
            database.compact()
    return restored, erased
