"""What the LLM saw beyond its one pick, applied to a specialist's outcome before the judge checks it."""

from dataclasses import replace

from baton.knowledge.corpus import View
from baton.knowledge.finding.choosing import Chosen
from baton.specialists.outcomes import Card, Escalate, NeedInfo, Outcome, Resolved


def with_advice(outcome: Outcome, chosen: Chosen | None, view: View) -> Outcome:
    if not chosen:
        return outcome
    picked = [chosen.entry, *chosen.together] if chosen.entry else []
    cards = tuple(map(Card.of, picked))
    match outcome:
        case Escalate(reason="no_evidence") | NeedInfo(need="product" | "region") if chosen.ask:
            return NeedInfo(chosen.ask, chosen.options[chosen.ask])
        case NeedInfo() if not picked and outcome.need in chosen.options:
            # It could have asked the same, and found that the reply would lead to no answer.
            return Escalate("no_evidence")
        case NeedInfo(need="product") if chosen.together and outcome.options:
            # There is no need to ask which product is meant if the answer compares them all.
            covered = {code for entry in picked for code in view.standing(entry).products}
            regional = any(entry.area[1] for entry in picked) and "region" in chosen.options
            return Resolved(cards) if covered.issuperset(outcome.options) and not regional else outcome
        case Resolved() if cards and cards[0] in outcome.cards:
            # A passage for fewer regions than the pick is not given before the customer's region is known.
            regions = view.standing(picked[0]).regions
            added = [Card.of(entry) for entry in chosen.together if view.standing(entry).regions >= regions]
            return replace(outcome, cards=tuple(dict.fromkeys([*outcome.cards, *added])))
    return outcome
