"""Hands to staff the parts of a turn that the bot could not end, with the proposals that they ask for."""

from collections.abc import Sequence

from sqlalchemy import Connection

from baton.coordinator.record import Result, priority_of
from baton.features.approvals.proposals import propose
from baton.features.tickets.tickets import add_item, open_ticket


def escalate(
    connection: Connection, conversation: str, customer: str | None, turn: int, results: Sequence[Result], now: float
) -> int:
    """Adds the parts to the conversation's open ticket, opening one if need be."""
    ticket = open_ticket(connection, conversation, results[0].record.reason or "error", priority_of(results), now)
    for result in results:
        item = add_item(connection, ticket, turn, result, now)
        if result.staff.proposal and customer:
            propose(connection, conversation, item, customer, result.staff.proposal, now)
    return ticket
