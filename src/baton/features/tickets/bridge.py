"""Tickets as another helpdesk reads and works them. Its agents need no account, and each call is safe to repeat."""

from collections.abc import Callable, Mapping
from typing import Any, Literal

from sqlalchemy import Connection, func, select, update

from baton.coordinator.reply.wording import Phrases
from baton.features.accounts.accounts import list_agents
from baton.features.conversations import chats
from baton.features.conversations.channel import Channel
from baton.features.conversations.files import Upload, read_file
from baton.features.conversations.receiving import IdReusedError
from baton.features.tickets import staff, ticket_actions
from baton.features.tickets.ticket_actions import find_ticket
from baton.store.tables import conversations, messages, tickets
from baton.store.tables.ticket import AUTOMATIC
from baton.workspace.shop import Shop

Which = Literal["open", "closed", "all"]
_NAMELESS = "api"
_TICKETS = select(tickets, *conversations.c["channel", "email"], conversations.c.customer.label("customer_id"))
_TICKETS = _TICKETS.join_from(tickets, conversations)
_STATUSES = {
    "open": tickets.c.status == "open",
    "closed": tickets.c.status.not_in(("open", AUTOMATIC)),
    "all": tickets.c.status != AUTOMATIC,
}


def list_tickets(connection: Connection, which: Which, after: int, limit: int) -> list[dict[str, Any]]:
    query = _TICKETS.where(_STATUSES[which], tickets.c.id > after)
    return [row._asdict() for row in connection.execute(query.order_by(tickets.c.id).limit(limit))]


def read_ticket(connection: Connection, ticket: int) -> dict[str, Any]:
    return connection.execute(_TICKETS.where(tickets.c.id == find_ticket(connection, ticket).id)).one()._asdict()


def file_of_ticket(connection: Connection, ticket: int, file: str) -> Upload | None:
    chat = chats.chat_of(connection, find_ticket(connection, ticket).conversation_id)
    return next(filter(None, (read_file(connection, conversation, file) for conversation in chat)), None)


@ticket_actions.beside_turns
def reply(connection: Connection, ticket: int, agent: str | None, text: str, key: str | None, now: float) -> int:
    """Gives the message's id. A repeat succeeds even if the ticket has been closed since."""
    conversation = ticket_actions.locked_ticket(connection, ticket).conversation_id
    key = key and f"{ticket}:{key}"  # a helpdesk may number the replies of each ticket from 1
    if earlier := staff.reply_under(connection, conversation, key):
        if earlier.text != text:
            raise IdReusedError("this `id` was already used for another reply on this ticket")
        return int(earlier.id)
    ticket_actions.reply_on_ticket(connection, ticket, _pass_to(connection, ticket, agent), text, (), key, now)
    return _latest_message(connection, ticket)


def resolve(
    connection: Connection, ticket: int, agent: str | None, seen: int | None, shop: Shop,
    channels: Mapping[str, Channel], now: float,
) -> None:  # fmt: skip
    if find_ticket(connection, ticket).status != "resolved":
        agent, seen = _pass_to(connection, ticket, agent), _latest_message(connection, ticket) if seen is None else seen
        ticket_actions.resolve_ticket(connection, ticket, agent, seen, shop, channels, now)


def release(
    connection: Connection, ticket: int, agent: str | None, seen: int | None, phrases: Phrases,
    is_live: Callable[[str], bool], now: float,
) -> None:  # fmt: skip
    if find_ticket(connection, ticket).status != "released":
        agent, seen = _pass_to(connection, ticket, agent), _latest_message(connection, ticket) if seen is None else seen
        ticket_actions.release_ticket(connection, ticket, agent, seen, phrases, is_live, now)


def _pass_to(connection: Connection, ticket: int, agent: str | None) -> str:
    """Gives the name to act under. A ticket moves among the helpdesk's agents, but not from one in the console."""
    together = chats.open_tickets(connection, find_ticket(connection, ticket).conversation_id)
    holder = chats.holder(together)
    if agent and holder and holder not in list_agents(connection):
        connection.execute(update(tickets).where(tickets.c.id.in_([row.id for row in together])).values(assignee=agent))
    return agent or holder or _NAMELESS


def _latest_message(connection: Connection, ticket: int) -> int:
    chat = chats.chat_of(connection, find_ticket(connection, ticket).conversation_id)
    return connection.scalar(select(func.max(messages.c.id)).where(messages.c.conversation_id.in_(chat))) or 0
