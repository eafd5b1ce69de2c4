"""All that is worked out from one revision alone. A new generation keeps the segments of the unchanged ones."""

import re
from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from itertools import groupby

import numpy as np
from numpy.typing import NDArray

from baton.knowledge.catalogue import Catalogue
from baton.knowledge.documents import Revision
from baton.knowledge.entries import Entry, entries_of
from baton.knowledge.thresholds import WINDOW
from baton.language import memo
from baton.language.models import Models
from baton.language.runtime.body import Vectors
from baton.language.text import codes, terms

LONG_WORD = re.compile(r"(?i)(?<![a-z0-9])[a-z]{5,30}(?![a-z0-9])")


class Segment:
    """A section is the passages between two headings. A window is as much of one as the readers take in at once."""

    def __init__(self, revision: Revision, catalogue: Catalogue, models: Models, vocabulary: Mapping[str, int]) -> None:
        self.revision = revision
        self.entries = list(entries_of(revision, catalogue))
        self.places: dict[Entry, int] = {entry: place for place, entry in enumerate(self.entries)}
        self.sections = [list(run) for _, run in groupby(self.entries, lambda entry: entry.passage.headings)]
        self.windows = {entry: run for section in self.sections for run in _windows(section) for entry in run}
        self.narrowed = _narrowed(self.entries)
        self.outline = hash(tuple((entry.passage.kind, len(entry.passage.headings)) for entry in self.entries))
        self._index_meaning(models)
        self._index_words(vocabulary)

    def passage_vectors(self, family: str) -> Vectors:
        """A row for each entry."""
        return self.vectors[family]

    def _index_meaning(self, models: Models) -> None:
        families = dict.fromkeys((models.family(self.revision.language), models.families[-1]))
        texts = [f"{entry.heading}: {entry.alone}" for entry in self.entries]
        self.vectors = {family: memo.vectors(family, texts) for family in families}
        headings = [section[0].heading for section in self.sections]
        self.heading_vectors = {family: memo.vectors(family, headings) for family in families}

    def _index_words(self, vocabulary: Mapping[str, int]) -> None:
        searched = [f"{entry.heading} {entry.passage.text}" for entry in self.entries]
        searched[:1] = [f"{self.revision.summary} {text}" for text in searched[:1]]
        counts = [Counter(terms(text)) for text in searched]
        self.terms = np.array([vocabulary[term] for found in counts for term in found], np.int32)
        self.term_counts = np.array([count for found in counts for count in found.values()], np.float32)
        self.distinct_terms = np.array([len(found) for found in counts], np.int32)
        whole = "\n".join(searched)
        self.codes, self.spellings = codes(whole), set(LONG_WORD.findall(whole.lower()))


def _narrowed(entries: list[Entry]) -> list[NDArray[np.intp]]:
    """For each scope that is narrower than the revision's own, the places of the entries that have it."""
    found: dict[object, list[int]] = defaultdict(list)
    for place, entry in enumerate(entries):
        if entry.products or entry.regions:
            found[entry.products, entry.regions].append(place)
    return [np.array(places) for places in found.values()]


def window_texts(window: Sequence[Entry]) -> list[str]:
    """What leads into a list or a table is said once, and not before each of its pieces."""
    first, *others = window
    return [first.alone, *(entry.alone.removeprefix(entry.passage.lead_in).strip() for entry in others)]


def _windows(section: list[Entry]) -> list[tuple[Entry, ...]]:
    """Of even size, so that the last is no scrap."""
    total = sum(len(entry.alone) for entry in section)
    size = total / (total // WINDOW + 1)
    found: dict[int, list[Entry]] = defaultdict(list)
    before = 0
    for entry in section:
        found[int((before + len(entry.alone) / 2) // size)].append(entry)
        before += len(entry.alone)
    return [tuple(window) for window in found.values()]
