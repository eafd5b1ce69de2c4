"""A ticket's page, and what an agent does there."""

import asyncio
from collections.abc import Callable, Sequence
from typing import Annotated, Concatenate, ParamSpec, TypeVar
from urllib.parse import parse_qsl, urlencode

from fastapi import Form, HTTPException, Request, Response
from sqlalchemy import Connection
from starlette.datastructures import FormData, UploadFile

from baton.bot.app import App
from baton.bot.channels.telegram.telegram_chats import customer_name
from baton.bot.console import blanks
from baton.bot.console.access import Agent
from baton.bot.console.fields import RowId, Seen, Shown, Stamp
from baton.bot.console.pages import console_router, redirect, render
from baton.bot.console.rollout import suggested
from baton.bot.web.access import Running
from baton.coordinator.record import Mode
from baton.features.accounts import accounts
from baton.features.conversations.conversations import find_conversation
from baton.features.conversations.desk import safe_text
from baton.features.conversations.files import Upload
from baton.features.corrections import corrections
from baton.features.tickets import saved_replies, ticket_actions
from baton.features.tickets.reminders import sla_cutoffs
from baton.features.tickets.ticket_view import read_ticket_view
from baton.features.turns.modes import mode_in
from baton.language.text import digest
from baton.specialists.faults import BadReplyError, OrderBookUnavailableError
from baton.specialists.orders import Order

P = ParamSpec("P")
T = TypeVar("T")
Filters = Annotated[str, Form(max_length=4000)]
MAX_REPLY_BYTES = 50 * 2**20
router = console_router("/tickets")
_ORDERS_SECONDS = 10


@router.get("/{ticket}")
async def ticket_page(request: Request, ticket: RowId, app: Running, staff: Agent, shown: Shown = 200) -> Response:
    view, config = await app.database.read(read_ticket_view, ticket, shown), app.desk.shop.config
    facts = dict(view.facts)
    if product := config.products.get(facts.get("product", "")):
        facts["product"] = product.name or facts["product"]
    known = {**facts, "ticket": ticket, "agent": staff.name, "shop": config.name}
    saved = await app.database.read(saved_replies.list_replies)
    return render(
        request,
        "ticket.html",
        **{**vars(view), "facts": facts, "confirmed": view.facts},
        name=await app.database.read(customer_name, view.conversation.id),
        agents=await app.database.read(accounts.list_agents),
        replies=[(reply.title, blanks.filled(reply.text, known)) for reply in saved],
        stamp=ticket_actions.stamp(view.together),
        mode=_mode(app, view.conversation.id),
        suggested=await suggested(app, ticket),
        routes=await app.database.read(corrections.routes_of_ticket, ticket),
        cutoffs=sla_cutoffs(config, app.desk.clock()),
        has_orders=app.desk.shop.team.orders is not None,
    )


@router.get("/{ticket}/orders")
async def orders(request: Request, ticket: RowId, app: Running, _: Agent) -> Response:
    """Apart from the page, since the shop's system may be slow."""
    found = (await orders_of_ticket(app, ticket))[1]
    latest = found and sorted(found, key=lambda order: order.purchased_at)[::-1][:20]
    return render(request, "ticket_orders.html", orders=latest, ticket=ticket)


async def orders_of_ticket(app: App, ticket: int) -> tuple[str, Sequence[Order] | None]:
    """The conversation, and its customer's orders. None if the order book did not answer."""
    conversation = await _conversation(app, ticket)
    row = await app.database.read(find_conversation, conversation)
    book, customer = app.desk.shop.team.orders, row.customer if row else None
    try:
        found = await asyncio.wait_for(book.orders_of(customer), _ORDERS_SECONDS) if book and customer else []
    except (OrderBookUnavailableError, BadReplyError, TimeoutError):
        return conversation, None
    return conversation, found


@router.post("/{ticket}/claim", status_code=204)
async def claim(ticket: RowId, app: Running, staff: Agent) -> None:
    await _act(app, ticket_actions.claim_ticket, ticket, staff.name, app.desk.clock())


