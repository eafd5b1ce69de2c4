"""A disk cache of model outputs for documents and examples. Customers' text never goes in."""

import functools
import io
import sqlite3
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import ExitStack, closing, contextmanager, suppress
from contextvars import ContextVar
from hashlib import sha256
from itertools import islice
from typing import Any, Protocol, TypeVar

import numpy as np
import structlog
from filelock import FileLock
from numpy.typing import NDArray

from baton.language.models import CROSS_ENCODERS, DIMENSIONS, ENCODERS, RELATIONS, cross_encoder, encoder
from baton.language.runtime.body import Vectors, cache_directory
from baton.language.shipped import Shipped
from baton.language.stopping import stop_if_unwanted
from baton.language.text import digest

T = TypeVar("T")
Arrays = dict[str, NDArray[Any]]
_ARRAYS_BYTES = 2**28  # sets of arrays take megabytes each, so the oldest make way beyond this
_CHECKSUM_BYTES = sha256().digest_size
_WAIT_SECONDS = 60  # for a fit that another process is making
_CHUNK = 500  # keys in one look-up
_BATCH = 32  # inputs that the models get at once; a turn, or a stop, waits for no more than these
_DAMAGE = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_ERROR)
_shipped = functools.cache(Shipped)
log = structlog.get_logger()
_keeping = ContextVar("keeping", default=True)


@contextmanager
def unkept() -> Iterator[None]:
    """Reads the cache and adds nothing to it, for a draft, which may still hold a customer's words."""
    token = _keeping.set(False)
    try:
        yield
    finally:
        _keeping.reset(token)


class Pool(Protocol):
    """A second cache, which other machines read too."""

    def lacking(self, keys: Sequence[str]) -> set[str]: ...
    def read(self, keys: Sequence[str]) -> dict[str, bytes]: ...
    def keep(self, values: Mapping[str, bytes]) -> None: ...


pool: ContextVar[Pool | None] = ContextVar("pool", default=None)  # set while a generation is built, never in a turn


def vectors(family: str, texts: Sequence[str]) -> Vectors:
    model, shipped = ENCODERS[family].fingerprint, _shipped(family)
    rows = shipped.rows(keys_of(model, texts))
    found, others = shipped.vectors(rows), [place for place, row in enumerate(rows) if row < 0]
    found[others] = through_cache(model, [texts[place] for place in others], encoder(family).vectors, DIMENSIONS)
    return found


def relations(family: str, pairs: Sequence[tuple[str, str]]) -> Vectors:
    """The model is loaded only if some pair is new, so a warm start does without it."""
    name = "inference" if family == "english" else family
    fingerprint = CROSS_ENCODERS[name].fingerprint
    return through_cache(fingerprint, pairs, lambda new: cross_encoder(name).relations(new), len(RELATIONS))


def keys_of(model: str, inputs: Sequence[object]) -> list[str]:
    return [digest(model, repr(item)) for item in inputs]


def through_cache(model: str, inputs: Sequence[T], compute: Callable[[list[T]], Vectors], width: int) -> Vectors:
    keys = keys_of(model, inputs)
    wanted = iter(dict(zip(keys, inputs, strict=True)).items())
    known: dict[str, bytes] = {}
    shared = pool.get() if _keeping.get() else None
    with closing(_Cache()) as cache:
        while chunk := dict(islice(wanted, _CHUNK)):
            stop_if_unwanted()
            known |= cache.read(list(chunk), width)
            if shared and (missing := [key for key in chunk if key not in known]):
                known |= cache.keep(shared.read(missing))
            uncomputed = iter([key for key in chunk if key not in known])
            while batch := list(islice(uncomputed, _BATCH)):
                stop_if_unwanted()
                rows = compute([chunk[key] for key in batch])
                known |= cache.keep({key: row.tobytes() for key, row in zip(batch, rows, strict=True)})
            if shared and (lacking := shared.lacking(list(chunk))):
                shared.keep({key: known[key] for key in lacking})
    return np.frombuffer(b"".join(known[key] for key in keys), np.float32).reshape(-1, width)


