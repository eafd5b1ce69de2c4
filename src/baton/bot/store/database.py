"""Runs actions in transactions, off the event loop."""

import asyncio
import sqlite3
import threading
import time
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import closing, contextmanager, suppress
from functools import cache, cached_property
from pathlib import Path
from queue import Empty, SimpleQueue
from typing import Any, Concatenate, ParamSpec, TypeVar

from alembic import command
from alembic.config import Config
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import URL, Connection, Engine, create_engine, event, make_url
from sqlalchemy.exc import ArgumentError, DBAPIError, OperationalError

from baton.bot.store import postgres
from baton.bot.store.errors import StoreUnavailableError, UnusableStoreError
from baton.bot.store.json_text import strict_json
from baton.bot.store.locks import WHOLE_STORE, names_for
from baton.bot.store.tables import metadata

P = ParamSpec("P")
T = TypeVar("T")
_Write = tuple[Callable[[Connection], Any], Future[Any]]
_MAX_GROUP = 64
_READERS = 4
_LANES = 4
_MIGRATION_SECONDS = 3600
_COMPACT_TRIES = 8
_PRAGMAS = ("busy_timeout=10000", "journal_mode=WAL", "synchronous=FULL", "foreign_keys=ON", "secure_delete=ON")


class Database:
    """On SQLite one thread writes. It commits whatever has queued up together, so many turns share one sync to disk.

    On PostgreSQL a few do, each action under its locks (see `locks`); writes to one conversation keep their order.
    """

    def __init__(self, url: str, revision: str = "head") -> None:
        self.engine = make_engine(url)
        self.embedded = self.engine.dialect.name == "sqlite"
        self._writing = _writing(self.engine) if self.embedded else self.engine
        self._reading = snapshots(self.engine)
        try:
            self._migrate(revision)
        except BaseException as error:
            self.engine.dispose()
            if isinstance(error, DBAPIError):
                raise unusable(error, self.engine.url) from None
            raise
        self._readers = ThreadPoolExecutor(_READERS, thread_name_prefix="read")
        self._lanes = [ThreadPoolExecutor(1, thread_name_prefix="write") for _ in range(0 if self.embedded else _LANES)]
        self._writes: SimpleQueue[_Write | None] = SimpleQueue()
        self._writer = threading.Thread(target=self._write_all, name="write", daemon=True)
        self._writer.start()

    async def read(self, query: Callable[Concatenate[Connection, P], T], *args: P.args, **kwargs: P.kwargs) -> T:
        """The query sees the store as it was at one moment."""

        def run() -> T:
            with self.snapshot() as connection:
                return query(connection, *args, **kwargs)

        return await asyncio.wrap_future(self._readers.submit(run))

    async def glance(self, query: Callable[Concatenate[Connection, P], T], *args: P.args, **kwargs: P.kwargs) -> T:
        """For a few rows by key, which SQLite has sooner than a thread could be woken. It promises no snapshot."""
        if not self.embedded:
            return await self.read(query, *args, **kwargs)
        with self._outages():
            return query(self._at_hand, *args, **kwargs)

    @cached_property
    def _at_hand(self) -> Connection:
        """The event loop's own connection, which is never in a transaction."""
        connection = _sqlite_engine(self.engine.url, begin="").connect()
        connection.detach()
        return connection

    async def write(self, action: Callable[Concatenate[Connection, P], T], *args: P.args, **kwargs: P.kwargs) -> T:
        """Returns once the action is on disk. If it raises, nothing of it is; but see `StoreUnavailableError`."""
        done: Future[T] = Future()
        done.set_running_or_notify_cancel()
        write = (lambda connection: action(connection, *args, **kwargs), done)
        if self.embedded:
            self._writes.put(write)
        else:
            names = names_for(action, *args, **kwargs)
            until = time.monotonic() + postgres.PATIENCE_SECONDS
            self._lanes[hash(tuple(names[:1])) % _LANES].submit(self._commit_under, names, write, until)
        with self._outages():
            return await asyncio.wrap_future(done)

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


