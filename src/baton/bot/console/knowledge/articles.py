"""The Articles tab. Any agent may start and edit a draft; like any document, only an admin publishes it."""

from typing import Annotated

from fastapi import Form, Query, Request, Response

from baton.bot.console.access import Admin, Agent
from baton.bot.console.knowledge.section import HOME, PAGE
from baton.bot.console.pages import console_router, redirect, render, templates
from baton.bot.web.access import Running
from baton.bot.web.fields import ID_LIMIT, Before, RowId, Stamp
from baton.features.articles import articles, drafts, patches, unanswered
from baton.features.articles.drafts import DraftRefusedError
from baton.features.articles.review import CRITERIA
from baton.features.articles.states import ENDED, OPEN, WORKING
from baton.features.conversations.safe_input import safe_text
from baton.features.publishing import generations

Number = Annotated[int, Form(ge=1, lt=ID_LIMIT)]
Pair = Annotated[list[str], Form(min_length=2, max_length=2)]
VIEWS = {"open": OPEN, "published": ("published",), "ended": ENDED}
_COLOURS = {
    "published": "good",
    "awaiting_approval": "warn",
    "blocked": "warn",
    "out_of_budget": "bad",
    "withdrawn": "bad",
}
_SHOWN_QUESTIONS = 20
router = console_router("/knowledge")
templates.globals |= {"article_colours": dict.fromkeys(WORKING, "info") | _COLOURS, "criteria": CRITERIA}


@router.post("/contradictions/draft")
async def draft_for_conflict(
    request: Request, app: Running, staff: Agent, revision: Pair, quote: Pair,
    right: Annotated[int | None, Form(ge=0, le=1)] = None,
) -> Response:  # fmt: skip
    sides = [(one, text.replace("\r\n", "\n")) for one, text in zip(revision, quote, strict=True)]
    return _to_article(request, await app.supervisor.draft_for_conflict(sides, right, staff.name))


@router.get("/articles")
async def articles_page(
    request: Request, app: Running, _: Agent,
    view: Annotated[str, Query(pattern=f"^({'|'.join(VIEWS)})$")] = "open",
    before: Before = None,
) -> Response:  # fmt: skip
    found = await app.database.read(articles.list_articles, VIEWS[view], PAGE + 1, before)
    return render(request, "articles.html", articles=found[:PAGE], more=len(found) > PAGE, view=view, views=VIEWS)


@router.get("/articles/{article}")
async def article_page(request: Request, article: RowId, app: Running, _: Agent) -> Response:
    stored = await app.database.read(articles.read_article, article)
    asked = await app.database.read(unanswered.questions_of, article)
    versions = await app.database.read(generations.read_revisions, stored.row.published)
    return render(
        request, "article.html", stored=stored, asked=asked[:_SHOWN_QUESTIONS], times=len(asked), versions=versions,
        is_open=stored.row.state in OPEN, working=stored.row.state in WORKING, parts=patches.parts,
    )  # fmt: skip


@router.get("/articles/{article}/edit")
async def edit_page(request: Request, article: RowId, app: Running, _: Agent) -> Response:
    stored = await app.database.read(articles.read_article, article)
    if not stored.draft or stored.row.state not in OPEN:
        return _to_article(request, article)
    return render(request, "article_edit.html", stored=stored, draft=stored.draft)


@router.post("/articles/{article}/edit")
async def edit(request: Request, article: RowId, app: Running, staff: Agent, base: Number) -> Response:
    typed = await typed_draft(request, app, staff)
    given = (article, base, typed, [typed.pop("added", "")], staff.name, app.clock())
    await app.database.write(drafts.edit_draft, *given)
    return _to_article(request, article)


@router.post("/articles/{article}/overlaps/{overlap}")
async def settle_overlap(
    request: Request,
    article: RowId,
    overlap: RowId,
    app: Running,
    staff: Agent,
    seen: Number,
    take: Annotated[bool, Form()],
) -> Response:
    await app.database.write(drafts.settle_overlap, article, overlap, take, seen, staff.name, app.clock())
    return _to_article(request, article)


@router.post("/articles/{article}/again")
async def draft_again(request: Request, article: RowId, app: Running, staff: Agent, seen: Stamp = "") -> Response:
    await app.database.write(drafts.draft_again, article, staff.name, app.clock(), seen or None)
    return _to_article(request, article)


@router.post("/articles/{article}/cancel")
async def cancel(request: Request, article: RowId, app: Running, staff: Agent, seen: Stamp = "") -> Response:
    await app.database.write(drafts.end_article, article, "cancelled", staff.name, app.clock(), seen or None)
    return _to_article(request, article)


@router.post("/articles/{article}/reject")
async def reject(request: Request, article: RowId, app: Running, staff: Admin, seen: Stamp = "") -> Response:
    await app.database.write(drafts.end_article, article, "rejected", staff.name, app.clock(), seen or None)
    return _to_article(request, article)


@router.post("/articles/{article}/publish")
async def publish(
    request: Request, article: RowId, app: Running, staff: Admin, review: Number,
    reason: Annotated[str, Form(max_length=1000)] = "",
) -> Response:  # fmt: skip
    await app.supervisor.publish(article, review, safe_text(reason).strip(), staff.name)
    return _to_article(request, article)


@router.post("/articles/{article}/roll-back")
async def roll_back(request: Request, article: RowId, app: Running, staff: Admin, seen: Stamp = "") -> Response:
    """Leads to the version's page, which lists the conversations that were answered from it."""
    return redirect(request, f"{HOME}/versions/{await app.supervisor.roll_back(article, staff.name, seen or None)}")


async def typed_draft(request: Request, app: Running, staff: Agent) -> dict[str, str]:
    """The fields of a form in which a draft is written or edited. One with several values has a line for each."""
    form, config = await request.form(), app.shop.config
    typed = {name: safe_text("\n".join(each for each in form.getlist(name) if isinstance(each, str))) for name in form}
    for name, known in (("folder", config.capabilities()), ("products", config.products), ("regions", config.regions)):
        if unknown := [code for code in typed.get(name, "").splitlines() if code and code not in known]:
            raise DraftRefusedError(f"“{unknown[0][:80]}” is not a choice for {name} in this workspace.")
    await app.workers.rates.require("60/minute", "edits", staff.name)
    return typed


def _to_article(request: Request, article: int) -> Response:
    return redirect(request, f"{HOME}/articles/{article}")
