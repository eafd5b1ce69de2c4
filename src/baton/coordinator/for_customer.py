"""A request that an agent makes for a customer. It gets the same terms as one that the customer makes."""

import asyncio
from collections.abc import Collection
from datetime import date

from baton.coordinator.checks.judge import Judge
from baton.coordinator.reply.record import Result
from baton.coordinator.team import Team
from baton.knowledge.finding.finder import Finder
from baton.routing.envelope import Envelope
from baton.routing.intents import FRONT_DESK
from baton.routing.parts import Facts, Part
from baton.specialists.orders import Order
from baton.specialists.outcomes import Escalate
from baton.specialists.roster import BUILT_IN
from baton.specialists.tools import Tools


async def request_for(team: Team, kind: str, order: Order, products: Collection[str], today: date) -> Result:
    """Always by the built-in specialist: one that runs elsewhere might act on the request, with no approval."""
    name, member = next((name, member) for name, member in BUILT_IN.items() if kind in member.intents)
    facts = Facts(tuple(sorted(set(products))), order.region, order.id, order.purchased_at)
    part = Part(f"{kind.replace('_', ' ').capitalize()} for order {order.id}", facts, kind, name, "rule")
    finder, scope = Finder(team.corpus), part.scope(today, team.corpus.languages[0])
    tools = Tools(name, member.specialist.tools, scope, finder, team.capabilities, order)
    outcome = await member.specialist.take(Envelope(FRONT_DESK, name, kind, 1.0, part.question, facts, (), {}), tools)
    assert isinstance(outcome, Escalate)
    result = Result.of(part, "escalated", outcome.reason)
    result.staff.proposal = outcome.proposal
    await asyncio.to_thread(Judge(result, finder.inquiry(part.question, scope), team).give_up, outcome)
    return result
