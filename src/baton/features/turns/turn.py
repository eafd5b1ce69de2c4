"""Works out one turn: whether the bot has a say, and what it says in this chat. `commit` writes what it decides."""

from dataclasses import dataclass, field, replace
from datetime import date

from baton.coordinator import choices
from baton.coordinator.compose import Response, compose, phrase
from baton.coordinator.dispatch import Job
from baton.coordinator.door import MAX_MESSAGE, Message, Occasion, fixed, follow_up, respond, wording_for
from baton.coordinator.reply.blocks import Block, Choice, paragraphs
from baton.coordinator.reply.record import Mode, Result, TurnOutcome
from baton.coordinator.reply.wording import Wording
from baton.coordinator.state.guest_proof import CodeCheck, CodeTried
from baton.coordinator.state.memory import Memory
from baton.coordinator.take_backs import OpenRequests, no_requests
from baton.features.conversations.channel import API, Channel
from baton.features.conversations.expectations import when_to_expect
from baton.features.turns import modes
from baton.features.turns.commit import Decision
from baton.features.turns.outdated import unless_outdated
from baton.features.turns.work import LateResult, Work
from baton.language.llm import Llm
from baton.language.text import fold, shorten
from baton.routing.intents import FRONT_DESK
from baton.routing.parts import Part
from baton.routing.rules import first_match
from baton.workspace.shop import Shop

_IN_ANY_MODE = ("person", "solved", "not_helpful")


