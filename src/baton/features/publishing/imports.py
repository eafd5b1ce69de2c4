"""Takes the workspace's folder into the store.

The store holds one state of the folder, whole. Servers may have other copies, and nothing shows which is the newer.
So only a copy that matched the store before it was edited is followed, and any other waits for an admin.
"""

import json
import re
from collections import defaultdict
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import date
from functools import cached_property
from typing import Any

from sqlalchemy import Connection, insert, select, update

from baton.features.accounts import audit
from baton.features.publishing.generations import (
    advance_generation,
    change,
    filed,
    hand_to_folder,
    keep,
    latest_generation,
    library_lock,
    log,
    of_document,
    read_holdings,
    settle,
)
from baton.features.publishing.withdrawals import still_withdrawn
from baton.knowledge.documents import Revision
from baton.knowledge.folder.limits import Limits
from baton.store import shared
from baton.store.chunks import chunks
from baton.store.locks import locking
from baton.store.tables import holdings, setups

_LIMITS = "limits of files"
_MATCHING = "matching folders"  # the places whose copy matched the store when it was last read
Files = dict[str, str]  # a revision's id by its path, and an id in `setups` by the name of each part of the set-up


@dataclass(frozen=True)
class Copy:
    """One copy of the folder, as it was read."""

    revisions: Sequence[Revision]
    # These two are empty unless the store is shared.
    setup: Mapping[str, tuple[str, bytes]] = field(default_factory=dict)  # each part's id and content
    place: str = ""  # a hash of the folder's host and path

    @cached_property
    def files(self) -> Files:
        return {r.path: r.id for r in self.revisions} | {name: part[0] for name, part in self.setup.items()}


def is_document(name: str) -> bool:
    """Tells a document's path from the name of a part of the set-up, which has no file ending."""
    return "." in name


def imported_revisions(connection: Connection) -> list[Revision]:
    return [each.revision for each in read_holdings(connection, holdings.c.in_folder)]


def imported_files(connection: Connection) -> Files:
    documents = connection.execute(select(*holdings.c["path", "revision_id"]).where(holdings.c.in_folder))
    return {path: revision for path, revision in documents} | latest_generation(connection).setup  # noqa: C416


def read_limits(connection: Connection) -> Limits:
    return Limits.model_validate_json(shared.read_value(connection, _LIMITS) or "{}")


@locking(library_lock)
def keep_limits(connection: Connection, limits: Limits) -> None:
    shared.set_value(connection, _LIMITS, limits.model_dump_json())


def is_followed(connection: Connection, copy: Copy, before: Files | None) -> bool:
    """`before` is the copy as this process last read it, or None at its start."""
    current = imported_files(connection)
    if current in (before, copy.files) or not latest_generation(connection).setup:
        return True
    if before is not None:
        return False
    # It may have been edited while its server was stopped. A disk that was restored has the same place, but old texts.
    matching = _matching(connection)
    return (not matching or copy.place in matching) and not _going_back(connection, copy, current)


@locking(library_lock)
def import_if_followed(connection: Connection, copy: Copy, before: Files | None, now: float) -> list[str]:
    return import_whole(connection, copy, None, now, before) if is_followed(connection, copy, before) else []


@locking(library_lock)
def import_whole(
    connection: Connection, copy: Copy, by: str | None, now: float, before: Files | None = None
) -> list[str]:
    """Makes the store agree with this copy, however old it is. Gives the files in which that was a step back."""
    current = imported_files(connection)
    back = _going_back(connection, copy, current)
    _take_documents(connection, copy, current, before or {}, now)
    for name, (part, content) in copy.setup.items():
        if part != current.get(name):
            connection.execute(update(setups).where(setups.c.id == current.get(name, "")).values(content=None))
            if not connection.execute(update(setups).where(setups.c.id == part).values(content=content)).rowcount:
                connection.execute(insert(setups), {"id": part, "content": content})
    advance_generation(connection, now, {name: part for name, (part, _) in copy.setup.items()})
    if copy.place:
        others = _matching(connection) if copy.files == current else []
        shared.set_value(connection, _MATCHING, json.dumps(sorted({*others, copy.place})))
    if by:
        audit.record(connection, by, "import_folder", "the workspace", now)
    return back


def read_setup(connection: Connection, ids: Collection[str]) -> dict[str, bytes]:
    """Leaves out a part that has been replaced meanwhile."""
    rows = connection.execute(select(setups).where(setups.c.id.in_(ids), setups.c.content.is_not(None)))
    return {row.id: row.content for row in rows}


def read_decisions(connection: Connection) -> list[tuple[Revision, dict[str, Any]]]:
    """What staff have published and withdrawn, which no folder shows, and the files that those documents last had."""
    is_decided = holdings.c.place.is_not(None) | holdings.c.withdrawn
    of_decided = holdings.c.document.in_(select(holdings.c.document).where(is_decided).correlate(None))
    found = read_holdings(connection, is_decided | (holdings.c.in_folder & of_decided))
    state = ("in_folder", "stored", "withdrawn", "place")
    return [(each.revision, {name: getattr(each, name) for name in state}) for each in found]


