"""What a change to one document would do: which versions answer now and afterwards, for whom and from when."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from datetime import date, timedelta
from itertools import groupby, product
from typing import Any

from baton.knowledge.corpus import Corpus
from baton.knowledge.documents import Revision
from baton.knowledge.force import Scope, in_language, standings

_DAY = timedelta(days=1)


@dataclass(frozen=True)
class Effect:
    now: tuple[Revision, ...]
    afterwards: tuple[Revision, ...]
    first_day: date | None  # none: from the beginning
    last_day: date | None
    by_purchase: bool  # the days are those on which the customer bought
    products: frozenset[str]
    regions: frozenset[str]
    languages: frozenset[str]


@dataclass(frozen=True)
class _Shelf:
    """A document's versions, and the documents that rest on it and so stand or fall with it."""

    shown: Sequence[Revision]
    sources: Sequence[Revision]  # what these rest on elsewhere
    corpus: Corpus

    def answering(self, scope: Scope) -> tuple[Revision, ...]:
        found = standings([*self.shown, *self.sources], scope, self.corpus.catalogue)
        public = in_language(
            (r for r in self.shown if r.audience == "public"), [scope.language, *self.corpus.languages]
        )
        answering = (r for r in self.shown if not found[r].why_not and (r in public or r.audience == "internal"))
        return tuple(sorted(answering, key=lambda revision: (revision.document, revision.id)))


def effects(before: Sequence[Revision], after: Sequence[Revision], corpus: Corpus, today: date) -> list[Effect]:
    """`before` and `after` are the document's versions in use. Whoever is left out of the list notices nothing."""
    names = {revision.document for revision in (*before, *after)}
    resting = [r for r in corpus.unstruck if r.document not in names and names & _rested_on([r])]
    concerned = [*before, *after, *resting]
    elsewhere = _rested_on(concerned) - names
    sources = [revision for revision in corpus.unstruck if revision.document in elsewhere and revision not in resting]
    shelves = [_Shelf([*versions, *resting], sources, corpus) for versions in (before, after)]
    products = _alike(corpus.catalogue.products.codes, [revision.products for revision in concerned])
    regions = _alike(corpus.catalogue.regions.codes, [revision.regions for revision in concerned])
    by_purchase = any(revision.applies_by == "purchase_date" for revision in concerned)
    days = _turning_days(concerned, date.min if by_purchase else today)
    found = []
    for some, where, language in product(products, regions, corpus.languages):
        customer = Scope(today, language, frozenset({min(some)}), min(where))
        for now, afterwards, first, last in _periods(shelves, customer, days):
            found.append(Effect(now, afterwards, first, last, by_purchase, some, where, frozenset({language})))
    for field in ("languages", "regions", "products"):
        found = _merged(found, field)
    return sorted(found, key=lambda effect: effect.first_day or date.min)


def _rested_on(revisions: Iterable[Revision]) -> set[str]:
    return {basis.document for revision in revisions for basis in revision.rests_on}


def _alike(codes: frozenset[str], scopes: Sequence[frozenset[str]]) -> list[frozenset[str]]:
    """Groups the products, or regions, that no version tells apart, so that one can stand for each group."""
    groups: dict[object, set[str]] = defaultdict(set)
    for code in sorted(codes or {""}):
        groups[tuple(code in scope for scope in scopes)].add(code)
    return [frozenset(group) for group in groups.values()]


def _turning_days(revisions: Sequence[Revision], first: date) -> list[date]:
    starts = (revision.effective_from for revision in revisions)
    ends = (r.effective_to + _DAY for r in revisions if r.effective_to and r.effective_to < date.max)
    return sorted({first, *(day for day in (*starts, *ends) if day and day > first)})


def _periods(
    shelves: Sequence[_Shelf], customer: Scope, days: Sequence[date]
) -> Iterator[tuple[tuple[Revision, ...], tuple[Revision, ...], date | None, date | None]]:
    """The runs of days on which this customer is answered from other versions afterwards."""

    def answering(period: tuple[date, date | None]) -> list[tuple[Revision, ...]]:
        scope = replace(customer, today=max(period[0], customer.today), purchased=period[0])
        return [shelf.answering(scope) for shelf in shelves]

    periods = zip(days, [*(day - _DAY for day in days[1:]), None], strict=True)
    for (now, afterwards), run in groupby(periods, answering):
        firsts, lasts = zip(*run, strict=True)
        if [revision.id for revision in now] != [revision.id for revision in afterwards]:
            yield now, afterwards, None if firsts[0] == date.min else firsts[0], lasts[-1]


def _merged(found: Iterable[Effect], field: str) -> list[Effect]:
    """Joins the effects that differ in this field alone."""

    def with_codes(effect: Effect, codes: Iterable[str]) -> Effect:
        changed: dict[str, Any] = {field: frozenset(codes)}
        return replace(effect, **changed)

    groups: dict[Effect, set[str]] = defaultdict(set)
    for effect in found:
        groups[with_codes(effect, ())] |= getattr(effect, field)
    return [with_codes(effect, codes) for effect, codes in groups.items()]
