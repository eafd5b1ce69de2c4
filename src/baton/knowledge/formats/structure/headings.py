"""Headings that a file does not mark as such: bold lines, questions and captions."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import replace

from baton.knowledge.formats.blocks import Block
from baton.language import lexicon
from baton.language.currencies import SIGNS

HEADINGS = "h1, h2, h3, h4, h5, h6"
GUESSED = 7  # below h6
LOCAL = 20  # from here on, a caption or a question: it heads only its own table or answer
END_OF_LOCAL = Block("heading", "", LOCAL)
NUMBERING = re.compile(r"(?:\d{1,2}(?:\.\d{1,2})+\.?|\d{1,2}[.)]|[A-Z]\.|[IVX]+\.)\s+")
STEP = lexicon.pattern("documents.step")
_STATES = lexicon.pattern("documents.states_a_rule")


def is_question(text: str) -> bool:
    return text.endswith(("?", "？")) and len(text) <= 200


def could_be_heading(text: str) -> bool:
    """A heading is never quoted, so what reads like a statement must stay a paragraph."""
    if not re.search(r"[^\W\d_]", text) or re.search(rf"[:：]\s*[{SIGNS}]?\d", text):
        return False
    short = len(text.split()) <= 10 and len(text.encode()) <= 90
    return is_question(text) or (short and not _STATES.search(text) and not text.endswith(tuple(".!,;。！，；")))


def under(title: str, blocks: Sequence[Block]) -> list[Block]:
    """A tab or toggle: its title heads these blocks, their own headings included, and nothing after them."""
    if not title:
        return list(blocks)
    return [Block("heading", title, LOCAL), *lowered(blocks, LOCAL), END_OF_LOCAL]


def lowered(blocks: Iterable[Block], levels: int) -> list[Block]:
    return [replace(block, level=block.level + levels) if block.kind == "heading" else block for block in blocks]


def settled(blocks: Iterable[Block]) -> list[Block]:
    """Turns headings that head nothing into text, where they were only guessed or are steps.

    A heading with no text is left wherever a local one ends.
    """
    found = [block for block in blocks if block.text or (block.kind == "heading" and block.level >= LOCAL)]
    result: list[Block] = []
    is_local = False
    for block, following in zip(found, [*found[1:], Block("heading", "", 0)], strict=False):
        if block.kind == "heading" and block.text:
            block = _settled(block, following, is_first=not result)
        if block.text or is_local:
            result.append(block)
        if block.kind == "heading":
            is_local = block.level > LOCAL or (block.level == LOCAL and bool(block.text))
    return result


def _settled(heading: Block, following: Block, is_first: bool) -> Block:
    heads_nothing = following.kind == "heading" and (following.level <= heading.level or not following.text)
    leads_in = following.kind in ("item", "code") and heading.text.endswith((":", "："))
    if heading.level < GUESSED:
        is_step = heads_nothing and (STEP.match(heading.text) or NUMBERING.match(heading.text))
        return replace(heading, kind="item", level=0) if is_step and not is_question(heading.text) else heading
    if not heads_nothing and not leads_in:
        return heading
    is_title = is_first and following.text and not leads_in and heading.level < LOCAL
    return replace(heading, level=1) if is_title else replace(heading, kind="paragraph", level=0)
