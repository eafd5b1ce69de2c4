"""Cuts a reply into pieces that Telegram takes, each with its styles. It counts in UTF-16 units."""

from collections.abc import Iterator, Sequence

from aiogram.types import MessageEntity

from baton.bot.channels.splitting import split, units
from baton.coordinator.reply.blocks import Block, Styled, styled

MAX_UNITS = 4096
MAX_ENTITIES = 100  # in one message; Telegram ignores any more
_ENTITIES = {"source": "italic", "heading": "bold", "code": "pre"}


def styled_pieces(blocks: Sequence[Block]) -> Iterator[tuple[str, list[MessageEntity]]]:
    stretches = list(styled(blocks))
    whole, end = "".join(stretch.text for stretch in stretches), 0
    for piece in split(whole, MAX_UNITS):
        start = whole.index(piece, end)
        end = start + len(piece)
        yield piece, list(_entities(stretches, piece, start))[:MAX_ENTITIES]


def _entities(stretches: Sequence[Styled], piece: str, start: int) -> Iterator[MessageEntity]:
    """`start` is where the piece begins in the whole text. A stretch may run over either of its ends."""
    end = -start
    for stretch in stretches:
        first, end = max(end, 0), end + len(stretch.text)
        if end <= 0 or not (words := piece[first:end]):
            continue
        offset, length = units(piece[:first]), units(words)
        if kind := _ENTITIES.get(stretch.style):
            yield MessageEntity(type=kind, offset=offset, length=length)
        # Telegram links only to the web. It finds an email address or a phone number in the text by itself.
        if stretch.url and stretch.url.lower().startswith("http"):
            yield MessageEntity(type="text_link", offset=offset, length=length, url=stretch.url)
