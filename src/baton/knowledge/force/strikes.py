"""A document may strike a statement out of one version of another, which is how a conflict ends without editing it.

A strike holds where the document that makes it is in force, and only for as long.
"""

import re
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import date
from itertools import groupby, pairwise

from baton.knowledge.catalogue import Catalogue
from baton.knowledge.documents import Revision
from baton.knowledge.entries import narrowing
from baton.knowledge.force import Scope, Standing, standings
from baton.knowledge.metadata.fields import Strike
from baton.knowledge.metadata.naming import is_named
from baton.knowledge.passages import Area, Passage
from baton.knowledge.passages.quotes import places, places_in

_MADE_LABEL = re.compile("[0-9a-f]{7}")  # what a document with no `version` is given


@dataclass(frozen=True)
class Cut:
    """A strike that holds."""

    quote: str
    by: Revision
    where: Standing


def cuts_on(day: date, revisions: Sequence[Revision], catalogue: Catalogue) -> dict[Revision, list[Cut]]:
    """The strikes that hold on this day, by the revision that they are aimed at."""
    cuts: dict[Revision, list[Cut]] = defaultdict(list)
    if any(revision.strikes_out for revision in revisions):
        for by, where in standings(revisions, Scope(day), catalogue).items():
            for strike in () if where.why_not else by.strikes_out:
                for revision in _aimed_at(strike, revisions):
                    cuts[revision].append(Cut(strike.quote, by, where))
    return dict(cuts)


def struck(revisions: Sequence[Revision], day: date, catalogue: Catalogue) -> list[Revision]:
    """A revision that loses a statement is a new object under the same id."""
    cuts = cuts_on(day, revisions, catalogue)

    def without(revision: Revision) -> Revision:
        left = (_left_of(passage, revision, cuts[revision], catalogue) for passage in revision.passages)
        return replace(revision, passages=tuple(piece for pieces in left for piece in pieces))

    return [without(revision) if revision in cuts else revision for revision in revisions]


def missed(by: Revision, revisions: Sequence[Revision]) -> list[Strike]:
    """Those of its strikes whose statement is not found, since it has been reworded or its version is gone."""
    return [
        strike
        for strike in by.strikes_out
        if not any(places_in(p, strike.quote) for revision in _aimed_at(strike, revisions) for p in revision.passages)
    ]


def stretches(passage: Passage, cuts: Sequence[Cut]) -> list[tuple[str, list[Cut]]]:
    """The whole text in order, each stretch with the cuts that strike it."""
    spans = [(start, end, cut) for cut in cuts for start, end in places_in(passage, cut.quote)]
    edges = sorted({0, len(passage.text), *(edge for start, end, _ in spans for edge in (start, end))})
    return [
        (passage.text[first:last], [cut for start, end, cut in spans if start <= first < end])
        for first, last in pairwise(edges)
    ]


def _aimed_at(strike: Strike, revisions: Sequence[Revision]) -> list[Revision]:
    """The version that it names, and the pages that include that version's file."""
    named = _named(strike, revisions)
    paths = {revision.path for revision in named}
    return named + [page for page in revisions if page not in named and not paths.isdisjoint(page.includes)]


def _named(strike: Strike, revisions: Sequence[Revision]) -> list[Revision]:
    """A label that Baton made changes with any edit and with how Baton reads, and neither makes the statement true."""
    versions = [revision for revision in revisions if is_named(revision.document, strike.document)]
    labelled = [revision for revision in versions if revision.version == strike.version]
    if labelled or not _MADE_LABEL.fullmatch(strike.version):
        return labelled
    return [revision for revision in versions if _MADE_LABEL.fullmatch(revision.version)]


def _left_of(passage: Passage, revision: Revision, cuts: Sequence[Cut], catalogue: Catalogue) -> list[Passage]:
    """A statement that is struck for only some products or regions becomes a passage of its own, for the others."""
    parts, lead_in = stretches(passage, cuts), _cut_out(passage.lead_in, cuts)
    if not any(striking for _, striking in parts):
        return [replace(passage, lead_in=lead_in)]
    # Taken from the whole passage, since the statement that names its product or region may be the one that goes.
    own = narrowing(passage, revision, catalogue)
    whole = _area(own, revision, catalogue)
    left = [(text, areas) for text, striking in parts if (areas := _outside(whole, striking))]
    pieces = []
    for areas, run in groupby(left, key=lambda part: part[1]):
        if not (text := _tidy("".join(text for text, _ in run))):
            continue
        for products, regions in areas:
            only_for = (own[0] if products == whole[0] else products, own[1] if regions == whole[1] else regions)
            pieces.append(replace(passage, text=text, lead_in=lead_in, only_for=only_for))
        # The words that introduce a list go with each of its later pieces.
        if passage.kind == "list" and (opening := text.partition("\n")[0]).endswith((":", "：")):
            lead_in = lead_in or opening
    # An empty passage keeps the place, so that the others keep their numbers.
    if all(piece.text.endswith((":", "：")) for piece in pieces):
        return [replace(passage, text=pieces[0].text if pieces else "", quotable=False)]
    return pieces


def _area(own: Area, revision: Revision, catalogue: Catalogue) -> Area:
    """The products and regions that a passage holds for. In a shop that names none, "" stands for all."""
    return (
        own[0] or revision.products or catalogue.products.codes or frozenset({""}),
        own[1] or revision.regions or catalogue.regions.codes or frozenset({""}),
    )


def _outside(whole: Area, cuts: Sequence[Cut]) -> list[Area]:
    """What is left is the other products everywhere, and the same products in the other regions."""
    areas = [whole]
    for where in (cut.where for cut in cuts):
        areas = [
            rest
            for products, regions in areas
            for rest in (
                ((products - where.products, regions), (products & where.products, regions - where.regions))
                if regions & where.regions
                else ((products, regions),)
            )
            if all(rest)
        ]
    return areas


def _cut_out(text: str, cuts: Sequence[Cut]) -> str:
    for cut in cuts:
        if spans := places(text, cut.quote):
            kept = zip([0, *(end for _, end in spans)], [*(start for start, _ in spans), len(text)], strict=True)
            text = _tidy("".join(text[start:end] for start, end in kept))
    return text


def _tidy(text: str) -> str:
    return re.sub(r"\n{2,}", "\n", text).strip()
