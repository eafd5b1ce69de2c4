"""How an article's passages hang together: its sections, its procedures, and what cannot stand alone."""

import re
from bisect import bisect_right
from collections.abc import Callable, Sequence
from functools import cached_property
from itertools import pairwise

from baton.knowledge.formats.structure.headings import STEP
from baton.knowledge.passages import Passage

_STEP_NUMBER = re.compile(r"(?m)^(\d{1,2})\. ")
_NUMBERED_HEADING = re.compile(r"\d{1,2}[.)] ")


class Outline:
    """A passage is named by its place, and a range that a method gives for it includes it."""

    def __init__(self, passages: Sequence[Passage], title: str) -> None:
        self.passages = passages
        self.paths = [tuple(heading for heading in passage.headings if heading != title) for passage in passages]
        starts = [n for n, path in enumerate(self.paths) if n == 0 or path != self.paths[n - 1]]
        self.sections = [range(*ends) for ends in pairwise([*starts, len(passages)])]

    def section(self, at: int) -> range:
        return self.sections[bisect_right(self.sections, at, key=lambda section: section.start) - 1]

    def under(self, at: int, up: int = 0) -> range:
        """All below its own heading, or below the one that is `up` levels higher. The title is the highest."""
        depth = max(len(self.paths[at]) - up, 0)
        return self._around(at, lambda n: self.paths[n][:depth] == self.paths[at][:depth])

    def unit(self, at: int) -> range:
        """With what introduces it, what it introduces, and the exceptions and warnings that follow it."""
        section, start, stop = self.section(at), at, at + 1
        while start > section.start and self._leans_back(start):
            start -= 1
        while stop < section.stop and self._completes(stop, start):
            stop += 1
        return range(start, stop)

    def numbered_list(self, at: int) -> range | None:
        """From its first step to its last, with whatever stands between them."""
        return next((steps for steps in self._numbered_lists if at in steps), None)

    def any_list(self, at: int) -> range:
        """Its unit, or the whole list if it is part of one. Steps are often only bullets."""
        section = self.section(at)
        items = self._around(at, lambda n: n in section and self.passages[n].kind == self.passages[at].kind == "list")
        return range(self.unit(items[0]).start, self.unit(items[-1]).stop)

    def headed_steps(self, at: int) -> range | None:
        """The passages of a procedure whose steps are headings."""
        if (depth := self.step_depth(at)) is None:
            return None
        steps = [n for n in self.under(at, up=len(self.paths[at]) - depth) if self.step_depth(n) == depth]
        return range(steps[0], steps[-1] + 1)

    def step_depth(self, at: int) -> int | None:
        """Which of the headings above the passage names a step, if any does."""
        return next((depth for depth, heading in enumerate(self.paths[at]) if _is_step(heading)), None)

    @cached_property
    def _numbered_lists(self) -> list[range]:
        found: list[range] = []
        last = 0
        for at, passage in enumerate(self.passages):
            if has_steps(passage):
                numbers = _STEP_NUMBER.findall(passage.text)
                goes_on = bool(found) and int(numbers[0]) == last + 1
                start = found.pop().start if goes_on else self._from_warnings(self.unit(at).start)
                stop = self.unit(at).stop
                # The last step's own list may have been cut off from it.
                while stop < len(self.passages) and self.passages[stop].text.startswith("  "):
                    stop = self.unit(stop).stop
                found.append(range(start, stop))
                last = int(numbers[-1])
        return found

    def _from_warnings(self, at: int) -> int:
        """The first of the notes right above a passage. A procedure's warning mostly comes before its steps."""
        start = at
        while start - 1 in self.section(at) and self.passages[start - 1].kind == "note":
            start -= 1
        return start

    def _leans_back(self, at: int) -> bool:
        passage, before = self.passages[at], self.passages[at - 1]
        if passage.kind == "row":
            return False
        return passage.kind == "code" or _introduces(before) or (passage.kind != "note" and passage.qualifies_previous)

    def _completes(self, at: int, start: int) -> bool:
        passage, before = self.passages[at], self.passages[at - 1]
        if passage.kind == "row":
            return _introduces(self.passages[start])
        if passage.lead_in and passage.lead_in in self.passages[start].text:
            return True
        return passage.kind in ("code", "note") or _introduces(before) or passage.qualifies_previous

    def _around(self, at: int, belongs: Callable[[int], bool]) -> range:
        start, stop = at, at + 1
        while start and belongs(start - 1):
            start -= 1
        while stop < len(self.passages) and belongs(stop):
            stop += 1
        return range(start, stop)


def has_steps(passage: Passage) -> bool:
    return passage.kind == "list" and _STEP_NUMBER.search(passage.text) is not None


def _introduces(passage: Passage) -> bool:
    return passage.text.endswith((":", "："))


def _is_step(heading: str) -> bool:
    return bool(STEP.match(heading) or _NUMBERED_HEADING.match(heading)) and not heading.endswith(("?", "？"))
