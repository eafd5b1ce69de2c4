"""Values that every process of a store must see alike: generated keys, and what the LLM has cost today."""

from datetime import date

from sqlalchemy import Connection, insert, select, update

from baton.store.locks import locking
from baton.store.tables import llm_spending, shared_values

# The name of each generated key, here and as a file in the data folder.
SECRET_KEY, SIGNING_KEY = KEYS = ("secret.key", "signing.key")
RESTORED_AT = "restored_at"  # when the store was last filled from a backup
RESTORED_WITHOUT_LEDGER_AT = "restored_without_ledger_at"  # the same, from one that is older than the ledger


def read_value(connection: Connection, name: str) -> str | None:
    value: str | None = connection.scalar(select(shared_values.c.value).filter_by(name=name))
    return value


@locking(lambda name, *_: [f"value {name}"])
def agree_on(connection: Connection, name: str, offered: str) -> str:
    """The first offer stands."""
    if (value := read_value(connection, name)) is None:
        connection.execute(insert(shared_values), {"name": name, "value": offered})
    return offered if value is None else value


@locking(lambda name, *_: [f"value {name}"])
def set_value(connection: Connection, name: str, value: str) -> None:
    if not connection.execute(update(shared_values).filter_by(name=name).values(value=value)).rowcount:
        connection.execute(insert(shared_values), {"name": name, "value": value})


def tokens_on(connection: Connection, day: date) -> int:
    return connection.scalar(select(llm_spending.c.tokens).filter_by(day=day.isoformat())) or 0


@locking(lambda *_: ["llm spending"])
def spend_tokens(connection: Connection, day: date, tokens: int) -> None:
    more = update(llm_spending).filter_by(day=day.isoformat()).values(tokens=llm_spending.c.tokens + tokens)
    if not connection.execute(more).rowcount:
        connection.execute(insert(llm_spending), {"day": day.isoformat(), "tokens": tokens})
