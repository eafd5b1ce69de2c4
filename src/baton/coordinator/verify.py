"""Checks a card against the stored documents. What passes is the stored passage, never the card's own words."""

from dataclasses import dataclass

from baton.coordinator.record import CardRecord, SetAside
from baton.knowledge.corpus import Corpus, View
from baton.knowledge.entries import Entry
from baton.knowledge.formats import markdown
from baton.language.text import fold
from baton.specialists.outcomes import Card

_MIN_QUOTE_BYTES = 3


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
        )


def verify(card: Card, corpus: Corpus, view: View) -> Entry | SetAside:
    """The passage that holds the quote, if it is public and in force for the part's day, product and region."""
    entries = [
        entry
        for revision in corpus.revisions
        if (revision.document, revision.version, revision.audience) == (card.document, card.version, "public")
        for entry in corpus.entries(revision)
    ]
    holding = [entry for entry in entries if entry.passage.text == card.quote] or _containing(card.quote, entries)
    if not holding:
        return SetAside(document=card.document, version=card.version, why="unverified")
    best = min(holding, key=lambda e: (view.standing(e).why_not is not None, e.passage.section != card.section))
    why_not = view.standing(best).why_not
    return SetAside(document=card.document, version=card.version, why=why_not) if why_not else best


def _containing(quote: str, entries: list[Entry]) -> list[Entry]:
    """A specialist elsewhere may quote the file as it is written, with its emphasis and its table bars."""
    plain = " ".join(block.text for block in markdown.blocks(quote))
    for spelling in (quote, plain):
        pieces = [piece for piece in map(fold, spelling.split("|")) if piece]
        if len("".join(pieces).encode()) >= _MIN_QUOTE_BYTES and (
            holding := [
                entry
                for entry in entries
                if (len(pieces) == 1 or entry.passage.kind == "row")
                and all(piece in fold(entry.passage.text) for piece in pieces)
            ]
        ):
            return holding
    return []
