"""Reads a workspace's `knowledge/` folder. A bad file is reported and never replaces a good one."""

import re
from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass, field
from pathlib import Path

from baton.knowledge.catalogue import Catalogue
from baton.knowledge.documents import Metadata, Revision, make_revision, read_metadata
from baton.knowledge.files import blamed_on, decode, read_bytes
from baton.knowledge.formats import FORMATS, read_blocks
from baton.knowledge.formats.markdown import split_front_matter
from baton.knowledge.problems import BadFileError, Problem, WorkspaceError
from baton.knowledge.yaml_file import YamlFile

_SIDECARS = (".yaml", ".yml")
_ILLUSTRATIONS = (".png", ".jpg", ".jpeg", ".gif", ".svg", ".webp", ".ico", ".css", ".js")
_MARKED_INTERNAL = re.compile(r"(?im)^[ \t]*audience[ \t]*[:=][ \t\"']*internal\b")
_PLAIN_TEXT = ("markdown", "html", "text")
Stamp = tuple[tuple[str, int, int], ...]


def stamp(paths: Iterable[Path]) -> Stamp:
    """Changes whenever one of the files does."""
    found = []
    for path in paths:
        try:
            status = path.stat()
        except OSError:
            continue
        found.append((str(path), status.st_ctime_ns, status.st_size))
    return tuple(found)


def files_below(folder: Path, above: tuple[Path, ...] = ()) -> Iterator[Path]:
    """Follows links to folders, as mounted volumes have them, but never round in a circle."""
    if folder.is_dir() and (real := folder.resolve()) not in above:
        for path in folder.glob("*"):
            yield from [path] if path.is_file() else files_below(path, (*above, real))


@dataclass
class Folder:
    root: Path
    catalogue: Catalogue
    specialists: Collection[str]
    _read: dict[Path, tuple[Stamp, Revision]] = field(default_factory=dict)

    def files(self) -> list[Path]:
        return sorted(path for path in files_below(self.root) if not _is_litter(path, self.root))

    def read(self, good: Iterable[Revision] = ()) -> tuple[list[Revision], list[Problem]]:
        """All revisions, with the one in `good` standing in for each file that has gone bad."""
        last_good = {revision.path: revision for revision in good}
        revisions: list[Revision] = []
        problems: list[Problem] = []
        files = self.files()
        for path in files:
            if (name := str(path).encode(errors="replace").decode()) != str(path):
                problems.append(Problem(name, 1, "its name is not UTF-8; rename it"))
                continue
            if path.suffix.lower() in _SIDECARS:
                if not path.with_suffix("").is_file():
                    problems.append(Problem(str(path), 1, "describes no file; name it like manual.pdf.yaml"))
                continue
            try:
                revisions.append(self._revision(path))
            except WorkspaceError as error:
                problems += error.problems
                if kept := last_good.get(path.relative_to(self.root).as_posix()):
                    revisions.append(kept)
        distinct: dict[object, Revision] = {}
        for revision in sorted(revisions, key=lambda revision: revision.path not in last_good):
            twin = distinct.setdefault((revision.edition, revision.language), revision)
            if twin is not revision:
                cause = f"has the same document name, dates, scope and language as {twin.path}; change one of them"
                problems.append(Problem(str(self.root / revision.path), 1, cause))
        return sorted(distinct.values(), key=lambda revision: revision.path), problems

    def _revision(self, path: Path) -> Revision:
        sidecars = [side for ending in _SIDECARS if (side := path.with_name(path.name + ending)).is_file()]
        seen = stamp([path, *sidecars])
        if path not in self._read or self._read[path][0] != seen:
            with blamed_on(path):
                self._read[path] = seen, self._parse(path, sidecars)
        return self._read[path][1]

    def _parse(self, path: Path, sidecars: list[Path]) -> Revision:
        relative = path.relative_to(self.root)
        if len(relative.parts) < 2 or relative.parts[0].lower() not in self.specialists:
            folders = ", ".join(f"knowledge/{name}/" for name in self.specialists)
            raise BadFileError(f"no specialist reads this folder; move the file to one of {folders}")
        data = read_bytes(path)
        metadata = self._metadata(path, data, sidecars)
        if metadata.audience == "public" and FORMATS.get(path.suffix.lower()) in _PLAIN_TEXT:
            _refuse_stray_marking(path, decode(data))
        return make_revision(relative.as_posix(), metadata, read_blocks(path.suffix, data))

    def _metadata(self, path: Path, data: bytes, sidecars: list[Path]) -> Metadata:
        if len(sidecars) > 1:
            raise BadFileError(f"has both {sidecars[0].name} and {sidecars[1].name}; keep one")
        if FORMATS.get(path.suffix.lower()) == "markdown":
            front_matter, line, body = split_front_matter(decode(data))
            if front_matter and sidecars:
                raise BadFileError(f"has both front matter and {sidecars[0].name}; keep one")
            if front_matter:
                return read_metadata(YamlFile(front_matter, line), self.catalogue)
            if body.lstrip().startswith("---") and ":" in "".join(body.lstrip().splitlines()[1:2]):
                raise BadFileError("its front matter has no closing `---`")
        if sidecars:
            with blamed_on(sidecars[0]):
                return read_metadata(YamlFile(decode(read_bytes(sidecars[0]))), self.catalogue)
        # Reading it as a bare public FAQ could publish what its misnamed metadata calls internal.
        if misnamed := [side for ending in _SIDECARS if (side := path.with_suffix(ending)).is_file()]:
            raise BadFileError(f"its metadata is in {misnamed[0].name}; rename that to {path.name}.yaml")
        return Metadata()


def _refuse_stray_marking(path: Path, text: str) -> None:
    if marking := _MARKED_INTERNAL.search(text):
        markdown = FORMATS[path.suffix.lower()] == "markdown"
        place = "between two `---` lines at the very top" if markdown else f"in {path.name}.yaml"
        cause = f"says that it is internal, but not where metadata is read; put `audience: internal` {place}"
        raise BadFileError(cause, text.count("\n", 0, marking.start()) + 1)


def _belongs_to_page(folder: Path) -> bool:
    page = folder.name.removesuffix("_files")
    return page != folder.name and any((folder.parent / f"{page}{ending}").is_file() for ending in (".html", ".htm"))


def _is_litter(path: Path, root: Path) -> bool:
    """Files that editors, operating systems and "save page as" leave beside documents."""
    parts = path.relative_to(root).parts
    return (
        any(part.startswith((".", "~$", "__MACOSX")) or part.endswith("~") for part in parts)
        or any(map(_belongs_to_page, path.parents[: len(parts) - 1]))
        or path.suffix.lower() in (*_ILLUSTRATIONS, ".tmp", ".bak", ".swp")
        or path.name.lower() in ("thumbs.db", "desktop.ini")
    )
