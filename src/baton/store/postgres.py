"""PostgreSQL as the store: its connections, and the locks that let many processes write at once."""

import hashlib
import random
import time
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from typing import Any, TypeVar

from sqlalchemy import URL, Connection, Engine, create_engine, event, inspect
from sqlalchemy.exc import DBAPIError, OperationalError

from baton.store.errors import StoreUnavailableError
from baton.store.json_text import strict_json

T = TypeVar("T")
STALLED_SECONDS = 6  # a process that is silent for this long in mid-transaction loses its locks
PATIENCE_SECONDS = 30
_WHOLE_STORE = 0x6261746F6E
_LOCK_TIMEOUT, _DEADLOCK, _READ_ONLY, _TOO_LARGE = "55P03", "40P01", "25006", "54"
# A server that has vanished must not hold a thread for the quarter of an hour that TCP would take.
_CONNECTION = {
    "application_name": "baton",
    "client_encoding": "UTF8",
    "connect_timeout": "5",
    "keepalives_idle": "10",
    "keepalives_interval": "5",
    "tcp_user_timeout": "20000",
}
_LIMITS = (
    f"set_config('lock_timeout', '{STALLED_SECONDS / 3}s', true), "
    f"set_config('idle_in_transaction_session_timeout', '{STALLED_SECONDS}s', true), "
    # A commit is what a message is acknowledged on, so it must be on disk whatever the server's default is.
    "CASE current_setting('synchronous_commit') WHEN 'off' THEN set_config('synchronous_commit', 'local', true) END"
)
# The server's own timeout misses a client that stops in the middle of a batch, or of reading a result.
_END_STALLED = f"""
    SELECT pg_terminate_backend(pid) FROM pg_stat_activity JOIN pg_locks USING (pid)
    WHERE locktype = 'advisory' AND granted AND (classid::bigint << 32 | objid::bigint) = {_WHOLE_STORE}
        AND datname = current_database() AND usename = current_user AND wait_event_type = 'Client'
        AND state_change < now() - interval '{STALLED_SECONDS} seconds'
"""


def make_engine(url: URL, connections: int) -> Engine:
    from baton.store.postgres_values import Sum, Text

    engine = create_engine(
        url.set(drivername="postgresql+psycopg", query={**_CONNECTION, **url.query}),
        # Behind a pooler each transaction may get another session, which would not know a prepared statement.
        connect_args={"prepare_threshold": None},
        hide_parameters=True,
        isolation_level="READ COMMITTED",  # so that an action sees all that was committed while it waited for its lock
        json_serializer=strict_json,
        pool_pre_ping=True,
        pool_size=connections,
    )

    @event.listens_for(engine, "connect")
    def connect(raw: Any, _: object) -> None:
        raw.adapters.register_dumper(str, Text)
        raw.adapters.register_loader("numeric", Sum)

    return engine


def lock(connection: Connection, names: Sequence[str]) -> None:
    """Holds the names, or with none the whole store, until the transaction ends. One order for all: no deadlock."""
    keys = sorted({_key(name) for name in names})
    locks = [
        f"pg_advisory_xact_lock{'_shared' if keys else ''}({_WHOLE_STORE})",
        *["pg_advisory_xact_lock(%s)"] * len(keys),
    ]
    connection.exec_driver_sql(f"SELECT {_LIMITS}, {', '.join(locks)}", tuple(keys))


def lock_also(connection: Connection, names: Sequence[str]) -> None:
    """For names that an action learns only by reading. SQLite has one writer, and needs no lock."""
    if connection.dialect.name == "postgresql":
        lock(connection, names)


def transact(engine: Engine, names: Sequence[str], action: Callable[[Connection], T], patience: float) -> T:
    """Starts again after whatever is known to have left nothing behind. A commit that breaks off is not known to."""
    until = time.monotonic() + patience
    while True:
        with engine.connect() as connection:
            try:
                lock(connection, names)
                value = action(connection)
            except DBAPIError as error:
                passing = error.connection_invalidated or _state(error) in (_LOCK_TIMEOUT, _DEADLOCK)
                if not passing or time.monotonic() > until:
                    raise
                if _state(error) == _LOCK_TIMEOUT:
                    with suppress(DBAPIError):
                        connection.rollback()
                        connection.exec_driver_sql(_END_STALLED)
            else:
                connection.commit()
                return value
        time.sleep(random.uniform(0, 0.05))


def rewrite(engine: Engine, tables: Iterable[str]) -> bool:
    """False if a long reader, such as a backup, is in the way: it may still see the rows that were deleted."""
    try:
        for table in tables:
            # VACUUM FULL does the same, but outside a transaction, where a pooler would lose the time limit.
            with engine.begin() as connection:
                key = inspect(connection).get_pk_constraint(table)["name"]
                connection.exec_driver_sql("SET LOCAL lock_timeout = '5s'")
                connection.exec_driver_sql(f'CLUSTER "{table}" USING "{key}"')
                connection.exec_driver_sql(f'ANALYZE "{table}"')
    except OperationalError as error:
        if _state(error) != _LOCK_TIMEOUT:
            raise
        return False
    return True


def outage(error: DBAPIError, url: URL) -> StoreUnavailableError | None:
    """None if the fault is the statement's own, since that would come back at every try."""
    state = _state(error)
    away = isinstance(error, OperationalError) and not state.startswith(_TOO_LARGE)
    if away or error.connection_invalidated or state == _READ_ONLY:
        return StoreUnavailableError(f"PostgreSQL is unavailable: {cause(error, url)}")
    return None


def cause(error: DBAPIError, url: URL) -> str:
    """Only the first line, since the details below it may quote a row."""
    text = str(error.orig).strip().partition("\n")[0]
    for secret in filter(None, (url.password, url.query.get("password"))):
        text = text.replace(str(secret), "***")
    return text


def _state(error: DBAPIError) -> str:
    return getattr(error.orig, "sqlstate", None) or ""


def _key(name: str) -> int:
    stored = name.replace("\0", "\ufffd").encode(errors="replace")
    return int.from_bytes(hashlib.blake2b(stored, digest_size=8).digest(), signed=True)
