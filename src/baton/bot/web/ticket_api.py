"""The ticket API: what an agent can do in the inbox, for a bridge to another helpdesk."""

from datetime import datetime
from typing import Annotated, Any, Literal

from fastapi import APIRouter, Depends, HTTPException, Query, Response
from pydantic import BaseModel, Field, StringConstraints

from baton.bot.app import App
from baton.bot.web.access import Running, require_api_key
from baton.bot.web.downloads import as_file
from baton.bot.web.fields import ID_LIMIT, PRINTABLE, RowId, Shown
from baton.coordinator.reply.record import CardRecord
from baton.features.approvals.proposals import described, ticket_proposals
from baton.features.conversations import messages
from baton.features.conversations.files import File
from baton.features.conversations.safe_input import safe_reply
from baton.features.tickets import bridge
from baton.features.tickets.ticket_view import read_ticket_view
from baton.language.text import clean

AgentName = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=64, pattern=PRINTABLE)]
router = APIRouter(prefix="/api/v1/tickets", dependencies=[Depends(require_api_key)])


class Ticket(BaseModel):
    id: int
    conversation_id: str
    status: str
    reason: str
    priority: str
    channel: str
    customer_id: str | None
    email: str | None
    assignee: str | None
    created_at: datetime
    closed_at: datetime | None
    waiting_since: datetime | None
    url: str


class Tickets(BaseModel):
    tickets: list[Ticket]
    next: int | None


class Item(BaseModel):
    question: str
    reason: str
    status: str
    why: str = ""
    related: list[CardRecord] = []
    conflicting: list[CardRecord] = []


class TicketMessage(BaseModel):
    id: int
    author: messages.Author
    agent: str | None
    text: str
    created_at: datetime
    files: list[File]
    delivery: Literal["waiting", "sent", "failed"] | None


class Note(BaseModel):
    id: int
    agent: str
    text: str
    created_at: datetime


class WholeTicket(Ticket):
    facts: dict[str, str]
    items: list[Item]
    proposals: list[dict[str, Any]]
    messages: list[TicketMessage]
    notes: list[Note]
    seen: int


class NewReply(BaseModel, coerce_numbers_to_str=True, extra="forbid"):
    text: str
    id: str | None = Field(None, max_length=200, pattern=PRINTABLE)
    agent: AgentName | None = None


class Sent(BaseModel):
    id: int


class Closing(BaseModel, extra="forbid"):
    agent: AgentName | None = None
    seen: int | None = Field(None, ge=0, lt=ID_LIMIT)


@router.get("")
async def list_tickets(
    app: Running,
    status: bridge.Which = "open",
    after: Annotated[int, Query(ge=0, lt=ID_LIMIT)] = 0,
    limit: Annotated[int, Query(ge=1, le=500)] = 100,
) -> Tickets:
    """The oldest first. If `next` is not null, send it as `after` for more."""
    rows = await app.database.read(bridge.list_tickets, status, after, limit + 1)
    listed = [_ticket(app, row) for row in rows[:limit]]
    return Tickets(tickets=listed, next=listed[-1].id if len(rows) > limit else None)


@router.get("/{ticket}")
async def get_ticket(ticket: RowId, app: Running, shown: Shown = 200) -> WholeTicket:
    """With what the bot knew, and the chat's latest messages."""
    view = await app.database.read(read_ticket_view, ticket, shown)
    lines = view.transcript.lines
    return WholeTicket(
        **vars(await _current(app, ticket)),
        facts=view.facts,
        items=[Item.model_validate(item.detail | item._asdict()) for item in view.items],
        proposals=[described(stored) for stored in await app.database.read(ticket_proposals, ticket)],
        messages=[TicketMessage.model_validate(n.what, from_attributes=True) for n in lines if n.kind == "message"],
        notes=[Note.model_validate(n.what, from_attributes=True) for n in lines if n.kind == "note"],
        seen=view.transcript.seen,
    )


@router.get("/{ticket}/files/{file}", response_class=Response, responses={200: {"content": {"*/*": {}}}})
async def get_file(ticket: RowId, file: str, app: Running) -> Response:
    """A photo or document of one of the ticket's messages."""
    if (found := await app.database.read(bridge.file_of_ticket, ticket, clean(file))) is None:
        raise HTTPException(404, "This ticket has no such file.")
    return as_file(found.name, found.content, found.media_type)


@router.post("/{ticket}/replies")
async def post_reply(ticket: RowId, reply: NewReply, app: Running) -> Sent:
    """Sends an agent's reply, once for each `id`. The bot then stays out."""
    text, _ = safe_reply(reply.text, (), app.shop.config.chat)
    return Sent(id=await app.database.write(bridge.reply, ticket, reply.agent, text, reply.id or None, app.clock()))


@router.post("/{ticket}/resolve")
async def resolve(ticket: RowId, app: Running, given: Closing | None = None) -> Ticket:
    """Closes the ticket, and asks the customer for a rating."""
    agent, seen = (given.agent, given.seen) if given else (None, None)
    await app.database.write(bridge.resolve, ticket, agent, seen, app.shop, app.channels, app.clock())
    return await _current(app, ticket)


@router.post("/{ticket}/release")
async def release(ticket: RowId, app: Running, given: Closing | None = None) -> Ticket:
    """Closes the ticket, and hands the conversation back to the bot."""
    agent, seen = (given.agent, given.seen) if given else (None, None)
    phrases = app.shop.team.phrases
    await app.database.write(bridge.release, ticket, agent, seen, phrases, app.rollout.is_live, app.clock())
    return await _current(app, ticket)


async def _current(app: App, ticket: int) -> Ticket:
    return _ticket(app, await app.database.read(bridge.read_ticket, ticket))


def _ticket(app: App, row: dict[str, Any]) -> Ticket:
    url = f"{app.workers.web_url() or ''}/console/tickets/{row['id']}"
    waiting_since = row["unanswered_since"] if row["status"] == "open" else None
    return Ticket.model_validate({**row, "waiting_since": waiting_since, "url": url})
