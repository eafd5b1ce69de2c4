"""Reads an update: who said what, and whether it was said to the bot."""

import re
from collections import deque
from dataclasses import dataclass, replace
from typing import Any

from aiogram.types import CallbackQuery, Chat, Message, User
from pydantic import ValidationError

from baton.bot.store.telegram import Person
from baton.bot.store.telegram_updates import Arrival, Attachment
from baton.language.text import clean, digest, mask_card_numbers

ALLOWED_UPDATES = ["message", "edited_message", "callback_query", "my_chat_member"]
LINK_CODE = re.compile(r"link-[\w-]{32}", re.ASCII)
COMMANDS = ("start", "help", "human", "logout")
_COMMAND = re.compile(r"/(?P<name>[A-Za-z]\w{0,31})(?:@(?P<bot>\w+))?(?:\s+(?P<rest>.*))?", re.ASCII | re.DOTALL)
_UNREADABLE = frozenset(
    """animation audio checklist contact dice game live_photo location paid_media poll sticker story unknown venue
    video video_note voice""".split()  # noqa: SIM905
)
_ESSENTIAL = ("message_id", "date", "chat", "from", "text", "caption", "message_thread_id", "is_topic_message")


@dataclass(frozen=True)
class GroupMoved:
    old: str
    new: str


class Reader:
    def __init__(self, me: User) -> None:
        self._me, self._name = me, (me.username or "").lower()
        self._mention = re.compile(rf"(?<!\w)@{re.escape(self._name)}(?!\w)[,:]?", re.IGNORECASE | re.ASCII)
        self._albums: deque[str] = deque(maxlen=1000)  # in a group, only an album's caption shows who it is for

    def read(self, update: dict[str, Any], max_file_bytes: int) -> Arrival | GroupMoved | None:
        """None for what needs no reply. Raises `ValidationError` if not even the sender can be made out."""
        if "callback_query" in update:
            return _press(CallbackQuery.model_validate(update["callback_query"]))
        edited = "edited_message" in update
        if not edited and "message" not in update:
            return None
        message, whole = _message(update["edited_message" if edited else "message"])
        if message.migrate_to_chat_id:
            return GroupMoved(str(message.chat.id), str(message.migrate_to_chat_id))
        sender, text = message.sender_chat or message.from_user, message.text or message.caption or ""
        if sender is None or (isinstance(sender, User) and sender.is_bot):
            return None
        attachment = _attachment(message, max_file_bytes)
        has_file = bool(message.photo or message.document)
        unreadable = not attachment and (has_file or message.content_type in _UNREADABLE or not (whole or text))
        key = f"{message.message_id}-{int(message.date.timestamp())}"  # numbers start again when a group is upgraded
        person = _person(message.chat, message, sender)
        arrival = Arrival(key, person, "", attachment, unreadable, message.media_group_id)
        if edited:
            # A shared live location is edited every few seconds.
            arrival = replace(arrival, key=f"{key}-e{update['update_id']}", edits=key, unreadable=False, album=None)
        if not (text or attachment or arrival.unreadable):
            return None
        command = _COMMAND.fullmatch(text)
        if not person.private and not self._is_addressed(message, text, command):
            return None
        if command:
            return _command(arrival, command["name"].lower(), command["rest"] or "")
        return replace(arrival, text=masked(text if person.private else self._mention.sub("", text).strip()))

    def _is_addressed(self, message: Message, text: str, command: re.Match[str] | None) -> bool:
        replied_to = message.reply_to_message and message.reply_to_message.from_user
        if command:
            addressed = command["bot"].lower() == self._name if command["bot"] else command["name"].lower() in COMMANDS
        else:
            addressed = bool(self._mention.search(text) or (replied_to and replied_to.id == self._me.id))
        if addressed and message.media_group_id:
            self._albums.append(message.media_group_id)
        return addressed or message.media_group_id in self._albums


def masked(text: str) -> str:
    """A deep link that is pasted instead of opened would still sign in whoever read it."""
    return mask_card_numbers(LINK_CODE.sub("link-…", clean(text)))


def message_number(key: str | None) -> int | None:
    """Telegram's own id, from the key of a customer's message."""
    number = (key or "").partition("-")[0]
    return int(number) if number.isdigit() else None


def _message(raw: Any) -> tuple[Message, bool]:
    """A field that is newer than aiogram must not cost the customer their text. True if nothing was left out."""
    try:
        return Message.model_validate(raw), True
    except ValidationError as error:
        unknown = {fault["loc"][0] for fault in error.errors() if fault["loc"]}.difference(_ESSENTIAL)
        if not unknown:
            raise
        return Message.model_validate({name: value for name, value in raw.items() if name not in unknown}), False


def _command(arrival: Arrival, name: str, rest: str) -> Arrival:
    arrival = replace(arrival, text=f"/{name}", edits=None)
    if name == "start" and rest.startswith("link-"):
        return replace(arrival, command="link", link=digest(rest.strip()))
    if name == "start":
        return replace(arrival, say="notice")
    if name == "logout":
        return replace(arrival, command="logout")
    if name == "human":
        return replace(arrival, command="human", text=masked(f"/human {rest}".strip()))
    # In a group, a command is the one kind of message that is sure to reach a bot.
    return (
        replace(arrival, text=masked(rest)) if rest.strip() else replace(arrival, text=masked(f"/{name}"), say="help")
    )


def _press(query: CallbackQuery) -> Arrival:
    chat = query.message.chat if query.message else Chat(id=query.from_user.id, type="private")
    person = _person(chat, query.message if isinstance(query.message, Message) else None, query.from_user)
    return Arrival(f"q{query.id}", person, query=query.id, button=masked(query.data or "") or "?")


def _person(chat: Chat, message: Message | None, sender: User | Chat) -> Person:
    topic = f"/{message.message_thread_id}" if message and message.is_topic_message else ""
    language = sender.language_code if isinstance(sender, User) else None
    return Person(f"{chat.id}{topic}", sender.id, masked(sender.full_name), chat.type == "private", language)


def _attachment(message: Message, limit: int) -> Attachment | None:
    if fitting := [size for size in message.photo or () if (size.file_size or 0) <= limit]:
        return Attachment(max(fitting, key=lambda size: size.width * size.height).file_id, "photo.jpg")
    if (document := message.document) and not message.animation and (document.file_size or 0) <= limit:
        return Attachment(document.file_id, masked(document.file_name or "file"))
    return None
