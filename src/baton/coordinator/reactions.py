"""What a turn owes to a message's act, once its parts have ended: safety advice, and no answer that has missed."""

import asyncio
from collections.abc import Sequence

from baton.coordinator.checks.judge import Judge
from baton.coordinator.reply.record import Result
from baton.coordinator.state.memory import Memory
from baton.coordinator.team import TurnContext
from baton.knowledge.finding.finder import Depth, Inquiry
from baton.knowledge.thresholds import MAY_APPLY_TO_DANGER
from baton.routing.intents import ALARMS, CHAT, FRONT_DESK, OBJECTION, OPENERS
from baton.routing.parts import Move, Part
from baton.routing.split import wants_something
from baton.specialists.outcomes import Card, Resolved

_MAX_ADVICE = 500  # characters; someone in danger reads no further


async def safety_advice(results: Sequence[Result], turn_context: TurnContext, language: str) -> list[Result]:
    """For a report of danger, the likeliest passage among those that are about safety, if there is one."""
    report = next((result.part for result in results if result.part.act in ALARMS), None)
    if not report:
        return []
    team, alarm = turn_context.team, str(report.act)
    # Not the turn's own inquiry, which may be waiting for the LLM.
    inquiry = Inquiry(team.corpus, report.question, report.scope(turn_context.today, language), None)
    hits = [hit for hit in await inquiry.hits(Depth.WIDE) if hit.confidence >= MAY_APPLY_TO_DANGER]

    def quote() -> list[Result]:
        for entry in (hit.entry for hit in hits if team.front_desk.acts.advises_on(alarm, hit.entry.passage.text)):
            part = Part(report.question, report.facts, report.act, FRONT_DESK, "evidence", max_quote=_MAX_ADVICE)
            result = Result.of(part, "answered")
            if Judge(result, inquiry, team).accept(Resolved((Card.of(entry),))) is None:
                return [result]
        return []

    return await asyncio.to_thread(quote)


def unless_it_missed(result: Result, message: str, before: Memory) -> Result:
    """A person takes over if an objection, or more of the story, would get nothing but what was just quoted."""
    part, cards = result.part, result.record.cards
    same_case = any(part.facts == earlier.facts and part.question != earlier.question for earlier in before.last)
    goes_on = before.move == "answered" and same_case and part.routed_by != "context" and not wants_something(message)
    repeats = cards and all(map(before.has_quoted, cards))
    if not (repeats and (part.act == OBJECTION or (goes_on and cards[0].revision))):
        return result
    missed = Result.of(
        Part(message, part.facts, OBJECTION, FRONT_DESK, "context", act=OBJECTION), "escalated", "objection"
    )
    missed.handoffs, missed.events, missed.staff.policy = result.handoffs, result.events, cards
    return missed


def unless_it_opens(results: list[Result], opening: Part | None) -> list[Result]:
    """A statement that has no sure answer is taken for an opening. The articles that might help are still offered."""
    if not opening or [result.record.reason for result in results] != ["no_evidence"]:
        return results
    (unsure,) = results
    invited = Result.of(opening, "answered")
    invited.handoffs, invited.events, invited.record.related = unsure.handoffs, unsure.events, unsure.record.related
    return [invited]


def move_made(results: Sequence[Result], before: Move) -> Move:
    """Small talk leaves the last move standing, so that "ok" can come between an answer and "that didn't work"."""
    if opened := [result.part.act for result in results if result.part.intent in OPENERS]:
        return "invited" if "fault" in opened else "nothing"
    statuses = {result.record.status for result in results if result.part.intent not in CHAT}
    moves: dict[str, Move] = {"need_info": "asked", "answered": "answered", "escalated": "escalated"}
    return next((move for status, move in moves.items() if status in statuses), before)