def migrations(connection: Connection | None) -> Config:
    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(Path(__file__).parent / "migrations").replace("%", "%%"))
    return config


def snapshots(engine: Engine) -> Engine:
    """Its transactions see the store as it was when they began."""
    return engine if engine.dialect.name == "sqlite" else engine.execution_options(isolation_level="REPEATABLE READ")


def rebuild(engine: Engine, change: Callable[[Connection], None]) -> None:
    """Changes the tables in one transaction, beside which nobody else writes."""
    if engine.dialect.name == "postgresql":
        return postgres.transact(engine, WHOLE_STORE, change, _MIGRATION_SECONDS)
    with _writing(engine).connect() as connection:
        # SQLite alters a table by dropping it for a copy, which would fail on its children, or delete them.
        connection.connection.cursor().execute("PRAGMA foreign_keys=OFF")
        connection.detach()
        change(connection)
        if broken := connection.exec_driver_sql("PRAGMA foreign_key_check").first():
            raise UnusableStoreError(f"a row of {broken[0]} has no row in {broken[2]}, so nothing was changed")
        return connection.commit()


@cache
def schemas() -> Sequence[str]:
    """The latest first."""
    return [each.revision for each in ScriptDirectory.from_config(migrations(None)).walk_revisions()]


def schema_of(connection: Connection) -> str | None:
    """The last migration that ran, or None for a new store. Refuses a store that this version could damage."""
    if (
        connection.dialect.name == "postgresql"
        and connection.exec_driver_sql("SHOW server_encoding").scalar() != "UTF8"
    ):
        raise UnusableStoreError("BATON_DATABASE_URL: the database must be created with ENCODING 'UTF8'")
    revision = MigrationContext.configure(connection).get_current_revision()
    if revision and revision not in schemas():
        raise UnusableStoreError(f"the store was written by a later version of Baton (schema {revision}); upgrade")
    return revision


def unusable(error: DBAPIError, url: URL) -> UnusableStoreError:
    if url.get_backend_name() == "sqlite":
        return UnusableStoreError(f"the store {url.database} cannot be used: {error.orig}")
    return UnusableStoreError(f"BATON_DATABASE_URL: PostgreSQL cannot be used: {postgres.cause(error, url)}")


def make_engine(url: str) -> Engine:
    with suppress(ArgumentError, ValueError):
        parsed = make_url(url)
        on_disk = parsed.database not in (None, "", ":memory:") and not parsed.host
        if parsed.drivername in ("sqlite", "sqlite+pysqlite") and on_disk:
            return _sqlite_engine(parsed, "BEGIN")
        # After an @ in the password, the rest of it would be taken for the host or the database, and shown as such.
        whole = "@" not in f"{parsed.host}{parsed.database}"
        if parsed.drivername in ("postgres", "postgresql", "postgresql+psycopg") and whole:
            return postgres.make_engine(parsed, _READERS + _LANES)
    raise UnusableStoreError(
        "BATON_DATABASE_URL: expected postgresql://user:password@host:5432/database (write an @ in the password as "
        "%40) or an SQLite file, such as sqlite:////var/lib/baton/baton.db; leave it unset to keep the store in the "
        "data directory"
    )


def _writing(engine: Engine) -> Engine:
    """A writer takes SQLite's lock at once; upgrading a read lock later fails if another process has written since."""
    return _sqlite_engine(engine.url, "BEGIN IMMEDIATE")


def _sqlite_engine(url: URL, begin: str) -> Engine:
    engine = create_engine(url, hide_parameters=True, json_serializer=strict_json)

    @event.listens_for(engine, "connect")
    def connect(raw: Any, _: object) -> None:
        raw.isolation_level = None
        for pragma in _PRAGMAS:
            raw.execute(f"PRAGMA {pragma}")

    # Not a listener for "begin": with any such listener, SQLAlchemy looks for others at every statement.
    engine.dialect.do_begin = lambda raw: raw.execute(begin)  # type: ignore[assignment, method-assign]
    return engine
