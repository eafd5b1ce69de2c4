"""Replies that agents keep for one another."""

from typing import Any

from sqlalchemy import Connection, Row, delete, func, insert, select, update

from baton.features.accounts import audit
from baton.store.stamps import require_unchanged, stamp_of
from baton.store.tables import saved_replies


def list_replies(connection: Connection) -> list[Row[Any]]:
    return list(connection.execute(select(saved_replies).order_by(func.lower(saved_replies.c.title))))


def stamp(reply: Row[Any]) -> str:
    return stamp_of(reply.title, reply.text)


def save_reply(
    connection: Connection, reply: int | None, title: str, text: str, seen: str, agent: str, now: float
) -> None:
    """An edit of one that someone has deleted meanwhile is saved as a new one."""
    row = {"title": title, "text": text}
    if reply and _is_there(connection, reply, seen):
        connection.execute(update(saved_replies).filter_by(id=reply).values(row))
    else:
        reply = connection.execute(insert(saved_replies).returning(saved_replies.c.id), row).scalar_one()
    audit.record(connection, agent, "save_reply", f"saved reply {reply}", now)


def delete_reply(connection: Connection, reply: int, seen: str, agent: str, now: float) -> None:
    if _is_there(connection, reply, seen):
        connection.execute(delete(saved_replies).filter_by(id=reply))
        audit.record(connection, agent, "delete_reply", f"saved reply {reply}", now)


def _is_there(connection: Connection, reply: int, seen: str) -> bool:
    if row := connection.execute(select(saved_replies).filter_by(id=reply)).first():
        require_unchanged(f"The saved reply “{row.title}”", seen, stamp(row))
    return row is not None
