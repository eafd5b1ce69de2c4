"""The roll-out's page, and the suggestions on a ticket."""

from typing import Annotated

from fastapi import Form, Request, Response

from baton.bot.console.access import Admin, Agent, Anyone
from baton.bot.console.pages import console_router, redirect, render
from baton.bot.web.access import Running
from baton.bot.web.fields import RowId, Seen
from baton.features.rollout import fallbacks, suggestions

router = console_router()
_PERIODS = {"Last 24 hours": 1, "Last 7 days": 7, "Last 30 days": 30}
_HISTORY = 20


@router.get("/rollout")
async def rollout_page(request: Request, app: Running, _: Anyone) -> Response:
    read, now, window = app.database.read, app.clock(), app.shop.config.rollout.window_minutes * 60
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
    await app.rollout.send(ticket, suggestion, staff.name, text.replace("\r\n", "\n"), seen)


@router.post("/tickets/{ticket}/suggestions/{suggestion}/dismiss", status_code=204)
async def dismiss(ticket: RowId, suggestion: RowId, app: Running, staff: Agent) -> None:
    await app.database.write(suggestions.dismiss_suggestion, ticket, suggestion, staff.name, app.clock())
