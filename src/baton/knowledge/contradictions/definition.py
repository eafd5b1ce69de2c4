"""The one definition of a contradiction: two claims that give different answers about the same thing.

A small model alone sees one between many sentences that are merely alike. So its verdict is one signal among several,
whose weights `training/calibrate_disputes.py` fits. A larger model confirms what rests on words alone.
"""

import json
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache, cached_property
from itertools import permutations, product
from typing import NamedTuple

from scipy.special import expit, logit, softmax

from baton.knowledge.contradictions.claims import Claim
from baton.knowledge.thresholds import CLEAR, DISPUTED, IN_OTHER_LANGUAGES, NEARLY_THE_SAME, SHARED_WITH_DENIAL
from baton.language import lexicon, memo
from baton.language.inference import rules_out
from baton.language.languages import STANDING
from baton.language.models import RELATIONS, Models
from baton.language.quantities import WORKING_DAYS, agree
from baton.language.runtime.body import WEIGHTS
from baton.language.text import fold, stem

CALIBRATION = WEIGHTS / "disputes.json"
Signals = dict[str, float]
_HEDGES = lexicon.pattern("answers.hedges")
_BESIDE_A_NUMBER = re.compile(r"(?:([a-z]{3,}):? )?(?<![a-z])\d[\d.,]*(?: ?([a-z]{2,}|[^\x00-\x7f]))?")


class Answers(NamedTuple):
    """How well two claims answer one question."""

    weaker: float  # the reader's log-odds for the one that answers less well
    shortfall: float  # how much better our whole passage answers than our claim does


@dataclass(frozen=True)
class Comparison:
    claims: tuple[Claim, Claim]
    signals: Signals  # they do not depend on the claims' order

    @property
    def agrees(self) -> bool:
        """Numbers are compared by rule, and no model may overrule that: 0.75 m is 75 cm."""
        return bool(self.signals["numbers_agree"]) and not self.signals["one_denies"]

    @cached_property
    def is_possible(self) -> bool:
        return not self.agrees and not _about_different_things(*self.claims)

    @property
    def score(self) -> float:
        """The chance that both cannot be true, provided that it is `confirmed`."""
        return chance("contradiction", self.signals) if self.is_possible else 0

    @cached_property
    def confirmed(self) -> bool:
        """Whether the larger model finds that each claim rules the other out. It is slow, so ask this last.

        It reads only English and cannot compare numbers, so it has no say on other pairs. The fit knows the standing
        languages alone, so in any other the small model must itself lean towards a contradiction.
        """
        if any(claim.language not in STANDING for claim in self.claims):
            verdict = "same_fact" if self.signals["numbers_differ"] else "conflict"
            return self.signals[verdict] >= IN_OTHER_LANGUAGES[verdict]
        if self.signals["multilingual"] or self.signals["numbers_differ"]:
            return True
        texts = sorted(claim.text for claim in self.claims)
        return all(rules_out([(first, second)])[0] > 0 for first, second in permutations(texts))

    def contradicts(self, bar: float = CLEAR) -> bool:
        """Whether the two clearly disagree, whatever the question is."""
        return self.score >= bar and self.confirmed

    def disputes(self, answers: Answers, bar: float = DISPUTED) -> bool:
        """Two claims that both answer one question are far likelier to be about the same fact."""
        return self.is_possible and chance("dispute", self.signals_as(answers)) >= bar and self.confirmed

    def signals_as(self, answers: Answers) -> Signals:
        kinds = {name: self.signals[name] for name in ("numbers_differ", "one_denies", "multilingual")}
        return {"contradiction": odds(self.score), **answers._asdict(), **kinds}


def compare(pairs: Sequence[tuple[Claim, Claim]], models: Models) -> list[Comparison]:
    found = [_by_words(*pair) | _by_subject(*pair) for pair in pairs]
    for family in models.families:
        own = [n for n, (a, b) in enumerate(pairs) if models.family(a.language, b.language) == family]
        texts = [(min(both), max(both)) for both in ([claim.text for claim in pairs[n]] for n in own)]
        for n, signals in zip(own, _by_models(family, texts) if own else (), strict=True):
            # A small model sees that two sentences are about one fact far better than it compares their numbers.
            signals["conflict" if found[n]["numbers_differ"] else "same_fact"] = 0
            found[n] |= signals
    return [Comparison(*each) for each in zip(pairs, found, strict=True)]


