"""One turn's searches. Each question is read once across all folders, and every folder's specialist gets its share."""

import asyncio
import math
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from enum import IntEnum
from functools import cached_property

import numpy as np

from baton.knowledge.corpus import Corpus
from baton.knowledge.entries import Entry
from baton.knowledge.finding.calibration import chances, wants_steps
from baton.knowledge.finding.choosing import Chooser, Chosen
from baton.knowledge.finding.signals import Question, Reading, Signals
from baton.knowledge.finding.verdicts import Verdicts
from baton.knowledge.force import Scope
from baton.knowledge.index import Mask
from baton.knowledge.query import make_query
from baton.knowledge.search import Candidate
from baton.knowledge.thresholds import (
    CERTAIN,
    CONVINCED,
    READ_ACROSS,
    READ_IN_WINDOWS,
    READ_QUICKLY,
    READ_WIDELY,
    SECOND_OPINION_MARGIN,
    STAFF_NOTE_MEANING,
    SURE,
)
from baton.language.languages import STANDING
from baton.language.llm import Allowance

_UNSURE = 0.9 * SURE


class Depth(IntEnum):
    QUICK = 1  # the few best candidates in the question's language
    WIDE = 2  # more of them, and other languages
    LLM = 3


@dataclass(frozen=True)
class Hit:
    entry: Entry
    confidence: float
    signals: Signals = field(default_factory=dict, compare=False)


