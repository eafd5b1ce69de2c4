"""Gives each ticket to Chatwoot's staff: a note, the priority, and the status `open`. Then it leaves Baton's inbox.

It works from the tickets themselves, so a crash loses none. Until Chatwoot has taken one, it waits in Baton's inbox.
"""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from functools import partial
from typing import Any

import structlog
from sqlalchemy import Connection, Row, func, select, update

from baton.bot.app import App
from baton.bot.channels.chatwoot.api import Api
from baton.bot.channels.chatwoot.events import Thread
from baton.bot.channels.chatwoot.following import stay_out
from baton.bot.channels.chatwoot.note import write_note
from baton.features.conversations.courier import TryLaterError, UndeliverableError
from baton.features.conversations.receiving import OPEN_TICKET
from baton.features.webhooks.webhooks import announce_ticket
from baton.store.news import report_to_staff
from baton.store.tables import chatwoot_chats, conversations, inbox, late_parts, outbox, ticket_items, tickets
from baton.store.tables.ticket import HANDED_OVER
from baton.store.tables.turn import STILL_OWED
from baton.workers.background import Lanes, every, keep_trying, running

LOOK_SECONDS = 0.5
_PRIORITIES = {"low": "low", "normal": "medium", "high": "high", "urgent": "urgent"}  # Baton's, and Chatwoot's
_RANKS = {name: rank for rank, name in enumerate(_PRIORITIES.values())}
# The customer first gets all that the bot has to say, since handing over silences it.
_BUSY = [
    select(table.c.id).where(table.c.conversation_id == conversations.c.id, unfinished).exists()
    for table, unfinished in (
        (inbox, inbox.c.done_at.is_(None)),
        (outbox, outbox.c.state == "waiting"),
        (late_parts, STILL_OWED),
    )
]
# A ticket that an agent has claimed in Baton's own inbox stays there.
_READY = OPEN_TICKET & tickets.c.assignee.is_(None) & ~_BUSY[0] & ~_BUSY[1] & ~_BUSY[2]
_LAST_ITEM = select(func.coalesce(func.max(ticket_items.c.id), 0)).filter_by(ticket_id=tickets.c.id).scalar_subquery()
_CHATS = chatwoot_chats.join(conversations)
log = structlog.get_logger()


class Handover:
    def __init__(self, app: App, api: Api) -> None:
        self._app, self._database, self._api = app, app.database, api
        self._lanes: Lanes[str] = Lanes(partial(keep_trying, self._try, lambda: app.shop.config.chat.retry_seconds))

    @asynccontextmanager
    async def watching(self) -> AsyncIterator[None]:
        try:
            async with running(every(LOOK_SECONDS, self.sweep)):
                yield
        finally:
            await self._lanes.close(grace=2)

    async def sweep(self) -> None:
        for conversation in await self._database.read(conversations_due):
            self._lanes.wake(conversation)

    async def _try(self, conversation: str) -> bool:
        try:
            await self._hand_over(conversation)
        except (TryLaterError, UndeliverableError) as error:
            log.warning("chatwoot_handover_put_off", conversation=conversation, cause=str(error))
            return False
        return True

    async def _hand_over(self, conversation: str) -> None:
        if (due := await self._database.read(find_due, conversation)) is None:
            return
        thread = Thread.of(due.recipient)
        if due.ticket:
            if due.noted != _mark(due):
                note = await self._database.read(write_note, due.ticket, self._app.workers.web_url() or "")
                with suppress(UndeliverableError):  # staff must get the conversation even without it
                    await self._api.post(thread, "messages", content=note, message_type="outgoing", private=True)
                await self._database.write(mark_noted, due)
            if _RANKS[priority := _PRIORITIES[due.wanted]] > _RANKS.get(due.priority, -1):
                with suppress(UndeliverableError):
                    await self._api.post(thread, "toggle_priority", priority=priority)
        try:
            await self._api.post(thread, "toggle_status", status="open")
        except UndeliverableError:  # as when the conversation has been deleted there
            if due.ticket:
                raise
        await self._database.write(finish, due, self._app.clock())


def conversations_due(connection: Connection) -> set[str]:
    chats = select(chatwoot_chats.c.conversation_id)
    with_ticket = connection.scalars(chats.select_from(_CHATS.join(tickets, _READY))).all()
    return {*with_ticket, *connection.scalars(chats.filter_by(to_open=True))}


def find_due(connection: Connection, conversation: str) -> Row[Any] | None:
    about = (tickets.c.id.label("ticket"), tickets.c.priority.label("wanted"), _LAST_ITEM.label("item"))
    query = select(chatwoot_chats, conversations.c.recipient, *about).select_from(_CHATS.outerjoin(tickets, _READY))
    is_due = chatwoot_chats.c.to_open | tickets.c.id.is_not(None)
    return connection.execute(query.where(conversations.c.id == conversation, is_due)).first()


def mark_noted(connection: Connection, due: Row[Any]) -> None:
    connection.execute(update(chatwoot_chats).filter_by(conversation_id=due.conversation_id).values(noted=_mark(due)))


def finish(connection: Connection, due: Row[Any], now: float) -> None:
    """A ticket that has gained an item meanwhile stays open, and gets another note."""
    conversation = due.conversation_id
    opened = update(chatwoot_chats).filter_by(conversation_id=conversation).values(to_open=False)
    if not connection.execute(opened).rowcount:
        return  # it has been erased
    stay_out(connection, conversation, now)
    as_noted = update(tickets).filter_by(id=due.ticket, status="open", assignee=None).where(due.item == _LAST_ITEM)
    if connection.execute(as_noted.values(status=HANDED_OVER, closed_at=now)).rowcount:
        announce_ticket(connection, due.ticket, "ticket.closed", now)
        report_to_staff(conversation)


def _mark(due: Row[Any]) -> str:
    return f"{due.ticket}/{due.item}"
