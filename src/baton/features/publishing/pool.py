"""The store as a cache of the models' outputs, for the thread that builds a generation."""

import asyncio
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from baton.features.publishing import outputs
from baton.store.database import Database

_WRITE_SECONDS = 60


@dataclass
class StorePool:
    database: Database
    loop: asyncio.AbstractEventLoop

    def lacking(self, keys: Sequence[str]) -> set[str]:
        with self.database.snapshot() as connection:
            return outputs.lacking_outputs(connection, keys)

    def read(self, keys: Sequence[str]) -> dict[str, bytes]:
        with self.database.snapshot() as connection:
            return outputs.read_outputs(connection, keys)

    def keep(self, values: Mapping[str, bytes]) -> None:
        writing = self.database.write(outputs.keep_outputs, values)
        asyncio.run_coroutine_threadsafe(writing, self.loop).result(_WRITE_SECONDS)
