"""The warranty specialist: terms from its folder, cover counted from the order's date, and claim proposals."""

import re
from collections.abc import Iterable
from datetime import timedelta

from dateutil.relativedelta import relativedelta

from baton.language.quantities import MONTH, quantities
from baton.language.text import sentences, words
from baton.routing.envelope import Envelope
from baton.specialists.billing import propose, terms
from baton.specialists.orders import Order
from baton.specialists.outcomes import Card, Cover, NeedInfo, OrderCard, Outcome, Resolved
from baton.specialists.search import look_up
from baton.specialists.tools import Tools

PERIOD = "How long is the warranty?"
_PERIOD_QUESTIONS = {
    "en": ("How long is a new item under warranty for manufacturing defects from the date of purchase?", PERIOD),
    "zh": ("全新产品自购买之日起，制造缺陷保修多长时间？", "保修期是多久？"),
}
_NAMES_PERIOD = re.compile(r"(?i)warrant|guarant|how.*cover|保修|质保|保[几多]")
# All that a question about the period in general may hold, besides the product.
_OF_PERIOD = re.compile(
    r"(?i)\b(?:warrant\w*|guarant\w*|cover(?:ed|age)?|longs?|length|period|lasts?|years?|months?|comes?|standard|under"
    r"|buy|buying|bought|order|purchase|new|today|sold|nice|great|give|offer|quick|question|item|total)\b"
    r"|保修期?|质保期?|保|多[长久少]|时间|期限|几|个月|年|一共|总共|一般|现在|今天|还没|下单|想|先|问|买|话|一?[台个辆款]|那|这|新|家|有|能|整机|当时|单"
)
_STILL_COVERED = re.compile(
    r"(?i)\b(?:it|this|mine|i|order \S+|my [\w -]{1,30}) (?:still (?:covered|have)|(?:still )?(?:under|in|within) (?:the )?(?:warranty|guarantee))\W*$"
    r"|\b(?:warranty|guarantee|cover)\b[^.?]{0,40}\b(?:end|ends|expires?|expired|run out|runs out|left|still valid)\b"
    r"|还在保|过保了?[吗没]|保修[^，。]{0,6}(?:到期|截止|还剩)|保到"
)
_FROM_PURCHASE = re.compile(r"(?i)\b(?:from|after|of)\b[^.]{0,30}\b(?:purchase|bought|order)|购买之?日")
_FROM_DELIVERY = re.compile(r"(?i)\b(?:from|after|of)\b[^.]{0,30}\b(?:deliver|receipt|receive)|[签验]收|收货|交付")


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
        if _STILL_COVERED.search(question) or _asks_only_for_period(tools.gist(question)):
            question = await _period_question(tools)
        outcome = await look_up(question, tools)
        if order and isinstance(outcome, Resolved) and (periods := cover(outcome.cards, order)):
            return Resolved((*outcome.cards, OrderCard(order, "purchase")), periods)
        return outcome


async def _period_question(tools: Tools) -> str:
    """Unless the main period is spelled out, the reader may settle for that of spare parts or of repairs."""
    spelled_out, plain = _PERIOD_QUESTIONS.get(tools.scope.language, _PERIOD_QUESTIONS["en"])
    return spelled_out if await terms(spelled_out, tools) else plain


def _asks_only_for_period(gist: str) -> bool:
    hows = re.search(r"(?i)\bhow (?:long|many)|\bwhat['’]?s? (?:is )?the|\bperiod|[多几]", gist)
    return bool(hows and _NAMES_PERIOD.search(gist)) and not words(_OF_PERIOD.sub(" ", gist))


def cover(cards: Iterable[Card | OrderCard], order: Order) -> tuple[Cover, ...]:
    """The last day of each period in months or years that the quotes count from purchase or delivery."""
    found = set()
    delivered = {item.delivered_at for item in order.items}
    for sentence in (s for card in cards if isinstance(card, Card) for s in sentences(card.quote)):
        start = order.purchased_at if _FROM_PURCHASE.search(sentence) else None
        if _FROM_DELIVERY.search(sentence):
            start = next(iter(delivered)) if len(delivered) == 1 and not start else None
        for months in (q.value / MONTH for q in quantities(sentence) if q.dimension == "time"):
            if start and 1 <= months <= 1200 and abs(months - round(months)) < 1e-6:
                end = start + relativedelta(months=round(months))
                found.add(Cover(round(months), start, end - timedelta(days=1)))
    return tuple(sorted(found, key=lambda period: period.months))


def counted_from(sentence: str) -> set[str]:
    """Which of `purchase` and `delivery` the sentence starts a period at."""
    starts = {"purchase": _FROM_PURCHASE, "delivery": _FROM_DELIVERY}
    return {start for start, pattern in starts.items() if pattern.search(sentence)}
