"""What staff should look at in the documents. `baton check` and the console both show it."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import date

from baton.coordinator.record import CardRecord
from baton.knowledge.contradictions import CLEAR
from baton.knowledge.corpus import Corpus
from baton.knowledge.documents import Revision
from baton.knowledge.force import Scope


@dataclass(frozen=True)
class Side:
    revision: Revision
    section: str
    quote: str


@dataclass
class Contradiction:
    first: Side  # of the better rank, if they differ
    second: Side
    tickets: int = 0  # how often it has sent a question to a person lately

    @property
    def is_conflict(self) -> bool:
        return self.first.revision.rank == self.second.revision.rank


def open_contradictions(corpus: Corpus, today: date, met: Iterable[Sequence[CardRecord]] = ()) -> list[Contradiction]:
    """Those that indexing found, and those `met` in tickets, while both statements are in force or yet to be."""
    standings = corpus.view(Scope(today)).standings
    current = {r.id: r for r in corpus.revisions if standings[r].why_not not in ("expired", "superseded")}
    found: dict[object, Contradiction] = {}
    for dispute in (dispute for disputes in corpus.disagreements.values() for dispute in disputes):
        sides = (dispute.ours, dispute.theirs)
        ours, theirs = (Side(side.entry.revision, side.entry.passage.section, side.text) for side in sides)
        in_force = ours.revision.id in current and theirs.revision.id in current
        if dispute.score >= CLEAR and ours.revision.rank >= theirs.revision.rank and in_force:
            pair = frozenset((side.entry.revision.document, side.entry.number) for side in sides)
            found.setdefault(pair, Contradiction(ours, theirs))
    for cards in met:
        places = [place for card in cards if (place := _place(card, current.get(card.revision or "")))]
        other = next((place for place in places if place[0].revision.document != places[0][0].revision.document), None)
        if other:
            pair = frozenset((side.revision.document, number) for side, number in (places[0], other))
            found.setdefault(pair, Contradiction(places[0][0], other[0])).tickets += 1
    return sorted(found.values(), key=lambda each: (not each.is_conflict, -each.tickets))


def _place(card: CardRecord, revision: Revision | None) -> tuple[Side, int] | None:
    for number, passage in enumerate(revision.passages if revision else ()):
        if revision and card.quote in passage.text:
            return Side(revision, passage.section, card.quote), number
    return None
