"""Checks a card against the stored documents. What passes is the stored passage, never the card's own words."""

import re
from bisect import bisect_left, bisect_right
from dataclasses import dataclass
from itertools import accumulate

from baton.coordinator.reply.record import CardRecord, SetAside
from baton.knowledge.corpus import Corpus, View
from baton.knowledge.documents import Revision
from baton.knowledge.entries import Entry
from baton.knowledge.formats import markdown
from baton.knowledge.problems import BadFileError
from baton.language.text import fold
from baton.specialists.outcomes import Card

_MIN_QUOTE_BYTES = 3
_MAX_RUN = 3


@dataclass(frozen=True)
class Quote:
    entry: Entry
    text: str  # the passage, less any sentence that another document contests

    @classmethod
    def of(cls, entry: Entry) -> "Quote":
        return cls(entry, entry.passage.text)

    def record(self, uncertainty: str | None = None) -> CardRecord:
        revision, passage = self.entry.revision, self.entry.passage
        return CardRecord(
            claim=self.text,
            quote=self.text,
            document=revision.document,
            version=revision.version,
            section=passage.section,
            uncertainty=uncertainty,
            title=revision.title,
            page=passage.page,
            revision=revision.id,
            labelled=revision.labelled,
            headings=passage.headings[1:] if _has_heading_above_title(revision) else passage.headings,
            url=revision.url,
            kind=passage.kind,
            lead_in=passage.lead_in,
            subject=passage.subject,
            links=tuple(link for link in passage.links if link.text in self.text),
            pictures=passage.pictures,
        )


def verify(card: Card, corpus: Corpus, view: View) -> Entry | SetAside:
    """The passage that holds the quote, if it is public and in force for the part's day, product and region."""
    entries = [entry for revision in _claimed(card, corpus) for entry in corpus.entries(revision)]
    holding = [entry for entry in entries if entry.passage.text == card.quote] or _containing(card.quote, entries)
    if not holding:
        return SetAside(document=card.document, version=card.version, why="unverified")
    best = min(holding, key=lambda e: (view.standing(e).why_not is not None, e.passage.section != card.section))
    why_not = view.standing(best).why_not
    return SetAside(document=card.document, version=card.version, why=why_not) if why_not else best


def by_passage(card: Card, corpus: Corpus) -> list[Card]:
    """A specialist elsewhere cannot know where passages end, so a quote that runs over a few is a card for each."""
    if any(entry.passage.text == card.quote for r in _claimed(card, corpus) for entry in corpus.entries(r)):
        return [card]
    wanted = _squeezed(_plain(card.quote))
    for revision in _claimed(card, corpus):
        entries = corpus.entries(revision)
        texts = [_squeezed(entry.passage.text) for entry in entries]
        if any(wanted in text for text in texts):
            break
        if (start := "".join(texts).find(wanted)) >= 0:
            ends = list(accumulate(map(len, texts)))
            run = entries[bisect_right(ends, start) : bisect_left(ends, start + len(wanted)) + 1]
            return [Card.of(entry) for entry in run] if len(run) <= _MAX_RUN else [card]
    return [card]


def _has_heading_above_title(revision: Revision) -> bool:
    """Such a heading is only for the search. In an article it holds other customers' questions, so no card has it."""
    first, last = revision.passages[0].headings[:2], revision.passages[-1].headings[:2]
    return len(first) == 2 and first == last and fold(first[1]) == fold(revision.title)


def _claimed(card: Card, corpus: Corpus) -> list[Revision]:
    return [
        r for r in corpus.revisions if (r.document, r.version, r.audience) == (card.document, card.version, "public")
    ]


def _plain(quote: str) -> str:
    try:
        return " ".join(block.text for block in markdown.blocks(quote))
    except BadFileError:
        return quote


def _squeezed(text: str) -> str:
    return fold(text).replace(" ", "")


def _containing(quote: str, entries: list[Entry]) -> list[Entry]:
    """A specialist elsewhere may quote the file as it is written, with its emphasis and its table bars."""
    for spelling in (quote, _plain(quote)):
        pieces = [piece for piece in map(fold, spelling.split("|")) if piece]
        if len("".join(pieces).encode()) >= _MIN_QUOTE_BYTES and (
            holding := [
                entry
                for entry in entries
                if (len(pieces) == 1 or entry.passage.kind == "row")
                and all(_holds(fold(entry.passage.text), piece) for piece in pieces)
            ]
        ):
            return holding
    return []


def _holds(text: str, piece: str) -> bool:
    """A number counts only when whole: “€3” is not in “€30”."""
    before, after = r"(?<!\d)(?<!\d[.,])" * piece[0].isdigit(), r"(?![.,]?\d)" * piece[-1].isdigit()
    return piece in text and re.search(before + re.escape(piece) + after, text) is not None
