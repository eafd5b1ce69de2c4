"""A ticket's page, and what an agent does there."""

from typing import Annotated
from urllib.parse import parse_qsl, urlencode

from fastapi import Form, HTTPException, Request, Response
from starlette.datastructures import FormData, UploadFile

from baton.bot.channels.telegram.telegram_chats import customer_name
from baton.bot.console.access import Agent
from baton.bot.console.pages import console_router, redirect, render
from baton.bot.web.access import Running
from baton.bot.web.fields import RowId, Seen, Shown, Stamp
from baton.features.accounts import accounts
from baton.features.conversations.files import Upload
from baton.features.conversations.safe_input import safe_reply, safe_text
from baton.features.corrections import corrections
from baton.features.tickets import blanks, saved_replies, ticket_actions
from baton.features.tickets.alerts import sla_cutoffs
from baton.features.tickets.ticket_view import orders_of_ticket, read_ticket_view
from baton.language.text import digest

Filters = Annotated[str, Form(max_length=4000)]
MAX_REPLY_BYTES = 50 * 2**20
router = console_router("/tickets")


@router.get("/{ticket}")
async def ticket_page(request: Request, ticket: RowId, app: Running, staff: Agent, shown: Shown = 200) -> Response:
    view, config = await app.database.read(read_ticket_view, ticket, shown), app.shop.config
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
        mode=app.rollout.mode_in(view.conversation.id),
        suggested=await app.rollout.suggested(ticket),
        routes=await app.database.read(corrections.routes_of_ticket, ticket),
        cutoffs=sla_cutoffs(config, app.clock()),
        has_orders=app.shop.team.orders is not None,
    )


@router.get("/{ticket}/orders")
async def orders(request: Request, ticket: RowId, app: Running, _: Agent) -> Response:
    """Apart from the page, since the shop's system may be slow."""
    found = await orders_of_ticket(app.database, app.shop.team.orders, ticket)
    latest = found and sorted(found, key=lambda order: order.purchased_at)[::-1][:20]
    return render(request, "ticket_orders.html", orders=latest, ticket=ticket)


@router.post("/{ticket}/claim", status_code=204)
async def claim(ticket: RowId, app: Running, staff: Agent) -> None:
    await app.database.write(ticket_actions.claim_ticket, ticket, staff.name, app.clock())


@router.post("/{ticket}/reassign", status_code=204)
async def reassign(
    ticket: RowId, app: Running, staff: Agent, to: Annotated[str, Form(max_length=64)] = "", stamp: Stamp = ""
) -> None:
    await app.database.write(ticket_actions.reassign_ticket, ticket, staff.name, to or None, app.clock(), stamp)


@router.post("/{ticket}/reply", status_code=204, max_body_size=MAX_REPLY_BYTES)
async def reply(request: Request, ticket: RowId, app: Running, staff: Agent) -> None:
    # Read here and not as parameters, which would take in a large body before the session is checked.
    async with request.form() as form:
        chosen = [part for part in form.getlist("files") if isinstance(part, UploadFile) and part.filename]
        uploads = [Upload(part.filename or "", await part.read()) for part in chosen]
    text, files = safe_reply(_field(form, "text"), uploads, app.shop.config.chat)
    text = blanks.finished(text, (saved.text for saved in await app.database.read(saved_replies.list_replies)))
    key = _key(form, text, *(f"{file.name} {len(file.content)}" for file in files))
    await app.database.write(ticket_actions.reply_on_ticket, ticket, staff.name, text, files, key, app.clock())


@router.post("/{ticket}/note", status_code=204)
async def note(request: Request, ticket: RowId, app: Running, staff: Agent) -> None:
    async with request.form() as form:
        text = safe_text(_field(form, "text")).strip()
    if not text:
        raise HTTPException(422, "A note needs some text.")
    await app.database.write(ticket_actions.add_note, ticket, staff.name, text, _key(form, text), app.clock())


@router.post("/{ticket}/release")
async def release(
    request: Request, ticket: RowId, app: Running, staff: Agent, seen: Seen, queue: Filters = ""
) -> Response:
    given = (ticket, staff.name, seen, app.shop.team.phrases, app.rollout.is_live, app.clock())
    await app.database.write(ticket_actions.release_ticket, *given)
    return _to_queue(request, queue)


@router.post("/{ticket}/resolve")
async def resolve(
    request: Request, ticket: RowId, app: Running, staff: Agent, seen: Seen, queue: Filters = ""
) -> Response:
    await app.database.write(
        ticket_actions.resolve_ticket, ticket, staff.name, seen, app.shop, app.channels, app.clock()
    )
    return _to_queue(request, queue)


@router.post("/{ticket}/follow-up")
async def follow_up(request: Request, ticket: RowId, app: Running, staff: Agent) -> Response:
    opened = await app.database.write(ticket_actions.follow_up, ticket, staff.name, app.clock())
    return redirect(request, f"/console/tickets/{opened}")


def _to_queue(request: Request, filters: str) -> Response:
    query = urlencode(parse_qsl(filters.removeprefix("?")))
    return redirect(request, f"/console/inbox?{query}".rstrip("?"))


def _field(form: FormData, name: str) -> str:
    return given if isinstance(given := form.get(name), str) else ""


def _key(form: FormData, *content: str) -> str | None:
    """Covers the content, so that a text which was changed after a lost response is not taken for a repeat."""
    return digest(key, *content) if (key := _field(form, "key")) else None
