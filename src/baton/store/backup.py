"""A backup is a ZIP file: `contents.json`, and each table as JSON lines. It fits either store.

It holds no key. With one, whoever came by an old backup could read today's chats, or order a refund from the shop.
"""

import base64
import json
import sqlite3
import zlib
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import asdict, dataclass
from functools import partial
from pathlib import Path
from typing import IO, Any
from zipfile import ZIP_DEFLATED, BadZipFile, ZipFile

from pydantic import TypeAdapter
from sqlalchemy import Connection, Engine, event

from baton.store.copying import Contents, Values, list_contents, load, read_rows
from baton.store.engines import opened, snapshots
from baton.store.errors import UnusableStoreError
from baton.store.schema import rebuild
from baton.store.shared import KEYS, read_value
from baton.store.tables import shared_values

_CONTENTS = "contents.json"


@dataclass(frozen=True)
class Restored:
    contents: Contents
    keys: set[str]  # the names of those that came with it, as they do with a backup by an earlier version


def back_up(url: str, target: IO[bytes]) -> Contents:
    """The store as it was at one moment. It is neither locked nor migrated, so a server can go on using it."""
    with (
        opened(url) as engine,
        snapshots(engine).connect() as connection,
        ZipFile(target, "w", ZIP_DEFLATED, compresslevel=1) as archive,
    ):
        contents = list_contents(connection)
        for name in contents.rows:
            with archive.open(f"tables/{name}.jsonl", "w", force_zip64=True) as lines:
                for row in read_rows(connection, contents, name):
                    if name == shared_values.name and row[0] in KEYS:
                        contents.rows[name] -= 1
                    else:
                        lines.write(json.dumps(row, default=_encode).encode() + b"\n")
        # Last, so that a backup that broke off is never taken for a whole one.
        archive.writestr(_CONTENTS, json.dumps(asdict(contents), indent=1))
    return contents


def restore(url: str, data_dir: Path, source: IO[bytes], catch_up: Callable[[Connection, str], None]) -> Restored:
    """All of it, or nothing. `catch_up` is given the backup's schema, and runs in the same transaction."""
    try:
        with ZipFile(source) as archive:
            contents = TypeAdapter(Contents).validate_json(archive.read(_CONTENTS))
            names = [name for name in archive.namelist() if name.startswith("keys/") and name.endswith(".key")]
            keys = {data_dir / Path(name).name: archive.read(name) for name in names}
            brought = {path.name for path in keys}

            def fill(connection: Connection) -> None:
                load(connection, contents, partial(_rows_in, archive))
                brought.update(name for name in KEYS if read_value(connection, name))
                catch_up(connection, contents.schema)
                _put_keys(keys)

            with opened(url) as engine:
                rebuild(engine, fill)
    except (BadZipFile, zlib.error, EOFError, KeyError, ValueError) as error:
        raise UnusableStoreError("this is not a whole backup made by `baton backup`; nothing was restored") from error
    return Restored(contents, brought)


def move(file: Path, url: str) -> Contents:
    """Copies an SQLite store that nothing is using. The file is left as it was."""
    with opened(f"sqlite:///{file}") as old, _held(old) as source:
        contents = list_contents(source)
        with opened(url) as new:
            rows_of = partial(read_rows, source, contents)
            rebuild(new, lambda connection: load(connection, contents, rows_of))
    return contents


@contextmanager
def _held(engine: Engine) -> Iterator[Connection]:
    """Whatever a server acknowledged after the copy would be lost, so none may have the file open, or open it."""

    @event.listens_for(engine, "connect")
    def hold(raw: Any, _: object) -> None:
        try:
            raw.executescript("PRAGMA busy_timeout=0; PRAGMA locking_mode=EXCLUSIVE; BEGIN EXCLUSIVE; COMMIT")
        except sqlite3.OperationalError as error:
            raw.close()
            raise UnusableStoreError(f"{engine.url.database} is in use; stop `baton serve` first") from error

    with engine.connect() as connection:
        yield connection


def _put_keys(keys: dict[Path, bytes]) -> None:
    for path, key in keys.items():
        if path.exists() and path.read_bytes().strip() != key.strip():
            raise UnusableStoreError(f"{path} is another key than the backup's; move it away, and restore again")
    for path, key in keys.items():
        path.touch(mode=0o600)
        path.write_bytes(key)


def _rows_in(archive: ZipFile, name: str) -> Iterator[Values]:
    with archive.open(f"tables/{name}.jsonl") as lines:
        for line in lines:
            yield json.loads(line, object_hook=lambda value: base64.b64decode(value["base64"]))


def _encode(value: bytes) -> dict[str, str]:
    return {"base64": base64.b64encode(value).decode()}
