"""Reads a workspace's `knowledge/` folder. A bad file is reported and never replaces a good one."""

import os
import re
from collections import Counter
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path, PurePosixPath

from baton.knowledge.catalogue import Catalogue
from baton.knowledge.document_file import SIDECARS, Reading, front_matter, has_specialist, read_alone
from baton.knowledge.documents import Revision, amended, linked
from baton.knowledge.files import blamed_on, decode, read_bytes
from baton.knowledge.formats.site import Site
from baton.knowledge.naming import document_names
from baton.knowledge.pieces import open_piece, sidecars_of
from baton.knowledge.problems import BadFileError, PassedOverError, Problem, WorkspaceError
from baton.knowledge.titles import without_site_name
from baton.knowledge.tree import is_article, is_litter

# A line that shows a YAML file to be a document's metadata, and not a site's settings or data.
_METADATA = re.compile(
    r"(?im)^(?:audience|document|effective.\w+|applies_by|kind: *(?:policy|manual|faq|marketing)"
    r"|draft|private|published|products|regions)\b"
)
_MAX_METADATA_BYTES = 20_000
Stamps = dict[str, tuple[int, int]]  # a file's entry changes whenever the file does
Placer = Callable[[Sequence[Revision]], Sequence[str]]  # gives the specialist for each
_Outcome = Reading | tuple[Problem, ...] | str  # the last says why the file is passed over


def stamps_below(folder: Path) -> Stamps:
    """By path below the folder. Follows links to folders, as mounted volumes have them, but never round in a circle."""
    found: Stamps = {}

    def walk(place: str, prefix: str, above: tuple[str, ...]) -> None:
        if (real := os.path.realpath(place)) in above:
            return
        with suppress(OSError), os.scandir(place) as entries:
            for entry in entries:
                try:
                    if entry.is_file():
                        status = entry.stat()
                        found[prefix + entry.name] = _stamp(status)
                    elif entry.is_dir() and (not entry.name.startswith(".") or entry.name == ".gitbook"):
                        walk(entry.path, f"{prefix}{entry.name}/", (*above, real))
                except OSError:
                    continue

    walk(str(folder), "", ())
    return found


def stamps_of(paths: Iterable[Path]) -> Stamps:
    found: Stamps = {}
    for path in paths:
        with suppress(OSError):
            status = path.stat()
            found[str(path)] = _stamp(status)
    return found


def _stamp(status: os.stat_result) -> tuple[int, int]:
    """Either time can miss an edit: copying may keep `st_mtime`, and on Windows `st_ctime` is the time of creation."""
    return status.st_ctime_ns + status.st_mtime_ns, status.st_size


