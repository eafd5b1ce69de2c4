"""The token that lets a specialist elsewhere fetch one envelope's artifacts and search its own folder."""

import time
from collections.abc import Callable
from dataclasses import dataclass

import jwt
from pydantic import BaseModel

from baton.bot.store import turns
from baton.bot.store.database import Database
from baton.knowledge.force import Scope
from baton.routing.envelope import Envelope

_LIFETIME_SECONDS = 600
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
            await self.database.write(turns.keep_artifact, artifact, time.time())
        granted = Pass(folder=envelope.to, artifacts=[artifact.id for artifact in envelope.artifacts], scope=scope)
        claims = {**granted.model_dump(mode="json"), "aud": _AUDIENCE, "exp": int(time.time()) + _LIFETIME_SECONDS}
        where = {"baton_url": url} if (url := self.base_url()) else {}
        return {"token": jwt.encode(claims, self.secret), **where}

    def check(self, token: str) -> Pass | None:
        try:
            return Pass.model_validate(jwt.decode(token, self.secret, ["HS256"], audience=_AUDIENCE))
        except jwt.InvalidTokenError:
            return None