@router.post("/{ticket}/reassign", status_code=204)
async def reassign(
    ticket: RowId, app: Running, staff: Agent, to: Annotated[str, Form(max_length=64)] = "", stamp: Stamp = ""
) -> None:
    await _act(app, ticket_actions.reassign_ticket, ticket, staff.name, to or None, app.desk.clock(), stamp)


@router.post("/{ticket}/reply", status_code=204, max_body_size=MAX_REPLY_BYTES)
async def reply(request: Request, ticket: RowId, app: Running, staff: Agent) -> None:
    # Read here and not as parameters, which would take in a large body before the session is checked.
    async with request.form() as form:
        chosen = [part for part in form.getlist("files") if isinstance(part, UploadFile) and part.filename]
        uploads = [Upload(part.filename or "", await part.read()) for part in chosen]
    text, files = app.desk.checked_reply(_field(form, "text"), uploads)
    text = blanks.finished(text, (saved.text for saved in await app.database.read(saved_replies.list_replies)))
    key = _key(form, text, *(f"{file.name} {len(file.content)}" for file in files))
    await _act(app, ticket_actions.reply_on_ticket, ticket, staff.name, text, files, key, app.desk.clock())


@router.post("/{ticket}/note", status_code=204)
async def note(request: Request, ticket: RowId, app: Running, staff: Agent) -> None:
    async with request.form() as form:
        text = safe_text(_field(form, "text")).strip()
    if not text:
        raise HTTPException(422, "A note needs some text.")
    await _act(app, ticket_actions.add_note, ticket, staff.name, text, _key(form, text), app.desk.clock())


@router.post("/{ticket}/release")
async def release(
    request: Request, ticket: RowId, app: Running, staff: Agent, seen: Seen, queue: Filters = ""
) -> Response:
    """Hands the chat back to the bot. Unless the bot is live there, staff still answer, so the customer is not told."""
    desk, conversation = app.desk, await _conversation(app, ticket)
    _, wording = await desk.way_to(conversation)
    news = wording.say("released", ticket=ticket) if _mode(app, conversation) == "live" else None
    for waiting in await app.database.write(
        ticket_actions.release_ticket, ticket, staff.name, seen, news, desk.clock()
    ):
        app.workers.hand_out(waiting)
    desk.changed(conversation)
    return _to_queue(request, queue)


@router.post("/{ticket}/resolve")
async def resolve(
    request: Request, ticket: RowId, app: Running, staff: Agent, seen: Seen, queue: Filters = ""
) -> Response:
    rating = await app.desk.rating_request(await _conversation(app, ticket))
    await _act(app, ticket_actions.resolve_ticket, ticket, staff.name, seen, rating, app.desk.clock())
    return _to_queue(request, queue)


@router.post("/{ticket}/follow-up")
async def follow_up(request: Request, ticket: RowId, app: Running, staff: Agent) -> Response:
    opened = await _act(app, ticket_actions.follow_up, ticket, staff.name, app.desk.clock())
    return redirect(request, f"/console/tickets/{opened}")


async def _act(
    app: App, action: Callable[Concatenate[Connection, int, P], T], ticket: int, /, *args: P.args, **kwargs: P.kwargs
) -> T:
    conversation = await _conversation(app, ticket)
    done = await app.database.write(lambda connection: action(connection, ticket, *args, **kwargs))
    app.desk.changed(conversation)
    return done


async def _conversation(app: App, ticket: int) -> str:
    return str((await app.database.read(ticket_actions.find_ticket, ticket)).conversation_id)


def _mode(app: App, conversation: str) -> Mode:
    return mode_in(conversation, app.desk.shop.config, app.rollout.fallback is not None)


def _to_queue(request: Request, filters: str) -> Response:
    query = urlencode(parse_qsl(filters.removeprefix("?")))
    return redirect(request, f"/console/inbox?{query}".rstrip("?"))


def _field(form: FormData, name: str) -> str:
    return given if isinstance(given := form.get(name), str) else ""


def _key(form: FormData, *content: str) -> str | None:
    """Covers the content, so that a text which was changed after a lost response is not taken for a repeat."""
    return digest(key, *content) if (key := _field(form, "key")) else None
