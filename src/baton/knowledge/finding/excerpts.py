"""Cuts the quote to fit the question: from the passage that answers best to the run that a customer needs."""

from collections.abc import Iterable, Sequence

from baton.knowledge.entries import Entry
from baton.knowledge.finding.finder import Inquiry
from baton.knowledge.finding.neighbours import Neighbours
from baton.knowledge.thresholds import MAY_WANT_STEPS, QUOTE_LENGTHS, ROW_NEEDED, STEPS_NEEDED, WANTS_STEPS

_SOURCE_LINE = 80  # characters besides the title and the address, with a note on where the answer applies


def excerpt(anchor: Entry, inquiry: Inquiry, most: int | None = None) -> list[Entry]:
    """The anchor, what it cannot be understood without, and what else of its article is likely to be needed."""
    near, steps = Neighbours(anchor, inquiry), inquiry.wants_steps >= MAY_WANT_STEPS
    if inquiry.chosen and (wanted := inquiry.chosen.wanted_with(anchor, near.entries)):
        return _as_chosen(near, wanted, most or QUOTE_LENGTHS[-1][1])
    run, needed = _Run(near, steps), near.needed().tolist()
    places = sorted(range(len(needed)), key=lambda n: -needed[n])
    allowed = QUOTE_LENGTHS if inquiry.wants_steps >= WANTS_STEPS else QUOTE_LENGTHS[:-1]
    lengths = [(bar, min(room, most or room)) for bar, room in allowed]
    longest = lengths[-1][1]
    if steps:
        # The best match is often the introduction, which must not take the room that the steps need.
        numbered = (n for n in (near.at, *places) if needed[n] >= STEPS_NEEDED and near.outline.numbered_list(n))
        run.add_procedure(next(numbered, near.at), longest)
    run.add(near.at, longest)
    for place in places:
        if near.entries[place].passage.kind == "row" and needed[place] < ROW_NEEDED:
            continue
        if rooms := [room for bar, room in lengths if needed[place] >= bar]:
            run.add(place, rooms[-1])
    return [near.entries[n] for n in sorted(run.places)]


def _as_chosen(near: Neighbours, wanted: Sequence[Entry], room: int) -> list[Entry]:
    """An LLM has said what is needed, so nothing is guessed. It may have seen only some of a procedure's steps."""
    run = _Run(near, steps=True)
    run.add_procedure(near.at, room)
    for entry in wanted:
        run.add(near.entries.index(entry), room)
    return [near.entries[n] for n in sorted(run.places)]


def length(entries: Sequence[Entry]) -> int:
    """About what the passages take in a reply, with their headings, their links' addresses and the source line."""
    revision, passages = entries[0].revision, [entry.passage for entry in entries]
    headings = {heading for passage in passages for heading in passage.headings[-2:]} | {revision.title}
    links = {link.url: link.text for passage in passages for link in passage.links}
    lines = [*(passage.text for passage in passages), *headings, *links, *links.values(), revision.url or ""]
    return _SOURCE_LINE + sum(len(line) + 2 for line in lines)


class _Run:
    def __init__(self, near: Neighbours, steps: bool) -> None:
        self._entries, self._outline, self._at, self._steps = near.entries, near.outline, near.at, steps
        self.places = {near.at}

    def add_procedure(self, place: int, room: int) -> None:
        """The anchor's section gives its numbered list however long it is. Another section's has to fit."""
        if place in self._outline.section(self._at):
            self.places.update(self._outline.numbered_list(place) or ())
        self.add(place, room)
        self._add_all(self._outline.headed_steps(self._at) or (), room)

    def add(self, place: int, room: int) -> None:
        """Never a part of a procedure, and never with a gap to what is already taken from the same section."""
        outline = self._outline
        whole = outline.numbered_list(place) or (outline.any_list(place) if self._steps else outline.unit(place))
        ends = [whole[0], whole[-1], *self.places.intersection(outline.section(place))]
        is_row = outline.passages[place].kind == "row"
        if not self._add_all(whole if is_row else range(min(ends), max(ends) + 1), room) and place in self.places:
            self._add_all(outline.unit(place), room)

    def _add_all(self, places: Iterable[int], room: int) -> bool:
        """If they fit, and otherwise none of them."""
        wider = self.places.union(places)
        fits = wider == self.places or length([self._entries[n] for n in wider]) <= room
        if fits:
            self.places = wider
        return fits
