"""Everything that a specialist may call while it works on one envelope. All of it only reads."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from typing import Protocol

from baton.knowledge.finding.finder import Depth, Finder, Hit, folder_scores
from baton.knowledge.force import Scope, Standing
from baton.knowledge.query import make_query
from baton.knowledge.thresholds import SURE
from baton.language import lexicon
from baton.language.quantities import quantities
from baton.language.text import has_unspaced, written_in
from baton.routing.comparisons import NAME, marked
from baton.routing.envelope import Envelope
from baton.routing.parts import Leaning
from baton.specialists.orders import Order
from baton.specialists.outcomes import Outcome


def giving(wanted: Leaning | None, hits: Sequence[Hit]) -> list[Hit]:
    """Those that give a time or a cost, if that is wanted."""

    def gives(text: str) -> bool:
        dimensions = {quantity.dimension for quantity in quantities(text)}
        if wanted == "cost":
            return "money" in dimensions or lexicon.search("answers.on_cost", text) is not None
        return "time" in dimensions or lexicon.search("answers.on_time", text) is not None

    return [hit for hit in hits if wanted not in ("duration", "cost") or gives(hit.entry.passage.text)]


class ToolNotAllowedError(Exception):
    """A specialist called a tool that is not on its allowlist."""


@dataclass(frozen=True)
class Tools:
    owner: str
    allowed: Collection[str]
    scope: Scope
    _finder: Finder
    _capabilities: Mapping[str, Sequence[str]]
    _order: Order | None
    odds: float = 1  # see `Part.odds`
    wants: Leaning | None = None

    async def search(self, question: str, depth: Depth) -> list[tuple[Hit, Standing]]:
        """Public passages in force in the specialist's own folder, each with the products and regions it holds for."""
        self._require("search")
        inquiry = self._finder.inquiry(question, self.scope)
        hits = giving(self.wants, await inquiry.hits(depth))
        return [(hit, inquiry.view.standing(hit.entry)) for hit in hits if hit.entry.revision.folder == self.owner]

    async def locate(self, question: str, depth: Depth) -> list[tuple[str, str, float]]:
        """The other specialists, the likeliest first: name, the intent to hand off with, and a score. Never text."""
        self._require("locate")
        scores = folder_scores(giving(self.wants, await self._finder.inquiry(question, self.scope).hits(depth)))
        return [(name, self._capabilities[name][0], score) for name, score in scores.items() if name != self.owner]

    def enough(self, question: str) -> float:
        """The confidence at which a deeper search is not worth its time."""
        return self._finder.inquiry(question, self.scope).enough

    def sure(self, question: str) -> float:
        """The confidence that is enough to answer. The odds never undo an LLM's "none", or an unknown code."""
        if self._finder.llm or self._finder.corpus.lacks_code_in(question):
            return SURE
        return SURE / (SURE + self.odds * (1 - SURE))

    def compares(self, question: str) -> bool:
        """Whether the question itself names several products."""
        return self._finder.inquiry(question, self.scope).query.compares

    def asks_price(self, question: str) -> bool:
        """Whether it only asks what a product costs, in a shop that has several."""
        products = self._finder.corpus.catalogue.products
        text = marked(question, products, kinds=True).replace(written_in(question).product, NAME)
        return len(products.codes) > 1 and lexicon.search("answers.asks_price", text) is not None

    @property
    def possible_regions(self) -> frozenset[str]:
        return frozenset({self.scope.region}) if self.scope.region else self._finder.corpus.catalogue.regions.codes

    def gist(self, question: str) -> str:
        """The question without the words for its product, region and order."""
        catalogue = self._finder.corpus.catalogue
        keywords = make_query(question, catalogue, self.scope.language).keywords
        return " ".join(word for word in keywords.split() if has_unspaced(word) or not catalogue.products.kinds(word))

    def order(self) -> Order | None:
        """The order that the part is about, once it is known to be the customer's own."""
        self._require("order")
        return self._order

    def _require(self, tool: str) -> None:
        if tool not in self.allowed:
            raise ToolNotAllowedError(f"{self.owner} may not use `{tool}`; its tools are {', '.join(self.allowed)}")


class Specialist(Protocol):
    @property
    def tools(self) -> Collection[str]:
        """The names of the tools that it may call."""

    async def take(self, envelope: Envelope, tools: Tools) -> Outcome: ...
