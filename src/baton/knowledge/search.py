"""Hybrid search. A passage is scored by its own meaning and words, by its headings', and by its article's."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from baton.knowledge.entries import Entry
from baton.knowledge.index import Index, Level, Mask, rarity
from baton.knowledge.query import Query
from baton.knowledge.thresholds import PLATFORM_SCORES, SEARCH_WEIGHTS
from baton.language.models import encoder
from baton.language.platforms import platforms_in
from baton.language.runtime.body import Vectors
from baton.language.text import fold, fragments, terms

_UNMATCHED = 4  # added to a full match's score, so that matching a question's only word is not yet a full match


@dataclass(frozen=True)
class Candidate:
    entry: Entry
    scores: dict[str, float]  # those that SEARCH_WEIGHTS adds up
    behind: float  # the best in its language, in their sum
    place: int  # 0 is the best in its language

    @property
    def meaning(self) -> float:
        return self.scores["meaning"]


class Search:
    """One query's scores. Languages are ranked apart, since a model favours any passage in the question's own."""

    def __init__(self, index: Index, query: Query) -> None:
        self._index, self._query = index, query
        self._scores: dict[str, dict[str, Vectors]] = {}
        self._totals: dict[str, Vectors] = {}

    def best(self, mask: Mask, limit: int, own_language: bool, among: Mask | None = None) -> list[Candidate]:
        """`among` narrows what is returned, while places still count within `mask`."""
        index, language = self._index, self._query.language
        own = index.in_language.get(language, np.False_)
        ranked = mask & (own if own_language else ~own)
        allowed = np.flatnonzero(ranked if among is None else ranked & among)
        if not len(allowed):
            return []
        family = index.models.family(language) if own_language else index.models.families[-1]
        scores, totals = self.scores(family), self._totals[family]
        if len(allowed) > limit:
            allowed = allowed[totals[allowed] >= np.partition(totals[allowed], -limit)[-limit]]
        top, field = allowed[np.argsort(-totals[allowed], kind="stable")[:limit]].tolist(), totals[ranked]
        leader = field.max()
        return [
            Candidate(
                index.entries[i],
                {name: float(values[i]) for name, values in scores.items()},
                float(leader - totals[i]),
                int(np.count_nonzero(field > totals[i])),
            )
            for i in top
        ]

    def meaning(self, entry: Entry) -> float:
        return float(self.scores(self._family(entry))["meaning"][self._index.place(entry)])

    def of(self, entries: Sequence[Entry]) -> dict[str, NDArray[np.float64]]:
        """The scores of some passages of one document, and their `total`."""
        family, places = self._family(entries[0]), [self._index.place(entry) for entry in entries]
        scores = self.scores(family) | {"total": self._totals[family]}
        return {name: values[places].astype(float) for name, values in scores.items()}

    def scores(self, family: str) -> dict[str, Vectors]:
        """Each has a value for every passage."""
        if family not in self._scores:
            index, vector = self._index, self.vector(family)
            meaning, articles = index.passage_vectors[family] @ vector, index.articles.of
            best_in_article = np.full(len(index.articles.damping), -1, np.float32)
            np.maximum.at(best_in_article, articles, meaning)
            scores = {
                "meaning": meaning,
                "heading_meaning": (index.heading_vectors[family] @ vector)[index.sections.of],
                "article_meaning": best_in_article[articles],
                **self.without_models,
            }
            self._totals[family] = np.sum([weight * scores[name] for name, weight in SEARCH_WEIGHTS[family].items()], 0)
            self._scores[family] = scores
        return self._scores[family]

    def vector(self, family: str) -> Vectors:
        # Mostly the very text that the classifier has encoded.
        return encoder(family).vector(fold(self._query.text))

    @cached_property
    def without_models(self) -> dict[str, Vectors]:
        """The scores that are the same for every family."""
        index = self._index
        levels = {"keywords": index.passages, "section_keywords": index.sections, "article_keywords": index.articles}
        keywords = {name: self._bm25(level) for name, level in levels.items()}
        return keywords | index.sizes | {"platform": self._platform_fits()}

    def _platform_fits(self) -> Vectors:
        index, asked = self._index, platforms_in(self._query.text)
        if not any(asked):
            return np.zeros(len(index.entries), np.float32)
        fits = {own: PLATFORM_SCORES[asked.fit(own)] for own in set(index.platforms)}
        return np.array([fits[own] for own in index.platforms], np.float32)[index.sections.of]

    def _bm25(self, level: Level) -> Vectors:
        """As a share of what a full match would score."""
        scores, full = np.zeros(len(level.damping), np.float32), float(_UNMATCHED)
        for term, share in self._terms:
            counts = self._index.counts(term, level)
            having = np.flatnonzero(counts)
            full += (weight := share * rarity(len(having), len(scores)))
            scores[having] += weight * counts[having] / (counts[having] + level.damping[having])
        return (scores / np.float32(full))[level.of]

    @cached_property
    def _terms(self) -> list[tuple[str, float]]:
        """A word shares its weight with its fragments, which only documents in the question's language have."""
        language = self._query.language
        words = sorted(set(terms(self._query.keywords)))
        groups = ([word, *(fragments(word, language) if language in self._index.in_language else ())] for word in words)
        return [(term, 1 / len(group)) for group in groups for term in group]

    def _family(self, entry: Entry) -> str:
        return self._index.models.family(self._query.language, entry.revision.language)
