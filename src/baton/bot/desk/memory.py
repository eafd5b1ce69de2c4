"""What a conversation remembers after a turn."""

import re
from collections.abc import Sequence

from baton.coordinator.known_order import unconfirmed
from baton.coordinator.record import Result
from baton.language.text import digest, terms
from baton.routing.intents import CHAT, HUMAN
from baton.routing.parts import Context

_RECENT = 8
_FIRST_CELL = re.compile(r"[^:;]{1,60}: ([^;]{1,80});")
_TIMES_BEFORE_TICKET = 2


def remember(context: Context, results: Sequence[Result], language: str) -> Context:
    facts = context.facts
    for result in results:
        if result.part.intent:
            # An order number that is not known to be the customer's own must not colour later questions.
            facts = result.part.facts if result.part.facts.purchased else unconfirmed(result.part.facts)
    questions = [result for result in results if result.part.intent not in (None, HUMAN, *CHAT)]
    if not questions:
        return context.model_copy(update={"language": language, "facts": facts})
    asked = (*context.asked, *map(_fingerprint, questions))[-_RECENT:]
    rows = [row[1] for card in questions[-1].record.cards if (row := _FIRST_CELL.match(card.quote))]
    last = tuple(result.part for result in questions)
    return awaiting(Context(language=language, facts=facts, last=last, subject="".join(rows[:1]), asked=asked), results)


def awaiting(context: Context, results: Sequence[Result]) -> Context:
    """Notes the parts that need something from the customer, so that a bare "the X1" can complete them."""
    open_parts = [result for result in results if result.record.status == "need_info"]
    if not open_parts:
        return context
    first = open_parts[0].record
    waiting = tuple(result.part for result in open_parts)
    return context.model_copy(update={"waiting": waiting, "need": first.need, "options": tuple(first.options)})


def unless_repeated(result: Result, context: Context) -> Result:
    """The third time that a question would get the same reply, a person gets it instead."""
    if result.record.status not in ("answered", "need_info") or result.part.intent in CHAT:
        return result
    if context.asked.count(_fingerprint(result)) < _TIMES_BEFORE_TICKET:
        return result
    repeated = Result.of(result.part, "escalated", "repeat")
    repeated.handoffs, repeated.events, repeated.staff.policy = result.handoffs, result.events, result.record.cards
    return repeated


def _fingerprint(result: Result) -> str:
    record = result.record
    quotes = [card.quote for card in record.cards] or [record.need or "", *result.part.facts.products]
    return digest(*sorted(set(terms(record.question))), *quotes)[:12]
