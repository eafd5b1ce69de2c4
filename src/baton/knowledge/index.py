"""Hybrid search: sentence vectors and BM25, over whichever passages a mask lets through."""

import math
import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from itertools import accumulate, chain, islice
from typing import Any

import numpy as np
from numpy.typing import NDArray
from rapidfuzz import process
from rapidfuzz.distance import OSA
from scipy import sparse

from baton.knowledge.documents import Revision
from baton.knowledge.entries import Entry
from baton.knowledge.query import Query
from baton.knowledge.segments import LONG_WORD, Segment
from baton.language.body import Vectors
from baton.language.models import DIMENSIONS, Models, encoder
from baton.language.text import fold, stem, terms

Mask = NDArray[np.bool_]
Places = NDArray[np.intp]
# The multilingual encoder is the weaker, so keywords count for more beside it.
KEYWORD_WEIGHTS = {"english": 0.25, "multilingual": 0.6}
_SHORTLIST = 300  # passages that are also scored sentence by sentence
_BM25_K1, _BM25_B = 1.5, 0.5


@dataclass(frozen=True)
class Candidate:
    entry: Entry
    meaning: float  # cosine
    keywords: float  # BM25, as a share of what a full match would score
    behind: float  # the best in its language, in the combined score; for the best itself, minus half its lead
    place: int  # 0 is the best in its language


class Index:
    """Joins segments by copying arrays, so it takes a moment however many passages there are."""

    def __init__(self, segments: Sequence[Segment], models: Models, vocabulary: Mapping[str, int]) -> None:
        self.models, self._vocabulary = models, vocabulary
        self.entries = list(chain.from_iterable(segment.entries for segment in segments))
        sizes = [len(segment.entries) for segment in segments]
        firsts = accumulate(sizes, initial=0)
        self._homes = {segment.revision: (segment, first) for segment, first in zip(segments, firsts, strict=False)}

        def each(value: Callable[[Revision], object], kind: type) -> NDArray[Any]:
            return np.repeat(np.array([value(segment.revision) for segment in segments], kind), sizes)

        self.folders, self.documents = each(lambda r: r.folder, str), each(lambda r: r.document, str)
        self.ranks = each(lambda r: r.rank, np.int8)
        languages = {segment.revision.language for segment in segments}
        self._in_language = {name: each(lambda r: r.language, str) == name for name in languages}
        self._passages = {family: _passage_vectors(segments, family) for family in models.families}
        self._rows = {f: list(chain.from_iterable(s.by_passage[f] for s in segments)) for f in models.families}
        self._weights = _keyword_weights(segments, len(vocabulary))
        self._frequency = np.diff(self._weights.indptr).tolist()
        self.codes = set[tuple[str, str]]().union(*(segment.codes for segment in segments))
        self._spellings = sorted(set[str]().union(*(segment.spellings for segment in segments)))

    def rarity(self, term: str) -> float:
        count = self._passages_with(term)
        return math.log(1 + (len(self.entries) - count + 0.5) / (count + 0.5))

    def has(self, term: str) -> bool:
        return self._passages_with(term) > 0

    def respelled(self, question: str) -> str:
        """Puts right each unknown word that is one slip from a word of the documents, or two of them run together."""

        def correct(match: re.Match[str]) -> str:
            word = match[0].lower()
            if self.has(stem(word)) or any(map(encoder("english").knows, (word, stem(word), word.removesuffix("s")))):
                return match[0]
            close = process.extract(word, self._spellings, scorer=OSA.distance, score_cutoff=1)
            joined = (
                f"{word[:n]} {word[n:]}"
                for n in range(3, len(word) - 3)
                if all(map(self.has, map(stem, (word[:n], word[n:]))))
            )
            return next((spelling for spelling, _, _ in close if spelling[0] == word[0]), next(joined, match[0]))

        return LONG_WORD.sub(correct, question)

    def search(self, query: Query) -> "Search":
        wanted, weights = sorted(set(terms(query.keywords))), self._weights
        keywords = np.zeros(len(self.entries), np.float32)
        for term in filter(self.has, wanted):
            column = slice(*weights.indptr[self._vocabulary[term] :][:2])
            keywords[weights.indices[column]] += weights.data[column] * self.rarity(term)
        return Search(self, query, keywords * (2.5 / (4 + sum(map(self.rarity, wanted)))))

    def _passages_with(self, term: str) -> int:
        # Later generations add to the same vocabulary.
        column = self._vocabulary.get(term, len(self._frequency))
        return int(self._frequency[column]) if column < len(self._frequency) else 0


