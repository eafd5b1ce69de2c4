"""What the documents have failed to answer lately: the stored questions, grouped into gaps and conflicts."""

import asyncio
import time
from collections import Counter, defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from sqlalchemy import Row

from baton.features.articles import articles, conflicts, unanswered
from baton.features.articles.artifacts import Conflict, Replaced
from baton.features.articles.gaps import Asked, GapFinder
from baton.features.articles.objections import ObjectedSource, objected_sources
from baton.features.articles.retrial import Retrial
from baton.features.corrections.refitting import RouteCorrections
from baton.features.publishing.current import Library
from baton.knowledge.corpus import Corpus
from baton.store.database import Database

_DAY = 86400


@dataclass(frozen=True)
class Topic:
    items: Sequence[Row[Any]]  # the most typical wording first
    article: int | None  # the one that is under way
    conflict: Conflict | None = None

    @property
    def times(self) -> int:
        return len({item.conversation_id for item in self.items})

    @property
    def answered(self) -> int:
        return len({item.ticket_id for item in self.items if item.answered})

    @property
    def last_asked(self) -> float:
        return float(max(item.created_at for item in self.items))

    def only(self, test: Callable[[Row[Any]], bool]) -> "Topic":
        return replace(self, items=[item for item in self.items if test(item)])


@dataclass
class GapList:
    database: Database
    library: Library
    clock: Callable[[], float]
    route_corrections: RouteCorrections
    cost: float = 0  # the CPU seconds of the last grouping
    _finder: GapFinder = field(default_factory=GapFinder)
    _retrial: Retrial = field(default_factory=Retrial)
    _last: tuple[object, list[Topic]] = (None, [])
    _lock: asyncio.Lock = field(default_factory=asyncio.Lock)
    _asking: asyncio.Lock = field(default_factory=asyncio.Lock)

    @property
    def is_behind(self) -> bool:
        """Whether some questions are still to be read, and so stand alone for now."""
        return self._finder.waiting > 0

    async def topics(self, dismissed: bool = False) -> list[Topic]:
        """The most often asked first, less the questions that `ask_again` has found to be answered by now."""

        def belongs(item: Row[Any]) -> bool:
            return bool(item.dismissed_by) == dismissed and not self.is_answered(item)

        left = (topic.only(belongs) for topic in await self._all_topics())
        return _ranked([topic for topic in left if topic.items])

    async def objected(self) -> list[ObjectedSource]:
        """Answers that did not help, less those from a revision that has since been edited or withdrawn."""
        shop = self.library.shop
        sources = await self.database.read(objected_sources, self.clock() - shop.config.articles.gap_days * _DAY)
        current = {revision.id for revision in shop.team.corpus.revisions}
        return [source for source in sources if source.latest.card.revision in current]

    async def topic_of(self, item: int) -> Topic | None:
        """The whole group that a question is in, with those that are dismissed or answered by now."""
        return next((each for each in await self._all_topics() if any(one.id == item for one in each.items)), None)

    async def ask_again(self, seconds: float, topic: Topic | None = None) -> bool:
        """Tries one gap's questions, or all, on today's documents. False if some are left after `seconds`."""
        topics = [topic] if topic else await self._all_topics()
        items = [item for each in topics if not each.conflict for item in each.items]
        shop = await self.route_corrections.applied_to(await self.library.current())
        async with self._asking:
            return await self._retrial.run(items, shop, self.clock(), seconds)

    def is_answered(self, item: Row[Any]) -> bool:
        return self._retrial.is_answered(item)

    async def _all_topics(self) -> list[Topic]:
        async with self._lock:
            database, shop = self.database, self.library.shop
            since = self.clock() - shop.config.articles.gap_days * _DAY
            items = await database.read(unanswered.open_questions, since)
            under_way = await database.read(articles.open_conflicts)
            seen = (items, under_way, shop.team.corpus.generation, shop.version)
            if seen != self._last[0] or self.is_behind:
                self._retrial.keep_only(items)
                self._last = seen, await asyncio.to_thread(self._grouped, items, under_way, shop.team.corpus)
            return self._last[1]

    def _grouped(
        self, items: Sequence[Row[Any]], under_way: dict[frozenset[tuple[str, str]], int], corpus: Corpus
    ) -> list[Topic]:
        started, by_id = time.thread_time(), {item.id: item for item in items}
        asked = [_asked(item, corpus) for item in items if item.reason == "no_evidence"]
        topics = []
        for gap in self._finder.find(asked, corpus.catalogue, corpus.models):
            own = [by_id[each.id] for each in gap]
            holders = Counter(item.article for item in own if item.article)
            topics.append(Topic(own, max(holders, key=holders.__getitem__, default=None)))
        met: dict[frozenset[tuple[str, str]], list[Row[Any]]] = defaultdict(list)
        for item in items:
            if item.reason == "conflict" and len(item.conflicting) == 2:
                met[_conflict(item).key].append(item)
        for key, own in met.items():
            conflict = _conflict(own[0])
            settled = corpus.disagreements.both_right(*(side.quote for side in conflict.sides))
            if not settled and conflicts.entries_of(conflict, corpus):
                topics.append(Topic(own, under_way.get(key), conflict))
        self.cost = time.thread_time() - started
        return _ranked(topics)


def _ranked(topics: list[Topic]) -> list[Topic]:
    return sorted(topics, key=lambda topic: (-topic.times, -topic.last_asked))


def _asked(item: Row[Any], corpus: Corpus) -> Asked:
    products = tuple(filter(None, [item.facts.get("product")]))
    return Asked(item.id, item.question, item.created_at, products, item.language or corpus.languages[0])


def _conflict(item: Row[Any]) -> Conflict:
    first, second = (Replaced.model_validate(card) for card in item.conflicting)
    return Conflict(sides=(first, second))
