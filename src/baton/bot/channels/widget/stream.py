"""Replies as server-sent events. A stream reads the store only when signalled, so an idle one costs a heartbeat."""

import json
from collections import Counter
from collections.abc import AsyncIterator
from typing import Annotated, Any

from fastapi import APIRouter, Depends, Header, Request, Response
from fastapi.sse import EventSourceResponse, format_sse_event
from sqlalchemy import Connection

from baton.bot.app import App
from baton.bot.channels.widget.origins import require_origin
from baton.bot.channels.widget.shown import shown
from baton.bot.channels.widget.visitors import Calling, Visitor, conversations_of, home
from baton.bot.web.access import Address, Running
from baton.bot.web.fields import ID_LIMIT
from baton.features.conversations.messages import view
from baton.features.conversations.receiving import OtherCustomerError
from baton.workers.background import wait_at_most
from baton.workers.rates import RateLimitedError

HEARTBEAT_SECONDS = 25  # proxies close a silent connection, and the widget takes a long silence for a drop
_LIFETIME_SECONDS = 900  # a fresh stream reads the store, so a lost signal only delays
_HEADERS = {"Cache-Control": "no-store, no-transform", "X-Accel-Buffering": "no"}
_STREAM: dict[int | str, dict[str, Any]] = {200: {"content": {"text/event-stream": {}}}}
router = APIRouter(prefix="/widget", dependencies=[Depends(require_origin)])


async def _hold_place(request: Request, app: Running, address: Address, _: Calling) -> AsyncIterator[None]:
    """Counts the stream for as long as it is open."""
    config = app.shop.config.widget
    await app.workers.rates.require(f"{config.connections_per_minute}/minute", "connections", address)
    if not hasattr(request.app.state, "streams"):
        request.app.state.streams = Counter()
    streams: Counter[str | None] = request.app.state.streams
    if streams[address] >= config.streams_per_address or streams[None] >= config.max_streams:
        raise RateLimitedError("open chats", 15)
    streams.update((address, None))
    try:
        yield
    finally:
        streams.subtract((address, None))
        if not streams[address]:
            del streams[address]


@router.get("/events", dependencies=[Depends(_hold_place)], response_class=Response, responses=_STREAM)
async def events(
    app: Running, visitor: Calling, last_event_id: Annotated[int, Header(ge=0, lt=ID_LIMIT)] = 0
) -> EventSourceResponse:
    """Each `message` after `Last-Event-ID`, then the `status`; then both again as they change."""
    watched = set(await app.database.read(conversations_of, visitor))
    if visitor.customer:
        watched.add(home(app, visitor.customer))
    return EventSourceResponse(_events(app, visitor, watched, last_event_id), headers=_HEADERS)


async def _events(app: App, visitor: Visitor, watched: set[str], after: int) -> AsyncIterator[bytes]:
    told = None
    until = min(visitor.expires, app.clock() + _LIFETIME_SECONDS)
    with app.workers.signals.watching(*watched) as changed:
        changed.set()
        while app.clock() < until and not app.workers.signals.closed:
            sent = b""
            if changed.is_set():
                changed.clear()
                if (news := await app.database.read(_news, visitor, watched, after)) is None:
                    return
                messages, status = news
                sent = b"".join(_event("message", message, message["id"]) for message in messages)
                sent += _event("status", status) if messages or status != told else b""
                after, told = messages[-1]["id"] if messages else after, status
            yield sent or b":\n\n"
            await wait_at_most(min(HEARTBEAT_SECONDS, until - app.clock()), changed)


def _news(
    connection: Connection, visitor: Visitor, watched: set[str], after: int
) -> tuple[list[dict[str, Any]], dict[str, Any]] | None:
    """None once a sign-in has taken a guest's conversation away, or has given a customer one that is not watched."""
    try:
        own = conversations_of(connection, visitor)
    except OtherCustomerError:
        return None
    if not watched.issuperset(own):
        return None
    views = [seen for conversation in own if (seen := view(connection, conversation, after))]
    # One `Last-Event-ID` serves them all because a customer's ids commit in order: see `conversation_lock`.
    messages = sorted((message for seen in views for message in seen.messages), key=lambda message: message.id)
    state, typing = views[0].state if views else "new", any(seen.typing for seen in views)
    return [shown(message) for message in messages], {"conversation": own[0], "state": state, "typing": typing}


def _event(name: str, data: dict[str, Any], id: int | None = None) -> bytes:
    return format_sse_event(event=name, data_str=json.dumps(data), id=None if id is None else str(id))
