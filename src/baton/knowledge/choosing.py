"""Asks an LLM which passage answers a question. It may only pick from a list."""

import asyncio
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import accumulate

from baton.knowledge.corpus import Corpus
from baton.knowledge.entries import Entry
from baton.knowledge.force import Scope
from baton.knowledge.index import Mask
from baton.knowledge.query import make_query
from baton.knowledge.search import Search
from baton.language.llm import Allowance
from baton.language.text import shorten

_ALREADY_READ = 8
_LLM_CANDIDATES = {True: 26, False: 8}
_LLM_BYTES = 10_000  # about 3,000 tokens: past its default context of 4,096, Ollama cuts a prompt and says nothing
CHOOSE = (
    "A customer asked a shop a question. Pick the one passage that states the answer, even if that answer is no. "
    'A passage that is only about the same topic does not count: then pick "none". '
    'Pick "search", and give other search words, only if the documents probably say it in different terms.'
)


@dataclass(frozen=True)
class Chosen:
    entry: Entry | None  # None: no passage answers


@dataclass(frozen=True)
class Chooser:
    llm: Allowance
    corpus: Corpus
    question: str
    scope: Scope
    live: Mask

    async def choose(self, search: Search, read: Sequence[Entry]) -> Chosen | None:
        """None if the LLM gave no valid choice. `read` has the readers' favourites first."""
        entries = self._candidates(search, read[:_ALREADY_READ])
        choice = await self._ask(entries, "search")
        if choice and choice["passage"] == "search":
            corpus, words = self.corpus, choice["search"] or self.question
            query = make_query(words, corpus.catalogue, self.scope.language, corpus.told_by_name)
            entries = await asyncio.to_thread(self._candidates, corpus.search(query))
            choice = await self._ask(entries)
        if choice is None:
            return None
        return Chosen(None if choice["passage"] == "none" else entries[int(choice["passage"]) - 1])

    def _candidates(self, search: Search, read: Sequence[Entry] = ()) -> list[Entry]:
        found = [c.entry for own, limit in _LLM_CANDIDATES.items() for c in search.best(self.live, limit, own)]
        entries = list(dict.fromkeys([*read, *found]))
        sizes = accumulate(len(_for_llm(entry).encode()) for entry in entries)
        return [entry for entry, size in zip(entries, sizes, strict=True) if size <= _LLM_BYTES]

    async def _ask(self, entries: list[Entry], *more: str) -> dict[str, str] | None:
        if not entries:
            return None
        passages = {str(n): _for_llm(entry) for n, entry in enumerate(entries, 1)}
        names = self.corpus.catalogue.products.labels
        data = {
            "passages": passages,
            "product": " or ".join(names.get(code, code) for code in sorted(self.scope.products)) or None,
            "region": self.scope.region,
            **await self.llm.chat.masked({"question": self.question}),
        }
        fields = {"passage": [*passages, "none", *more], **dict.fromkeys(more)}
        return await self.llm.choose("read", CHOOSE, data, fields, question=self.question)


def _for_llm(entry: Entry) -> str:
    return f"{entry.heading}: {shorten(entry.passage.with_lead_in, 900)}"