def adopt_decisions(connection: Connection, decisions: Sequence[tuple[Revision, dict[str, Any]]], now: float) -> None:
    """Copies what `read_decisions` gave for the live store into a throw-away store."""
    keep(connection, [revision for revision, _ in decisions], now)
    for revision, state in decisions:
        change(connection, revision.id, **state)
    for document in {revision.document for revision, _ in decisions}:
        settle(connection, document)


def _take_documents(connection: Connection, copy: Copy, current: Files, before: Files, now: float) -> None:
    added = [revision for revision in copy.revisions if revision.id != current.get(revision.path)]
    unknown = [revision for revision in added if not _is_known(connection, revision.id)]
    gone = _gone(connection, copy, current)
    withdrawn = still_withdrawn(connection, unknown, {revision.id for revision in gone})
    exported = _exports_touched(connection, gone, {revision.path for revision in unknown}, before)

    documents = {revision.document for revision in added}
    for old in gone:
        change(connection, old.id, in_folder=False)
        if old.path not in copy.files or old.document not in documents:
            log(connection, old.document, old.id, "removed", None, now, f"knowledge/{old.path}")
    keep(connection, added, now)
    for new in added:
        change(connection, new.id, in_folder=True)
        log(connection, new.document, new.id, "imported", None, now, f"knowledge/{new.path}")
    for new in withdrawn:
        change(connection, new.id, withdrawn=True)
        log(connection, new.document, new.id, "withdrawn", None, now, "the file had been withdrawn before")
    for version in exported:
        hand_to_folder(connection, version)
    for document in documents | {revision.document for revision in gone}:
        settle(connection, document)


def _going_back(connection: Connection, copy: Copy, current: Files) -> list[str]:
    """The files that have an earlier text again, or whose absence lets an earlier version of their document answer."""
    changed = {name: found for name, found in copy.files.items() if current.get(name) != found}
    back = {name for name, found in changed.items() if _is_known(connection, found)}
    had_others = set(connection.scalars(select(holdings.c.path).where(~holdings.c.in_folder)))
    for new in (revision for revision in copy.revisions if revision.path in changed and revision.path in had_others):
        alike = [h for h in read_holdings(connection, holdings.c.path == new.path) if _same_file(h.revision, new)]
        if alike and not any(each.in_folder for each in alike):
            back.add(new.path)
    starts = defaultdict(list)
    for revision in copy.revisions:
        starts[revision.document].append(revision.effective_from or date.min)
    for old in _gone(connection, copy, current):
        if old.path not in copy.files and max(starts[old.document], default=date.max) < (
            old.effective_from or date.min
        ):
            back.add(old.path)
    return sorted(back)


def _same_file(stored: Revision, new: Revision) -> bool:
    """An upgrade may give every file a new id. The first release kept no `source`, so there the words have to tell."""

    def said(revision: Revision) -> tuple[object, ...]:
        words = re.findall(r"\w+", " ".join(passage.text for passage in revision.passages))
        return revision.edition, revision.audience, words

    return stored.source == new.source if stored.source else said(stored) == said(new)


def _gone(connection: Connection, copy: Copy, current: Files) -> list[Revision]:
    """The imported revisions whose file this copy lacks, or has with another text."""
    ids = [found for path, found in current.items() if is_document(path) and copy.files.get(path) != found]
    held = (read_holdings(connection, holdings.c.revision_id.in_(chunk)) for chunk in chunks(ids))
    return [each.revision for some in held for each in some]


def _exports_touched(
    connection: Connection, gone: Sequence[Revision], edited: Collection[str], before: Files
) -> list[Revision]:
    """The published versions whose exported file has a new text, or was changed while this process watched.

    A file that is merely missing at a start, or has an earlier text again, may be in an old copy of the folder.
    """
    touched = (file for file in gone if file.path in edited or before.get(file.path) == file.id)
    return [version for file in touched if (version := _published_as(connection, file))]


def _published_as(connection: Connection, file: Revision) -> Revision | None:
    """The published version in use that this file is a copy of."""
    files = filed(held := of_document(connection, file.document))
    published = (each.revision for each in held if each.stored and each.live and each.revision in files)
    return next((version for version in published if files[version].id == file.id), None)


def _matching(connection: Connection) -> list[str]:
    places: list[str] = json.loads(shared.read_value(connection, _MATCHING) or "[]")
    return places


def _is_known(connection: Connection, found: str) -> bool:
    """Whether the store has ever had this revision, or this part of the set-up."""
    return any(connection.scalar(select(key).where(key == found)) for key in (holdings.c.revision_id, setups.c.id))
