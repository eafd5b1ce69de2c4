"""Buttons under a message. A channel carries only a short id, which means nothing in another conversation."""

import secrets
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from sqlalchemy import Connection, Row, insert, select, update

from baton.coordinator.reply.blocks import Choice, ChoiceKind
from baton.store.tables import buttons

DOUBLE_CLICK_SECONDS = 2
_ADD = insert(buttons)


class UnknownButtonError(Exception):
    """The conversation has no such button."""


@dataclass(frozen=True)
class Button:
    id: str  # 12 ASCII characters
    kind: ChoiceKind
    label: str
    pressed: bool


def keep_buttons(
    connection: Connection, conversation: str, message: int, turn: int | None, choices: Sequence[Choice]
) -> None:
    for place, choice in enumerate(choices):
        row = {"id": secrets.token_urlsafe(9), "conversation_id": conversation, "message_id": message, "place": place}
        meaning = {"kind": choice.kind, "label": choice.label, "data": {"turn": turn, **choice.data}}
        connection.execute(_ADD, row | meaning)


def find_button(connection: Connection, conversation: str, button: str) -> Row[Any]:
    query = select(buttons).filter_by(id=button, conversation_id=conversation)
    if not button.isprintable() or (row := connection.execute(query).first()) is None:
        raise UnknownButtonError("this conversation has no such button")
    return row


def note_press(connection: Connection, button: str, inbox_id: int, now: float) -> None:
    connection.execute(update(buttons).filter_by(id=button).values(pressed_at=now, inbox_id=inbox_id))
