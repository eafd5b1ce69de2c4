"""The classifier's TF-IDF features. Only a fit needs scikit-learn, which takes a second to import."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from hashlib import blake2b
from itertools import pairwise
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


def _numbered(terms: Iterable[str], kind: int) -> NDArray[np.uint64]:
    """A hash stands for each term. A shop has some 300,000, which as text would take 50 MB."""
    hashes = (blake2b(f"{kind}{term}".encode(errors="surrogatepass"), digest_size=8).digest() for term in terms)
    return np.frombuffer(b"".join(hashes), np.uint64)


def fit_keywords(texts: Sequence[str]) -> tuple[Any, NDArray[np.uint64], Vectors]:
    """A sparse row for each text. Then, for `Keywords`, the columns' terms, and how rare each is."""
    from sklearn.feature_extraction.text import TfidfVectorizer

    vectorizers = [TfidfVectorizer(analyzer=kind, sublinear_tf=True, dtype=np.float32) for kind in _KINDS]
    rows = sparse.hstack([vectorizer.fit_transform(texts) for vectorizer in vectorizers]).tocsr()
    terms = [_numbered(each.get_feature_names_out(), kind) for kind, each in enumerate(vectorizers)]
    return rows, np.concatenate(terms), np.concatenate([each.idf_ for each in vectorizers])


class Keywords:
    def __init__(self, terms: NDArray[np.uint64], rarity: Vectors) -> None:
        self._columns = np.argsort(terms)
        self._terms, self._rarity = terms[self._columns], rarity

    def scores(self, text: str, weights: Vectors) -> Vectors:
        """The text's row, as the fit would have made it, times `weights`."""
        scores = np.zeros(weights.shape[1], np.float32)
        for kind, terms_of in enumerate(_KINDS):
            counts = Counter(terms_of(text))
            terms = _numbered(counts, kind)
            places = np.searchsorted(self._terms, terms).clip(max=len(self._terms) - 1)
            if (known := self._terms[places] == terms).any():
                columns = self._columns[places[known]]
                row = (1 + np.log(list(counts.values()))[known]) * self._rarity[columns]
                scores += row / np.linalg.norm(row) @ weights[columns]
        return scores
