"""An LLM's choice overrules the small models, so it is used only once it has shown that it chooses better."""

import asyncio
from collections.abc import Collection
from itertools import count

import structlog

from baton.backoff import pause_after
from baton.knowledge.finding.choosing import form
from baton.language import lexicon
from baton.language.languages import DEFAULT_LANGUAGE, LANGUAGES
from baton.language.llm import Call, Llm, LlmFailedError

NOT_YET = "the LLM has not been tested yet"
CALL_SECONDS = 30.0
RETRY_SECONDS, _LONGEST_PAUSE = 5.0, 600.0
RESIT_SECONDS = 3600.0  # after wrong picks, which cost tokens and seldom change
QUESTIONS = [(code, *pair) for code in LANGUAGES for pair in lexicon.pairs("exam.questions", [code])]


async def examine(llm: Llm, languages: Collection[str]) -> bool:
    """Lifts the model's bar, or says why it stays. False if there is no verdict, since a call failed."""
    passages = {str(n): text for n, text in enumerate(lexicon.lines("exam.passages"), 1)}
    slipped = False
    try:
        for question, right in (pair for code, *pair in QUESTIONS if code in (DEFAULT_LANGUAGE, *languages)):
            if await _picks(llm, passages, question, right):
                continue
            # One slip is forgiven if it was chance: the model gets it right with the passages in another order.
            if slipped or not await _picks(llm, dict(reversed(passages.items())), question, right):
                cause = f"the LLM picked wrongly for the test question “{question}”, so it would make answers worse"
                _bar(llm, f"BATON_LLM_MODEL: {cause}; use a larger model")
                return True
            slipped = True
    except LlmFailedError as error:
        _bar(llm, f"BATON_LLM_URL: the LLM cannot be used: {error}")
        return False
    llm.barred = None
    structlog.get_logger().info("llm_in_use", model=llm.model, seconds=round(llm.pace.seconds, 1))
    return True


async def examine_until_passed(llm: Llm, languages: Collection[str]) -> None:
    """A model's server may start later than Baton, or be given another model. Turns go on without it meanwhile."""
    for failures in count(1):
        judged = llm.has_budget() and await examine(llm, languages)
        if not llm.barred:
            return
        await asyncio.sleep(RESIT_SECONDS if judged else pause_after(failures, RETRY_SECONDS, _LONGEST_PAUSE))


async def _picks(llm: Llm, passages: dict[str, str], question: str, right: str) -> bool:
    data = {"passages": passages, "question": question}
    instructions, fields = form(passages)
    chosen = await llm.choose(Call("exam"), instructions, data, fields, CALL_SECONDS)
    # No two of the passages disagree. A model that says so would send answerable questions to staff.
    return chosen["passage"] == right and (right == "none" or chosen["disagrees"] in ("none", right))


def _bar(llm: Llm, cause: str) -> None:
    llm.barred = cause
    structlog.get_logger().error("llm_not_used", cause=cause, until="it passes its test")
