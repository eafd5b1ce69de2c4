"""Exports and erases one person, and keeps to the retention period. The console and the command line share it."""

import asyncio
import json
import mimetypes
from collections.abc import Callable, Collection
from dataclasses import dataclass
from datetime import UTC, datetime
from pathlib import Path
from typing import IO, Any
from zipfile import ZIP_DEFLATED, ZipFile

import structlog
from sqlalchemy import Connection

from baton.features.conversations.files import read_file
from baton.features.conversations.people import Person, also_known_as, customers_of
from baton.features.privacy import privacy
from baton.features.privacy.erased import note_erased
from baton.knowledge.files import read_bytes
from baton.knowledge.formats.sheets.reading import read_records
from baton.knowledge.problems import BadFileError
from baton.language.text import fold
from baton.store.database import Database

COMPACT_UP_TO = 256 * 2**20  # nothing can be written meanwhile, so a larger file is left to the operator
_DAY = 86400
_BATCH = 50  # customers' messages are stored between batches
log = structlog.get_logger()


@dataclass(frozen=True)
class Erased:
    counts: dict[str, int]
    left_to_do: list[str]  # sentences for the operator


@dataclass(frozen=True)
class Found:
    counts: dict[str, int]
    included: list[str]  # sentences for the operator, as in `left_out`
    left_out: list[str]


def find(connection: Connection, person: Person) -> Found:
    """What an export or an erasure would cover, and what else may be the person's."""
    customers = customers_of(connection, person) if person.known_by == "email" else []
    return Found(
        privacy.count_kept(connection, person),
        [f"The customer {name} left this address, so all their conversations are included." for name in customers],
        [
            f"The {other.known_by} {other.id} has other conversations, which are not included. "
            f"If this is the same person, name them by that {other.known_by} too."
            for other in also_known_as(connection, person)
        ],
    )


async def export(database: Database, person: Person, admin: str, target: IO[bytes], now: float) -> None:
    """Writes a ZIP file: `transcript.txt` to read, `data.json` with every row, and the files."""
    await database.read(_write_archive, person, target, now)
    await database.write(privacy.note_export, person, admin, now)


async def erase(database: Database, root: Path, data_dir: Path, person: Person, admin: str, now: float) -> Erased:
    kept = await database.read(privacy.read_kept, person)
    found = await database.read(find, person)
    erasure = await database.write(privacy.erase, person, admin, now)
    await asyncio.to_thread(note_erased, data_dir, erasure.marks)
    said = {fold(row["text"]) for row in kept.get("messages", ()) if row["author"] == "customer"}
    left_to_do = [*found.left_out, *await asyncio.to_thread(_among_examples, root, said)]
    if addresses := sorted({row["address"] for row in kept.get("mails", ())}):
        left_to_do.append(
            f"Your mail server may still have mails from and to {', '.join(addresses)}. Delete them there."
        )
    if chats := [row["conversation_id"] for row in kept.get("chatwoot_chats", ())]:
        left_to_do.append(f"Chatwoot has its own copy of {', '.join(chats)}, with Baton's notes. Delete it there.")
    for article in erasure.reworded:
        left_to_do.append(
            f"The document {article.document} was drafted from this person's ticket. Their question has been taken "
            "out of each stored version. Check that its title still fits, and that the answer tells nothing about them."
        )
        left_to_do += [f"knowledge/{file} still has their question. Remove it there." for file in article.files]
    if not await asyncio.to_thread(database.compact, COMPACT_UP_TO):
        cause = (
            "The database file is too large or too busy to rewrite now, so its unused space may still hold traces."
            if database.embedded
            else "PostgreSQL's files hold traces of deleted rows until their space is used again."
        )
        left_to_do.append(f"{cause} Run `baton privacy compact` at a quiet time.")
    return Erased(erasure.counts, left_to_do)


@dataclass
class Retention:
    database: Database
    days: Callable[[], float | None]
    clock: Callable[[], float]
    _compact_after: float = 0
    _has_traces: bool = False

    async def sweep(self) -> None:
        if (days := self.days()) is None:
            return
        now = self.clock()
        before = now - days * _DAY
        removed = await self.database.write(privacy.remove_old_strays, before)
        old = await self.database.read(privacy.begun_before, before)
        for first in range(0, len(old), _BATCH):
            removed += await self.database.write(privacy.remove_old, old[first : first + _BATCH], before, now)
        if removed:
            log.info("retention", rows_removed=removed, days=days)
            self._has_traces = True
        if self._has_traces and now >= self._compact_after:
            self._has_traces = not await asyncio.to_thread(self.database.compact, COMPACT_UP_TO)
            self._compact_after = now + _DAY


def _write_archive(connection: Connection, person: Person, target: IO[bytes], now: float) -> None:
    kept = privacy.read_kept(connection, person)
    with ZipFile(target, "w", ZIP_DEFLATED) as archive:
        for number, row in enumerate(kept.get("files", ()), 1):
            # The sender chose the file's name, so it is no path.
            row["path"] = f"files/{number}{mimetypes.guess_extension(row['media_type']) or '.bin'}"
            if upload := read_file(connection, row["conversation_id"], row["id"]):
                archive.writestr(row["path"], upload.content)
        archive.writestr("transcript.txt", _transcript(kept))
        data = {person.known_by: person.id, "exported_at": now, **kept}
        archive.writestr("data.json", json.dumps(data, ensure_ascii=False, indent=1))


def _transcript(kept: dict[str, list[dict[str, Any]]]) -> str:
    unsent = {row["message_id"] for row in kept.get("outbox", ()) if row["state"] == "cancelled"}
    lines = {row["id"]: [f"Conversation {row['id']} ({row['channel']})"] for row in kept.get("conversations", ())}
    for row in kept.get("messages", ()):
        if row["id"] not in unsent:
            at = datetime.fromtimestamp(row["created_at"], UTC)
            paths = [file["path"] for file in kept.get("files", ()) if file["message_id"] == row["id"]]
            text = "\n".join([row["text"], *paths]).strip().replace("\n", "\n    ")
            lines[row["conversation_id"]].append(f"{at:%Y-%m-%d %H:%M} UTC, {row['author']}:\n    {text}")
    return "\n\n\n".join("\n\n".join(conversation) for conversation in lines.values()) + "\n"


def _among_examples(root: Path, said: Collection[str]) -> list[str]:
    """The workspace is the operator's to edit, and a plain question there may be no copy of anyone's."""
    found = []
    for path in (path for path in root.iterdir() if path.name.lower() in ("examples.csv", "examples.xlsx")):
        try:
            records = read_records(read_bytes(path), path.suffix, ("text",))
        except (BadFileError, OSError):
            found.append(f"{path.name} could not be read. Check it for this person's words.")
        else:
            if lines := ", ".join(str(line) for line, row in records if row["text"] and fold(row["text"]) in said):
                found.append(f"{path.name} has words that this person wrote, on line {lines}. Remove them there.")
    return found
