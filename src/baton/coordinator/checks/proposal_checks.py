"""The checks on a proposal. Each looks its facts up for itself; none decides."""

import asyncio
from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from datetime import date

from baton.coordinator.checks.panel import Check, Finding
from baton.coordinator.checks.reconcile import Conflict, reconcile
from baton.coordinator.checks.verify import verify
from baton.coordinator.reply.record import CardRecord, SetAside
from baton.coordinator.team import Team
from baton.knowledge.finding.finder import Finder
from baton.knowledge.force import Scope
from baton.language import lexicon
from baton.language.quantities import WORKING_DAYS
from baton.language.text import sentences, shorten
from baton.specialists.billing import RETURN_WINDOW
from baton.specialists.money import BadAmountError, total
from baton.specialists.orders import Guest, Item, Order, order_key, own_orders
from baton.specialists.outcomes import Card, Proposal
from baton.specialists.periods import counted_from, last_days
from baton.specialists.warranty import PERIOD

_NO_TERMS = Finding("cannot_tell", "No passage with the terms was found in the documents.")
_NOT_IN_FORCE = {
    "unverified": "no longer holds the quoted terms",
    "not_yet_effective": "was not yet in force on the day of purchase, $day",
    "expired": "had expired by the day of purchase, $day",
    "superseded": "had been replaced by the day of purchase, $day",
    "other_product": "is about another product",
    "other_region": "is for another region",
}


@dataclass(frozen=True)
class Other:
    """Another proposal under which one of the same items has been paid, or may be."""

    id: int
    kind: str
    status: str


@dataclass(frozen=True)
class Case:
    team: Team
    proposal: Proposal
    customer: str
    asked_on: date
    terms: tuple[CardRecord, ...]
    others: tuple[Other, ...] = ()
    reworded: str | None = None  # the request as it reads now, if the customer has edited it since
    restored_on: date | None = None  # if payments from before then may be missing from the store

    async def order(self) -> Order | None:
        """As the order book has it now."""
        own = await own_orders(self.team.orders, self.customer) if self.team.orders else ()
        return next((order for order in own if order_key(order.id) == order_key(self.proposal.order)), None)


async def owner(case: Case) -> Finding:
    number, order = case.proposal.order, await case.order()
    if order is None:
        return Finding("dissents", f"The order book does not list order {number} for this customer.")
    if missing := case.proposal.products - order.products:
        return Finding("dissents", f"Order {number} no longer holds {', '.join(sorted(missing))}.")
    if case.reworded is not None:
        now = shorten(case.reworded, 300)
        return Finding("dissents", f"The customer edited the request for order {number}. It now reads: “{now}”")
    if Guest.of(case.customer):
        return Finding("agrees", f"A guest opened order {number} with the code that was sent to its address.")
    return Finding("agrees", f"Order {number} belongs to the signed-in customer.")


async def policy(case: Case) -> Finding:
    if not case.terms:
        return _NO_TERMS
    order, day = await case.order(), case.proposal.purchased_at
    scope = Scope(day, products=case.proposal.products, region=order.region if order else None, purchased=day)
    return await asyncio.to_thread(_in_force, case, scope)


def _in_force(case: Case, scope: Scope) -> Finding:
    corpus, question = case.team.corpus, RETURN_WINDOW if case.proposal.kind == "refund" else PERIOD
    for card in case.terms:
        name, inquiry = _name(card), Finder(corpus).inquiry(question, scope)
        entry = verify(Card(card.claim, card.quote, card.document, card.version, card.section), corpus, inquiry.view)
        if isinstance(entry, SetAside):
            return Finding("dissents", f"{name} {_NOT_IN_FORCE[entry.why].replace('$day', str(scope.today))}.")
        verdict = reconcile(entry, inquiry)
        if isinstance(verdict, Conflict) or verdict.quote.entry != entry:
            rival = verdict.sides[1] if isinstance(verdict, Conflict) else verdict.quote
            return Finding("dissents", f"{_name(rival.record())} disagrees with {name}: “{rival.text}”")
        standing = inquiry.view.standing(entry)
        if left_out := scope.products - standing.products:
            return Finding("cannot_tell", f"{name} does not cover {', '.join(sorted(left_out))}.")
        if not scope.region and standing.regions < corpus.catalogue.regions.codes:
            return Finding("cannot_tell", f"{name} holds only in some regions, and the order names none.")
    return Finding("agrees", f"{', '.join(map(_name, case.terms))} was in force on the day of purchase, {scope.today}.")


