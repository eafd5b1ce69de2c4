"""`imports.json`: which files each import has written. An import changes no file that is not listed for it."""

import hashlib
import re
from pathlib import Path

from pydantic import BaseModel, TypeAdapter, ValidationError, field_validator

from baton.features.importing.findings import ImportFailedError

FILE_NAME = "imports.json"


class Copy(BaseModel, frozen=True):
    path: str  # below knowledge/
    url: str
    text: str  # this and `content` are the hashes that `Article` has under those names
    content: str
    checksum: str  # of the file as it was written, which tells whether the shop has edited it
    withdrawn: bool = False  # its metadata waits in a .bak file, in case the page comes back

    @field_validator("path")
    @classmethod
    def _stays_inside(cls, path: str) -> str:
        if re.search(r"^/|[\\:]|(?:^|/)\.\.(?:/|$)", path):
            raise ValueError(f"{path} is not below knowledge/")
        return path


Copies = dict[str, Copy]  # by the article's key
Ledger = dict[str, Copies]  # by the address that was imported
_LEDGER = TypeAdapter(Ledger)


def read_ledger(root: Path) -> Ledger:
    path = root / FILE_NAME
    try:
        return _LEDGER.validate_json(path.read_bytes()) if path.exists() else {}
    except ValidationError as error:
        cause = error.errors()[0]["msg"]
        raise ImportFailedError(f"{path} is damaged ({cause}); put back an earlier copy of it") from error


def encode_ledger(ledger: Ledger) -> bytes:
    ordered = {source: dict(sorted(copies.items())) for source, copies in sorted(ledger.items())}
    return _LEDGER.dump_json(ordered, indent=1, exclude_defaults=True) + b"\n"


def checksum(data: bytes) -> str:
    """Git may change a file's line endings, which is no edit."""
    return hashlib.sha256(data.replace(b"\r\n", b"\n")).hexdigest()[:32]
