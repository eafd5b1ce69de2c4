"""Reads one file, and the metadata in it or beside it, into a revision."""

import hashlib
import re
from collections.abc import Collection
from dataclasses import dataclass
from datetime import UTC, date, tzinfo
from pathlib import Path
from typing import Any

from baton.knowledge.catalogue import Catalogue
from baton.knowledge.documents import Revision, amended, linked, unlinked_revision
from baton.knowledge.files import blamed_on, decode
from baton.knowledge.folder.kept_blocks import KeptBlocks
from baton.knowledge.folder.tree import is_among_drafts, is_among_partials, is_article
from baton.knowledge.formats import BINARY, format_of, read_blocks
from baton.knowledge.formats.blocks import Block
from baton.knowledge.formats.front_matter import front_matter_as_yaml
from baton.knowledge.formats.site import Site
from baton.knowledge.formats.unpublished import has_draft_status, is_marked_unpublished
from baton.knowledge.metadata.fields import Metadata, given_keys, lenient_yaml, read_metadata
from baton.knowledge.metadata.other_tools import closed_audience, scheduled, unknown_value
from baton.knowledge.metadata.titles import is_index, readable
from baton.knowledge.metadata.yaml_file import YamlFile
from baton.knowledge.problems import BadFileError, NoArticleError, UnpublishedError
from baton.language.text import digest

SIDECARS = (".yaml", ".yml")
MARKED_INTERNAL = re.compile(r"(?im)^[ \t\xa0]*audience[ \t\xa0]*[:=][ \t\xa0\"']*internal\b")
_REDIRECTS = ("redirect", "redirect_to", "redirect_url", "redirectto", "external_url")
_MARKS = ("effective_from", "effective_to", "products", "regions")


@dataclass(frozen=True)
class Reading:
    """A file by itself. Its name, its specialist and where its links lead depend on the rest of the folder too."""

    revision: Revision
    marks: tuple[object, ...] | None  # what tells it from other files of its name; None if it gives a `document`
    warning: str | None  # of a value in another tool's front matter that Baton does not know
    keys: Collection[str]  # of its metadata
    has_ending: bool  # false for text that stops within a line, as that of a half-written file does


def read_document(
    name: str, data: bytes, sidecar: bytes | None, catalogue: Catalogue, specialists: Collection[str], zone: tzinfo
) -> Revision:
    """A file that comes from outside the folder. `name` is its path below `knowledge/`. Raises WorkspaceError."""
    with blamed_on(Path(name)):
        if not has_specialist(name, specialists):
            folders = ", ".join(f"{specialist}/" for specialist in specialists)
            raise BadFileError(f"no specialist reads this folder; begin the path with one of {folders}")
        return linked(read_alone(name, data, sidecar, catalogue, zone=zone).revision, {})


def has_specialist(name: str, specialists: Collection[str]) -> bool:
    folder, slash, _ = name.partition("/")
    return bool(slash) and folder.lower() in specialists


def source_of(data: bytes, sidecar: bytes | None) -> str:
    """Names a file's bytes, whichever line ends a checkout has given it."""
    return digest(*(hashlib.sha256(part.replace(b"\r\n", b"\n")).hexdigest() for part in (data, sidecar or b"")))


