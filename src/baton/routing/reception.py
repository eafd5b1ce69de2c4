"""Routes a message by what it does. Whatever it asks besides is routed as any question is."""

from collections.abc import Awaitable, Callable, Mapping
from dataclasses import dataclass, replace

from baton.knowledge.thresholds import SURE, SURE_IN_THE_REST, WORTH_ASKING
from baton.language.negation import denies
from baton.language.text import words
from baton.routing import split
from baton.routing.acts import Heard
from baton.routing.entities import Entities
from baton.routing.intents import (
    ABOUT_US,
    ALARMS,
    CHAT,
    COMPLAINT,
    FRONT_DESK,
    HUMAN,
    OBJECTION,
    OPENERS,
    ORDER_INTENTS,
    REMARKS,
    REQUESTS,
    SETTLED,
    SOLVED,
    TAKE_BACK,
)
from baton.routing.parts import PRIORITIES, Context, Part, Priority, Routing

_PRIORITIES: Mapping[str, Priority] = {COMPLAINT: "high", **dict.fromkeys(ALARMS, "urgent")}
_MAX_JOINED = 400  # characters
_ODDS_AFTER_OPENING = 2  # two messages read less well than one question, so their answer is less sure than it should be


@dataclass(frozen=True)
class Reception:
    """One message at the front desk."""

    message: str
    said: Entities
    heard: Heard
    context: Context
    language: str
    has_products: bool  # the shop lists them
    is_claimed: bool  # a rule, one of the shop's own intents, or a sign-in says where it goes
    route: Callable[[str], Awaitable[Routing]]  # the questions in some text
    look_up: Callable[[Part], Awaitable[tuple[Part, float]]]  # sends a part to the likeliest folder, with its chance

    async def routing(self) -> Routing:
        heard = self.heard
        if alarm := next(filter(heard.does, ALARMS), None):
            return await self._alarm(alarm)
        if heard.does(COMPLAINT):
            return await self._complaint()
        if self.is_claimed:
            return await self.route(self.message)
        if heard.act == OBJECTION or (heard.does(OBJECTION) and self.context.move in ("answered", "resolved")):
            return await self._objection()
        if heard.does("identity") and split.wants_something(rest := heard.without(self.message, *CHAT)):
            return await self._who_and(rest)
        if heard.act and self._is_only(heard.act):
            return Routing((self._part(heard.act),), self.language)
        if self._concludes():
            return Routing((self._part("ack"),), self.language)
        routing = await self._after_opening(await self.route(self.message))
        if (instead := self._if_unanswered()) and await self._is_unanswered(routing):
            return Routing((instead,), self.language)
        if self._sets_right(routing):
            return Routing((self._part("puzzled"),), self.language)
        invitation = self._invitation()
        if invitation and self._only_reports_fault(routing):
            return Routing((invitation,), self.language)
        return replace(routing, if_unsure=invitation)

    def _only_reports_fault(self, routing: Routing) -> bool:
        """To say that something has broken is not yet to claim on the warranty. With an order's number, it is."""
        is_claim = [part.intent for part in routing.parts] == ["warranty_claim"]
        return is_claim and self.heard.hint == "fault" and not (self.said.order or self.context.opening)

    def _concludes(self) -> bool:
        """Whoever sums up the answer, as in "so it's the cable. Makes sense", needs no more of the article."""
        closing = ("ack", "thanks", SOLVED)
        ends_so = self.heard.clauses and self.heard.clauses[-1][1] in closing and self.heard.hint in closing
        goes_on = self.said.named or split.wants_something(self.message)
        return bool(self.context.move == "answered" and ends_so and not goes_on)

    def _sets_right(self, routing: Routing) -> bool:
        """After an answer, "it was cash, not card" is no new subject, however foreign its words look by themselves."""
        is_declined = not any(part.intent or part.routed_by == "rule" for part in routing.parts)
        is_denial = denies(self.message) and not split.wants_something(self.message)
        return self.context.move == "answered" and is_declined and is_denial

    def _invitation(self) -> Part | None:
        """Someone who has told a little and asked nothing yet is asked for more, once, before a person is."""
        if self.context.move != "nothing" or not self.heard.may_open or split.wants_something(self.message):
            return None
        return replace(self._part("fault" if self.heard.hint == "fault" else "topic"), act="fault")

    def _if_unanswered(self) -> Part | None:
        """What else the message may be doing, if the documents make nothing of it."""
        hint = self.heard.hint
        if hint == "range" and not self.has_products:
            return None
        if split.wants_something(self.message):
            return self._part(hint) if hint and hint in (*ABOUT_US, "doubt") and not self.said.named else None
        if not hint and self.context.opening and self.context.move == "nothing":
            # The story goes on. As after a fault, the customer is asked for more only once.
            return replace(self._part("topic"), act="fault")
        # A guess neither puts a ticket ahead of others, nor takes a question back from staff.
        return self._part("ack" if hint == SOLVED else hint) if hint and hint not in _PRIORITIES else None

    async def _is_unanswered(self, routing: Routing) -> bool:
        if len(routing.parts) != 1:
            return False
        (part,) = routing.parts
        if part.intent in (*CHAT, *ORDER_INTENTS, HUMAN, TAKE_BACK) or part.routed_by in ("rule", "llm"):
            return False
        replies = part.reply or part.onward or (self.said.named and self.context.open_question)
        if replies or part.facts.each or part.facts.wants:
            return False
        return (await self.look_up(part))[1] < WORTH_ASKING

    async def _after_opening(self, routing: Routing) -> Routing:
        """The first question is read with what led up to it, unless it is more surely answered by itself."""
        if not self.context.opening or len(routing.parts) != 1:
            return routing
        (alone,) = routing.parts
        if alone.intent in (*CHAT, *ORDER_INTENTS, HUMAN, TAKE_BACK) or alone.routed_by == "rule":
            return routing
        question = _joined(self.context.opening, alone.question)
        joined, chance = await self.look_up(replace(alone, question=question, routed_by="context", in_hand=None))
        is_new_subject = not alone.intent and split.asks(self.message) and chance < SURE
        if is_new_subject or (await self.look_up(alone))[1] > max(chance, SURE):
            return routing
        return replace(routing, parts=(replace(joined, odds=_ODDS_AFTER_OPENING),))

    def _is_only(self, act: str) -> bool:
        """Whether the act is all that there is to it. "Wait, the X1" goes on with the question before."""
        if act == "range" and not self.has_products:
            return False
        if act in OPENERS:
            return not (self.said.named and self.context.open_question)
        if act == SOLVED:
            return not split.is_question(self.message)
        if act == "thanks" and self.context.move == "answered":  # "that helped" must not be read on in the article
            return not split.wants_something(self.message)
        # The routing examples tell hello and thanks, and a shop may add to those. They cannot read emoji.
        return not self.said.named and (act in (*REMARKS, *ABOUT_US) or not words(self.message))

    async def _alarm(self, alarm: str) -> Routing:
        """The report itself is not looked up like a question, or a swollen battery would get the battery's life."""
        routing = await self.route(self.message)
        reports = [clause for clause, act in self.heard.clauses if act in ALARMS]

        def stands_alone(part: Part) -> bool:
            is_apart = len(routing.parts) > 1 and reports and not any(each in part.question for each in reports)
            return bool(is_apart) or part.intent in (*REQUESTS, HUMAN, TAKE_BACK)

        return await self._for_staff(alarm, routing, [part for part in routing.parts if stands_alone(part)])

    async def _complaint(self) -> Routing:
        rest = self.message if self.is_claimed else self.heard.without(self.message, COMPLAINT)
        routing = await self.route(rest) if words(rest) else Routing((), self.language)
        return await self._for_staff(COMPLAINT, routing, list(routing.parts))

    async def _for_staff(self, act: str, routing: Routing, others: list[Part]) -> Routing:
        own = self._part(act)
        if person := next((part for part in others if part.intent == HUMAN), None):
            priority = max(own.priority, person.priority, key=PRIORITIES.index)
            return replace(routing, parts=(replace(person, question=self.message, priority=priority, act=act),))
        return replace(routing, parts=(own, *[part for part in others if await self._is_worth_adding(part)]))

    async def _is_worth_adding(self, part: Part) -> bool:
        """A person reads the whole message anyway, so "what is wrong with you?" needs no reply of its own."""
        if part.intent == TAKE_BACK or part.routed_by == "rule":
            return True
        if part.intent in (None, *CHAT) or not split.wants_something(part.question):
            return False
        return part.intent in ORDER_INTENTS or (await self.look_up(part))[1] >= WORTH_ASKING

    async def _objection(self) -> Routing:
        """What the customer adds is answered if it can be. Next comes the rest of the article, and then a person."""
        rest = self.message if self.said.named else self.heard.without(self.message, OBJECTION, *REMARKS)
        adds = self.heard.act != OBJECTION or (rest != self.message and split.wants_something(rest))
        if words(rest) and (adds or self.said.named) and self.context.move != "resolved":
            routing = await self.route(rest)
            if parts := [replace(part, act=OBJECTION) for part in routing.parts if await self._may_help(part)]:
                return replace(routing, parts=tuple(parts))
        return Routing((await self._further_on() or self._part(OBJECTION),), self.language)

    async def _may_help(self, part: Part) -> bool:
        if part.intent in (None, *CHAT):
            return False
        return part.intent in (*ORDER_INTENTS, HUMAN, TAKE_BACK) or (await self.look_up(part))[1] >= SURE

    async def _further_on(self) -> Part | None:
        """The last question again, if what has not been quoted of its article surely answers it."""
        context = self.context
        if not (context.move == "answered" and context.in_hand and context.last):
            return None
        question = _joined(context.last[-1].question, self.message)
        again = replace(context.last[-1], question=question, routed_by="context", in_hand=context.in_hand)
        part, chance = await self.look_up(replace(again, act=OBJECTION))
        # The last question fits every part of its article rather well, and no other article competes.
        return part if chance >= SURE_IN_THE_REST else None

    async def _who_and(self, rest: str) -> Routing:
        """Whoever asks whether this is a person is told, whatever else they ask."""
        routing = await self.route(rest)
        others = [part for part in routing.parts if part.intent not in (None, *CHAT)]
        asked = next((clause for clause, act in self.heard.clauses if act == "identity"), self.message)
        is_for_person = any(part.intent == HUMAN for part in others)
        # The end of "is this a bot? or a real person?" is a question only by its mark, and asks for nobody.
        asks_more = asked != self.message and split.wants_something(rest.rstrip("?？"))
        if is_for_person and (self.heard.act != "identity" or asks_more):
            return await self.route(self.message)
        return replace(routing, parts=(replace(self._part("identity"), question=asked), *others * (not is_for_person)))

    def _part(self, act: str) -> Part:
        facts, priority = self.said.applied_to(self.context.facts), _PRIORITIES.get(act, "normal")
        if act == "range":  # the products that these very words mean
            facts = replace(facts, products=tuple(sorted(self.said.kind)))
        if act == SOLVED and self.context.unsure:
            act = SETTLED
        return Part(self.message, facts, act, FRONT_DESK, priority=priority, opens=act in ("topic", "fault"), act=act)


def _joined(earlier: str, text: str) -> str:
    return f"{earlier.rstrip('?.!？。！')}. {text}"[-_MAX_JOINED:]
