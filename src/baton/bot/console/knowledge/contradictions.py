"""The Contradictions tab, where staff can say that both statements of a pair are right, and take that back."""

import asyncio
from typing import Annotated

from fastapi import Form, HTTPException, Path, Request, Response

from baton.bot.console.access import Agent
from baton.bot.console.knowledge.section import HOME, PAGE
from baton.bot.console.pages import console_router, redirect, render
from baton.bot.web.access import Running
from baton.bot.web.fields import Page
from baton.features.publishing import both_right, document_queries
from baton.features.publishing.findings import marked_pairs, open_contradictions, sides_saying
from baton.language.runtime.cores import in_background

HERE = f"{HOME}/contradictions"
router = console_router("/knowledge/contradictions")


@router.get("")
async def contradictions_page(request: Request, app: Running, _: Agent, page: Page = 1) -> Response:
    shop, met = await app.library.current(), await app.database.read(document_queries.conflicts_met)
    corpus, today = shop.team.corpus, shop.today(app.clock())
    with in_background():
        found = await asyncio.to_thread(open_contradictions, corpus, today, met)
    marked = await asyncio.to_thread(marked_pairs, corpus, today, await app.database.read(both_right.read_marks))
    shown = found[(page - 1) * PAGE : page * PAGE]
    return render(
        request, "knowledge_contradictions.html", found=shown, marked=marked, total=len(found), page=page, size=PAGE
    )


@router.post("/both-right")
async def mark_both_right(
    request: Request, app: Running, staff: Agent, quote: Annotated[list[str], Form(min_length=2, max_length=2)]
) -> Response:
    shop, now = await app.library.current(), app.clock()
    first, second = (text.replace("\r\n", "\n") for text in quote)
    if not await asyncio.to_thread(sides_saying, shop.team.corpus, shop.today(now), [first, second]):
        raise HTTPException(409, "These statements are no longer in two public documents. Reload the page.")
    await app.database.write(both_right.mark_both_right, first, second, staff.name, now)
    await app.library.caught_up()
    return redirect(request, HERE)


@router.post("/both-right/{pair}/undo")
async def undo_both_right(
    request: Request, app: Running, staff: Agent, pair: Annotated[str, Path(pattern="^[0-9a-f]{1,32}$")]
) -> Response:
    await app.database.write(both_right.undo_both_right, pair, staff.name, app.clock())
    await app.library.caught_up()
    return redirect(request, HERE)
