"""The billing specialist: policies from its folder, order status and invoices, and refund proposals."""

from dataclasses import replace

from baton.knowledge.entries import Entry
from baton.knowledge.finding.finder import Depth
from baton.knowledge.thresholds import SURE
from baton.language import lexicon
from baton.language.languages import DEFAULT_LANGUAGE
from baton.language.quantities import WORKING_DAYS
from baton.language.text import sentences
from baton.routing.envelope import Envelope
from baton.specialists.orders import Order
from baton.specialists.outcomes import Card, Cover, Escalate, NeedInfo, OrderCard, Outcome, Proposal, Resolved
from baton.specialists.periods import has_period, return_window
from baton.specialists.search import look_up
from baton.specialists.tools import Tools

_ABOUT_AN_ORDER = ("order_status", "invoice", "refund")
_ODDS_OF_TERMS = 8  # few passages give a period for returns, so the reader need only pick among those
RETURN_WINDOW = lexicon.lines("answers.return_question", [DEFAULT_LANGUAGE])[0]


class Billing:
    tools = ("search", "locate", "order")

    async def take(self, envelope: Envelope, tools: Tools) -> Outcome:
        if envelope.reason not in _ABOUT_AN_ORDER:
            still_in_time = envelope.facts.wants == "returnable" and await _return_period(envelope, tools)
            return still_in_time or await look_up(envelope.question, tools)
        if not (order := tools.order()):
            return NeedInfo("order")
        if envelope.reason == "refund":
            return propose("refund", order, envelope, await terms(RETURN_WINDOW, tools))
        return Resolved((OrderCard(order, "invoice" if envelope.reason == "invoice" else "status"),))


async def _return_period(envelope: Envelope, tools: Tools) -> Resolved | NeedInfo | None:
    """The period answers "can I still return it?", in words that share little with the question."""
    for question in dict.fromkeys([*lexicon.lines("answers.return_question", [tools.scope.language]), RETURN_WINDOW]):
        outcome = await look_up(question, replace(tools, odds=_ODDS_OF_TERMS), only=_gives_return_period)
        if isinstance(outcome, Resolved) and (order := tools.order()) and isinstance(outcome.cards[0], Card):
            items = [item for item in order.items if item.product in envelope.facts.products]
            window = return_window(outcome.cards[0], order, items)
            return Resolved((*outcome.cards, OrderCard(order, "purchase")), window=window)
        if isinstance(outcome, Resolved | NeedInfo):
            return outcome
    return None


def _gives_return_period(entry: Entry) -> bool:
    """The time that a refund takes is given in working days."""
    periods = [each for each in sentences(entry.passage.text) if has_period(each) and not WORKING_DAYS.search(each)]
    return any(lexicon.search("orders.refund_terms", f"{entry.heading} {each}") for each in periods)


async def terms(question: str, tools: Tools) -> tuple[Card, ...]:
    """The passage in force that answers a standard question, if there is one."""
    found = await tools.search(question, Depth.WIDE)
    return tuple(Card.of(hit.entry) for hit, _ in found[:1] if hit.confidence >= SURE)


def propose(
    kind: str, order: Order, envelope: Envelope, policy: tuple[Card, ...], cover: tuple[Cover, ...] = ()
) -> Escalate:
    items = tuple(item for item in order.items if item.product in envelope.facts.products)
    return Escalate("approval", proposal=Proposal(kind, order.id, order.purchased_at, items, cover), policy=policy)
