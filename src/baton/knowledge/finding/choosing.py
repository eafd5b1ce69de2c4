"""Asks an LLM what the passages say to a question. It may only pick from lists."""

import asyncio
import json
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field, replace
from itertools import accumulate
from typing import Literal

from baton.knowledge.catalogue import Names
from baton.knowledge.corpus import Corpus
from baton.knowledge.entries import Entry
from baton.knowledge.force import Scope
from baton.knowledge.index import Mask
from baton.knowledge.query import make_query
from baton.knowledge.search import Search
from baton.language.llm import PROMPT_BYTES, Allowance, Fields, Spare
from baton.language.text import shorten

Unknown = Literal["product", "region"]
_ALREADY_READ = 8
_LLM_CANDIDATES = {True: 26, False: 8}
_QUESTION_BYTES = 2000
_CHOOSE = (
    "A customer asked a shop a question. As `passage`, pick the one that states the answer to `question`, even if that "
    "answer is no. For a task or a fault, pick the steps or the fix; the text around your pick is sent with it. "
    'A passage that is only on the same topic, or for another product or system, does not count: then pick "none". '
    "`message` and `earlier` only help you to understand the question. "
    "Give `second` and `third` only if the answer is incomplete without them, as in a comparison. "
    "Give `disagrees` only if that passage contradicts your pick's answer for the same product and region."
)
_OTHER_PICKS = {
    "ask_product": 'Pick "ask_product" if the answer differs by product, and it is not clear which one is meant.',
    "ask_region": 'Pick "ask_region" if the answer differs by region, and it is not clear which one is meant.',
    "search": 'Pick "search", and give other search words, only if the documents probably say it in different terms.',
}


@dataclass(frozen=True)
class Chosen:
    """What the LLM said. The coordinator decides what comes of it."""

    entry: Entry | None  # None: no passage answers, or not until the customer has said more
    together: tuple[Entry, ...] = ()  # the answer needs these as well
    opposed: Entry | None = None  # it gives another answer
    ask: Unknown | None = None
    options: Mapping[Unknown, tuple[str, ...]] = field(default_factory=dict)  # for each thing that it could have asked


@dataclass(frozen=True)
class Chooser:
    llm: Allowance
    corpus: Corpus
    question: str
    scope: Scope
    live: Mask

    async def choose(self, search: Search, read: Sequence[Entry]) -> Chosen | None:
        """None if the LLM gave no valid choice. `read` has the readers' favourites first."""
        chosen = await self._ask(self._candidates(search, read[:_ALREADY_READ]), "search")
        if isinstance(chosen, str):
            corpus = self.corpus
            query = make_query(chosen or self.question, corpus.catalogue, self.scope.language, corpus.told_by_name)
            chosen = await self._ask(await asyncio.to_thread(self._candidates, corpus.search(query)))
        assert not isinstance(chosen, str)
        self.llm.conclusions[self.question, self.scope] = chosen
        return chosen

    def _candidates(self, search: Search, read: Sequence[Entry] = ()) -> list[Entry]:
        found = [c.entry for own, limit in _LLM_CANDIDATES.items() for c in search.best(self.live, limit, own)]
        return list(dict.fromkeys([*read, *found]))

    async def _ask(self, entries: list[Entry], *more: str) -> Chosen | str | None:
        """A text is the words for another search."""
        catalogue = self.corpus.catalogue
        about = {
            "product": _named(self.scope.products, catalogue.products, " or ") or None,
            "region": self.scope.region,
            **await self.llm.chat.in_context({"question": self.question}, _QUESTION_BYTES),
        }
        room = PROMPT_BYTES - len(json.dumps(about, ensure_ascii=False).encode())
        sizes = accumulate(len(self._shown(entry).encode()) for entry in entries)
        listed = {str(n): entry for n, (entry, size) in enumerate(zip(entries, sizes, strict=True), 1) if size <= room}
        if not listed:
            return None
        options = self._options(listed.values())
        asks = {f"ask_{unknown}": unknown for unknown in options}
        instructions, fields = form(listed, [*asks, *more])
        data = {"passages": {number: self._shown(entry) for number, entry in listed.items()}, **about}
        if not (said := await self.llm.choose("read", instructions, data, fields, question=self.question)):
            return None
        if said["passage"] == "search":
            return said["search"]
        if not (entry := listed.get(said["passage"])):
            return Chosen(None, ask=asks.get(said["passage"]), options=options)
        others = {number: other for number, other in listed.items() if other is not entry}
        opposed = others.pop(said["disagrees"], None)
        together = tuple(other for number, other in others.items() if number in (said["second"], said["third"]))
        return Chosen(entry, together, opposed, options=options)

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

    def _shown(self, entry: Entry) -> str:
        catalogue, (products, regions) = self.corpus.catalogue, entry.area
        marks = [
            "" if len(self.scope.products) == 1 else _named(products, catalogue.products, ", "),
            "" if self.scope.region else _named(regions, catalogue.regions, ", "),
        ]
        marks = [f"for {shorten(names, 100)}" for names in marks if names]
        if (entry.revision.document, entry.number) in self.llm.chat.sent:
            marks.append("already sent")
        heading = f"{entry.heading} [{'; '.join(marks)}]" if marks else entry.heading
        return f"{heading}: {shorten(entry.passage.with_lead_in, 900)}"


def form(numbers: Collection[str], other_picks: Sequence[str] = ()) -> tuple[str, Fields]:
    """The instructions, and the lists to pick from."""
    fields: dict[str, Sequence[str] | None] = {"passage": [*numbers, "none", *other_picks]}
    fields |= dict.fromkeys(("second", "third", "disagrees"), Spare(["none", *numbers]))
    fields |= {"search": None} if "search" in other_picks else {}
    return " ".join([_CHOOSE, *(_OTHER_PICKS[pick] for pick in other_picks)]), fields


def chosen_for(llm: Allowance | None, question: str, scope: Scope) -> Chosen | None:
    """None unless the LLM was asked this in the turn, and gave a valid choice."""
    chosen = llm.conclusions.get((question, scope)) if llm else None
    return chosen if isinstance(chosen, Chosen) else None


def _among(possible: frozenset[str], covered: Sequence[frozenset[str]]) -> tuple[str, ...]:
    """Those with passages of their own, or all if only one has any."""
    own = {code for codes in covered if codes < possible for code in codes}
    return tuple(sorted(possible if len(own) == 1 else own))


def _named(codes: frozenset[str], names: Names, between: str) -> str:
    return between.join(names.labels.get(code, code) for code in sorted(codes))
