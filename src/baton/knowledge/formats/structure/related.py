"""Lists of links to other articles have those articles' words and none of their facts, so they are left out."""

import re
from collections.abc import Iterator, Sequence
from itertools import groupby

from baton.knowledge.formats.blocks import Block
from baton.knowledge.formats.structure.headings import GUESSED
from baton.language import lexicon

_RELATED = lexicon.compiled(rf"(?i)\W*{lexicon.either('documents.related')}\W*")
_DOWNLOAD = lexicon.compiled(
    rf"(?i){lexicon.either('documents.download')}"
    r"|\.(?:pdf|zip|gz|xz|dmg|exe|msi|pkg|apk|deb|rpm|bin|img|iso|stl|xlsx)\b"
)
_WAY_TO_WRITE = re.compile(r"(?i)mailto:|tel:")
_HOST = re.compile(r"://([^/ ]+)")
_SIGNPOST = lexicon.pattern("documents.signpost")
_POINTS_ELSEWHERE = lexicon.pattern("documents.points_elsewhere")
_MARKER = re.compile(r"^(?:\w{1,3}\.|•) ")


def without_related(blocks: Sequence[Block]) -> list[Block]:
    kept: list[Block] = []
    heading = ""
    for is_heading, group in groupby(blocks, lambda block: block.kind == "heading"):
        run = list(group)
        heading = run[-1].text if is_heading else heading
        left = run if is_heading else list(_section(heading, run))
        if not left and kept and kept[-1].level >= GUESSED and kept[-1].text:
            kept.pop()  # or this bold line, which now heads nothing, would be quoted
        kept += left
    texts = [block for block in kept if block.kind != "heading"]
    # All that is left of an index page is "This section covers…".
    if len(kept) < len(blocks) and len(texts) == 1 and len(texts[0].text) < 300 and _SIGNPOST.search(texts[0].text):
        kept.remove(texts[0])
    return kept


def _section(heading: str, blocks: list[Block]) -> Iterator[Block]:
    runs = [list(run) for _, run in groupby(blocks, lambda block: block.kind == "item" or _is_link(block))]
    dropped: set[int] = set()
    for at, run in enumerate(runs):
        lead_in = runs[at - 1][-1].text if at else ""
        if _RELATED.fullmatch(lead_in) and all(block.links for block in run):
            dropped.update(map(id, [runs[at - 1][-1], *run]))
        elif _RELATED.fullmatch(heading) and not lead_in.endswith((":", "：")):
            dropped.update(map(id, _related_entries(run)))
        elif len(run) > 1 and all(map(_is_link, run)) and not _is_content(heading, lead_in, run):
            dropped.update(map(id, run))
    return (block for block in blocks if id(block) not in dropped and not _is_pointer(block))


def _related_entries(run: Sequence[Block]) -> list[Block]:
    """The entries of a list under a heading such as "See also", if most are links and none is a download."""
    entries = [block for block in run if _is_link(block) or _is_entry(block)]
    addresses = [link.url for block in entries for link in block.links]
    return entries if 2 * len(addresses) > len(entries) and not _DOWNLOAD.search(" ".join(addresses)) else []


def _is_content(heading: str, lead_in: str, links: Sequence[Block]) -> bool:
    """Links that a sentence leads up to, that answer a question, or that lead to files, a person or several sites."""
    addresses = " ".join(link.url for block in links for link in block.links)
    is_asked_for = lead_in.endswith((":", "：")) or heading.endswith(tuple("?？:：")) or links[0].level > 0
    if is_asked_for or lexicon.search("documents.announces_list", lead_in) or len(set(_HOST.findall(addresses))) > 1:
        return True
    return bool(_DOWNLOAD.search(f"{heading} {lead_in} {addresses}") or _WAY_TO_WRITE.search(addresses))


def _is_link(block: Block) -> bool:
    return bool(block.links) and block.kind in ("item", "paragraph") and not re.search(r"\w", _unlinked(block))


def _is_entry(block: Block) -> bool:
    """A bullet says something of its own if it has a second sentence, or is a sentence that only has a link in it."""
    words = _unlinked(block)
    starts_with_link = any(block.text.startswith(f"• {link.text}") for link in block.links[:1])
    is_statement = words.endswith((".", "。")) and not starts_with_link and not _POINTS_ELSEWHERE.search(words)
    return block.text.startswith("•") and not is_statement and not re.search(r"\w\w\. [A-Z]", words)


def _is_pointer(block: Block) -> bool:
    """Such as "Related articles: A, B"."""
    rest = _unlinked(block) if block.kind == "paragraph" and block.links else ""
    return _RELATED.fullmatch(rest) is not None and rest.lower().startswith(("related", "see also"))


def _unlinked(block: Block) -> str:
    text = _MARKER.sub("", block.text) if block.kind == "item" else block.text
    for link in block.links[:50]:
        text = text.replace(link.text, "", 1)
    return text
