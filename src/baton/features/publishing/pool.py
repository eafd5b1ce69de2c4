"""The store as a cache of what the models have made of the documents, so that no other process computes it again."""

import asyncio
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from sqlalchemy import Connection, select
from sqlalchemy.dialects import postgresql, sqlite

from baton.store.database import Database
from baton.store.locks import locking
from baton.store.tables import outputs

_WRITE_SECONDS = 60


@dataclass
class StorePool:
    """Its methods block, since the thread that builds a generation calls them."""

    database: Database
    loop: asyncio.AbstractEventLoop

    def lacking(self, keys: Sequence[str]) -> set[str]:
        with self.database.snapshot() as connection:
            return set(keys) - set(connection.scalars(select(outputs.c.key).where(outputs.c.key.in_(keys))))

    def read(self, keys: Sequence[str]) -> dict[str, bytes]:
        with self.database.snapshot() as connection:
            return {row.key: row.value for row in connection.execute(select(outputs).where(outputs.c.key.in_(keys)))}

    def keep(self, values: Mapping[str, bytes]) -> None:
        writing = self.database.write(_keep, values)
        asyncio.run_coroutine_threadsafe(writing, self.loop).result(_WRITE_SECONDS)


@locking(lambda values: ["outputs"])
def _keep(connection: Connection, values: Mapping[str, bytes]) -> None:
    rows = [{"key": key, "value": value} for key, value in values.items()]
    insert = postgresql.insert if connection.dialect.name == "postgresql" else sqlite.insert
    connection.execute(insert(outputs).on_conflict_do_nothing(), rows)
