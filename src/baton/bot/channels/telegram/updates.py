"""Reads an update: who said what, and whether it was said to the bot."""

import re
from collections import deque
from dataclasses import dataclass, replace

import structlog
from aiogram.types import CallbackQuery, Chat, Message, User

from baton.bot.channels.telegram.content import Content, Json, read_content
from baton.bot.channels.telegram.telegram_chats import Person
from baton.bot.channels.telegram.telegram_updates import Arrival
from baton.features.conversations.safe_input import MAX_STORED
from baton.language.text import clean, digest, mask_card_numbers

ALLOWED_UPDATES = ["message", "edited_message", "callback_query", "my_chat_member"]
LINK_CODE = re.compile(r"link-[\w-]{32}", re.ASCII)
COMMANDS = ("start", "help", "human", "logout")
_COMMAND = re.compile(r"/(?P<name>[A-Za-z]\w{0,31})(?:@(?P<bot>\w+))?(?:\s+(?P<rest>.*))?", re.ASCII | re.DOTALL)
# The rest of a message is read as plain JSON, so a field that is newer than aiogram costs the customer nothing.
_ENVELOPE = (
    "message_id", "date", "edit_date", "chat", "from", "sender_chat", "message_thread_id", "is_topic_message",
    "media_group_id", "migrate_to_chat_id",
)  # fmt: skip
_EDITABLE_SECONDS = 48 * 3600
log = structlog.get_logger()


@dataclass(frozen=True)
class GroupMoved:
    old: str
    new: str


class Reader:
    def __init__(self, me: User) -> None:
        self._me, self._name = me, (me.username or "").lower()
        self._mention = re.compile(rf"(?<!\w)@{re.escape(self._name)}(?!\w)[,:]?", re.IGNORECASE | re.ASCII)
        self._albums: deque[str] = deque(maxlen=1000)  # in a group, only an album's caption shows who it is for

    def read(self, update: Json, max_file_bytes: int) -> Arrival | GroupMoved | None:
        """None for what needs no reply. Raises `ValidationError` if not even the sender can be made out."""
        if "callback_query" in update:
            return _press(CallbackQuery.model_validate(update["callback_query"]))
        if (raw := update.get("message", update.get("edited_message"))) is None:
            _note(update)
            return None
        message = Message.model_validate({name: raw[name] for name in _ENVELOPE if name in raw})
        if message.migrate_to_chat_id:
            return GroupMoved(str(message.chat.id), str(message.migrate_to_chat_id))
        sender, content = message.sender_chat or message.from_user, read_content(raw, max_file_bytes)
        if content is None or sender is None or (isinstance(sender, User) and sender.is_bot):
            return None
        arrival = _arrival(message, _person(message.chat, message, sender), content)
        if "message" not in update:
            arrival = _edit(arrival, message, update["update_id"])
        text, private = content.text, arrival.person.private
        command = _COMMAND.fullmatch(text)
        if not private and not self._is_addressed(raw, text, command):
            return None
        if command:
            arrival = _command(arrival, command["name"].lower(), command["rest"] or "")
        else:
            arrival = replace(arrival, text=masked(text if private else self._mention.sub("", text).strip()))
        return _within_limit(arrival)

    def _is_addressed(self, message: Json, text: str, command: re.Match[str] | None) -> bool:
        replied_to, album = message.get("reply_to_message", {}).get("from", {}), message.get("media_group_id")
        if command:
            addressed = command["bot"].lower() == self._name if command["bot"] else command["name"].lower() in COMMANDS
        else:
            addressed = bool(self._mention.search(text) or replied_to.get("id") == self._me.id)
        if addressed and album:
            self._albums.append(album)
        return addressed or album in self._albums


def masked(text: str) -> str:
    """Also hides the code of a pasted sign-in link, which would sign in whoever read it."""
    return mask_card_numbers(LINK_CODE.sub("link-…", clean(text)))


def message_number(key: str | None) -> int | None:
    """Telegram's own id, from the key of a customer's message."""
    number = (key or "").partition("-")[0]
    return int(number) if number.isdigit() else None


def _note(update: Json) -> None:
    """Logs a group's id for the operator. Other kinds of update come only if another program asked for them."""
    if (change := update.get("my_chat_member")) is None:
        log.warning("telegram_update_not_asked_for", kinds=sorted(update.keys() - {"update_id"}))
    elif change["chat"]["type"] != "private":
        log.info("telegram_group", chat=change["chat"]["id"], bot_is=change["new_chat_member"]["status"])


def _arrival(message: Message, person: Person, content: Content) -> Arrival:
    key = f"{message.message_id}-{int(message.date.timestamp())}"  # numbers start again when a group is upgraded
    files = tuple(replace(each, name=masked(each.name)) for each in content.attachments)
    first = files[0] if files else None
    return Arrival(key, person, "", first, content.unreadable, message.media_group_id, further=files[1:])


def _edit(arrival: Arrival, message: Message, update: int) -> Arrival:
    """A customer's own edit has a date, within the time that Telegram allows for it."""
    by_hand = bool(message.edit_date) and (message.edit_date or 0) - message.date.timestamp() <= _EDITABLE_SECONDS
    return replace(arrival, key=f"{arrival.key}-e{update}", edits=arrival.key, album=None, may_be_new=by_hand)


def _within_limit(arrival: Arrival) -> Arrival:
    if len(arrival.text) <= MAX_STORED:
        return arrival
    return replace(arrival, text=arrival.text[:MAX_STORED], unreadable=True)


def _command(arrival: Arrival, name: str, rest: str) -> Arrival:
    arrival = replace(arrival, text=f"/{name}")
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
