"""Works out one turn: route, dispatch, compose. It writes nothing; the desk commits what it decides."""

import asyncio
import secrets
import time
from collections.abc import Sequence
from dataclasses import asdict, dataclass, field, replace
from datetime import date

from baton.bot.desk import memory, modes, offers
from baton.bot.desk.channel import API, Channel
from baton.bot.desk.expectations import when_to_expect
from baton.bot.desk.outdated import unless_outdated
from baton.bot.store.buttons import Offer
from baton.bot.store.inbox import MAX_MESSAGE, Work
from baton.bot.store.turns import Decision
from baton.bot.workspace import Shop
from baton.coordinator.compose import Draft, compose
from baton.coordinator.dispatch import Job, dispatch
from baton.coordinator.record import Event, Mode, Result, TurnOutcome
from baton.coordinator.team import Sitting
from baton.coordinator.wording import Wording
from baton.knowledge.finder import Finder
from baton.language.llm import Allowance, Llm
from baton.language.models import sharing_vectors
from baton.language.text import fold, language_of, shorten
from baton.routing.envelope import Artifact
from baton.routing.intents import FRONT_DESK, HUMAN
from baton.routing.parts import Context, Part
from baton.routing.rules import Situation, first_match

_LLM_SHARE = 0.85  # of the deadline; the rest is for answering without it
_FORGET_REPEATS_AFTER = 6 * 3600


