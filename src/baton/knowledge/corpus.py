"""One generation of a shop's documents, indexed. It never changes; an edit to the folder makes a new one."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache

import numpy as np

from baton.knowledge.catalogue import Catalogue
from baton.knowledge.contradictions import Disagreement, find_disagreements
from baton.knowledge.documents import Revision
from baton.knowledge.entries import Entry, entries_of
from baton.knowledge.force import STALE, Scope, Standing, in_language, standings
from baton.knowledge.index import Index, Mask
from baton.knowledge.strikes import struck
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


class Corpus:
    def __init__(self, revisions: Sequence[Revision], catalogue: Catalogue, languages: Sequence[str]) -> None:
        revisions = struck(revisions)
        self.revisions, self.catalogue, self.languages = revisions, catalogue, languages
        self.generation = digest(*(revision.id for revision in revisions))
        self.models = Models.of([*languages, *(revision.language for revision in revisions)])
        self._entries = {revision: list(entries_of(revision, catalogue)) for revision in revisions}
        entries = [entry for group in self._entries.values() for entry in group]
        self.index = Index(entries, self.models)
        self._narrowed = [(n, entry) for n, entry in enumerate(entries) if entry.products or entry.regions]
        self.view = lru_cache(maxsize=256)(self._view)

    @cached_property
    def disagreements(self) -> dict[Entry, list[Disagreement]]:
        return find_disagreements(self._entries, self.catalogue, self.models)

    def lacks_code_in(self, text: str) -> bool:
        """Whether the text has a code like some of the shop's, yet none of them: an X9 where there is only an X1."""
        known = self.index.codes | codes(" ".join(self.catalogue.products.codes))
        return bool({letters for letters, _ in codes(text) - known} & {letters for letters, _ in known})

    def entries(self, revision: Revision) -> list[Entry]:
        return self._entries[revision]

    def _view(self, scope: Scope) -> View:
        found = standings(self.revisions, scope, self.catalogue)
        languages = [scope.language, *self.languages]
        public = in_language((r for r in self.revisions if r.audience == "public"), languages)
        sizes = [len(self._entries[revision]) for revision in self.revisions]

        def mask(flags: list[bool]) -> Mask:
            return np.repeat(np.array(flags, bool), sizes)

        view = View(
            found,
            live=mask([r in public and not found[r].why_not for r in self.revisions]),
            stale=mask([r in public and found[r].why_not in STALE for r in self.revisions]),
            internal=mask([r.audience == "internal" and not found[r].why_not for r in self.revisions]),
        )
        for number, entry in self._narrowed:
            if view.live[number] and view.standing(entry).why_not:
                view.live[number] = False
        return view
