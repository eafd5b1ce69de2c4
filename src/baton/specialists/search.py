"""The search loop. By itself it is the product specialist, and any specialist added in `baton.yaml`."""

from collections.abc import Callable, Sequence

from baton.knowledge.entries import Entry
from baton.knowledge.finding.finder import Depth, Hit
from baton.knowledge.force import Standing
from baton.knowledge.passages.outline import has_steps
from baton.knowledge.thresholds import RIVAL, SHORT_ROWS, WORTH_ASKING
from baton.language.quantities import quantities, same_values
from baton.routing.envelope import Envelope
from baton.specialists.outcomes import Card, Escalate, HandOff, NeedInfo, Outcome, Resolved
from baton.specialists.tools import Tools

Found = tuple[Hit, Standing]


class Searcher:
    tools = ("search", "locate")

    async def take(self, envelope: Envelope, tools: Tools) -> Outcome:
        return await look_up(envelope.question, tools)


async def look_up(question: str, tools: Tools, only: Callable[[Entry], bool] | None = None) -> Outcome:
    """Searches ever deeper until some folder clearly has the answer, then answers, asks, hands off or gives up.

    With `only`, no other passage can be the answer.
    """
    only = _may_be_price if tools.asks_price(question) else only
    for depth in Depth:
        found = [each for each in await tools.search(question, depth) if not only or only(each[0].entry)]
        own = found[0][0].confidence if found else 0
        name, intent, elsewhere = next(iter(await tools.locate(question, depth)), ("", "", 0.0))
        may_have_rivals = found and depth < Depth.WIDE and _may_have_rivals(found[0], tools)
        if max(own, elsewhere) >= tools.enough(question) and not may_have_rivals:
            break
    sure = tools.sure(question)
    if elsewhere >= sure and elsewhere > own:
        return HandOff(name, intent, elsewhere)
    if own >= sure:
        return _from_rivals(found, tools, tools.compares(question)) or _for_every_region(found, tools.possible_regions)
    # Passages for different products or regions share the lead, so that none is sure until the customer says which.
    doubt = _from_rivals(found, tools, False) if own >= WORTH_ASKING and not tools.compares(question) else None
    return doubt if isinstance(doubt, NeedInfo) else Escalate("no_evidence")


def _may_be_price(entry: Entry) -> bool:
    """The reader sees no product's name, so it takes any fee for the price. A price is in a passage on that product."""
    about_product = bool(entry.area[0])
    return about_product and any(quantity.dimension == "money" for quantity in quantities(entry.passage.text))


def _may_have_rivals(best: Found, tools: Tools) -> bool:
    entry, scope = best[0].entry, tools.scope
    narrow_product = bool(entry.products or entry.revision.products) and len(scope.products) != 1
    return narrow_product or (bool(entry.regions) and not scope.region)


def _from_rivals(found: Sequence[Found], tools: Tools, compares: bool) -> Outcome | None:
    """If other products or regions have another answer: all of them when they are short, or else a question."""
    (best, standing), others = found[0], [(hit, where) for hit, where in found[1:] if hit.confidence >= RIVAL]
    for need, field in (("product", "products"), ("region", "regions")):
        covered, rivals = set(getattr(standing, field)), []
        for hit, where in others:
            if covered.isdisjoint(getattr(where, field)):
                covered |= getattr(where, field)
                rivals.append(hit)
        if not rivals or all(_agree(best, rival) for rival in rivals):
            continue
        entries = sorted((hit.entry for hit in (best, *rivals)), key=lambda entry: entry.number)
        neighbours = len({(entry.revision, entry.passage.headings) for entry in entries}) == 1
        short = neighbours and sum(len(entry.passage.text) for entry in entries) <= SHORT_ROWS
        if short or (compares and need == "product"):
            return Resolved(tuple(map(Card.of, entries)))
        # A customer is in some region, even in one whose own answer has not turned up yet.
        if need == "region":
            return NeedInfo("region", tuple(sorted(tools.possible_regions)))
        return NeedInfo("product", tuple(sorted(covered)))
    return None


def _for_every_region(found: Sequence[Found], possible: frozenset[str]) -> Outcome:
    """A policy written for one region is not the others', even if their own were not found."""
    best = found[0][0]
    agreeing = (where.regions for hit, where in found if hit.confidence >= RIVAL and _agree(best, hit))
    if best.entry.revision.regions and possible.difference(*agreeing):
        return NeedInfo("region", tuple(sorted(possible)))
    return Resolved((Card.of(best.entry),))


def _agree(first: Hit, second: Hit) -> bool:
    ours, theirs = first.entry.passage.text, second.entry.passage.text
    # The numbers of two procedures' steps agree whatever the steps say.
    return ours == theirs or (not has_steps(first.entry.passage) and bool(same_values(ours, theirs)))
