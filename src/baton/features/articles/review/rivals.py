"""The statements in force that a draft's sentence might contradict, and how likely it is to contradict each.

The definition is the one that turns use. A review has more time than a turn, so it adds a larger model's verdict, which
knows that "DOT 4 fluid" is not "mineral oil". `training/review.py` fits the weights.
"""

import json
from dataclasses import dataclass, replace
from functools import cache

import numpy as np
from scipy.special import expit

from baton.features.articles.review.submission import Submission
from baton.knowledge.catalogue import Names
from baton.knowledge.contradictions.claims import Statement, claim_in, claim_of, claiming
from baton.knowledge.contradictions.definition import compare, odds
from baton.knowledge.entries import Entry
from baton.knowledge.query import anonymous, make_query
from baton.language import memo
from baton.language.clauses import content
from baton.language.inference import rules_out
from baton.language.languages import LANGUAGES, in_use
from baton.language.runtime.body import WEIGHTS
from baton.language.text import fold

CALIBRATION = WEIGHTS / "review.json"
_PASSAGES = {True: 5, False: 3}  # in the draft's language, and in others
_READ = {True: 4, False: 2}  # of their statements
_NEAR = 0.4  # in meaning and words together; the models are spared what is further off
_SURE = 7.0  # in log-odds


@dataclass(frozen=True)
class Rival:
    statement: Statement
    signals: dict[str, float]

    @property
    def chance(self) -> float:
        weights = calibration()
        return float(expit(weights["bias"] + sum(weights[name] * value for name, value in self.signals.items())))

    @property
    def contradicts(self) -> bool:
        return self.chance >= calibration()["threshold"]


def rivals_of(sentence: str, submission: Submission) -> list[Rival]:
    """It runs models, so call it in a thread."""
    language = submission.article.language
    with memo.unkept():
        near = [rival for rival in nearest_to(sentence, submission) if _closeness(rival) >= _NEAR]
        by_language = {
            own: [r for r in near if (r.statement.entry.revision.language == language) == own] for own in _READ
        }
        return [
            replace(rival, signals=rival.signals | _opposition(sentence, rival.statement, submission))
            for own, limit in _READ.items()
            for rival in by_language[own][:limit]
        ]


def nearest_to(sentence: str, submission: Submission) -> list[Rival]:
    """The nearest first, and not yet read for a contradiction."""
    with memo.unkept():
        near = [Rival(each, _nearness(sentence, each, submission)) for each in _statements(sentence, submission)]
    return sorted(near, key=_closeness, reverse=True)


def named(text: str, names: Names) -> set[str]:
    return {mention.code for mention in names.find(text)}


@cache
def calibration() -> dict[str, float]:
    return dict(json.loads(CALIBRATION.read_text()))


def _statements(sentence: str, submission: Submission) -> list[Statement]:
    article, corpus = submission.article, submission.corpus
    mask = submission.view.live & (corpus.index.documents != article.document)
    entries: dict[Entry, None] = {}
    for text in (sentence, f"{article.title} {sentence}"):
        search = corpus.search(make_query(text, corpus.catalogue, article.language))
        entries |= {found.entry: None for own, limit in _PASSAGES.items() for found in search.best(mask, limit, own)}
    return [
        statement
        for entry in entries
        for statement in claiming(entry)
        if fold(statement.text) != fold(sentence)
        and not corpus.disagreements.both_right(statement.text, sentence)
        and _applies(statement, sentence, submission)
    ]


def _applies(statement: Statement, sentence: str, submission: Submission) -> bool:
    """Whether the statement would still stand beside the sentence, for some product and region."""
    article, catalogue = submission.article, submission.corpus.catalogue
    standing, document = submission.view.standing(statement.entry), statement.entry.revision.document
    if any(each.document == document and fold(statement.text) in fold(each.quote) for each in article.replaces):
        return False
    for names, scope, covered in (
        (catalogue.products, article.products, standing.products),
        (catalogue.regions, article.regions, standing.regions),
    ):
        ours = named(sentence, names) or set(scope)
        if ours and not ours & covered:
            return False
    return True


def _nearness(sentence: str, statement: Statement, submission: Submission) -> dict[str, float]:
    article, corpus, passage = submission.article, submission.corpus, statement.entry.passage
    family = corpus.models.family(article.language, statement.entry.revision.language)
    texts = [f"{article.title} {sentence}", replace(passage, text=statement.text).with_headings]
    ours, theirs = memo.vectors(family, texts)
    wanted = content(anonymous(sentence, corpus.catalogue)) - content(
        " ".join(LANGUAGES[code].product for code in in_use())
    )
    shared = wanted & content(f"{statement.text} {passage.section}")
    rarity = corpus.index.rarity
    unheard_of = rarity("?") if statement.entry.revision.language == article.language else np.inf
    # What both the question and the sentence name is the subject. A statement without it is about something else.
    absent = wanted & content(article.title) - content(texts[1])
    return {
        "meaning": float(ours @ theirs),
        "words": sum(map(rarity, shared)) / (4 + sum(map(rarity, wanted))),
        "other_subject": max(map(rarity, absent), default=0) / unheard_of,
    }


def _closeness(rival: Rival) -> float:
    return rival.signals["meaning"] + rival.signals["words"] / 2


def _opposition(sentence: str, statement: Statement, submission: Submission) -> dict[str, float]:
    catalogue = submission.corpus.catalogue
    [pair] = compare([(claim_in(sentence, catalogue), claim_of(statement, catalogue))], submission.corpus.models)
    multilingual, opposed = pair.signals["multilingual"], pair.signals["numbers_differ"] or pair.signals["one_denies"]
    larger = [0.0, 0.0] if multilingual else rules_out([(statement.text, sentence), (sentence, statement.text)])
    return {
        "contradiction": odds(pair.score),
        "ruled_out": float(np.clip(larger[0], -_SURE, _SURE)),
        "rules_out": float(np.clip(larger[1], -_SURE, _SURE)),
        "opposed": opposed,
        "multilingual": multilingual,
        "opposed_multilingual": opposed and multilingual,
    }
