"""Fits `confidence.npz` on businesses and help centres that the readers were not trained on.

Usage: python training/calibrate.py SITES SHOP...
SITES is from benchmarks/fetch_sites.py, and each SHOP is a workspace with a cases.yaml.
"""

import sys
import warnings
from collections import defaultdict
from datetime import date
from pathlib import Path
from unittest.mock import patch

import numpy as np
from readings import real_sites, remembering, small_businesses, whole_shop
from shops import read_shops
from sites import read_questions, read_sites
from sklearn.exceptions import ConvergenceWarning
from sklearn.linear_model import LogisticRegression
from sklearn.neural_network import MLPClassifier
from sklearn.preprocessing import StandardScaler

from baton.knowledge.finding.calibration import CALIBRATION, chances, fitted
from baton.knowledge.finding.finder import Depth, decision_for
from baton.knowledge.finding.neighbours import Neighbours
from baton.knowledge.force import Scope
from baton.language import memo
from baton.language.models import ENCODERS
from baton.language.text import fold, language_of

WEIGHTS = {"real": 1, "small": 1, "gap": 1, "whole": 3}  # a whole shop's few questions are the most like a shop's
NETWORKS, WIDTH = 4, 24


def fit_steps(folder, family):
    """The multilingual encoder puts a question near its translations, so English questions teach it too."""
    asked = [q for root in sorted(Path(folder).iterdir()) for q in read_questions(root) if q.kind != "none"]
    vectors = memo.vectors(family, [fold(question.text) for question in asked])
    model = LogisticRegression(C=10, max_iter=2000).fit(vectors, [question.wants_steps for question in asked])
    return {"weights": model.coef_[0], "bias": model.intercept_[0]}


def quotes(folder):
    """Passages that a quote may be cut around, each with its neighbours and which of those the answer has."""
    for site in read_sites(folder, held_out=True):
        for question in (question for question in site.questions if question.answers):
            inquiry, answer = remembering(site.corpus, question.text, Scope(date.max)), question.answers[0]
            article = site.corpus.entries(answer[0].revision)
            # The readers mostly settle on a passage of the answer, but not always.
            first, *others = (article[place] for place in np.argsort(-inquiry.search.of(article)["total"]))
            for anchor in (first, *[entry for entry in others if entry in answer][:1]):
                yield _quote(anchor, inquiry, next((run for run in question.answers if anchor in run), answer))
    # In a shop's short policies one paragraph is mostly the whole answer.
    for shop in read_shops(held_out=True):
        for question in (question for question in shop.questions[::3] if question.answered):
            inquiry = remembering(shop.corpus, question.text, Scope(date.max, language_of(question.text)))
            yield _quote(question.entry, inquiry, [question.entry])


def _quote(anchor, inquiry, answer):
    near = Neighbours(anchor, inquiry)
    return near, np.array([entry in answer for entry in near.entries])


def read_again(near, needed):
    places, signals = near.second_reading(chances("needed", near.signals))
    return signals, needed[places]


def fit_needed(rows, epochs):
    rows = [(own, labels) for own, labels in rows if own]
    signals = {name: np.concatenate([own[name] for own, _ in rows]) for name in rows[0][0]}
    return fit_network(signals, np.concatenate([labels for _, labels in rows]), epochs)


def fit_confidence(rows):
    signals, labels, weights = zip(*rows, strict=True)
    return fit_network({name: [row[name] for row in signals] for name in signals[0]}, labels, 25, weights)


def fit_network(signals, labels, epochs, weights=None):
    """The mean of a few small networks, which is stored as one wider network."""
    matrix = np.array(list(signals.values()), np.float32).T
    scaler = StandardScaler().fit(matrix)
    settings = {"alpha": min(1, 15_000 / len(matrix)), "max_iter": epochs, "learning_rate_init": 0.003}
    networks = [MLPClassifier((WIDTH,), random_state=seed, **settings) for seed in range(NETWORKS)]
    with warnings.catch_warnings(action="ignore", category=ConvergenceWarning):  # stopping early keeps them smooth
        for network in networks:
            network.fit(scaler.transform(matrix), labels, sample_weight=weights)
    inner = np.hstack([network.coefs_[0] for network in networks]) / scaler.scale_[:, None]
    return {
        "signals": list(signals),
        "least": matrix.min(axis=0),
        "most": matrix.max(axis=0),
        "inner": inner,
        "inner_bias": np.hstack([network.intercepts_[0] for network in networks]) - scaler.mean_ @ inner,
        "outer": np.hstack([network.coefs_[1][:, 0] for network in networks]) / NETWORKS,
        "bias": np.mean([network.intercepts_[1] for network in networks]),
    }


def labelled(questions):
    """By decision. The signals do not depend on the confidence that is about to be replaced."""
    rows = defaultdict(list)
    with patch("baton.knowledge.finding.finder.chances", lambda *_: 0):
        for known in questions:
            for hit, right in (pair for depth in (Depth.QUICK, Depth.WIDE) for pair in known.read(depth)):
                family = known.corpus.models.family(known.scope.language, hit.entry.revision.language)
                shares = {True: right, False: 1 - right}
                labels = [
                    (hit.signals, label, share * WEIGHTS[known.source]) for label, share in shares.items() if share
                ]
                rows[decision_for(family, hit.signals, known.scope.language)] += labels
    return rows


def save(decisions):
    """Keeps the other decisions."""
    arrays = {f"{decision}.{name}": value for decision, own in decisions.items() for name, value in own.items()}
    np.savez_compressed(CALIBRATION, **(dict(np.load(CALIBRATION)) if CALIBRATION.exists() else {}) | arrays)
    fitted.cache_clear()


def main(folder, *shops):
    # Whether a quote is right depends on how it is cut, and so on these.
    save({f"{family}_steps": fit_steps(folder, family) for family in ENCODERS})
    known = list(quotes(folder))
    save({"needed": fit_needed([(near.signals, needed) for near, needed in known], epochs=6)})
    save({"needed_once_read": fit_needed([read_again(*each) for each in known], epochs=12)})
    questions = [*real_sites(folder), *small_businesses(), *(each for shop in shops for each in whole_shop(Path(shop)))]
    save({decision: fit_confidence(rows) for decision, rows in labelled(questions).items()})


if __name__ == "__main__":
    main(*sys.argv[1:])
