"""A list of the erased conversations, kept in the data folder so that a restore does not bring them back.

It has to be outside the store, which a restore replaces. It holds only digests, and so names nobody.
"""

import os
from collections.abc import Collection, Iterable
from pathlib import Path

from baton.language.text import digest

ERASED_FILE = "erased"


def mark_of(conversation: str, created_at: float) -> str:
    """With the time, since a conversation that begins after the erasure may have the same id."""
    return digest(conversation, repr(created_at))


def note_erased(data_dir: Path, marks: Collection[str]) -> None:
    with (data_dir / ERASED_FILE).open("a") as file:
        # The line break comes first, so that a line that was cut short spoils no later one.
        file.write("".join(f"\n{mark}" for mark in marks))
        file.flush()
        os.fsync(file.fileno())


def read_erased(data_dirs: Iterable[Path]) -> set[str]:
    files = (data_dir / ERASED_FILE for data_dir in data_dirs)
    return {mark for file in files if file.exists() for mark in file.read_text().split()}