class Inquiry:
    """One question in one scope. Asking for a depth does only the work that is still missing."""

    def __init__(self, corpus: Corpus, question: str, scope: Scope, llm: Allowance | None) -> None:
        self.corpus, self.question, self.scope, self._llm = corpus, question, scope, llm
        query = make_query(question, corpus.catalogue, scope.language, corpus.told_by_name)
        respelled = corpus.index.respelled
        self.query = replace(query, text=respelled(query.text), keywords=respelled(query.keywords))
        self.view = corpus.view(replace(scope, in_hand=None))
        self.search = corpus.search(self.query)
        # The reader takes one code for another, so it may not answer about a code that no document has.
        self._ceiling = _UNSURE if corpus.lacks_code_in(self.query.keywords) else 1
        self.verdicts = Verdicts(corpus, self.query, scope.products)
        self.chosen: Chosen | None = None  # what the LLM said, if it was asked and gave a valid choice
        self._hits: dict[Entry, Hit] = {}
        self._field: list[Reading] = []
        self._depth = 0
        self._is_answered_twice = False
        self._lock = asyncio.Lock()

    async def hits(self, depth: Depth) -> list[Hit]:
        """Passages that are public and in force, the likeliest answer first."""
        async with self._lock:
            if self._depth < min(depth, Depth.WIDE):
                await asyncio.to_thread(self._read_candidates, depth >= Depth.WIDE)
            if self._depth < depth == Depth.LLM and self._llm:
                await self._consult(self._llm)
            self._depth = max(self._depth, depth)
        return self.read_so_far()

    @property
    def enough(self) -> float:
        """The confidence at which to stop looking. None is enough if an LLM could tell whether two answers agree."""
        if self._is_answered_twice:
            return math.inf
        return CERTAIN if self._llm else CONVINCED

    def confidence(self, entry: Entry) -> float:
        """Zero for a passage that has not been read."""
        return hit.confidence if (hit := self._hits.get(entry)) else 0

    def once_read(self, entry: Entry) -> float:
        """Its confidence, for which it is read now if it has not been."""
        only = np.arange(len(self.view.live)) == self.corpus.index.place(entry)
        self._read([c for own in (True, False) for c in self.search.best(self.view.live, 1, own, among=only)])
        return self.confidence(entry)

    def read_so_far(self) -> list[Hit]:
        return sorted(self._hits.values(), key=lambda hit: -hit.confidence)

    def within(self, folder: str, limit: int) -> list[Hit]:
        """Reads one folder's best candidates, however well the other folders match."""
        mask = self.corpus.index.folders == folder
        self._read([c for own in (True, False) for c in self.search.best(self.view.live, limit + 2, own, among=mask)])
        return [hit for hit in self.read_so_far() if hit.entry.revision.folder == folder][:limit]

    def stale(self) -> list[Entry]:
        """Outdated passages, one for each document, that the search would have offered among its first."""
        offered = self.search.best(self.view.live | self.view.stale, 4, own_language=True)
        offered += self.search.best(self.view.live | self.view.stale, 1, own_language=False)
        current = {hit.entry.passage.text for hit in self._hits.values()}
        found: dict[str, Entry] = {}
        for entry in (candidate.entry for candidate in offered):
            if self.view.standings[entry.revision].why_not and entry.passage.text not in current:
                found.setdefault(entry.revision.document, entry)
        return list(found.values())

    def internal(self, limit: int = 2) -> list[Entry]:
        """For staff only."""
        found = [c for own in (True, False) for c in self.search.best(self.view.internal, limit, own_language=own)]
        return [candidate.entry for candidate in found if candidate.meaning > STAFF_NOTE_MEANING][:limit]

    @cached_property
    def wants_steps(self) -> float:
        family = self.corpus.models.family(self.query.language)
        return wants_steps(family, self.search.vector(family))

    def meaning(self, entry: Entry) -> float:
        return self.search.meaning(entry)

    def second_opinions(self, entry: Entry) -> list[Hit]:
        """What other documents of at least the same rank say, read if they match the question about as well."""
        index, revision = self.corpus.index, entry.revision
        mask = (index.documents != revision.document) & (index.ranks >= revision.rank)
        bar = max((hit.signals.get("meaning", 0) for hit in self._hits.values()), default=0) - SECOND_OPINION_MARGIN
        limits = ((True, 2), (False, 1))
        found = [c for own, limit in limits for c in self.search.best(self.view.live, limit, own, among=mask)]
        self._read([candidate for candidate in found if candidate.meaning >= bar])
        return [
            hit
            for hit in self.read_so_far()
            if hit.entry.revision.document != revision.document and hit.entry.revision.rank >= revision.rank
        ]

    def _read_candidates(self, wide: bool) -> None:
        """Each confidence depends on these candidates alone, whatever else has been read for whichever reason."""
        limit = READ_WIDELY if wide else READ_QUICKLY
        mask = self._searched()
        candidates = _varied(self.search.best(mask, 4 * limit, own_language=True))[:limit]
        if wide or not candidates:
            more = READ_ACROSS + limit - len(candidates) if wide else limit
            candidates += self.search.best(mask, more, own_language=False)
        self._field = self._read_again(self._readings(candidates), mask) if wide else self._readings(candidates)
        self._hits = {reading.candidate.entry: self._hit(reading) for reading in self._field}
        self._is_answered_twice = bool(self._llm) and self._has_second_answer()

    def _has_second_answer(self) -> bool:
        """Whether the first reader finds an answer in a document that is no worse ranked than that of a sure one."""
        if not (hits := self.read_so_far()) or hits[0].confidence < CERTAIN:
            return False
        index, best = self.corpus.index, hits[0].entry
        mask = (index.documents != best.revision.document) & (index.ranks >= best.revision.rank)
        found = [c.entry for own in (True, False) for c in self.search.best(self.view.live, 2, own, among=mask)]
        return any(v > 0 for v in self.verdicts.on([(e, e.alone) for e in found if self.view.overlap(best, e)]))

    def _read_again(self, readings: list[Reading], mask: Mask) -> list[Reading]:
        """The most promising passages among their neighbours, one of which may turn out to be the better answer."""
        index, known = self.corpus.index, {reading.candidate.entry for reading in readings}
        ranked = (reading.candidate.entry for reading in sorted(readings, key=lambda reading: -reading.promise))
        windows = list(
            dict.fromkeys(index.window(entry) for entry in ranked if self.verdicts.family(entry) == "english")
        )
        verdicts = self.verdicts.in_windows(windows[:READ_IN_WINDOWS])
        better = np.zeros_like(mask)
        for window in windows[:READ_IN_WINDOWS]:
            best = max((entry for entry in window if mask[index.place(entry)]), key=lambda e: verdicts[e].needed)
            better[index.place(best)] = best not in known
        readings += self._readings(self.search.best(mask, READ_IN_WINDOWS, own_language=True, among=better))
        return [replace(reading, in_window=verdicts.get(reading.candidate.entry)) for reading in readings]

    def _searched(self) -> Mask:
        if not (in_hand := self.scope.in_hand):
            return self.view.live
        index = self.corpus.index
        mask: Mask = self.view.live & (index.documents == in_hand.document)
        mask[[n for n in np.flatnonzero(mask) if index.entries[n].number in in_hand.said]] = False
        return mask

    def _read(self, candidates: Sequence[Candidate]) -> None:
        readings = self._readings([candidate for candidate in candidates if candidate.entry not in self._hits])
        # Another part of the turn may be reading the old dictionary.
        self._hits = self._hits | {reading.candidate.entry: self._hit(reading) for reading in readings}

    def _readings(self, candidates: Sequence[Candidate]) -> list[Reading]:
        verdicts = self.verdicts.on([(candidate.entry, candidate.entry.alone) for candidate in candidates])
        return [Reading(candidate, verdict) for candidate, verdict in zip(candidates, verdicts, strict=True)]

    def _hit(self, reading: Reading) -> Hit:
        entry = reading.candidate.entry
        # An answer for another product or region does not make this one less likely.
        rivals = [each for each in self._field if self.view.overlap(entry, each.candidate.entry)]
        signals = self._question.signals(reading, rivals)
        confidence = float(chances(decision_for(self.verdicts.family(entry), signals, self.query.language), signals))
        return Hit(entry, confidence * self._ceiling, signals)

    @cached_property
    def _question(self) -> Question:
        return Question(self.corpus.index, self.query, self.wants_steps)

    async def _consult(self, llm: Allowance) -> None:
        chooser = Chooser(llm, self.corpus, self.question, self.scope, self.view.live)
        if not (choice := await chooser.choose(self.search, [hit.entry for hit in self.read_so_far()])):
            return
        self.chosen, chosen = choice, choice.entry
        ceiling = CERTAIN if chosen else _UNSURE
        self._hits = {e: replace(hit, confidence=min(hit.confidence, ceiling)) for e, hit in self._hits.items()}
        if chosen:
            self._hits[chosen] = Hit(chosen, self._ceiling)


