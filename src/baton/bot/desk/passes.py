"""The token that lets a specialist elsewhere fetch one envelope's artifacts and search its own folder."""

import asyncio
import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass

import jwt
from pydantic import BaseModel

from baton.bot.store import artifacts
from baton.bot.store.database import Database
from baton.bot.store.errors import StoreUnavailableError
from baton.knowledge.force import Scope
from baton.routing.envelope import Artifact, Envelope

_LIFETIME_SECONDS = 600
_RETRY_SECONDS = 0.5
_AUDIENCE = "specialist"


class Pass(BaseModel):
    folder: str
    artifacts: list[str]
    scope: Scope


@dataclass
class Passes:
    database: Database
    secret: str
    base_url: Callable[[], str | None]

    async def share(self, envelope: Envelope, scope: Scope) -> dict[str, str]:
        for artifact in envelope.artifacts:
            await self._keep(artifact)
        granted = Pass(folder=envelope.to, artifacts=[artifact.id for artifact in envelope.artifacts], scope=scope)
        claims = {**granted.model_dump(mode="json"), "aud": _AUDIENCE, "exp": int(time.time()) + _LIFETIME_SECONDS}
        where = {"baton_url": url} if (url := self.base_url()) else {}
        return {"token": jwt.encode(claims, self.secret), **where}

    async def _keep(self, artifact: Artifact) -> None:
        """Waits out an outage of the store, in which no reply could be committed either. The part's time bounds it."""
        while True:
            with suppress(StoreUnavailableError):
                return await self.database.write(artifacts.keep_artifact, artifact, time.time())
            await asyncio.sleep(_RETRY_SECONDS)

    def check(self, token: str) -> Pass | None:
        try:
            return Pass.model_validate(jwt.decode(token, self.secret, ["HS256"], audience=_AUDIENCE))
        except jwt.InvalidTokenError:
            return None
