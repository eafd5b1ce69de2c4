"""From a path to bytes, and from bytes to text."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import BinaryIO

from charset_normalizer import CharsetMatch, from_bytes

from baton.knowledge.problems import BadFileError, WorkspaceError

MAX_FILE_BYTES = 50 * 2**20


def read_bytes(path: Path) -> bytes:
    with opened(path, MAX_FILE_BYTES) as file:
        return file.read()


@contextmanager
def opened(path: Path, max_bytes: int) -> Iterator[BinaryIO]:
    try:
        if path.stat().st_size > max_bytes:
            raise BadFileError(f"is larger than {max_bytes // 2**20} MB; split it into smaller files")
        with path.open("rb") as file:
            yield file
    except OSError as error:
        raise BadFileError(f"cannot be read: {error.strerror}") from error


def decode(data: bytes) -> str:
    return str(_best_reading(data))


def encoding_of(data: bytes) -> str:
    return _best_reading(data).encoding


def _best_reading(data: bytes) -> CharsetMatch:
    # Short UTF-8 with emoji looks like noise to the detector, so a file that is valid UTF-8 is taken as that.
    text = max(from_bytes(data, threshold=10), key=lambda match: "utf_8" in match.could_be_from_charset, default=None)
    if text is None:
        raise BadFileError("is not a text file; save it as UTF-8")
    return text


@contextmanager
def blamed_on(path: Path) -> Iterator[None]:
    """For a file that Baton cannot do without: a fault in it stops the command."""
    try:
        yield
    except BadFileError as error:
        raise WorkspaceError(error.at(path)) from error
