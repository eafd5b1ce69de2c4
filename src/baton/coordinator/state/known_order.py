"""Works out which of the customer's own orders a part is about, before any specialist sees it."""

import re
from collections.abc import Sequence
from dataclasses import replace

from baton.language import lexicon
from baton.routing.intents import LOOK_UPS, ORDER_INTENTS, REQUESTS
from baton.routing.parts import Facts, Part
from baton.routing.requests import kinds_named
from baton.specialists.orders import Order, order_key
from baton.specialists.outcomes import NeedInfo

_NOT_YET_BOUGHT = lexicon.pattern("orders.not_yet_bought")
_OWNS = lexicon.pattern("orders.owns")
_MAX_OPTIONS = 5


def needs_order(part: Part) -> bool:
    """Whether the part cannot be answered without one. A product works the same whoever bought it."""
    return _is_about_order(part) or (_names_order(part) and part.intent != "product_question")


def _is_about_order(part: Part) -> bool:
    return part.intent in ORDER_INTENTS or part.is_action


def may_concern_order(part: Part) -> bool:
    if part.facts.each and not needs_order(part):
        return False
    if needs_order(part) or part.facts.order or _asks_if_returnable(part):
        return True
    return not _NOT_YET_BOUGHT.search(part.question) and bool(part.facts.products or _OWNS.search(part.question))


def known_order(part: Part, own: Sequence[Order]) -> tuple[Facts, Order | NeedInfo | None]:
    """The facts as confirmed, and the order. Someone else's order number fares exactly as an unknown one does."""
    facts, found = _settled(part, own)
    return replace(facts, wants=part.facts.wants), found


def _settled(part: Part, own: Sequence[Order]) -> tuple[Facts, Order | NeedInfo | None]:
    facts = _to_go_by(part, own)
    fitting = _fitting(part, facts, own)
    if len(fitting) != 1 or facts.besides == "" or (not needs_order(part) and _NOT_YET_BOUGHT.search(part.question)):
        return Facts(facts.products, facts.region), _which_order(part, fitting, own)
    return _confirmed(part, facts, fitting[0])


def _which_order(part: Part, fitting: Sequence[Order], own: Sequence[Order]) -> NeedInfo | None:
    """The question to ask, unless the part can be answered without knowing the order."""
    if not (needs_order(part) or (len(fitting) > 1 and _asks_if_returnable(part))):
        return None
    newest = sorted(fitting or own, key=lambda order: order.purchased_at, reverse=True)[:_MAX_OPTIONS]
    return NeedInfo("order", tuple(order.id for order in newest))


def _confirmed(part: Part, facts: Facts, order: Order) -> tuple[Facts, Order | NeedInfo]:
    """The facts as the order gives them. A request for none of its products asks which one is meant."""
    known = Facts(tuple(sorted(order.products)), facts.region or order.region, order.id, order.purchased_at)
    if not (needs_order(part) or _asks_if_returnable(part)):
        known = replace(known, inferred=facts.inferred or not facts.order)
    if part.intent in REQUESTS:
        asked = tuple(sorted(order.products.intersection(part.items.only or order.products) - set(part.items.but)))
        return (replace(known, products=asked), order) if asked else (known, NeedInfo("product", known.products))
    products = tuple(code for code in facts.products if code in order.products) or facts.products
    return replace(known, products=products or known.products), order


def _to_go_by(part: Part, own: Sequence[Order]) -> Facts:
    """What was spoken of earlier only helps to find an order that this message does not single out."""
    facts = part.facts
    if (
        _wants_latest(part)
        and facts.purchased
        and part.routed_by != "context"
        and str(facts.order) not in part.question
    ):
        return Facts(part.items.only, facts.region)
    only_remembered = not part.items.only and part.routed_by != "context" and (facts.inferred or not facts.order)
    of_parcel = _awaits_parcel(part) and lexicon.search("orders.my_parcel", part.question)
    if only_remembered and of_parcel and any(map(_is_under_way, own)):
        return Facts((), facts.region, besides=facts.besides)
    return replace(facts, products=part.items.only) if part.intent in REQUESTS and facts.order else facts


def _fitting(part: Part, facts: Facts, own: Sequence[Order]) -> list[Order]:
    if facts.order:
        named = numbered(facts.order, own)
        # If the product came in another of their orders, this one's date would give the wrong terms.
        return _holding(facts, named) if part.intent not in LOOK_UPS and _holding(facts, own) else named
    holding = [order for order in _holding(facts, own) if order.id != facts.besides]
    by_date = sorted(_in_state(part, holding) or holding, key=lambda order: order.purchased_at)
    if _wants_latest(part) or lexicon.search("orders.newer", part.reply):
        return by_date[-1:]
    if lexicon.search("orders.older", part.reply):
        return by_date[:1]
    # In a request, a month may be that of anything else in the story.
    months = lexicon.numbers("orders.months", part.reply or (part.question if part.intent in LOOK_UPS else ""))
    return [order for order in holding if order.purchased_at.month in months] or by_date


def _in_state(part: Part, orders: Sequence[Order]) -> list[Order]:
    """Those that are in the state that the customer's words describe or take for granted."""
    said = part.reply or part.question
    if part.intent in LOOK_UPS and lexicon.search("orders.said_arrived", said):
        return [order for order in orders if not (_is_under_way(order) or _is_settled(order))]
    if (part.intent in ORDER_INTENTS and lexicon.search("orders.under_way", said)) or _awaits_parcel(part):
        return [order for order in orders if _is_under_way(order)]
    return [order for order in orders if not _is_settled(order)] if _asks_if_returnable(part) else []


def _asks_if_returnable(part: Part) -> bool:
    return part.facts.wants == "returnable"


def _awaits_parcel(part: Part) -> bool:
    """Whether it asks after a delivery, and not after a refund or a repair."""
    return part.intent == "order_status" and not kinds_named(part.question)


def _is_under_way(order: Order) -> bool:
    ended = ("orders.arrived", "orders.settled")
    return any(
        item.status and not item.delivered_at and not any(lexicon.search(entry, item.status) for entry in ended)
        for item in order.items
    )


def _is_settled(order: Order) -> bool:
    return all(lexicon.search("orders.settled", item.status) for item in order.items)


def _wants_latest(part: Part) -> bool:
    return _is_about_order(part) and lexicon.search("orders.latest", part.question) is not None


def unconfirmed(facts: Facts) -> Facts:
    return replace(facts, order=None, purchased=None, besides=None, inferred=False)


def _names_order(part: Part) -> bool:
    return part.facts.order is not None and part.facts.purchased is None


def _holding(facts: Facts, own: Sequence[Order]) -> list[Order]:
    return [order for order in own if not facts.products or not order.products.isdisjoint(facts.products)]


def is_numbered(order: str, typed: str) -> bool:
    """People leave off the letters before an order's digits."""
    return order_key(typed) in (key := order_key(order), re.sub(r"^\D+", "", key))


def numbered(typed: str, own: Sequence[Order]) -> list[Order]:
    exact = [order for order in own if order_key(order.id) == order_key(typed)]
    return exact or [order for order in own if is_numbered(order.id, typed)]
