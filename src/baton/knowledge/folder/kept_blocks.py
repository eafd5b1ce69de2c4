"""Keeps what a folder's files were parsed into, so that the next start need not parse them again.

Only the text is kept. Metadata, and whether a page may include a file, are worked out anew each time.
"""

import hashlib
import os
import shutil
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass
from functools import cache
from pathlib import Path, PurePosixPath

import pydantic
from pydantic_core import PydanticSerializationError

from baton.knowledge.formats import read_blocks
from baton.knowledge.formats.blocks import Block
from baton.knowledge.formats.site import Site
from baton.language.languages import listed
from baton.language.runtime.body import cache_directory
from baton.language.text import digest

_SHORT = 1000  # bytes; so short a file is parsed about as soon as its copy would be read
_OWNER = "folder"  # a file that says whose copies these are


@dataclass(frozen=True)
class _Parsed:
    blocks: list[Block]
    used: dict[str, str | None]  # a digest of each file that the page looked for, or None if it got none


_PARSED = pydantic.TypeAdapter(_Parsed)


class KeptBlocks:
    """All that it holds can be parsed again, so no fault in the cache is passed on."""

    def __init__(self, root: Path) -> None:
        self._owner = bytes(root.absolute())
        self._place = cache_directory() / "parsed" / hashlib.sha256(self._owner).hexdigest()[:32]
        self._files: dict[str, str] = {}  # the name of each page's copy
        _forget_lost_folders(self._place.parent)

    def read(self, data: bytes, site: Site) -> list[Block]:
        """The blocks of `site.page`. As in parsing it, `site` learns which other files the page depends on."""
        ending = PurePosixPath(site.page).suffix
        if len(data) < _SHORT:
            self._files.pop(site.page, None)
            return read_blocks(ending, data, site)
        name = self._files[site.page] = digest(_recipe(), *listed(), site.page, hashlib.sha256(data).hexdigest())
        with suppress(OSError, ValueError):
            kept = _PARSED.validate_json((self._place / name).read_bytes())
            if _digests(used := {piece: site.open_file(piece) for piece in kept.used}) == kept.used:
                site.used.update(used)
                return kept.blocks
        blocks = read_blocks(ending, data, site)
        with suppress(OSError, PydanticSerializationError):
            self._write(name, _PARSED.dump_json(_Parsed(blocks, _digests(site.used))))
        return blocks

    def keep_only(self, pages: Iterable[str]) -> None:
        """So that text which has left the folder leaves the cache too."""
        wanted = {_OWNER, *map(self._files.get, pages)}
        with suppress(OSError):
            for path in self._place.iterdir():
                if path.name not in wanted:
                    path.unlink(missing_ok=True)

    def _write(self, name: str, content: bytes) -> None:
        """A half-written copy is no valid JSON, and so counts as missing."""
        if not (self._place / _OWNER).exists():
            self._place.mkdir(0o700, parents=True, exist_ok=True)  # internal documents are among them
            (self._place / _OWNER).write_bytes(self._owner)
        (self._place / name).write_bytes(content)


def _digests(texts: dict[str, str | None]) -> dict[str, str | None]:
    return {name: None if text is None else digest(ascii(text)) for name, text in texts.items()}


def _forget_lost_folders(places: Path) -> None:
    for owner in places.glob(f"*/{_OWNER}"):
        with suppress(OSError):
            if not Path(os.fsdecode(owner.read_bytes())).exists():
                shutil.rmtree(owner.parent)


@cache
def _recipe() -> str:
    """Stands for all that parses: Baton's code and word lists, and the versions of the installed libraries."""
    package = Path(__file__).parents[2]
    patterns = ("knowledge/*.py", "knowledge/formats/**/*.py", "language/*.py", "language/*/*.yaml")
    own = sorted(path for pattern in patterns for path in package.glob(pattern))
    libraries = sorted(path.name for path in Path(pydantic.__file__).parents[1].glob("*.dist-info"))
    return digest(*(path.read_text("utf-8") for path in own), *libraries)
