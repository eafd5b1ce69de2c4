"""What is known about each passage near the one that answers best, as the numbers that decide whether it is quoted."""

from collections.abc import Callable, Sequence
from functools import cached_property
from statistics import fmean

import numpy as np
from numpy.typing import NDArray

from baton.knowledge.entries import Entry
from baton.knowledge.finding.calibration import chances
from baton.knowledge.finding.finder import Inquiry
from baton.knowledge.formats.structure.headings import is_question
from baton.knowledge.passages.outline import Outline
from baton.knowledge.thresholds import READ_FOR_A_QUOTE, WORTH_READING
from baton.language.text import terms

Column = NDArray[np.float64]
_REACH = 80  # passages on each side; a catalogue may have a hundred thousand


class Neighbours:
    """The passages of the anchor's article that may be quoted with it, in order."""

    def __init__(self, anchor: Entry, inquiry: Inquiry) -> None:
        self._inquiry = inquiry
        self.entries = _worth_quoting_with(anchor, inquiry)
        self.outline = Outline([entry.passage for entry in self.entries], anchor.revision.title)
        self.at = self.entries.index(anchor)
        self._lengths = np.array([len(entry.passage.text) for entry in self.entries], float)

    def needed(self) -> Column:
        """The chance that the answer needs each passage. The second reader looks at the likeliest."""
        found = chances("needed", self.signals)
        places, signals = self.second_reading(found)
        if places:
            found[places] = chances("needed_once_read", signals)
        return found

    def second_reading(self, guessed: Column) -> tuple[list[int], dict[str, Column]]:
        """The places of the passages that it reads, and all their signals."""
        inquiry, anchor = self._inquiry, self.entries[self.at]
        likely = [self.entries[n] for n in np.argsort(-guessed) if guessed[n] >= WORTH_READING and n != self.at]
        if not likely or inquiry.verdicts.family(anchor) != "english":
            return [], {}
        windows = list(dict.fromkeys(map(inquiry.corpus.index.window, (anchor, *likely))))
        read = inquiry.verdicts.in_windows(windows[:READ_FOR_A_QUOTE])
        places = [n for n, entry in enumerate(self.entries) if entry in read]
        answers, _, needed = np.array([read[self.entries[n]] for n in places]).T
        return places, {name: values[places] for name, values in self.signals.items()} | {
            "in_window": answers,
            "in_window_behind": answers.max() - answers,
            "needed": needed,
            "needed_behind": needed.max() - needed,
            "anchor_needed": np.full(len(places), read[anchor].needed),
        }

    @cached_property
    def signals(self) -> dict[str, Column]:
        """Each has a value for every passage."""
        matches = self._matches()
        own = matches | self._shapes()
        of_anchor = {f"anchor_{name}": np.full(len(self.entries), values[self.at]) for name, values in own.items()}
        behind = {f"{name}_behind": values[self.at] - values for name, values in matches.items()}
        anchor = self.entries[self.at]
        shared = {
            "wants_steps": self._inquiry.wants_steps,
            "verdict": self._inquiry.verdicts.on([(anchor, anchor.alone)])[0],
        }
        return (
            own | of_anchor | behind | self._positions() | {k: np.full(len(self.entries), v) for k, v in shared.items()}
        )

    def _matches(self) -> dict[str, Column]:
        scores = self._inquiry.search.of(self.entries)
        return {
            "match": scores["total"],
            "section_match": self._by_section(scores["total"], max),
            "heading_meaning": scores["heading_meaning"],
            "section_keywords": scores["section_keywords"],
            "platform": scores["platform"],
        }

    def _shapes(self) -> dict[str, Column]:
        outline, passages = self.outline, self.outline.passages
        title = self.entries[0].revision.title
        asked = set(terms(self._inquiry.query.keywords)) - set(terms(title))
        named = {heading: not asked.isdisjoint(terms(heading)) for heading in {each.section for each in passages}}
        numbered = self._each(lambda n: outline.numbered_list(n) is not None)
        kinds = {kind: np.array([p.kind == kind for p in passages], float) for kind in ("list", "code", "note", "row")}
        return kinds | {
            "numbered": numbered,
            "section_numbered": self._by_section(numbered, fmean),
            "section_lists": self._by_section(kinds["list"] + kinds["code"], fmean),
            "section_pictures": self._by_section(self._each(lambda n: bool(passages[n].pictures)), max),
            "section_length": np.log1p(self._by_section(self._lengths, sum)),
            "length": np.log1p(self._lengths),
            "opens_article": self._each(lambda n: self.entries[n].number == 0),
            "under_title": self._each(lambda n: not outline.paths[n]),
            "heading_named": self._each(lambda n: named[passages[n].section]),
            "heading_asks": self._each(lambda n: bool(outline.paths[n]) and is_question(passages[n].section)),
            "heading_is_step": self._each(lambda n: outline.step_depth(n) is not None),
        }

    def _positions(self) -> dict[str, Column]:
        outline, at, lengths = self.outline, self.at, self._lengths
        middles = np.cumsum(lengths) - lengths / 2
        sections = np.cumsum(self._each(lambda n: n > 0 and outline.paths[n] != outline.paths[n - 1]))
        groups = {
            "same_unit": outline.unit(at),
            "same_list": outline.numbered_list(at) or (),
            "same_steps": outline.headed_steps(at) or (),
            "same_section": outline.section(at),
            "below": outline.under(at),
            "beside": outline.under(at, up=1),
            "after": range(at + 1, len(lengths)),
        }
        return {name: self._each(places.__contains__) for name, places in groups.items()} | {
            "distance": np.log1p(np.abs(middles - middles[at]) / 100),
            "sections_away": np.log1p(np.abs(sections - sections[at])),
            "article_length": np.full(len(lengths), np.log1p(lengths.sum())),
        }

    def _each(self, value: Callable[[int], float]) -> Column:
        return np.array([value(n) for n in range(len(self.entries))], float)

    def _by_section(self, values: Column, summary: Callable[[Sequence[float]], float]) -> Column:
        found = [summary(values[section.start : section.stop].tolist()) for section in self.outline.sections]
        return np.repeat(np.array(found, float), [len(section) for section in self.outline.sections])


def _worth_quoting_with(anchor: Entry, inquiry: Inquiry) -> list[Entry]:
    """Leaves out what is for another product, region or platform, and other sections that were only just quoted."""
    around, standing, in_hand = inquiry.corpus.around(anchor, _REACH), inquiry.view.standing, inquiry.scope.in_hand
    fits = dict(zip(around, inquiry.search.of(around)["platform"], strict=True))
    quoted = {*in_hand.said, *in_hand.known} if in_hand else set()
    return [
        entry
        for entry in around
        if (not (entry.products or entry.regions) or standing(entry) == standing(anchor))
        and fits[entry] >= min(0, fits[anchor])
        and (entry.number not in quoted or entry.passage.headings == anchor.passage.headings)
    ]
