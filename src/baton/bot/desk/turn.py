"""Works out one turn: route, dispatch, compose. It writes nothing; the desk commits what it decides."""

import secrets
import time
from collections.abc import Sequence
from dataclasses import asdict, dataclass, field
from datetime import date

from baton.bot.desk import memory
from baton.bot.store.inbox import Work
from baton.bot.store.turns import Decision
from baton.bot.workspace import Shop
from baton.coordinator.compose import Draft, compose
from baton.coordinator.dispatch import Job, dispatch
from baton.coordinator.record import Event, Result, TurnOutcome
from baton.coordinator.team import Sitting
from baton.knowledge.finder import Finder
from baton.language.llm import Allowance, Llm
from baton.language.text import shorten
from baton.routing.envelope import Artifact
from baton.routing.parts import Context, Part
from baton.routing.rules import Situation

MAX_MESSAGE = 4096
_LLM_SHARE = 0.85  # of the deadline; the rest is for answering without it
_FORGET_REPEATS_AFTER = 6 * 3600


@dataclass
class Turn:
    work: Work
    shop: Shop
    llm: Llm | None
    now: float
    jobs: list[Job] = field(default_factory=list)

    async def decide(self) -> Decision:
        work, team = self.work, self.shop.team
        if work.text is None:
            return self._follow_up()
        if work.state == "human":
            return self._fixed("with_human")
        if not work.text.strip() or len(work.text) > MAX_MESSAGE:
            return self._fixed("clarify", "too_long" if work.text.strip() else "empty")
        context = work.context
        if self.now - work.idle_since > _FORGET_REPEATS_AFTER:
            context = context.model_copy(update={"asked": ()})
        llm = Allowance(self.llm, time.monotonic() + team.deadline_seconds * _LLM_SHARE) if self.llm else None
        sitting = Sitting(
            team, Finder(team.corpus, llm), self._today, work.customer, (chat_digest(work.conversation, context),)
        )
        situation = Situation(work.customer is not None, work.channel, work.ticket is not None)
        routing = await team.front_desk.route(work.text, context, situation, sitting.evidence, llm)
        ms = round(sitting.elapsed() * 1000, 1)
        events = [Event(kind="route", ms=ms, data={"part": n, **asdict(part)}) for n, part in enumerate(routing.parts)]
        self.jobs = await dispatch(routing.parts, sitting, routing.language)
        results = [memory.unless_repeated(job.snapshot(), context) for job in self.jobs]
        events += [Event(kind="llm", ms=call.ms, data=asdict(call)) for call in (llm.calls if llm else ())]
        draft = compose(results, team, routing.language, self._today, routing.left_out)
        context = memory.remember(context, results, routing.language)
        return self._decision(draft, context, routing.language, events, routing.correction)

    def apologise(self, why: str) -> Decision:
        """For a turn that failed: a ticket and an apology, never silence."""
        if self.work.state == "human":
            return self._fixed("with_human")
        question = self.work.text or self.work.payload["result"]["record"]["question"]
        result = Result.of(
            Part(shorten(question, MAX_MESSAGE), self.work.context.facts, routed_by="rule"), "escalated", "error"
        )
        result.staff.why = why
        return self._decision(
            compose([result], self.shop.team, self._language, self._today), self.work.context, self._language
        )

    def abandon(self) -> None:
        for job in self.jobs:
            job.task.cancel()

    def _follow_up(self) -> Decision:
        result, language = Result.model_validate(self.work.payload["result"]), self.work.payload["language"]
        draft = compose([result], self.shop.team, language, self._today, late=True)
        return self._decision(draft, memory.awaiting(self.work.context, [result]), language)

    def _fixed(self, outcome: TurnOutcome, phrase: str | None = None) -> Decision:
        wording = self.shop.team.phrases.in_language(self._language)
        draft = Draft(outcome, wording.say(phrase, limit=MAX_MESSAGE) if phrase else "", (), wording)
        return self._decision(draft, self.work.context, self._language)

    def _decision(
        self, draft: Draft, context: Context, language: str, events: Sequence[Event] = (), correction: bool = False
    ) -> Decision:
        team = self.shop.team
        versions = (self.shop.version, team.corpus.generation)
        return Decision(
            draft, context, language, self._today, *versions, self.now + team.give_up_seconds, events, correction
        )

    @property
    def _language(self) -> str:
        return self.shop.team.front_desk.language((self.work.text or "")[:MAX_MESSAGE], self.work.context)

    @property
    def _today(self) -> date:
        given = self.work.payload.get("today")
        return date.fromisoformat(given) if given else self.shop.today(self.now)


def chat_digest(conversation: str, context: Context) -> Artifact:
    """What a specialist may know of the conversation so far. It never gets the transcript."""
    content = {"facts": context.facts.shown(), "earlier_questions": [shorten(p.question, 300) for p in context.last]}
    return Artifact(f"a-{secrets.token_hex(8)}", conversation, "chat_digest", content)
