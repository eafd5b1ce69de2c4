"""Turns a stored message into Chatwoot's messages."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

from baton.bot.channels.chatwoot.api import Api
from baton.bot.channels.chatwoot.events import Thread
from baton.bot.channels.chatwoot.text import WIDGET, pieces_of, title_of
from baton.features.conversations.courier import Piece, UndeliverableError
from baton.features.conversations.messages import Message

_WITH_BUTTONS = (WIDGET, "Channel::Whatsapp", "Channel::Telegram", "")
_MOST_BUTTONS = 10  # WhatsApp's limit


@dataclass(frozen=True)
class Sender:
    api: Api

    def pieces(self, recipient: str, message: Message) -> Sequence[Piece]:
        if message.files:
            raise UndeliverableError("Baton sends no files to Chatwoot; send this reply from there")
        thread = Thread.of(recipient)
        texts, items = pieces_of(message.blocks, thread.medium), _items(message, thread.medium)
        return [partial(self._send, thread, text, items if n == len(texts) else []) for n, text in enumerate(texts, 1)]

    async def typing(self, recipient: str) -> None:
        """Not every version of Chatwoot lets a bot show that it is typing."""

    async def _send(self, thread: Thread, text: str, items: list[dict[str, str]]) -> None:
        offer = {"content_type": "input_select", "content_attributes": {"items": items}} if items else {}
        await self.api.post(thread, "messages", content=text, message_type="outgoing", private=False, **offer)


def _items(message: Message, medium: str) -> list[dict[str, str]]:
    """Related articles stand under the news of a ticket, after which the bot stays out and could not open them."""
    items = [
        {"title": title_of(button.label, medium), "value": button.id}
        for button in message.buttons
        if button.kind != "related"
    ][:_MOST_BUTTONS]
    are_distinct = len({item["title"] for item in items}) == len(items)
    return items if medium in _WITH_BUTTONS and are_distinct else []
