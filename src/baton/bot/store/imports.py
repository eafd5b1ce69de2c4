"""Takes the workspace's folder into the store.

Several processes may each have a copy of the folder, and some copies may be old. So what is imported is the change
that a copy has undergone, never the mere fact that it differs from the store.
"""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from sqlalchemy import Connection, delete, func, insert, select, update

from baton.bot.store import audit, shared
from baton.bot.store.chunks import chunks
from baton.bot.store.generations import (
    advance_generation,
    change,
    keep,
    latest_generation,
    library_lock,
    log,
    read_holdings,
    settle,
)
from baton.bot.store.locks import locking
from baton.bot.store.tables import copies, holdings, processes, setups
from baton.bot.store.withdrawals import still_withdrawn
from baton.knowledge.documents import Revision
from baton.knowledge.limits import Limits
from baton.language.text import digest

_LIMITS = "limits of files"
Files = dict[str, str]  # a revision's id by its path, and an id in `setups` by the name of each part of the set-up


@dataclass(frozen=True)
class Copy:
    """One copy of the folder, as it was read."""

    name: str
    revisions: Sequence[Revision]
    setup: Mapping[str, tuple[str, bytes]]  # each part's id and content; empty unless the store is shared
    edited_at: float
    process: str | None = None  # the server that runs on it

    @cached_property
    def files(self) -> Files:
        return {r.path: r.id for r in self.revisions} | {name: part[0] for name, part in self.setup.items()}

    @cached_property
    def digest(self) -> str:
        return digest(*sorted(self.files.values()))


def is_document(name: str) -> bool:
    """Among `Files`, only a document's name has an ending."""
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


@locking(library_lock)
def import_copy(connection: Connection, copy: Copy, before: Files | None, now: float) -> None:
    """`before` is the copy as this process last read it, or None at its start."""
    current = imported_files(connection)
    own = select(copies.c.files).where(copies.c.copy == copy.name, copies.c.files.is_not(None))
    last = connection.scalar(own) if before is None else before
    if not latest_generation(connection).setup or (last is None and _is_newer(connection, copy)):
        wanted = copy.files
    else:
        wanted = current if last is None else _merged(connection, current, last, copy.files)
    _take(connection, copy, before, wanted, now)


def would_take_whole(connection: Connection, copy: Copy) -> bool:
    return not latest_generation(connection).setup or _is_newer(connection, copy)


@locking(library_lock)
def import_whole(connection: Connection, copy: Copy, by: str | None, now: float, before: Files | None = None) -> None:
    """Makes the store agree with this copy, however old it is."""
    _take(connection, copy, before, copy.files, now, ordered=bool(by))
    if by:
        audit.record(connection, by, "import_folder", "the workspace", now)


def is_deployed(connection: Connection, copy: Copy) -> bool:
    """Whether this copy, which came after the last import and was passed over, is all that servers now run on.

    That is what tells a rollback from an old server that has only been restarted.
    """
    taken = connection.execute(select(copies).where(copies.c.taken).order_by(copies.c.id.desc()).limit(1)).first()
    if not taken or not taken.process or taken.digest == copy.digest:
        return False
    started = connection.scalar(select(func.min(copies.c.id)).where(copies.c.process == copy.process))
    running = select(func.max(copies.c.id)).join(processes, processes.c.id == copies.c.process).group_by(processes.c.id)
    other = select(copies.c.id).where(copies.c.id.in_(running), copies.c.digest != copy.digest).limit(1)
    return (started or 0) > taken.id and connection.scalar(other) is None


@locking(library_lock)
def import_if_deployed(connection: Connection, copy: Copy, now: float) -> None:
    if is_deployed(connection, copy):
        # Forgotten, so that a newer copy whose server was only away for a while is taken again when it returns.
        connection.execute(delete(copies).where(copies.c.digest != copy.digest))
        _take(connection, copy, copy.files, copy.files, now, ordered=True)


def read_setup(connection: Connection, ids: Collection[str]) -> dict[str, bytes]:
    """Leaves out a part that has been replaced meanwhile."""
    rows = connection.execute(select(setups).where(setups.c.id.in_(ids), setups.c.content.is_not(None)))
    return {row.id: row.content for row in rows}


