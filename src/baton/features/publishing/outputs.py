"""What the models have made of the documents, kept so that no other process computes it again."""

from collections.abc import Mapping, Sequence

from sqlalchemy import Connection, select
from sqlalchemy.dialects import postgresql, sqlite

from baton.store.locks import locking
from baton.store.tables import outputs


def read_outputs(connection: Connection, keys: Sequence[str]) -> dict[str, bytes]:
    return {row.key: row.value for row in connection.execute(select(outputs).where(outputs.c.key.in_(keys)))}


def lacking_outputs(connection: Connection, keys: Sequence[str]) -> set[str]:
    return set(keys) - set(connection.scalars(select(outputs.c.key).where(outputs.c.key.in_(keys))))


@locking(lambda values: ["outputs"])
def keep_outputs(connection: Connection, values: Mapping[str, bytes]) -> None:
    insert = postgresql.insert if connection.dialect.name == "postgresql" else sqlite.insert
    rows = [{"key": key, "value": value} for key, value in values.items()]
    connection.execute(insert(outputs).on_conflict_do_nothing(), rows)
