"""A ticket's page."""

from typing import Annotated

from fastapi import HTTPException, Path, Request, Response
from sqlalchemy import select

from baton.bot.channels.web.access import Running
from baton.bot.console.access import Agent
from baton.bot.console.pages import console_router, render
from baton.bot.store.tables import tickets

TicketId = Annotated[int, Path(ge=1, lt=2**63)]
router = console_router("/tickets")


@router.get("/{ticket}")
async def ticket_page(request: Request, ticket: TicketId, app: Running, _: Agent) -> Response:
    row = await app.database.read(lambda connection: connection.execute(select(tickets).filter_by(id=ticket)).first())
    if row is None:
        raise HTTPException(404, f"There is no ticket {ticket}.")
    return render(request, "ticket.html", ticket=row)
