"""Hybrid search: sentence vectors and BM25, over whichever passages a mask lets through."""

import math
import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import islice

import bm25s
import numpy as np
from numpy.typing import NDArray
from rapidfuzz import process
from rapidfuzz.distance import OSA

from baton.knowledge.entries import Entry
from baton.knowledge.query import Query
from baton.language import memo
from baton.language.body import Vectors
from baton.language.models import Models, encoder
from baton.language.text import codes, stem, terms

Mask = NDArray[np.bool_]
# The multilingual encoder is the weaker, so keywords count for more beside it.
KEYWORD_WEIGHTS = {"english": 0.25, "multilingual": 0.6}
_MAX_PLACES = 500
_LONG_WORD = re.compile(r"(?i)(?<![a-z0-9])[a-z]{5,30}(?![a-z0-9])")


@dataclass(frozen=True)
class Candidate:
    entry: Entry
    meaning: float  # cosine
    keywords: float  # BM25, as a share of what a full match would score
    behind: float  # the best in its language, in the combined score; for the best itself, minus half its lead
    place: int  # 0 is the best in its language


@dataclass(frozen=True)
class _Space:
    """Each passage has a vector under its headings, and one for each of its sentences."""

    members: NDArray[np.intp]
    firsts: NDArray[np.intp]
    vectors: Vectors


class Index:
    def __init__(self, entries: Sequence[Entry], models: Models) -> None:
        self.entries, self.models = entries, models
        self._languages = np.array([entry.revision.language for entry in entries], str)
        self._places = {entry: place for place, entry in enumerate(entries)}
        self.folders = np.array([entry.revision.folder for entry in entries], str)
        self.documents = np.array([entry.revision.document for entry in entries], str)
        self.ranks = np.array([entry.revision.rank for entry in entries], int)
        self._spaces = {family: self._space(family) for family in models.families}
        tokens = [terms(entry.passage.with_headings) or [""] for entry in entries]
        self._frequency = Counter(term for passage in tokens for term in set(passage))
        self.codes = {code for entry in entries for code in codes(entry.passage.with_headings)}
        self._spellings = sorted(
            {word for entry in entries for word in _LONG_WORD.findall(entry.passage.with_headings.lower())}
        )
        self._bm25 = bm25s.BM25(b=0.5)
        if entries:
            self._bm25.index(tokens, show_progress=False)

    def rarity(self, term: str) -> float:
        count = self._frequency[term]
        return math.log(1 + (len(self.entries) - count + 0.5) / (count + 0.5))

    def has(self, term: str) -> bool:
        return term in self._frequency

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

        return _LONG_WORD.sub(correct, question)

    def search(self, query: Query) -> "Search":
        wanted = set(terms(query.keywords))
        keywords = np.zeros(len(self.entries), np.float32)
        if known := sorted(filter(self.has, wanted)):
            keywords = self._bm25.get_scores(known) * 2.5 / (4 + sum(map(self.rarity, wanted)))
        return Search(self, query, keywords)

    def _space(self, family: str) -> _Space:
        members = np.flatnonzero((self._languages == "en") | (family != "english") | (not self.models.multilingual))
        texts = [[e.passage.with_headings, *e.passage.statements] for e in (self.entries[n] for n in members.tolist())]
        firsts = np.cumsum([0, *map(len, texts)])[:-1]
        return _Space(members, firsts, memo.vectors(family, [text for group in texts for text in group]))


class Search:
    """One query's scores. Languages are ranked apart, since a model favours any passage in the question's own."""

    def __init__(self, index: Index, query: Query, keywords: Vectors) -> None:
        self._index, self._query, self.keywords = index, query, keywords
        self._meanings: dict[str, Vectors] = {}

    def best(self, mask: Mask, limit: int, own_language: bool, among: Mask | None = None) -> list[Candidate]:
        """`among` narrows what is returned, while places still count within `mask`."""
        index, language = self._index, self._query.language
        allowed = np.flatnonzero(mask & ((index._languages == language) == own_language))
        if not len(allowed):
            return []
        family = index.models.family(language) if own_language else index.models.families[-1]
        meaning = self._meaning(family)
        scores = meaning[allowed] + KEYWORD_WEIGHTS[family] * self.keywords[allowed]
        top = np.argpartition(-scores, min(_MAX_PLACES, len(scores)) - 1)[:_MAX_PLACES]
        top = top[np.argsort(-scores[top], kind="stable")]
        gaps = scores[top[0]] - scores[top]
        gaps[0] = -gaps[1:2].sum() / 2
        ranked = enumerate(zip(allowed[top].tolist(), gaps.tolist(), strict=True))
        found = (
            Candidate(index.entries[i], float(meaning[i]), float(self.keywords[i]), behind, place)
            for place, (i, behind) in ranked
            if among is None or among[i]
        )
        return list(islice(found, limit))

    def meaning(self, entry: Entry) -> float:
        family = self._index.models.family(self._query.language, entry.revision.language)
        return float(self._meaning(family)[self._index._places[entry]])

    def _meaning(self, family: str) -> Vectors:
        if family not in self._meanings:
            space = self._index._spaces[family]
            cosines = space.vectors @ encoder(family).vector(self._query.keywords)
            meaning = np.zeros(len(self.keywords), np.float32)
            meaning[space.members] = (cosines[space.firsts] + np.maximum.reduceat(cosines, space.firsts)) / 2
            self._meanings[family] = meaning
        return self._meanings[family]