async def window(case: Case) -> Finding:
    """Agrees or dissents only if every way of reading the terms comes to the same, for every item."""
    if not case.terms:
        return _NO_TERMS
    # The passage was picked by a model, and its period may be that of a repair or a delivery.
    topic = lexicon.pattern(f"orders.{case.proposal.kind}_terms")
    said = [s for card in case.terms for s in sentences(card.quote) if topic.search(f"{card.section} {s}")]
    ends = [end for sentence in said for item in case.proposal.items for end in _ends(sentence, item, case.proposal)]
    if not ends:
        return Finding("cannot_tell", "The quoted terms name no period for asking.")
    earliest, latest, asked = min(ends), max(ends), f"Asked on {case.asked_on}"
    if case.asked_on <= earliest:
        until = earliest if earliest == latest else f"{earliest} at least"
        return Finding("agrees", f"{asked}; the period runs until {until}.")
    if case.asked_on > latest:
        return Finding("dissents", f"{asked}, but the period ended on {latest}.")
    rest = "depending on the delivery date or on working days" if latest == date.max else f"or as late as {latest}"
    return Finding("cannot_tell", f"{asked}. The period may have ended on {earliest}, {rest}.")


def _ends(sentence: str, item: Item, proposal: Proposal) -> Iterator[date]:
    """Each day that could be the last. `date.max` stands for one that is not known."""
    known = {"purchase": proposal.purchased_at, "delivery": item.delivered_at or proposal.purchased_at}
    starts = counted_from(sentence) or set(known)
    ends = [end for start in starts for end in last_days(sentence, known[start])]
    yield from ends
    if ends and (("delivery" in starts and not item.delivered_at) or WORKING_DAYS.search(sentence)):
        yield date.max


async def amount(case: Case) -> Finding:
    if case.proposal.kind != "refund":
        return Finding("agrees", "A warranty claim pays no money.")
    if (order := await case.order()) is None:
        return Finding("cannot_tell", "The order book has no such order to compare with.")
    charged = [item for item in order.items if item.product in case.proposal.products]
    try:
        asked = total(case.proposal.items)
        if Counter(item.product for item in charged) != Counter(item.product for item in case.proposal.items):
            return Finding("dissents", "The order's items have changed since the request.")
        if (paid := total(charged)) != asked:
            return Finding("dissents", f"The proposal is for {asked}, but the order book now says {paid}.")
    except BadAmountError as error:
        return Finding("cannot_tell", f"The order book's amount cannot be used: {error}.")
    if not asked.amount:
        return Finding("dissents", "Nothing was paid for this.")
    return Finding("agrees", f"{asked} is what the order book has for these items.")


async def duplicate(case: Case) -> Finding:
    if case.others:
        named = ", ".join(f"{other.id} ({other.kind.replace('_', ' ')}, {other.status})" for other in case.others)
        return Finding("dissents", f"The same item is in proposal {named}.")
    if (order := await case.order()) is None:
        return Finding("cannot_tell", "The order book has no such order to compare with.")
    for item in order.items:
        if item.product in case.proposal.products and lexicon.search("orders.settled", item.status):
            return Finding("dissents", f"The order book has {item.product} as “{item.status}”.")
    if case.restored_on and case.proposal.purchased_at <= case.restored_on:
        cause = f"The store was restored on {case.restored_on}, and lacks whatever was paid after its backup"
        return Finding("cannot_tell", f"{cause}. Look this order up in the shop's own records.")
    return Finding(
        "agrees",
        f"There is no other {'such request' if case.proposal.is_action else 'refund or claim'} for these items.",
    )


async def conditions(case: Case) -> Finding:
    if (action := case.team.actions.get(case.proposal.kind)) is None:
        return Finding("dissents", f"baton.yaml no longer has the action {case.proposal.kind}.")
    if (order := await case.order()) is None:
        return Finding("dissents", "The order book has no such order.")
    if unmet := action.when.unmet_by(order):
        return Finding("dissents", f"By the order book, {unmet}.")
    return Finding("agrees", f"Order {order.id} meets the action's conditions.")


def _name(card: CardRecord) -> str:
    return f"{card.title or card.document} ({card.version})"


CHECKS: Mapping[str, Check[Case]] = {check.__name__: check for check in (owner, policy, window, amount, duplicate)}
ACTION_CHECKS: Mapping[str, Check[Case]] = {check.__name__: check for check in (owner, conditions, duplicate)}
