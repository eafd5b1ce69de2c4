"""Reads each file of a folder by itself, and opens only those that have changed since it last did."""

import re
from collections import defaultdict
from collections.abc import Collection, Iterable
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import UTC, tzinfo
from functools import partial
from pathlib import Path, PurePosixPath

from baton.knowledge.catalogue import Catalogue
from baton.knowledge.files import blamed_on, decode, read_bytes
from baton.knowledge.folder.document_file import (
    MARKED_INTERNAL,
    SIDECARS,
    Reading,
    front_matter,
    has_specialist,
    read_alone,
)
from baton.knowledge.folder.doubts import may_close
from baton.knowledge.folder.exclusions import Exclusions
from baton.knowledge.folder.kept_blocks import KeptBlocks
from baton.knowledge.folder.pieces import open_piece, sidecars_of
from baton.knowledge.folder.stamps import Stamps
from baton.knowledge.folder.tree import is_article, is_litter
from baton.knowledge.formats import BINARY, MAX_TEXT_BYTES, format_of
from baton.knowledge.formats.front_matter import split_front_matter
from baton.knowledge.formats.site import Site
from baton.knowledge.problems import BadFileError, PassedOverError, Problem, UnpublishedError, WorkspaceError
from baton.language.stopping import stop_if_unwanted

# A line that shows a YAML file to be a document's metadata, and not a site's settings or data.
_METADATA = re.compile(
    r"(?im)^(?:audience|document|effective.\w+|applies_by|kind: *(?:policy|manual|faq|marketing)"
    r"|draft|private|published|products|regions)\b"
)
_YAML_ENDING = re.compile(r"(?i)\.ya?ml(?:\.txt)?$")  # Notepad adds an ending of its own
_MAX_METADATA_BYTES = 20_000


@dataclass(frozen=True)
class Unread:
    """The file gives no new text, so its last good one stands in, unless that is public and `may_be_closed`."""

    problems: tuple[Problem, ...]
    may_be_closed: bool = False


Outcome = Reading | Unread | str  # the last says why the file is passed over


