"""One generation of a shop's documents, indexed. It never changes; an edit to the folder makes a new one."""

from collections import defaultdict
from collections.abc import Sequence
from copy import copy
from dataclasses import dataclass
from datetime import date
from functools import lru_cache, partial
from itertools import accumulate, count

import numpy as np

from baton.knowledge.catalogue import Catalogue
from baton.knowledge.contradictions.disagreements import Disagreements
from baton.knowledge.documents import Revision
from baton.knowledge.entries import Entry
from baton.knowledge.force import STALE, Scope, Standing, in_language, standings
from baton.knowledge.force.strikes import struck
from baton.knowledge.index import Index, Mask
from baton.knowledge.query import Query
from baton.knowledge.reader import ModelReader, Reader
from baton.knowledge.search import Search
from baton.knowledge.segments import Segment, indexed
from baton.language.models import Models
from baton.language.text import codes, digest


@dataclass(frozen=True)
class View:
    """The corpus as it stands for one scope."""

    standings: dict[Revision, Standing]
    live: Mask  # public, in force, and in the best language that its version has
    stale: Mask
    internal: Mask  # in force, for staff only

    def standing(self, entry: Entry) -> Standing:
        whole = self.standings[entry.revision]
        if whole.why_not:
            return whole
        products = whole.products & (entry.products or whole.products)
        regions = whole.regions & (entry.regions or whole.regions)
        return Standing(
            None if products and regions else "other_region" if products else "other_product", products, regions
        )

    def overlap(self, first: Entry, second: Entry) -> bool:
        """Whether the second is in force for some product and region that the first answers for."""
        ours, theirs = self.standing(first), self.standing(second)
        return not theirs.why_not and bool(ours.products & theirs.products and ours.regions & theirs.regions)


class Corpus:
    def __init__(
        self,
        revisions: Sequence[Revision],
        catalogue: Catalogue,
        languages: Sequence[str],
        previous: "Corpus | None" = None,
        reader: Reader | None = None,
        day: date | None = None,
    ) -> None:
        """Only the revisions that `previous` lacks are indexed. Its reader is kept, unless another is given.

        Statements are struck out as they are on `day`, which is today unless it is given.
        """
        self.reader: Reader = reader or (previous.reader if previous else ModelReader())
        self.unstruck, self.day = revisions, day or date.today()
        self._has_strikes = any(revision.strikes_out for revision in revisions)
        revisions = struck(revisions, self.day, catalogue)
        self.catalogue, self.languages = catalogue, languages
        self.generation = digest(*(revision.id for revision in revisions))
        self.models = Models.of([*languages, *(revision.language for revision in revisions)])
        if previous and (previous.catalogue is not catalogue or previous.models != self.models):
            previous = None
        # Numbers each term as it is first seen, safely from several threads.
        self._vocabulary: dict[str, int] = previous._vocabulary if previous else defaultdict(count().__next__)
        known = previous._segments if previous else {}
        new = [r for r in revisions if r.id not in known or known[r.id].revision.passages != r.passages]
        known = known | {s.revision.id: s for s in indexed(new, catalogue, self.models, self._vocabulary)}
        self._segments: dict[str, Segment] = {r.id: known[r.id] for r in revisions}
        segments = list(self._segments.values())
        self.revisions = [segment.revision for segment in segments]
        self.index = Index(segments, self.models, self._vocabulary)
        self.disagreements = Disagreements(segments, catalogue, self.models)
        self.told_by_name = _told_by_name(self.revisions, catalogue)
        self._codes = self.index.codes | codes(" ".join(catalogue.products.codes))
        self._code_letters = {letters for letters, _ in self._codes}
        # Not a bound method: in a cycle, an old generation would keep its arrays until the collector came by.
        self.view = lru_cache(maxsize=256)(partial(_view, segments, catalogue, languages))

    def holds_on(self, day: date) -> bool:
        """A strike begins and ends with its document, so a corpus that has one is good for one day."""
        return day == self.day or not self._has_strikes

    def with_both_right(self, pairs: frozenset[str]) -> "Corpus":
        """The same documents and index, with staff's word that these pairs of statements are no contradictions."""
        if pairs == self.disagreements.marked:
            return self
        corpus = copy(self)
        corpus.disagreements = self.disagreements.without(pairs)
        corpus.generation = digest(*(revision.id for revision in self.revisions), *sorted(pairs))
        return corpus

    def lacks_code_in(self, text: str) -> bool:
        """Whether the text has a code like some of the shop's, yet none of them: an X9 where there is only an X1."""
        return any(letters in self._code_letters for letters, _ in codes(text) - self._codes)

    def search(self, query: Query) -> Search:
        return Search(self.index, query)

    def around(self, entry: Entry, reach: int) -> list[Entry]:
        """The entry, with that many of its document's on each side."""
        segment = self._segments[entry.revision.id]
        place = segment.places[entry]
        return segment.entries[max(0, place - reach) : place + reach + 1]

    def own_entries(self, product: str, view: View) -> list[Entry]:
        """The passages in force that are about this product alone."""
        live = (self.index.entries[place] for place in np.flatnonzero(view.live))
        return [entry for entry in live if entry.area[0] == {product}]

    def article(self, document: str, view: View) -> list[Entry]:
        """A document's passages that are in force, in their order."""
        return [self.index.entries[place] for place in np.flatnonzero(view.live & (self.index.documents == document))]

    def entries(self, revision: Revision) -> list[Entry]:
        return self._segments[revision.id].entries


def _told_by_name(revisions: Sequence[Revision], catalogue: Catalogue) -> frozenset[str]:
    """The products that scope does not set apart: none of the documents is theirs, or a general one is about them."""
    scoped = {code for revision in revisions for code in revision.products}
    titles = (revision.title for revision in revisions if not revision.products)
    return catalogue.products.codes - scoped | {m.code for title in titles for m in catalogue.products.find(title)}


def _view(segments: Sequence[Segment], catalogue: Catalogue, languages: Sequence[str], scope: Scope) -> View:
    revisions, sizes = [segment.revision for segment in segments], [len(segment.entries) for segment in segments]
    found = standings(revisions, scope, catalogue)
    public = in_language((r for r in revisions if r.audience == "public"), [scope.language, *languages])

    def mask(flags: list[bool]) -> Mask:
        return np.repeat(np.array(flags, bool), sizes)

    view = View(
        found,
        live=mask([r in public and not found[r].why_not for r in revisions]),
        stale=mask([r in public and found[r].why_not in STALE for r in revisions]),
        internal=mask([r.audience == "internal" and not found[r].why_not for r in revisions]),
    )
    for segment, first in zip(segments, accumulate(sizes, initial=0), strict=False):
        for places in () if found[segment.revision].why_not else segment.narrowed:
            if view.standing(segment.entries[places[0]]).why_not:
                view.live[first + places] = False
    return view
