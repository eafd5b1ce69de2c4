"""A message's blocks, as they are kept beside its text in the column `citations`."""

from collections.abc import Iterable, Sequence
from typing import Any

from pydantic import TypeAdapter

from baton.coordinator.reply.blocks import Block, Prose, Quote, Source, Span, Text, plain

_BLOCKS = TypeAdapter(list[Block])


def to_column(blocks: Sequence[Block]) -> list[dict[str, Any]]:
    return [block.model_dump(mode="json") for block in blocks]


def from_column(text: str, stored: list[dict[str, Any]] | None) -> list[Block]:
    """What a person wrote has no blocks stored, and the first release stored only each quote's words and source."""
    if stored and "type" in stored[0]:
        return _BLOCKS.validate_python(stored)
    return around(text, filter(None, (_from_citation(text, citation) for citation in stored or ())))


def around(text: str, quotes: Iterable[Quote]) -> list[Block]:
    """The blocks of a text that is only known as text, such as an agent's edit. It keeps the quotes that are intact."""
    blocks: list[Block] = []
    rest = f"\n{text}"
    for quote in quotes:
        before, found, after = f"{rest}\n".partition(f"\n{plain([quote])}\n")
        if found:
            blocks += [*_text(before.removesuffix("\n")), quote.model_copy(update={"apart": before.endswith("\n")})]
            rest = f"\n{after}"[:-1]
    return [*blocks, *_text(rest)]


def _text(piece: str) -> list[Text]:
    apart = piece.startswith("\n\n")
    return [Text(text=piece[2 if apart else 1 :], apart=apart)] if piece.strip() else []


def _from_citation(text: str, citation: dict[str, Any]) -> Quote | None:
    """The quote's marks, and an FAQ's question, are on its first and last lines."""
    start = text.find(citation["quote"])
    end = text.find(f"\n{citation['line']}", start + len(citation["quote"]))
    if start < 0 or end < 0:
        return None
    words = text[text.rfind("\n", 0, start) + 1 : end]
    return Quote(content=(Prose(spans=(Span(text=words),)),), source=Source(**citation), marks=("", ""))