class Search:
    """One query's scores. Languages are ranked apart, since a model favours any passage in the question's own."""

    def __init__(self, index: Index, query: Query, keywords: Vectors) -> None:
        self._index, self._query, self.keywords = index, query, keywords
        self._vectors: dict[str, Vectors] = {}
        self._rough: dict[str, Vectors] = {}
        self._meanings: dict[str, Vectors] = {}

    def best(self, mask: Mask, limit: int, own_language: bool, among: Mask | None = None) -> list[Candidate]:
        """`among` narrows what is returned, while places still count within `mask`."""
        index, language = self._index, self._query.language
        own = index._in_language.get(language, np.False_)
        allowed = np.flatnonzero(mask & (own if own_language else ~own))
        if not len(allowed):
            return []
        family = index.models.family(language) if own_language else index.models.families[-1]
        top = self._shortlist(allowed, family)
        if among is not None and len(top) < len(allowed) and among[top].sum() < limit:
            top = np.union1d(top, self._shortlist(allowed[among[allowed]], family))
        meaning = self._meaning(top, family)
        scores = meaning[top] + KEYWORD_WEIGHTS[family] * self.keywords[top]
        order = np.argsort(-scores, kind="stable")
        gaps = scores[order[0]] - scores[order]
        gaps[0] = -gaps[1:2].sum() / 2
        found = (
            Candidate(index.entries[i], float(meaning[i]), float(self.keywords[i]), behind, place)
            for place, (i, behind) in enumerate(zip(top[order].tolist(), gaps.tolist(), strict=True))
            if among is None or among[i]
        )
        return list(islice(found, limit))

    def meaning(self, entry: Entry) -> float:
        family = self._index.models.family(self._query.language, entry.revision.language)
        segment, first = self._index._homes[entry.revision]
        place = first + segment.places[entry]
        return float(self._meaning(np.array([place]), family)[place])

    def _shortlist(self, allowed: Places, family: str) -> Places:
        if len(allowed) <= _SHORTLIST:
            return allowed
        if family not in self._rough:
            cosines = self._index._passages[family] @ self._vector(family)
            self._rough[family] = cosines + KEYWORD_WEIGHTS[family] * self.keywords
        return np.sort(allowed[np.argpartition(self._rough[family][allowed], -_SHORTLIST)[-_SHORTLIST:]])

    def _meaning(self, places: Places, family: str) -> Vectors:
        """Half for the whole passage, and half for its best sentence. Known at least at these places."""
        index = self._index
        if family not in self._meanings:
            self._meanings[family] = np.full(len(index.entries), np.nan, np.float32)
        meaning = self._meanings[family]
        if len(new := places[np.isnan(meaning[places])]):
            rows = [index._rows[family][place] for place in new.tolist()]
            firsts = np.cumsum([0, *map(len, rows[:-1])])
            cosines = np.concatenate(rows) @ self._vector(family)
            meaning[new] = (cosines[firsts] + np.maximum.reduceat(cosines, firsts)) / 2
        return meaning

    def _vector(self, family: str) -> Vectors:
        if family not in self._vectors:
            # Mostly the very text that the classifier has encoded.
            self._vectors[family] = encoder(family).vector(fold(self._query.text))
        return self._vectors[family]


def _passage_vectors(segments: Sequence[Segment], family: str) -> Vectors:
    """Zeros stand in for a language that the family cannot read."""
    joined, first = np.zeros((sum(len(segment.entries) for segment in segments), DIMENSIONS), np.float32), 0
    for segment in segments:
        if family in segment.vectors:
            joined[first : first + len(segment.entries)] = segment.vectors[family][segment.starts[:-1]]
        first += len(segment.entries)
    return joined


def _keyword_weights(segments: Sequence[Segment], width: int) -> Any:
    """BM25 but for each term's rarity: a row for each passage, and a column for each term."""
    counts = np.concatenate([np.zeros(0, np.float32), *(segment.term_counts for segment in segments)])
    columns = np.concatenate([np.zeros(0, np.int32), *(segment.terms for segment in segments)])
    ends = np.cumsum(np.concatenate([[0], *(segment.distinct_terms for segment in segments)]))
    matrix = sparse.csr_array((counts, columns, ends), (len(ends) - 1, width))
    lengths = matrix.sum(axis=1)
    usual = max(lengths.sum(), 1) / max(len(lengths), 1)
    matrix.data /= matrix.data + np.repeat(_BM25_K1 * (1 - _BM25_B + _BM25_B * lengths / usual), np.diff(ends))
    return matrix.tocsc()
