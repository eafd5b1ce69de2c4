"""Routes a message: rules, then the classifier, then the documents' evidence, then an LLM that picks from a list.

A question whose route staff have corrected goes where they said, whichever of these decided.
"""

import asyncio
from collections.abc import Awaitable, Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import partial

from baton.knowledge.catalogue import Catalogue, without
from baton.knowledge.thresholds import CONVINCED, SURE, WORTH_ASKING
from baton.language import lexicon
from baton.language.llm import PROMPT_BYTES, Allowance
from baton.language.models import Models
from baton.language.telling import language_to_reply_in
from baton.language.text import fold, words
from baton.routing import requests, split
from baton.routing.acts import Acts
from baton.routing.classifier import Classifier, Prediction
from baton.routing.context import follow_ups, in_hand, references
from baton.routing.context.leanings import Leanings
from baton.routing.corrected import CorrectedRoutes
from baton.routing.entities import Entities, find_entities
from baton.routing.intents import (
    CHAT,
    DESCRIPTIONS,
    FRONT_DESK,
    HUMAN,
    LOOK_UPS,
    OBJECTION,
    OFF_TOPIC,
    ORDER_INTENTS,
    REQUESTS,
    TAKE_BACK,
)
from baton.routing.parts import Context, Facts, Part, RoutedBy, Routing
from baton.routing.reception import Reception
from baton.routing.rules import Rule, Situation, first_match

# For a question and its language: how likely each folder is to hold the answer, the likeliest first.
Evidence = Callable[[Part, str], Awaitable[Mapping[str, float]]]
BEYOND_DOUBT = 0.9
_BENEFIT_OF_DOUBT = 0.12  # turning a customer away costs more than a needless ticket
_ON_TOPIC = 0.3  # a passage this likely to answer shows it; no example knows what else a shop is about
_MAX_PIECES = 12
_ROUTE = (
    "A customer's message to a shop is cut into numbered pieces. Give each piece an intent: "
    '"continues" if it is no new question but belongs to the piece before, "none" if it is not about this shop. '
    "`earlier` has what the customer asked before."
)


@dataclass(frozen=True)
class _Reading:
    said: Entities
    facts: Facts
    prediction: Prediction
    ours: bool  # the message names the shop, one of its products, or an order


