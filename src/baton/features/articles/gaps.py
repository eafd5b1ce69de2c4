"""Groups unanswered questions by the need behind them.

Questions join by meaning, with product and region names taken out. The names then keep them apart: one gap never
holds questions about two products, two regions or two fault codes, nor in two languages.
"""

import math
import threading
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

import numpy as np

from baton.knowledge.catalogue import Catalogue, without
from baton.knowledge.query import make_query
from baton.language import lexicon
from baton.language.languages import DEFAULT_LANGUAGE
from baton.language.models import Models, encoder
from baton.language.runtime.body import Vectors
from baton.language.text import codes, fold, shorten, terms

# The least mean likeness between the questions of two groups that lets them join.
ALIKE = {"english": 0.5, "multilingual": 0.47}
# Two needs that are each asked often are less likely to be one need than two stray wordings are.
_PER_DOUBLING, _SURELY_ALIKE = 0.02, 0.75
NEW_PER_PASS = 2000  # wordings put through the encoder; the others wait for a later pass
_WORDS_WEIGHT = 0.2  # of shared rare words, beside meaning
_NEIGHBOURS = 10
_BLOCK = 512
_MAX_QUESTION = 400


@dataclass(frozen=True)
class Asked:
    id: int
    question: str
    at: float = 0
    products: tuple[str, ...] = ()  # what the conversation was about, for a question that says only "it"
    language: str = DEFAULT_LANGUAGE  # for a question whose words don't tell


class _Names(NamedTuple):
    products: frozenset[str]
    regions: frozenset[str]
    codes: frozenset[tuple[str, str]]

    def joined(self, other: "_Names") -> "_Names | None":
        """None if they name different things. Naming nothing goes with anything."""
        if any(ours and theirs and ours != theirs for ours, theirs in zip(self, other, strict=True)):
            return None
        return _Names(self.products | other.products, self.regions | other.regions, self.codes | other.codes)


class _Wording(NamedTuple):
    language: str
    gist: str
    names: _Names


@dataclass
class GapFinder:
    """Keep one, so that only new questions cost anything. It holds the last pass's questions, and only in memory."""

    waiting: int = 0  # wordings that the last pass had no time to read, and grouped only with their exact repeats
    _catalogue: Catalogue | None = None
    _wordings: dict[tuple[str, tuple[str, ...], str], _Wording] = field(default_factory=dict)
    _vectors: dict[tuple[str, str], Vectors] = field(default_factory=dict)
    _lock: threading.Lock = field(default_factory=threading.Lock)

    def find(self, asked: Sequence[Asked], catalogue: Catalogue, models: Models) -> list[list[Asked]]:
        """Each gap has its most typical wording first. It blocks, so call it in a thread."""
        with self._lock:
            repeats = self._repeats(asked, catalogue)
            vectors = self._encode(repeats, models)
        groups = [[wording] for wording in repeats if wording not in vectors]
        for language in {wording.language for wording in vectors}:
            own = [wording for wording in vectors if wording.language == language]
            meanings = np.array([vectors[wording] for wording in own])
            weights = np.array([len(repeats[wording]) for wording in own], np.float32)
            for members in _clusters(own, meanings, ALIKE[models.family(language)]):
                typical = meanings[members] @ (weights[members] @ meanings[members])
                groups.append([own[members[n]] for n in np.argsort(-typical, kind="stable")])
        gaps = [[one for wording in group for one in repeats[wording]] for group in groups]
        return sorted(gaps, key=lambda gap: gap[0].id)

    def _repeats(self, asked: Sequence[Asked], catalogue: Catalogue) -> dict[_Wording, list[Asked]]:
        """The newest wording first."""
        known = self._wordings if catalogue is self._catalogue else {}
        self._catalogue, self._wordings = catalogue, {}
        repeats: dict[_Wording, list[Asked]] = defaultdict(list)
        for one in sorted(asked, key=lambda one: (-one.at, -one.id)):
            key = (one.question, one.products, one.language)
            self._wordings[key] = self._wordings.get(key) or known.get(key) or _wording(one, catalogue)
            repeats[self._wordings[key]].append(one)
        return repeats

    def _encode(self, repeats: dict[_Wording, list[Asked]], models: Models) -> dict[_Wording, Vectors]:
        keys = {wording: (models.family(wording.language), wording.gist) for wording in repeats if wording.gist}
        self._vectors = {key: self._vectors[key] for key in keys.values() if key in self._vectors}
        frequent = sorted(keys, key=lambda wording: -len(repeats[wording]))
        new = list(dict.fromkeys(keys[wording] for wording in frequent if keys[wording] not in self._vectors))
        # One at a time and in this thread: in the models' pool, they would queue ahead of customers' turns.
        self._vectors.update({(family, gist): encoder(family).vector(gist) for family, gist in new[:NEW_PER_PASS]})
        self.waiting = len(new[NEW_PER_PASS:])
        return {wording: self._vectors[key] for wording, key in keys.items() if key in self._vectors}


