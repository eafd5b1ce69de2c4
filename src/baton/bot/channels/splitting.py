"""Cuts a long text into messages. It counts in UTF-16 units, as messengers do."""

import regex

_BREAKS = [regex.compile(pattern) for pattern in (r"\n\n", r"\n", r"[.!?] |[。！？]", r" ")]
_CHARACTER = regex.compile(r"\X")  # as a reader sees it: a flag, or a family of four, is one


def units(text: str) -> int:
    return len(text.encode("utf-16-le")) // 2


def split(text: str, limit: int) -> list[str]:
    """At a paragraph, line, sentence or word where one ends late enough, and never inside a character."""
    pieces, text = [], text.strip()
    while units(text) > limit:
        end = _cut(text, limit)
        pieces.append(text[:end].rstrip())
        text = text[end:].lstrip()
    return [*pieces, text] if text else pieces


def _cut(text: str, limit: int) -> int:
    room = len(text.encode("utf-16-le")[: limit * 2].decode("utf-16-le", "ignore"))
    whole = {found.end() for found in _CHARACTER.finditer(text[: room + 1]) if found.end() <= room}
    for pattern in _BREAKS:
        if ends := whole.intersection(found.end() for found in pattern.finditer(text, room // 2, room)):
            return int(max(ends))
    return int(max(whole, default=room))
