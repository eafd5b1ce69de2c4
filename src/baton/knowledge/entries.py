"""A passage in its revision, with the products and regions that its own words narrow it to."""

from collections.abc import Iterator
from dataclasses import dataclass

from baton.knowledge.catalogue import Catalogue, Names, without
from baton.knowledge.documents import Revision
from baton.knowledge.passages import Area, Passage
from baton.knowledge.passages.outline import has_steps
from baton.language import lexicon
from baton.language.platforms import Platforms, nearest_platforms
from baton.language.text import shorten

_MAX_HEADING, _MAX_CODE = 140, 120


@dataclass(frozen=True, eq=False)
class Entry:
    revision: Revision
    number: int
    products: frozenset[str]  # empty: all that the revision covers
    regions: frozenset[str]

    @property
    def passage(self) -> Passage:
        return self.revision.passages[self.number]

    @property
    def headings(self) -> list[str]:
        """The article's title and the two nearest headings, without which a passage often makes no sense."""
        title = self.revision.title
        below = [heading for heading in self.passage.headings if heading != title][-2:]
        return [shorten(heading, _MAX_HEADING) for heading in (title, *below)]

    @property
    def heading(self) -> str:
        return " / ".join(self.headings)

    @property
    def alone(self) -> str:
        """The passage as the models read it by itself. They learn little from more than a line of code."""
        passage = self.passage
        return shorten(passage.text, _MAX_CODE) if passage.kind == "code" else passage.with_lead_in

    @property
    def platforms(self) -> Platforms:
        """Those that it is written for. Often only a folder's name says so."""
        return nearest_platforms([*reversed(self.passage.headings), self.revision.title, self.revision.path])

    @property
    def area(self) -> Area:
        """The products and regions that it holds for. An empty set stands for all."""
        return self.products or self.revision.products, self.regions or self.revision.regions

    def meets(self, other: "Entry") -> bool:
        """Whether both are for some one product and region."""
        return all(map(share, self.area, other.area))


def share(some: frozenset[str], others: frozenset[str]) -> bool:
    """Whether two sets of products, or of regions, have one in common. An empty one stands for all."""
    return not some or not others or not some.isdisjoint(others)


def entries_of(revision: Revision, catalogue: Catalogue) -> Iterator[Entry]:
    for number, passage in enumerate(revision.passages):
        if passage.quotable:
            yield Entry(revision, number, *(passage.only_for or narrowing(passage, revision, catalogue)))


def narrowing(passage: Passage, revision: Revision, catalogue: Catalogue) -> Area:
    return (
        _narrowed(passage, catalogue.products, revision.products),
        _narrowed(passage, catalogue.regions, revision.regions),
    )


def _narrowed(passage: Passage, names: Names, covered: frozenset[str]) -> frozenset[str]:
    """A shared document often gives each product or region a heading, a row or a paragraph of its own."""
    if len(covered or names.codes) < 2:
        return frozenset()
    within = covered or names.codes
    in_heading = next(filter(None, (_named(h, names) & within for h in reversed(passage.headings[1:]))), frozenset())
    # A step that names a product is still a step of everyone's procedure.
    if has_steps(passage) or not _named(passage.text, names):
        return in_heading
    opening = passage.statements[0]
    if in_heading or (_named(opening, names) & within and not lexicon.search("answers.widens", opening)):
        own = _named(passage.text, names, kinds=True) & within
        # Under "A and B", a row that names only A is about A.
        return own if own and own < in_heading else in_heading | own
    return frozenset()


def _named(text: str, names: Names, kinds: bool = False) -> frozenset[str]:
    mentions = names.find(text)
    codes = frozenset(mention.code for mention in mentions)
    if not (codes and kinds):
        return codes
    return codes.union(*(alike for alike in names.kinds(without(text, mentions)) if not alike & codes))
