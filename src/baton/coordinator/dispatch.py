"""Takes each part through its specialists, side by side. Every loop has a bound, and every wait a deadline."""

import asyncio
import random
from collections.abc import Awaitable, Callable, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import Any, TypeVar, assert_never

import structlog

from baton.backoff import pause_after
from baton.coordinator import comparing, onward
from baton.coordinator.actions.requests import as_proposed, orders_for
from baton.coordinator.advice import with_advice
from baton.coordinator.checks.judge import Judge
from baton.coordinator.checks.verify import by_passage
from baton.coordinator.reply.record import Event, Result
from baton.coordinator.state.known_order import known_order, may_concern_order, needs_order, unconfirmed
from baton.coordinator.team import TurnContext
from baton.knowledge.finding.finder import Inquiry
from baton.routing.envelope import Envelope, stopped_by
from baton.routing.intents import (
    CHAT,
    COMPLAINT,
    DANGER,
    FRAUD,
    FRONT_DESK,
    HUMAN,
    LOOK_UPS,
    OBJECTION,
    ORDER_INTENTS,
    TAKE_BACK,
)
from baton.routing.parts import Part
from baton.specialists.faults import BadReplyError, PassingError
from baton.specialists.orders import Guest, Order, own_orders
from baton.specialists.outcomes import Card, Escalate, HandOff, NeedInfo, OrderCard, Outcome, Propose, Reason, Resolved
from baton.specialists.tools import Tools

T = TypeVar("T")
ATTEMPTS = 3
_FOR_STAFF: dict[str, Reason] = {
    HUMAN: "asked_for_human",
    DANGER: "danger",
    FRAUD: "danger",
    COMPLAINT: "complaint",
    OBJECTION: "objection",
}
_FIRST_PAUSE_SECONDS = 0.2
_OPTIONAL_ORDER_SHARE = 0.25  # of the deadline, for an order book that the answer can do without
log = structlog.get_logger()


