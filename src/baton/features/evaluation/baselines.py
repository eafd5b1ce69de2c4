"""Two simpler bots, to show what the team adds. They get the same search, reader, LLM, names and memory of them."""

import asyncio
import time
from collections.abc import Awaitable, Callable, Sequence
from dataclasses import replace
from functools import partial

from baton.coordinator.briefing import allowance_for
from baton.coordinator.checks.verify import Quote
from baton.coordinator.compose import compose
from baton.coordinator.reply.record import Result, TurnRecord
from baton.coordinator.state.memory import Memory
from baton.features.evaluation.cases import Case, judge
from baton.features.evaluation.run import Played
from baton.knowledge.finding.finder import Depth, Hit, Inquiry
from baton.knowledge.thresholds import SURE
from baton.language.llm import Llm
from baton.routing.entities import find_entities
from baton.routing.parts import Context, Facts, Part
from baton.workspace.shop import Shop

Strategy = Callable[[Callable[[], Inquiry]], Awaitable[list[Hit]]]


async def one_agent(inquire: Callable[[], Inquiry]) -> list[Hit]:
    """One search loop for the whole message over all public documents, whatever their dates."""
    inquiry = inquire()
    inquiry.view = replace(inquiry.view, live=inquiry.view.live | inquiry.view.stale)
    return await _best(inquiry)


async def parallel_look_ups(inquire: Callable[[], Inquiry]) -> list[Hit]:
    """The whole message goes to every folder at once. Each searches what is in force, and every sure answer is sent."""
    inquiries = []
    for folder in sorted({revision.folder for revision in inquire().corpus.revisions}):
        inquiries.append(inquiry := inquire())
        inquiry.view = replace(inquiry.view, live=inquiry.view.live & (inquiry.corpus.index.folders == folder))
    return [hit for found in await asyncio.gather(*map(_best, inquiries)) for hit in found]


BASELINES: dict[str, Strategy] = {"one agent": one_agent, "parallel look-ups": parallel_look_ups}


async def play_baseline(
    strategy: Strategy, cases: Sequence[Case], shop: Shop, model: Llm | None, now: float
) -> list[Played]:
    played, team = [], shop.team
    for case in cases:
        facts, today = Facts(), case.today or shop.today(now)
        for expected in case.turns:
            started = time.perf_counter()
            language = team.front_desk.language(expected.say, Context())
            facts = find_entities(expected.say, team.corpus.catalogue).applied_to(facts)
            llm = allowance_for(team, model, expected.say, Memory(), None)
            hits = await strategy(partial(Inquiry, team.corpus, expected.say, facts.scope(today, language), llm))
            part = Part(expected.say, facts)
            results = [Result.of(part, "answered") for _ in hits] or [Result.of(part, "escalated", "no_evidence")]
            for result, hit in zip(results, hits, strict=False):
                result.record.cards = [Quote.of(hit.entry).record()]
            reply = compose(results, team, team.phrases.in_language(language), today).finish(1)
            record = TurnRecord(**dict(reply), conversation=case.id, llm_calls=len(llm.calls) if llm else 0)
            played.append(
                Played(case, expected, record, *judge(expected, record), None, (time.perf_counter() - started) * 1000)
            )
    return played


async def _best(inquiry: Inquiry) -> list[Hit]:
    for depth in Depth:
        hits = await inquiry.hits(depth)
        if hits and hits[0].confidence >= inquiry.enough:
            break
    return [hit for hit in hits[:1] if hit.confidence >= SURE]
