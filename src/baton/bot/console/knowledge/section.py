"""The Knowledge section: its tabs, the list of documents, and a place to try a question."""

import asyncio
from datetime import date
from typing import Annotated

from fastapi import Form, HTTPException, Request, Response

from baton.bot.console.access import Admin, Agent
from baton.bot.console.pages import console_router, redirect, render, templates
from baton.bot.web.access import Running
from baton.bot.web.fields import Page, Words
from baton.coordinator.door import MAX_MESSAGE, Message, Occasion
from baton.coordinator.state.memory import Memory
from baton.features.conversations.safe_input import safe_text
from baton.features.publishing import document_queries
from baton.features.publishing.states import list_documents
from baton.features.publishing.trial import try_message
from baton.workspace.shop import shop_with

HOME = "/console/knowledge"
# Name, label and address. A page extends knowledge_layout.html, and sets `current` to its tab's name.
TABS = (
    ("documents", "Documents", HOME),
    ("contradictions", "Contradictions", f"{HOME}/contradictions"),
    ("gaps", "Gaps", f"{HOME}/gaps"),
    ("articles", "Articles", f"{HOME}/articles"),
    ("try", "Try", f"{HOME}/try"),
)
# The label and the colour of each state of a document.
STATES = {
    "in_force": ("In force", "good"),
    "not_yet_effective": ("Not yet in force", "info"),
    "expired": ("Expired", "warn"),
    "superseded": ("Superseded", ""),
    "unused": ("Not in baton.yaml", "warn"),
    "withdrawn": ("Withdrawn", "bad"),
    "replaced": ("Replaced", ""),
    "removed": ("Removed", ""),
}
PAGE = 50
router = console_router("/knowledge")
templates.globals |= {"knowledge_tabs": TABS, "document_states": STATES}


@router.get("")
async def documents_page(
    request: Request, app: Running, _: Agent, q: Words = "", state: Words = "", page: Page = 1
) -> Response:
    shop, last = await app.library.current(), await app.database.read(document_queries.last_events)
    listed = await asyncio.to_thread(list_documents, shop, shop.today(app.clock()), last)
    rows = [row for row in listed if state in ("", row.state) and row.matches(q)]
    return render(
        request, "knowledge.html", rows=rows[(page - 1) * PAGE : page * PAGE], total=len(rows), page=page, size=PAGE,
        q=q, state=state, problems=shop.problems, root=f"{app.workspace.root}/",
        held_back=await app.database.read(document_queries.held_back), differences=app.library.differences,
        is_gone=app.workspace.is_gone,
    )  # fmt: skip


@router.post("/import")
async def import_folder(request: Request, app: Running, staff: Admin) -> Response:
    await app.library.import_folder(whole=True, by=staff.name)
    return redirect(request, HOME)


@router.get("/try")
async def try_page(request: Request, app: Running, _: Agent) -> Response:
    today = app.shop.today(app.clock())
    return render(request, "knowledge_try.html", today=today, limit=MAX_MESSAGE, trial=None)


@router.post("/try")
async def try_it(
    request: Request,
    app: Running,
    staff: Agent,
    question: Annotated[str, Form(max_length=MAX_MESSAGE)],
    today: Annotated[date | None, Form()] = None,
    customer: Annotated[str, Form(max_length=200)] = "",
) -> Response:
    """Posted, so that the question ends up in no log."""
    if customer.strip() and not staff.may():
        raise HTTPException(403, "Only an admin may ask as a customer, since that shows their orders.")
    await app.workers.rates.require("60/minute", "questions tried", staff.name)
    shop, now = await app.route_corrections.applied_to(await app.library.current()), app.clock()
    today = today or shop.today(now)
    if not shop.team.corpus.holds_on(today):
        shop = await asyncio.to_thread(shop_with, shop, day=today)
    # Staff see the whole answer, since they cannot ask for the rest.
    staffed = shop.config.hours().staffed(now)
    occasion = Occasion(today, customer=safe_text(customer).strip() or None, staffed=staffed, whole=True)
    trial, _ = await try_message(shop, Message(safe_text(question)), Memory(), occasion, app.llm)
    return render(request, "knowledge_try.html", today=today, limit=MAX_MESSAGE, trial=trial)
