"""Answers one question as a customer's turn would, and stores nothing."""

from collections.abc import Collection
from dataclasses import dataclass, replace
from datetime import date

from baton.bot.background import cancel_all
from baton.bot.desk.turn import Turn
from baton.bot.store.inbox import Work
from baton.bot.store.turns import Decision
from baton.bot.workspace import Shop
from baton.coordinator.compose import Draft
from baton.language.llm import Llm
from baton.routing.envelope import Envelope
from baton.routing.parts import Context
from baton.specialists.outcomes import Outcome
from baton.specialists.tools import Specialist, Tools


@dataclass(frozen=True)
class _WithoutArtifacts:
    """A specialist over HTTP is given its artifacts through the store, which has no such conversation."""

    specialist: Specialist

    @property
    def tools(self) -> Collection[str]:
        return self.specialist.tools

    async def take(self, envelope: Envelope, tools: Tools) -> Outcome:
        return await self.specialist.take(replace(envelope, artifacts=()), tools)


async def try_question(shop: Shop, llm: Llm | None, text: str, today: date, customer: str | None, now: float) -> Draft:
    work = Work(
        id=0, conversation="trial", text=text, payload={"today": today.isoformat()}, attempts=0, received_at=now,
        channel="api", customer=customer, state="bot", version=0, context=Context(), idle_since=now, ticket=None,
    )  # fmt: skip
    return (await try_turn(shop, llm, work, now)).draft


async def try_turn(shop: Shop, llm: Llm | None, work: Work, now: float) -> Decision:
    """It waits for every part, where a customer would get the late ones as follow-ups."""
    specialists = {name: _WithoutArtifacts(specialist) for name, specialist in shop.team.specialists.items()}
    team = replace(shop.team, specialists=specialists, partial_answers=False)
    turn = Turn(work, replace(shop, team=team), llm, now)
    try:
        return await turn.decide()
    finally:
        await cancel_all([job.task for job in turn.jobs])
