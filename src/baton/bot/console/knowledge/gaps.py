"""The Gaps tab. In an address, any one of a gap's questions stands for the gap."""

from typing import Annotated, Literal

from fastapi import Form, HTTPException, Request, Response

from baton.bot.app import App
from baton.bot.console.access import Agent
from baton.bot.console.knowledge.articles import typed_draft
from baton.bot.console.knowledge.section import HOME, PAGE
from baton.bot.console.pages import console_router, redirect, render
from baton.bot.web.access import Running
from baton.bot.web.fields import ID_LIMIT, Page, RowId
from baton.features.articles import drafts, unanswered
from baton.features.articles.gap_list import Topic

_ASK_AGAIN_SECONDS = 2
router = console_router("/knowledge/gaps")


@router.get("")
async def gaps_page(
    request: Request, app: Running, _: Agent, page: Page = 1, view: Literal["open", "dismissed"] = "open"
) -> Response:
    gaps = app.supervisor.gaps
    all_asked = await gaps.ask_again(_ASK_AGAIN_SECONDS)
    topics = await gaps.topics(dismissed=view == "dismissed")
    shown = {"topics": topics[(page - 1) * PAGE : page * PAGE], "total": len(topics), "page": page, "size": PAGE}
    shown["objected"] = (await gaps.objected())[:PAGE] if view == "open" and page == 1 else []
    return render(request, "gaps.html", **shown, view=view, behind=gaps.is_behind or not all_asked)


@router.post("/{item}/draft")
async def draft(request: Request, item: RowId, app: Running, staff: Agent) -> Response:
    topic = await _open_gap(app, item)
    if who := next(each.dismissed_by for each in topic.items if each.id == item):
        raise HTTPException(409, f"This gap was dismissed by {who}. To draft an article, restore it first.")
    article = await app.supervisor.draft([each.id for each in topic.items], topic.conflict, staff.name)
    return redirect(request, f"{HOME}/articles/{article}")


@router.get("/{item}/write")
async def write_page(request: Request, item: RowId, app: Running, _: Agent) -> Response:
    topic = await _open_gap(app, item)
    first = topic.items[0]
    scope = {f"{name}s": list(filter(None, [first.facts.get(name)])) for name in ("product", "region")}
    return render(request, "gap_write.html", topic=topic, draft={"folder": first.specialist, **scope})


@router.post("/{item}/write")
async def write(request: Request, item: RowId, app: Running, staff: Agent) -> Response:
    items, typed = [each.id for each in (await _open_gap(app, item)).items], await typed_draft(request, app, staff)
    text = typed.pop("text", "")
    article = await app.database.write(drafts.write_draft, items, typed, text, staff.name, app.clock())
    return redirect(request, f"{HOME}/articles/{article}")


@router.post("/{item}/dismiss")
async def dismiss(
    request: Request, item: RowId, app: Running, staff: Agent, latest: Annotated[int, Form(ge=1, lt=ID_LIMIT)]
) -> Response:
    """`latest` is the newest question that the page showed. One that came after it stays a gap."""
    items = [each.id for each in (await _gap(app, item)).items if each.id <= latest]
    await app.database.write(unanswered.dismiss_questions, items, staff.name, app.clock())
    return redirect(request, f"{HOME}/gaps")


@router.post("/{item}/restore")
async def restore(request: Request, item: RowId, app: Running, staff: Agent) -> Response:
    items = [each.id for each in (await _gap(app, item)).items]
    await app.database.write(unanswered.restore_questions, items, staff.name, app.clock())
    return redirect(request, f"{HOME}/gaps")


async def _gap(app: App, item: int) -> Topic:
    if topic := await app.supervisor.gaps.topic_of(item):
        return topic
    raise HTTPException(404, "This question is no longer among the gaps. Reload the page.")


async def _open_gap(app: App, item: int) -> Topic:
    """The gap less its dismissed and answered questions. `item` stays, so that what an agent has typed is not lost."""
    is_answered = app.supervisor.gaps.is_answered
    return (await _gap(app, item)).only(lambda each: each.id == item or not (each.dismissed_by or is_answered(each)))
