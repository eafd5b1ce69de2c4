"""The shop that this process answers from: the store's latest generation, whoever made it."""

import asyncio
import socket
import time
from collections.abc import Callable, Collection, Mapping, Sequence
from functools import partial
from pathlib import Path
from typing import Any

import structlog

from baton.features.publishing import document_actions, document_queries, generations, imports, owner
from baton.features.publishing.document_actions import Document
from baton.features.publishing.export import export_document
from baton.features.publishing.imports import Copy, Files
from baton.features.publishing.pool import StorePool
from baton.features.publishing.stored_setup import StoredSetup
from baton.knowledge.documents import Revision
from baton.knowledge.folder.reading import Circumstances
from baton.knowledge.force.succession import succeeded
from baton.knowledge.problems import Problem
from baton.language import memo
from baton.language.stopping import in_thread, to_its_end
from baton.language.text import digest
from baton.store.database import Database
from baton.workspace.setup import Setup, encode_part
from baton.workspace.shop import Shop, Workspace, with_both_right

TRUST_SECONDS = 1.0  # how long after asking the store a process may go on answering without asking again
log = structlog.get_logger()


class Library:
    """Unless the store is `shared`, this is its only process, and the set-up is not copied into it."""

    shop: Shop
    _in_use: Setup

    def __init__(self, workspace: Workspace, database: Database, *, shared: bool) -> None:
        self.workspace, self.database, self.shared = workspace, database, shared
        self.clock: Callable[[], float] = time.time
        self.pool = StorePool(database, asyncio.get_running_loop())
        self.number = 0  # of the generation in use
        self._asked_at = -TRUST_SECONDS
        self._behind = True
        self._loading, self._reading = asyncio.Lock(), asyncio.Lock()
        self._revisions: dict[str, Revision] = {}
        self._prepared: dict[str, Revision] = {}
        self._stored = StoredSetup(database)
        self._encoded: dict[str, tuple[Any, tuple[str, bytes]]] = {}
        self._setup: Setup | None = None  # this process's own
        self._copy: Copy | None = None
        self._problems: Sequence[Problem] = ()
        self._held_back: tuple[int, set[str]] = 0, set()  # a generation, and the files that it held back
        self.is_stuck = False  # the folder has changes that could not be imported
        self.differences: list[str] = []  # the files in which this process's folder is not what the store has

    async def current(self) -> Shop:
        """For a turn. It costs nothing while the store was asked lately, and raises if the store cannot be asked."""
        if self._behind or time.monotonic() - self._asked_at > TRUST_SECONDS:
            await self.caught_up()
        return self.shop

    async def caught_up(self) -> None:
        """Returns once this process answers from all that was committed before the call."""
        asked_at = time.monotonic()
        if self._lacks(wanted := await self.database.read(generations.latest_number)):
            self._behind = True
            async with self._loading:
                if self._lacks(wanted):
                    await self._load()
        elif self.number and not self._loading.locked():
            self._behind = False
        self._asked_at = max(self._asked_at, asked_at)

    async def import_folder(self, *, whole: bool = False, by: str | None = None, waiting: Collection[str] = ()) -> None:
        """Takes up the edits to this process's folder if the store follows it or, if `whole`, the folder as it is.

        If any files are `waiting`, they and all new files are left for a later call. It may be cancelled at any time.
        """
        async with self._reading:
            good = self._copy.revisions if self._copy else await self.database.read(imports.imported_revisions)
            known, held_back = await self.database.read(imports.read_limits), await self._files_held_back()
            circumstances = Circumstances(known.model_copy(deep=True), held_back[1], waiting, may_be_empty=whole)
            setup, copy, problems = await in_thread(partial(self._read, good, circumstances))
            before = self._copy.files if self._copy else None
            followed = whole or not self.shared or await self.database.read(imports.is_followed, copy, before)
            if followed and circumstances.limits != known:
                await self.database.write(imports.keep_limits, circumstances.limits)
            # Indexed before it is announced, so that no process has to keep its turns waiting for the models.
            if followed and (whole or copy.files != before) and (self.number or self.shared):
                await self._build(setup, self._likely(copy, before), problems)
            await to_its_end(self._commit(setup, copy, problems, whole, by))
            self._held_back = held_back
            async with self._loading:
                await self._load()
        if self.differences:
            log.warning("folder_not_in_use", differs_in=self.differences[:10], mend="baton documents import DIR")
        for problem in problems:
            log.warning("document_refused", problem=str(problem))
        for file, withdrawn in await self.database.read(document_queries.held_back):
            log.warning(
                "file_held_back", path=file.path, why=f"{'withdrawn' if withdrawn else 'replaced'} in the console"
            )

    async def has_other_files_held_back(self) -> bool:
        """Whether the held-back files differ from those at the last import. Pages that include them are then stale."""
        if self._held_back[0] != self.number:
            if (now := await self._files_held_back())[1] != self._held_back[1]:
                return True
            self._held_back = now
        return False

    async def publish(self, document: Document, by: str, note: str = "", seen: str | None = None) -> str:
        """Indexes it first, so that no process keeps its turns waiting for a long one. Gives the version's id."""
        revisions = succeeded(list(self._revisions.values()), [document.revision])
        self._prepared = {document.revision.id: document.revision}
        await self._build(self._in_use, revisions, ())
        revision = await self.database.write(document_actions.publish_checked, document, by, self.clock(), note, seen)
        await self.caught_up()
        return revision

    async def export(self, revision: str, by: str) -> Path:
        """Writes a published version into this process's copy of the folder, and gives the file."""
        await self.import_folder()
        async with self._reading:
            there, root = self._copy.revisions if self._copy else (), self.workspace.root
            path = await export_document(self.database, root, revision, by, self.clock(), there)
        await self.import_folder()
        return path

    async def _files_held_back(self) -> tuple[int, set[str]]:
        return self.number, {file.path for file, _ in await self.database.read(document_queries.held_back)}

    async def _commit(self, setup: Setup, copy: Copy, problems: Sequence[Problem], whole: bool, by: str | None) -> None:
        """The next import is worked out from what this process remembers of this one, so the two steps go together."""
        before = self._copy.files if self._copy else None
        back = []
        if whole or (copy.files != before and not self.shared):
            back = await self.database.write(imports.import_whole, copy, by, self.clock(), before)
        elif copy.files != before:
            back = await self.database.write(imports.import_if_followed, copy, before, self.clock())
        if documents := list(filter(imports.is_document, back)):
            log.warning("earlier_text_back", files=documents[:10], count=len(documents))
        if self._setup and self._setup.config.name != setup.config.name:
            await self.database.write(owner.note_owner, self.workspace.root, setup.config.name)
        self._setup, self._copy, self._problems = setup, copy, problems

    def _lacks(self, generation: int) -> bool:
        """Whether the shop must be built again: for a new generation or order book, or as a strike begins or ends."""
        is_stale = self.number > 0 and not self.shop.team.corpus.holds_on(self.shop.today(self.workspace.clock()))
        return generation != self.number or is_stale or self._stored.is_due

    async def _load(self) -> None:
        while True:
            asked_at = time.monotonic()
            generation = await self.database.read(generations.latest_generation)
            encoded = {part[0]: value for value, part in self._encoded.values()}
            if setup := await self._stored.read(generation.setup, encoded) if self.shared else self._setup:
                break
            await asyncio.sleep(0.1)  # nothing is imported yet, or a part has just been replaced
        own = {revision.id: revision for revision in self._copy.revisions} if self._copy else {}
        revisions = await self._fetched(generation.revision_ids, own)
        pairs = await self.database.read(generations.pairs_both_right)
        shop = with_both_right(await self._build(setup, revisions, self._problems), pairs)
        if self.shared and (copy := self._copy):
            imported = await self.database.read(imports.imported_files)
            self.differences = sorted({name for name, _ in copy.files.items() ^ imported.items()})
        self._in_use, self._revisions = setup, {revision.id: revision for revision in revisions}
        if self.number not in (0, generation.number):
            log.info("workspace_reloaded", generation=generation.number, documents=len(revisions))
        self.shop, self.number, self._behind, self._asked_at = shop, generation.number, False, asked_at

    async def _build(self, setup: Setup, revisions: Sequence[Revision], problems: Sequence[Problem]) -> Shop:
        """Several may run at once, so that a withdrawal does not wait for a long import."""
        token = memo.pool.set(self.pool if self.shared else None)
        try:
            return await in_thread(partial(self.workspace.build, setup, revisions, problems))
        finally:
            memo.pool.reset(token)

    def _likely(self, copy: Copy, before: Files | None) -> list[Revision]:
        """The revisions that the next generation will have, unless another process changes the store meanwhile."""
        if before is None:
            return list(copy.revisions)
        gone = set(before.values()) - set(copy.files.values())
        new = {revision.id: revision for revision in copy.revisions if before.get(revision.path) != revision.id}
        return [revision for revision in (new | self._revisions).values() if revision.id not in gone]

    async def _fetched(self, ids: Collection[str], own: Mapping[str, Revision]) -> list[Revision]:
        """The revisions with these ids. Only those that this process lacks are read from the store."""
        known = {**own, **self._prepared, **self._revisions}
        if missing := [found for found in ids if found not in known]:
            known |= {r.id: r for r in await self.database.read(generations.read_revisions, missing)}
        return [known[found] for found in ids]

    def _read(self, good: Sequence[Revision], circumstances: Circumstances) -> tuple[Setup, Copy, list[Problem]]:
        setup, revisions, problems = self.workspace.read(good, circumstances)
        # The index compares revisions with `is`, so an unchanged one must stay the same object.
        revisions = [self._revisions.get(revision.id, revision) for revision in revisions]
        if not self.shared:
            return setup, Copy(revisions), problems
        self._encoded = {
            name: kept if (kept := self._encoded.get(name)) and kept[0] is value else (value, encode_part(name, value))
            for name, value in vars(setup).items()
        }
        parts = {name: part for name, (_, part) in self._encoded.items()}
        place = digest(socket.gethostname(), ascii(self.workspace.root.absolute()))
        return setup, Copy(revisions, parts, place), problems
