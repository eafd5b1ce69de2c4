"""A conversation's own page, for one that the search has found and that has no ticket; and any conversation's files.

The id is in the query, since the API's callers choose it and it may hold a slash.
"""

from typing import Annotated

from fastapi import HTTPException, Query, Request, Response

from baton.bot.channels.telegram.telegram_chats import customer_name
from baton.bot.console.access import Agent
from baton.bot.console.pages import console_router, redirect, render, templates
from baton.bot.web.access import Running
from baton.bot.web.downloads import as_file
from baton.bot.web.fields import NO_NUL, Shown
from baton.features.conversations.files import read_file
from baton.features.tickets import ticket_actions
from baton.features.tickets.ticket_view import read_transcript
from baton.language.text import clean

ConversationId = Annotated[str, Query(pattern=NO_NUL)]
SHOWN_IN_PAGE = ("image/jpeg", "image/png", "image/gif", "image/webp")
router = console_router("/inbox/conversation")
templates.tests["picture"] = lambda file: file.media_type in SHOWN_IN_PAGE


@router.get("")
async def conversation_page(
    request: Request, id: ConversationId, app: Running, _: Agent, shown: Shown = 200
) -> Response:
    return render(
        request,
        "conversation.html",
        conversation=await app.database.read(ticket_actions.customer_conversation, id),
        name=await app.database.read(customer_name, id),
        transcript=await app.database.read(read_transcript, id, shown),
    )


@router.post("/write")
async def write(request: Request, id: ConversationId, app: Running, staff: Agent) -> Response:
    ticket = await app.database.write(ticket_actions.write_to, id, staff.name, app.clock())
    return redirect(request, f"/console/tickets/{ticket}")


@router.get("/files/{file}")
async def download(id: ConversationId, file: str, app: Running, _: Agent) -> Response:
    if (found := await app.database.read(read_file, id, clean(file))) is None:
        raise HTTPException(404, "This conversation has no such file.")
    headers = {
        "Content-Security-Policy": "default-src 'none'; style-src 'unsafe-inline'; sandbox",
        "Cache-Control": "private, max-age=300",
    }
    return as_file(found.name, found.content, found.media_type, headers, inline=found.media_type in SHOWN_IN_PAGE)
