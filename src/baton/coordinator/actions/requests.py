"""Finds the requests for the shop's actions among the parts that the front desk has made of a message."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import replace

from baton.coordinator.team import Team
from baton.language import lexicon
from baton.language.languages import UNSPACED
from baton.routing.action_matcher import ASKS, REFUSES, WONDERS, Match
from baton.routing.details import LEFT_OUT
from baton.routing.entities import find_entities
from baton.routing.front_desk import BEYOND_DOUBT
from baton.routing.intents import FRONT_DESK, HUMAN, ORDER_INTENTS, TAKE_BACK
from baton.routing.parts import Context, Facts, Part, Request, Routing
from baton.routing.requests import kinds_named
from baton.routing.split import wants_something
from baton.specialists.actions import MAX_VALUE
from baton.specialists.orders import Order

_POLICIES = "billing"  # the specialist for a question on what may be done to an order


def with_requests(routing: Routing, message: str, context: Context, team: Team) -> tuple[Part, ...]:
    """It runs models, so call it in a thread."""
    found = [_as_request(part, message, context, team) for part in routing.parts]
    if not any(part.intent == HUMAN for part in found):
        stated = (_as_request(part, message, context, team) for part in routing.statements)
        found += [part for part in stated if part.request and part.intent != TAKE_BACK]
    asked = {(part.intent, part.facts.order): part for part in reversed(found) if part.request}
    if not asked:
        return tuple(found)
    return (*_questions_beside(asked.values(), found), *reversed(asked.values()))


def _questions_beside(requests: Iterable[Part], parts: Sequence[Part]) -> list[Part]:
    """The story around a request, and the pieces of an address, are no questions."""
    values = [value for part in requests if part.request for value in part.request.fields.values()]
    return [
        part
        for part in parts
        if not part.request
        and (wants_something(part.question) or part.priority != "normal")
        and not any(_as_words(value).search(part.question) for value in values)
    ]


def as_proposed(part: Part, proposed: Request) -> Part:
    """The part as a request for what a specialist proposes. The customer's own words count before the specialist's."""
    said = part.request.fields if part.request and part.request.action == proposed.action else {}
    request = Request(proposed.action, {**proposed.fields, **said})
    return replace(part, intent=proposed.action, specialist=FRONT_DESK, request=request)


def orders_for(part: Part, own: Sequence[Order], team: Team) -> Sequence[Order]:
    """Unless the customer says which, a request is for one of the orders that the action can be done to."""
    action, products = team.actions.get(part.intent or ""), part.facts.products
    if not action or part.facts.order or lexicon.search("orders.latest", part.question):
        return own
    holding = [order for order in own if not products or not order.products.isdisjoint(products)]
    return [order for order in holding if not action.when.unmet_by(order)] or own


def _as_request(part: Part, message: str, context: Context, team: Team) -> Part:
    if part.request:  # it has waited for its order, and a yes never outlasts its own turn
        return replace(part, request=replace(part.request, agreed_for=None))
    if not (match := _match(part, team)):
        return part
    if match.stance == WONDERS:
        is_misread = part.intent in (*team.actions, TAKE_BACK) or part.intent in kinds_named(part.question)
        return replace(part, intent=team.capabilities[_POLICIES][0], specialist=_POLICIES) if is_misread else part
    details = team.actions[match.action].details
    values = {field: value for field, value in details.stated(message)[0].items() if len(value) <= MAX_VALUE}
    # A postcode is no order number, and the country in an address is not the order's region.
    question, whole = (_without(text, values.values()) for text in (part.question, message))
    if match.stance == REFUSES:
        facts = _facts(question, whole, Facts(), team)
        return Part(question, facts, TAKE_BACK, FRONT_DESK, request=Request(match.action))
    owner = next((name for name, intents in team.capabilities.items() if match.action in intents), FRONT_DESK)
    facts = _facts(question, whole, _under_discussion(context), team, further=part.facts.order)
    return Part(
        question, facts, match.action, owner, part.routed_by if part.routed_by == "rule" else "classifier",
        priority=part.priority, request=Request(match.action, values),
    )  # fmt: skip


def _match(part: Part, team: Team) -> Match | None:
    """The shop's rules, staff's corrections and a report of danger come first."""
    assert team.action_matcher is not None
    intent = part.intent or ""
    stance = team.action_matcher.stance(_plain(part.question, intent, team)) if intent in team.actions else None
    if stance and part.routed_by == "rule":
        return Match(intent, REFUSES if stance == REFUSES else ASKS)
    if part.intent == HUMAN or part.priority == "urgent" or (part.routed_by == "rule" and part.intent):
        return None
    at_least = BEYOND_DOUBT if intent in (*ORDER_INTENTS, TAKE_BACK) and part.confidence >= BEYOND_DOUBT else 0
    for action in team.actions:
        match = team.action_matcher.match(_plain(part.question, action, team), at_least)
        if match and match.action == action:
            return match
    return Match(intent, stance) if stance else None


def _plain(question: str, action: str, team: Team) -> str:
    """As the matcher's examples are written: up to the action's first value."""
    rest = team.actions[action].details.stated(question)[1].partition(LEFT_OUT)[0]
    return find_entities(rest, team.corpus.catalogue).for_classifier.strip()


def _without(text: str, values: Iterable[str]) -> str:
    for value in values:
        text = _as_words(value).sub(LEFT_OUT, text)
    return text


def _as_words(value: str) -> re.Pattern[str]:
    """The size 42 is not in the order 1042."""
    letter = rf"[^\W{UNSPACED}]"
    return re.compile(rf"(?:(?<!{letter})|(?!{letter})){re.escape(value)}(?:(?!{letter})|(?<!{letter}))")


def _facts(question: str, message: str, earlier: Facts, team: Team, further: str | None = None) -> Facts:
    """`further` counts if it is a later number in a list, as in "orders 1041 and 1042"."""
    own, whole = (find_entities(text, team.corpus.catalogue) for text in (question, message))
    if further in own.further_orders:
        return Facts(order=further)
    order = own.order or own.possible_order or whole.order or whole.possible_order
    return replace(own, order=order).applied_to(earlier)


def _under_discussion(context: Context) -> Facts:
    """An order that a question about its product happened to find is not the one that "my order" means."""
    order = context.facts.order
    is_meant = not context.last or any(p.intent in ORDER_INTENTS or str(order) in p.question for p in context.last)
    return context.facts if order and is_meant else Facts()
