"""Runs actions in transactions, off the event loop."""

import asyncio
import sqlite3
import threading
import time
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import closing, contextmanager, suppress
from functools import cached_property, partial
from pathlib import Path
from queue import Empty, SimpleQueue
from typing import Any, Concatenate, ParamSpec, TypeVar

from alembic import command
from sqlalchemy import Connection
from sqlalchemy.exc import DBAPIError, OperationalError

from baton.store import postgres
from baton.store.engines import READERS, WRITERS, for_writing, make_engine, snapshots, sqlite_engine, unusable
from baton.store.errors import StoreUnavailableError
from baton.store.locks import WHOLE_STORE, names_for
from baton.store.news import News, collect
from baton.store.schema import migrations, rebuild, schema_of, schemas
from baton.store.tables import metadata

P = ParamSpec("P")
T = TypeVar("T")
_Write = tuple[Callable[[Connection], Any], Future[Any]]
_MAX_GROUP = 64
_COMPACT_TRIES = 8


class Database:
    """On SQLite one thread writes. It commits whatever has queued up together, so many turns share one sync to disk.

    On PostgreSQL a few do, each action under its locks (see `locks`); writes to one conversation keep their order.
    """

    def __init__(self, url: str, revision: str = "head") -> None:
        self.engine = make_engine(url)
        self.on_commit: Callable[[Sequence[News]], None] = lambda news: None  # called on the event loop
        self.embedded = self.engine.dialect.name == "sqlite"
        self._writing = for_writing(self.engine) if self.embedded else self.engine
        self._reading = snapshots(self.engine)
        try:
            self._migrate(revision)
        except BaseException as error:
            self.engine.dispose()
            if isinstance(error, DBAPIError):
                raise unusable(error, self.engine.url) from None
            raise
        self._readers = ThreadPoolExecutor(READERS, thread_name_prefix="read")
        self._lanes = [
            ThreadPoolExecutor(1, thread_name_prefix="write") for _ in range(0 if self.embedded else WRITERS)
        ]
        self._writes: SimpleQueue[_Write | None] = SimpleQueue()
        self._writer = threading.Thread(target=self._write_all, name="write", daemon=True)
        self._writer.start()

    async def read(self, query: Callable[Concatenate[Connection, P], T], *args: P.args, **kwargs: P.kwargs) -> T:
        """The query sees the store as it was at one moment."""

        def run() -> T:
            with self.snapshot() as connection:
                return query(connection, *args, **kwargs)

        return await asyncio.wrap_future(self._readers.submit(run))

    async def read_inline(self, query: Callable[Concatenate[Connection, P], T], *args: P.args, **kwargs: P.kwargs) -> T:
        """For a few rows by key, which SQLite has sooner than a thread could be woken. It promises no snapshot."""
        if not self.embedded:
            return await self.read(query, *args, **kwargs)
        with self._outages():
            return query(self._at_hand, *args, **kwargs)

    @cached_property
    def _at_hand(self) -> Connection:
        """The event loop's own connection, which is never in a transaction."""
        connection = sqlite_engine(self.engine.url, begin="").connect()
        connection.detach()
        return connection

    async def write(self, action: Callable[Concatenate[Connection, P], T], *args: P.args, **kwargs: P.kwargs) -> T:
        """Returns once the action is on disk. If it raises, nothing of it is; but see `StoreUnavailableError`.

        The news that it reports goes to `on_commit`, even if the caller is cancelled or the commit is in doubt.
        """
        news: list[News] = []
        done: Future[T] = Future()
        done.set_running_or_notify_cancel()
        write = (lambda connection: collect(partial(action, connection, *args, **kwargs), news), done)
        if self.embedded:
            self._writes.put(write)
        else:
            names = names_for(action, *args, **kwargs)
            until = time.monotonic() + postgres.PATIENCE_SECONDS
            self._lanes[hash(tuple(names[:1])) % WRITERS].submit(self._commit_under, names, write, until)
        loop = asyncio.get_running_loop()
        try:
            with self._outages():
                return await asyncio.wrap_future(done)
        finally:
            if done.done():
                self.on_commit(news)
            else:
                done.add_done_callback(lambda _: loop.call_soon_threadsafe(self.on_commit, news))

    @contextmanager
    def snapshot(self) -> Iterator[Connection]:
        """As `read`, for code that may block."""
        with self._outages(), self._reading.connect() as connection:
            yield connection

    def write_now(self, action: Callable[[Connection], T]) -> T:
        """As `write`, for code that may block."""
        with self._outages():
            if not self.embedded:
                return postgres.transact(self.engine, WHOLE_STORE, action, postgres.PATIENCE_SECONDS)
            with self._writing.begin() as connection:
                return action(connection)

    def compact(self, up_to_bytes: int | None = None) -> bool:
        """Rewrites an SQLite file and empties its log. False if it is larger than given, or stays busy.

        `secure_delete` alone is not enough: a page that was once split may keep a copy of a row in its free space.
        PostgreSQL's tables are rewritten only if no limit is given, since every process has to wait meanwhile.
        """
        if not self.embedded:
            with self._outages():
                return up_to_bytes is None and postgres.rewrite(self.engine, metadata.tables)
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
        for threads in (*self._lanes, self._readers):
            threads.shutdown()
        if "_at_hand" in vars(self):
            self._at_hand.close()
        self._writing.dispose()
        self.engine.dispose()

    @contextmanager
    def _outages(self) -> Iterator[None]:
        try:
            yield
        except DBAPIError as error:
            if self.embedded and isinstance(error, OperationalError):
                raise StoreUnavailableError(f"the store is unavailable: {error.orig}") from error
            if not self.embedded and (outage := postgres.outage(error, self.engine.url)):
                raise outage from None
            raise

    def _migrate(self, revision: str) -> None:
        """Looks first, so that a process that joins running ones does not make them all wait."""
        with self.engine.connect() as connection:
            if schema_of(connection) == (schemas()[0] if revision == "head" else revision):
                return
        rebuild(self.engine, lambda connection: command.upgrade(migrations(connection), revision))

    def _commit_under(self, names: Sequence[str], write: _Write, until: float) -> None:
        action, done = write
        try:
            # Behind a server that does not answer, each write in the queue would otherwise wait out its own timeout.
            if time.monotonic() > until:
                raise StoreUnavailableError("PostgreSQL is unavailable: it does not keep up with the writes")
            done.set_result(postgres.transact(self.engine, names, action, until - time.monotonic()))
        except Exception as error:  # handed to whoever asked for the write
            done.set_exception(error)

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
