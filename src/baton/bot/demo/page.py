"""The demo's storefront: a shop's site with the widget on it, and the trace of each turn beside it."""

from pathlib import Path
from typing import Any, Literal

import jwt
from fastapi import APIRouter
from fastapi.responses import FileResponse, PlainTextResponse
from sqlalchemy import Connection, select

from baton.bot.channels.widget.visitors import NAME
from baton.bot.web.access import Running
from baton.bot.web.api import ConversationId
from baton.store.tables import conversations, turns

_SITE = Path(__file__).parent / "site"
_HEADERS = {"Content-Security-Policy": "default-src 'self'", "Cache-Control": "no-cache"}
_TURNS_SHOWN = 20
router = APIRouter(include_in_schema=False)


@router.get("/")
async def page() -> FileResponse:
    return FileResponse(_SITE / "index.html", headers=_HEADERS)


@router.get("/demo/site/{name}")
async def asset(name: Literal["shop.css", "shop.js", "trace.js", "pictures.svg", "icon.svg"]) -> FileResponse:
    return FileResponse(_SITE / name, headers=_HEADERS)


@router.get("/demo/token")
async def token(customer: Literal["u-17", "u-23"], app: Running) -> PlainTextResponse:
    """A real shop takes the customer from its own session, never from the request."""
    claims = {"sub": customer, "aud": "baton-widget", "exp": int(app.clock()) + 600}
    return PlainTextResponse(jwt.encode(claims, app.settings.widget_secret or "", "HS256"))


@router.get("/demo/trace/{conversation}")
async def trace(conversation: ConversationId, app: Running) -> list[dict[str, Any]]:
    """The latest turn records, newest first."""
    return await app.database.read(_records, conversation)


def _records(connection: Connection, conversation: str) -> list[dict[str, Any]]:
    own = select(*turns.c["id", "follows", "record"]).join(conversations)
    own = own.where(conversations.c.id == conversation, conversations.c.channel == NAME)
    rows = connection.execute(own.order_by(turns.c.id.desc()).limit(_TURNS_SHOWN))
    return [{**row.record, "id": row.id, "follows": row.follows} for row in rows]