def might_contradict(first: Claim, second: Claim) -> bool:
    """Whether their words show any opposition. It runs no model, and so spares them most pairs."""
    if _about_different_things(first, second):
        return False
    if (numbers := agree(first.quantities, second.quantities)) is False:
        return True
    if first.language != second.language:
        return _one_denies(first, second)
    if _one_denies(first, second):
        return _denial_met(first, second) >= SHARED_WITH_DENIAL
    swapped = first.words - second.words and second.words - first.words
    return bool(swapped) and numbers is None and _shared(first, second) >= NEARLY_THE_SAME


def chance(decision: str, signals: Mapping[str, float]) -> float:
    weights = calibration()[decision]
    return float(expit(weights["bias"] + sum(weights[name] * value for name, value in signals.items())))


def odds(probability: float) -> float:
    """Log-odds, bounded so that no one signal can outweigh all the others."""
    return float(logit(min(max(probability, 0.002), 0.998)))


@cache
def calibration() -> dict[str, Signals]:
    return dict(json.loads(CALIBRATION.read_text()))


def _by_models(family: str, texts: Sequence[tuple[str, str]]) -> list[Signals]:
    firsts, seconds = (memo.vectors(family, [pair[side] for pair in texts]) for side in (0, 1))
    relations = (dict(zip(RELATIONS, row, strict=True)) for row in softmax(memo.relations(family, texts), axis=1))
    return [
        {
            "conflict": odds(relation["conflict"]),
            "same_fact": odds(1 - relation["different"]),
            "likeness": float(first @ second),
            "multilingual": family != "english",
        }
        for relation, first, second in zip(relations, firsts, seconds, strict=True)
    ]


def _by_words(first: Claim, second: Claim) -> Signals:
    numbers, across = agree(first.quantities, second.quantities), first.language != second.language
    denial = numbers is not False and _one_denies(first, second)
    return {
        "numbers_differ": numbers is False,
        "same_unit": numbers is False and bool(_units(first) & _units(second)),
        "numbers_agree": numbers is True,
        "other_days": _other_days(first, second),
        "one_denies": denial,
        "denial_met": _denial_met(first, second) if denial else 0,
        "hedged": numbers is not False and any(_HEDGES.search(claim.text) for claim in (first, second)),
        "across": across,
    }


def _by_subject(first: Claim, second: Claim) -> Signals:
    """Signs that they may be about different things."""
    sides = [(first, second), (second, first)] if first.language == second.language else []
    placed = [(one, other) for one, other in sides if other.setting]
    return {
        "other_name": any((one.names | one.subject) - other.setting for one, other in placed),
        "other_condition": sum(
            len(one.condition - other.words) > len(one.condition & other.words) for one, other in sides
        ),
    }


def _about_different_things(first: Claim, second: Claim) -> bool:
    """Each stands under a name that the other's passage and headings lack, or gives its number for such a name.

    Names in the sentences show nothing without numbers, since the name may be the answer: "we ship with DHL".
    """
    if first.setting and second.setting and _other_days(first, second) and _shared(first, second) < NEARLY_THE_SAME:
        return True
    numbers = bool(first.quantities and second.quantities)
    return first.language == second.language and all(
        other.setting and (one.subject | one.names if numbers else one.subject) - other.setting
        for one, other in ((first, second), (second, first))
    )


def _other_days(first: Claim, second: Claim) -> bool:
    """A shop counts its own work in working days and its customers' in calendar days, so these are seldom one fact."""
    both_count = all(any(each.dimension == "time" for each in claim.quantities) for claim in (first, second))
    return both_count and bool(WORKING_DAYS.search(first.text)) != bool(WORKING_DAYS.search(second.text))


def _one_denies(first: Claim, second: Claim) -> bool:
    """Whether just one of them denies, in the two clauses that are most alike."""
    pairs = [(len(a.words & b.words), a.denies != b.denies) for a, b in product(first.clauses, second.clauses)]
    if most := max((shared for shared, _ in pairs), default=0):
        return all(differ for shared, differ in pairs if shared == most)
    return any(clause.denies for clause in first.clauses) != any(clause.denies for clause in second.clauses)


def _denial_met(first: Claim, second: Claim) -> float:
    """The share of a denying clause's words that the other claim has."""
    denials = [(c.words, other) for one, other in ((first, second), (second, first)) for c in one.clauses if c.denies]
    return max((len(words & other.words) / len(words) for words, other in denials if words), default=0)


def _shared(first: Claim, second: Claim) -> float:
    return 2 * len(first.words & second.words) / max(1, len(first.words) + len(second.words))


def _units(claim: Claim) -> set[str]:
    """What its numbers measure. For a plain count, that is the word before or after it: "aged 16", "32 GB"."""
    beside = {stem(word) for pair in _BESIDE_A_NUMBER.findall(fold(claim.text)) for word in pair if word}
    return ({quantity.dimension for quantity in claim.quantities} - {"count"}) | (beside & claim.words)
