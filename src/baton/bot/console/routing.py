"""Correcting a route, and the admin's page of corrections and refits."""

import asyncio
from typing import Annotated

from fastapi import Form, HTTPException, Path, Request, Response
from pydantic import Field

from baton.bot.console.access import Admin, Anyone
from baton.bot.console.pages import console_router, redirect, render
from baton.bot.web.access import Running
from baton.bot.web.fields import ID_LIMIT, Before, RowId, Stamp
from baton.features.corrections import corrected_routes, corrections
from baton.features.corrections.refitting import example_text
from baton.routing.intents import OFF_TOPIC
from baton.store.tables.rollout import IN_FORCE

router = console_router()
_PAGE, _REFITS = 50, 10


@router.post("/routes/{turn}/{part}")
async def correct(
    request: Request,
    turn: RowId,
    part: Annotated[int, Path(ge=0)],
    app: Running,
    staff: Anyone,
    intent: Annotated[str, Form(max_length=200)],
) -> Response:
    """The answer holds none of the customer's words, since an analyst may ask for it."""
    shop = app.shop
    if intent not in (*shop.config.intents(), OFF_TOPIC):
        raise HTTPException(422, "The workspace has no such intent. Reload the page.")
    route = await app.database.read(corrections.find_route, turn, part)
    text = await asyncio.to_thread(example_text, route.question, shop)
    await app.database.write(corrections.correct_route, turn, part, text, intent, staff.name, app.clock())
    return render(request, "route.html", route=await app.database.read(corrections.find_route, turn, part))


@router.get("/routing")
async def routing_page(request: Request, app: Running, _: Admin, before: Before = None) -> Response:
    read = app.database.read
    decided = await read(corrections.list_corrections, False, before, _PAGE + 1)
    return render(
        request,
        "routing.html",
        counts=await read(corrections.count_by_status),
        proposed=await read(corrections.list_corrections, True, None, _PAGE),
        decided=decided[:_PAGE],
        more=len(decided) > _PAGE,
        refits=await read(corrections.latest_refits, _REFITS),
        question_of=corrected_routes.question_of,
        stamp=corrections.stamp,
        in_force=IN_FORCE,
        failed=app.route_corrections.failed_at is not None,
    )


@router.post("/routing/accept")
async def accept(
    request: Request,
    app: Running,
    staff: Admin,
    id: Annotated[list[Annotated[int, Field(ge=1, lt=ID_LIMIT)]], Form(max_length=_PAGE)],
) -> Response:
    await app.database.write(corrections.accept_corrections, id, staff.name, app.clock())
    return redirect(request, "/console/routing")


@router.post("/routing/{correction}/reject")
async def reject(request: Request, correction: RowId, app: Running, staff: Admin, stamp: Stamp = "") -> Response:
    await app.database.write(corrections.reject_correction, correction, stamp, staff.name, app.clock())
    return redirect(request, "/console/routing")
