"""The customer's one-tap rating of a resolved ticket. A tap is no turn: it reopens nothing."""

from collections.abc import Mapping
from typing import Any

from sqlalchemy import Connection, Row, update

from baton.coordinator.reply.blocks import Choice
from baton.features.analytics.facts import count_rating
from baton.features.conversations.channel import API, Channel
from baton.features.conversations.conversations import require_conversation
from baton.features.conversations.messages import send
from baton.store.news import report_to_staff
from baton.store.tables import buttons, tickets
from baton.store.tables.ticket import RATINGS
from baton.workspace.shop import Shop


def ask_for_rating(
    connection: Connection, conversation: str, ticket: int, shop: Shop, channels: Mapping[str, Channel], now: float
) -> None:
    """Unless ratings are off, or the channel has no buttons."""
    row = require_conversation(connection, conversation)
    if shop.config.inbox.ratings and channels.get(row.channel, API).buttons:
        say = shop.team.phrases.in_language(row.language or "").say
        choices = [
            Choice("rate", say(f"button_{name}"), {"ticket": ticket, "rating": rating, "thanks": say("rated")})
            for rating, name in RATINGS.items()
        ]
        send(connection, conversation, "bot", say("rate"), now, choices=choices)


def rate(connection: Connection, button: Row[Any], now: float) -> None:
    """The last tap counts, so that a slip can be put right. Only the first is thanked."""
    ticket = update(tickets).filter_by(id=button.data["ticket"])
    if connection.execute(ticket.filter_by(rated_at=None).values(rated_at=now)).rowcount:
        send(connection, button.conversation_id, "bot", button.data["thanks"], now)
    connection.execute(ticket.values(rating=button.data["rating"]))
    count_rating(connection, button.conversation_id, button.data["ticket"], button.data["rating"], now)
    connection.execute(update(buttons).filter_by(message_id=button.message_id).values(pressed_at=None))
    connection.execute(update(buttons).filter_by(id=button.id).values(pressed_at=now))
    report_to_staff(button.conversation_id)
