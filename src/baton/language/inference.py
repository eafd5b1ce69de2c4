"""Larger models that tell whether one statement implies or rules out another: one for English, and one for the rest.

They are slow, so a turn asks only to confirm a contradiction or to check a written answer. Each loads when first asked.
"""

import threading
from collections.abc import Sequence

import numpy as np
from scipy.special import erf, logsumexp

from baton.language import memo
from baton.language.models import LARGE_INFERENCE, MULTILINGUAL_INFERENCE
from baton.language.runtime.body import Body, cores
from baton.language.text import written_in

_FOLLOWS, _CONTRADICTS = 0, 2  # among the model's labels
_SOURCES = {"english": LARGE_INFERENCE, "multilingual": MULTILINGUAL_INFERENCE}
_loading = {family: threading.Lock() for family in _SOURCES}
_bodies: dict[str, Body] = {}


def rules_out(pairs: Sequence[tuple[str, str]]) -> list[float]:
    """For each pair, the log-odds that the second is false if the first is true."""
    model = f"{LARGE_INFERENCE.fingerprint} rules out"
    kept = memo.through_cache(model, pairs, lambda new: np.array(_odds(new, _CONTRADICTS, "english"), np.float32), 1)
    return [float(odds) for odds in kept[:, 0]]


def implies(pairs: Sequence[tuple[str, str]], family: str = "english") -> list[float]:
    """For each pair, the log-odds that the second is true if the first is."""
    return _odds(pairs, _FOLLOWS, family)


def family_for(*texts: str) -> str:
    return "english" if all(written_in(text).family == "english" for text in texts) else "multilingual"


def ready(family: str) -> Body:
    with _loading[family]:
        if family not in _bodies:
            _bodies[family] = Body(_SOURCES[family])
    return _bodies[family]


def is_ready(family: str) -> bool:
    return family in _bodies


def _odds(pairs: Sequence[tuple[str, str]], label: int, family: str) -> list[float]:
    body = ready(family)
    return list(cores.map(lambda pair: _read(body, pair[0], pair[1], label), pairs))


def _read(body: Body, premise: str, statement: str, label: int) -> float:
    state, heads = body.states(body.tokenizer.encode(premise, statement), [0])[0], body.heads
    pooled = state @ heads["pooler.dense.weight"].T + heads["pooler.dense.bias"]
    pooled = pooled * (1 + erf(pooled / np.sqrt(2))) / 2
    logits = pooled @ heads["classifier.weight"].T + heads["classifier.bias"]
    return float(logits[label] - logsumexp(np.delete(logits, label)))
