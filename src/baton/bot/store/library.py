"""Every revision that has ever answered, so that an old trace stays checkable and a good file outlives a bad one."""

from collections.abc import Sequence

from pydantic import TypeAdapter
from sqlalchemy import Connection, insert, select

from baton.bot.store.tables import generations, revisions
from baton.knowledge.documents import Revision

_REVISION = TypeAdapter(Revision)


def advance_generation(connection: Connection, digest: str, current: Sequence[Revision], now: float) -> None:
    if connection.scalar(select(generations.c.digest).order_by(generations.c.id.desc()).limit(1)) == digest:
        return
    stored = set(connection.scalars(select(revisions.c.id)))
    for revision in current:
        if revision.id not in stored:
            row = {"id": revision.id, "document": revision.document, "version": revision.version, "created_at": now}
            connection.execute(insert(revisions), {**row, "content": _REVISION.dump_python(revision, mode="json")})
    ids = [revision.id for revision in current]
    connection.execute(insert(generations), {"digest": digest, "revision_ids": ids, "created_at": now})


def current_revisions(connection: Connection) -> list[Revision]:
    ids = connection.scalar(select(generations.c.revision_ids).order_by(generations.c.id.desc()).limit(1)) or []
    chunks = (select(revisions.c.content).where(revisions.c.id.in_(ids[n : n + 500])) for n in range(0, len(ids), 500))
    return [_REVISION.validate_python(content) for chunk in chunks for content in connection.scalars(chunk)]
