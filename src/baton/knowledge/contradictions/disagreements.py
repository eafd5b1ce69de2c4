"""Finds statements in different documents that disagree. A passage is compared when it is first asked about."""

from bisect import bisect_left
from collections.abc import Iterator, Mapping, Sequence
from copy import copy
from dataclasses import dataclass, field, replace
from datetime import date
from functools import cache, lru_cache, partial
from itertools import accumulate, islice

import numpy as np

from baton.knowledge.catalogue import Catalogue
from baton.knowledge.contradictions.claims import Claim, Statement, claim_of, claiming
from baton.knowledge.contradictions.definition import Comparison, compare, might_contradict
from baton.knowledge.documents import Revision
from baton.knowledge.entries import Entry, share
from baton.knowledge.segments import Segment
from baton.knowledge.thresholds import ALIKE, PASSAGES_COMPARED, PASSAGES_SEARCHED, STATEMENTS_COMPARED
from baton.language import memo
from baton.language.languages import family_of
from baton.language.models import Models
from baton.language.runtime.body import Vectors
from baton.language.text import digest, fold


@dataclass(frozen=True)
class Disagreement:
    ours: Statement
    theirs: Statement
    comparison: Comparison = field(compare=False)


class Disagreements(Mapping[Entry, list[Disagreement]]):
    """Each passage's, likely or not, worked out once. They depend on the generation, not on the order of asking."""

    def __init__(self, segments: Sequence[Segment], catalogue: Catalogue, models: Models) -> None:
        self._catalogue, self._models = catalogue, models
        self._segments = {s.revision: s for s in segments if s.revision.audience == "public" and s.entries}
        english = {
            s.revision.edition: s for s in self._segments.values() if family_of(s.revision.language) == "english"
        }
        # A translation that follows the English passage by passage takes its verdicts, which are the more reliable.
        self._originals = {
            s.revision: original
            for s in self._segments.values()
            if (original := english.get(s.revision.edition, s)) is not s and s.outline == original.outline
        }
        self._compared = [s for s in self._segments.values() if s.revision not in self._originals]
        self._centre = cache(partial(_centre, family=models.families[-1]))
        self._claims = lru_cache(maxsize=4096)(partial(_claims, catalogue=catalogue))
        self._found: dict[Entry, list[Disagreement]] = {}
        self.marked: frozenset[str] = frozenset()

    def __getitem__(self, entry: Entry) -> list[Disagreement]:
        original = self._original(entry)
        self._find(self._segments[original.revision], [original])
        found = self._found[original]
        return self._unmarked([replace(each, ours=_in_twin(each.ours, entry)) for each in found])

    def __iter__(self) -> Iterator[Entry]:
        for segment in self._compared:
            self._find(segment, segment.entries)
        return (entry for segment in self._segments.values() for entry in segment.entries if self[entry])

    def __len__(self) -> int:
        return sum(1 for _ in self)

    def between(self, pairs: Sequence[tuple[Statement, Statement]]) -> list[Disagreement]:
        """Compares statements that something other than their wording has brought together."""
        return self._unmarked(self._compare(pairs))

    def without(self, marked: frozenset[str]) -> "Disagreements":
        """It shares all that has been worked out, and leaves out the pairs with these keys."""
        rest = copy(self)
        rest.marked = marked
        return rest

    def both_right(self, first: str, second: str) -> bool:
        return pair_key(first, second) in self.marked

    def are_marked(self, first: Entry, second: Entry) -> bool:
        """Whether staff have said of the two passages, or of a statement in each, that both are right."""
        whole = self.both_right(first.passage.text, second.passage.text)
        return whole or any(self._is_marked(ours, theirs) for ours in claiming(first) for theirs in claiming(second))

    def _unmarked(self, found: list[Disagreement]) -> list[Disagreement]:
        return [each for each in found if not self._is_marked(each.ours, each.theirs)] if self.marked else found

    def _is_marked(self, *sides: Statement) -> bool:
        ours, theirs = ({side.text, self._in_english(side).text} for side in sides)
        return any(self.both_right(first, second) for first in ours for second in theirs)

    def _original(self, entry: Entry) -> Entry:
        original = self._originals.get(entry.revision)
        return original.entries[self._segments[entry.revision].places[entry]] if original else entry

    def _in_english(self, statement: Statement) -> Statement:
        return _in_twin(statement, self._original(statement.entry))

    def _compare(self, pairs: Sequence[tuple[Statement, Statement]]) -> list[Disagreement]:
        def claim(statement: Statement) -> Claim:
            return claim_of(self._in_english(statement), self._catalogue)

        comparisons = compare([(claim(ours), claim(theirs)) for ours, theirs in pairs], self._models)
        return [Disagreement(*pair, found) for pair, found in zip(pairs, comparisons, strict=True)]

    def _find(self, segment: Segment, entries: Sequence[Entry]) -> None:
        found: dict[Entry, list[Disagreement]] = {entry: [] for entry in entries if entry not in self._found}
        asking, language = [entry for entry in found if self._claims(entry)], segment.revision.language
        partners = self._partners(segment) if asking else []
        for own, family in ((True, self._models.family(language)), (False, self._models.families[-1])):
            group = [other for other in partners if (other.revision.language == language) == own]
            nearest = _nearest_passages(segment, asking, group, family) if group else ()
            pairs = [pair for entry, others in nearest for pair in self._opposed(entry, others, family)]
            for each in self._compare(pairs):
                found[each.ours.entry].append(each)
        self._found.update(found)

    def _partners(self, segment: Segment) -> list[Segment]:
        """The other documents that could apply with it. In a huge folder, only those most like it."""
        others = [other for other in self._compared if _apply_together(segment.revision, other.revision)]
        if sum(len(other.entries) for other in others) <= PASSAGES_SEARCHED:
            return others
        likeness = np.array([self._centre(other) for other in others]) @ self._centre(segment)
        others = [others[n] for n in np.argsort(-likeness, kind="stable").tolist()]
        return others[: bisect_left(list(accumulate(len(other.entries) for other in others)), PASSAGES_SEARCHED) + 1]

    def _opposed(self, entry: Entry, others: Sequence[Entry], family: str) -> Iterator[tuple[Statement, Statement]]:
        """The cheapest test comes first: words, then vectors. Only what passes both is worth the model's time."""
        theirs = [each for other in others for each in self._claims(other)]
        for ours, claim in self._claims(entry):
            if not (rivals := [(statement, other) for statement, other in theirs if might_contradict(claim, other)]):
                continue
            vectors = memo.vectors(family, [claim.text, *(other.text for _, other in rivals)])
            cosines = dict(zip((other.text for _, other in rivals), (vectors[1:] @ vectors[0]).tolist(), strict=True))
            # Versions repeat most of their text, and all the copies count as one.
            best = sorted(cosines, key=lambda text: -cosines[text])[:STATEMENTS_COMPARED]
            yield from ((ours, each) for each, other in rivals if other.text in best and cosines[other.text] >= ALIKE)


