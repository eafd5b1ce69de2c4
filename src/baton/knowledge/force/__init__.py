"""Which revisions are in force for a day, product, region and language."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import date
from itertools import product as combinations

from baton.knowledge.catalogue import Catalogue
from baton.knowledge.documents import Revision
from baton.knowledge.passages.quotes import says
from baton.language.languages import DEFAULT_LANGUAGE

STALE = ("expired", "superseded", "not_yet_effective")


@dataclass(frozen=True)
class InHand:
    """The article that the last answer came from, for a question that goes on from there."""

    document: str
    said: tuple[int, ...] = ()  # the numbers of its passages that would only repeat that answer
    known: tuple[int, ...] = ()  # those that may answer again, but are not repeated beside an answer from elsewhere


@dataclass(frozen=True)
class Scope:
    today: date
    language: str = DEFAULT_LANGUAGE
    products: frozenset[str] = frozenset()  # those that the customer may mean; empty: any
    region: str | None = None
    purchased: date | None = None
    in_hand: InHand | None = None  # the answer is sought only there


@dataclass(frozen=True)
class Standing:
    why_not: str | None
    products: frozenset[str] = frozenset()  # where it is still in force, within the scope
    regions: frozenset[str] = frozenset()


def standings(revisions: Iterable[Revision], scope: Scope, catalogue: Catalogue) -> dict[Revision, Standing]:
    products = scope.products or catalogue.products.codes or frozenset({""})
    regions = frozenset({scope.region}) if scope.region else catalogue.regions.codes or frozenset({""})
    documents: dict[str, list[Revision]] = defaultdict(list)
    for revision in revisions:
        documents[revision.document].append(revision)
    found: dict[Revision, Standing] = {}
    for versions in documents.values():
        by_purchase = any(version.applies_by == "purchase_date" for version in versions)
        day = scope.purchased if by_purchase and scope.purchased else scope.today
        for version in versions:
            found[version] = _standing(version, versions, day, products, regions)
    for revision, standing in found.items():
        if revision.rests_on and not standing.why_not:
            found[revision] = _upheld(revision, documents, found)
    return found


def _upheld(revision: Revision, documents: dict[str, list[Revision]], found: dict[Revision, Standing]) -> Standing:
    """It is in force only where the statements that it rests on are."""
    products, regions = found[revision].products, found[revision].regions
    for basis in revision.rests_on:
        sources = [
            found[source]
            for source in documents.get(basis.document, ())
            if source.audience == "public"
            and not found[source].why_not
            and any(says(passage, basis.quote) for passage in source.passages)
        ]
        products &= {code for where in sources for code in where.products}
        regions &= {code for where in sources for code in where.regions}
    return Standing(None, products, regions) if products and regions else Standing("superseded")


def _standing(
    revision: Revision, versions: list[Revision], day: date, products: frozenset[str], regions: frozenset[str]
) -> Standing:
    products, regions = products & (revision.products or products), regions & (revision.regions or regions)
    start = revision.effective_from or date.min
    if not products:
        return Standing("other_product")
    if not regions:
        return Standing("other_region")
    if day < start:
        return Standing("not_yet_effective")
    if day > (revision.effective_to or date.max):
        return Standing("expired")
    later = [other for other in versions if start < (other.effective_from or date.min) <= day]
    if not later:
        return Standing(None, products, regions)
    left = [
        (product, region)
        for product, region in combinations(products, regions)
        if not any(_covers(other.products, product) and _covers(other.regions, region) for other in later)
    ]
    if not left:
        return Standing("superseded")
    return Standing(None, frozenset(product for product, _ in left), frozenset(region for _, region in left))


def _covers(codes: frozenset[str], code: str) -> bool:
    return not codes or code in codes


def in_language(revisions: Iterable[Revision], languages: Iterable[str]) -> set[Revision]:
    """One revision of each edition: the translation in the first of `languages` that it has."""
    order = {language: place for place, language in enumerate(dict.fromkeys(languages))}
    chosen: dict[object, Revision] = {}
    for revision in sorted(revisions, key=lambda revision: order.get(revision.language, len(order))):
        chosen.setdefault(revision.edition, revision)
    return set(chosen.values())
