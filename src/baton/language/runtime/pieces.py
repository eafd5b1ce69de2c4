"""Cuts words into a Unigram vocabulary's pieces, exactly as the `tokenizers` library would.

The library builds a tree of all the pieces for this, which takes a second and 250 MB for the multilingual models. So
Baton gives it a plain table of the pieces instead, and cuts the words here. Every other step is still the library's.
"""

import math
from functools import lru_cache
from itertools import pairwise
from typing import Any

import numpy as np
from numpy.typing import NDArray
from tokenizers import NormalizedString, Tokenizer
from tokenizers.pre_tokenizers import PreTokenizer, Sequence

_UNKNOWN_PENALTY = 10  # the library's
_WORDS_KEPT, _LONGEST_KEPT = 10_000, 30


def as_table(unigram: dict[str, Any]) -> tuple[dict[str, Any], dict[str, Any]]:
    """The model that stands in for it in `tokenizer.json`, and the arguments for `cut_words`."""
    pieces, scores = zip(*unigram["vocab"], strict=True)
    numbers = {piece: number for number, piece in enumerate(pieces)}
    table = {"type": "WordLevel", "vocab": numbers, "unk_token": pieces[unigram["unk_id"]]}
    return table, {"scores": np.array(scores), "longest": max(map(len, pieces))}


def cut_words(tokenizer: Tokenizer, scores: NDArray[np.float64], longest: int) -> None:
    """Adds the cutting to a tokenizer whose model is such a table."""
    cutter = _Cutter(tokenizer, scores, int(longest))
    tokenizer.pre_tokenizer = Sequence([tokenizer.pre_tokenizer, PreTokenizer.custom(cutter)])


class _Cutter:
    def __init__(self, tokenizer: Tokenizer, scores: NDArray[np.float64], longest: int) -> None:
        self._number, self._scores, self._longest = tokenizer.model.token_to_id, scores.data, longest
        self._unknown = float(scores.min()) - _UNKNOWN_PENALTY
        self._kept_cuts = lru_cache(_WORDS_KEPT)(self._cuts)

    def pre_tokenize(self, text: Any) -> None:
        text.split(self._pieces)

    def _pieces(self, _: int, word: NormalizedString) -> list[Any]:
        letters = word.normalized
        cuts = self._kept_cuts(letters) if len(letters) <= _LONGEST_KEPT else self._cuts(letters)
        return [word[start:end] for start, end in pairwise(cuts)]

    def _cuts(self, word: str) -> list[int]:
        """The offsets that cut it into the pieces with the highest total score, by Viterbi's algorithm."""
        # For each offset: the best total up to there, where its last piece starts, and whether that piece is known.
        best = [(0.0, 0, True), *[(-math.inf, 0, True)] * len(word)]
        for start in range(len(word)):
            for end in range(start + 1, min(start + self._longest, len(word)) + 1):
                number = self._number(word[start:end])
                if number is not None or end == start + 1:
                    total = best[start][0] + (self._unknown if number is None else self._scores[number])
                    if total > best[end][0]:
                        best[end] = total, start, number is not None
        ends = [len(word)]
        while ends[-1]:
            ends.append(best[ends[-1]][1])
        # Unknown letters that follow one another make one piece.
        inner = [start for end, start in pairwise(ends) if best[end][2] or best[start][2]]
        return [*reversed(inner), len(word)]
