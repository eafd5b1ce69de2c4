"""What becomes of a reply outside live mode, where it waits for an agent and the customer does not get it."""

from dataclasses import replace

from baton.coordinator.compose import Response, compose
from baton.coordinator.reply.record import Mode, Result
from baton.coordinator.team import Team
from baton.features.turns.commit import Decision
from baton.features.turns.held import Held
from baton.features.turns.work import Work
from baton.specialists.outcomes import Reason


def is_held(response: Response, work: Work) -> bool:
    """Outside live mode, all that the bot has worked out is held, except a request for a person."""
    return any(work.state == "human" or result.record.reason != "asked_for_human" for result in response.results)


def holding(decision: Decision, work: Work, mode: Mode, team: Team) -> Decision:
    """Moves the reply out of the decision and into a suggestion, and makes each part an item for staff."""
    # Outside live mode, an action that needs no approval waits for an agent too.
    decided = [for_staff(each, "approval") if each.staff.proposal else each for each in decision.response.results]
    response = replace(decision.response, results=decided)
    usable = [result for result in response.results if result.record.status not in ("escalated", "pending")]
    among_others = len(usable) < len(response.results) or work.late is not None
    as_agent = replace(response.wording, instead={**response.wording.instead, "greeting": "agent_greeting"})
    suggested = compose(usable, team, as_agent, decision.today, late=among_others)
    if work.state == "human":
        # The agent reads the conversation itself, so only what needs a decision becomes an item.
        left = replace(response, outcome="with_human", results=[r for r in response.results if r.staff.proposal])
    else:
        results = [for_staff(result, "draft") if result in usable else result for result in response.results]
        left = replace(response, outcome="escalated", results=results)
    held = Held(mode, suggested.blocks, usable, response.language)
    return replace(decision, response=replace(left, blocks=(), choices=()), held=held, notice=None)


def for_staff(result: Result, reason: Mode | Reason) -> Result:
    """A mode is the reason on the ticket and the dashboard. `held` keeps it out of the turn record."""
    record = result.record.model_copy(update={"status": "escalated", "reason": reason})
    return result.model_copy(update={"record": record})
