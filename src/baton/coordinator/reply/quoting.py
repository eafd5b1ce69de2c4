"""Lays out a run of one document's cards as one quote: its headings, steps, code, links, pictures and source."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby

from baton.coordinator.reply.blocks import Code, Content, Item, ItemList, Picture, Prose, Quote, Source, Span, plain
from baton.coordinator.reply.record import CardRecord
from baton.coordinator.reply.wording import Wording
from baton.knowledge.formats.blocks import Link
from baton.knowledge.metadata.addresses import is_web_address, opens_anywhere
from baton.language.text import shorten
from baton.routing.parts import Facts

_MAX_NAME = 120
_CONTACT = re.compile(r"(?i)^(?:mailto|tel):")
_LETTER = re.compile("[A-Za-z]")
_BETWEEN_ADDRESSES = re.compile(r"[\s<>()\"“”（），。；：]+")
_MARKER = re.compile(r"(?m)^((?:  )*)(•|\d+\.) ")


@dataclass(frozen=True)
class _Linked:
    """A passage's words, with the places of its links."""

    text: str
    places: list[tuple[int, int, str]]  # start, end and address

    @classmethod
    def of(cls, card: CardRecord) -> "_Linked":
        places, after = [], 0
        for link in _usable_links(card):
            if (start := _find(link.text, card.quote, after)) >= 0:
                after = start + len(link.text)
                places.append((start, after, link.url))
        return cls(card.quote, places)

    def spans(self, start: int, end: int) -> tuple[Span, ...]:
        spans = []
        for first, last, url in self.places:
            if start <= first and last <= end:
                spans += [Span(text=self.text[start:first]), Span(text=self.text[first:last], url=url)]
                start = last
        return tuple(span for span in (*spans, Span(text=self.text[start:end])) if span.text)


def _find(words: str, text: str, after: int) -> int:
    """Whole words if there are such: a link on "here" is not on the "where" before it."""
    first = at = text.find(words, after)
    while at >= 0 and _LETTER.search(text[max(at - 1, 0) : at] + text[at + len(words) :][:1]):
        at = text.find(words, at + 1)
    return first if at < 0 else at


def runs(cards: Sequence[CardRecord]) -> list[list[CardRecord]]:
    """Cards that follow one another from the same document are quoted together."""
    return [list(run) for _, run in groupby(cards, lambda card: card.revision)]


def length_in_reply(cards: Sequence[CardRecord], wording: Wording) -> int:
    """How many characters of `reply` one run takes, with its headings, addresses and source line."""
    return len(plain([quote(cards, wording)]))


def quote(cards: Sequence[CardRecord], wording: Wording, facts: Facts | None = None) -> Quote:
    headed = _needs_heading(cards)
    source = _source(cards, wording, headed, facts or Facts())
    return Quote(
        content=tuple(content(cards, headed)), source=source, links=_unseen_links(cards, source), marks=wording.marks
    )


def under_written(cards: Sequence[CardRecord], unsaid: Sequence[CardRecord], wording: Wording, facts: Facts) -> Quote:
    """For a run that a written answer rests on: what the answer leaves out of it, or else only its links and source."""
    whole = quote(cards, wording, facts)
    if rest := [each for each in unsaid if any(_is_part_of(each, card) for card in cards)]:
        return quote(rest, wording, facts).model_copy(update={"links": whole.links})
    # No heading is shown, so the source line names the section.
    return whole.model_copy(update={"source": _source(cards, wording, False, facts), "source_only": True})


def _is_part_of(piece: CardRecord, card: CardRecord) -> bool:
    return piece.revision == card.revision and piece.quote in card.quote


def content(cards: Sequence[CardRecord], headed: bool) -> Iterator[Content]:
    """Unless `headed`, the heading above the first card is left out."""
    for before, card in zip([None, *cards], cards, strict=False):
        headings = _new_headings(before, card) if before else _first_headings(card) if headed else []
        yield from (Prose(type="heading", spans=(Span(text=heading),)) for heading in headings)
        if _needs_lead_in(card, None if headings else before):
            yield Prose(spans=(Span(text=card.lead_in),))
        yield from _passage(card)
        yield from (Picture(url=each.url, description=each.text) for each in card.pictures if is_web_address(each.url))


