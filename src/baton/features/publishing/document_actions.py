"""Publishes and withdraws documents. Each action makes the next generation, which every process then takes up.

A version is named by its revision's id, which is the `revision` of any card that quotes it.
"""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from sqlalchemy import Connection, Row, func, insert, select

from baton.coordinator.reply.record import TurnRecord
from baton.features.accounts import audit
from baton.features.publishing.editions import after_restoring, after_withdrawing, are_translations, next_place, stamp
from baton.features.publishing.generations import (
    Holding,
    advance_generation,
    change,
    keep,
    library_lock,
    log,
    of_document,
    read_holdings,
    settle,
)
from baton.knowledge.documents import Revision
from baton.knowledge.files import MAX_FILE_BYTES
from baton.knowledge.folder.document_file import read_document
from baton.knowledge.folder.tree import is_litter
from baton.knowledge.force.succession import rival_of, same_text
from baton.knowledge.problems import WorkspaceError
from baton.store.locks import locking
from baton.store.stamps import require_unchanged
from baton.store.tables import answers, document_log, holdings
from baton.workspace.config import Config

MAX_NAME_BYTES = 200
_UNPORTABLE = re.compile(r'[\x00-\x1f\x7f\ud800-\udfff\\:*?"<>|]')
_NOTE_ANSWERS = insert(answers)


class DocumentRefusedError(Exception):
    """Nothing was changed. The text says why."""


class UnknownDocumentError(Exception):
    """No revision has this id."""


@dataclass(frozen=True)
class Document:
    """A file and what it was read as."""

    revision: Revision
    data: bytes
    sidecar: bytes | None = None


def checked_document(path: str, data: bytes, config: Config, sidecar: bytes | None = None) -> Document:
    """Reads the file as the folder would read it at `knowledge/<path>`. It touches no store."""
    parts = path.split("/")
    if _UNPORTABLE.search(path) or not all(parts) or is_litter(path) or len(path.encode()) > MAX_NAME_BYTES:
        raise DocumentRefusedError(
            f"{path[:MAX_NAME_BYTES]!r} cannot be a document's path; write one like billing/gift-wrap.md, "
            f'in at most {MAX_NAME_BYTES} bytes, with no \\ : * ? " < > | and no name that starts with a dot'
        )
    if len(data) > MAX_FILE_BYTES:
        raise DocumentRefusedError(f"{path} is larger than {MAX_FILE_BYTES // 2**20} MB; split it into smaller files")
    try:
        revision = read_document(path, data, sidecar, config.catalogue(), config.capabilities(), config.timezone)
        return Document(revision, data, sidecar)
    except WorkspaceError as error:
        raise DocumentRefusedError(str(error)) from error


@locking(library_lock)
def publish_document(
    connection: Connection,
    path: str,
    data: bytes,
    by: str,
    now: float,
    *,
    config: Config,
    sidecar: bytes | None = None,
    note: str = "",
) -> str:
    """Gives the version's id. For a file that is slow to read, call the two steps apart, to keep the writer free."""
    return publish_checked(connection, checked_document(path, data, config, sidecar), by, now, note)


@locking(library_lock)
def publish_checked(
    connection: Connection, document: Document, by: str, now: float, note: str = "", seen: str | None = None
) -> str:
    """It takes the place of a version that begins on the same day. Publishing the same file again changes nothing."""
    held = of_document(connection, document.revision.document)
    managed = (each for each in held if each.place is not None or each.withdrawn)
    again = next((each for each in managed if same_text(each.revision, document.revision)), None)
    if again and again.live:
        return again.revision.id
    revision = again.revision if again else document.revision
    require_unchanged("This document", seen, stamp(held))
    refuse_rival(revision, [each.revision for each in held if each.live])
    keep(connection, [revision], now)
    state = {"stored": True, "withdrawn": False, "place": next_place(held)}
    file = {"data": document.data, "sidecar": document.sidecar} if revision.path == document.revision.path else {}
    change(connection, revision.id, **state, **file)
    _finish(connection, [revision], "published", by, now, note)
    return revision.id


@locking(library_lock)
def withdraw_document(
    connection: Connection,
    revision: str,
    by: str,
    now: float,
    note: str = "",
    *,
    alone: bool = False,
    seen: str | None = None,
) -> None:
    """Its translations go too, unless `alone`. Whatever it had replaced answers again, and its file is held back."""
    held, target = with_its_document(connection, revision)
    if not target.withdrawn:
        require_unchanged("This document", seen, stamp(held))
        changed = _save(connection, held, after_withdrawing(held, target, alone=alone))
        _finish(connection, [each.revision for each in changed if each.withdrawn], "withdrawn", by, now, note)


@locking(library_lock)
def withdraw_every_version(connection: Connection, document: str, by: str, now: float, note: str) -> list[str]:
    """Nothing of the document answers afterwards, whoever has edited it. Gives those that had been in use."""
    gone = []
    while live := [each.revision.id for each in of_document(connection, document) if each.live]:
        withdraw_document(connection, live[-1], by, now, note, alone=True)
        gone.append(live[-1])
    return gone


