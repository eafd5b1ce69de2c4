"""The intent classifier: kernel ridge regression over sentence vectors and TF-IDF, calibrated so as to abstain."""

import mmap
import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import compress
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
from scipy.special import expit

from baton.language import memo
from baton.language.languages import STANDING, listed
from baton.language.models import DIMENSIONS, ENCODERS, Models, encoder
from baton.language.runtime.body import Vectors
from baton.language.text import digest, fold, language_of
from baton.routing.keywords import Keywords, fit_keywords

THRESHOLD = 0.5  # the confidence is fitted to the examples, so this means "more likely right than not"
MAX_EXAMPLES = 16_000  # the fit is cubic, so beyond this each intent keeps an even share
_GAMMA, _KEYWORDS, _RIDGE = 2.5, 0.25, 0.15
_BLOCK = 250
# A fit is cached, and must not outlive the code that made it.
_RECIPE = digest(*(Path(__file__).with_name(name).read_text("utf-8") for name in ("classifier.py", "keywords.py")))


class Example(NamedTuple):
    text: str
    intent: str | None  # None: out of scope


@dataclass(frozen=True)
class Prediction:
    best: str
    confidence: float
    scores: dict[str | None, float]  # about 1 for a sure fit and 0 for none
    threshold: float = THRESHOLD

    @property
    def intent(self) -> str | None:
        return self.best if self.confidence >= self.threshold else None


class Classifier:
    """Most languages have few examples of their own, and learn from the English ones.

    In a fit with both encoders, much of what those teach goes to the English encoder, which cannot read the others.
    So such languages get a second fit, with the multilingual encoder alone.
    """

    def __init__(self, examples: Sequence[Example], models: Models, threshold: float = THRESHOLD) -> None:
        self.threshold = threshold
        self._fit = _Fit(examples, models, models.families)
        self._learners = set(listed()) - set(STANDING) if models.multilingual else set()
        self._fit_for_learners = _Fit(examples, models, ("multilingual",)) if self._learners else self._fit

    def predict(self, text: str) -> Prediction:
        fit = self._fit_for_learners if self._learners and language_of(text) in self._learners else self._fit
        return fit.predict(text, self.threshold)


class _Fit:
    def __init__(self, examples: Sequence[Example], models: Models, families: Sequence[str]) -> None:
        self._intents = sorted({example.intent for example in examples if example.intent})
        # An intent's name is one more example of it.
        names = [Example(re.sub(r"[\W_]+", " ", intent), intent) for intent in self._intents]
        examples = [*_capped(examples), *names]
        self._models, texts = models, [fold(example.text) for example in examples]
        self._classes: list[str | None] = [*self._intents, None]
        intents = [example.intent for example in examples]
        # With several families, the workspace's languages decide which of them read a text.
        readers = [ENCODERS[family].fingerprint for family in families], sorted(listed()) * (len(families) > 1)
        self._vectors: dict[str, Vectors] = {}
        fit = memo.arrays(digest(_RECIPE, repr((texts, intents, readers))), lambda: self._fit(texts, intents, families))
        if not self._vectors:
            self._encode(texts, {family: fit[f"{family} covers"] for family in families})
        self._keywords = Keywords(fit["terms"], fit["rarity"])
        self._dual, self._keyword_weights = fit["dual"], fit["keyword_weights"]
        self._slope, self._offset = fit["calibration"].tolist()

    def predict(self, text: str, threshold: float) -> Prediction:
        text = fold(text)
        similarity = np.zeros(len(self._dual), np.float32)
        for family in self._vectors:
            if self._covers(family, [text])[0]:
                similarity += self._similarity(family, self._centred(family, encoder(family).vector(text)[None]))[0]
        scores = similarity @ self._dual + self._keywords.scores(text, self._keyword_weights)
        best = int(scores[:-1].argmax())
        confidence = float(expit(self._slope * _strength(scores[best], scores[-1]) + self._offset))
        by_intent = dict(zip(self._classes, map(float, scores), strict=True))
        return Prediction(self._intents[best], confidence, by_intent, threshold)

    def _encode(self, texts: Sequence[str], covers: memo.Arrays) -> None:
        self._covered, self._centres = covers, {}
        for family, covered in covers.items():
            raw = np.zeros((len(texts), DIMENSIONS), np.float32)
            raw[covered] = memo.vectors(family, list(compress(texts, covered)))
            self._centres[family] = raw.sum(axis=0) / (covered.sum() + 20)
            self._vectors[family] = self._centred(family, raw)

    def _fit(self, texts: Sequence[str], intents: Sequence[str | None], families: Sequence[str]) -> memo.Arrays:
        self._encode(texts, {family: self._covers(family, texts) for family in families})
        targets = np.array([[intent == each for each in self._classes] for intent in intents], np.float32)
        keywords, terms, rarity = fit_keywords(texts)
        dual, left_out = _solve(self._kernel(keywords), targets)
        return {
            **{f"{family} covers": covered for family, covered in self._covered.items()},
            "terms": terms,
            "rarity": rarity,
            "dual": dual,
            "keyword_weights": np.asarray(keywords.T @ dual) * _KEYWORDS / 2,
            "calibration": np.array(_calibrate(left_out, targets)),
        }

    def _covers(self, family: str, texts: Sequence[str]) -> Any:
        """The English encoder is left out for texts that it cannot read."""
        return np.array([family == "multilingual" or family == self._models.family(language_of(t)) for t in texts])

    def _centred(self, family: str, vectors: Vectors) -> Vectors:
        moved: Vectors = (vectors - self._centres[family]).astype(np.float32)
        return moved / np.linalg.norm(moved, axis=1, keepdims=True).clip(1e-9)  # type: ignore[no-any-return]

    def _similarity(self, family: str, vectors: Vectors, start: int = 0) -> Vectors:
        """To each example from `start` on."""
        weights = self._covered[family][start:] / np.float32(len(self._vectors))
        cosines = vectors @ self._vectors[family][start:].T
        return np.asarray(np.exp(_GAMMA * (cosines - 1)) * weights, np.float32)

    def _kernel(self, keywords: Any) -> Vectors:
        """Its upper half. The lower one is the same, and is left as zeros, which take no memory until written."""
        size = keywords.shape[0]
        kernel = np.frombuffer(mmap.mmap(-1, 4 * size**2, access=mmap.ACCESS_COPY), np.float32).reshape(size, size)
        for start in range(0, size, _BLOCK):
            rows = slice(start, start + _BLOCK)
            block = (keywords[start:] @ keywords[rows].T).toarray().T * _KEYWORDS / 2
            for family, vectors in self._vectors.items():
                block += self._similarity(family, vectors[rows], start) * self._covered[family][rows, None]
            kernel[rows, start:] = np.triu(block)
        return kernel


