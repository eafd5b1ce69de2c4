"""A message as the customer's browser gets it. What is only for staff is not here."""

from dataclasses import asdict
from typing import Any

from baton.bot.store.messages import Message


def shown(message: Message) -> dict[str, Any]:
    return {
        "id": message.id,
        "key": message.key,
        "author": message.author,
        "kind": message.kind,
        "at": message.created_at,
        "blocks": _blocks(message),
        "buttons": [asdict(button) for button in message.buttons],
        "files": [asdict(file) for file in message.files],
    }


def _blocks(message: Message) -> list[dict[str, Any]]:
    """The text, cut so that each quote stands alone and its source replaces the line that named it."""
    blocks: list[dict[str, Any]] = []
    rest = message.text
    for citation in message.citations:
        before, found, after = rest.partition(f"\n{citation.line}")
        if not found or citation.quote not in before:
            continue
        start = before.rfind("\n", 0, before.rindex(citation.quote)) + 1
        source = {name: getattr(citation, name) for name in ("title", "version", "section", "page")}
        blocks += [{"text": before[:start].strip()}, {"text": before[start:], "source": source}]
        rest = after
    return [block for block in (*blocks, {"text": rest.strip()}) if block["text"]]
