"""A document's title, where its metadata gives none."""

import re
from collections import Counter
from collections.abc import Sequence
from pathlib import PurePosixPath
from urllib.parse import unquote

from baton.knowledge.formats.blocks import Block
from baton.knowledge.formats.structure.headings import LOCAL, is_question
from baton.language import lexicon
from baton.language.text import clean

_INDEXES = ("index", "_index", "readme")
# Notion ends a name with 32 hexadecimal digits and Confluence with a page's id. Help desks begin it with theirs.
_ID = re.compile(r"(?:^|[ _-])[0-9a-f]{32}(?:_all)?$|(?:^|_)\d{5,}$|^\d{6,}[ _-]")
_ORDER = re.compile(r"^(?:\d{4}-\d\d-\d\d-|0\d{1,2}[._-] ?|\d{1,2}(?:\. ?|_))(?=[^\W\d])")
_NO_TITLE = lexicon.compiled(f"(?i){lexicon.either('documents.no_title')}[:：]?")
_ENDING = re.compile(r"(.+) [-|–—·•] (.+)")
_TOP_BLOCKS = 4  # a date, a banner or a picture's caption may stand above the title


def is_index(path: str) -> bool:
    """Whether the file is its folder's own page. `index.de.md` is one too."""
    return PurePosixPath(path).name.lower().partition(".")[0] in _INDEXES


def title_of(path: str, blocks: Sequence[Block]) -> str:
    file = PurePosixPath(path)
    own = "" if is_index(path) else readable(file.stem)
    first = next((clean(block.text) for block in blocks if block.kind == "heading" and block.text), "")
    return _top_heading(blocks) or own or readable(file.parent.name) or first or file.stem


def without_site_name(titles: Sequence[str]) -> list[str]:
    """An ending such as " | Acme Help" that most titles share is the site's name, and no part of any of them."""
    parts = [_ENDING.fullmatch(title) for title in titles]
    endings = Counter(part[2] for part in parts if part)
    site = {ending for ending, count in endings.items() if count > max(2, len(titles) / 2)}
    return [part[1] if part and part[2] in site else title for title, part in zip(titles, parts, strict=True)]


def readable(name: str) -> str:
    """A file's or folder's name as words. Empty if it is only an id."""
    name = _ORDER.sub("", _ID.sub("", unquote(name)))
    words = re.sub(r"[_+]" if re.search("[ +]", name) else r"[_-]", " ", name).split()
    text = " ".join(words)
    return text[0].upper() + text[1:] if words and words[0].islower() else text


def _top_heading(blocks: Sequence[Block]) -> str:
    """The heading of the whole document, as opposed to that of its first section."""
    headings = [block for block in blocks if block.kind == "heading" and block.text]
    if not headings or headings[0] not in blocks[:_TOP_BLOCKS]:
        return ""
    first, text = headings[0], clean(headings[0].text).strip()
    peers = [other for other in headings[1:] if other.level <= first.level]
    if not peers:
        heads_all = first is blocks[0] or first.level == 1
    else:
        # Many authors give the title and the sections the same level.
        is_faq = first.level >= LOCAL or (is_question(text) and any(is_question(peer.text) for peer in peers))
        heads_all = first is blocks[0] and not is_faq and (first.level == 1 or blocks[1].kind == "heading")
    return _ID.sub("", text) if heads_all and not _NO_TITLE.fullmatch(text) else ""