@dataclass
class Folder:
    """With no `place`, no model is needed, and the files outside the specialists' folders go to the first of them."""

    root: Path
    catalogue: Catalogue
    specialists: Collection[str]
    place: Placer | None = None
    passed_over: Counter[str] = field(default_factory=Counter)  # at the last reading, by the reason
    unknown_scopes: dict[str, str] = field(default_factory=dict)  # at the last reading, by path
    _read: dict[str, tuple[object, _Outcome, dict[str, object]]] = field(default_factory=dict)

    def read(self, good: Iterable[Revision] = ()) -> tuple[list[Revision], list[Problem]]:
        """All revisions, with the one in `good` standing in for each file that has gone bad.

        A file keeps the name of its document in `good`. Only files that have changed since the last call are opened.
        """
        last_good = {revision.path: revision for revision in good}
        outcomes = self._outcomes()
        self.passed_over = Counter(found for found in outcomes.values() if isinstance(found, str))
        faults = {name: found for name, found in outcomes.items() if isinstance(found, tuple)}
        earlier = {path: revision.document for path, revision in last_good.items()}
        readings = [found for found in outcomes.values() if isinstance(found, Reading)]
        self.unknown_scopes = {each.revision.path: each.unknown_scope for each in readings if each.unknown_scope}
        revisions = self._together(readings, earlier)
        revisions += [last_good[name] for name in faults if name in last_good]
        problems = [problem for found in faults.values() for problem in found]
        distinct: dict[object, Revision] = {}
        for revision in sorted(revisions, key=lambda revision: revision.path not in last_good):
            twin = distinct.setdefault((revision.edition, revision.language), revision)
            if twin is not revision:
                cause = f"has the same document name, dates, scope and language as {twin.path}; "
                cause += "rename one of them, or give the newer an `effective_from`"
                problems.append(Problem(str(self.root / revision.path), 1, cause))
        return sorted(distinct.values(), key=lambda revision: revision.path), problems

    def _together(self, readings: list[Reading], earlier: Mapping[str, str]) -> list[Revision]:
        """Settles what no file can say by itself: its document's name, where its links lead, and its specialist."""
        names = document_names({each.revision.path: each.marks for each in readings if each.marks}, earlier)
        alone = [each.revision for each in readings]
        urls = {revision.path: revision.url for revision in alone if revision.url}
        loose = [revision for revision in alone if not has_specialist(revision.path, self.specialists)]
        chosen = self.place(loose) if self.place and loose else [next(iter(self.specialists))] * len(loose)
        placed = dict(zip(loose, chosen, strict=True))
        titles = without_site_name([revision.title for revision in alone])
        return [
            amended(linked(r, urls), document=names.get(r.path, r.document), title=title, specialist=placed.get(r))
            for r, title in zip(alone, titles, strict=True)
        ]

    def _outcomes(self) -> dict[str, _Outcome]:
        stamps = stamps_below(self.root)
        self._read = {name: kept for name, kept in self._read.items() if name in stamps}
        found: dict[str, _Outcome] = {}
        for name in sorted(name for name in stamps if not is_litter(name, stamps)):
            described = name.rpartition(".")[0] if name.lower().endswith(SIDECARS) else None
            if described in stamps:
                continue
            if described and (is_article(described) or self._is_misnamed(name, stamps)):
                found[name] = (Problem(str(self.root / name), 1, "describes no file; name it like manual.pdf.yaml"),)
            elif not is_article(name):
                found[name] = "that are no articles"
            elif (legible := name.encode(errors="replace").decode()) != name:
                found[name] = (Problem(str(self.root / legible), 1, "its name is not UTF-8; rename it"),)
            else:
                found[name] = self._outcome(name, stamps)
        return found

    def _is_misnamed(self, name: str, stamps: Stamps) -> bool:
        """Whether this YAML file holds a document's metadata, though its name is that of no document."""
        if not is_article(name.rpartition(".")[0] + ".md") or stamps[name][1] > _MAX_METADATA_BYTES:
            return False
        with suppress(BadFileError):
            return _METADATA.search(decode(read_bytes(self.root / name))) is not None
        return False

    def _outcome(self, name: str, stamps: Stamps) -> _Outcome:
        stem = name.rpartition(".")[0]
        sidecars = [name + ending for ending in SIDECARS if name + ending in stamps]
        near = (stem + ending for ending in SIDECARS if stem + ending in stamps)
        misnamed = [other for other in near if self._is_misnamed(other, stamps)]
        seen = (stamps[name], [(side, stamps[side]) for side in sidecars], misnamed)
        before, outcome, pieces = self._read.get(name, (None, "", {}))
        if before == seen and all(stamps.get(piece) == stamp for piece, stamp in pieces.items()):
            return outcome
        site = Site(name, partial(open_piece, self.root, stamps, self.catalogue))
        try:
            outcome = self._parse(name, sidecars, misnamed, site)
        except WorkspaceError as error:
            outcome = error.__cause__.summary if isinstance(error.__cause__, PassedOverError) else error.problems
        used = [*site.used, *(other for piece in site.used if piece in stamps for other in sidecars_of(piece))]
        self._read[name] = seen, outcome, {piece: stamps.get(piece) for piece in used}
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
            # Reading it as a bare public FAQ could publish what its misnamed metadata calls internal.
            elif misnamed and not front_matter(name, data)[0]:
                cause = f"its metadata is in {PurePosixPath(misnamed[0]).name}; rename that to {path.name}.yaml"
                raise BadFileError(cause)
            ending = sidecars[0].removeprefix(name) if sidecars else SIDECARS[0]
            is_loose = not has_specialist(name, self.specialists)
            return read_alone(name, data, sidecar, self.catalogue, self.root, ending, from_site=is_loose, site=site)