def pair_key(first: str, second: str) -> str:
    return digest(*sorted((fold(first), fold(second))))


def _claims(entry: Entry, catalogue: Catalogue) -> list[tuple[Statement, Claim]]:
    return [(statement, claim_of(statement, catalogue)) for statement in claiming(entry)]


def _in_twin(statement: Statement, twin: Entry) -> Statement:
    """The same statement in a translation of its passage."""
    if twin is statement.entry:
        return statement
    ours, theirs = statement.entry.passage.statements, twin.passage.statements
    return Statement(twin, theirs[ours.index(statement.text)] if len(ours) == len(theirs) else twin.passage.text)


def _centre(segment: Segment, family: str) -> Vectors:
    total: Vectors = segment.passage_vectors(family).sum(axis=0)
    return total / np.float32(np.linalg.norm(total) + 1e-6)


def _nearest_passages(
    segment: Segment, entries: Sequence[Entry], partners: Sequence[Segment], family: str
) -> Iterator[tuple[Entry, list[Entry]]]:
    others = [entry for other in partners for entry in other.entries]
    matrix, own = np.concatenate([other.passage_vectors(family) for other in partners]), segment.passage_vectors(family)
    for entry in entries:
        nearest = (others[n] for n in np.argsort(-(matrix @ own[segment.places[entry]]), kind="stable").tolist())
        yield entry, list(islice((other for other in nearest if entry.meets(other)), PASSAGES_COMPARED))


def _apply_together(first: Revision, second: Revision) -> bool:
    return (
        first.document != second.document
        and share(first.products, second.products)
        and share(first.regions, second.regions)
        and not (_ends_before(first, second) or _ends_before(second, first))
    )


def _ends_before(first: Revision, second: Revision) -> bool:
    return first.applies_by == "today" and (first.effective_to or date.max) < (second.effective_from or date.min)
