"""A text file that is too large to hold as text, such as an order book."""

import gzip
import re
from collections.abc import Iterator
from io import BytesIO, TextIOWrapper
from pathlib import Path

from baton.knowledge.files import encoding_of, opened
from baton.knowledge.problems import BadFileError

MAX_BYTES = 500 * 2**20
_BLOCK = 2**18
_PIECE = 2**15  # characters; work on a longer piece would keep other threads waiting


class LargeText:
    """A compressed copy. It can be read several times, and is the same each time even if the file is being replaced."""

    def __init__(self, path: Path) -> None:
        copy, first, telling, end = BytesIO(), b"", b"", b""
        with opened(path, MAX_BYTES) as file, gzip.open(copy, "wb", compresslevel=1) as packing:
            while more := file.read(_BLOCK):
                # A block ends with a line, so that no character is cut. UTF-16, known by its zeros, is whole already.
                packing.write(block := more if b"\0" in more else more + file.readline(_BLOCK))
                first, end = first or block, (end + block)[-_BLOCK:]
                # Nearly all encodings write ASCII alike, so only the other lines can tell them apart.
                if len(telling) < _BLOCK and not block.isascii():
                    telling += b"".join(line for line in block.splitlines(keepends=True) if not line.isascii())
        self._packed = copy.getvalue()
        self._encoding = encoding_of(first if len(first) < _BLOCK or b"\0" in first else telling)
        # What follows the last line break. UTF-16 puts a zero beside that break.
        self.open_line = end[max(end.rfind(b"\n"), end.rfind(b"\r")) + 1 :].rstrip(b"\0")

    def pieces(self) -> Iterator[str]:
        """Each is made of whole lines."""
        with TextIOWrapper(gzip.GzipFile(fileobj=BytesIO(self._packed)), self._encoding) as text:
            try:
                while piece := text.read(_PIECE) + text.readline():
                    yield piece
            except UnicodeError as error:
                raise BadFileError(
                    "mixes encodings, or is cut in the middle of a character; save it as UTF-8"
                ) from error

    def rest_of_line(self, start: bytes) -> bytes | None:
        """What follows in the first line that starts so. None if there is no such line."""
        wanted = re.compile(rb"[\r\n]" + re.escape(start) + rb"([^\r\n]*)")
        with gzip.open(BytesIO(self._packed)) as file:
            while block := file.read(_BLOCK) + file.readline():
                if found := wanted.search(b"\n" + block):
                    return found[1].strip(b"\0")
        return None
