"""What a refund or claim is for, and which words refuse one. The classifier says whether they do."""

from collections.abc import Callable
from dataclasses import replace

from baton.knowledge.catalogue import Catalogue, Names, without
from baton.language import lexicon
from baton.language.clauses import asserted, clauses
from baton.language.negation import denies
from baton.routing.entities import Entities, find_entities
from baton.routing.intents import CHAT, FRONT_DESK, ORDER_INTENTS, REQUESTS, TAKE_BACK
from baton.routing.parts import Facts, Items, Part
from baton.routing.split import asks

_MAX_CLAUSES = 12


def kinds_named(text: str) -> tuple[str, ...]:
    """Which kinds of request the words speak of. "My request" could be any."""
    named = tuple(kind for kind in REQUESTS if lexicon.search(f"orders.{kind}", text))
    return named or (REQUESTS if lexicon.search("orders.request", text) else ())


def refusals(text: str, takes_back: Callable[[str], bool]) -> tuple[list[str], str]:
    """The clauses that refuse a request or take one back, and the text without them."""
    candidates = [clause for clause in asserted(text) if kinds_named(clause) and not asks(clause)]
    refused = [clause for clause in candidates[:_MAX_CLAUSES] if takes_back(clause)]
    for clause in refused:
        text = text.replace(clause, "")
    return refused, text.strip(" ,;，；")


def stands_beside(part: Part, refused: list[str], rest: Entities) -> bool:
    """The story around a refusal ("I changed my mind") must not be read as the request that was refused."""
    if part.intent in kinds_named(" ".join(refused)):
        return bool(rest.named or rest.possible_order or rest.kind or part.intent in kinds_named(rest.text))
    return part.intent not in (None, TAKE_BACK, *CHAT)


def take_back(text: str, catalogue: Catalogue) -> Part:
    """It has only the facts that its own words give, so that no other request is taken back by mistake."""
    said = find_entities(text, catalogue)
    facts = replace(said, order=said.order or said.possible_order).applied_to(Facts())
    items = items_named(text, catalogue.products) or Items()
    return Part(text, facts, TAKE_BACK, FRONT_DESK, items=Items(items.only or items.but))


def as_worded(part: Part, message: str, catalogue: Catalogue) -> Part:
    """A part about an order, with the items that it names, or else those that the rest of its message does."""
    if part.intent == TAKE_BACK:
        return replace(take_back(part.question, catalogue), routed_by=part.routed_by, confidence=part.confidence)
    if part.intent not in ORDER_INTENTS:
        return part
    named = items_named(part.question, catalogue.products) or items_named(message, catalogue.products)
    return replace(part, items=named or part.items)


def items_named(text: str, products: Names) -> Items | None:
    """None if the words say nothing of which items are meant."""
    kept = " ".join(lexicon.pattern("orders.kept").findall(text))
    wanted = lexicon.pattern("orders.kept").sub(",", text)
    whole = any(
        lexicon.search("orders.whole", each) and not denies(each) and not _codes(each, products)
        for each in clauses(wanted)
    )
    items = Items(() if whole else _codes(wanted, products), _codes(kept, products))
    return items if whole or items != Items() else None


def _codes(text: str, products: Names) -> tuple[str, ...]:
    """A common noun stands for all of its kind, unless one of those is named too, as in "the D2 watch"."""
    mentions = products.find(text)
    named = {mention.code for mention in mentions}
    kinds = (kind for kind in products.kinds(without(text, mentions)) if kind.isdisjoint(named))
    return tuple(sorted(named.union(*kinds)))
