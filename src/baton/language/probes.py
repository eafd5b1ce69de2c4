"""Tells two kinds of text apart by their vectors, having seen a short list of each."""

from collections.abc import Callable, Sequence

import numpy as np

from baton.language import memo
from baton.language.models import ENCODERS, encoder
from baton.language.text import digest

_FIT = 10  # the inverse of the penalty on large weights


def probe(family: str, yes: Sequence[str], no: Sequence[str], *, balanced: bool = False) -> Callable[[str], float]:
    """Gives the log-odds that a text is like `yes`. If `balanced`, the longer list counts no more than the other."""

    def fit() -> memo.Arrays:
        from sklearn.linear_model import LogisticRegression  # slow to import, so the result is cached

        vectors = np.array([encoder(family).vector(text) for text in (*yes, *no)])
        model = LogisticRegression(C=_FIT, class_weight="balanced" if balanced else None)
        model.fit(vectors, [1] * len(yes) + [0] * len(no))
        return {"weights": model.coef_[0], "bias": model.intercept_[0]}

    line = memo.arrays(digest(ENCODERS[family].fingerprint, repr((yes, no, balanced, _FIT))), fit)
    return lambda text: float(encoder(family).vector(text) @ line["weights"] + line["bias"])
