"""Every revision that has ever answered, so that an old trace stays checkable, and which of them may answer now."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any

from pydantic import TypeAdapter
from sqlalchemy import Connection, delete, func, insert, select, update

from baton.knowledge.documents import Revision
from baton.knowledge.folder.document_file import source_of
from baton.knowledge.force.succession import displaced_by, same_text, succeeded
from baton.language.text import digest
from baton.store.chunks import chunks
from baton.store.tables import both_right, document_log, generations, holdings, revisions

_REVISION = TypeAdapter(Revision)
_LATEST = select(func.max(generations.c.id))
_STATE = holdings.c["in_folder", "stored", "withdrawn", "live", "place"]


def library_lock(*_: object, **__: object) -> Sequence[str]:
    """One action at a time changes the library, so generations commit in order. Turns go on meanwhile."""
    return ["library"]


@dataclass(frozen=True)
class Generation:
    number: int
    revision_ids: list[str]
    setup: dict[str, str]
    digest: str = ""


@dataclass(frozen=True)
class Holding:
    revision: Revision
    in_folder: bool
    stored: bool
    withdrawn: bool
    live: bool
    place: int | None


def latest_number(connection: Connection) -> int:
    return connection.scalar(_LATEST) or 0


def latest_generation(connection: Connection) -> Generation:
    query = select(*generations.c["id", "revision_ids", "setup", "digest"]).order_by(generations.c.id.desc()).limit(1)
    row = connection.execute(query).first()
    return Generation(row.id, row.revision_ids, row.setup or {}, row.digest) if row else Generation(0, [], {})


def pairs_both_right(connection: Connection) -> frozenset[str]:
    return frozenset(connection.scalars(select(both_right.c.pair)))


def read_revisions(connection: Connection, ids: Collection[str]) -> list[Revision]:
    queries = (select(revisions.c.content).where(revisions.c.id.in_(chunk)) for chunk in chunks(list(ids)))
    return [_REVISION.validate_python(content) for query in queries for content in connection.scalars(query)]


def read_holdings(connection: Connection, *which: Any) -> list[Holding]:
    """The oldest first."""
    query = select(revisions.c.content, holdings.c.data.is_not(None), *_STATE).join(holdings).where(*which)
    rows = connection.execute(query.order_by(revisions.c.created_at, revisions.c.id))
    return [
        Holding(_with_source(connection, _REVISION.validate_python(content), has_file), *state)
        for content, has_file, *state in rows.all()
    ]


def _with_source(connection: Connection, revision: Revision, has_file: bool) -> Revision:
    """A version that was published before revisions had a `source` gets it from its stored file."""
    if revision.source or not has_file:
        return revision
    file = connection.execute(select(*holdings.c["data", "sidecar"]).filter_by(revision_id=revision.id)).one()
    return replace(revision, source=source_of(file.data, file.sidecar))


def of_document(connection: Connection, document: str) -> list[Holding]:
    """The document's holdings that decide what may answer. Earlier texts of an edited file are left out."""
    matter = holdings.c.in_folder | holdings.c.stored | holdings.c.withdrawn | holdings.c.live
    return read_holdings(connection, holdings.c.document == document, matter | holdings.c.place.is_not(None))


def keep(connection: Connection, new: Sequence[Revision], now: float) -> None:
    for chunk in chunks(new):
        ids = [revision.id for revision in chunk]
        known = set(connection.scalars(select(revisions.c.id).where(revisions.c.id.in_(ids))))
        held = set(connection.scalars(select(holdings.c.revision_id).where(holdings.c.revision_id.in_(ids))))
        for revision in chunk:
            if revision.id not in known:
                row = {"id": revision.id, "document": revision.document, "version": revision.version, "created_at": now}
                connection.execute(insert(revisions), {**row, "content": _REVISION.dump_python(revision, mode="json")})
            if revision.id not in held:
                unused = dict.fromkeys(("in_folder", "stored", "withdrawn", "live"), False)
                names = {"revision_id": revision.id, "document": revision.document, "path": revision.path}
                connection.execute(insert(holdings), {**names, **unused})


def change(connection: Connection, revision: str, **state: object) -> None:
    connection.execute(update(holdings).where(holdings.c.revision_id == revision), state)


def log(
    connection: Connection, document: str, revision: str, event: str, actor: str | None, now: float, note: str = ""
) -> None:
    row = {"document": document, "revision_id": revision, "event": event, "actor": actor, "note": note, "at": now}
    connection.execute(insert(document_log), row)


def filed(held: Sequence[Holding]) -> dict[Revision, Revision]:
    """The folder's file for each revision that has one. An exported or moved file stands for what it is a copy of."""
    managed = [each for each in held if each.place is not None or each.withdrawn]
    managed.sort(key=lambda each: (not each.withdrawn, -(each.place or 0)))
    return {
        next((each.revision for each in managed if same_text(each.revision, file)), file): file
        for file in (each.revision for each in held if each.in_folder)
    }


def in_use(held: Sequence[Holding]) -> list[Revision]:
    """Which of a document's revisions may answer."""
    files = filed(held)
    present = [each for each in held if (each.stored or each.revision in files) and not each.withdrawn]
    published = sorted((each for each in present if each.place is not None), key=lambda each: each.place or 0)
    plain = [each.revision for each in present if each.place is None]
    return succeeded(plain, (each.revision for each in published))


def settle(connection: Connection, document: str) -> None:
    """Notes which of a document's revisions may answer."""
    live = in_use(held := of_document(connection, document))
    for each in held:
        if each.live != (each.revision in live):
            change(connection, each.revision.id, live=not each.live)


def hand_to_folder(connection: Connection, exported: Revision) -> None:
    """For a version whose file has changed. Neither it nor what it had replaced answers without a file any more."""
    held = of_document(connection, exported.document)
    if all(version.id != exported.id for version in filed(held)):  # otherwise the file was only moved or read anew
        for version in (exported, *displaced_by(exported, (each.revision for each in held if not each.live))):
            change(connection, version.id, stored=False)


def advance_generation(connection: Connection, now: float, setup: Mapping[str, str] | None = None) -> None:
    """Stores the next generation, unless it would equal the latest."""
    live = connection.execute(select(*holdings.c["path", "revision_id"]).where(holdings.c.live))
    ids, latest = [revision for _, revision in sorted(map(tuple, live))], latest_generation(connection)
    setup = latest.setup if setup is None else dict(setup)
    content = digest(*ids, *sorted(pairs_both_right(connection)))
    if (content, setup) != (latest.digest, latest.setup):
        row = {"digest": content, "revision_ids": ids, "setup": setup, "created_at": now}
        connection.execute(insert(generations), row)
        if content == latest.digest:  # an order book may change every minute, and one list of these is enough
            connection.execute(delete(generations).where(generations.c.id == latest.number))
