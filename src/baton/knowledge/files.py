"""From a path to bytes, and from bytes to text."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from charset_normalizer import from_bytes

from baton.knowledge.problems import BadFileError, WorkspaceError

MAX_FILE_BYTES = 50 * 2**20


def read_bytes(path: Path) -> bytes:
    try:
        if path.stat().st_size > MAX_FILE_BYTES:
            raise BadFileError(f"is larger than {MAX_FILE_BYTES // 2**20} MB; split it into smaller files")
        return path.read_bytes()
    except OSError as error:
        raise BadFileError(f"cannot be read: {error.strerror}") from error


def decode(data: bytes) -> str:
    # Short UTF-8 with emoji looks like noise to the detector, so a file that is valid UTF-8 is taken as that.
    text = max(from_bytes(data, threshold=10), key=lambda match: "utf_8" in match.could_be_from_charset, default=None)
    if text is None:
        raise BadFileError("is not a text file; save it as UTF-8")
    return str(text)


@contextmanager
def blamed_on(path: Path) -> Iterator[None]:
    """For a file that Baton cannot do without: a fault in it stops the command."""
    try:
        yield
    except BadFileError as error:
        raise WorkspaceError(error.at(path)) from error