class Job:
    """One part on its way to an end."""

    def __init__(self, part: Part, turn_context: TurnContext, language: str) -> None:
        self.result = Result.of(part, "pending")
        self._turn_context, self._team, self._language = turn_context, turn_context.team, language
        self._path: list[Envelope] = []
        self._order: Order | None = None
        self.task = asyncio.create_task(self._run())

    def snapshot(self) -> Result:
        """The result as it stands. Its events go with it, so that each is logged once."""
        taken = self.result.model_copy() if self.task.done() else Result.of(self.result.part, "pending")
        taken.handoffs, taken.events, self.result.events = list(self.result.handoffs), self.result.events, []
        taken.record.specialist = self.result.record.specialist
        return taken

    async def late_result(self) -> Result:
        """Waits for the end. The LLM's calls that the first reply could not report go with it."""
        result = await self.task
        result.events += self._turn_context.llm_events()
        return result

    async def _run(self) -> Result:
        part = self.result.part
        if part.intent is None or part.intent in (*CHAT, TAKE_BACK):
            self.result.record.status = "answered" if part.intent else "declined"
            return self.result
        try:
            async with asyncio.timeout(self._team.give_up_seconds - self._turn_context.elapsed()):
                ending = Escalate(_FOR_STAFF[part.intent]) if part.intent in _FOR_STAFF else await self._answer()
        except TimeoutError:
            ending = Escalate("timeout", f"no outcome within {self._team.give_up_seconds:g} s")
        except (PassingError, BadReplyError) as error:
            ending = Escalate("error", str(error))
        except Exception as error:  # one part's bug must cost neither the other parts nor the customer's ticket
            log.exception("part_failed")
            ending = Escalate("error", f"internal error: {type(error).__name__}")
        self._end(ending)
        return self.result

    async def _answer(self) -> NeedInfo | Escalate | None:
        """A comparison is asked of each product. If that finds nothing, a passage on all of them may answer it."""
        part, corpus = self.result.part, self._team.corpus
        may_need_no_search = part.passages or (part.facts.each and part.intent not in ORDER_INTENTS)
        if may_need_no_search and await asyncio.to_thread(self._quote_unsearched):
            return None
        each = [] if part.intent in ORDER_INTENTS else comparing.for_each(part, corpus.catalogue)
        results = await asyncio.gather(*(Job(one, self._turn_context, self._language).task for one in each))
        for result in results:
            self.result.handoffs += result.handoffs
            self.result.events += [event for event in result.events if event.kind not in ("card", "decision")]
        for result in results:
            if result.record.reason == "conflict":
                self.result.staff = result.staff
                return Escalate("conflict", result.staff.why)
            if result.record.status == "need_info":
                return NeedInfo(result.record.need, tuple(result.record.options))
        compared = await asyncio.to_thread(self._compare, results) if results else False
        return None if compared else await self._work()

    def _compare(self, results: Sequence[Result]) -> bool:
        return comparing.gather(self.result, results, self._inquiry())

    def _quote_unsearched(self) -> bool:
        """Answers a part that says by itself which passages it wants, if it is one."""
        part, inquiry = self.result.part, self._inquiry()
        if part.facts.each:
            self.result.record.cards = comparing.differences(part, inquiry)
        else:
            onward.quote(self.result, inquiry)
        return bool(self.result.record.cards)

    def _inquiry(self) -> Inquiry:
        part, today = self.result.part, self._turn_context.today
        return self._turn_context.finder.inquiry(part.question, part.scope(today, self._language))

    async def _work(self) -> NeedInfo | Escalate | None:
        part = self.result.part
        sender, step = FRONT_DESK, HandOff(part.specialist or "", part.intent or "", part.confidence)
        if not self._team.orders and step.reason in LOOK_UPS:
            step = replace(step, reason=self._team.capabilities[step.to][0])
        while True:
            if self.result.part.is_action and self.result.part.specialist == FRONT_DESK:
                return await self._act()
            if guard := stopped_by(step.to, step.reason, self._path, self._team.capabilities):
                self._note("guard", guard=guard, sender=sender, to=step.to, reason=step.reason)
                path = " → ".join([FRONT_DESK, *(envelope.to for envelope in self._path), step.to])
                return Escalate(guard, f"stopped at {path} ({step.reason})")
            if (not self._path or step.reason in ORDER_INTENTS) and (missing := await self._confirm(step.reason)):
                return missing
            outcome = await self._consult(self._envelope(sender, step))
            if isinstance(outcome, Propose):
                self.result.part = as_proposed(self.result.part, outcome.request)
            elif isinstance(outcome, HandOff):
                sender, step = step.to, outcome
            else:
                return outcome

    async def _act(self) -> NeedInfo | Escalate | None:
        """Takes a request for one of the shop's actions a step further. None: it is sent, with no approval."""
        request = self.result.part.request
        if request is None or (action := self._team.actions.get(request.action)) is None:
            return Escalate("no_capability", "that action is not among the `actions` in baton.yaml")
        self.result.record.intent = request.action
        if missing := await self._confirm(request.action):
            return missing
        assert self._order is not None
        facts = replace(self.result.part.facts, products=tuple(sorted(self._order.products)))
        self.result.part = replace(self.result.part, facts=facts)
        step = action.next_step(request, self._order, self._language)
        if isinstance(step, Escalate) and step.proposal and action.approval == "none":
            self.result.staff.proposal = step.proposal
            return None
        return step

    async def _confirm(self, intent: str) -> NeedInfo | Escalate | None:
        """Settles the part's order, and with it the product, region and purchase date."""
        part, customer, book = replace(self.result.part, intent=intent), self._turn_context.customer, self._team.orders
        needed, facts = needs_order(part), unconfirmed(part.facts)
        if obstacle := self._why_no_order(part):
            return obstacle
        found = None
        if book and customer and may_concern_order(part):
            try:
                async with asyncio.timeout(None if needed else self._team.deadline_seconds * _OPTIONAL_ORDER_SHARE):
                    own = await self._retrying(lambda: own_orders(book, customer))
                facts, found = known_order(part, orders_for(part, own, self._team))
            except (PassingError, BadReplyError, TimeoutError) as error:
                if needed:
                    raise
                self._note("order_book_skipped", cause=str(error))
        if isinstance(found, NeedInfo) and found.need == "order" and Guest.of(customer):
            return NeedInfo("sign_in")  # it is not the order that they have opened
        self.result.part = replace(self.result.part, facts=facts)
        if isinstance(found, NeedInfo):
            if found.need == "order" and part.facts.order and not part.facts.purchased:
                self.result.notes.append("order_not_found")
            return found
        self._order = found
        return None

    def _why_no_order(self, part: Part) -> NeedInfo | Escalate | None:
        """What keeps a part that needs an order from having it looked up."""
        if not self._team.orders:
            is_about_order = part.intent in ORDER_INTENTS or part.is_action
            return Escalate("no_capability", "the workspace has no order book") if is_about_order else None
        if not needs_order(part):
            return None
        if self._turn_context.anonymous and part.intent not in LOOK_UPS:
            return Escalate("no_capability", "it is about an order, and this channel cannot show whose that is")
        return None if self._turn_context.customer else NeedInfo("sign_in")

    async def _consult(self, envelope: Envelope) -> NeedInfo | HandOff | Escalate | Propose | None:
        """Asks one specialist, and once more if none of its cards passes. Neither a retry nor that is a hop."""
        specialist, finder = self._team.specialists[envelope.to], self._turn_context.finder
        part, capabilities = self.result.part, self._team.capabilities
        scope = part.scope(self._turn_context.today, self._language)
        tools = Tools(
            envelope.to, specialist.tools, scope, finder, capabilities, self._order, part.odds, part.facts.wants
        )
        judge = Judge(self.result, finder.inquiry(envelope.question, scope), self._team)

        async def ask(envelope: Envelope) -> Outcome:
            outcome = await self._retrying(lambda: specialist.take(envelope, tools))
            claims = [c.claim for c in outcome.cards if isinstance(c, Card)] if isinstance(outcome, Resolved) else []
            ended = {"specialist": envelope.to, "outcome": type(outcome).__name__, "claims": claims}
            self._note("outcome", handoff_id=envelope.handoff_id, **ended)
            return outcome

        outcome = await ask(envelope)
        outcome = with_advice(outcome, judge.inquiry.chosen, judge.inquiry.view)
        read = [[h.entry.revision.id, h.entry.number, round(h.confidence, 3)] for h in judge.inquiry.read_so_far()]
        self._note("search", handoff_id=envelope.handoff_id, query=judge.inquiry.query.text, read=read)
        for last in (False, True):
            if not isinstance(outcome, Resolved):
                break
            if (refusal := await asyncio.to_thread(self._accept, judge, outcome)) is None:
                return None
            rejected = [aside.model_dump() for aside in self.result.record.set_aside]
            again = replace(envelope, constraints={**envelope.constraints, "rejected": rejected})
            outcome = refusal if last or refusal.reason == "conflict" else await ask(again)
        assert not isinstance(outcome, Resolved)
        return await asyncio.to_thread(judge.give_up, outcome) if isinstance(outcome, Escalate) else outcome

    def _accept(self, judge: Judge, resolved: Resolved) -> Escalate | None:
        cards: list[Card | OrderCard] = []
        for card in resolved.cards:
            cards += by_passage(card, self._team.corpus) if isinstance(card, Card) else [card]
        return judge.accept(replace(resolved, cards=tuple(cards)))

    async def _retrying(self, call: Callable[[], Awaitable[T]]) -> T:
        for failures in range(1, ATTEMPTS):
            with suppress(PassingError):
                return await call()
            jitter = _FIRST_PAUSE_SECONDS * random.random() / 2
            await asyncio.sleep(pause_after(failures, _FIRST_PAUSE_SECONDS) + jitter)
        return await call()

    def _envelope(self, sender: str, step: HandOff) -> Envelope:
        part, constraints = self.result.part, {"locale": self._language, "sla_seconds": self._team.deadline_seconds}
        envelope = Envelope(
            sender, step.to, step.reason, step.confidence, part.question, part.facts,
            self._turn_context.artifacts, constraints, hop_count=len(self._path) + 1,
        )  # fmt: skip
        self._path.append(envelope)
        self.result.handoffs.append(shown := envelope.as_json())
        self.result.record.specialist = step.to
        self._note("handoff", **shown)
        return envelope

    def _end(self, ending: NeedInfo | Escalate | None) -> None:
        record, staff = self.result.record, self.result.staff
        match ending:
            case None:
                record.status = "answered"
            case NeedInfo():
                record.status, record.need, record.options = "need_info", ending.need, list(ending.options)
                staff.why = ending.ask
            case Escalate():
                record.status, record.reason, record.cards = "escalated", ending.reason, []
                staff.why, staff.proposal = ending.why, ending.proposal
            case _:
                assert_never(ending)
        for card in record.cards:
            self._note(
                "card",
                specialist=record.specialist,
                **card.model_dump(exclude={"claim", "headings", "links", "pictures"}),
            )
        decided = record.model_dump(include={"specialist", "status", "reason", "need", "set_aside"})
        self._note("decision", **decided, why=staff.why, hops=len(self._path))

    def _note(self, kind: str, /, **data: Any) -> None:
        self.result.events.append(Event(kind=kind, ms=round(self._turn_context.elapsed() * 1000, 1), data=data))


async def dispatch(parts: Sequence[Part], turn_context: TurnContext, language: str) -> list[Job]:
    """Returns when every part has ended, or at the deadline with the late ones still running."""
    jobs = [Job(part, turn_context, language) for part in parts]
    left = turn_context.team.deadline_seconds - turn_context.elapsed() if turn_context.team.partial_answers else None
    try:
        if jobs:
            await asyncio.wait([job.task for job in jobs], timeout=left and max(left, 0.01))
    except asyncio.CancelledError:
        for job in jobs:
            job.task.cancel()
        raise
    return jobs
