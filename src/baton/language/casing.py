"""Tells common English words from names, by whether English writes them more often with a capital or without."""

import json
import math
from functools import cache
from pathlib import Path

import numpy as np

from baton.language.models import LARGE_INFERENCE
from baton.language.runtime.body import load

_WORD_START = "▁"


def lower_case_odds(word: str) -> float:
    """The log-odds that the word is written in lower case: about 2 for "heavy", 0 for "rose" and -4 for "john".

    A word that English seldom writes at all gets 0, unless it is the plural of another.
    """
    odds = _odds()
    return odds.get(word, odds.get(word.removesuffix("s"), 0))


@cache
def _odds() -> dict[str, float]:
    """The inference model's tokenizer keeps case, and has the log-frequency of each of its 128,000 pieces."""
    pieces = load(LARGE_INFERENCE, _read_pieces)
    frequency = {piece[1:]: score for piece, score in pieces.items() if piece.startswith(_WORD_START)}
    unseen = min(frequency.values()) - math.log(2)
    words = {word.lower() for word in frequency if word.isalpha()}
    return {word: frequency.get(word, unseen) - frequency.get(word.title(), unseen) for word in words}


def _read_pieces(folder: Path) -> dict[str, float]:
    numbers = json.loads((folder / "tokenizer.json").read_bytes())["model"]["vocab"]
    scores = np.load(folder / "pieces.npz")["scores"].tolist()
    return {piece: scores[number] for piece, number in numbers.items()}
