"""The passages that an LLM may pick from: spread over many articles, and laid out as they stand in each."""

from bisect import bisect_right
from collections.abc import Callable, Collection, Hashable, Iterable, Sequence
from dataclasses import dataclass
from itertools import chain, zip_longest

from baton.knowledge.catalogue import Names
from baton.knowledge.corpus import Corpus
from baton.knowledge.entries import Entry
from baton.knowledge.force import Scope
from baton.knowledge.index import Mask
from baton.knowledge.search import Search
from baton.language.text import shorten

_SEARCHED = 100  # passages, so that those of a few long articles do not crowd out all other articles
_SECTIONS_OPENED = 3  # the likeliest are shown whole, as far as there is room
_REACH = 12  # passages on each side
_MOST = 60  # a small model loses its way in a longer list
_PASSAGE_LENGTH, _NAMES_LENGTH = 900, 100


@dataclass(frozen=True)
class Shortlist:
    corpus: Corpus
    scope: Scope
    live: Mask
    sent: Collection[tuple[str, int]]  # the document and number of each passage of the last answer

    def candidates(self, search: Search, read: Sequence[Entry] = ()) -> list[Entry]:
        """Several rankings take turns, since each misses answers that another has. `read` is the readers' own."""
        own, foreign = ([c.entry for c in search.best(self.live, _SEARCHED, own)] for own in (True, False))
        likeliest = _first_of_each([*read, *own, *foreign], _section)[:_SECTIONS_OPENED]
        rankings = [
            read,
            own,
            _first_of_each(own, lambda entry: entry.revision),
            _first_of_each(own, _section),
            foreign,
            *self._going_on(search),
            *map(self._beside, likeliest),
        ]
        return list(dict.fromkeys(filter(None, chain(*zip_longest(*rankings)))))[:_MOST]

    def fitted(self, candidates: Sequence[Entry], room: int) -> dict[Entry, str]:
        """As many of the first as `room` bytes hold, each with its text."""

        def size(count: int) -> int:
            return sum(len(f'"{_MOST}": "{text}", '.encode()) for text in self._laid_out(candidates[:count]).values())

        return self._laid_out(candidates[: bisect_right(range(1, len(candidates) + 1), room, key=size)])

    def _going_on(self, search: Search) -> list[list[Entry]]:
        """A follow-up such as "how do I undo that?" has too few words to find the last answer's article again."""
        if not self.sent:
            return []
        document, last = max(self.sent)
        inside = self.live & (self.corpus.index.documents == document)
        found = [c.entry for own in (True, False) for c in search.best(inside, _SEARCHED, own)]
        return [_first_of_each(found, _section), sorted(found, key=lambda entry: abs(entry.number - last))]

    def _beside(self, entry: Entry) -> list[Entry]:
        """The rest of its section, the nearest first. The best match is often only the symptom or the introduction."""
        near = self.corpus.around(entry, _REACH)
        live = [e for e in near if _section(e) == _section(entry) and self.live[self.corpus.index.place(e)]]
        return sorted(live, key=lambda other: (abs(other.number - entry.number), -other.number))

    def _laid_out(self, entries: Sequence[Entry]) -> dict[Entry, str]:
        """In the order of their articles. A title, a heading or a list's lead-in is not repeated."""
        articles = list(dict.fromkeys(entry.revision for entry in entries))
        ordered = sorted(entries, key=lambda entry: (articles.index(entry.revision), entry.number))
        return {entry: self._shown(entry, before) for before, entry in zip([None, *ordered], ordered, strict=False)}

    def _shown(self, entry: Entry, before: Entry | None) -> str:
        passage, lines = entry.passage, []
        title, *headings = entry.headings
        if not before or before.revision != entry.revision:
            lines, before = [f"# {title}"], None
        if _section(entry) != (before and _section(before)) and (headings or before):
            lines, before = [*lines, f"## {' / '.join(headings) or title}"], None
        is_introduced = before and passage.lead_in in before.passage.with_lead_in and passage.kind != "code"
        text = shorten(passage.text if is_introduced else entry.alone, _PASSAGE_LENGTH)
        marks = "; ".join(self._marks(entry))
        return "\n".join([*lines, f"[{marks}] {text}" if marks else text])

    def _marks(self, entry: Entry) -> list[str]:
        catalogue, (products, regions) = self.corpus.catalogue, entry.area
        limits = [
            "" if len(self.scope.products) == 1 else named(products, catalogue.products, ", "),
            "" if self.scope.region else named(regions, catalogue.regions, ", "),
        ]
        marks = [f"for {shorten(names, _NAMES_LENGTH)}" for names in limits if names]
        return [*marks, "already sent"] if (entry.revision.document, entry.number) in self.sent else marks


def named(codes: frozenset[str], names: Names, between: str) -> str:
    return between.join(names.labels.get(code, code) for code in sorted(codes))


def _section(entry: Entry) -> Hashable:
    return entry.revision, entry.passage.headings


def _first_of_each(entries: Iterable[Entry], group: Callable[[Entry], Hashable]) -> list[Entry]:
    firsts: dict[Hashable, Entry] = {}
    for entry in entries:
        firsts.setdefault(group(entry), entry)
    return list(firsts.values())
