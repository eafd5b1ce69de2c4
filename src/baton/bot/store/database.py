"""Runs actions in transactions, off the event loop."""

import asyncio
import sqlite3
import threading
import time
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import closing, suppress
from pathlib import Path
from queue import Empty, SimpleQueue
from typing import Any, Concatenate, ParamSpec, TypeVar

from alembic import command
from alembic.config import Config
from sqlalchemy import URL, Connection, Engine, create_engine, event, make_url
from sqlalchemy.exc import ArgumentError, DatabaseError

P = ParamSpec("P")
T = TypeVar("T")
_Write = tuple[Callable[[Connection], Any], Future[Any]]
_MAX_GROUP = 64
_COMPACT_TRIES = 8
_PRAGMAS = ("busy_timeout=10000", "journal_mode=WAL", "synchronous=FULL", "foreign_keys=ON", "secure_delete=ON")


class UnusableStoreError(OSError):
    """The operator's mistake, or the disk's. The text never repeats the URL, which may hold a password."""


class Database:
    """One thread writes. It commits whatever has queued up together, so that many turns share one sync to disk."""

    def __init__(self, url: str) -> None:
        self.engine = create_engine(_sqlite_file(url), hide_parameters=True)
        _configure_sqlite(self.engine)
        self._writing = self.engine.execution_options(writes=True)
        try:
            with self._writing.begin() as connection:
                command.upgrade(migrations(connection), "head")
        except DatabaseError as error:
            self.engine.dispose()
            raise UnusableStoreError(f"the store {self.engine.url.database} cannot be used: {error.orig}") from error
        self._readers = ThreadPoolExecutor(4, thread_name_prefix="read")
        self._writes: SimpleQueue[_Write | None] = SimpleQueue()
        self._writer = threading.Thread(target=self._write_all, name="write", daemon=True)
        self._writer.start()

    async def read(self, query: Callable[Concatenate[Connection, P], T], *args: P.args, **kwargs: P.kwargs) -> T:
        def run() -> T:
            with self.engine.connect() as connection:
                return query(connection, *args, **kwargs)

        return await asyncio.wrap_future(self._readers.submit(run))

    async def write(self, action: Callable[Concatenate[Connection, P], T], *args: P.args, **kwargs: P.kwargs) -> T:
        """Returns once the action is on disk. If it raises, nothing of it is."""
        done: Future[T] = Future()
        done.set_running_or_notify_cancel()
        self._writes.put((lambda connection: action(connection, *args, **kwargs), done))
        return await asyncio.wrap_future(done)

    def compact(self, up_to_bytes: int | None = None) -> bool:
        """Rewrites an SQLite file and empties its log. False if it is larger than given, or stays busy.

        `secure_delete` alone is not enough: a page that was once split may keep a copy of a row in its free space.
        """
        path = Path(self.engine.url.database or "")
        # A short wait, since writers are held up for as long as a checkpoint waits for a reader.
        with closing(sqlite3.connect(path, timeout=1, isolation_level=None)) as raw:
            small, rewritten = up_to_bytes is None or path.stat().st_size <= up_to_bytes, False
            for _ in range(_COMPACT_TRIES):
                with suppress(sqlite3.OperationalError):
                    if small and not rewritten:
                        raw.execute("VACUUM")
                        rewritten = True
                    if not raw.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchone()[0]:
                        return rewritten
                time.sleep(0.2)
        return False

    def close(self) -> None:
        self._writes.put(None)
        self._writer.join()
        self._readers.shutdown()
        self.engine.dispose()

    def _write_all(self) -> None:
        while True:
            group = [self._writes.get()]
            with suppress(Empty):
                while len(group) < _MAX_GROUP:
                    group.append(self._writes.get_nowait())
            self._commit([write for write in group if write])
            if None in group:
                return

    def _commit(self, group: list[_Write]) -> None:
        try:
            with self._writing.begin() as connection:
                values = [action(connection) for action, _ in group]
        except Exception as error:  # handed to whoever asked for the write
            if len(group) == 1:
                group[0][1].set_exception(error)
            else:
                # Actions touch only the database, so each can simply run again by itself.
                for write in group:
                    self._commit([write])
        else:
            for (_, done), value in zip(group, values, strict=True):
                done.set_result(value)


def migrations(connection: Connection) -> Config:
    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(Path(__file__).parent / "migrations").replace("%", "%%"))
    return config


def _sqlite_file(url: str) -> URL:
    with suppress(ArgumentError, ValueError):
        parsed = make_url(url)
        on_disk = parsed.database not in (None, "", ":memory:") and not parsed.host
        if parsed.drivername in ("sqlite", "sqlite+pysqlite") and on_disk:
            return parsed
    raise UnusableStoreError(
        "BATON_DATABASE_URL: only an SQLite file is supported so far, such as sqlite:////var/lib/baton/baton.db; "
        "leave it unset to keep the store in the data directory"
    )


def _configure_sqlite(engine: Engine) -> None:
    @event.listens_for(engine, "connect")
    def connect(raw: Any, _: object) -> None:
        raw.isolation_level = None
        for pragma in _PRAGMAS:
            raw.execute(f"PRAGMA {pragma}")

    @event.listens_for(engine, "begin")
    def begin(connection: Connection) -> None:
        # A writer takes the lock at once; upgrading a read lock later fails if another process has written since.
        connection.exec_driver_sql("BEGIN IMMEDIATE" if connection.get_execution_options().get("writes") else "BEGIN")
