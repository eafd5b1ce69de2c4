"""The roll-out's page, and the suggestions on a ticket."""

import asyncio
from typing import Annotated

from fastapi import Form, HTTPException, Request, Response

from baton.bot.app import App
from baton.bot.console.access import Admin, Agent, Anyone
from baton.bot.console.fields import RowId, Seen
from baton.bot.console.pages import console_router, redirect, render
from baton.bot.web.access import Running
from baton.features.rollout import fallbacks, suggestions
from baton.features.rollout.freshness import stale_order, stale_source
from baton.features.rollout.suggestions import Suggestion
from baton.features.tickets import ticket_actions

router = console_router()
_PERIODS = {"Last 24 hours": 1, "Last 7 days": 7, "Last 30 days": 30}
_HISTORY = 20


@router.get("/rollout")
async def rollout_page(request: Request, app: Running, _: Anyone) -> Response:
    read, now, window = app.database.read, app.desk.clock(), app.desk.shop.config.rollout.window_minutes * 60
    return render(
        request,
        "rollout.html",
        fallback=await read(fallbacks.in_force),
        health=await read(fallbacks.health, window, now),
        history=await read(fallbacks.history, _HISTORY),
        fates={name: await read(suggestions.fates, now - days * 86400) for name, days in _PERIODS.items()},
    )


@router.post("/rollout/fallbacks/{fallback}/lift")
async def lift(request: Request, fallback: RowId, app: Running, staff: Admin) -> Response:
    await app.rollout.lift(fallback, staff.name)
    return redirect(request, "/console/rollout")


@router.post("/tickets/{ticket}/suggestions/{suggestion}/send", status_code=204)
async def send(
    ticket: RowId,
    suggestion: RowId,
    app: Running,
    staff: Agent,
    text: Annotated[str, Form()] = "",
    seen: Seen = 0,
) -> None:
    text, _ = app.desk.checked_reply(text.replace("\r\n", "\n"), ())
    found = await app.database.read(suggestions.find_suggestion, ticket, suggestion)
    if found.status == "open" and (why := await stale_order(found, app.desk.shop.team) or await _stale(app, found)):
        raise HTTPException(409, f"Not sent. {why}")
    await app.database.write(suggestions.send_suggestion, ticket, suggestion, staff.name, text, seen, app.desk.clock())
    await _changed(app, ticket)


@router.post("/tickets/{ticket}/suggestions/{suggestion}/dismiss", status_code=204)
async def dismiss(ticket: RowId, suggestion: RowId, app: Running, staff: Agent) -> None:
    await app.database.write(suggestions.dismiss_suggestion, ticket, suggestion, staff.name, app.desk.clock())
    await _changed(app, ticket)


async def suggested(app: App, ticket: int) -> list[tuple[Suggestion, str | None]]:
    """Each with the reason why it can no longer be sent. The order book may be slow, so it is asked only on sending."""
    return [(each, await _stale(app, each)) for each in await app.database.read(suggestions.waiting, ticket)]


async def _stale(app: App, suggestion: Suggestion) -> str | None:
    shop = await app.library.current()
    return await asyncio.to_thread(stale_source, suggestion, shop, app.desk.clock())


async def _changed(app: App, ticket: int) -> None:
    app.desk.changed((await app.database.read(ticket_actions.find_ticket, ticket)).conversation_id)
