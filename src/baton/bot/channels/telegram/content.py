"""What a message holds: its words, its files, and whether it has anything else.

Telegram keeps adding kinds of content. So only what is known to say nothing is passed over, and for all the rest that
cannot be read, the customer is told. The JSON is read directly, since one new block would fail a whole aiogram model.
"""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any

from aiogram.types import Document, PhotoSize
from pydantic import ValidationError

from baton.bot.channels.telegram.telegram_updates import Attachment
from baton.features.conversations.safe_input import MAX_FILES

Json = dict[str, Any]
# How the fields of service messages begin. They report what happened in a chat, and nobody expects a reply.
_EVENTS = tuple(
    """boost_added channel_chat_created chat_background_set chat_owner_ checklist_tasks_ community_chat_
    connected_website delete_chat_photo direct_message_price_ forum_topic_ general_forum_topic_ giveaway_created
    giveaway_completed group_chat_created left_chat_ managed_bot_created message_auto_delete_timer_ migrate_ new_chat_
    paid_message_price_ pinned_message poll_option_ proximity_alert_ refunded_payment successful_payment
    suggested_post_approv suggested_post_declined suggested_post_paid suggested_post_refunded supergroup_chat_created
    video_chat_ voice_chat_ write_access_allowed""".split()  # noqa: SIM905
)
_FROM_OTHER_CHATS = ("external_reply", "reply_to_story")
_TEXT_BLOCKS = frozenset(
    """anchor blockquote buttons collage details divider expandable_blockquote footer heading list
    mathematical_expression paragraph pre pullquote slideshow table thinking""".split()  # noqa: SIM905
)
_WORDS = ("text", "alternative_text", "expression", "button")
_MAX_DEPTH = 50


@dataclass
class Content:
    text: str = ""
    attachments: list[Attachment] = field(default_factory=list)
    unreadable: bool = False  # it has something besides these


def read_content(message: Json, max_file_bytes: int) -> Content | None:
    """None for a service message."""
    if any(name.startswith(_EVENTS) for name in message):
        return None
    return _Reading(max_file_bytes).of(message)


class _Reading:
    def __init__(self, max_file_bytes: int) -> None:
        self._limit, self._content = max_file_bytes, Content()
        self._links: list[str] = []

    def of(self, message: Json) -> Content:
        content, rich = self._content, message.get("rich_message", {})
        lines = [message.get("text", ""), message.get("caption", ""), *self._blocks(rich.get("blocks", []), 0)]
        text = "\n".join(line for line in lines if line.strip())
        entities = [*message.get("entities", []), *message.get("caption_entities", [])]
        # A link's address does not show in its words, and staff may need it.
        links = dict.fromkeys([*(entity["url"] for entity in entities if "url" in entity), *self._links])
        content.text = "\n".join([text, *(link for link in links if link not in text)]).strip()
        # A caption always belongs to some other content.
        if "photo" in message or "document" in message or "caption" in message or not (text or content.attachments):
            self._take_file(message)
        content.unreadable |= any(name in message for name in _FROM_OTHER_CHATS)
        return content

    def _take_file(self, holder: Json) -> None:
        attachment = _attachment(holder, self._limit)
        if attachment and len(self._content.attachments) < MAX_FILES:
            self._content.attachments.append(attachment)
        else:
            self._content.unreadable = True

    def _blocks(self, blocks: list[Json], depth: int) -> Iterator[str]:
        if blocks and depth > _MAX_DEPTH:
            self._content.unreadable = True
            return
        for block in blocks:
            if block.get("type") not in _TEXT_BLOCKS:
                self._take_file(block)
            yield from self._lines(block, depth + 1)

    def _lines(self, block: Json, depth: int) -> Iterator[str]:
        """By the names of its fields, so that the words of a new kind of block are kept too."""
        for name in ("summary", "text", "expression"):
            yield self._words(block.get(name, ""), depth)
        yield from self._blocks(block.get("blocks", []), depth)
        for item in block.get("items", []):
            box = ("[x]" if item.get("is_checked") else "[ ]") if item.get("has_checkbox") else ""
            said = "\n".join(filter(None, self._blocks(item.get("blocks", []), depth)))
            yield " ".join(filter(None, (item.get("label"), box, said)))
        for row in [*block.get("cells", []), block.get("buttons", [])]:
            yield " | ".join(self._words(cell, depth) if "text" in cell else "" for cell in row)
        for name in ("caption", "credit"):
            yield self._words(block.get(name, ""), depth)

    def _words(self, text: str | list[Any] | Json, depth: int) -> str:
        if isinstance(text, str):
            return text
        if depth <= _MAX_DEPTH and isinstance(text, list):
            return "".join(self._words(each, depth + 1) for each in text)
        if depth <= _MAX_DEPTH and isinstance(text, dict):
            self._links += [text["url"]] if "url" in text else []
            parts = [text[name] for name in (*_WORDS, "credit") if name in text]
            if parts or text.get("type") == "anchor":
                return " ".join(self._words(part, depth + 1) for part in parts)
        self._content.unreadable = True
        return ""


def _attachment(holder: Json, limit: int) -> Attachment | None:
    """The photo or document of a message or a block, if it has one within the limit."""
    try:
        sizes = [PhotoSize.model_validate(size) for size in holder.get("photo", [])]
        document = Document.model_validate(holder["document"]) if "document" in holder else None
    except ValidationError:
        return None
    if fitting := [size for size in sizes if (size.file_size or 0) <= limit]:
        return Attachment(max(fitting, key=lambda size: size.width * size.height).file_id, "photo.jpg")
    # An animation comes as a document too, for older bots.
    if document and "animation" not in holder and (document.file_size or 0) <= limit:
        return Attachment(document.file_id, document.file_name or "file")
    return None
