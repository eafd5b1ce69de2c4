"""What the search looks in: a vector for each passage and heading, and the counts of their words."""

import math
import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from itertools import accumulate, chain
from typing import Any

import numpy as np
from numpy.typing import NDArray
from rapidfuzz import process
from rapidfuzz.distance import OSA
from scipy import sparse

from baton.knowledge.documents import Revision
from baton.knowledge.entries import Entry
from baton.knowledge.segments import LONG_WORD, Segment
from baton.language.models import DIMENSIONS, Models, encoder
from baton.language.runtime.body import Vectors
from baton.language.text import stem, written_in

Mask = NDArray[np.bool_]
Places = NDArray[np.intp]
_BM25_K1, _BM25_B = 1.2, 0.6  # the usual values
_LONG_ARTICLE = 100  # passages; a catalogue with a thousand times as many must still be found


@dataclass(frozen=True)
class Level:
    """The passages, the sections or the articles, as the units that keywords are counted in."""

    of: Places  # the unit of each passage
    damping: Vectors  # BM25's, by each unit's length

    @classmethod
    def of_sizes(cls, sizes: Sequence[int], lengths: Vectors) -> "Level":
        of = np.repeat(np.arange(len(sizes)), sizes)
        totals = np.bincount(of, lengths, len(sizes))
        usual = max(totals.sum(), 1) / max(len(sizes), 1)
        return cls(of, (_BM25_K1 * (1 - _BM25_B + _BM25_B * totals / usual)).astype(np.float32))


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
        self.in_language = {name: each(lambda r: r.language, str) == name for name in languages}
        self.passage_vectors = {f: _joined([s.vectors for s in segments], f) for f in models.families}
        self.heading_vectors = {f: _joined([s.heading_vectors for s in segments], f) for f in models.families}
        counts = _term_counts(segments, len(vocabulary))
        self._counts, lengths = counts.tocsc(), counts.sum(axis=1)
        self._frequency = np.diff(self._counts.indptr).tolist()
        self.passages = Level.of_sizes([1] * len(self.entries), lengths)
        self.sections = Level.of_sizes([len(section) for s in segments for section in s.sections], lengths)
        self.articles = Level.of_sizes(sizes, lengths)
        self.platforms = list(chain.from_iterable(segment.platforms for segment in segments))  # of each section
        self.sizes = {
            "length": np.log(20 + np.concatenate([np.zeros(0, np.float32), *(s.lengths for s in segments)])),
            "article_size": np.log(np.minimum(np.repeat(sizes, sizes), _LONG_ARTICLE)).astype(np.float32),
        }
        self.codes = set[tuple[str, str]]().union(*(segment.codes for segment in segments))
        self._spellings = sorted(set[str]().union(*(segment.spellings for segment in segments)))

    def place(self, entry: Entry) -> int:
        segment, first = self._homes[entry.revision]
        return first + segment.places[entry]

    def window(self, entry: Entry) -> tuple[Entry, ...]:
        return self._homes[entry.revision][0].windows[entry]

    def rarity(self, term: str) -> float:
        return rarity(self._passages_with(term), len(self.entries))

    def has(self, term: str) -> bool:
        return self._passages_with(term) > 0

    def counts(self, term: str, level: Level) -> Vectors:
        """How often each unit has the term."""
        column = slice(*self._counts.indptr[self._vocabulary[term] :][:2]) if self.has(term) else slice(0)
        units = level.of[self._counts.indices[column]]
        return np.bincount(units, self._counts.data[column], len(level.damping)).astype(np.float32)

    def respelled(self, question: str) -> str:
        """Puts right each unknown word that is one slip from a word of the documents, or two of them run together.

        Only English words can be known for no slip, so a question in another language with spaces stays as it is.
        """
        if (language := written_in(question)).spaces and language.family != "english":
            return question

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

    def _passages_with(self, term: str) -> int:
        # Later generations add to the same vocabulary.
        column = self._vocabulary.get(term, len(self._frequency))
        return int(self._frequency[column]) if column < len(self._frequency) else 0


def rarity(having: int, units: int) -> float:
    return math.log(1 + (units - having + 0.5) / (having + 0.5))


def _joined(vectors: Sequence[Mapping[str, Vectors]], family: str) -> Vectors:
    """Zeros stand in for a language that the family cannot read."""
    rows = (own[family] if family in own else np.zeros_like(next(iter(own.values()))) for own in vectors)
    return np.concatenate([np.zeros((0, DIMENSIONS), np.float32), *rows])


def _term_counts(segments: Sequence[Segment], width: int) -> Any:
    """A row for each passage, and a column for each term."""
    counts = np.concatenate([np.zeros(0, np.float32), *(segment.term_counts for segment in segments)])
    columns = np.concatenate([np.zeros(0, np.int32), *(segment.terms for segment in segments)])
    ends = np.cumsum(np.concatenate([[0], *(segment.distinct_terms for segment in segments)]))
    return sparse.csr_array((counts, columns, ends), (len(ends) - 1, width))