def read_alone(
    name: str,
    data: bytes,
    sidecar: bytes | None,
    catalogue: Catalogue,
    root: Path = Path(),
    sidecar_ending: str = SIDECARS[0],
    *,
    from_site: bool = False,
    site: Site | None = None,
    kept: KeptBlocks | None = None,
    zone: tzinfo = UTC,
) -> Reading:
    """Raises BadFileError, or WorkspaceError for a fault in the metadata beside the file."""
    path, side = root / name, root / (name + sidecar_ending)
    if is_among_drafts(name):
        raise UnpublishedError
    own, line = front_matter(name, data)
    of_site: dict[str, Any] = {}
    if own and sidecar is not None:
        # A web page's front matter is its site's, so Baton's metadata may stand beside it.
        if format_of(name) == "markdown":
            raise BadFileError(f"has both front matter and {side.name}; keep one")
        of_site = given_keys(lenient_yaml(own, line, from_site=True))
        if is_marked_unpublished(of_site) or closed_audience(of_site, catalogue):
            raise UnpublishedError
    with blamed_on(path if sidecar is None else side):
        source = lenient_yaml(own, line, from_site=from_site) if sidecar is None else _read_sidecar(sidecar)
        # Only Baton reads metadata from beside a file.
        given = given_keys(source)
        metadata = read_metadata(source, catalogue, zone, from_site=from_site and sidecar is None)
    metadata = _within(scheduled(of_site, zone), metadata)
    if metadata.audience == "public" and format_of(name) not in (*BINARY, "csv", None):
        _refuse_stray_marking(path, decode(data))
    site = site or Site(name)
    blocks = kept.read(data, site) if kept else read_blocks(path.suffix, data, site)
    _refuse_non_article(name, data, given, blocks)
    revision = unlinked_revision(name, _scoped_by_folder(name, metadata, catalogue), blocks)
    includes = tuple(piece for piece, text in site.used.items() if text is not None and is_article(piece))
    revision = amended(revision, source=source_of(data, sidecar), includes=includes)
    has_ending = format_of(name) in BINARY or data.rstrip(b"\0").endswith((b"\n", b"\r", b">"))
    warning = unknown_value(given, catalogue)
    return Reading(
        revision, None if metadata.document else _marks(revision, given), warning, frozenset(given), has_ending
    )


def front_matter(name: str, data: bytes) -> tuple[str, int]:
    """A page's front matter as YAML, and the line that it starts on. Other files have none."""
    if format_of(name) not in ("markdown", "html"):
        return "", 1
    found, line = front_matter_as_yaml(decode(data))
    if format_of(name) == "html":
        _refuse_stray_marking(Path(name), "\n" * (line - 1) + found)
    return found, line


def _read_sidecar(sidecar: bytes) -> YamlFile:
    source = YamlFile(decode(sidecar))
    if source.data is None:
        raise BadFileError("is empty; write the file's metadata in it, or `audience: public` if it needs none")
    return source


def _within(schedule: dict[str, str], metadata: Metadata) -> Metadata:
    """The metadata beside a page may shorten the time for which its site publishes it, but not lengthen it."""
    if not schedule:
        return metadata
    days = {key: date.fromisoformat(day) for key, day in schedule.items()}
    start = max(filter(None, (days.get("effective_from"), metadata.effective_from)), default=None)
    end = min(filter(None, (days.get("effective_to"), metadata.effective_to)), default=None)
    if start and end and end < start:
        raise UnpublishedError
    return metadata.model_copy(update={"effective_from": start, "effective_to": end})


def _marks(revision: Revision, given: Collection[str]) -> tuple[object, ...]:
    """Its language, and those of its dates, products and regions that the file itself gives."""
    return revision.language, *(getattr(revision, key) or None if key in given else None for key in _MARKS)


def _scoped_by_folder(name: str, metadata: Metadata, catalogue: Catalogue) -> Metadata:
    """The nearest folder that is named after a product counts."""
    names = (text for folder in reversed(name.split("/")[:-1]) for text in (folder, readable(folder)))
    product = next(filter(None, map(catalogue.products.code, names)), None)
    if not product or "products" in metadata.model_fields_set:
        return metadata
    return metadata.model_copy(update={"products": (product,)})


def _refuse_non_article(name: str, data: bytes, given: dict[str, Any], blocks: list[Block]) -> None:
    if format_of(name) not in ("markdown", "html", "mhtml"):
        return
    if has_draft_status(blocks):
        raise UnpublishedError
    # An empty file may be one that is still being written, and so is an error that leaves its last text in force.
    is_stub = all(block.kind == "heading" for block in blocks) and (data.strip() or is_index(name))
    is_partial = (
        is_among_partials(name)
        and "title" not in given
        and not any(block.level == 1 and block.kind == "heading" for block in blocks)
    )
    if is_stub or is_partial or any(given.get(key) for key in _REDIRECTS):
        raise NoArticleError


def _refuse_stray_marking(path: Path, text: str) -> None:
    if marking := MARKED_INTERNAL.search(text):
        markdown = format_of(path.name) == "markdown"
        place = "between two `---` lines at the very top" if markdown else f"in {path.name}.yaml"
        cause = f"says that it is internal, but not where metadata is read; put `audience: internal` {place}"
        raise BadFileError(cause, text.count("\n", 0, marking.start()) + 1)