@dataclass
class Finder:
    corpus: Corpus
    llm: Allowance | None = None
    _inquiries: dict[tuple[str, Scope], Inquiry] = field(default_factory=dict)

    def inquiry(self, question: str, scope: Scope) -> Inquiry:
        if (question, scope) not in self._inquiries:
            self._inquiries[question, scope] = Inquiry(self.corpus, question, scope, self.llm)
        return self._inquiries[question, scope]


def decision_for(family: str, signals: Signals, language: str) -> str:
    """Each reader's verdict has its own scale, and needs the other signals to its own degree."""
    if family != "english":  # that reader was trained further on the standing languages alone
        return family if language in STANDING else "other_languages"
    return "both_readers" if "in_window" in signals else "first_reader"


def _varied(candidates: Sequence[Candidate]) -> list[Candidate]:
    """Two passages speak for their section. Rows, and passages for one product or region, speak only for themselves."""
    seen: Counter[object] = Counter()
    kept = []
    for candidate in candidates:
        entry = candidate.entry
        voice = entry if entry.passage.kind == "row" else (entry.revision, entry.heading, entry.products, entry.regions)
        seen[voice] += 1
        if seen[voice] <= 2:
            kept.append(candidate)
    return kept


def folder_scores(hits: Sequence[Hit]) -> dict[str, float]:
    """Each folder's best confidence, the best folder first. `hits` is in order."""
    scores: dict[str, float] = {}
    for hit in hits:
        scores.setdefault(hit.entry.revision.folder, hit.confidence)
    return scores
