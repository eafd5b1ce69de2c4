"""Asks the LLM for each answer's words. Whatever goes wrong, the part keeps its quotes, and its trace says why."""

import asyncio
from collections.abc import Sequence

import structlog

from baton.coordinator.reply.record import CardRecord, Event, Result
from baton.coordinator.team import Team, TurnContext
from baton.coordinator.written.proofing import MAX_SENTENCES, Assignment, Proofed, RefusedError
from baton.knowledge.passages import Passage
from baton.knowledge.passages.outline import has_steps
from baton.language import inference, lexicon
from baton.language.languages import family_of
from baton.language.llm import UNCUT, Allowance
from baton.language.runtime.faults import ModelUnavailableError
from baton.routing.intents import ALARMS

_MAX_CARDS_BYTES = 4000
_LEAST_TO_CHECK = 1.0  # seconds, even if that passes the deadline
_WRITE = (
    "You word a shop's answer to a customer's question, from the numbered cards alone. Give `answer`: one to "
    f"{MAX_SENTENCES} short, plain statements in the language with the given code, the direct answer first. Follow "
    "each sentence with the numbers of its cards, like this: We ship daily. [1]\n"
    "Stay close to the cards' words. Copy numbers, dates, names and links exactly. Keep every condition, time limit "
    "and exception that bears on what you say, and use each document. Add no fact, promise, advice, greeting, "
    "apology, question, yes or no, or formatting. Say what holds in general, not what happened to this customer. "
    "Show a sum or product as a sentence of its own, like this: 2 × €3 = €6. [1]\n"
    "If the cards do not answer the question, give an empty answer."
)


async def load_checker(team: Team) -> bool:
    """Readies the inference models, if the shop has answers written. False if one could not be downloaded.

    That is no reason to stop, since the answers that need the model can be quoted.
    """
    try:
        for family in team.corpus.models.families if team.writes else ():
            if not inference.is_ready(family):
                await asyncio.to_thread(inference.ready, family)
    except ModelUnavailableError as error:
        structlog.get_logger().error("checker_not_loaded", cause=str(error))
        return False
    return True


async def with_written_answers(results: Sequence[Result], turn_context: TurnContext, language: str) -> list[Result]:
    if not (turn_context.team.writes and (llm := turn_context.finder.llm)):
        return list(results)
    return await asyncio.gather(*(_written(result, turn_context, llm, language) for result in results))


async def _written(result: Result, turn_context: TurnContext, llm: Allowance, language: str) -> Result:
    # An order's values are no document's. They keep their fixed phrases, and never go to the LLM.
    if result.record.status != "answered" or not (cards := [card for card in result.record.cards if card.revision]):
        return result
    team, began, proofed, why = turn_context.team, turn_context.elapsed(), Proofed("", []), ""
    try:
        _require_prose(result, cards, team, language)
        assignment = Assignment(result.record.question, result.part.facts, language, cards, team.corpus)
        written = await _ask(assignment, llm, team.tone)
        async with asyncio.timeout(max(team.deadline_seconds - turn_context.elapsed(), _LEAST_TO_CHECK)):
            proofed = await asyncio.to_thread(assignment.proofed, written)
    except RefusedError as refusal:
        why = str(refusal)
    except TimeoutError:
        why = "The check did not end in time."
    except Exception as error:  # no text that an LLM can write may cost the customer their answer
        structlog.get_logger().exception("check_failed")
        why = f"The check failed with an internal error: {type(error).__name__}"
    record = result.record.model_copy(update={"wording": "written" if proofed.text else "quotes"})
    data = {"wording": record.wording, "why": why, "started": round(began * 1000, 1)}
    event = Event(kind="wording", ms=round(turn_context.elapsed() * 1000, 1), data=data)
    return result.model_copy(
        update={"record": record, "written": proofed.text, "unsaid": proofed.unsaid, "events": [*result.events, event]}
    )


def _require_prose(result: Result, cards: Sequence[CardRecord], team: Team, language: str) -> None:
    """Spares the call where the shop's own words are better, or nothing could be checked."""
    if result.part.intent in ALARMS:
        raise RefusedError("Advice on safety is always quoted.")
    if any(card.kind == "code" or card.pictures or has_steps(Passage((), card.quote, card.kind)) for card in cards):
        raise RefusedError("Steps, code and pictures are always quoted.")
    if result.record.more or sum(len(card.quote.encode()) for card in cards) > _MAX_CARDS_BYTES:
        raise RefusedError("The cards are too long for a short answer.")
    cited = {card.revision for card in cards}
    for code in {language, *(each.language for each in team.corpus.revisions if each.id in cited)}:
        if not lexicon.lines("support.condition", [code]):
            raise RefusedError(f"Baton has no words by which to check the language `{code}`.")
    families = {family_of(language), *(inference.family_for(card.quote) for card in cards)}
    if not all(map(inference.is_ready, families)):
        raise RefusedError("The model that checks answers in this language is not loaded.")


async def _ask(assignment: Assignment, llm: Allowance, tone: str) -> str:
    cards = {str(number): f"{each.about} {each.text}" for number, each in enumerate(assignment.grounds, 1)}
    data = {"cards": cards, "language": assignment.language, **await llm.chat.masked({"question": assignment.question})}
    instructions = f"{_WRITE}\nThe shop's tone, which decides only your choice of words: {tone}" if tone else _WRITE
    reply = await llm.choose(
        "write", instructions, data, {"answer": UNCUT}, question=assignment.question, holds_up=True
    )
    if reply is None:
        raise RefusedError("The LLM gave no answer in the time that was left.")
    return reply["answer"]
