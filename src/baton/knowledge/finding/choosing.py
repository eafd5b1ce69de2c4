"""Asks an LLM what the passages say to a question. It may only pick from lists."""

import asyncio
import json
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Literal

from baton.knowledge.corpus import Corpus
from baton.knowledge.entries import Entry
from baton.knowledge.finding.shortlist import Shortlist, named
from baton.knowledge.force import Scope
from baton.knowledge.index import Mask
from baton.knowledge.query import make_query
from baton.knowledge.search import Search
from baton.language.llm import PROMPT_BYTES, Allowance, Fields, Spare

Unknown = Literal["product", "region"]
_QUESTION_BYTES = 2000
_CHOOSE = (
    "A customer asked a shop `question`. `message` and `earlier` only help you to understand it. `passages` are "
    "excerpts of the shop's articles, in their order; a title (#) or heading (##) holds until the next. "
    "As `passage`, pick the one that states the answer, even if that answer is no. For a task or a fault, pick where "
    "the steps or the fix begin. A passage that is only on the same topic, or for another product or system, does not "
    'count: then pick "none". '
    "If the answer runs on in that article, give its last passage as `until`: all between is sent too, shown or not. "
    "Give `second` and `third` only if the answer is incomplete without them, as in a comparison. "
    "Give `disagrees` only if that passage contradicts your pick's answer for the same product and region."
)
_OTHER_PICKS = {
    "ask_product": 'Pick "ask_product" if the answer differs by product, and it is not clear which one is meant.',
    "ask_region": 'Pick "ask_region" if the answer differs by region, and it is not clear which one is meant.',
    "search": 'Pick "search" if another article probably has the answer, and give the words that it would use.',
}


@dataclass(frozen=True)
class Chosen:
    """What the LLM said. The coordinator decides what comes of it."""

    entry: Entry | None  # None: no passage answers, or not until the customer has said more
    until: Entry | None = None  # the answer runs on to this later passage of the same article
    together: tuple[Entry, ...] = ()  # the answer needs these as well
    opposed: Entry | None = None  # it gives another answer
    ask: Unknown | None = None
    options: Mapping[Unknown, tuple[str, ...]] = field(default_factory=dict)  # for each thing that it could have asked

    def wanted_with(self, anchor: Entry, article: Sequence[Entry]) -> list[Entry]:
        """What it wants quoted of a pick's article. Empty if it only pointed to one passage, or never to this one."""
        if anchor in self.together:
            return [anchor]
        if anchor is not self.entry or not (self.until or self.together):
            return []
        run = range(anchor.number, (self.until or anchor).number + 1)
        return [entry for entry in article if entry.number in run or entry in self.together]


@dataclass(frozen=True)
class Chooser:
    llm: Allowance
    corpus: Corpus
    question: str
    scope: Scope
    live: Mask

    async def choose(self, search: Search, read: Sequence[Entry]) -> Chosen | None:
        """None if the LLM gave no valid choice. `read` has the readers' favourites first."""
        chosen = await self._ask(await asyncio.to_thread(self._shortlist.candidates, search, read), "search")
        if isinstance(chosen, str):
            corpus = self.corpus
            query = make_query(chosen or self.question, corpus.catalogue, self.scope.language, corpus.told_by_name)
            chosen = await self._ask(await asyncio.to_thread(self._shortlist.candidates, corpus.search(query)))
        assert not isinstance(chosen, str)
        return chosen

    @property
    def _shortlist(self) -> Shortlist:
        return Shortlist(self.corpus, self.scope, self.live, self.llm.chat.sent)

    async def _ask(self, entries: list[Entry], *more: str) -> Chosen | str | None:
        """A text is the words for another search."""
        catalogue = self.corpus.catalogue
        about = {
            "product": named(self.scope.products, catalogue.products, " or ") or None,
            "region": self.scope.region,
            **await self.llm.chat.in_context({"question": self.question}, _QUESTION_BYTES),
        }
        room = PROMPT_BYTES - len(json.dumps(about, ensure_ascii=False).encode())
        shown = self._shortlist.fitted(entries, room)
        listed = {str(number): entry for number, entry in enumerate(shown, 1)}
        if not listed:
            return None
        options = self._options(listed.values())
        asks = {f"ask_{unknown}": unknown for unknown in options}
        instructions, fields = form(listed, [*asks, *more])
        data = {"passages": {number: shown[entry] for number, entry in listed.items()}, **about}
        if not (said := await self.llm.choose("read", instructions, data, fields, question=self.question)):
            return None
        if said["passage"] == "search":
            return said["search"]
        if not (entry := listed.get(said["passage"])):
            return Chosen(None, ask=asks.get(said["passage"]), options=options)
        others = {number: other for number, other in listed.items() if other is not entry}
        opposed = others.pop(said["disagrees"], None)
        together = tuple(other for number, other in others.items() if number in (said["second"], said["third"]))
        until = others.get(said["until"])
        runs_on = until and until.revision == entry.revision and until.number > entry.number
        return Chosen(entry, until if runs_on else None, together, opposed, options=options)

    def _options(self, entries: Collection[Entry]) -> dict[Unknown, tuple[str, ...]]:
        """The customer can be asked only for what is still open, and only if some passage depends on it."""
        view, catalogue = self.corpus.view(replace(self.scope, in_hand=None)), self.corpus.catalogue
        standings = [view.standing(entry) for entry in entries]
        regions = frozenset([self.scope.region]) if self.scope.region else catalogue.regions.codes
        found: dict[Unknown, tuple[str, ...]] = {
            "product": _among(self.scope.products or catalogue.products.codes, [s.products for s in standings]),
            "region": _among(regions, [s.regions for s in standings]),
        }
        return {unknown: codes for unknown, codes in found.items() if codes}


def form(numbers: Collection[str], other_picks: Sequence[str] = ()) -> tuple[str, Fields]:
    """The instructions, and the lists to pick from."""
    fields: dict[str, Sequence[str] | None] = {"passage": [*numbers, "none", *other_picks]}
    fields |= dict.fromkeys(("until", "second", "third", "disagrees"), Spare(["none", *numbers]))
    fields |= {"search": None} if "search" in other_picks else {}
    return " ".join([_CHOOSE, *(_OTHER_PICKS[pick] for pick in other_picks)]), fields


def _among(possible: frozenset[str], covered: Sequence[frozenset[str]]) -> tuple[str, ...]:
    """Those with passages of their own, or all if only one has any."""
    own = {code for codes in covered if codes < possible for code in codes}
    return tuple(sorted(possible if len(own) == 1 else own))
