"""A plain chat page for the demo."""

from pathlib import Path

from fastapi import APIRouter
from fastapi.responses import FileResponse

from baton.bot.channels.web.access import Running
from baton.bot.channels.web.api import ConversationId, NewMessage
from baton.bot.store.inbox import Incoming
from baton.coordinator.record import TurnRecord

router = APIRouter(include_in_schema=False)


@router.get("/")
async def page() -> FileResponse:
    return FileResponse(Path(__file__).parent / "page.html")


@router.post("/demo/conversations/{conversation}")
async def say(conversation: ConversationId, message: NewMessage, app: Running, settled: bool = False) -> TurnRecord:
    """The page sends each message twice under one id: for the first reply, then for its follow-ups."""
    incoming = Incoming(f"demo-{conversation}", message.text, "api", message.id, message.customer)
    return await app.desk.ask(incoming, settled=settled)
