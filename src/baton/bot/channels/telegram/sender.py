"""Turns a stored message into calls of the Bot API. Text goes as plain text with entities, so nothing is escaped."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from typing import Any

from aiogram.methods import SendChatAction, SendDocument, SendMessage, SendPhoto, TelegramMethod
from aiogram.types import (
    BufferedInputFile,
    InlineKeyboardButton,
    InlineKeyboardMarkup,
    LinkPreviewOptions,
    MessageEntity,
    ReplyParameters,
)

from baton.bot.app import App
from baton.bot.channels.telegram import telegram_chats
from baton.bot.channels.telegram.api import Api, BadRequestError, GroupMovedError
from baton.bot.channels.telegram.pacing import Pacer
from baton.bot.channels.telegram.text import styled_pieces
from baton.bot.channels.telegram.updates import message_number
from baton.coordinator.reply.blocks import Text
from baton.coordinator.reply.wording import Wording
from baton.features.conversations.buttons import Button
from baton.features.conversations.courier import Piece, TryLaterError, UndeliverableError
from baton.features.conversations.files import File, read_file
from baton.features.conversations.messages import Message
from baton.workers.workers import Confirm

_PHOTO_TYPES = ("image/jpeg", "image/png")
_MAX_PHOTO_BYTES = 10_000_000


class Sender:
    def __init__(self, app: App, api: Api, address: Callable[[], str | None], confirm: Confirm | None = None) -> None:
        """Without `confirm`, which only the process that delivers has, it is good for `typing` alone."""
        self._app, self._api, self._address, self._confirm = app, api, address, confirm
        self._pacer = Pacer(lambda: app.shop.config.telegram)

    def pieces(self, recipient: str, message: Message) -> Sequence[Piece]:
        if recipient == telegram_chats.SIGNED_OUT:
            raise UndeliverableError("the customer has signed out of their Telegram chat")
        where, texts = _where(recipient), list(styled_pieces(message.blocks))
        return [
            *(partial(self._text, where, message, *text, n == len(texts)) for n, text in enumerate(texts, 1)),
            *(partial(self._file, where, message, file) for file in message.files),
        ]

    async def typing(self, recipient: str) -> None:
        where = _where(recipient)
        if self._pacer.wait(where["chat_id"]) <= 0:
            await self._call(SendChatAction(**where, action="typing"), where["chat_id"])

    async def _text(
        self, where: dict[str, Any], message: Message, text: str, entities: list[MessageEntity], last: bool
    ) -> None:
        key, language, under = None, None, None
        if where["chat_id"] < 0 or any(button.kind == "related" for button in message.buttons):
            key, language = await self._app.database.read(telegram_chats.replying_to, message.conversation, message.id)
        wording = self._app.shop.team.phrases.in_language(language or "")
        buttons = [_button(button, wording) for button in message.buttons if last]
        if where["chat_id"] < 0:
            if number := message_number(key):
                under = ReplyParameters(message_id=number, allow_sending_without_reply=True)
            private = any(isinstance(block, Text) and block.phrase == "need_private" for block in message.blocks)
            if private and last and (address := self._address()):
                buttons.insert(0, InlineKeyboardButton(text=wording.say("button_private"), url=address))
        method = SendMessage(
            **where,
            text=text,
            entities=entities,
            # For a preview, Telegram would open a customer's invoice link.
            link_preview_options=LinkPreviewOptions(is_disabled=True),
            reply_parameters=under,
            reply_markup=InlineKeyboardMarkup(inline_keyboard=[[button] for button in buttons]) if buttons else None,
        )
        if any(entity.url for entity in entities):
            # Telegram refuses the whole message over one address that it dislikes. The text spells each one out.
            with suppress(BadRequestError):
                await self._send(method, where["chat_id"])
                return
            method = method.model_copy(update={"entities": [entity for entity in entities if not entity.url]})
        await self._send(method, where["chat_id"])

    async def _file(self, where: dict[str, Any], message: Message, file: File) -> None:
        if (upload := await self._app.database.read(read_file, message.conversation, file.id)) is None:
            raise UndeliverableError(f"“{file.name}” has been deleted")
        content = BufferedInputFile(upload.content, upload.name)
        if file.media_type in _PHOTO_TYPES and file.size <= _MAX_PHOTO_BYTES:
            with suppress(BadRequestError):  # Telegram takes a very long screenshot only as a document
                await self._send(SendPhoto(**where, photo=content), where["chat_id"])
                return
        await self._send(SendDocument(**where, document=content), where["chat_id"])

    async def _send(self, method: TelegramMethod[Any], chat: int) -> None:
        assert self._confirm
        await self._pacer.turn(chat)
        await self._confirm()
        await self._call(method, chat)

    async def _call(self, method: TelegramMethod[Any], chat: int) -> None:
        try:
            await self._api.call(method)
        except GroupMovedError as error:
            await self._app.database.write(telegram_chats.move_group, str(chat), str(error.chat))
            raise
        except TryLaterError as error:
            if error.retry_after:
                self._pacer.hold(chat, error.retry_after)
            raise


def _button(button: Button, wording: Wording) -> InlineKeyboardButton:
    """Telegram has no caption for a keyboard, so an article's title has to say why it is there."""
    label = wording.say("button_related", heading=button.label) if button.kind == "related" else button.label
    return InlineKeyboardButton(text=label, callback_data=button.id)


def _where(recipient: str) -> dict[str, Any]:
    chat, _, topic = recipient.partition("/")
    return {"chat_id": int(chat), "message_thread_id": int(topic) if topic else None}