@dataclass
class Shelf:
    root: Path
    catalogue: Catalogue
    specialists: Collection[str]
    kept: KeptBlocks | None = None
    zone: tzinfo = UTC
    _read: dict[str, tuple[object, Outcome, dict[str, object]]] = field(default_factory=dict)

    def __post_init__(self) -> None:
        self._exclusions = Exclusions(self.root)

    def outcomes(self, stamps: Stamps, waiting: Collection[str], withheld: Collection[str]) -> dict[str, Outcome]:
        """By path. The files in `waiting` are left unread, and no page may include those in `withheld`."""
        self._read = {name: kept for name, kept in self._read.items() if name in stamps}
        self._exclusions.look(stamps)
        pieces = {name: stamp for name, stamp in stamps.items() if name not in withheld}
        yaml_files: dict[str, list[str]] = defaultdict(list)  # by what each may be meant to describe
        for name in sorted(filter(_YAML_ENDING.search, stamps)):
            yaml_files[_YAML_ENDING.sub("", name).lower()].append(name)
        found: dict[str, Outcome] = {}
        for name in sorted(name for name in stamps if not is_litter(name, stamps) and not name.endswith("/")):
            if name.lower().endswith(SIDECARS) and name.rpartition(".")[0] in stamps:
                continue
            near = [other for key in (name, name.rpartition(".")[0]) for other in yaml_files.get(key.lower(), ())]
            if by_name := self._by_name(name, stamps):
                found[name] = by_name
            elif unreadable := self._exclusions.unreadable(name):
                found[name] = self._unread(name, near, [unreadable[1].at(self.root / unreadable[0])])
            elif name in waiting:
                found[name] = self._unread(name, near, [])
            else:
                found[name] = self._outcome(name, near, stamps, pieces)
        if self.kept:
            self.kept.keep_only(name for name, outcome in found.items() if isinstance(outcome, Reading))
        return found

    def _by_name(self, name: str, stamps: Stamps) -> Outcome | None:
        """What becomes of a file, if its path alone settles that."""
        if name.lower().endswith(SIDECARS) and (is_article(name.rpartition(".")[0]) or self._is_misnamed(name, stamps)):
            return Unread((Problem(str(self.root / name), 1, "describes no file; name it like manual.pdf.yaml"),))
        if not is_article(name):
            return "that are no articles"
        if (legible := name.encode(errors="replace").decode()) != name:
            return Unread((Problem(str(self.root / legible), 1, "its name is not UTF-8; rename it"),))
        return UnpublishedError.summary if self._exclusions.leave_out(name) else None

    def _is_misnamed(self, name: str, stamps: Stamps) -> bool:
        """Whether this YAML file holds a document's metadata, though its name is that of no document."""
        if not is_article(name.rpartition(".")[0] + ".md") or stamps[name][1] > _MAX_METADATA_BYTES:
            return False
        with suppress(BadFileError):
            return _METADATA.search(decode(read_bytes(self.root / name))) is not None
        return False

    def _outcome(self, name: str, near: list[str], stamps: Stamps, pieces: Stamps) -> Outcome:
        seen = [(file, stamps[file]) for file in (name, *near)]
        before, outcome, used = self._read.get(name, (None, "", {}))
        if before == seen and all(pieces.get(piece) == stamp for piece, stamp in used.items()):
            return outcome
        stop_if_unwanted()
        sidecars = [name + ending for ending in SIDECARS if name + ending in stamps]
        misnamed = [other for other in near if other not in sidecars and self._is_misnamed(other, stamps)]
        site = Site(name, partial(open_piece, self.root, pieces, self.catalogue, self.zone))
        try:
            outcome = self._parse(name, sidecars, misnamed, site)
        except WorkspaceError as error:
            cause = error.__cause__
            outcome = cause.summary if isinstance(cause, PassedOverError) else self._unread(name, near, error.problems)
        tried = [*site.used, *(other for piece in site.used if piece in pieces for other in sidecars_of(piece))]
        self._read[name] = seen, outcome, {piece: pieces.get(piece) for piece in tried}
        return outcome

    def _parse(self, name: str, sidecars: list[str], misnamed: list[str], site: Site) -> Reading:
        path, sidecar = self.root / name, None
        with blamed_on(path):
            if len(sidecars) > 1:
                raise BadFileError(f"has both {path.name}.yaml and {path.name}.yml; keep one")
            data = read_bytes(path)
            if sidecars:
                with blamed_on(self.root / sidecars[0]):
                    sidecar = read_bytes(self.root / sidecars[0])
            # Reading it as a public FAQ could publish what its misnamed metadata calls internal.
            elif misnamed and (not front_matter(name, data)[0] or may_close(self._roughly(misnamed[0]))):
                cause = f"its metadata is in {PurePosixPath(misnamed[0]).name}; rename that to {path.name}.yaml"
                raise BadFileError(cause)
            ending = sidecars[0].removeprefix(name) if sidecars else SIDECARS[0]
            is_loose = not has_specialist(name, self.specialists)
            return read_alone(
                name, data, sidecar, self.catalogue, self.root, ending,
                from_site=is_loose, site=site, kept=self.kept, zone=self.zone,
            )  # fmt: skip

    def _unread(self, name: str, near: list[str], problems: Iterable[Problem]) -> Unread:
        text = "" if format_of(name) in BINARY else self._roughly(name)
        metadata = [split_front_matter(text)[0] or text[:_MAX_METADATA_BYTES], *map(self._roughly, near)]
        return Unread(tuple(problems), any(map(may_close, metadata)) or MARKED_INTERNAL.search(text) is not None)

    def _roughly(self, name: str) -> str:
        """Enough to see its keys by, even if it is too large or is not valid in any encoding."""
        with suppress(OSError), (self.root / name).open("rb") as file:
            return file.read(MAX_TEXT_BYTES).decode("ascii", "ignore").replace("\0", "")
        return ""
