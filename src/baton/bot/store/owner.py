"""Which shop a store belongs to. A second shop on it would answer the first one's customers from its own documents."""

from dataclasses import dataclass
from pathlib import Path

from pydantic import BaseModel
from sqlalchemy import Connection, select

from baton.bot.config import read_config
from baton.bot.store import shared
from baton.bot.store.errors import UnusableStoreError
from baton.bot.store.generations import library_lock
from baton.bot.store.locks import locking
from baton.bot.store.tables import holdings
from baton.knowledge.stamps import stamps_below
from baton.knowledge.tree import is_article, is_litter

_OWNER = "owner"


class _Owner(BaseModel):
    names: list[str]  # the latest last; a rollback may bring back an earlier one
    place: str


@dataclass(frozen=True)
class Claimant:
    """A workspace that wants to use the store."""

    root: Path
    name: str
    documents: frozenset[str]  # their paths

    @classmethod
    def at(cls, root: Path) -> "Claimant":
        stamps = stamps_below(root / "knowledge")
        documents = frozenset(name for name in stamps if is_article(name) and not is_litter(name, stamps))
        return cls(root, read_config(root).name, documents)


def refuse_other_shop(connection: Connection, claimant: Claimant) -> None:
    """A shop may be renamed, moved or rewritten, so it is the same while two of name, place and documents are."""
    if (owner := _read(connection)) is None:
        return
    imported = set(connection.scalars(select(holdings.c.path).where(holdings.c.in_folder)))
    has_its_documents = 2 * len(imported & claimant.documents) >= min(len(imported), len(claimant.documents))
    if sum((claimant.name in owner.names, _place(claimant.root) == owner.place, has_its_documents)) < 2:
        raise UnusableStoreError(
            f"this store belongs to “{owner.names[-1]}”, and {claimant.root} (“{claimant.name}”) looks like another "
            "shop; give each shop its own BATON_DATA_DIR and BATON_DATABASE_URL. If it is the same shop, run: "
            f"baton documents adopt {claimant.root}"
        )


@locking(library_lock)
def claim_store(connection: Connection, claimant: Claimant) -> None:
    refuse_other_shop(connection, claimant)
    note_owner(connection, claimant.root, claimant.name)


@locking(library_lock)
def note_owner(connection: Connection, root: Path, name: str) -> None:
    earlier = [other for other in owner.names if other != name] if (owner := _read(connection)) else []
    shared.set_value(connection, _OWNER, _Owner(names=[*earlier, name], place=_place(root)).model_dump_json())


def _read(connection: Connection) -> _Owner | None:
    stored = shared.read_value(connection, _OWNER)
    return _Owner.model_validate_json(stored) if stored else None


def _place(root: Path) -> str:
    return ascii(str(root.resolve()))
