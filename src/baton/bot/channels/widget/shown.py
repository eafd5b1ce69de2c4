"""A message as the customer's browser gets it. What is only for staff is not here."""

from dataclasses import asdict
from typing import Any

from baton.coordinator.reply.blocks import Block, Prose, Quote, Span, quoted_words
from baton.features.conversations.messages import Message


def shown(message: Message) -> dict[str, Any]:
    return {
        "id": message.id,
        "key": message.key,
        "author": message.author,
        "kind": message.kind,
        "at": message.created_at,
        "blocks": [_block(block) for block in message.blocks],
        "buttons": [asdict(button) for button in message.buttons],
        "files": [asdict(file) for file in message.files],
    }


def _block(block: Block) -> dict[str, Any]:
    """Each has its plain `text`, which is what a screen reader is told of a new message."""
    if not isinstance(block, Quote):
        return block.model_dump(include={"type", "text", "apart"})
    source = block.source.model_dump(include={"title", "version", "section", "page", "url"})
    if block.source_only:
        links = (Prose(spans=(Span(text=link.text, url=link.url),)) for link in block.links)
        block = block.model_copy(update={"content": tuple(links), "marks": ("", "")})
    return {
        **block.model_dump(include={"type", "content", "marks", "apart"}),
        "text": "".join(stretch.text for stretch in quoted_words(block)),
        "source": {**source, "opens": block.source.revision is not None},
    }