def _solve(kernel: Vectors, targets: Vectors) -> tuple[Vectors, Vectors]:
    """The dual weights, and each example's scores had it been left out, which ridge regression gives in closed form."""
    from scipy.linalg import lapack  # slow to import, and a warm start fits nothing

    kernel[np.diag_indices_from(kernel)] += _RIDGE
    factor, _ = lapack.spotrf(kernel.T, lower=True, clean=False, overwrite_a=True)
    dual, _ = lapack.spotrs(factor, targets, lower=True)
    inverse, _ = lapack.strtri(factor, lower=True, overwrite_c=True)
    return np.ascontiguousarray(dual), targets - dual / np.einsum("ij,ij->j", inverse, inverse)[:, None]


def _strength(best: Any, outside: Any) -> Any:
    return best - np.maximum(outside, 0)


def _calibrate(scores: Vectors, targets: Vectors) -> tuple[float, float]:
    """Fits P(right) on left-out examples. Each also counts with its intent hidden, as one out of scope would."""
    from sklearn.linear_model import LogisticRegression  # slow to import, and a warm start fits nothing

    inside, truth, outside = scores[:, :-1], targets[:, :-1], scores[:, -1]
    right = np.take_along_axis(truth, inside.argmax(axis=1)[:, None], axis=1)[:, 0]
    hidden = np.where(truth > 0, 0, inside).max(axis=1)
    # Two fixed points keep the fit sane for a handful of examples.
    strengths = np.concatenate([_strength(inside.max(axis=1), outside), _strength(hidden, outside), [0.2, 0.8]])
    labels = np.concatenate([right, np.zeros(len(hidden)), [0, 1]])
    weights = np.concatenate([np.ones(len(right)), np.full(len(hidden), 0.25), [10, 10]])
    fitted = LogisticRegression(C=100).fit(strengths[:, None], labels, sample_weight=weights)
    return float(fitted.coef_[0, 0]), float(fitted.intercept_[0])


def _capped(examples: Sequence[Example]) -> list[Example]:
    seen: Counter[str | None] = Counter()
    places = []
    for example in examples:
        seen[example.intent] += 1
        places.append(seen[example.intent])
    return [examples[n] for n in sorted(np.argsort(places, kind="stable")[:MAX_EXAMPLES])]
