"""Which shop a store belongs to. A second shop on it would answer the first one's customers from its own documents."""

import os
from dataclasses import dataclass
from pathlib import Path
from urllib.parse import quote, unquote_to_bytes

from pydantic import BaseModel
from sqlalchemy import Connection, select

from baton.features.publishing.generations import library_lock
from baton.knowledge.folder.stamps import stamps_below
from baton.knowledge.folder.tree import is_article, is_litter
from baton.store import shared
from baton.store.errors import UnusableStoreError
from baton.store.locks import locking
from baton.store.tables import holdings
from baton.workspace.config import read_config

_OWNER = "owner"


class _Owner(BaseModel):
    names: list[str]  # the latest last; a rollback may bring back an earlier one
    place: str
    file: str | None = None  # the store's own place, if it is an SQLite file


@dataclass(frozen=True)
class Applicant:
    """A workspace that wants to use the store."""

    root: Path
    name: str
    documents: frozenset[str]  # their paths

    @classmethod
    def at(cls, root: Path) -> "Applicant":
        stamps = stamps_below(root / "knowledge")
        documents = frozenset(name for name in stamps if is_article(name) and not is_litter(name, stamps))
        return cls(root, read_config(root).name, documents)


def refuse_other_shop(connection: Connection, applicant: Applicant) -> None:
    """A shop may be renamed, moved or rewritten, so it is the same while two of name, place and documents are."""
    if (owner := _read(connection)) is None:
        return
    imported = set(connection.scalars(select(holdings.c.path).where(holdings.c.in_folder)))
    has_its_documents = 2 * len(imported & applicant.documents) >= min(len(imported), len(applicant.documents))
    if sum((applicant.name in owner.names, _place(applicant.root) == owner.place, has_its_documents)) < 2:
        raise UnusableStoreError(
            f"this store belongs to “{owner.names[-1]}”, and {applicant.root} (“{applicant.name}”) looks like another "
            "shop; give each shop its own BATON_DATA_DIR and BATON_DATABASE_URL. If it is the same shop, run: "
            f"baton documents adopt {applicant.root}"
        )


@locking(library_lock)
def take_store(connection: Connection, applicant: Applicant) -> None:
    refuse_other_shop(connection, applicant)
    _refuse_copy(connection, applicant.root)
    note_owner(connection, applicant.root, applicant.name)


@locking(library_lock)
def note_owner(connection: Connection, root: Path, name: str) -> None:
    earlier = [other for other in owner.names if other != name] if (owner := _read(connection)) else []
    owner = _Owner(names=[*earlier, name], place=_place(root), file=_file(connection))
    shared.set_value(connection, _OWNER, owner.model_dump_json())


def _refuse_copy(connection: Connection, root: Path) -> None:
    """An SQLite store has one server, so a second folder is an old copy or another shop. One that was moved is not."""
    if (owner := _read(connection)) and owner.file and owner.file == _file(connection):
        first = Path(os.fsdecode(unquote_to_bytes(owner.place)))
        if os.access(first / "baton.yaml", os.F_OK) and not first.samefile(root):
            raise UnusableStoreError(
                f"this store follows the folder {first}, and {root} is another; give a copy its own BATON_DATA_DIR. "
                f"To serve this folder in place of that one, run: baton documents adopt {root}"
            )


def _read(connection: Connection) -> _Owner | None:
    stored = shared.read_value(connection, _OWNER)
    return _Owner.model_validate_json(stored) if stored else None


def _file(connection: Connection) -> str | None:
    return _place(Path(connection.engine.url.database or "")) if connection.dialect.name == "sqlite" else None


def _place(path: Path) -> str:
    """Links are not followed, so that a deployment may point one at each new release."""
    return quote(os.fsencode(os.path.abspath(path)))  # noqa: PTH100
