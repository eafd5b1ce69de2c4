"""Whether a suggestion still stands. It may have waited for days, and documents and orders change meanwhile."""

import asyncio
from typing import get_args, get_type_hints

from baton.coordinator.checks.reconcile import Stands, reconcile
from baton.coordinator.checks.verify import verify
from baton.coordinator.team import Team
from baton.features.rollout.suggestions import Suggestion
from baton.knowledge.entries import Entry
from baton.knowledge.finding.finder import Finder
from baton.specialists.faults import BadReplyError, PassingError
from baton.specialists.orders import own_orders
from baton.specialists.outcomes import Card, OrderCard
from baton.workspace.shop import Shop

_ORDERS_SECONDS = 10
_ORDER_CARDS = get_args(get_type_hints(OrderCard)["about"])


def stale_source(suggestion: Suggestion, shop: Shop, now: float) -> str | None:
    """Why a quote would not be given today, if one would not. It may run models."""
    team, today = shop.team, shop.today(now)
    if (suggestion.generation, shop.today(suggestion.created_at)) == (team.corpus.generation, today):
        return None
    for result in suggestion.results:
        part = result.part
        inquiry = Finder(team.corpus).inquiry(part.question, part.facts.scope(today, suggestion.language))
        for card in (card for card in result.record.cards if card.revision):
            source = f"{card.title or card.document} ({card.version})"
            claimed = Card(card.claim, card.quote, card.document, card.version, card.section)
            if not isinstance(entry := verify(claimed, team.corpus, inquiry.view), Entry):
                return f"{source} has since been withdrawn, changed or replaced."
            verdict = reconcile(entry, inquiry)
            if not isinstance(verdict, Stands) or card.quote not in verdict.quote.text:
                return f"Another document now says otherwise than {source}."
    return None


async def stale_order(suggestion: Suggestion, team: Team) -> str | None:
    cards = [card for result in suggestion.results for card in result.record.cards if not card.revision]
    if not cards:
        return None
    try:
        async with asyncio.timeout(_ORDERS_SECONDS):
            orders = await own_orders(team.orders, suggestion.customer) if team.orders and suggestion.customer else ()
    except (PassingError, BadReplyError, TimeoutError):
        return "The order book does not answer, so the order could not be checked. Try again."
    wording, catalogue = team.phrases.in_language(suggestion.language), team.corpus.catalogue
    current = {wording.order(OrderCard(order, about), catalogue) for order in orders for about in _ORDER_CARDS}
    return next((f"Order {card.section} has changed since." for card in cards if card.quote not in current), None)
