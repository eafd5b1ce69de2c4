"""From BATON_DATABASE_URL to connections, set up for SQLite or for PostgreSQL."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import Any

from sqlalchemy import URL, Engine, create_engine, event, make_url
from sqlalchemy.exc import ArgumentError, DBAPIError

from baton.store import postgres
from baton.store.errors import UnusableStoreError
from baton.store.json_text import strict_json

READERS = 4
WRITERS = 4  # on PostgreSQL; SQLite has one
_PRAGMAS = ("busy_timeout=10000", "journal_mode=WAL", "synchronous=FULL", "foreign_keys=ON", "secure_delete=ON")


def make_engine(url: str) -> Engine:
    with suppress(ArgumentError, ValueError):
        parsed = make_url(url)
        on_disk = parsed.database not in (None, "", ":memory:") and not parsed.host
        if parsed.drivername in ("sqlite", "sqlite+pysqlite") and on_disk:
            return sqlite_engine(parsed, "BEGIN")
        # After an @ in the password, the rest of it would be taken for the host or the database, and shown as such.
        whole = "@" not in f"{parsed.host}{parsed.database}"
        if parsed.drivername in ("postgres", "postgresql", "postgresql+psycopg") and whole:
            return postgres.make_engine(parsed, READERS + WRITERS)
    raise UnusableStoreError(
        "BATON_DATABASE_URL: expected postgresql://user:password@host:5432/database (write an @ in the password as "
        "%40) or an SQLite file, such as sqlite:////var/lib/baton/baton.db; leave it unset to keep the store in the "
        "data directory"
    )


@contextmanager
def opened(url: str) -> Iterator[Engine]:
    """For a command that only needs the store for a moment. Nothing is migrated."""
    engine = make_engine(url)
    try:
        yield engine
    except DBAPIError as error:
        raise unusable(error, engine.url) from None
    finally:
        engine.dispose()


def snapshots(engine: Engine) -> Engine:
    """Its transactions see the store as it was when they began."""
    return engine if engine.dialect.name == "sqlite" else engine.execution_options(isolation_level="REPEATABLE READ")


def unusable(error: DBAPIError, url: URL) -> UnusableStoreError:
    if url.get_backend_name() == "sqlite":
        return UnusableStoreError(f"the store {url.database} cannot be used: {error.orig}")
    return UnusableStoreError(f"BATON_DATABASE_URL: PostgreSQL cannot be used: {postgres.cause(error, url)}")


def for_writing(engine: Engine) -> Engine:
    """A writer takes SQLite's lock at once; upgrading a read lock later fails if another process has written since."""
    return sqlite_engine(engine.url, "BEGIN IMMEDIATE")


def sqlite_engine(url: URL, begin: str) -> Engine:
    engine = create_engine(url, hide_parameters=True, json_serializer=strict_json)

    @event.listens_for(engine, "connect")
    def connect(raw: Any, _: object) -> None:
        raw.isolation_level = None
        for pragma in _PRAGMAS:
            raw.execute(f"PRAGMA {pragma}")

    # Not a listener for "begin": with any such listener, SQLAlchemy looks for others at every statement.
    engine.dialect.do_begin = lambda raw: raw.execute(begin)  # type: ignore[assignment, method-assign]
    return engine
