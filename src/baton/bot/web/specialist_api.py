"""The two calls that a specialist over HTTP may make, with the token from its envelope."""

import asyncio
from typing import Annotated, Any

from fastapi import APIRouter, Depends, HTTPException
from pydantic import BaseModel, Field

from baton.bot.web.access import Bearer, Running, unauthorized
from baton.coordinator.checks.verify import Quote
from baton.coordinator.reply.record import CardRecord
from baton.features.turns.specialist_tokens import Grant, read_artifact
from baton.knowledge.finding.finder import Inquiry
from baton.language.text import clean

router = APIRouter(prefix="/api/v1/specialist")


async def _granted(app: Running, bearer: Bearer) -> Grant:
    if granted := bearer and app.specialist_tokens.check(bearer.credentials):
        return granted
    raise unauthorized(
        "Send the envelope's `constraints.token` as `Authorization: Bearer <token>`, within ten minutes."
    )


Granted = Annotated[Grant, Depends(_granted)]


class Search(BaseModel):
    query: str = Field(min_length=1, max_length=1000)
    limit: int = Field(5, ge=1, le=14)


class Found(CardRecord, frozen=True):
    confidence: float


class Results(BaseModel):
    cards: list[Found]


@router.get("/artifacts/{artifact}")
async def get_artifact(artifact: str, granted: Granted, app: Running) -> dict[str, Any]:
    if artifact not in granted.artifacts or not (found := await app.database.read(read_artifact, artifact)):
        raise HTTPException(404, "The envelope has no such artifact.")
    return found


@router.post("/search")
async def search(search: Search, granted: Granted, app: Running) -> Results:
    """Public passages of the specialist's own folder in force for the envelope's facts, the likeliest first."""
    inquiry = Inquiry(app.shop.team.corpus, clean(search.query), granted.scope, None)
    hits = await asyncio.to_thread(inquiry.within, granted.folder, search.limit)
    return Results(cards=[Found(**dict(Quote.of(hit.entry).record()), confidence=hit.confidence) for hit in hits])
