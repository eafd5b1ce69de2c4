"""Cuts a document's blocks into passages: the shortest pieces that can be quoted by themselves."""

import re
from collections import deque
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import groupby

from baton.knowledge.formats.blocks import Block, Kind, Link, joined
from baton.knowledge.formats.spacing import with_spacing
from baton.knowledge.formats.structure.footnotes import move_marked
from baton.knowledge.passages.injection import addresses_the_bot
from baton.language import lexicon
from baton.language.text import clean, sentences

Area = tuple[frozenset[str], frozenset[str]]  # products and regions
MAX_PARAGRAPH = 480
MAX_LIST = 600
MAX_CODE = 1500
_MAX_LEAD_IN = 300
_MAX_LABEL = 120
_ENDS_STATEMENT = re.compile(r"[.!。！][\"”’)）]*$")


@dataclass(frozen=True)
class Passage:
    headings: tuple[str, ...]
    text: str
    kind: str  # paragraph, list, row, code or note
    page: int | None = None
    quotable: bool = True  # false for text addressed to the bot
    links: tuple[Link, ...] = ()
    pictures: tuple[Link, ...] = ()
    lead_in: str = ""  # of a piece of a list, when the words that introduce the list are in an earlier passage
    subject: str = ""  # of a row: its first cell
    only_for: Area | None = None  # of what a strike has left of a passage; empty: all that the revision covers

    def __repr__(self) -> str:
        """A version's default label is a hash of this, so it must not change when fields are added."""
        return (
            f"Passage(headings={self.headings!r}, text={self.with_lead_in!r}, kind={self.kind!r}, "
            f"page={self.page!r}, quotable={self.quotable!r})"
        )

    @property
    def with_lead_in(self) -> str:
        """What to quote when the passages before it are not quoted."""
        return f"{self.lead_in}\n{self.text}" if self.lead_in else self.text

    @property
    def section(self) -> str:
        return self.headings[-1] if self.headings else ""

    @property
    def statements(self) -> list[str]:
        return [self.text] if self.kind == "row" else sentences(self.text)

    @property
    def qualifies_previous(self) -> bool:
        return lexicon.match("documents.qualifies", self.text) is not None

    @property
    def with_headings(self) -> str:
        """What the models read: a passage often makes sense only under its headings."""
        return f"{' / '.join(self.headings[-2:])}: {self.with_lead_in}" if self.headings else self.with_lead_in


def cut(blocks: Sequence[Block]) -> list[Passage]:
    """Read in order, the passages are the document, with nothing in it twice."""
    passages: list[Passage] = []
    path: list[Block] = []
    for kind, group in groupby(move_marked(blocks), lambda block: block.kind):
        run = [_cleaned(block) for block in group]
        if kind == "heading":
            for heading in run:
                path = [*(above for above in path if above.level < heading.level), heading]
                path = path if heading.text else path[:-1]
            continue
        headings = tuple(heading.text for heading in path)
        if kind == "item":
            passages += _lists(headings, run, *_take_lead_in(passages, headings))
            continue
        for block in _with_labels(run) if kind == "paragraph" else run:
            passages += _pieces(headings, block)
    return passages


def _cleaned(block: Block) -> Block:
    text = clean(block.text).rstrip() if block.kind == "code" else clean(block.text).strip()
    links = (Link(clean(link.text).strip(), link.url) for link in block.links)
    return replace(block, text=text, links=tuple(link for link in links if link.text and link.text in text))


def _pieces(headings: tuple[str, ...], block: Block) -> Iterator[Passage]:
    quotable = not addresses_the_bot(block.text)
    is_whole = block.kind == "row" or not quotable
    texts = [block.text] if is_whole else _lines(block.text) if block.kind == "code" else _windows(block.text)
    links = deque(block.links)
    for number, text in enumerate(texts, 1):
        is_last = number == len(texts)
        own = tuple(link for link in links if link.text in text) if is_last else _take_links(links, text)
        if text:
            pictures = block.pictures if is_last else ()
            yield Passage(headings, text, block.kind, block.page, quotable, own, pictures, subject=block.subject)


def _take_links(links: deque[Link], text: str) -> tuple[Link, ...]:
    """Removes and returns the first links, as far as their words follow each other in the text."""
    taken, at = [], 0
    while links and (found := re.compile(_whole_words(links[0].text)).search(text, at)):
        taken.append(links.popleft())
        at = found.end()
    return tuple(taken)


