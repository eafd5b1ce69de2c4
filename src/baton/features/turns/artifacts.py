"""What an envelope refers to, kept for a specialist over HTTP to fetch."""

from typing import Any

from sqlalchemy import Connection, insert, select

from baton.routing.envelope import Artifact
from baton.store.locks import conversation_lock, locking
from baton.store.tables import artifacts


@locking(lambda artifact, *_: conversation_lock(artifact.conversation))
def keep_artifact(connection: Connection, artifact: Artifact, now: float) -> None:
    if read_artifact(connection, artifact.id) is None:
        row = {"id": artifact.id, "conversation_id": artifact.conversation, "kind": artifact.kind}
        connection.execute(insert(artifacts), {**row, "content": artifact.content, "created_at": now})


def read_artifact(connection: Connection, artifact: str) -> dict[str, Any] | None:
    row = connection.execute(select(*artifacts.c["id", "kind", "content"]).where(artifacts.c.id == artifact)).first()
    return row._asdict() if row else None
