"""The conversation API, for the shop's own servers."""

import asyncio
from typing import Annotated, Literal

from fastapi import APIRouter, Depends, HTTPException, Path
from pydantic import BaseModel, Field

from baton.bot.web.access import Running, require_api_key
from baton.bot.web.fields import PRINTABLE
from baton.coordinator.reply.record import TurnRecord
from baton.features.conversations.conversations import transcript
from baton.features.conversations.receiving import Incoming
from baton.features.rollout.fallbacks import note_not_helpful

_SPARE_SECONDS = 10
ConversationId = Annotated[str, Path(max_length=200, pattern=PRINTABLE)]
router = APIRouter(prefix="/api/v1", dependencies=[Depends(require_api_key)])


class NewMessage(BaseModel, coerce_numbers_to_str=True, extra="forbid"):
    """Any other field is refused, so that nobody takes an attachment for delivered."""

    text: str
    id: str | None = Field(None, max_length=200, pattern=PRINTABLE)
    customer: str | None = Field(None, max_length=200, pattern=PRINTABLE)


class Message(BaseModel):
    id: str
    author: Literal["customer", "bot", "agent"]
    text: str


class Transcript(BaseModel):
    messages: list[Message]


@router.post("/conversations/{conversation}/messages")
async def post_message(conversation: ConversationId, message: NewMessage, app: Running) -> TurnRecord:
    """Stores a customer's message, and answers with the turn record as of the first reply."""
    received = await app.desk.receive(
        Incoming(conversation, message.text, "api", message.id or None, message.customer or None)
    )
    try:
        async with asyncio.timeout(app.shop.config.give_up_seconds + _SPARE_SECONDS):
            return await app.desk.record(conversation, received)
    except TimeoutError as error:
        cause = "The message is stored and will be answered. Read the conversation, or retry with the same `id`."
        raise HTTPException(503, cause, {"Retry-After": "5"}) from error


@router.get("/conversations/{conversation}/messages")
async def get_messages(conversation: ConversationId, app: Running) -> Transcript:
    """The whole conversation, oldest first, with follow-ups and agents' replies."""
    rows = await app.database.read(transcript, conversation)
    if not rows:
        raise HTTPException(404, "No such conversation.")
    return Transcript(messages=[Message(id=row.key or f"m-{row.id}", author=row.author, text=row.text) for row in rows])


@router.post("/conversations/{conversation}/not-helpful", status_code=204)
async def post_not_helpful(conversation: ConversationId, app: Running) -> None:
    """Records that the customer found the bot's latest answer not helpful. It counts once."""
    if not await app.database.write(note_not_helpful, conversation, None, app.clock()):
        raise HTTPException(404, "The bot has answered nothing in this conversation.")
