"""Fits disputes.json: whether two claims contradict each other, and whether they do so as answers to a question.

Usage: python training/calibrate_disputes.py FOLDER ...
A FOLDER is a practice shop, whose cases name its conflicts, or a real site with `knowledge/` and `questions.txt`.
A site is taken to have no contradiction: it has so few that they do the fit no harm. Run this after any model or the
search changes, and then run review.py. It needs no PyTorch.
"""

import asyncio
import json
import random
import sys
from dataclasses import dataclass
from datetime import date
from pathlib import Path

import numpy as np
from examples import relations
from readings import remembering
from sites import read_questions
from sklearn.linear_model import LogisticRegression

from baton.features.evaluation.cases import read_cases
from baton.knowledge.catalogue import Catalogue, Names
from baton.knowledge.contradictions.claims import claim_in
from baton.knowledge.contradictions.definition import CALIBRATION, calibration, compare
from baton.knowledge.corpus import Corpus
from baton.knowledge.finding import disputes
from baton.knowledge.finding.finder import Depth, Inquiry
from baton.knowledge.folder.reading import Folder
from baton.language.models import RELATIONS, Models
from baton.language.text import language_of
from baton.routing.entities import find_entities
from baton.routing.parts import Facts
from baton.workspace.config import Config, read_config

QUESTIONS_PER_SITE = 200
WRITTEN_PAIRS = 700  # for each family of models
WRITTEN_WEIGHT = 0.3  # half of the written pairs conflict, which is far more than in any shop
LEAST_LIKELIHOOD = 2.0


@dataclass
class Asked:
    source: str
    inquiry: Inquiry
    conflict: bool
    rivals: list  # the disagreements of equal rank over the likeliest passage


def open_corpus(root):
    config = read_config(root) if is_shop(root) else Config(name=root.name)
    catalogue = config.catalogue()
    return Corpus(Folder(root / "knowledge", catalogue, config.capabilities()).read()[0], catalogue, config.languages)


def is_shop(root):
    return not (root / "questions.txt").exists()


def questions(root):
    """Each with its day, and whether its documents give two answers to it."""
    if not is_shop(root):
        lines = [question.text for question in read_questions(root)]
        return [(text, None, False) for text in random.Random(0).sample(lines, min(len(lines), QUESTIONS_PER_SITE))]
    cases = [case for path in sorted(root.glob("c*.yaml")) for case in read_cases(path)]
    return [
        (turn.say, case.today, turn.escalation == ["conflict"])
        for case, turn in ((case, case.turns[0]) for case in cases if not case.customer and case.kind != "two_topics")
        if (turn.outcome, turn.escalation)
        in ((["answered"], []), (["escalated"], ["no_evidence"]), (["escalated"], ["conflict"]))
    ]


def ask(root, corpus):
    for text, today, conflict in questions(root):
        said = find_entities(text, corpus.catalogue)
        scope = said.applied_to(Facts()).scope(today or date.today(), language_of(text) or "en")
        inquiry = remembering(corpus, said.text, scope)
        for hit in asyncio.run(inquiry.hits(Depth.WIDE))[:1]:
            found = disputes.candidates(hit.entry, inquiry)
            rivals = [each for each in found if each.theirs.entry.revision.rank == hit.entry.revision.rank]
            yield Asked(root.name, inquiry, conflict, rivals)


def written_pairs():
    """From the groups in data/conflicts that the models were not trained on."""
    catalogue, models = Catalogue(Names({}), Names({})), Models(multilingual=True)
    for family in models.families:
        rng = random.Random(0)
        rows = list(relations(family, rng, held_out=True))
        rows = rng.sample(rows, min(len(rows), WRITTEN_PAIRS))
        found = compare(
            [(claim_in(first, catalogue), claim_in(second, catalogue)) for first, second, _ in rows], models
        )
        yield from ((each.signals, RELATIONS[row[2]] == "conflict") for each, row in zip(found, rows, strict=True))


def true_pair(asked):
    """A case says that there is a conflict but not where, so its likeliest pair stands for it, if any is likely."""

    def likelihood(rival):
        signals, answers = rival.comparison.signals, disputes.as_answers(rival, asked.inquiry)
        return signals["conflict"] + signals["same_fact"] + 12 * signals["likeness"] + answers.weaker / 2

    best = max((rival for rival in asked.rivals if is_open(rival.comparison)), key=likelihood, default=None)
    return best if best and likelihood(best) > LEAST_LIKELIHOOD else None


def is_open(comparison):
    """The weights decide only what no rule and no veto does."""
    return comparison.is_possible and comparison.confirmed


def labelled(asked):
    """Each rival of each question, and whether it is that question's conflict."""
    truths = [true_pair(each) if each.conflict else None for each in asked]
    planted = {texts_of(truth) for truth in truths if truth}
    for each, truth in zip(asked, truths, strict=True):
        for rival in (rival for rival in each.rivals if is_open(rival.comparison)):
            yield each, rival, rival is truth, texts_of(rival) in planted


def texts_of(disagreement):
    return frozenset(claim.text for claim in disagreement.comparison.claims)


def logistic(rows):
    signals, labels, weights = zip(*rows, strict=True)
    matrix = np.array([[row[name] for name in signals[0]] for row in signals], float)
    model = LogisticRegression(max_iter=3000).fit(matrix, labels, sample_weight=weights)
    fitted = {"bias": model.intercept_[0], **dict(zip(signals[0], model.coef_[0], strict=True))}
    return {name: round(float(weight), 3) for name, weight in fitted.items()}


def fit(written, neighbours, rivals):
    """Of `rivals`, a planted pair is a contradiction under any question, but a dispute only under its own."""
    pairs = [(rival.comparison.signals, planted, 1) for _, rival, _, planted in rivals]
    pairs += [(each.signals, False, 1) for each in neighbours]
    calibration()["contradiction"] = logistic([*pairs, *((*row, WRITTEN_WEIGHT) for row in written)])
    calibration()["dispute"] = logistic(
        (rival.comparison.signals_as(disputes.as_answers(rival, each.inquiry)), true, 1)
        for each, rival, true, planted in rivals
        if true or not (planted and each.conflict)
    )


def report(asked):
    for source in dict.fromkeys(each.source for each in asked):
        counts = {True: [], False: []}
        for each in (each for each in asked if each.source == source):
            raised = any(disputes.counts(rival, each.inquiry) for rival in each.rivals)
            counts[each.conflict].append(raised)
        caught, false = (f"{sum(counts[kind])} of {len(counts[kind])}" for kind in (True, False))
        print(f"{source}: a conflict for {caught} questions that have one, and for {false} others")


def main(*folders):
    asked, neighbours = [], []
    for root in map(Path, folders):
        corpus = open_corpus(root)
        asked += ask(root, corpus)
        if not is_shop(root):
            found = {texts_of(each): each.comparison for some in corpus.disagreements.values() for each in some}
            # The slow model would veto nearly all that the small one dismisses, so it is spared those.
            neighbours += [each for each in found.values() if each.signals["conflict"] >= 0 and is_open(each)]
    fit(list(written_pairs()), neighbours, list(labelled(asked)))
    CALIBRATION.write_text(json.dumps(calibration(), indent=2) + "\n")
    report(asked)


if __name__ == "__main__":
    main(*sys.argv[1:])