def read_decisions(connection: Connection) -> list[tuple[Revision, dict[str, Any]]]:
    """What staff have published and withdrawn, which no folder shows, and the files that those documents last had."""
    is_decided = holdings.c.place.is_not(None) | holdings.c.withdrawn
    of_decided = holdings.c.document.in_(select(holdings.c.document).where(is_decided).correlate(None))
    found = read_holdings(connection, is_decided | (holdings.c.in_folder & of_decided))
    state = ("in_folder", "stored", "withdrawn", "place", "under")
    return [(each.revision, {name: getattr(each, name) for name in state}) for each in found]


def adopt_decisions(connection: Connection, decisions: Sequence[tuple[Revision, dict[str, Any]]], now: float) -> None:
    """Repeats them in a throw-away store."""
    keep(connection, [revision for revision, _ in decisions], now)
    for revision, state in decisions:
        change(connection, revision.id, **state)
    for document in {revision.document for revision, _ in decisions}:
        settle(connection, document)


def _is_newer(connection: Connection, copy: Copy) -> bool:
    """Whether no copy has been seen in this state, and its files are no older than the last that were imported."""
    if connection.scalar(select(copies.c.id).where(copies.c.digest == copy.digest).limit(1)):
        return False
    latest = select(copies.c.edited_at).where(copies.c.taken).order_by(copies.c.id.desc()).limit(1)
    return copy.edited_at >= (connection.scalar(latest) or 0)


def _merged(connection: Connection, current: Files, before: Files, after: Files) -> Files:
    """A copy that lags behind may pass through a text that the store has already left, and that is not taken."""
    wanted = {path: found for path, found in current.items() if path in after or path not in before}
    for path, found in after.items():
        if found not in (before.get(path), current.get(path)):
            in_step = before.get(path) == current.get(path)
            column = holdings.c.revision_id if is_document(path) else setups.c.id
            if in_step or connection.scalar(select(column).where(column == found)) is None:
                wanted[path] = found
    return wanted


def _take(
    connection: Connection, copy: Copy, before: Files | None, wanted: Files, now: float, *, ordered: bool = False
) -> None:
    """An exported version needs its file only once a server has started with it, or someone has touched it.

    Until then the file may lie in a container that is thrown away, and missing it is no sign of a withdrawal.
    """
    current = imported_files(connection)
    added = [r for r in copy.revisions if wanted.get(r.path) == r.id != current.get(r.path)]
    gone = [found for path, found in current.items() if is_document(path) and wanted.get(path) != found]
    documents = {revision.document for revision in added}
    withdrawn = still_withdrawn(connection, [new for new in added if not _is_held(connection, new.id)], set(gone))
    for chunk in chunks(gone):
        which = select(*holdings.c["revision_id", "document", "path"]).where(holdings.c.revision_id.in_(chunk))
        for revision, document, path in connection.execute(which).all():
            edited = path in wanted and not _is_held(connection, wanted[path])
            if edited or (before and before.get(path) == revision):
                settle(connection, document, deciding=[revision])
            change(connection, revision, in_folder=False)
            if path not in wanted or document not in documents:
                log(connection, document, revision, "removed", None, now, f"knowledge/{path}")
            documents.add(document)
    keep(connection, added, now)
    for new in added:
        change(connection, new.id, in_folder=True)
        log(connection, new.document, new.id, "imported", None, now, f"knowledge/{new.path}")
    for new in withdrawn:
        change(connection, new.id, withdrawn=True)
        log(connection, new.document, new.id, "withdrawn", None, now, "the file had been withdrawn before")
    started_with = set(copy.files.values() if before is None else ())
    if started_with:
        documents.update(connection.scalars(select(holdings.c.document).where(holdings.c.stored, holdings.c.live)))
    for document in documents:
        settle(connection, document, started_with)
    for name, (part, content) in copy.setup.items():
        if wanted.get(name) == part != current.get(name):
            connection.execute(update(setups).where(setups.c.id == current.get(name, "")).values(content=None))
            if not connection.execute(update(setups).where(setups.c.id == part).values(content=content)).rowcount:
                connection.execute(insert(setups), {"id": part, "content": content})
    advance_generation(connection, now, {name: part for name, part in wanted.items() if not is_document(name)})
    if copy.setup:
        earlier = update(copies).where(copies.c.copy == copy.name, copies.c.files.is_not(None))
        connection.execute(earlier.values(files=None))
        row = {"copy": copy.name, "digest": copy.digest, "files": copy.files, "edited_at": copy.edited_at}
        connection.execute(insert(copies), {**row, "process": copy.process, "taken": ordered or wanted != current})


def _is_held(connection: Connection, revision: str) -> bool:
    return connection.scalar(select(holdings.c.revision_id).where(holdings.c.revision_id == revision)) is not None
