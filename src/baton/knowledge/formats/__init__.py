"""File formats. Each is one module whose `read(data: bytes)` gives blocks, registered here by file ending.

A module is imported when its first file is read, since the PDF and Office libraries are slow to load.
"""

from importlib import import_module

from baton.knowledge.formats.blocks import Block
from baton.knowledge.problems import BadFileError

FORMATS = {
    ".md": "markdown",
    ".markdown": "markdown",
    ".html": "html",
    ".htm": "html",
    ".pdf": "pdf",
    ".docx": "docx",
    ".txt": "text",
    ".csv": "csv",
    ".tsv": "csv",
    ".xlsx": "xlsx",
}
# The other formats carry pictures, so their size says little and each has a limit of its own.
MAX_TEXT_BYTES = 5 * 2**20


def read_blocks(ending: str, data: bytes) -> list[Block]:
    if ending.lower() not in FORMATS:
        raise BadFileError(f"is not a kind of file that Baton reads; save it as one of {', '.join(FORMATS)}")
    if FORMATS[ending.lower()] in ("markdown", "text", "csv") and len(data) > MAX_TEXT_BYTES:
        raise BadFileError(f"has more than {MAX_TEXT_BYTES // 2**20} MB of text; split it into smaller files")
    blocks: list[Block] = import_module(f"{__name__}.{FORMATS[ending.lower()]}").read(data)
    return blocks
