"""Notices changes to the folder, and keeps a long import from holding up a deletion or a small edit."""

import asyncio
import math
import time
from dataclasses import dataclass

from baton.features.publishing.current import Library
from baton.knowledge.folder.document_file import SIDECARS
from baton.knowledge.folder.stamps import Stamps
from baton.knowledge.folder.tree import is_article
from baton.workers.background import cancel_all, log_fault
from baton.workspace.shop import OUTSIDE

LOOK_SECONDS = 0.2
_SETTLE_SECONDS, _SETTLE_SLOWLY_SECONDS = 0.1, 1.0
_PATIENCE_SECONDS = 1.0  # a change that is imported within this time counts all at once
_QUICK_BYTES = 50_000  # of edited files, which are indexed in a second or two


@dataclass
class Watch:
    library: Library
    taken: Stamps

    async def look(self) -> None:
        """Takes up edits to the folder once they stand still."""
        if (seen := await self._stamps()) == self.taken:
            self.library.is_stuck = False
            if await self.library.has_other_files_held_back():
                await self.library.import_folder()
            return
        await asyncio.sleep(_SETTLE_SECONDS if self.is_one_edit(seen) else _SETTLE_SLOWLY_SECONDS)
        now = await self._stamps()
        waiting = self._can_wait(now)
        urgent = _changed(self.taken, now) - waiting
        must_divide = bool(waiting) and (bool(urgent) or await self.library.has_other_files_held_back())
        if now == seen and await self._imported(now, _PATIENCE_SECONDS if must_divide else math.inf, bool(waiting)):
            self.taken = now
        # While old files still change or come back, the folder is being replaced, and a missing file says nothing.
        elif must_divide and _changed(seen, await self._stamps()).isdisjoint({*self.taken, *urgent}):
            await self.library.import_folder(waiting=waiting)
            others = {name: stamp for name, stamp in self.taken.items() if name not in urgent}
            self.taken = others | {name: now[name] for name in urgent if name in now}

    def is_one_edit(self, seen: Stamps) -> bool:
        """False if more may follow: the rest of a checkout or an export, or the metadata that calls a PDF internal."""
        changed = _changed(seen, self.taken)
        if len(changed) > 1:
            return False
        (name,) = changed
        if name.lower().endswith((*SIDECARS, ".csv", ".tsv")):
            return False
        return name not in seen or (seen[name][1] > 0 and (name in self.taken or name.lower().endswith(".md")))

    def _can_wait(self, now: Stamps) -> set[str]:
        """New files, unless they describe an old one, and the edited documents if they are slow to index."""
        changed = {name for name, _ in now.items() - self.taken.items() if not name.startswith(OUTSIDE)}
        edited = {name for name in changed if name in self.taken and is_article(name)}
        waiting = {name for name in changed if name not in self.taken and name.rpartition(".")[0] not in self.taken}
        size = 0
        for name in sorted(edited, key=lambda name: now[name][1]):
            size += now[name][1]
            if size > _QUICK_BYTES:
                waiting.add(name)
        return waiting

    async def _imported(self, seen: Stamps, patience: float, can_wait: bool) -> bool:
        """Gives up when `patience` ends or something else must come first. What was read and indexed is kept."""
        importing, end = asyncio.create_task(self.library.import_folder()), time.monotonic() + patience
        try:
            while not (await asyncio.wait([importing], timeout=LOOK_SECONDS))[0]:
                if time.monotonic() > end or (can_wait and await self._is_overtaken(seen)):
                    return False
        finally:
            await cancel_all([importing])
        if error := importing.exception():
            log_fault("import_failed", error)
            await asyncio.sleep(_PATIENCE_SECONDS)
        self.library.is_stuck = error is not None
        return error is None

    async def _is_overtaken(self, seen: Stamps) -> bool:
        """Whether the documents have changed again. The order book does not count, or a long import might never end."""
        changed = _changed(seen, await self._stamps())
        return any(not name.startswith(OUTSIDE) for name in changed) or await self.library.has_other_files_held_back()

    async def _stamps(self) -> Stamps:
        return await asyncio.to_thread(self.library.workspace.stamps)


def _changed(before: Stamps, after: Stamps) -> set[str]:
    return {name for name, _ in before.items() ^ after.items()}
