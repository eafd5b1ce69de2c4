"""The private note that goes with a ticket: what the bot knew, for staff who do not use Baton's inbox."""

from collections.abc import Iterator
from typing import Any

from sqlalchemy import Connection, Row

from baton.bot.channels.chatwoot.text import literal, unlinked
from baton.features.approvals.proposals import ticket_proposals
from baton.features.rollout import suggestions
from baton.features.tickets.ticket_view import read_ticket_view
from baton.language.text import shorten
from baton.specialists.orders import Guest
from baton.store.tables.ticket import REASONS

_LATEST = 10
_LONGEST_LINE = 1000


def write_note(connection: Connection, ticket: int, base_url: str) -> str:
    view = read_ticket_view(connection, ticket, shown=1)
    link, customer = f"{base_url}/console/tickets/{ticket}", view.conversation.customer
    known = [f"signed in as {customer}" if customer else "not signed in"]
    if guest := Guest.of(view.conversation.guest):
        known.append(f"opened order {guest.order} with a code sent to {guest.email}")
    known += [f"{name.replace('_', ' ')} {value}" for name, value in view.facts.items()]
    groups = {
        f"Baton's ticket {ticket}, {view.ticket.priority} priority": [_line(f"Customer: {', '.join(known)}")],
        "To decide in Baton": [
            f"{_line(f'{each.proposal.kind} for order {each.proposal.order}', each.proposal.fields)} – {link}"
            for each in ticket_proposals(connection, ticket)
            if each.status == "proposed"
        ],
        "Open": [line for item in view.items[-_LATEST:] if item.status == "open" for line in _item(item)],
        "Already answered": [_line(part.question) for part in view.answered[-_LATEST:]],
        "Suggested reply": [unlinked(each.text) for each in suggestions.waiting(connection, ticket)[:1]],
    }
    sections = ["\n".join([f"**{heading}**", *lines]) for heading, lines in groups.items() if lines]
    return "\n\n".join([*sections, link])


def _item(item: Row[Any]) -> Iterator[str]:
    yield _line(f"“{item.question}”: {REASONS.get(item.reason, item.reason)}. {item.detail['why']}")
    for name, label in (("conflicting", "Disagrees"), ("related", "May help")):
        for card in item.detail[name][:3]:
            yield "  " + _line(f"{label}: {card['title'] or card['document']}: “{card['quote']}”")


def _line(text: str, fields: dict[str, str] | None = None) -> str:
    details = [f"{name}: {value}" for name, value in (fields or {}).items()]
    return f"- {literal(', '.join(shorten(each, _LONGEST_LINE) for each in (text, *details)))}"