def _wording(asked: Asked, catalogue: Catalogue) -> _Wording:
    question = shorten(asked.question, _MAX_QUESTION)
    query, mentions = make_query(question, catalogue, asked.language), catalogue.products.find(question)
    products = frozenset(mention.code for mention in mentions)
    if (
        not products
        and len(asked.products) == 1
        and (lexicon.search("articles.refers_back", question) or catalogue.products.kinds(question))
    ):
        products = frozenset(asked.products)
    regions = frozenset(mention.code for mention in catalogue.regions.find(query.keywords))
    names = _Names(products, regions, frozenset(codes(without(question, mentions))))
    return _Wording(query.language, fold(query.keywords).strip(" ?!.,。"), names)


def _weighted_words(gists: Sequence[str]) -> list[dict[str, float]]:
    """TF-IDF rows of length 1. scikit-learn has the same, but its import would hold up a server's turns."""
    words = [dict.fromkeys(terms(gist) or [gist]) for gist in gists]
    counts = Counter(word for own in words for word in own)
    rarity = {word: 1 + math.log((1 + len(gists)) / (1 + count)) for word, count in counts.items()}
    lengths = [math.hypot(*(rarity[word] for word in own)) for own in words]
    return [{word: rarity[word] / length for word in own} for own, length in zip(words, lengths, strict=True)]


def _clusters(wordings: Sequence[_Wording], meanings: Vectors, alike: float) -> list[list[int]]:
    """Average linkage, tried only between near neighbours, nearest first. A mere chain of likenesses is no group."""
    members = {n: [n] for n in range(len(wordings))}
    home, names, sums = list(members), [wording.names for wording in wordings], meanings.copy()
    word_sums = _weighted_words([wording.gist for wording in wordings])
    for first, second in _neighbours(meanings, alike - _WORDS_WEIGHT / 2):
        small, large = sorted((home[first], home[second]), key=lambda group: len(members[group]))
        if small == large or (joined := names[small].joined(names[large])) is None:
            continue
        shared = sum(weight * word_sums[large].get(word, 0) for word, weight in word_sums[small].items())
        pairs = len(members[small]) * len(members[large])
        needed = min(alike + _PER_DOUBLING * math.log2(max(1, pairs / 2)), _SURELY_ALIKE)
        if (sums[small] @ sums[large] + _WORDS_WEIGHT * shared) / pairs < needed:
            continue
        for word, weight in word_sums[small].items():
            word_sums[large][word] = word_sums[large].get(word, 0) + weight
        for member in members[small]:
            home[member] = large
        members[large] += members.pop(small)
        sums[large] += sums[small]
        names[large] = joined
    return list(members.values())


def _neighbours(meanings: Vectors, least: float) -> Iterator[tuple[int, int]]:
    """Each question with its nearest among those before it, which leaves no tight knot without a way out."""
    found: list[tuple[float, int, int]] = []
    for start in range(0, len(meanings), _BLOCK):
        for row, cosines in enumerate(meanings[start : start + _BLOCK] @ meanings[: start + _BLOCK].T, start):
            near = np.flatnonzero(cosines[:row] >= least)
            if len(near) > _NEIGHBOURS:
                near = near[np.argpartition(-cosines[near], _NEIGHBOURS)[:_NEIGHBOURS]]
            found += [
                (-cosine, row, other) for cosine, other in zip(cosines[near].tolist(), near.tolist(), strict=True)
            ]
    return ((row, other) for _, row, other in sorted(found))
