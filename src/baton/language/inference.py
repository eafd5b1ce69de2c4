"""A larger model that tells whether one English statement implies or rules out another.

Only the review of a draft uses it. It is fetched at the first review, so a shop that drafts nothing never needs it.
"""

import threading
from collections.abc import Sequence
from functools import cache

import numpy as np
from scipy.special import erf, logsumexp

from baton.language.body import Body, Source, cores

SOURCE = Source("MoritzLaurer/DeBERTa-v3-base-mnli-fever-anli", "6f5cf0a2b59cabb106aca4c287eed12e357e90eb")
_FOLLOWS, _CONTRADICTS = 0, 2  # among the model's labels
_loading = threading.Lock()


def rules_out(pairs: Sequence[tuple[str, str]]) -> list[float]:
    """For each pair, the log-odds that the second is false if the first is true."""
    return _odds(pairs, _CONTRADICTS)


def implies(pairs: Sequence[tuple[str, str]]) -> list[float]:
    """For each pair, the log-odds that the second is true if the first is."""
    return _odds(pairs, _FOLLOWS)


def _odds(pairs: Sequence[tuple[str, str]], label: int) -> list[float]:
    with _loading:
        body = _body()
    return list(cores.map(lambda pair: _read(body, pair[0], pair[1], label), pairs))


def _read(body: Body, premise: str, statement: str, label: int) -> float:
    state, heads = body.states(body.tokenizer.encode(premise, statement), first_only=True)[0], body.heads
    pooled = state @ heads["pooler.dense.weight"].T + heads["pooler.dense.bias"]
    pooled = pooled * (1 + erf(pooled / np.sqrt(2))) / 2
    logits = pooled @ heads["classifier.weight"].T + heads["classifier.bias"]
    return float(logits[label] - logsumexp(np.delete(logits, label)))


@cache
def _body() -> Body:
    return Body(SOURCE)