@dataclass
class Turn:
    work: Work
    shop: Shop
    llm: Llm | None
    now: float
    channel: Channel = API
    mode: Mode = "live"
    jobs: list[Job] = field(default_factory=list)

    async def decide(self) -> Decision:
        work = self.work
        if work.text is None:
            return self._follow_up()
        if work.action == "say":
            return self._fixed("with_human" if work.state == "human" else "chat", work.payload["say"])
        if work.state == "human" and not self._suggests:
            return self._fixed("with_human")
        if work.action == "person" or self._follows_notice(work.text):
            return self._person(work.text)
        if work.action == "solved":
            return self._fixed("chat", "solved")
        if work.action == "not_helpful":
            return replace(self._fixed("chat", "not_helpful"), offers=[offers.person(self._wording)])
        if self.mode != "live" and not self._suggests:
            return self._to_staff(work.text)
        if work.action == "related":
            return await self._related()
        if not work.text.strip():
            return self._wordless()
        if len(work.text) > MAX_MESSAGE:
            return self._fixed("clarify", "too_long")
        with sharing_vectors():
            return await self._answer(work.text)

    def may_change(self, decision: Decision) -> bool:
        """Whether the reply should wait, in case the customer has more to add."""
        work, draft = self.work, decision.draft
        if not self.channel.waits or work.text is None or work.action or offers.asks_for_person(draft):
            return False
        if draft.outcome == "with_human":
            return False
        return draft.outcome in ("clarify", "declined", "escalated") or bool(work.payload.get("album")) or not work.text

    async def _answer(self, text: str) -> Decision:
        work, team, context = self.work, self.shop.team, self.work.context
        if work.action == "option":
            context = offers.as_when_asked(context, work.payload["button"])
        if self.now - work.idle_since > _FORGET_REPEATS_AFTER:
            context = context.model_copy(update={"asked": ()})
        llm = Allowance(self.llm, time.monotonic() + team.deadline_seconds * _LLM_SHARE) if self.llm else None
        sitting = Sitting(
            team, Finder(team.corpus, llm), self._today, work.customer, (chat_digest(work.conversation, context),)
        )
        routing = await team.front_desk.route(text, context, self._situation, sitting.evidence, llm)
        if work.action or not language_of(text):
            routing = replace(routing, language=self._language)
        ms = round(sitting.elapsed() * 1000, 1)
        events = [Event(kind="route", ms=ms, data={"part": n, **vars(part)}) for n, part in enumerate(routing.parts)]
        self.jobs = await dispatch(routing.parts, sitting, routing.language)
        results = [memory.unless_repeated(job.snapshot(), context) for job in self.jobs]
        if work.state == "human":  # no follow-up is owed for a mere suggestion
            self.abandon()
        for call in llm.calls if llm else ():
            began = round((call.started - sitting.started) * 1000, 1)
            events.append(Event(kind="llm", ms=call.ms, data={**asdict(call), "started": began}))
        draft = compose(results, team, routing.language, self._today, routing.left_out)
        context = memory.remember(context, results, routing.language)
        decision = self._decision(draft, context, routing.language, events, routing.correction)
        return replace(decision, artifacts=sitting.artifacts)

    def apologise(self, why: str) -> Decision:
        """For a turn that failed: a ticket and an apology, never silence."""
        if self.work.state == "human":
            return self._fixed("with_human")
        question = self.work.payload["result"]["record"]["question"] if self.work.text is None else self.work.text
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
        result = unless_outdated(result, self.shop.team.corpus, self._today, language)
        draft = compose([result], self.shop.team, language, self._today, late=True)
        return self._decision(draft, memory.awaiting(self.work.context, [result]), language)

    def _follows_notice(self, text: str) -> bool:
        """The words that the notice gives must work, even in a language that the classifier has not learnt."""
        last_line = fold(text.rpartition("\n")[2]).strip('"“”.!。')
        return self.channel.notice and last_line == fold(self._wording.say("button_person"))

    def _person(self, text: str) -> Decision:
        context = self.work.context
        result = Result.of(Part(text, context.facts, HUMAN, FRONT_DESK, "rule"), "escalated", "asked_for_human")
        result.staff.why = "".join(f"after asking “{shorten(part.question, 300)}”" for part in context.last[-1:])
        return self._decision(compose([result], self.shop.team, self._language, self._today), context, self._language)

    def _to_staff(self, text: str) -> Decision:
        """No model runs. A rule still says how urgent it is."""
        question = shorten(text, MAX_MESSAGE) or self._wording.say("no_text")
        rule = first_match(self.shop.config.rules, question, self._situation)
        part = Part(
            question, self.work.context.facts, None, FRONT_DESK, "rule", 1.0, rule.priority if rule else "normal"
        )
        results = [modes.for_staff(Result.of(part, "escalated"), self.mode)]
        return self._decision(Draft("escalated", "", results, self._wording), self.work.context, self._language)

    async def _related(self) -> Decision:
        """Shows a passage that was offered, without claiming that it is the answer."""
        team, offered = self.shop.team, self.work.payload["button"]
        result = await asyncio.to_thread(offers.still_in_force, offered, team, self._today, self._language)
        if result is None:
            return self._fixed("chat", "related_gone")
        passage = compose([result], team, self._language, self._today).text
        shown = self._plain("chat", f"{self._wording.say('related')}\n{passage}")
        buttons = offers.after_related(offered, self._wording)
        return replace(shown, citations=offers.citations([result], self._wording), offers=buttons)

    def _wordless(self) -> Decision:
        if self.work.payload.get("files"):
            return self._fixed("chat", "file_added") if self.work.ticket else self._fixed("clarify", "file_only")
        return self._fixed("clarify", None if self.work.payload.get("unreadable") else "empty")

    def _fixed(self, outcome: TurnOutcome, phrase: str | None = None) -> Decision:
        values = {"limit": MAX_MESSAGE, "shop": self.shop.team.name, "ticket": self.work.ticket}
        return self._plain(outcome, self._wording.say(phrase, **values) if phrase else "")

    def _plain(self, outcome: TurnOutcome, text: str) -> Decision:
        return self._decision(Draft(outcome, text, (), self._wording), self.work.context, self._language)

    def _decision(
        self, draft: Draft, context: Context, language: str, events: Sequence[Event] = (), correction: bool = False
    ) -> Decision:
        team, draft, wording = self.shop.team, self._for_this_chat(draft), draft.wording
        notice = wording.say("notice", shop=team.name), offers.person(wording)
        # A pushed channel reaches its customer later by itself.
        held = self.mode != "live" and modes.is_held(draft, self.work)
        for_staff = held or draft.escalated
        may_leave = for_staff and self.channel.buttons and not self.channel.pushed
        decision = Decision(
            draft, context, language, self._today, self.shop.version, team.corpus.generation,
            self.now + team.give_up_seconds, events, correction,
            citations=offers.citations(draft.results, wording),
            offers=offers.under(draft, context, team) if self.channel.buttons else (),
            notice=notice if self.channel.notice and self.work.state != "human" else None,
            expect=when_to_expect(self.shop.config, self.now, wording, language) if for_staff else "",
            ask_email=Offer("email", wording.say("button_email")) if may_leave else None,
        )  # fmt: skip
        return modes.holding(decision, self.work, self.mode, team, self._for_this_chat) if held else decision

    def _for_this_chat(self, draft: Draft) -> Draft:
        text, say = draft.text, draft.wording.say
        text = text.replace(say("need_sign_in"), say(self.channel.sign_in if self.work.private else "need_private"))
        # Said even while a person has the conversation, or the customer would think that the file had arrived.
        if self.work.payload.get("unreadable"):
            text = f"{say('unreadable', limit=f'{self.shop.config.chat.max_file_mb:g}')}\n\n{text}".strip()
        return replace(draft, text=text)

    @property
    def _suggests(self) -> bool:
        """Whether this is a question to suggest a reply to. Suggestions go on while a person has the conversation."""
        text = self.work.text or ""
        is_question = self.work.action in (None, "option") and bool(text.strip()) and len(text) <= MAX_MESSAGE
        return self.mode == "draft" and is_question

    @property
    def _situation(self) -> Situation:
        work, staffed = self.work, self.shop.config.hours().staffed(self.now)
        return Situation(work.customer is not None, work.channel, work.ticket is not None, staffed)

    @property
    def _wording(self) -> Wording:
        return self.shop.team.phrases.in_language(self._language)

    @property
    def _language(self) -> str:
        """A button's label or a command is not the customer's own words."""
        work = self.work
        known = work.context.language or work.language
        text = "" if work.action else (work.text or "")[:MAX_MESSAGE]
        return self.shop.team.front_desk.language(text, work.context if language_of(text) else Context(language=known))

    @property
    def _today(self) -> date:
        given = self.work.payload.get("today")
        return date.fromisoformat(given) if given else self.shop.today(self.now)


def chat_digest(conversation: str, context: Context) -> Artifact:
    """What a specialist may know of the conversation so far. It never gets the transcript."""
    content = {"facts": context.facts.shown(), "earlier_questions": [shorten(p.question, 300) for p in context.last]}
    return Artifact(f"a-{secrets.token_hex(8)}", conversation, "chat_digest", content)