def _whole_words(words: str) -> str:
    """A pattern that does not find "here" in "there"."""
    return rf"(?<![A-Za-z]){re.escape(words)}" if words[0].isascii() and words[0].isalpha() else re.escape(words)


def _with_labels(paragraphs: Sequence[Block]) -> list[Block]:
    """A short line that is no statement (a label, a menu path, a question) says nothing without the one after it."""
    result: list[Block] = []
    for block in paragraphs:
        before = result[-1].text if result else ""
        label = before.rpartition("\n")[2]
        text = f"{before}\n{block.text}"
        is_label = 0 < _size(label) <= _MAX_LABEL and not _ENDS_STATEMENT.search(label) and block.text[-1:] not in ":："
        if (
            is_label
            and _size(text) <= MAX_PARAGRAPH
            and not addresses_the_bot(text)
            and not addresses_the_bot(block.text)
        ):
            result[-1] = joined("paragraph", [result[-1], block], "\n")
        else:
            result.append(block)
    return result


def _take_lead_in(passages: list[Passage], headings: tuple[str, ...]) -> tuple[Block | None, str]:
    """The words that introduce a list, without which its items could mean their opposite.

    A short paragraph is also taken out of the passages and returned, to start the list's first piece.
    """
    last = passages[-1] if passages else None
    if not last or last.headings != headings or not last.quotable or last.kind not in ("paragraph", "note"):
        return None, ""
    if not last.text.endswith((":", "：")):
        return None, ""
    if len(last.text) > _MAX_LEAD_IN:
        return None, last.statements[-1]
    passages.pop()
    kind: Kind = "note" if last.kind == "note" else "paragraph"
    return Block(kind, last.text, links=last.links, pictures=last.pictures), last.text


def _lists(headings: tuple[str, ...], items: Sequence[Block], start: Block | None, lead_in: str) -> Iterator[Passage]:
    """A short list stays whole. A long one is cut between top-level items, and each piece knows the lead-in."""
    entries: list[Block] = []
    for item in items:
        item = replace(item, text="  " * item.level + item.text)
        if addresses_the_bot(item.text):
            yield Passage(headings, item.text, "list", item.page, quotable=False)
        elif item.level and entries and _size(entries[-1].text + item.text) <= MAX_LIST:
            entries[-1] = joined("item", [entries[-1], item], "\n")
        else:
            entries.append(item)
    steps = any(item.text[:1].isdigit() for item in items if not item.level)
    # Bullets that are whole sentences state separate facts.
    separate = not steps and sum(_size(entry.text) for entry in entries) > 80 * len(entries)
    kind = "note" if start and start.kind == "note" else "list"
    piece: list[Block] = []
    for entry, following in zip(entries, [*entries[1:], None], strict=False):
        piece.append(entry)
        text = "\n".join(filter(None, [lead_in, *(block.text for block in piece)]))
        if following is None or separate or _size(text + following.text) > MAX_LIST:
            whole = joined("item", [start, *piece] if start else piece, "\n")
            page, earlier = piece[0].page, "" if start else lead_in
            yield Passage(headings, whole.text, kind, page, True, whole.links, whole.pictures, earlier)
            piece, start = [], None


def _lines(code: str) -> list[str]:
    pieces = [""]
    for line in code.split("\n"):
        if pieces[-1] and len(pieces[-1]) + len(line) > MAX_CODE:
            pieces.append("")
        pieces[-1] += f"{line}\n"
    return [piece.strip("\n") for piece in pieces]


def _windows(paragraph: str) -> list[str]:
    if _size(paragraph) <= MAX_PARAGRAPH:
        return [paragraph]
    # Even pieces, so that the last is no fragment without its subject.
    target = _size(paragraph) / (_size(paragraph) // MAX_PARAGRAPH + 1)
    windows = [""]
    for sentence in with_spacing(paragraph):
        longer = (windows[-1] + sentence).strip()
        if windows[-1] and (_size(windows[-1]) >= target or _size(longer) > MAX_PARAGRAPH):
            windows.append(sentence.strip())
        else:
            windows[-1] = longer
    return windows


def _size(text: str) -> int:
    """Length in English letters: a Chinese character says about as much as two or three."""
    return (len(text) + 3 * len(text.encode())) // 4