def _needs_lead_in(card: CardRecord, before: CardRecord | None) -> bool:
    """Without "We do not cover:", an item says the opposite. So a run that starts in mid-list repeats it."""
    said = [card.quote, before.quote, before.lead_in] if before else [card.quote]
    return not any(card.lead_in in words for words in said)


def _needs_heading(cards: Sequence[CardRecord]) -> bool:
    """One fact needs no heading. Steps do, since it may say which step or which system they are for."""
    first = cards[0]
    return len(cards) > 1 or first.kind in ("list", "code") or _is_question(first.section)


def _is_question(heading: str) -> bool:
    """A "no" under an FAQ's question may be a "yes" to the customer's, so it is always shown with its own."""
    return heading.endswith(("?", "？"))


def _path(card: CardRecord) -> tuple[str, ...]:
    return card.headings or ((card.section,) if card.section else ())


def _first_headings(card: CardRecord) -> list[str]:
    """The one above its own may be a tab's label. The title is already in the source line."""
    if _is_question(card.section):
        return [card.section]
    return [heading for heading in _path(card)[-2:] if heading != card.title]


def _new_headings(before: CardRecord, card: CardRecord) -> list[str]:
    above, path = _path(before), _path(card)
    return [name for depth, name in enumerate(path, 1) if path[:depth] != above[:depth] and name != card.title]


def _passage(card: CardRecord) -> Iterator[Content]:
    if card.kind == "code":
        yield Code(text=card.quote)
    elif card.kind == "list" and (markers := list(_MARKER.finditer(card.quote))):
        yield from _list(_Linked.of(card), markers)
    else:
        spans = _Linked.of(card).spans(0, len(card.quote))
        yield Prose(type="note" if card.kind == "note" else "paragraph", spans=spans)


def _list(linked: _Linked, markers: list[re.Match[str]]) -> Iterator[Content]:
    if first := markers[0].start():
        yield Prose(spans=linked.spans(0, first - 1))
    ends = [*(following.start() - 1 for following in markers[1:]), len(linked.text)]
    yield ItemList(
        items=tuple(
            Item(marker=marker[2], level=len(marker[1]) // 2, spans=linked.spans(marker.end(), end))
            for marker, end in zip(markers, ends, strict=True)
        )
    )


def _usable_links(card: CardRecord) -> list[Link]:
    """A script must never become a link, and an address without its site opens nothing in a chat."""
    return [link for link in card.links if link.text and opens_anywhere(link.url)]


def _unseen_links(cards: Sequence[CardRecord], source: Source) -> tuple[Link, ...]:
    """Each address once, and none that the words or the source line already show."""
    links = [link for card in cards for link in _usable_links(card) if link.url != source.url]
    shown = {word.rstrip("/.,;:!?") for card in cards if links for word in _BETWEEN_ADDRESSES.split(card.quote)}
    unseen: dict[str, Link] = {}
    for link in links:
        if _CONTACT.sub("", link.url).rstrip("/") not in shown:
            unseen.setdefault(link.url, link)
    return tuple(unseen.values())


def _source(cards: Sequence[CardRecord], wording: Wording, headed: bool, facts: Facts) -> Source:
    first = cards[0]
    section = "" if headed or first.section == first.title else first.section
    place = wording.say("source_section", section=shorten(section, _MAX_NAME)) if section else ""
    pages = dict.fromkeys(str(card.page) for card in cards if card.page)
    place += wording.say("source_page", page=wording.say("comma").join(pages)) if pages else ""
    version = first.version if first.labelled else ""
    return Source(
        line=wording.source(shorten(first.title, _MAX_NAME), version, place),
        document=first.document,
        title=first.title,
        version=version,
        section=section,
        page=first.page,
        url=first.url if is_web_address(first.url or "") else None,
        revision=first.revision,
        facts=facts,
    )
