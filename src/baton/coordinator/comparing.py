"""A question about each of several products or regions is asked of each in turn, and the answers make one reply."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import chain
from typing import TypeVar

from baton.coordinator.checks.reconcile import is_contested
from baton.coordinator.checks.verify import Quote
from baton.coordinator.reply.record import CardRecord, Result
from baton.knowledge.catalogue import Catalogue
from baton.knowledge.entries import Entry
from baton.knowledge.finding.finder import Inquiry
from baton.language.models import Models, encoder
from baton.language.quantities import same_values
from baton.language.text import terms
from baton.routing.comparisons import deciding_question, for_one
from baton.routing.parts import Part

T = TypeVar("T")
MAX_COMPARED = 5  # each costs a search, and more would not be read in a chat
_MAX_ROWS = 8
_MAX_QUOTE = 400  # characters for each side, so that all of them fit one screen
_ODDS = 2  # a question that was reworded for one product reads less well, and its answer is less sure than it should be
_COUNTERPART = 0.55  # the cosine between two products' passages on the same matter, such as two rows on weight


def for_each(part: Part, catalogue: Catalogue) -> list[Part]:
    """Empty if the part compares nothing, too much, or no property in particular."""
    facts, single = replace(part.facts, each=None, wants=None), replace(part, max_quote=_MAX_QUOTE, odds=_ODDS)
    if part.facts.each == "region":
        parts = [replace(single, facts=replace(facts, region=code)) for code in sorted(catalogue.regions.codes)]
    elif part.facts.each and (question := for_one(part.question, catalogue.products)):
        codes = facts.products or sorted(catalogue.products.codes)
        parts = [replace(single, question=question, facts=replace(facts, products=(code,))) for code in codes]
    else:
        return []
    return parts if len(parts) <= MAX_COMPARED else []


def gather(whole: Result, each: Sequence[Result], inquiry: Inquiry) -> bool:
    """Gives `whole` the answers' cards, if there are any. It runs a model."""
    answers = _answers(each, inquiry)
    if not answers:
        return False
    whole.record.cards = _merged(cards for _, cards in answers)
    whole.record.specialist = answers[0][0].record.specialist
    whole.record.set_aside = _merged(result.record.set_aside for result in each)
    whole.notes = _merged(result.notes for result in each)
    whole.cover = tuple(_merged(result.cover for result in each))
    if len(answers) < len(each):
        whole.only_for = [_label(result.part, whole.part, inquiry.corpus.catalogue) for result, _ in answers]
    return True


def _answers(each: Sequence[Result], inquiry: Inquiry) -> list[tuple[Result, list[CardRecord]]]:
    """The sides that have an answer, with their cards. A side that found none may get one that is like another's."""
    found = [result.record.cards or _row_asked_for(result.part, each, inquiry) for result in each]
    if not (first := next((cards[0] for cards in found if cards), None)):
        return []
    completed = [
        (result, cards or _counterpart(first, result.record.related, inquiry.corpus.models))
        for result, cards in zip(each, found, strict=True)
    ]
    return [(result, cards) for result, cards in completed if cards]


def _merged(lists: Iterable[Iterable[T]]) -> list[T]:
    return list(dict.fromkeys(chain.from_iterable(lists)))


def _label(side: Part, comparison: Part, catalogue: Catalogue) -> str:
    if comparison.facts.each == "region":
        return catalogue.regions.labels[str(side.facts.region)]
    return catalogue.products.labels[side.facts.products[0]]


def _row_asked_for(part: Part, each: Sequence[Result], inquiry: Inquiry) -> list[CardRecord]:
    """The product's own table row on the subject that answered for another, or that the question spells out."""
    if len({result.part.facts.products for result in each}) < 2:  # regions are compared
        return []
    answered = {card.subject for result in each for card in result.record.cards[:1]}
    rows = [row for row in inquiry.corpus.own_entries(part.facts.products[0], inquiry.view) if row.passage.subject]
    asked = set(terms(part.question))
    found = [row for row in rows if row.passage.subject in answered]
    found = found or [row for row in rows if set() < set(terms(row.passage.subject)) <= asked]
    return [Quote.of(row).record() for row in found[:1] if not is_contested(row, inquiry)]


def _counterpart(answer: CardRecord, unsure: Sequence[CardRecord], models: Models) -> list[CardRecord]:
    """One of a product's likeliest passages needs less confidence if it is much like another's answer."""
    model = encoder(models.families[-1])
    likeness = {card: model.vector(card.quote) @ model.vector(answer.quote) for card in unsure}
    return [card for card in sorted(unsure, key=likeness.__getitem__)[-1:] if likeness[card] >= _COUNTERPART]


def differences(part: Part, inquiry: Inquiry) -> list[CardRecord]:
    """For "how do they differ?": the rows in which the first tables of the products' own documents differ."""
    products = inquiry.corpus.catalogue.products
    asked_of_each = deciding_question if part.facts.wants == "difference" else for_one
    in_general = not asked_of_each(part.question, products)
    if part.facts.each != "product" or not in_general or len(part.facts.products) > MAX_COMPARED:
        return []
    tables = [_first_table(code, inquiry) for code in part.facts.products]
    if not (tables and all(tables)):
        return []
    shared = [subject for subject in tables[0] if all(subject in table for table in tables)]
    differing = [subject for subject in shared if not _agree([table[subject] for table in tables])]
    # Tables in different languages share no subject.
    rows = [row for table in tables for row in [table[s] for s in differing or table][: _MAX_ROWS // len(tables)]]
    return [Quote.of(row).record() for row in rows if not is_contested(row, inquiry)]


def _first_table(product: str, inquiry: Inquiry) -> dict[str, Entry]:
    own = inquiry.corpus.own_entries(product, inquiry.view)
    rows = [row for row in own if row.passage.subject and row.revision.products == {product}]
    first = [row for row in rows if (row.revision, row.heading) == (rows[0].revision, rows[0].heading)]
    return {row.passage.subject: row for row in first}


def _agree(rows: Sequence[Entry]) -> bool:
    texts = [row.passage.text.rpartition(": ")[2] for row in rows]
    return all(text == texts[0] or same_values(text, texts[0]) for text in texts)
