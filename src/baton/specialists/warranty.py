"""The warranty specialist: terms from its folder, cover counted from the order's date, and claim proposals."""

from collections.abc import Iterable
from datetime import timedelta

from dateutil.relativedelta import relativedelta

from baton.language import lexicon
from baton.language.languages import DEFAULT_LANGUAGE
from baton.language.quantities import MONTH, quantities
from baton.language.text import sentences, words
from baton.routing.envelope import Envelope
from baton.specialists.billing import propose, terms
from baton.specialists.orders import Order
from baton.specialists.outcomes import Card, Cover, NeedInfo, OrderCard, Outcome, Resolved
from baton.specialists.search import look_up
from baton.specialists.tools import Tools

PERIOD = lexicon.lines("answers.warranty_questions", [DEFAULT_LANGUAGE])[-1]
_OF_PERIOD = lexicon.pattern("answers.of_warranty_period")


class Warranty:
    tools = ("search", "locate", "order")

    async def take(self, envelope: Envelope, tools: Tools) -> Outcome:
        order = tools.order()
        if envelope.reason == "warranty_claim":
            if not order:
                return NeedInfo("order")
            period = await terms(await _period_question(tools), tools)
            return propose("warranty_claim", order, envelope, period, cover(period, order))
        question = envelope.question
        # "Is it still covered?" is answered by the period, in words that share nothing with the question.
        if lexicon.search("answers.still_covered", question) or _asks_only_for_period(tools.gist(question)):
            question = await _period_question(tools)
        outcome = await look_up(question, tools)
        if order and isinstance(outcome, Resolved) and (periods := cover(outcome.cards, order)):
            return Resolved((*outcome.cards, OrderCard(order, "purchase")), periods)
        return outcome


async def _period_question(tools: Tools) -> str:
    """Unless the main period is spelled out, the reader may settle for that of spare parts or of repairs."""
    spelled_out, plain = lexicon.lines("answers.warranty_questions", [tools.scope.language, DEFAULT_LANGUAGE])[:2]
    return spelled_out if await terms(spelled_out, tools) else plain


def _asks_only_for_period(gist: str) -> bool:
    hows = lexicon.search("answers.asks_how_long", gist)
    return bool(hows and lexicon.search("answers.names_warranty", gist)) and not words(_OF_PERIOD.sub(" ", gist))


def cover(cards: Iterable[Card | OrderCard], order: Order) -> tuple[Cover, ...]:
    """The last day of each period in months or years that the quotes count from purchase or delivery."""
    found = set()
    delivered = {item.delivered_at for item in order.items}
    for sentence in (s for card in cards if isinstance(card, Card) for s in sentences(card.quote)):
        start = order.purchased_at if lexicon.search("answers.from_purchase", sentence) else None
        if lexicon.search("answers.from_delivery", sentence):
            start = next(iter(delivered)) if len(delivered) == 1 and not start else None
        for months in (q.value / MONTH for q in quantities(sentence) if q.dimension == "time"):
            if start and 1 <= months <= 1200 and abs(months - round(months)) < 1e-6:
                end = start + relativedelta(months=round(months))
                found.add(Cover(round(months), start, end - timedelta(days=1)))
    return tuple(sorted(found, key=lambda period: period.months))
