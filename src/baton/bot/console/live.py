"""Keeps open pages current. A stream says only that something may have changed; the page then reads itself again."""

import asyncio
from collections.abc import AsyncIterator
from typing import Annotated

from fastapi import Query, Request, Response
from fastapi.responses import StreamingResponse

from baton.bot.app import App
from baton.bot.console.access import Agent, current_staff
from baton.bot.console.pages import console_router
from baton.bot.web.access import Running
from baton.bot.web.fields import RowId
from baton.features.approvals import proposals
from baton.features.conversations.chats import chat_of
from baton.features.tickets import alerts, ticket_actions
from baton.workers.background import wait_at_most
from baton.workers.signals import STAFF

router = console_router()
_LOOK_AGAIN_SECONDS = 10  # waiting times grow, and another process's changes raise no signal here
_LATEST_ALERTS = 5


@router.get("/inbox/changes")
async def queue_changes(request: Request, app: Running, _: Agent) -> Response:
    return _stream(request, app, [STAFF], pause=1)


@router.get("/tickets/{ticket}/changes")
async def ticket_changes(request: Request, ticket: RowId, app: Running, _: Agent) -> Response:
    conversation = (await app.database.read(ticket_actions.find_ticket, ticket)).conversation_id
    return _stream(request, app, await app.database.read(chat_of, conversation), pause=0.2)


@router.get("/inbox/alerts")
async def new_alerts(
    app: Running, staff: Agent, after: Annotated[int | None, Query(ge=0, lt=2**62)] = None
) -> dict[str, object]:
    last, rows = await app.database.read(alerts.alerts_for, staff.name, after, _LATEST_ALERTS)
    shown = [{"id": row.id, "ticket": row.ticket_id, "text": row.text} for row in rows]
    return {"last": last, "alerts": shown, "approvals": await app.database.read(proposals.count_for_agents)}


def _stream(request: Request, app: App, topics: list[str], pause: float) -> Response:
    async def changes() -> AsyncIterator[str]:
        with app.workers.signals.watching(*topics) as changed:
            while (
                not app.workers.signals.closed and (staff := await current_staff(request, app)) and staff.may("agent")
            ):
                news = "changed" if changed.is_set() else "tick"
                changed.clear()
                yield f"data: {news}\n\n"
                await asyncio.sleep(pause)
                await wait_at_most(_LOOK_AGAIN_SECONDS, changed)

    return StreamingResponse(changes(), media_type="text/event-stream", headers={"X-Accel-Buffering": "no"})
