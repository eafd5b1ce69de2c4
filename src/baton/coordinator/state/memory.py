"""What a conversation remembers after a turn."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

from pydantic import BaseModel

from baton.coordinator.reply.record import CardRecord, Result
from baton.coordinator.state.action_draft import Draft
from baton.coordinator.state.guest_proof import Proof
from baton.coordinator.state.known_order import unconfirmed
from baton.language.text import digest, terms
from baton.routing.intents import CHAT, FOR_STAFF, ORDER_INTENTS, SETTLED, TAKE_BACK
from baton.routing.parts import Alternatives, Context, Facts, Need, OpenQuestion, Part, Unsure

_RECENT = 8
_MAX_QUOTED = 40
_MAX_ASIDES = 2
_MAX_SUBJECT, _MAX_OPENING = 80, 300  # characters
_TIMES_BEFORE_TICKET = 2


class Rest(BaseModel, frozen=True):
    """What is left of an answer that was too long for one message."""

    part: Part
    cards: tuple[CardRecord, ...]
    offered_in: int | None = None  # the turn that offered it, if it is a related article and not a sure answer


class Memory(Context, frozen=True):
    """A conversation's state: what the front desk needs, and what the customer may still ask for."""

    rest: tuple[Rest, ...] = ()
    quoted: tuple[str, ...] = ()  # digests of the latest passages that the customer was given
    draft: Draft | None = None  # the request for an action that is in hand
    proof: Proof | None = None  # that an order is a guest's, while it is under way

    def has_quoted(self, card: CardRecord) -> bool:
        return _short_digest(card.quote) in self.quoted


def remember(memory: Memory, results: Sequence[Result], language: str, rest: tuple[Rest, ...]) -> Memory:
    facts = memory.facts
    for result in results:
        if result.part.intent:
            # An order number that is not known to be the customer's own must not colour later questions.
            facts = result.part.facts if result.part.facts.purchased else unconfirmed(result.part.facts)
    facts = replace(facts, each=None, wants=None)
    questions = [each for each in results if each.part.intent not in (None, *FOR_STAFF, *CHAT)]
    if not questions:
        told = [memory.opening, *(result.part.question for result in results if result.part.opens)]
        opening = " ".join(told).strip()[-_MAX_OPENING:]
        moves_on = any(result.part.intent in (SETTLED, *FOR_STAFF) for result in results)
        unsure = None if moves_on else memory.unsure
        return memory.model_copy(update={"language": language, "facts": facts, "opening": opening, "unsure": unsure})
    quoted = [_short_digest(card.quote) for result in questions for card in result.record.cards]
    fresh = Memory(
        language=language,
        facts=facts,
        among=_among(memory, facts),
        open_question=_still_open(memory.open_question, questions),
        last=tuple(result.part for result in questions),
        subject=next((card.subject[:_MAX_SUBJECT] for card in questions[-1].record.cards if card.subject), ""),
        in_hand=questions[-1].in_hand,
        unsure=_unsure(memory.unsure, results),
        asked=(*memory.asked, *map(_fingerprint, questions))[-_RECENT:],
        rest=rest,
        quoted=(*memory.quoted, *quoted)[-_MAX_QUOTED:],
    )
    return awaiting(fresh, questions)


def _unsure(before: Unsure | None, results: Sequence[Result]) -> Unsure | None:
    """An answer from one of the articles that were offered for a question is taken to be on that question."""
    if len(results) > 1:
        return None
    record = results[0].record
    if record.reason == "no_evidence":
        return Unsure(record.question, tuple(card.document for card in record.related))
    return before if before and any(card.document in before.offered for card in record.cards) else None


def _among(before: Memory, facts: Facts) -> Alternatives | None:
    """The products or the regions of which the conversation has just moved to one, or to several."""
    for (need, old), new in zip(_subjects(before.facts).items(), _subjects(facts).values(), strict=True):
        if new and new != old:
            offered = before.among and before.among.need == need and set(new) <= set(before.among.codes)
            return before.among if offered else Alternatives(need, new if len(new) > 1 else (*old[:1], *new))
    return before.among


def _subjects(facts: Facts) -> dict[Need, tuple[str, ...]]:
    return {"product": facts.products, "region": (facts.region,) if facts.region else ()}


def _still_open(question: OpenQuestion | None, results: Sequence[Result]) -> OpenQuestion | None:
    """A choice can still be made after an aside. It ends once it is known, or the customer turns to an order."""
    if not question or question.need not in ("product", "region", "order") or question.asides >= _MAX_ASIDES:
        return None
    for part in (result.part for result in results):
        facts = part.facts
        chosen = len(facts.products) == 1 and facts.products[0] in (question.options or facts.products)
        known = {"product": chosen, "region": facts.region, "order": facts.purchased and not facts.inferred}
        wants_all = facts.each and part.routed_by == "context"  # a comparison of their own only helps them choose
        if known[question.need] or wants_all or part.intent in (*ORDER_INTENTS, TAKE_BACK):
            return None
    return replace(question, asides=question.asides + 1)


def as_when_asked(memory: Memory, pressed: Mapping[str, Any]) -> Memory:
    """An option answers the question that it stands under, whatever was said since."""
    return memory.model_copy(update={"open_question": Context.model_validate(pressed).open_question})


def awaiting(memory: Memory, results: Sequence[Result]) -> Memory:
    """Notes the parts that need something from the customer, so that a bare "the X1" can complete them."""
    open_parts = [result for result in results if result.record.status == "need_info"]
    if not open_parts:
        return memory
    first = open_parts[0].record
    question = OpenQuestion(tuple(result.part for result in open_parts), first.need, tuple(first.options))
    among = Alternatives(first.need, question.options) if first.need and first.options else memory.among
    return memory.model_copy(update={"open_question": question, "among": among})


def unless_repeated(result: Result, memory: Memory) -> Result:
    """The third time that a question would get the same reply, a person gets it instead."""
    if result.record.status not in ("answered", "need_info") or result.part.intent in CHAT:
        return result
    if result.record.need in ("detail", "confirmation"):  # each step of a request stands under the same question
        return result
    if memory.asked.count(_fingerprint(result)) < _TIMES_BEFORE_TICKET:
        return result
    repeated = Result.of(result.part, "escalated", "repeat")
    repeated.handoffs, repeated.events, repeated.staff.policy = result.handoffs, result.events, result.record.cards
    return repeated


def _fingerprint(result: Result) -> str:
    record = result.record
    quotes = [card.quote for card in record.cards] or [record.need or "", *result.part.facts.products]
    return _short_digest(*sorted(set(terms(record.question))), *quotes)


def _short_digest(*pieces: str) -> str:
    return digest(*pieces)[:12]
