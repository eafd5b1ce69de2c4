"""Which files a folder has, and whether they have changed, without opening any."""

import os
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

Stamps = dict[str, tuple[int, int]]  # a file's time and size; its entry changes whenever the file does


def stamps_below(folder: Path) -> Stamps:
    """By path below the folder. Follows links to folders, as mounted volumes have them, but never round in a circle.

    A folder that is there but cannot be looked into has an entry of its own, whose path ends with a slash.
    """
    found: Stamps = {}

    def walk(place: str, prefix: str, above: tuple[str, ...]) -> None:
        if (real := os.path.realpath(place)) in above:
            return
        with os.scandir(place) as entries:
            for entry in entries:
                try:
                    if entry.is_file():
                        status = entry.stat()
                        found[prefix + entry.name] = _stamp(status)
                    elif not entry.name.startswith(".") or entry.name == ".gitbook":
                        walk(entry.path, f"{prefix}{entry.name}/", (*above, real))
                except OSError:
                    if os.path.lexists(entry.path):
                        found[f"{prefix}{entry.name}/"] = 0, 0

    with suppress(OSError):
        walk(str(folder), "", ())
    return found


def stamps_of(paths: Iterable[Path]) -> Stamps:
    found: Stamps = {}
    for path in paths:
        with suppress(OSError):
            status = path.stat()
            found[str(path)] = _stamp(status)
    return found


def _stamp(status: os.stat_result) -> tuple[int, int]:
    """Either time can miss an edit: copying may keep `st_mtime`, and on Windows `st_ctime` is the time of creation."""
    return status.st_ctime_ns + status.st_mtime_ns, status.st_size
