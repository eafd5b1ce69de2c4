"""What the readers say of a corpus's passages for one question. No text is read twice."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from baton.knowledge.corpus import Corpus
from baton.knowledge.entries import Entry
from baton.knowledge.query import Query, anonymous
from baton.knowledge.segments import window_texts
from baton.language.models import Window, WindowVerdict


class InWindow(NamedTuple):
    """The second reader's log-odds for a passage."""

    answers: float  # that its window has the answer
    article: float  # that its article has
    needed: float  # that the answer needs this very passage


class Verdicts:
    def __init__(self, corpus: Corpus, query: Query, products: Collection[str]) -> None:
        self._corpus, self._query, self._products = corpus, query, products
        self._on_texts: dict[tuple[str, str], float] = {}
        self._on_windows: dict[Window, WindowVerdict] = {}

    def family(self, entry: Entry) -> str:
        return self._corpus.models.family(self._query.language, entry.revision.language)

    def on(self, texts: Sequence[tuple[Entry, str]]) -> list[float]:
        """The first reader's log-odds for some text of each entry, under the entry's headings."""
        pieces = [(self.family(entry), self._as_read(f"{entry.heading}: {text}")) for entry, text in texts]
        for family in self._corpus.models.families:
            if new := list(dict.fromkeys(p for p in pieces if p[0] == family and p not in self._on_texts)):
                found = self._corpus.reader.passages(family, self._query.text, [text for _, text in new])
                self._on_texts.update(zip(new, found, strict=True))
        return [self._on_texts[piece] for piece in pieces]

    def in_windows(self, runs: Sequence[Sequence[Entry]]) -> dict[Entry, InWindow]:
        """For every passage of some of the index's windows, which must be of the English family."""
        windows = [Window(self._as_read(run[0].heading), tuple(map(self._as_read, window_texts(run)))) for run in runs]
        if new := list(dict.fromkeys(window for window in windows if window not in self._on_windows)):
            self._on_windows.update(zip(new, self._corpus.reader.windows(self._query.text, new), strict=True))
        return {
            entry: InWindow(verdict.answers, verdict.article, needed)
            for run, verdict in zip(runs, (self._on_windows[window] for window in windows), strict=True)
            for entry, needed in zip(run, verdict.passages, strict=True)
        }

    def _as_read(self, text: str) -> str:
        return text if self._query.names_kept else anonymous(text, self._corpus.catalogue, self._products)
