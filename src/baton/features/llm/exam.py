"""An LLM's choice overrules the small models, so it is used only once it has shown that it chooses better."""

import asyncio
from collections.abc import Collection
from itertools import count

import structlog

from baton.backoff import pause_after
from baton.knowledge.choosing import CHOOSE
from baton.language import lexicon
from baton.language.languages import DEFAULT_LANGUAGE, LANGUAGES
from baton.language.llm import Call, Llm, LlmFailedError

NOT_YET = "the LLM has not been tested yet"
CALL_SECONDS = 30.0
RETRY_SECONDS, _LONGEST_PAUSE = 5.0, 600.0
QUESTIONS = [(code, *pair) for code in LANGUAGES for pair in lexicon.pairs("exam.questions", [code])]


async def examine(llm: Llm, languages: Collection[str]) -> bool:
    """Lifts the model's bar, or says why it stays. False if there is no verdict, since a call failed."""
    passages = {str(n): text for n, text in enumerate(lexicon.lines("exam.passages"), 1)}
    for language, question, right in QUESTIONS:
        if language not in (DEFAULT_LANGUAGE, *languages):
            continue
        call, data = Call("exam"), {"passages": passages, "question": question}
        try:
            chosen = await llm.choose(call, CHOOSE, data, {"passage": [*passages, "none"]}, CALL_SECONDS)
        except LlmFailedError as error:
            return _bar(llm, f"BATON_LLM_URL: the LLM cannot be used: {error}", final=False)
        if chosen["passage"] != right:
            cause = f"the LLM picked wrongly for the test question “{question}”, so it would make answers worse"
            return _bar(llm, f"BATON_LLM_MODEL: {cause}; use a larger model", final=True)
        llm.exam_ms = max(llm.exam_ms, call.ms)
    llm.barred = None
    structlog.get_logger().info("llm_in_use", model=llm.model)
    return True


async def examine_once_reachable(llm: Llm, languages: Collection[str]) -> None:
    """A model's server may start later than Baton. Turns go on without it meanwhile."""
    for failures in count(1):
        if llm.has_budget() and await examine(llm, languages):
            return
        await asyncio.sleep(pause_after(failures, RETRY_SECONDS, _LONGEST_PAUSE))


def _bar(llm: Llm, cause: str, *, final: bool) -> bool:
    llm.barred = cause
    structlog.get_logger().error("llm_not_used", cause=cause, until="a restart" if final else "it passes its test")
    return final
