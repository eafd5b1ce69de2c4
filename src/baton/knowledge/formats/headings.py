"""Headings that a file does not mark as such: bold lines, questions and captions."""

import re
from collections.abc import Iterable
from dataclasses import replace

from baton.knowledge.formats.blocks import Block

GUESSED = 7  # below h6
LOCAL = 20  # from here on, a caption or a question: it heads only its own table or answer
END_OF_LOCAL = Block("heading", "", LOCAL)
NUMBERING = re.compile(r"(?:\d{1,2}(?:\.\d{1,2})+\.?|\d{1,2}[.)]|[A-Z]\.|[IVX]+\.)\s+")
_STATES = re.compile(r"(?i)^(?:no|never|do not|don['’]t|we|you)\s|\b(?:must|cannot)\b|^(?:请勿|不得|禁止|严禁)")


def is_question(text: str) -> bool:
    return text.endswith(("?", "？")) and len(text) <= 200


def could_be_heading(text: str) -> bool:
    """A heading is never quoted, so what reads like a statement must stay a paragraph."""
    if not re.search(r"[^\W\d_]", text) or re.search(r"[:：]\s*[$€£¥]?\d", text):
        return False
    short = len(text.split()) <= 10 and len(text.encode()) <= 90
    return is_question(text) or (short and not _STATES.search(text) and not text.endswith(tuple(".!,;。！，；")))


def settled(blocks: Iterable[Block]) -> list[Block]:
    """Turns guessed headings that head nothing into paragraphs, and returns to the section after a local heading."""
    found = [block for block in blocks if block.text or block == END_OF_LOCAL]
    result: list[Block] = []
    section: Block | None = None
    for block, following in zip(found, [*found[1:], END_OF_LOCAL], strict=False):
        heads_nothing = following.kind == "heading" and (following.level <= block.level or not following.text)
        leads_in = following.kind == "item" and block.text.endswith((":", "："))
        if block == END_OF_LOCAL:
            if section and (following.kind != "heading" or GUESSED <= following.level < LOCAL):
                result.append(section)
            continue
        if block.kind == "heading" and block.level >= GUESSED and (heads_nothing or leads_in):
            is_title = not result and following.text and not leads_in and block.level < LOCAL
            block = replace(block, level=1) if is_title else replace(block, kind="paragraph", level=0)
        if block.kind == "heading" and block.level < LOCAL:
            section = block
        result.append(block)
    return result
