"""The set-up as a shared store has it, for a process that did not read it from its own folder."""

import asyncio
from collections.abc import Mapping
from typing import Any

from baton.features.publishing import imports
from baton.store.database import Database
from baton.workspace.setup import Setup, decode_parts

_LARGE_BOOK = 5000  # orders; fewer are read in a tenth of a second


class StoredSetup:
    """A large order book takes seconds to read. Until it is there, the one before it answers, and no turn waits."""

    def __init__(self, database: Database) -> None:
        self._database = database
        self._parts: dict[str, Any] = {}  # by id
        self._in_use: Mapping[str, str] = {}  # each part's id, by its name
        self._wanted: Mapping[str, str] = {}
        self._next_book: asyncio.Task[dict[str, Any]] | None = None

    @property
    def is_due(self) -> bool:
        """Whether `read` would now get further with an order book that it has put off."""
        return self._in_use != self._wanted and (self._next_book is None or self._next_book.done())

    async def read(self, ids: Mapping[str, str], own: Mapping[str, Any]) -> Setup | None:
        """`own` has the parts that this process holds already, by id. None if the store lacks a part."""
        known, self._wanted = {**self._parts, **own}, ids
        book = self._in_use.get("orders", "")
        if self._next_book and self._next_book.done():
            task, self._next_book = self._next_book, None
            known |= task.result()
            book = next(iter(task.result()), book)  # it may be outdated already, but it is newer
        if ids and ids["orders"] not in known and len(known.get(book) or ()) > _LARGE_BOOK:
            self._next_book = self._next_book or asyncio.create_task(self._fetched({"orders": ids["orders"]}))
            ids = {**ids, "orders": book}
        known |= await self._fetched({name: part for name, part in ids.items() if part not in known})
        if not ids or any(part not in known for part in ids.values()):
            return None
        self._in_use, self._parts = ids, {part: known[part] for part in ids.values()}
        return Setup(**{name: known[part] for name, part in ids.items()})

    async def _fetched(self, ids: Mapping[str, str]) -> dict[str, Any]:
        """By id. It leaves out a part that has been replaced meanwhile."""
        if not ids:
            return {}
        contents = await self._database.read(imports.read_setup, list(ids.values()))
        found = {name: contents[part] for name, part in ids.items() if part in contents}
        return {ids[name]: value for name, value in (await asyncio.to_thread(decode_parts, found)).items()}