def arrays(key: str, compute: Callable[[], Arrays]) -> Arrays:
    """For the result of a fit. `key` must stand for all that it depends on."""
    key = f"arrays {key}"
    with _one_at_a_time(key), closing(_Cache()) as cache:
        kept = cache.read_whole(key)
        checksum, content = kept[:_CHECKSUM_BYTES], kept[_CHECKSUM_BYTES:]
        if checksum == sha256(content).digest():
            return dict(np.load(io.BytesIO(content)))
        computed, file = compute(), io.BytesIO()
        np.savez(file, allow_pickle=False, **computed)
        if file.tell() <= _ARRAYS_BYTES:
            cache.keep({key: sha256(file.getvalue()).digest() + file.getvalue()})
            cache.drop_old_arrays()
        return computed


@contextmanager
def _one_at_a_time(key: str) -> Iterator[None]:
    """Of processes that start together, one fits and the others read its result. Without the lock, each fits."""
    with ExitStack() as stack:
        if _keeping.get():
            with suppress(OSError):  # a timeout is one too
                # Keys share a few files, so that these do not pile up.
                stack.enter_context(FileLock(cache_directory() / "locks" / digest(key)[:2], timeout=_WAIT_SECONDS))
        yield


class _Cache:
    """All that it holds can be computed again, so no fault in it is passed on, and a damaged file is started anew."""

    def __init__(self) -> None:
        self._path = cache_directory() / "outputs.db"
        self._connection: sqlite3.Connection | None = None

    def read(self, keys: Sequence[str], width: int) -> dict[str, bytes]:
        rows = self._run(f"SELECT key, value FROM outputs WHERE key IN ({','.join('?' * len(keys))})", keys)
        size = width * np.dtype(np.float32).itemsize
        return {key: value for key, value in rows if isinstance(value, bytes) and len(value) == size}

    def read_whole(self, key: str) -> bytes:
        rows = self._run("SELECT value FROM outputs WHERE key = ? AND typeof(value) = 'blob'", [key])
        return rows[0][0] if rows else b""

    def drop_old_arrays(self) -> None:
        sizes = "SELECT rowid AS id, length(value) AS size FROM outputs WHERE key GLOB 'arrays *'"
        totals = f"SELECT id, sum(size) OVER (ORDER BY id DESC) AS total FROM ({sizes})"
        self._run(f"DELETE FROM outputs WHERE rowid IN (SELECT id FROM ({totals}) WHERE total > ?)", [_ARRAYS_BYTES])

    def keep(self, values: dict[str, bytes]) -> dict[str, bytes]:
        if values and _keeping.get():
            marks = ",".join(["(?, ?)"] * len(values))
            self._run(f"INSERT OR REPLACE INTO outputs VALUES {marks}", [x for row in values.items() for x in row])
        return values

    def close(self) -> None:
        if self._connection:
            self._connection.close()
            self._connection = None

    def _run(self, statement: str, values: Sequence[object]) -> list[Any]:
        try:
            if not self._connection:
                self._connection = sqlite3.connect(self._path, timeout=60, isolation_level=None)
                self._connection.execute("CREATE TABLE IF NOT EXISTS outputs (key TEXT PRIMARY KEY, value BLOB)")
            return self._connection.execute(statement, values).fetchall()
        except (sqlite3.Error, UnicodeDecodeError) as error:  # the last comes of garbled text in SQLite's message
            self.close()
            # A full disk or a lock passes, and the file is still good then. The low byte is the kind of error.
            is_damaged = getattr(error, "sqlite_errorcode", sqlite3.SQLITE_CORRUPT) & 0xFF in _DAMAGE
            log.warning("cache_rebuilt" if is_damaged else "cache_not_used", path=str(self._path), cause=str(error))
            if is_damaged:
                with suppress(OSError):
                    self._path.unlink()
            return []
