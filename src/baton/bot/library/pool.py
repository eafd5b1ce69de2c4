"""The store as a cache of the models' outputs, for the thread that builds a generation."""

import asyncio
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from baton.bot.store import outputs
from baton.bot.store.database import Database
from baton.bot.store.errors import StoreUnavailableError

_WRITE_SECONDS = 60


@dataclass
class StorePool:
    database: Database
    loop: asyncio.AbstractEventLoop
    closed: bool = False  # a thread cannot be cancelled, so this is what ends a long build at a shutdown

    def lacking(self, keys: Sequence[str]) -> set[str]:
        with self._open().snapshot() as connection:
            return outputs.lacking_outputs(connection, keys)

    def read(self, keys: Sequence[str]) -> dict[str, bytes]:
        with self._open().snapshot() as connection:
            return outputs.read_outputs(connection, keys)

    def keep(self, values: Mapping[str, bytes]) -> None:
        writing = self._open().write(outputs.keep_outputs, values)
        asyncio.run_coroutine_threadsafe(writing, self.loop).result(_WRITE_SECONDS)

    def _open(self) -> Database:
        if self.closed:
            raise StoreUnavailableError("the process is stopping")
        return self.database
