"""Text as Chatwoot needs it. Chatwoot fills in a message as a Liquid template, and shows it as Markdown."""

import re
from collections.abc import Sequence

from baton.bot.channels.splitting import split
from baton.coordinator.reply.blocks import Block, styled
from baton.language.text import shorten

WIDGET = "Channel::WebWidget"
_UNLIMITED = (WIDGET, "Channel::Email", "Channel::Api", "")
_LONGEST, _LONGEST_ELSEWHERE = 100_000, 1000  # WhatsApp takes 1,024 characters above buttons, and Instagram 1,000 bytes
_COUNT_BYTES = ("Channel::Instagram", "Channel::FacebookPage")
_TITLES = {"Channel::Whatsapp": 20}
_LIQUID = re.compile(r"\{(?=[{%])")
_MARKDOWN = re.compile(r"[\\`*_\[\]<>|~]|(?<=mention):")
_LINKING = re.compile(r"[\\\[\]<]|(?<=mention):")


def inert(text: str) -> str:
    """An invisible sign keeps "{{contact.email}}", typed by anyone, from being filled in."""
    return _LIQUID.sub("{\u2060", text)


def literal(text: str) -> str:
    """For a note, in which a customer's words must not become a picture, a disguised link or a mention."""
    return inert(_MARKDOWN.sub(r"\\\g<0>", text))


def unlinked(text: str) -> str:
    """As `literal`, for a reply that may repeat the customer's question. Its own addresses must still work."""
    return inert(_LINKING.sub(r"\\\g<0>", text))


def pieces_of(blocks: Sequence[Block], medium: str) -> list[str]:
    """The shop's code stays exactly as it is, since Chatwoot fills in nothing between backticks."""
    whole = "".join(f"```\n{each.text}\n```" if each.style == "code" else inert(each.text) for each in styled(blocks))
    limit = _LONGEST if medium in _UNLIMITED else _LONGEST_ELSEWHERE
    return [
        smaller
        for piece in split(whole, limit)
        for smaller in (split(piece, limit // 3) if medium in _COUNT_BYTES and len(piece.encode()) > limit else [piece])
    ]


def title_of(label: str, medium: str) -> str:
    return shorten(label, _TITLES.get(medium, 200))
