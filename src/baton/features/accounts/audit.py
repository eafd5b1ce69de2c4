"""Who did what, and when. A row is written in the transaction of the action that it records."""

from typing import Any

from sqlalchemy import Connection, Row, insert, select

from baton.store.tables import audit

COMMAND_LINE = "(command line)"
BATON = "(baton)"  # for what it does by itself


def record(connection: Connection, /, actor: str, action: str, subject: str, now: float, **detail: object) -> None:
    """`subject` reads like "ticket 12". Keep customers' words and details out of it and of `detail`."""
    row = {"actor": actor, "action": action, "subject": subject, "detail": detail, "at": now}
    connection.execute(insert(audit), row)


def entries(connection: Connection, actor: str | None, before: int | None, limit: int) -> list[Row[Any]]:
    """The latest first."""
    which = [*([audit.c.actor == actor] if actor else []), *([audit.c.id < before] if before else [])]
    return list(connection.execute(select(audit).where(*which).order_by(audit.c.id.desc()).limit(limit)))
