"""The customer's one-tap rating of a resolved ticket. A tap is no turn: it reopens nothing."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from sqlalchemy import Connection, Row, update

from baton.coordinator.blocks import Choice
from baton.features.analytics.facts import count_rating
from baton.features.conversations.messages import send
from baton.store.tables import buttons, tickets


@dataclass(frozen=True)
class RatingRequest:
    """In the customer's language."""

    question: str
    labels: Mapping[int, str]
    thanks: str


def ask_for_rating(connection: Connection, conversation: str, ticket: int, request: RatingRequest, now: float) -> None:
    choices = [
        Choice("rate", label, {"ticket": ticket, "rating": rating, "thanks": request.thanks})
        for rating, label in request.labels.items()
    ]
    send(connection, conversation, "bot", request.question, now, choices=choices)


def rate(connection: Connection, button: Row[Any], now: float) -> None:
    """The last tap counts, so that a slip can be put right. Only the first is thanked."""
    ticket = update(tickets).filter_by(id=button.data["ticket"])
    if connection.execute(ticket.filter_by(rated_at=None).values(rated_at=now)).rowcount:
        send(connection, button.conversation_id, "bot", button.data["thanks"], now)
    connection.execute(ticket.values(rating=button.data["rating"]))
    count_rating(connection, button.conversation_id, button.data["ticket"], button.data["rating"], now)
    connection.execute(update(buttons).filter_by(message_id=button.message_id).values(pressed_at=None))
    connection.execute(update(buttons).filter_by(id=button.id).values(pressed_at=now))
