"""All that is worked out from one revision alone. A new generation keeps the segments of the unchanged ones."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import accumulate, groupby

import numpy as np
from numpy.typing import NDArray

from baton.knowledge.catalogue import Catalogue
from baton.knowledge.documents import Revision
from baton.knowledge.entries import Entry, entries_of
from baton.knowledge.progress import counted
from baton.knowledge.thresholds import WINDOW
from baton.language import memo
from baton.language.models import Models
from baton.language.runtime.body import Vectors
from baton.language.text import codes, fragments, terms

LONG_WORD = re.compile(r"(?i)(?<![a-z0-9])[a-z]{5,30}(?![a-z0-9])")
_PASSAGES_AT_ONCE = 100


class Segment:
    """A section is the passages between two headings. A window is as much of one as the readers take in at once."""

    def __init__(self, revision: Revision, catalogue: Catalogue, vocabulary: Mapping[str, int]) -> None:
        self.revision = revision
        self.entries = list(entries_of(revision, catalogue))
        self.places: dict[Entry, int] = {entry: place for place, entry in enumerate(self.entries)}
        self.sections = [list(run) for _, run in groupby(self.entries, lambda entry: entry.passage.headings)]
        self.windows = {entry: run for section in self.sections for run in _windows(section) for entry in run}
        self.platforms = [section[0].platforms for section in self.sections]
        self.lengths = np.array([len(entry.alone) for entry in self.entries], np.float32)
        self.narrowed = _narrowed(self.entries)
        self.outline = hash(tuple((entry.passage.kind, len(entry.passage.headings)) for entry in self.entries))
        self.vectors: dict[str, Vectors] = {}  # by family; `indexed` fills in these two
        self.heading_vectors: dict[str, Vectors] = {}
        self._index_words(vocabulary)

    def passage_vectors(self, family: str) -> Vectors:
        """A row for each entry."""
        return self.vectors[family]

    def texts_to_encode(self) -> list[str]:
        """One for each entry, and then one for each section."""
        headings = (section[0].heading for section in self.sections)
        return [*(f"{entry.heading}: {entry.alone}" for entry in self.entries), *headings]

    def _index_words(self, vocabulary: Mapping[str, int]) -> None:
        searched = [f"{entry.heading} {entry.passage.text}" for entry in self.entries]
        searched[:1] = [f"{self.revision.summary} {_path_words(self.revision)} {text}" for text in searched[:1]]
        language = self.revision.language
        counts = [
            Counter(key for term in terms(text) for key in (term, *fragments(term, language))) for text in searched
        ]
        self.terms = np.array([vocabulary[term] for found in counts for term in found], np.int32)
        self.term_counts = np.array([count for found in counts for count in found.values()], np.float32)
        self.distinct_terms = np.array([len(found) for found in counts], np.int32)
        whole = "\n".join(searched)
        self.codes, self.spellings = codes(whole), set(LONG_WORD.findall(whole.lower()))


def indexed(
    revisions: Sequence[Revision], catalogue: Catalogue, models: Models, vocabulary: Mapping[str, int]
) -> Iterator[Segment]:
    """Short documents are encoded together, which keeps every core busy and asks the cache less often."""
    for batch in counted(list(_batches(revisions))):
        segments = [Segment(revision, catalogue, vocabulary) for revision in batch]
        for family in models.families:
            _encode(
                [s for s in segments if family in (models.family(s.revision.language), models.families[-1])], family
            )
        yield from segments


def _batches(revisions: Iterable[Revision]) -> Iterator[list[Revision]]:
    batch: list[Revision] = []
    for revision in revisions:
        batch.append(revision)
        if sum(len(each.passages) for each in batch) >= _PASSAGES_AT_ONCE:
            yield batch
            batch = []
    yield batch


def _encode(segments: Sequence[Segment], family: str) -> None:
    texts = [segment.texts_to_encode() for segment in segments]
    vectors = memo.vectors(family, [text for own in texts for text in own])
    for segment, own in zip(segments, np.split(vectors, list(accumulate(map(len, texts)))), strict=False):
        segment.vectors[family], segment.heading_vectors[family] = np.split(own, [len(segment.entries)])


def _path_words(revision: Revision) -> str:
    return re.sub(r"[\W_]+", " ", revision.path.rpartition(".")[0])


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