@dataclass
class Turn:
    work: Work
    shop: Shop
    llm: Llm | None
    now: float
    channel: Channel = API
    mode: Mode = "live"
    requests: OpenRequests = no_requests
    codes: CodeCheck | None = None  # None unless Baton can send mail
    jobs: list[Job] = field(default_factory=list)

    async def decide(self) -> Decision:
        work, message, memory = self.work, self._message, self.work.context
        if work.late:
            return self._follow_up(work.late)
        if work.details.action == "say":
            return self._fixed("with_human" if work.state == "human" else "chat", work.details.say)
        if work.state == "human" and not self._suggests:
            return self._fixed("with_human")
        if self._typed_person_button(work.text):
            message = replace(message, pressed="person")
            # A press has no words to tell the language by, so that of the typed words is kept.
            memory = memory.model_copy(update={"language": self._wording.language})
        if self.mode != "live" and not self._suggests and message.pressed not in _IN_ANY_MODE:
            return self._to_staff(work.text)
        if not message.pressed and not work.text.strip() and (wordless := self._wordless()):
            return wordless
        response, memory = await respond(self.shop.team, message, memory, self._occasion, self.llm)
        self.jobs = list(response.jobs)
        if work.state == "human":  # the reply is only a suggestion, so its late parts need not finish
            self.abandon()
        return self._decision(response, memory)

    def may_change(self, decision: Decision) -> bool:
        """Whether the reply should wait, in case the customer has more to add."""
        work, outcome = self.work, decision.response.outcome
        if not self.channel.waits or work.late or work.details.action or decision.response.asks_for_person:
            return False
        # Each try at a code has to be counted, and one whose reply waited could be edited and tried again.
        if outcome == "with_human" or isinstance(decision.response.code, CodeTried):
            return False
        return outcome in ("clarify", "declined", "escalated") or work.details.album or not work.text

    def apologise(self, why: str) -> Decision:
        """For a turn that failed: a ticket and an apology, never silence."""
        if self.work.state == "human":
            return self._fixed("with_human")
        question = self.work.late.result.record.question if self.work.late else self.work.text
        result = Result.of(
            Part(shorten(question, MAX_MESSAGE), self.work.context.facts, routed_by="rule"), "escalated", "error"
        )
        result.staff.why = why
        return self._decision(compose([result], self.shop.team, self._wording, self._today), self.work.context)

    def without_ticket(self, decision: Decision) -> Decision:
        """For a source that has opened too many. The customer still gets all that the bot itself may tell them."""
        response = decision.response
        if decision.held:
            self.abandon()
            response = Response("declined", [], self._wording)
        return replace(
            decision, response=response.without_ticket(), context=self.work.context, held=None, ask_email=None
        )

    def abandon(self) -> None:
        for job in self.jobs:
            job.task.cancel()

    def _follow_up(self, late: LateResult) -> Decision:
        result = unless_outdated(late.result, self.shop.team.corpus, self._today, late.language)
        return self._decision(*follow_up(self.shop.team, result, self.work.context, self._occasion, late.language))

    def _typed_person_button(self, text: str) -> bool:
        """Whether the last line is the label of the button that asks for a person.

        The chat's opening notice tells customers to type that label, so it must work in any language, even one that
        the classifier has not learnt.
        """
        last_line = fold(text.rpartition("\n")[2]).strip('"“”.!。')
        return self.channel.notice and last_line == fold(self._wording.say("button_person"))

    def _to_staff(self, text: str) -> Decision:
        """Passes the message to staff without running a model. The shop's rules still set its priority."""
        question = shorten(text, MAX_MESSAGE) or self._wording.say("no_text")
        rule = first_match(self.shop.config.rules, question, self._occasion.situation)
        part = Part(
            question, self.work.context.facts, None, FRONT_DESK, "rule", 1.0, rule.priority if rule else "normal"
        )
        results = [modes.for_staff(Result.of(part, "escalated"), self.mode)]
        return self._decision(Response("escalated", [], self._wording, results), self.work.context)

    def _wordless(self) -> Decision | None:
        if self.work.details.files:
            return self._fixed("chat", "file_added") if self.work.ticket else self._fixed("clarify", "file_only")
        return self._fixed("clarify") if self.work.details.unreadable else None

    def _fixed(self, outcome: TurnOutcome, name: str | None = None) -> Decision:
        values = {"shop": self.shop.team.name, "ticket": self.work.ticket}
        return self._decision(fixed(outcome, name, self._wording, **values), self.work.context)

    def _decision(self, response: Response, memory: Memory) -> Decision:
        team, wording = self.shop.team, response.wording
        notice = wording.say("notice", shop=team.name), choices.person(wording)
        held = self.mode != "live" and modes.is_held(response, self.work)
        for_staff = held or response.escalated
        # A customer may close the page before staff reply. A pushed channel reaches them without an email address.
        may_leave = for_staff and self.channel.buttons and not self.channel.pushed
        decision = Decision(
            response if self.channel.buttons else replace(response, choices=()),
            memory, self._today, self.shop.version, team.corpus.generation, self.now + team.give_up_seconds,
            notice=notice if self.channel.notice and self.work.state != "human" else None,
            expect=when_to_expect(self.shop.config, self.now, wording, wording.language) if for_staff else "",
            ask_email=Choice("email", wording.say("button_email")) if may_leave else None,
        )  # fmt: skip
        decision = modes.holding(decision, self.work, self.mode, team) if held else decision
        blocks = paragraphs([self._refused_file(wording), decision.response.blocks])
        return replace(decision, response=replace(decision.response, blocks=blocks))

    def _refused_file(self, wording: Wording) -> list[Block]:
        """Said even while a person has the conversation, or the customer would think that the file had arrived."""
        limit = f"{self.shop.config.chat.max_file_mb:g}"
        return [phrase(wording, "unreadable", limit=limit)] if self.work.details.unreadable else []

    @property
    def _suggests(self) -> bool:
        """Whether this is a question to suggest a reply to. Suggestions go on while a person has the conversation."""
        text = self.work.text
        is_question = self.work.details.action in (None, "option") and bool(text.strip()) and len(text) <= MAX_MESSAGE
        return self.mode == "draft" and is_question

    @property
    def _message(self) -> Message:
        work = self.work
        if work.details.action == "say":  # a command is not the customer's own words
            return Message("")
        return Message(work.text, work.details.action, work.details.button, work.details.edit_of is not None)

    @property
    def _occasion(self) -> Occasion:
        work = self.work
        codes = self.codes if self._offers_codes else None
        sign_in = "need_order_and_email" if codes else self.channel.sign_in
        return Occasion(
            self._today, work.conversation, work.owner, work.channel, work.ticket is not None,
            self.shop.config.hours().staffed(self.now), work.language, self.now - work.idle_since,
            instead={"need_sign_in": sign_in if work.private else "need_private"},
            whole=self.channel.whole or self.mode != "live", requests=self.requests, resolved=work.state == "resolved",
            codes=codes, anonymous=self.channel.anonymous,
        )  # fmt: skip

    @property
    def _offers_codes(self) -> bool:
        """Outside live mode no code is sent, since the reply that speaks of it might wait for hours."""
        book, is_guest = self.shop.team.orders, self.work.private and not self.work.customer
        return is_guest and self.channel.codes and self.mode == "live" and book is not None and book.has_addresses

    @property
    def _wording(self) -> Wording:
        return wording_for(self.shop.team, self._message, self.work.context, self._occasion)

    @property
    def _today(self) -> date:
        return self.work.details.today or self.shop.today(self.now)
