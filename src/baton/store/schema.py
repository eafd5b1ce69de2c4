"""Which version of the tables a store has, and how they are changed."""

from collections.abc import Callable, Sequence
from functools import cache
from pathlib import Path

from alembic.config import Config
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import Connection, Engine

from baton.store import postgres
from baton.store.engines import for_writing
from baton.store.errors import UnusableStoreError
from baton.store.locks import WHOLE_STORE

_MIGRATION_SECONDS = 3600


def migrations(connection: Connection | None) -> Config:
    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(Path(__file__).parent / "migrations").replace("%", "%%"))
    return config


def rebuild(engine: Engine, change: Callable[[Connection], None]) -> None:
    """Changes the tables in one transaction, beside which nobody else writes."""
    if engine.dialect.name == "postgresql":
        return postgres.transact(engine, WHOLE_STORE, change, _MIGRATION_SECONDS)
    with for_writing(engine).connect() as connection:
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
    if revision:
        require_known("the store", revision)
    return revision


def require_known(what: str, revision: str) -> None:
    if revision not in schemas():
        raise UnusableStoreError(
            f"{what} has schema {revision}, and this version of Baton opens only {schemas()[-1]} to {schemas()[0]}; "
            "if a later version wrote it, upgrade"
        )
