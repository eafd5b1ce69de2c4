"""The queue, messages that could not be delivered, and saved replies."""

from typing import Annotated

from fastapi import Form, HTTPException, Query, Request, Response

from baton.bot.app import App
from baton.bot.console.access import Agent
from baton.bot.console.pages import console_router, redirect, render, templates
from baton.bot.web.access import Running
from baton.bot.web.fields import ID_LIMIT, Before, RowId, Stamp
from baton.features.accounts.accounts import Staff
from baton.features.conversations import outbox
from baton.features.conversations.safe_input import safe_text
from baton.features.tickets import queue, saved_replies, search
from baton.features.tickets.alerts import sla_cutoffs
from baton.routing.parts import PRIORITIES
from baton.specialists.order_books.embedded import EmbeddedOrderBook
from baton.store.tables.ticket import RATINGS, REASONS

Choice = Annotated[str, Query(pattern=r"^[\w-]{0,64}$")]
PAGE, LONGEST_PAGE = 50, 500
router = console_router("/inbox")
templates.filters |= {"reason": lambda reason: REASONS.get(reason, reason), "rating": RATINGS.get}


@router.get("")
async def inbox(
    request: Request,
    app: Running,
    staff: Agent,
    view: queue.View = "open",
    priority: Choice = "",
    reason: Choice = "",
    channel: Choice = "",
    q: Annotated[str, Query(max_length=200)] = "",
    before: Before = None,
    shown: Annotated[int, Query(ge=1, le=LONGEST_PAGE)] = PAGE,
) -> Response:
    which = queue.Filter(view, priority, reason, channel, safe_text(q).strip())
    cutoffs = sla_cutoffs(app.shop.config, app.clock())
    if which.words:
        book = app.shop.team.orders
        # The shop's order API is only ever asked for one customer's orders.
        customers = book.customers_with(which.words) if isinstance(book, EmbeddedOrderBook) else []
        page = await app.database.read(search.search, which, customers, before, shown)
    elif view == "closed":
        page = await app.database.read(queue.closed, which, before, shown)
    else:
        page = await app.database.read(queue.queue, which, staff.name, cutoffs, shown)
    choices = {"priorities": PRIORITIES[::-1], "reasons": REASONS, "channels": sorted({"api", *app.channels})}
    paging = {"longer": min(shown + 2 * PAGE, LONGEST_PAGE)}
    return await _tab(request, app, staff, "inbox.html", which=which, page=page, cutoffs=cutoffs, **choices, **paging)


@router.get("/undelivered")
async def undelivered(request: Request, app: Running, staff: Agent) -> Response:
    return await _tab(request, app, staff, "undelivered.html", rows=await app.database.read(outbox.undelivered))


@router.post("/undelivered/{message}/retry", status_code=204)
async def retry(message: RowId, app: Running, staff: Agent) -> None:
    await app.database.write(outbox.settle, message, "retry", staff.name, app.clock())


@router.post("/undelivered/{message}/dismiss", status_code=204)
async def dismiss(message: RowId, app: Running, staff: Agent) -> None:
    await app.database.write(outbox.settle, message, "dismiss", staff.name, app.clock())


@router.get("/replies")
async def replies(request: Request, app: Running, staff: Agent) -> Response:
    saved = await app.database.read(saved_replies.list_replies)
    return await _tab(request, app, staff, "replies.html", replies=saved, stamp=saved_replies.stamp)


@router.post("/replies")
async def save_reply(
    request: Request,
    app: Running,
    staff: Agent,
    title: Annotated[str, Form(max_length=80)],
    text: Annotated[str, Form(max_length=10_000)],
    reply: Annotated[int | None, Form(ge=1, lt=ID_LIMIT)] = None,
    stamp: Stamp = "",
) -> Response:
    title, text = safe_text(title).strip(), safe_text(text).strip()
    if not title or not text:
        raise HTTPException(422, "A saved reply needs a title and a text.")
    await app.database.write(saved_replies.save_reply, reply, title, text, stamp, staff.name, app.clock())
    return redirect(request, "/console/inbox/replies")


@router.post("/replies/{reply}/delete")
async def delete_reply(request: Request, reply: RowId, app: Running, staff: Agent, stamp: Stamp = "") -> Response:
    await app.database.write(saved_replies.delete_reply, reply, stamp, staff.name, app.clock())
    return redirect(request, "/console/inbox/replies")


async def _tab(request: Request, app: App, staff: Staff, template: str, **values: object) -> Response:
    counts = await app.database.read(queue.counts, staff.name, sla_cutoffs(app.shop.config, app.clock()))
    return render(request, template, counts=counts, **values)
