"""Reads a whole store as plain rows, and loads them into an empty one of either kind. Rows are streamed."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from typing import Any

from alembic import command
from sqlalchemy import (
    JSON,
    Boolean,
    Connection,
    LargeBinary,
    MetaData,
    Table,
    TableClause,
    Text,
    cast,
    column,
    create_engine,
    delete,
    func,
    insert,
    select,
    table,
    text,
)

from baton.store.errors import UnusableStoreError
from baton.store.schema import migrations, require_known, schema_of

Values = Sequence[Any]  # one row, in the order of its table's columns; JSON as its text
_BATCH_ROWS = 500
_BATCH_BYTES = 2**21
_FETCH_ROWS = 100


@dataclass(frozen=True)
class Contents:
    schema: str
    columns: dict[str, list[str]]
    rows: dict[str, int]
    last_ids: dict[str, int]  # so that the number of an erased ticket or message is never given out again


@dataclass(frozen=True)
class _Schema:
    tables: Sequence[Table]  # parents first
    seeded: dict[str, int]  # the rows that the migrations themselves insert


@cache
def _schema(revision: str) -> _Schema:
    """Built by running the migrations, so it has every table of that version, and none of another application."""
    engine, found = create_engine("sqlite://"), MetaData()
    with engine.begin() as connection:
        command.upgrade(migrations(connection), revision)
        found.reflect(connection, only=lambda name, _: name != "alembic_version")
        schema = _Schema(found.sorted_tables, _count(connection, found.sorted_tables))
    engine.dispose()
    return schema


def list_contents(connection: Connection) -> Contents:
    if (revision := schema_of(connection)) is None:
        raise UnusableStoreError("the store is empty: Baton has never run on it; check BATON_DATABASE_URL")
    tables = _schema(revision).tables
    columns = {each.name: each.c.keys() for each in tables}
    return Contents(revision, columns, _count(connection, tables), _last_ids(connection, tables))


def read_rows(connection: Connection, contents: Contents, name: str) -> Iterator[Values]:
    [source] = (each for each in _schema(contents.schema).tables if each.name == name)
    columns = [cast(each, Text) if isinstance(each.type, JSON) else each for each in source.c]
    files = (each for each in source.c if isinstance(each.type, LargeBinary))
    largest = sum(connection.scalar(select(func.max(func.length(each)))) or 0 for each in files)
    at_once = max(1, min(_FETCH_ROWS, _BATCH_BYTES // (largest + 1)))
    with connection.execute(
        select(*columns).order_by(*source.primary_key).execution_options(yield_per=at_once)
    ) as rows:
        yield from map(tuple, rows)


def load(connection: Connection, contents: Contents, rows_of: Callable[[str], Iterable[Values]]) -> None:
    """Builds the schema that the rows were written under, fills it, and migrates it to the present one."""
    require_known("the backup", contents.schema)
    tables = _schema(contents.schema).tables
    if {each.name: each.c.keys() for each in tables} != contents.columns:
        raise UnusableStoreError(f"the tables are not those of schema {contents.schema}; nothing was restored")
    _clear(connection)
    command.upgrade(migrations(connection), contents.schema)
    for each in reversed(tables):
        connection.execute(delete(each))
    for each in tables:
        for batch in _batches(each, rows_of(each.name)):
            connection.execute(insert(_untyped(each)), batch)
    if _count(connection, tables) != contents.rows:
        raise UnusableStoreError("some rows are missing from the copy; nothing was restored")
    _continue_ids(connection, tables, contents.last_ids)
    command.upgrade(migrations(connection), "head")
    if connection.dialect.name == "postgresql":
        for each in _schema("head").tables:
            connection.exec_driver_sql(f'ANALYZE "{each.name}"')


def _clear(connection: Connection) -> None:
    """Drops the tables of a store that nothing has been put in, and refuses any other."""
    if (revision := schema_of(connection)) is None:
        return
    schema = _schema(revision)
    if used := [name for name, rows in _count(connection, schema.tables).items() if rows > schema.seeded[name]]:
        raise UnusableStoreError(
            f"the store already has data (in {', '.join(used[:3])}), so nothing was changed. Point BATON_DATABASE_URL "
            "at a new database, or BATON_DATA_DIR at a new folder, and do this before Baton first starts on it"
        )
    for name in (*(each.name for each in reversed(schema.tables)), "alembic_version"):
        connection.exec_driver_sql(f'DROP TABLE "{name}"')


def _count(connection: Connection, tables: Sequence[Table]) -> dict[str, int]:
    return {each.name: connection.scalar(select(func.count()).select_from(each)) or 0 for each in tables}


def _untyped(source: Table) -> TableClause:
    """Without SQLite's types, under which PostgreSQL would be sent 32-bit integers and JSON quoted twice."""
    return table(source.name, *(column(c.name, Boolean if isinstance(c.type, Boolean) else None) for c in source.c))


def _batches(source: Table, rows: Iterable[Values]) -> Iterator[list[dict[str, Any]]]:
    names = source.c.keys()
    batch: list[dict[str, Any]] = []
    size = 0
    for values in rows:
        batch.append(dict(zip(names, values, strict=True)))
        size += sum(len(value) for value in values if isinstance(value, str | bytes))
        if len(batch) == _BATCH_ROWS or size > _BATCH_BYTES:
            yield batch
            batch, size = [], 0
    if batch:
        yield batch


def _sequences(connection: Connection, tables: Sequence[Table]) -> Iterator[tuple[Table, str, str]]:
    """On PostgreSQL: each table that numbers its rows, with that column and its sequence."""
    for each in tables:
        for key in each.primary_key:
            if sequence := connection.scalar(select(func.pg_get_serial_sequence(f'"{each.name}"', key.name))):
                yield each, key.name, sequence


def _last_ids(connection: Connection, tables: Sequence[Table]) -> dict[str, int]:
    if connection.dialect.name == "sqlite":
        return {row.name: row.seq for row in connection.exec_driver_sql("SELECT name, seq FROM sqlite_sequence")}
    return {
        each.name: connection.exec_driver_sql(f"SELECT last_value - (NOT is_called)::int FROM {sequence}").scalar_one()
        for each, _, sequence in _sequences(connection, tables)
    }


def _continue_ids(connection: Connection, tables: Sequence[Table], last_ids: dict[str, int]) -> None:
    if connection.dialect.name == "sqlite":
        for name, last in (_last_ids(connection, tables) | last_ids).items():
            connection.execute(text("DELETE FROM sqlite_sequence WHERE name = :name"), {"name": name})
            connection.execute(text("INSERT INTO sqlite_sequence VALUES (:name, :last)"), {"name": name, "last": last})
        return
    for each, key, sequence in _sequences(connection, tables):
        if last := max(last_ids.get(each.name, 0), connection.scalar(select(func.max(each.c[key]))) or 0):
            connection.execute(text("SELECT setval(:sequence, :last)"), {"sequence": sequence, "last": last})