@dataclass(frozen=True)
class FrontDesk:
    catalogue: Catalogue
    models: Models
    classifier: Classifier
    rules: Sequence[Rule]
    capabilities: Mapping[str, Sequence[str]]  # each specialist's intents; the first is its general question
    descriptions: Mapping[str, str]  # of the shop's own intents
    languages: Sequence[str]  # the first is for a customer who writes none of them
    max_parts: int
    has_orders: bool
    shop: str
    acts: Acts
    leanings: Leanings
    corrected: CorrectedRoutes = field(default_factory=CorrectedRoutes)

    def language(self, message: str, context: Context) -> str:
        """A product's name or "ok" in the middle of a Chinese conversation does not make it an English one."""
        words = without(message, self.catalogue.products.find(message))
        is_short = len(words.split()) <= 2 and not split.asks(message)
        return language_to_reply_in(words, self.languages, context.language, is_short)

    async def receive(
        self, message: str, context: Context, situation: Situation, evidence: Evidence, llm: Allowance | None = None
    ) -> Routing:
        """Routes a message by what it does, and then by what it asks."""
        language, said = self.language(message, context), find_entities(message, self.catalogue)

        async def route(text: str) -> Routing:
            return replace(await self.route(text, context, situation, evidence, llm), language=language)

        look_up = partial(self._look_up, evidence=evidence, language=language)
        heard = await asyncio.to_thread(self.acts.hear, message, context.move)
        is_claimed = await asyncio.to_thread(self._is_claimed, said, context, situation)
        is_claimed = is_claimed or await asyncio.to_thread(self._leans, said, context, heard.act == OBJECTION)
        has_products = bool(self.catalogue.products.codes)
        return await Reception(
            message, said, heard, context, language, has_products, is_claimed, route, look_up
        ).routing()

    async def _look_up(self, part: Part, evidence: Evidence, language: str) -> tuple[Part, float]:
        folder, score = next(iter((await evidence(part, language)).items()), (None, 0.0))
        return replace(part, intent=self.capabilities[folder][0], specialist=folder) if folder else part, score

    def _leans(self, said: Entities, context: Context, objects: bool) -> bool:
        """Whether it only asks about the bot's last reply. "I tried that, what now?" is an objection all the same."""
        said = self.leanings.heard_in(said)
        leans = in_hand.goes_onward(said, context) or follow_ups.is_about_choices(said, context)
        return leans and (not objects or said.leaning == "again")

    def _is_claimed(self, said: Entities, context: Context, situation: Situation) -> bool:
        """Whether something surer than its act decides the route. After a request, "never mind" takes it back."""
        if first_match(self.rules, said.text, situation) or self.corrected.intent_of(said.text, self.catalogue):
            return True
        intent = self.classifier.predict(said.for_classifier).intent
        takes_back = intent == TAKE_BACK and any(part.intent in REQUESTS for part in context.last)
        return takes_back or intent in self.descriptions or (context.need == "sign_in" and situation.signed_in)

    async def route(
        self, message: str, context: Context, situation: Situation, evidence: Evidence, llm: Allowance | None = None
    ) -> Routing:
        routing = await self._route_message(message, context, situation, evidence, llm)
        return replace(routing, parts=tuple(_worth_answering([*map(self._as_corrected, routing.parts)], message)))

    def _as_corrected(self, part: Part) -> Part:
        if not (intent := self.corrected.intent_of(part.question, self.catalogue)):
            return part
        said = find_entities(part.question, self.catalogue)
        corrected = self._part(part.question, _with_order(said, part.facts, intent), intent, "rule", 1.0)
        corrected = replace(corrected, priority=part.priority, items=part.items)
        return corrected if intent == part.intent else requests.as_worded(corrected, part.question, self.catalogue)

    async def _route_message(
        self, message: str, context: Context, situation: Situation, evidence: Evidence, llm: Allowance | None
    ) -> Routing:
        language = self.language(message, context)
        said = await asyncio.to_thread(self.leanings.heard_in, find_entities(message, self.catalogue))
        said = references.resolved(said, context, self.catalogue)
        if rule := first_match((rule for rule in self.rules if rule.intent == HUMAN), message, situation):
            return Routing((self._by_rule(rule, message, said.applied_to(context.facts)),), language)
        refused, rest = requests.refusals(said.text, lambda clause: self._predict(clause).intent == TAKE_BACK)
        if not refused:
            return await self._route_asked(message, said, context, situation, evidence, llm)
        # What is refused is no part of any question, so the rest is routed by itself.
        others = Routing((), language)
        remainder = await asyncio.to_thread(self.leanings.heard_in, find_entities(rest, self.catalogue))
        if split.wants_something(rest) or remainder.products or self._predict(said.text).best != TAKE_BACK:
            about = replace(said, products=(), kind=frozenset(), order=said.order or said.possible_order)
            context = context.model_copy(update={"facts": about.applied_to(context.facts), "open_question": None})
            others = await self._route_asked(rest, remainder, context, situation, evidence, llm)
        kept = [part for part in others.parts if requests.stands_beside(part, refused, remainder)]
        taken_back = [requests.take_back(text, self.catalogue) for text in (refused if kept else [said.text])]
        return replace(others, parts=(*taken_back, *kept), language=language)

    async def _route_asked(
        self,
        message: str,
        said: Entities,
        context: Context,
        situation: Situation,
        evidence: Evidence,
        llm: Allowance | None,
    ) -> Routing:
        """A message that only goes on from the last turn is routed by that turn. Any other is cut into questions."""
        language = self.language(message, context)
        resumed = follow_ups.resume(said, context, situation.signed_in, self.catalogue)
        if resumed and not self._overrules(said):
            parts = list(resumed.parts)
            if resumed.further:
                replied = context.model_copy(update={"facts": parts[-1].facts, "open_question": None})
                parts += (await self._route_message(resumed.further, replied, situation, evidence, llm)).parts
            return Routing(tuple(parts), language, correction=resumed.correction)
        if follow_ups.only_introduces(said, context, self.catalogue):
            intent = "topic" if context.language else "greeting"
            return Routing((self._part(message, said.applied_to(context.facts), intent, "rule", 1.0),), language)
        if in_hand.goes_onward(said, context) and not first_match(self.rules, said.text, situation):
            return Routing((in_hand.onward(said, context),), language)
        return await self._route_questions(message, said, context, situation, evidence, llm, language)

    async def _route_questions(
        self,
        message: str,
        said: Entities,
        context: Context,
        situation: Situation,
        evidence: Evidence,
        llm: Allowance | None,
        language: str,
    ) -> Routing:
        completed = await self._completed(said, context, evidence, language)

        def understand() -> tuple[list[split.Piece], list[str], list[_Reading]]:
            pieces = [split.Piece(completed, 1.0)] if completed else split.pieces(said.text, language, self.models)
            questions = split.questions(pieces)
            return pieces, questions, self._read(questions[:_MAX_PIECES], said, context)

        pieces, questions, readings = await asyncio.to_thread(understand)
        routed = await asyncio.gather(*(self._route(r, situation, evidence, language) for r in readings))
        parts = [part for part, _ in routed]
        if llm and pieces and (split.is_doubtful(pieces) or not all(sure for _, sure in routed)):
            parts = await self._ask_llm(llm, pieces[:_MAX_PIECES], said, context, routed)
        if completed:
            odds = follow_ups.ODDS_IF_ASKED_AGAIN if context.in_hand else 1
            parts = [replace(part, routed_by="context", odds=odds) for part in parts]
        elif len(parts) == 1 and await self._replies(parts[0], context, evidence, language):
            return Routing(tuple(replace(p, routed_by="context", reply=message) for p in context.waiting), language)
        elif len(parts) == 1:
            parts = [await self._going_on(parts[0], said, context, evidence, language)]
        return self._to_answer(parts, questions[_MAX_PIECES:], message, said, context, language)

    def _to_answer(
        self, routed: list[Part], unread: list[str], message: str, said: Entities, context: Context, language: str
    ) -> Routing:
        """Sorts the parts into those that get an answer, those beyond `max_parts`, and mere statements."""
        every = [each for part in routed for each in self._for_each_order(self._as_asked(part, said))]
        parts = _worth_answering(every, message) or [Part(message, context.facts, routed_by="rule")]
        return Routing(
            tuple(parts[: self.max_parts]),
            language,
            left_out=(*(part.question for part in parts[self.max_parts :]), *unread),
            correction=any(part.intent in REQUESTS for part in parts) and follow_ups.corrects(said.text),
            statements=tuple(part for part in every if not part.intent and part not in parts),
        )

    async def _completed(self, said: Entities, context: Context, evidence: Evidence, language: str) -> str | None:
        """The last question with the message's words put in, unless the documents make more sense of them alone."""
        completed = await asyncio.to_thread(follow_ups.complete, said, context, self.catalogue, self.models)
        if not (completed and context.in_hand):
            return completed
        facts, article = said.applied_to(context.facts), replace(context.in_hand, said=())
        chance = (await self._look_up(Part(completed, facts), evidence, language))[1]
        if chance >= CONVINCED:
            return completed
        as_it_stands = (await self._look_up(Part(said.text, facts, in_hand=article), evidence, language))[1]
        return completed if chance >= max(WORTH_ASKING, as_it_stands) else None

    def _predict(self, text: str) -> Prediction:
        return self.classifier.predict(find_entities(text, self.catalogue).for_classifier)

    def _overrules(self, said: Entities) -> bool:
        """Whether a message that could complete an earlier question asks for a person, or calls that question off."""
        return self.classifier.predict(said.for_classifier).intent in (HUMAN, TAKE_BACK)

    def _as_asked(self, part: Part, whole: Entities) -> Part:
        """Whoever routed it, even the shop's own rule, a request is not made if it reads as refused."""
        refused = part.intent in REQUESTS and self._predict(part.question).best == TAKE_BACK
        return requests.as_worded(replace(part, intent=TAKE_BACK) if refused else part, whole.text, self.catalogue)

    def _read(self, questions: list[str], whole: Entities, context: Context) -> list[_Reading]:
        """What one question names holds for those after it; those before it borrow only what nothing else gave."""
        each = [
            whole if text == whole.text else self.leanings.heard_in(find_entities(text, self.catalogue))
            for text in questions
        ]
        one_product = len({mention.code for mention in whole.products}) == 1
        opening = replace(whole, products=whole.products if one_product else (), kind=frozenset(), order=None)
        opening = replace(opening, other_order=False, compares=False, leaning=None)
        ours = bool(whole.products or whole.order or (whole.compares and context.among)) or fold(self.shop) in fold(
            whole.text
        )
        facts, readings = opening.applied_to(context.facts), []
        for said in each:
            facts = said.applied_to(facts)
            readings.append(_Reading(said, facts, self._intent_of(said), ours))
        order = whole.order.code if whole.order else None
        return [
            replace(r, facts=replace(r.facts, order=order, purchased=None))
            if order and r.prediction.best in ORDER_INTENTS and not any(s.order for s in each[: n + 1])
            else r
            for n, r in enumerate(readings)
        ]

    def _intent_of(self, said: Entities) -> Prediction:
        """The examples cannot know a shop's nouns, without which "where is my lamp?" reads as a question on lamps."""
        if said.kind and self.has_orders:
            in_general = self.classifier.predict(said.without_kinds(self.catalogue))
            if in_general.intent in LOOK_UPS:
                return in_general
        return self.classifier.predict(said.for_classifier)

    async def _route(
        self, reading: _Reading, situation: Situation, evidence: Evidence, language: str
    ) -> tuple[Part, bool]:
        """The part, and whether its route is sure."""
        said, facts, prediction = reading.said, reading.facts, reading.prediction
        if rule := first_match(self.rules, said.text, situation):
            return self._by_rule(rule, said.text, _with_order(said, facts, rule.intent)), True
        intent, confidence = prediction.intent, prediction.confidence
        if facts.wants == "returnable" and intent not in (HUMAN, *self.descriptions):
            facts = _with_order(said, facts, "refund")
            return self._part(said.text, facts, "billing_question", "classifier", confidence), True
        if intent and self._needs_no_evidence(reading, situation):
            return self._part(said.text, _with_order(said, facts, intent), intent, "classifier", confidence), True
        scores = await evidence(Part(said.text, facts), language)
        folder, score = next(iter(scores.items()), (None, 0.0))
        # The more a message looks like someone else's business, the surer the documents must be.
        if folder and score >= SURE + _foreignness(reading) / 4:
            return self._part(said.text, facts, self.capabilities[folder][0], "evidence", score), True
        if not intent and score < min((_foreignness(reading) - _BENEFIT_OF_DOUBT) * 2, _ON_TOPIC):
            return Part(said.text, facts, confidence=1 - confidence), prediction.scores[None] > 0.6
        if prediction.best in CHAT and not (reading.ours or split.asks(said.text)):
            intent = prediction.best
        guess = intent or self._best_guess(reading)
        # If the documents come close, only the folder is in doubt, and the LLM's pick of a passage settles that.
        is_sure = bool(intent) or (guess == prediction.best and guess not in ORDER_INTENTS and score >= WORTH_ASKING)
        return self._part(said.text, _with_order(said, facts, guess), guess, "classifier", confidence), is_sure

    def _best_guess(self, reading: _Reading) -> str:
        """A guess must not silence the bot or swallow a question, so it is only ever a specialist's intent."""
        scores = reading.prediction.scores
        allowed = [
            name
            for names in self.capabilities.values()
            for name in names
            if name not in ORDER_INTENTS or reading.said.order or (self.has_orders and scores[name] > 0.3)
        ]
        return max(allowed, key=lambda name: scores.get(name, 0))

    async def _replies(self, part: Part, context: Context, evidence: Evidence, language: str) -> bool:
        """A few words after the bot's question are a reply to it, unless they are surely something else."""
        if part.routed_by == "rule" or not follow_ups.may_describe_choice(part.question, context.open_question):
            return False
        if part.intent not in (HUMAN, TAKE_BACK) and (
            lexicon.search("references.describes", part.question) or self._qualifies_kind(part.question)
        ):
            return True
        is_sure = part.intent and part.confidence >= BEYOND_DOUBT
        return not is_sure and max((await evidence(part, language)).values(), default=0) < CONVINCED

    def _qualifies_kind(self, text: str) -> bool:
        """As "the blue lamp" does."""
        told = words(text)
        return len(told) == 2 and bool(self.catalogue.products.kinds(told[-1]))

    async def _going_on(self, part: Part, said: Entities, context: Context, evidence: Evidence, language: str) -> Part:
        """A message that leans on the last answer stays in its article, unless it is surely answered as it stands."""
        if part.intent in (HUMAN, TAKE_BACK) or part.routed_by == "rule":
            return part
        look_up = partial(self._look_up, evidence=evidence, language=language)
        if measured := await in_hand.time_or_cost(part, said, context, look_up):
            return measured
        if part.intent in (*CHAT, *ORDER_INTENTS):
            return part
        sure_of_route = bool(part.intent) and part.confidence >= BEYOND_DOUBT
        return await in_hand.in_article(part, said, context, look_up, sure_of_route)

    def _needs_no_evidence(self, reading: _Reading, situation: Situation) -> bool:
        """A specialist hands on what is not its own. Other intents skip the documents, so they must be surer."""
        intent, confidence = reading.prediction.best, reading.prediction.confidence
        if intent in (*ORDER_INTENTS, TAKE_BACK):
            # "Can an invoice be made out to a company?" may be answered by an article, with no order.
            may_be_general = intent == "invoice" and split.asks(reading.said.text) and not reading.facts.order
            is_sure = confidence >= BEYOND_DOUBT and not (may_be_general and not situation.signed_in)
            in_hand = intent in LOOK_UPS and reading.facts.purchased and not reading.facts.inferred
            return self.has_orders and bool(reading.said.order or is_sure or in_hand)
        if intent in (*CHAT, HUMAN):
            return confidence >= BEYOND_DOUBT and not lexicon.search("routing.asks_for_a_fact", reading.said.text)
        return True

    async def _ask_llm(
        self,
        llm: Allowance,
        pieces: list[split.Piece],
        whole: Entities,
        context: Context,
        without_it: list[tuple[Part, bool]],
    ) -> list[Part]:
        """It decides only what was in doubt: a question whose route is sure keeps it."""
        intents = {**DESCRIPTIONS, **self.descriptions}
        fields = {
            f"piece_{n}": [*intents, "none", *(["continues"] if n > 1 else [])] for n in range(1, len(pieces) + 1)
        }
        texts = {name: piece.text for name, piece in zip(fields, pieces, strict=True)}
        data = {
            "shop": self.shop,
            "shop_sells": list(self.catalogue.products.labels.values())[:12],
            "intents": intents,
            **await llm.chat.in_context(texts, PROMPT_BYTES // 2),
        }
        chosen = await llm.choose("route", _ROUTE, data, fields, holds_up=True)
        if chosen is None:
            return [part for part, _ in without_it]
        questions = split.questions(pieces, [choice != "continues" for choice in chosen.values()])
        readings = await asyncio.to_thread(self._read, questions, whole, context)
        settled = {part.question: part for part, sure in without_it if sure}
        picks = (choice for choice in chosen.values() if choice != "continues")
        return [
            settled.get(r.said.text)
            or self._part(r.said.text, _with_order(r.said, r.facts, pick), pick, "llm", r.prediction.confidence)
            for r, pick in zip(readings, picks, strict=True)
        ]

    def _for_each_order(self, part: Part) -> list[Part]:
        further = find_entities(part.question, self.catalogue).further_orders if part.facts.order else []
        return [part, *(replace(part, facts=Facts(region=part.facts.region, order=order)) for order in further)]

    def _by_rule(self, rule: Rule, question: str, facts: Facts) -> Part:
        return replace(self._part(question, facts, rule.intent, "rule", 1.0), priority=rule.priority)

    def _part(self, question: str, facts: Facts, intent: str, routed_by: RoutedBy, confidence: float) -> Part:
        if intent in ("none", OFF_TOPIC):
            return Part(question, facts, routed_by=routed_by, confidence=confidence)
        owner = next((name for name, intents in self.capabilities.items() if intent in intents), FRONT_DESK)
        return Part(question, facts, intent, owner, routed_by, confidence)


def _with_order(said: Entities, facts: Facts, intent: str) -> Facts:
    if said.possible_order and intent in ORDER_INTENTS:
        return replace(said, order=said.possible_order).applied_to(facts)
    return facts


def _foreignness(reading: _Reading) -> float:
    """By how much the classifier prefers "off topic", for a message that names nothing of the shop's."""
    scores = reading.prediction.scores
    lead = scores[None] - scores[reading.prediction.best] - (0.25 if reading.said.kind else 0)
    return 0 if reading.ours else min(max(lead, 0), 0.7)


def _worth_answering(parts: list[Part], message: str) -> list[Part]:
    """Asking for a person covers the whole message. Pleasantries and asides beside a real question need no reply."""
    if person := next((part for part in parts if part.intent == HUMAN), None):
        return [replace(person, question=message)]
    real = [part for part in parts if part.intent not in CHAT and (part.intent or split.asks(part.question))]
    return list(dict.fromkeys(real)) or parts[-1:]
