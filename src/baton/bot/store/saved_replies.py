"""Replies that agents keep for one another."""

from typing import Any

from sqlalchemy import Connection, Row, delete, func, insert, select, update

from baton.bot.store import audit
from baton.bot.store.tables import saved_replies


def list_replies(connection: Connection) -> list[Row[Any]]:
    return list(connection.execute(select(saved_replies).order_by(func.lower(saved_replies.c.title))))


def save_reply(connection: Connection, reply: int | None, title: str, text: str, agent: str, now: float) -> None:
    """An edit of one that someone has deleted meanwhile is saved as a new one."""
    row = {"title": title, "text": text}
    if not reply or not connection.execute(update(saved_replies).filter_by(id=reply).values(row)).rowcount:
        reply = connection.execute(insert(saved_replies).returning(saved_replies.c.id), row).scalar_one()
    audit.record(connection, agent, "save_reply", f"saved reply {reply}", now)


def delete_reply(connection: Connection, reply: int, agent: str, now: float) -> None:
    if connection.execute(delete(saved_replies).filter_by(id=reply)).rowcount:
        audit.record(connection, agent, "delete_reply", f"saved reply {reply}", now)