@locking(library_lock)
def restore_document(connection: Connection, revision: str, by: str, now: float, *, seen: str | None = None) -> None:
    """Lets a version answer again that was withdrawn, replaced, edited or deleted."""
    held, target = with_its_document(connection, revision)
    if target.live:
        return
    require_unchanged("This document", seen, stamp(held))
    changed = _save(connection, held, after_restoring(held, withdrawn_with(connection, held, target)))
    for each in (each for each in changed if each.stored):
        refuse_rival(each.revision, [other.revision for other in held if other.live])
    _finish(connection, [each.revision for each in changed], "restored", by, now)


@locking(library_lock)
def note_export(
    connection: Connection, revision: str, path: str, overwritten: Sequence[Document], by: str, now: float
) -> None:
    """Keeps the files that an export is about to remove, so that a rollback can bring them back."""
    holding = find_holding(connection, revision)
    if not holding.live:
        raise DocumentRefusedError("this version has been withdrawn or replaced, so it is not exported")
    keep(connection, [old.revision for old in overwritten], now)
    held = of_document(connection, holding.revision.document)
    for old in overwritten:
        own = next((each for each in held if each.place is not None and same_text(each.revision, old.revision)), None)
        state = {"stored": True, "place": own.place if own else 0}
        change(connection, (own or old).revision.id, **state, data=old.data, sidecar=old.sidecar)
    _finish(connection, [holding.revision], "exported", by, now, f"knowledge/{path}")


def find_holding(connection: Connection, revision: str) -> Holding:
    if not revision.isalnum() or not (found := read_holdings(connection, holdings.c.revision_id == revision)):
        raise UnknownDocumentError(f"there is no version with the id {revision[:64]!r}")
    return found[0]


def with_its_document(connection: Connection, revision: str) -> tuple[list[Holding], Holding]:
    """The holdings that decide what of its document answers, and this one, which is among them."""
    target = find_holding(connection, revision)
    held = [
        target if each.revision.id == revision else each for each in of_document(connection, target.revision.document)
    ]
    return held if target in held else [*held, target], target


def withdrawn_with(connection: Connection, held: Sequence[Holding], target: Holding) -> list[str]:
    """Its own id, and those of the translations that were withdrawn in the same step and so return with it."""
    last = select(document_log.c.revision_id, func.max(document_log.c.at)).group_by(document_log.c.revision_id)
    rows = connection.execute(last.filter_by(document=target.revision.document, event="withdrawn"))
    times = {revision: at for revision, at in rows}  # noqa: C416
    own = target.revision
    others = (each.revision for each in held if each.withdrawn and are_translations(each.revision, own))
    return [own.id, *(other.id for other in others if target.withdrawn and times.get(other.id) == times.get(own.id))]


def stored_file(connection: Connection, revision: str) -> Document | None:
    """None for a revision that has only ever been a file in the folder."""
    holding = find_holding(connection, revision)
    data, sidecar = connection.execute(select(*holdings.c["data", "sidecar"]).filter_by(revision_id=revision)).one()
    return None if data is None else Document(holding.revision, data, sidecar)


def has_stored_file(connection: Connection, revision: str) -> bool:
    return bool(connection.scalar(select(holdings.c.data.is_not(None)).where(holdings.c.revision_id == revision)))


def note_answers(connection: Connection, record: TurnRecord, turn: int, now: float) -> None:
    quoted = {card.revision for part in record.parts if part.status == "answered" for card in part.cards}
    row = {"turn_id": turn, "conversation_id": record.conversation, "at": now}
    if rows := [{**row, "revision_id": revision} for revision in quoted if revision]:
        connection.execute(_NOTE_ANSWERS, rows)


def answered_from(connection: Connection, revision: str, limit: int | None = None, skip: int = 0) -> list[Row[Any]]:
    """The latest first. A row has `conversation_id`, `times`, and the `turn_id` and time (`at`) of the last answer."""
    last, times = func.max(answers.c.turn_id).label("turn_id"), func.count().label("times")
    query = select(answers.c.conversation_id, times, last, func.max(answers.c.at).label("at"))
    query = query.where(answers.c.revision_id == revision).group_by(answers.c.conversation_id)
    return list(connection.execute(query.order_by(last.desc()).limit(limit).offset(skip)))


def refuse_rival(revision: Revision, live: Sequence[Revision]) -> None:
    if rival := rival_of(revision, live):
        raise DocumentRefusedError(
            f"version {rival.version} of {rival.document} begins on the same day and also covers other products or "
            "regions, so this one cannot replace it; give it a later `effective_from`, or the same products and regions"
        )


def _save(connection: Connection, before: Sequence[Holding], after: Sequence[Holding]) -> list[Holding]:
    """Stores the holdings whose state has changed, and gives them."""
    changed = [new for old, new in zip(before, after, strict=True) if new != old]
    for each in changed:
        state = {name: getattr(each, name) for name in ("stored", "withdrawn", "place")}
        change(connection, each.revision.id, **state)
    return changed


def _finish(
    connection: Connection, revisions: Sequence[Revision], event: str, by: str, now: float, note: str = ""
) -> None:
    action = {"published": "publish", "withdrawn": "withdraw", "restored": "restore", "exported": "export"}[event]
    for revision in revisions:
        log(connection, revision.document, revision.id, event, by, now, note)
        subject = f"document {revision.document}@{revision.version}"
        audit.record(connection, by, f"{action}_document", subject, now, revision=revision.id)
        settle(connection, revision.document)
    advance_generation(connection, now)
