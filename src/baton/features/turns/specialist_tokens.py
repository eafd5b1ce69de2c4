"""The token that lets a specialist elsewhere fetch one envelope's artifacts and search its own folder."""

import asyncio
import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

import jwt
from pydantic import BaseModel
from sqlalchemy import Connection, insert, select

from baton.knowledge.force import Scope
from baton.routing.envelope import Artifact, Envelope
from baton.store.database import Database
from baton.store.errors import StoreUnavailableError
from baton.store.locks import conversation_lock, locking
from baton.store.tables import artifacts

_LIFETIME_SECONDS = 600
_RETRY_SECONDS = 0.5
_AUDIENCE = "specialist"


class Grant(BaseModel):
    folder: str
    artifacts: list[str]
    scope: Scope


@dataclass
class SpecialistTokens:
    database: Database
    secret: str
    base_url: Callable[[], str | None]

    async def share(self, envelope: Envelope, scope: Scope) -> dict[str, str]:
        for artifact in envelope.artifacts:
            await self._keep(artifact)
        granted = Grant(folder=envelope.to, artifacts=[artifact.id for artifact in envelope.artifacts], scope=scope)
        contents = {**granted.model_dump(mode="json"), "aud": _AUDIENCE, "exp": int(time.time()) + _LIFETIME_SECONDS}
        where = {"baton_url": url} if (url := self.base_url()) else {}
        return {"token": jwt.encode(contents, self.secret), **where}

    async def _keep(self, artifact: Artifact) -> None:
        """Waits out an outage of the store, in which no reply could be committed either. The part's time bounds it."""
        while True:
            with suppress(StoreUnavailableError):
                return await self.database.write(keep_artifact, artifact, time.time())
            await asyncio.sleep(_RETRY_SECONDS)

    def check(self, token: str) -> Grant | None:
        try:
            return Grant.model_validate(jwt.decode(token, self.secret, ["HS256"], audience=_AUDIENCE))
        except jwt.InvalidTokenError:
            return None


@locking(lambda artifact, *_: conversation_lock(artifact.conversation))
def keep_artifact(connection: Connection, artifact: Artifact, now: float) -> None:
    if read_artifact(connection, artifact.id) is None:
        row = {"id": artifact.id, "conversation_id": artifact.conversation, "kind": artifact.kind}
        connection.execute(insert(artifacts), {**row, "content": artifact.content, "created_at": now})


def read_artifact(connection: Connection, artifact: str) -> dict[str, Any] | None:
    row = connection.execute(select(*artifacts.c["id", "kind", "content"]).where(artifacts.c.id == artifact)).first()
    return row._asdict() if row else None
