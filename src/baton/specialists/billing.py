"""The billing specialist: policies from its folder, order status and invoices, and refund proposals."""

from baton.knowledge.finder import Depth
from baton.knowledge.thresholds import SURE
from baton.routing.envelope import Envelope
from baton.specialists.orders import Order
from baton.specialists.outcomes import Card, Cover, Escalate, NeedInfo, OrderCard, Outcome, Proposal, Resolved
from baton.specialists.search import look_up
from baton.specialists.tools import Tools

_ABOUT_AN_ORDER = ("order_status", "invoice", "refund")
RETURN_WINDOW = "How many days do I have to return it for a refund?"


class Billing:
    tools = ("search", "locate", "order")

    async def take(self, envelope: Envelope, tools: Tools) -> Outcome:
        if envelope.reason not in _ABOUT_AN_ORDER:
            return await look_up(envelope.question, tools)
        if not (order := tools.order()):
            return NeedInfo("order")
        if envelope.reason == "refund":
            return propose("refund", order, envelope, await terms(RETURN_WINDOW, tools))
        return Resolved((OrderCard(order, "invoice" if envelope.reason == "invoice" else "status"),))


async def terms(question: str, tools: Tools) -> tuple[Card, ...]:
    """The passage in force that answers a standard question, if there is one."""
    found = await tools.search(question, Depth.WIDE)
    return tuple(Card.of(hit.entry) for hit, _ in found[:1] if hit.confidence >= SURE)


def propose(
    kind: str, order: Order, envelope: Envelope, policy: tuple[Card, ...], cover: tuple[Cover, ...] = ()
) -> Escalate:
    items = tuple(item for item in order.items if item.product in envelope.facts.products)
    return Escalate("approval", proposal=Proposal(kind, order.id, order.purchased_at, items, cover), policy=policy)
