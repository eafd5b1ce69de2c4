"""Finds statements in different documents that disagree, at index time, so that a turn only looks them up."""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from datetime import date
from itertools import permutations

import numpy as np
from scipy.special import expit, logit, softmax

from baton.knowledge.catalogue import Catalogue
from baton.knowledge.documents import Revision
from baton.knowledge.entries import Entry
from baton.knowledge.passages import Passage
from baton.knowledge.query import anonymous
from baton.language import memo
from baton.language.models import RELATIONS, Models
from baton.language.quantities import WORKING_DAYS, same_values
from baton.language.text import words

CLEAR = 0.85  # a contradiction by itself
POSSIBLE = 0.15  # one only if both statements also answer the same question
_NEIGHBOURS = 2
_MIN_COSINE = 0.5
_TYPICAL_COSINE, _LIKENESS_WEIGHT = 0.6, 4.0
_OTHER_KIND_OF_DAY = 2.5  # in log-odds
_NEARLY_THE_SAME = 0.8
_BLOCK = 512
_DENIES = re.compile(
    r"(?i)\b(?:no|not|never|cannot|only|without|excluded|voids?|unless|must|ha(?:s|ve) to|unable)\b"
    r"|n['’]t\b|[不勿无禁未仅只]"
)


@dataclass(frozen=True)
class Statement:
    entry: Entry
    text: str


@dataclass(frozen=True)
class Disagreement:
    ours: Statement
    theirs: Statement
    score: float


def find_disagreements(
    entries: Mapping[Revision, Sequence[Entry]], catalogue: Catalogue, models: Models
) -> dict[Entry, list[Disagreement]]:
    twins = _twins(entries)
    translated = {twin for group in twins.values() for twin in group}
    # Versions repeat most of their text, so the work is done once for each distinct sentence.
    places: dict[str, list[Entry]] = defaultdict(list)
    for entry in (entry for revision in entries if revision.audience == "public" for entry in entries[revision]):
        for text in entry.passage.statements if entry not in translated else ():
            if len(words(text)) >= 2 and not text.endswith(("?", "？", ":", "：")):
                places[text].append(entry)
    found: dict[Entry, list[Disagreement]] = defaultdict(list)
    for family in models.families:
        pairs = sorted(set(_neighbours(places, family, models)))
        scores = disagreement(family, pairs, catalogue)
        for (first, second), score in zip(pairs, scores, strict=True):
            for one, other in _meetings(places[first], places[second]) if score >= POSSIBLE else ():
                for ours, theirs in permutations((Statement(one, first), Statement(other, second))):
                    for side in (ours, *(_in_translation(ours, twin) for twin in twins.get(ours.entry, ()))):
                        found[side.entry].append(Disagreement(side, theirs, score))
    return dict(found)


def _twins(entries: Mapping[Revision, Sequence[Entry]]) -> dict[Entry, list[Entry]]:
    """A translation that follows the English passage by passage takes its verdicts, which are the more reliable."""
    english = {revision.edition: revision for revision in entries if revision.language == "en"}
    twins: dict[Entry, list[Entry]] = defaultdict(list)
    for revision, translated in entries.items():
        original = english.get(revision.edition, revision)
        if original is not revision and original.audience == revision.audience:
            pairs = list(zip(entries[original], translated, strict=False))
            if len(entries[original]) == len(translated) and all(_correspond(a.passage, b.passage) for a, b in pairs):
                for entry, twin in pairs:
                    twins[entry].append(twin)
    return twins


def _correspond(first: Passage, second: Passage) -> bool:
    return (first.kind, len(first.headings)) == (second.kind, len(second.headings))


def _in_translation(statement: Statement, twin: Entry) -> Statement:
    ours, theirs = statement.entry.passage.statements, twin.passage.statements
    return Statement(twin, theirs[ours.index(statement.text)] if len(ours) == len(theirs) else twin.passage.text)


def disagreement(family: str, statements: Sequence[tuple[str, str]], catalogue: Catalogue) -> list[float]:
    """How likely each pair is to give different values for the same fact."""
    pairs = [(anonymous(min(pair), catalogue), anonymous(max(pair), catalogue)) for pair in statements]
    firsts, seconds = (memo.vectors(family, [pair[side] for pair in statements]) for side in (0, 1))
    scores = []
    for pair, shares in zip(pairs, softmax(memo.relations(family, pairs), axis=1), strict=True):
        relation = dict(zip(RELATIONS, shares, strict=True))
        # A small model sees that two sentences are about the same fact far better than it compares their numbers.
        same = same_values(*pair)
        scores.append(float(relation["conflict"] if same is None else 0 if same else 1 - relation["different"]))
    # The model is too ready to see a conflict between sentences that are only loosely alike.
    likeness = (firsts * seconds).sum(axis=1) - _TYPICAL_COSINE
    # A shop counts its own work in working days and its customers' in calendar days, so these are seldom one fact.
    unlike = np.array([bool(WORKING_DAYS.search(a)) != bool(WORKING_DAYS.search(b)) for a, b in statements], bool)
    odds = logit(np.array(scores)) + _LIKENESS_WEIGHT * likeness - _OTHER_KIND_OF_DAY * unlike
    return [float(score) for score in expit(odds)]


def one_denies(first: str, second: str) -> bool:
    return bool(_DENIES.search(first)) != bool(_DENIES.search(second))


def _neighbours(places: dict[str, list[Entry]], family: str, models: Models) -> Iterator[tuple[str, str]]:
    language = {text: entries[0].revision.language for text, entries in places.items()}
    texts = [text for text in places if family != "english" or models.family(language[text]) == family]
    vectors = memo.vectors(family, texts)
    homes = ["\0".join(sorted({entry.revision.document for entry in places[text]})) for text in texts]
    documents = np.unique(homes, return_inverse=True)[1]
    languages = np.array([language[text] for text in texts], str)
    own = [n for n, text in enumerate(texts) if models.family(language[text]) == family]
    for start in range(0, len(own), _BLOCK):
        rows = own[start : start + _BLOCK]
        for row, cosines in zip(rows, vectors[rows] @ vectors.T, strict=True):
            near = np.flatnonzero((cosines >= _MIN_COSINE) & (documents != documents[row]))
            near = near[np.argsort(-cosines[near])][: 20 * _NEIGHBOURS]
            near = near[[any(_meetings(places[texts[row]], places[texts[n]])) for n in near]] if len(near) else near
            same_language = languages[near] == languages[row]
            for other in (*near[same_language][:_NEIGHBOURS], *near[~same_language][:_NEIGHBOURS]):
                first, second = sorted((texts[row], texts[other]))
                # The model is the slow part. A pair with no sign of opposition waits until a question meets it.
                if (
                    cosines[other] >= _NEARLY_THE_SAME
                    or one_denies(first, second)
                    or same_values(first, second) is False
                ):
                    yield first, second


def _meetings(some: list[Entry], others: list[Entry]) -> Iterator[tuple[Entry, Entry]]:
    """The pairs that could both apply to one question."""
    for ours in some:
        for theirs in others:
            first, second = ours.revision, theirs.revision
            if (
                first.document != second.document
                and _share(ours.products or first.products, theirs.products or second.products)
                and _share(ours.regions or first.regions, theirs.regions or second.regions)
                and not (_ends_before(first, second) or _ends_before(second, first))
            ):
                yield ours, theirs


def _share(some: frozenset[str], others: frozenset[str]) -> bool:
    return not some or not others or not some.isdisjoint(others)


def _ends_before(first: Revision, second: Revision) -> bool:
    return first.applies_by == "today" and (first.effective_to or date.max) < (second.effective_from or date.min)
