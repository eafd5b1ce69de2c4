"""Writes the copies into `knowledge/`, and withdraws them, without losing anything that the shop wrote."""

import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import count
from pathlib import Path

import yaml

from baton.features.importing.addresses import file_stem
from baton.features.importing.findings import Article
from baton.features.importing.ledger import Copy, Ledger, checksum
from baton.knowledge.folder.document_file import SIDECARS
from baton.knowledge.folder.stamps import stamps_below

SET_ASIDE = ".bak"  # Baton reads no file with this ending
_URL_LINE = re.compile(rb"(?m)^url:[ \t]*[\"']?([^\s\"]*?)[\"']?[ \t]*(?=\r?$)")
_AS_WRITTEN = re.compile(rb"url: \S+\s+language: \S+\s*")


@dataclass
class Batch:
    """Changes that take effect together, by renaming. A full disk stops the batch before the first of them."""

    _steps: list[tuple[Path, Path | None]] = field(default_factory=list)  # a file and its new name; None deletes it
    _staged: list[Path] = field(default_factory=list)

    def write(self, path: Path, data: bytes, *, first: bool = False) -> None:
        staged = path.with_name(f".{path.name}.{len(self._staged)}.tmp")
        self._staged.append(staged)
        path.parent.mkdir(parents=True, exist_ok=True)
        staged.write_bytes(data)
        self._steps.insert(0 if first else len(self._steps), (staged, path))

    def move(self, path: Path, to: Path | None) -> None:
        self._steps.append((path, to))

    def apply(self) -> None:
        for path, to in self._steps:
            if to:
                path.replace(to)
            else:
                path.unlink(missing_ok=True)

    def discard(self) -> None:
        for staged in self._staged:
            staged.unlink(missing_ok=True)


class Knowledge:
    """The workspace's `knowledge/` folder, as one import sees it."""

    def __init__(self, folder: Path, ledger: Ledger, batch: Batch) -> None:
        self._folder, self._batch = folder, batch
        self.set_aside: list[str] = []  # the copies that the shop had edited
        names = stamps_below(folder)
        listed = [copy for copies in ledger.values() for copy in copies.values()]
        # Lower case, since some disks don't tell the cases apart.
        self._taken = {name.lower() for name in (*names, *(copy.path for copy in listed))}
        self._by_url = {url: name for name, url in self._addresses(names)}
        self._by_url |= {copy.url: copy.path for copy in listed if copy.path in names}

    def _addresses(self, names: dict[str, tuple[int, int]]) -> Iterator[tuple[str, str]]:
        for name in names:
            document = name.rpartition(".")[0]
            if name.endswith(SIDECARS) and document in names:
                yield from ((document, url.decode(errors="replace")) for url in _urls(self._folder / name))

    def holder_of(self, url: str) -> str | None:
        """The file that already stands for an address."""
        return self._by_url.get(url)

    def located(self, copy: Copy) -> Copy:
        """Follows a copy that the shop has moved, as into a specialist's folder."""
        moved = self.holder_of(copy.url)
        if moved and moved != copy.path and checksum((self._folder / moved).read_bytes()) == copy.checksum:
            return copy.model_copy(update={"path": moved})
        return copy

    def has(self, copy: Copy) -> bool:
        return (self._folder / copy.path).is_file()

    def free_path(self, site: str, article: Article) -> str:
        stem = file_stem(site, article.place)
        paths = (f"{stem}{f'-{number}' if number > 1 else ''}{article.ending}" for number in count(1))
        path = next(path for path in paths if not any(path + end in self._taken for end in ("", *SIDECARS)))
        self._taken.add(path)
        return path

    def put(self, article: Article, path: str, old: Copy | None) -> Copy:
        """The metadata goes first, so that a running server never sees the page without it."""
        self._put_metadata(article, self._folder / path, old)
        if old and old.content == article.content and self.has(old):
            return old.model_copy(update={"url": article.url, "withdrawn": False})
        if old:
            self._keep_if_edited(old, checksum(article.data))
        self._batch.write(self._folder / path, article.data)
        return Copy(
            path=path, url=article.url, text=article.text, content=article.content, checksum=checksum(article.data)
        )

    def withdraw(self, copy: Copy) -> Copy | None:
        """Gives what the ledger must remember, if the shop has edited the page's metadata."""
        page = self._folder / copy.path
        self._keep_if_edited(copy)
        self._batch.move(page, None)
        sidecar = _sidecar_of(page)
        edited = sidecar.exists() and not _AS_WRITTEN.fullmatch(sidecar.read_bytes())
        self._batch.move(sidecar, _aside(page, SIDECARS[0]) if edited else None)
        return copy.model_copy(update={"withdrawn": True}) if edited else None

    def _keep_if_edited(self, copy: Copy, *also_ours: str) -> None:
        page = self._folder / copy.path
        if self.has(copy) and checksum(data := page.read_bytes()) not in (copy.checksum, *also_ours):
            # An edit that was set aside earlier stays. The same one may be there from a run that was killed.
            places = (_aside(page, f".{number}" if number > 1 else "") for number in count(1))
            place = next(place for place in places if not place.exists() or place.read_bytes() == data)
            self._batch.write(place, data)
            self.set_aside.append(place.relative_to(self._folder).as_posix())

    def _put_metadata(self, article: Article, page: Path, old: Copy | None) -> None:
        """Once the file exists it is the shop's. Only its `url` is kept up to date, unless the shop gave another."""
        sidecar, waiting = _sidecar_of(page), _aside(page, SIDECARS[0])
        line = yaml.safe_dump({"url": article.url}, width=float("inf")).encode()
        source = next((path for path in (sidecar, waiting) if old and path.exists()), None)
        if old is None or source is None:
            self._batch.write(sidecar, line + yaml.safe_dump({"language": article.language}).encode())
            return
        before = source.read_bytes()
        after = _URL_LINE.sub(lambda found: line.strip() if found[1] == old.url.encode() else found[0], before)
        if not re.search(rb"\burl\W?:", before):
            after = b"\n".join(filter(None, [before.rstrip(), line]))
        if after != before or source != sidecar:
            self._batch.write(sidecar, after)
        if source != sidecar:
            self._batch.move(waiting, None)


def _sidecar_of(page: Path) -> Path:
    paths = [page.with_name(page.name + ending) for ending in SIDECARS]
    return next((path for path in paths if path.exists()), paths[0])


def _aside(page: Path, ending: str = "") -> Path:
    return page.with_name(page.name + ending + SET_ASIDE)


def _urls(sidecar: Path) -> list[bytes]:
    with suppress(OSError):
        return _URL_LINE.findall(sidecar.read_bytes())
    return []
