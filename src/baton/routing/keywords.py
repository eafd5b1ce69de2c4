"""The classifier's TF-IDF features. Only a fit needs scikit-learn, which takes a second to import."""

import json
import re
from collections import Counter
from collections.abc import Sequence
from itertools import count, pairwise
from typing import Any

import numpy as np
from numpy.typing import NDArray
from scipy import sparse

from baton.language.languages import UNSPACED
from baton.language.runtime.body import Vectors

_WORD = re.compile(rf"[{UNSPACED}]|[^\W{UNSPACED}]+")


def _pieces_of_words(text: str) -> list[str]:
    padded = [f" {word} " for word in text.lower().split()]
    return [word[at : at + size] for word in padded for size in range(2, 6) for at in range(len(word) - size + 1)]


def _words_and_pairs(text: str) -> list[str]:
    words = _WORD.findall(text.lower())
    return [*words, *map(" ".join, pairwise(words))]


_KINDS = (_pieces_of_words, _words_and_pairs)


def fit_keywords(texts: Sequence[str]) -> tuple[Any, NDArray[np.uint8], Vectors]:
    """A sparse row for each text. Then, for `Keywords`, the columns' terms as JSON, and how rare each is."""
    from sklearn.feature_extraction.text import TfidfVectorizer

    vectorizers = [TfidfVectorizer(analyzer=kind, sublinear_tf=True, dtype=np.float32) for kind in _KINDS]
    rows = sparse.hstack([vectorizer.fit_transform(texts) for vectorizer in vectorizers]).tocsr()
    terms = json.dumps([vectorizer.get_feature_names_out().tolist() for vectorizer in vectorizers])
    return rows, np.frombuffer(terms.encode(), np.uint8), np.concatenate([each.idf_ for each in vectorizers])


class Keywords:
    def __init__(self, terms: NDArray[np.uint8], rarity: Vectors) -> None:
        numbers = count()
        self._columns = [{term: next(numbers) for term in of_kind} for of_kind in json.loads(terms.tobytes())]
        self._rarity = rarity

    def scores(self, text: str, weights: Vectors) -> Vectors:
        """The text's row, as the fit would have made it, times `weights`."""
        scores = np.zeros(weights.shape[1], np.float32)
        for kind, known in zip(_KINDS, self._columns, strict=True):
            if counts := Counter(known[term] for term in kind(text) if term in known):
                columns = np.array(list(counts))
                row = (1 + np.log(list(counts.values()))) * self._rarity[columns]
                scores += row / np.linalg.norm(row) @ weights[columns]
        return scores
