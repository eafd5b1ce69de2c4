"""What staff should look at in the documents. `baton check` and the console both show it."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from datetime import date
from itertools import chain, product

from baton.coordinator.reply.record import CardRecord
from baton.features.publishing.both_right import Mark
from baton.knowledge.corpus import Corpus
from baton.knowledge.documents import Revision
from baton.knowledge.entries import Entry
from baton.knowledge.force import Scope


@dataclass(frozen=True)
class Side:
    entry: Entry
    quote: str

    @property
    def revision(self) -> Revision:
        return self.entry.revision

    @property
    def section(self) -> str:
        return self.entry.passage.section


@dataclass
class Contradiction:
    first: Side  # of the better rank, if they differ
    second: Side
    tickets: int = 0  # how often it has sent a question to a person lately

    @property
    def is_conflict(self) -> bool:
        return self.first.revision.rank == self.second.revision.rank


def open_contradictions(corpus: Corpus, today: date, met: Iterable[Sequence[CardRecord]] = ()) -> list[Contradiction]:
    """The clear ones, and those `met` in tickets, while both statements are in force or yet to be. It runs models."""
    current = _current(corpus, today)
    found: dict[object, Contradiction] = {}

    def listed(first: Side, second: Side) -> Contradiction:
        # A translation has the same document and passage numbers, so it is not listed again.
        places = frozenset((side.revision.document, side.entry.number) for side in (first, second))
        return found.setdefault(places, Contradiction(first, second))

    for dispute in (dispute for disputes in corpus.disagreements.values() for dispute in disputes):
        sides = [Side(side.entry, side.text) for side in (dispute.ours, dispute.theirs)]
        if all(side.revision.id in current for side in sides) and dispute.comparison.contradicts():
            listed(*sorted(sides, key=lambda side: -side.revision.rank))
    for cards in met:
        quoted = [(current[card.revision], card.quote) for card in cards if card.revision in current]
        said = [_saying(corpus, [revision], quote) for revision, quote in quoted]
        pair = _in_two_documents(chain(*said[:1]), chain(*said[1:]))
        if pair and not corpus.disagreements.both_right(pair[0].quote, pair[1].quote):
            listed(*pair).tickets += 1
    return sorted(found.values(), key=lambda each: (not each.is_conflict, -each.tickets))


def marked_pairs(corpus: Corpus, today: date, marks: Iterable[Mark]) -> list[tuple[Mark, tuple[Side, Side]]]:
    """The marks that still hold, since neither text has changed."""
    return [(mark, sides) for mark in marks if (sides := sides_saying(corpus, today, mark.quotes))]


def sides_saying(corpus: Corpus, today: date, quotes: Sequence[str]) -> tuple[Side, Side] | None:
    """Where two statements stand, if that is in two public documents."""
    revisions = _current(corpus, today).values()
    return _in_two_documents(*(_saying(corpus, revisions, quote) for quote in quotes))


def _current(corpus: Corpus, today: date) -> dict[str, Revision]:
    standings = corpus.view(Scope(today)).standings
    public = (revision for revision in corpus.revisions if revision.audience == "public")
    return {r.id: r for r in public if standings[r].why_not not in ("expired", "superseded")}


def _saying(corpus: Corpus, revisions: Iterable[Revision], quote: str) -> Iterator[Side]:
    for entry in (entry for revision in revisions for entry in corpus.entries(revision)):
        if quote in entry.passage.text and quote in (entry.passage.text, *entry.passage.statements):
            yield Side(entry, quote)


def _in_two_documents(firsts: Iterable[Side], seconds: Iterable[Side]) -> tuple[Side, Side] | None:
    pairs = ((a, b) for a, b in product(firsts, seconds) if a.revision.document != b.revision.document)
    return next(((a, b) for a, b in pairs if a.entry.meets(b.entry)), None)
