"""Fits the weights by which the review of a draft finds a contradiction. Run it after any model changes.

Usage: python training/review.py
It reads the bike shop alone, so the other shops stay fit for measuring the panel.
"""

import json
from datetime import date
from pathlib import Path

import httpx
import numpy as np
import yaml
from sklearn.linear_model import LogisticRegression
from sklearn.preprocessing import StandardScaler

from baton.features.articles.artifacts import Article
from baton.features.articles.review import Submission
from baton.features.articles.review.rivals import CALIBRATION, rivals_of
from baton.language.text import language_of
from baton.workspace.shop import Workspace

HERE = Path(__file__).parent
FOLDS = 5
FALSE_ALARMS = 0.08  # of the true sentences, most of which were written to lie close to some document


def fit(signals, labels):
    """The weights and the bias."""
    scaler = StandardScaler().fit(signals)
    model = LogisticRegression().fit(scaler.transform(signals), labels)
    weights = model.coef_[0] / scaler.scale_
    return weights, model.intercept_[0] - weights @ scaler.mean_


def main():
    shop = Workspace(HERE.parent / "benchmarks/shops/bikes", httpx.AsyncClient(), "", lambda envelope: {}).load()
    rows = yaml.safe_load((HERE / "data/draft_statements.yaml").read_bytes())
    pairs = []
    for number, (question, product, sentence, contradicted) in enumerate(rows):
        products, language = (product,) if product else (), language_of(sentence)
        article = Article(title=question, paragraphs=(), folder="product", products=products, language=language)
        for rival in rivals_of(sentence, Submission(article, (), shop, date(2027, 4, 12))):
            pairs.append((number, rival.signals, any(words in rival.statement.text for words in contradicted)))
    names = list(pairs[0][1])
    numbers, labels = np.array([pair[0] for pair in pairs]), np.array([pair[2] for pair in pairs])
    signals = np.array([[pair[1][name] for name in names] for pair in pairs], float)
    false = np.array([bool(row[3]) for row in rows])
    # A false sentence may well contradict more than the statement that is marked, so its other pairs teach nothing.
    usable, odds = labels | ~false[numbers], np.full(len(rows), -np.inf)
    for fold in range(FOLDS):
        held = numbers % FOLDS == fold
        weights, bias = fit(signals[usable & ~held], labels[usable & ~held])
        np.maximum.at(odds, numbers[held], signals[held] @ weights + bias)
    bar = np.quantile(odds[~false].clip(-20), 1 - FALSE_ALARMS)
    weights, bias = fit(signals[usable], labels[usable])
    fitted = {**dict(zip(names, weights, strict=True)), "bias": bias, "threshold": 1 / (1 + np.exp(-bar))}
    CALIBRATION.write_text(json.dumps({name: round(float(x), 3) for name, x in fitted.items()}, indent=1) + "\n")
    print(
        f"Cross-validated: {(odds[false] > bar).sum()} of {false.sum()} contradictions found, "
        f"and {(odds[~false] > bar).sum()} of {(~false).sum()} true sentences doubted."
    )


if __name__ == "__main__":
    main()
