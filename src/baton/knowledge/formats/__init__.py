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
}


def read_blocks(ending: str, data: bytes) -> list[Block]:
    if ending.lower() not in FORMATS:
        raise BadFileError(f"is not a kind of file that Baton reads; save it as one of {', '.join(FORMATS)}")
    blocks: list[Block] = import_module(f"{__name__}.{FORMATS[ending.lower()]}").read(data)
    return blocks
