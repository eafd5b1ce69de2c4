"""Opens the files that a page includes or takes values from, and keeps back those that are not for customers."""

from collections.abc import Container
from datetime import tzinfo
from pathlib import Path

from baton.knowledge.catalogue import Catalogue
from baton.knowledge.files import decode, read_bytes
from baton.knowledge.folder.document_file import MARKED_INTERNAL, SIDECARS, front_matter
from baton.knowledge.folder.tree import is_among_drafts
from baton.knowledge.formats import MAX_TEXT_BYTES
from baton.knowledge.formats.blocks import Block
from baton.knowledge.formats.unpublished import has_draft_status
from baton.knowledge.metadata.fields import lenient_yaml, read_metadata
from baton.knowledge.problems import BadFileError

_LIMITS = {"effective_from", "effective_to", "products", "regions"}


def open_piece(root: Path, files: Container[str], catalogue: Catalogue, zone: tzinfo, name: str) -> str | None:
    """`files` are the folder's own paths, so no include can lead out of it."""
    if name not in files or is_among_drafts(name):
        return None
    try:
        data = read_bytes(root / name)
        if len(data) > MAX_TEXT_BYTES:
            return None
        text = decode(data)
        described = [decode(read_bytes(root / other)) for other in sidecars_of(name) if other in files]
        if not all(map(str.strip, described)):  # an empty one may be half-written
            return None
        is_public = all(_is_for_all(each, catalogue, zone) for each in (front_matter(name, data)[0], *described))
    except BadFileError:  # which is also how a draft is reported
        return None
    is_page = not name.endswith(SIDECARS)
    top = Block("paragraph", text[:500].replace("*", ""))
    is_marked = is_page and (MARKED_INTERNAL.search(text) or has_draft_status([top]))
    return text if is_public and not is_marked else None


def sidecars_of(name: str) -> list[str]:
    """With the misnamed ones, since they too may say that it is internal."""
    stems = () if name.endswith(SIDECARS) else (name, name.rpartition(".")[0])
    return [stem + ending for stem in stems for ending in SIDECARS]


def _is_for_all(metadata: str, catalogue: Catalogue, zone: tzinfo) -> bool:
    """Pasted into another page, a text would lose its own dates, products and regions."""
    given = read_metadata(lenient_yaml(metadata, 1, from_site=True), catalogue, zone, from_site=True)
    return given.audience == "public" and not any(getattr(given, key) for key in _LIMITS)
