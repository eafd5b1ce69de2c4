"""Fits the reader's confidence on businesses that the cross-encoders were not trained on.

Usage: python training/calibrate.py [SHOP ...]    where each SHOP is a workspace with a cases.yaml
"""

import asyncio
import json
import sys
from dataclasses import dataclass
from datetime import date
from pathlib import Path

import numpy as np
from shops import read_shops
from sklearn.linear_model import LogisticRegression

from baton.bot.config import read_config
from baton.bot.evaluation.cases import read_cases
from baton.bot.evaluation.run import gives_answer
from baton.coordinator.verify import Quote
from baton.knowledge.corpus import Corpus
from baton.knowledge.finder import Depth, Hit, Inquiry
from baton.knowledge.folder import Folder
from baton.knowledge.force import Scope
from baton.knowledge.reader import CALIBRATION
from baton.language.text import language_of
from baton.routing.entities import find_entities
from baton.routing.parts import Facts

WHOLE_SHOP_WEIGHT = 4  # their few questions are more like real ones


@dataclass
class Reading:
    source: str
    inquiry: Inquiry
    hits: list[Hit]
    right: list[bool]
    answerable: bool


def read(source, corpus, question, scope, is_right, answerable):
    inquiry = Inquiry(corpus, question, scope, None)
    hits = asyncio.run(inquiry.hits(Depth.WIDE))
    return Reading(source, inquiry, hits, [answerable and is_right(hit.entry) for hit in hits], answerable)


def small_businesses(every=2):
    for shop in read_shops(held_out=True):
        for q in shop.questions[::every]:
            scope = Scope(date.max, language_of(q.text))
            yield read("small", shop.corpus, q.text, scope, lambda entry, q=q: entry is q.entry, q.answered)


def whole_shop(root):
    """Its opening questions that have one answer in the documents, or none."""
    config = read_config(root)
    catalogue = config.catalogue()
    corpus = Corpus(Folder(root / "knowledge", catalogue, config.capabilities()).read()[0], catalogue, config.languages)
    for case in read_cases(root / "cases.yaml"):
        turn = case.turns[0]
        answerable = turn.outcome == ["answered"] and len(turn.cites) == 1 and case.kind != "two_topics"
        if not case.customer and (answerable or (turn.outcome, turn.escalation) == (["escalated"], ["no_evidence"])):
            said = find_entities(turn.say, catalogue)
            scope = said.applied_to(Facts()).scope(case.today or date.today(), language_of(turn.say))
            yield read(
                "whole",
                corpus,
                said.text,
                scope,
                lambda e, turn=turn: gives_answer(Quote.of(e).record(), turn),
                answerable,
            )


def fit(readings):
    """Only each question's likeliest passages count, since the bot never acts on the others."""
    rows = [(r, hit, right) for r in readings for hit, right in _likeliest(r)]
    names = list(rows[0][1].signals)
    signals = np.array([[hit.signals[name] for name in names] for _, hit, _ in rows], float)
    weights = [WHOLE_SHOP_WEIGHT if reading.source == "whole" else 1 for reading, _, _ in rows]
    model = LogisticRegression(C=3, max_iter=2000).fit(signals, [right for _, _, right in rows], sample_weight=weights)
    return {"bias": model.intercept_[0], **dict(zip(names, model.coef_[0], strict=True))}


def _likeliest(reading):
    return sorted(zip(reading.hits, reading.right, strict=True), key=lambda pair: -pair[0].signals["verdict"])[:4]


def main(*shops):
    readings = [*small_businesses(), *(reading for shop in shops for reading in whole_shop(Path(shop)))]
    weights = {name: round(float(weight), 3) for name, weight in fit(readings).items()}
    CALIBRATION.write_text(json.dumps(weights, indent=2) + "\n")
    print(weights)


if __name__ == "__main__":
    main(*sys.argv[1:])
