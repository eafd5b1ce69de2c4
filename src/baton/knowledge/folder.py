"""Reads a workspace's `knowledge/` folder. A bad file is reported and never replaces a good one."""

import os
import re
from collections.abc import Collection, Container, Iterable
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path, PurePosixPath

from baton.knowledge.catalogue import Catalogue
from baton.knowledge.documents import Metadata, Revision, make_revision, read_metadata
from baton.knowledge.files import blamed_on, decode, read_bytes
from baton.knowledge.formats import BINARY, format_of, read_blocks
from baton.knowledge.formats.markdown import split_front_matter
from baton.knowledge.problems import BadFileError, Problem, WorkspaceError
from baton.knowledge.yaml_file import YamlFile

SIDECARS = (".yaml", ".yml")
_LITTER = (".png", ".jpg", ".jpeg", ".gif", ".svg", ".webp", ".ico", ".css", ".js", ".tmp", ".bak", ".swp")
_HIDDEN = re.compile(r"(?:^|/)(?:\.|~\$|__MACOSX)|~(?:/|$)|(?i:(?:^|/)(?:thumbs\.db|desktop\.ini)$)")
_MARKED_INTERNAL = re.compile(r"(?im)^[ \t\xa0]*audience[ \t\xa0]*[:=][ \t\xa0\"']*internal\b")
Stamps = dict[str, tuple[int, int]]  # a file's entry changes whenever the file does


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
                        found[prefix + entry.name] = status.st_ctime_ns, status.st_size
                    elif entry.is_dir() and not entry.name.startswith("."):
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
            found[str(path)] = status.st_ctime_ns, status.st_size
    return found


@dataclass
class Folder:
    root: Path
    catalogue: Catalogue
    specialists: Collection[str]
    _read: dict[str, tuple[object, Revision | tuple[Problem, ...]]] = field(default_factory=dict)

    def read(self, good: Iterable[Revision] = ()) -> tuple[list[Revision], list[Problem]]:
        """All revisions, with the one in `good` standing in for each file that has gone bad.

        Only the files that have changed since the last call are opened.
        """
        last_good = {revision.path: revision for revision in good}
        revisions: list[Revision] = []
        problems: list[Problem] = []
        stamps = stamps_below(self.root)
        self._read = {name: kept for name, kept in self._read.items() if name in stamps}
        for name in sorted(name for name in stamps if not is_litter(name, stamps)):
            if (legible := name.encode(errors="replace").decode()) != name:
                problems.append(Problem(str(self.root / legible), 1, "its name is not UTF-8; rename it"))
            elif name.lower().endswith(SIDECARS):
                if name.rpartition(".")[0] not in stamps:
                    cause = "describes no file; name it like manual.pdf.yaml"
                    problems.append(Problem(str(self.root / name), 1, cause))
            elif isinstance(found := self._revision(name, stamps), Revision):
                revisions.append(found)
            else:
                problems += found
                revisions += [last_good[name]] if name in last_good else []
        distinct: dict[object, Revision] = {}
        for revision in sorted(revisions, key=lambda revision: revision.path not in last_good):
            twin = distinct.setdefault((revision.edition, revision.language), revision)
            if twin is not revision:
                cause = f"has the same document name, dates, scope and language as {twin.path}; "
                cause += "rename one of them, or give the newer an `effective_from`"
                problems.append(Problem(str(self.root / revision.path), 1, cause))
        return sorted(distinct.values(), key=lambda revision: revision.path), problems

    def _revision(self, name: str, stamps: Stamps) -> Revision | tuple[Problem, ...]:
        stem = name.rpartition(".")[0]
        sidecars = [name + ending for ending in SIDECARS if name + ending in stamps]
        misnamed = [stem + ending for ending in SIDECARS if stem + ending in stamps]
        seen = (stamps[name], [(side, stamps[side]) for side in sidecars], misnamed)
        if name not in self._read or self._read[name][0] != seen:
            try:
                self._read[name] = seen, self._parse(name, sidecars, misnamed)
            except WorkspaceError as error:
                self._read[name] = seen, error.problems
        return self._read[name][1]

    def _parse(self, name: str, sidecars: list[str], misnamed: list[str]) -> Revision:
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
        return read_document(name, data, sidecar, self.catalogue, self.specialists, self.root, ending)


def read_document(
    name: str,
    data: bytes,
    sidecar: bytes | None,
    catalogue: Catalogue,
    specialists: Collection[str],
    root: Path = Path(),
    sidecar_ending: str = SIDECARS[0],
) -> Revision:
    """One file, from the folder or from anywhere else. `name` is its path below `knowledge/`. Raises WorkspaceError."""
    path, side = root / name, root / (name + sidecar_ending)
    with blamed_on(path):
        folder, slash, _ = name.partition("/")
        if not slash or folder.lower() not in specialists:
            folders = ", ".join(f"knowledge/{specialist}/" for specialist in specialists)
            cause = "no specialist reads this folder" if slash else "is in no specialist's folder"
            raise BadFileError(f"{cause}; move the file to one of {folders}")
        own, line = front_matter(name, data)
        if own and sidecar is not None:
            raise BadFileError(f"has both front matter and {side.name}; keep one")
        metadata = read_metadata(YamlFile(own, line), catalogue) if own else Metadata()
        if sidecar is not None:
            with blamed_on(side):
                metadata = read_metadata(YamlFile(decode(sidecar)), catalogue)
        if metadata.audience == "public" and format_of(name) not in (*BINARY, "csv", None):
            _refuse_stray_marking(path, decode(data))
        return make_revision(name, metadata, read_blocks(path.suffix, data))


def front_matter(name: str, data: bytes) -> tuple[str, int]:
    """A Markdown file's front matter, and the line that it starts on. Other files have none."""
    if format_of(name) != "markdown":
        return "", 1
    found, line, body = split_front_matter(decode(data))
    if not found and body.lstrip().startswith("---") and ":" in "".join(body.lstrip().splitlines()[1:2]):
        raise BadFileError("its front matter has no closing `---`")
    return found, line


def _refuse_stray_marking(path: Path, text: str) -> None:
    if marking := _MARKED_INTERNAL.search(text):
        markdown = format_of(path.name) == "markdown"
        place = "between two `---` lines at the very top" if markdown else f"in {path.name}.yaml"
        cause = f"says that it is internal, but not where metadata is read; put `audience: internal` {place}"
        raise BadFileError(cause, text.count("\n", 0, marking.start()) + 1)


def is_litter(name: str, others: Container[str] = ()) -> bool:
    """Files that editors, operating systems and "save page as" leave beside documents."""
    pages = (name[: saved.start()] for saved in re.finditer("_files/", name)) if "_files/" in name else ()
    return (
        name.lower().endswith(_LITTER)
        or _HIDDEN.search(name) is not None
        or any(page + ending in others for page in pages for ending in (".html", ".htm"))
    )
