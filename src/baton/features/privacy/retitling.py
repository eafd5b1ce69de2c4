"""An article's title may be one person's question, and the replies that other customers were sent have copies of it."""

from typing import Any

from sqlalchemy import Connection, Table, Text, cast, delete, insert, select, update

from baton.store.chunks import chunks
from baton.store.personal import OF_CONVERSATION, rows_of
from baton.store.tables import events, files, messages, metadata, suggestions, turns


def retitle_replies(connection: Connection, document: str, old: str, new: str, since: float) -> None:
    """In each conversation that has cited the document `since` then, unless its customer typed those words too."""
    citing: set[str] = set()
    for table, cards in ((turns, turns.c.record), (suggestions, suggestions.c.results)):
        cites = cast(cards, Text).contains(f'"{document}"', autoescape=True)
        citing.update(connection.scalars(select(table.c.conversation_id).where(table.c.created_at >= since, cites)))
    for chunk in chunks(sorted(citing)):
        typed = select(messages).filter_by(author="customer", kind="text").where(rows_of(messages, chunk))
        own_words = {row.conversation_id for row in connection.execute(typed) if old in row.text}
        for name in OF_CONVERSATION:
            _replace_in(connection, metadata.tables[name], set(chunk) - own_words, old, new)


def _replace_in(connection: Connection, table: Table, conversations: set[str], old: str, new: str) -> None:
    columns = [column for column in table.c if column is not files.c.content]
    for row in connection.execute(select(*columns).where(rows_of(table, conversations))).mappings().all():
        changes = {name: text for name, value in row.items() if (text := _replaced(value, old, new)) != value}
        key = {column.name: row[column.name] for column in table.primary_key}
        if changes and table is events:  # like a revision, an event is never updated, so another takes its place
            connection.execute(delete(events).filter_by(**key))
            connection.execute(insert(events), {**row, **changes})
        elif changes:
            connection.execute(update(table).filter_by(**key).values(changes))


def _replaced(value: Any, old: str, new: str) -> Any:
    if isinstance(value, dict):
        return {key: _replaced(each, old, new) for key, each in value.items()}
    if isinstance(value, list):
        return [_replaced(each, old, new) for each in value]
    return value.replace(old, new) if isinstance(value, str) else value
