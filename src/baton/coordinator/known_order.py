"""Works out which of the customer's own orders a part is about, before any specialist sees it."""

import re
from collections.abc import Sequence
from dataclasses import replace

from baton.language import lexicon
from baton.routing.intents import LOOK_UPS, ORDER_INTENTS, REQUESTS
from baton.routing.parts import Facts, Part
from baton.specialists.orders import Order, order_key
from baton.specialists.outcomes import NeedInfo

_NOT_YET_BOUGHT = lexicon.pattern("orders.not_yet_bought")
_OWNS = lexicon.pattern("orders.owns")
_MAX_OPTIONS = 5


def needs_order(part: Part) -> bool:
    """Whether the part cannot be answered without one. A product works the same whoever bought it."""
    return part.intent in ORDER_INTENTS or (_names_order(part) and part.intent != "product_question")


def may_concern_order(part: Part) -> bool:
    if needs_order(part) or part.facts.order:
        return True
    return not _NOT_YET_BOUGHT.search(part.question) and bool(part.facts.products or _OWNS.search(part.question))


def known_order(part: Part, own: Sequence[Order]) -> tuple[Facts, Order | NeedInfo | None]:
    """The facts as confirmed, and the order. Someone else's order number fares exactly as an unknown one does."""
    facts = _to_go_by(part)
    fitting = _fitting(part, facts, own)
    if len(fitting) != 1 or facts.besides == "" or (not needs_order(part) and _NOT_YET_BOUGHT.search(part.question)):
        newest = sorted(fitting or own, key=lambda order: order.purchased_at, reverse=True)[:_MAX_OPTIONS]
        ask = NeedInfo("order", tuple(order.id for order in newest)) if needs_order(part) else None
        return Facts(facts.products, facts.region), ask
    order = fitting[0]
    known = Facts(tuple(sorted(order.products)), facts.region or order.region, order.id, order.purchased_at)
    if part.intent in REQUESTS:
        asked = tuple(sorted(order.products.intersection(part.items.only or order.products) - set(part.items.but)))
        return (replace(known, products=asked), order) if asked else (known, NeedInfo("product", known.products))
    products = tuple(code for code in facts.products if code in order.products) or facts.products
    return replace(known, products=products or known.products), order


def _to_go_by(part: Part) -> Facts:
    """What was spoken of earlier only helps to find an order that this message does not single out."""
    facts = part.facts
    if (
        _wants_latest(part)
        and facts.purchased
        and part.routed_by != "context"
        and str(facts.order) not in part.question
    ):
        return Facts(part.items.only, facts.region)
    return replace(facts, products=part.items.only) if part.intent in REQUESTS and facts.order else facts


def _fitting(part: Part, facts: Facts, own: Sequence[Order]) -> list[Order]:
    if facts.order:
        numbered = _numbered(facts.order, own)
        # If the product came in another of their orders, this one's date would give the wrong terms.
        return _holding(facts, numbered) if part.intent not in LOOK_UPS and _holding(facts, own) else numbered
    holding = [order for order in _holding(facts, own) if order.id != facts.besides]
    return sorted(holding, key=lambda order: order.purchased_at)[-1:] if _wants_latest(part) else holding


def _wants_latest(part: Part) -> bool:
    return part.intent in ORDER_INTENTS and lexicon.search("orders.latest", part.question) is not None


def unconfirmed(facts: Facts) -> Facts:
    return replace(facts, order=None, purchased=None, besides=None)


def _names_order(part: Part) -> bool:
    return part.facts.order is not None and part.facts.purchased is None


def _holding(facts: Facts, own: Sequence[Order]) -> list[Order]:
    return [order for order in own if not facts.products or not order.products.isdisjoint(facts.products)]


def is_numbered(order: str, typed: str) -> bool:
    """People leave off the letters before an order's digits."""
    return order_key(typed) in (key := order_key(order), re.sub(r"^\D+", "", key))


def _numbered(typed: str, own: Sequence[Order]) -> list[Order]:
    exact = [order for order in own if order_key(order.id) == order_key(typed)]
    return exact or [order for order in own if is_numbered(order.id, typed)]
