"""The bot's suggested replies: those that wait on a ticket, and what an agent does with one."""

from collections import Counter
from dataclasses import dataclass
from typing import Any

from sqlalchemy import Connection, Row, case, func, select, update

from baton.coordinator.reply.blocks import Quote
from baton.coordinator.reply.record import Result, TurnRecord
from baton.features.accounts import audit
from baton.features.publishing.document_actions import note_answers
from baton.features.tickets import staff, ticket_actions
from baton.features.tickets.ticket_actions import TicketMovedError
from baton.routing.intents import CHAT
from baton.store.blocks import around, from_column, to_column
from baton.store.news import report_to_staff
from baton.store.tables import conversations, messages, suggestions, tickets, turns
from baton.store.tables.conversation import OWNER

_SHOWN = 5
_sent = suggestions.alias("sent")
_later = select(messages.c.id).where(
    messages.c.conversation_id == suggestions.c.conversation_id, messages.c.id > suggestions.c.answers
)
_was_suggested = select(_sent.c.id).where(_sent.c.conversation_id == messages.c.conversation_id)
_was_suggested = _was_suggested.where(_sent.c.message_id == messages.c.id)
# An agent who has answered in their own words has passed it over.
_WAITS = (
    (suggestions.c.status == "open")
    & select(tickets.c.id).where(tickets.c.id == suggestions.c.ticket_id, tickets.c.status == "open").exists()
    & ~_later.where(messages.c.author == "agent", ~_was_suggested.exists()).exists()
)
_NEWER = _later.where(messages.c.author == "customer").with_only_columns(func.max(messages.c.id)).scalar_subquery()
_READ = select(suggestions, OWNER.label("customer"), turns.c.generation, _NEWER.label("newer"), _WAITS.label("waits"))
_READ = _READ.join_from(suggestions, conversations).join_from(suggestions, turns)


@dataclass(frozen=True)
class Suggestion:
    id: int
    customer: str | None
    text: str
    results: list[Result]
    language: str
    status: str
    created_at: float
    generation: str  # of the documents that it was made from
    newer: int | None  # the customer's latest message, if they have written since


def waiting(connection: Connection, ticket: int) -> list[Suggestion]:
    """The latest first."""
    query = _READ.where(suggestions.c.ticket_id == ticket, _WAITS).order_by(suggestions.c.id.desc()).limit(_SHOWN)
    return [_suggestion(row) for row in connection.execute(query)]


def find_suggestion(connection: Connection, ticket: int, suggestion: int) -> Suggestion:
    return _suggestion(_find(connection, ticket, suggestion))


def send_suggestion(
    connection: Connection, ticket: int, suggestion: int, agent: str, text: str, seen: int, now: float
) -> None:
    """Sends `text` as the agent's reply, once. `seen` is the newer message that the agent was warned of, if any."""
    row = _find(connection, ticket, suggestion)
    if row.message_id and connection.scalar(select(messages.c.text).filter_by(id=row.message_id)) == text:
        return
    _require_waiting(row)
    if row.newer and row.newer > seen:
        raise TicketMovedError("The customer has written again since this was suggested. Read that first.")
    ticket_actions.claim_ticket(connection, ticket, agent, now)
    message = staff.agent_reply(connection, row.conversation_id, agent, text, now)
    quotes = (block for block in from_column(row.text, row.citations) if isinstance(block, Quote))
    connection.execute(update(messages).filter_by(id=message).values(citations=to_column(around(text, quotes))))
    parts = [result.record for result in _suggestion(row).results]
    answered = TurnRecord(conversation=row.conversation_id, outcome="answered", reply=text, parts=parts)
    note_answers(connection, answered, row.turn_id, now)  # so that a rollback lists this conversation
    unchanged = text.split() == row.text.split()
    done = {"status": "sent" if unchanged else "edited", "message_id": message}
    connection.execute(update(suggestions).filter_by(id=suggestion).values(done))
    audit.record(connection, agent, "send_suggestion", f"ticket {ticket}", now, unchanged=unchanged)


def dismiss_suggestion(connection: Connection, ticket: int, suggestion: int, agent: str, now: float) -> None:
    _require_waiting(row := _find(connection, ticket, suggestion))
    connection.execute(update(suggestions).filter_by(id=suggestion).values(status="dismissed"))
    audit.record(connection, agent, "dismiss_suggestion", f"ticket {ticket}", now)
    report_to_staff(row.conversation_id)


def fates(connection: Connection, since: float) -> Counter[str]:
    """How many were sent, edited, dismissed or passed over, and how many still wait.

    Replies to a greeting or to thanks are left out: agents skip them, however good the bot's answers are.
    """
    fate = case((_WAITS, "waiting"), (suggestions.c.status == "open", "passed_over"), else_=suggestions.c.status)
    # A pleasantry is a part only in a message that has no question, so the first part tells.
    intent = func.coalesce(suggestions.c.results[(0, "part", "intent")].as_string(), "")
    each = select(fate.label("fate")).where(suggestions.c.created_at >= since, intent.not_in(CHAT)).subquery()
    counted = connection.execute(select(each.c.fate, func.count()).group_by(each.c.fate))
    return Counter(dict(counted.all()))


def _find(connection: Connection, ticket: int, suggestion: int) -> Row[Any]:
    query = _READ.where(suggestions.c.id == suggestion, suggestions.c.ticket_id == ticket)
    if (row := connection.execute(query).first()) is None:
        raise ticket_actions.UnknownTicketError(f"Ticket {ticket} has no such suggestion.")
    return row


def _require_waiting(row: Row[Any]) -> None:
    if not row.waits:
        raise TicketMovedError("This suggestion no longer waits: it was sent, dismissed or passed over.")


def _suggestion(row: Row[Any]) -> Suggestion:
    results = [Result.model_validate(result) for result in row.results]
    return Suggestion(
        row.id, row.customer, row.text, results, row.language, row.status, row.created_at, row.generation, row.newer
    )
