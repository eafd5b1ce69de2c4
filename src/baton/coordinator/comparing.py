"""A question about each of several products or regions is asked of each in turn, and the answers make one reply."""

from collections.abc import Sequence
from dataclasses import replace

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
    catalogue, models = inquiry.corpus.catalogue, inquiry.corpus.models
    cards = [result.record.cards or _row_asked_for(result.part, each, inquiry) for result in each]
    if not (first := next((some[0] for some in cards if some), None)):
        return False
    cards = [some or _counterpart(first, r.record.related, models) for r, some in zip(each, cards, strict=True)]
    whole.record.cards = list(dict.fromkeys(card for some in cards for card in some))
    whole.record.specialist = next(r.record.specialist for r, some in zip(each, cards, strict=True) if some)
    whole.record.set_aside = list(dict.fromkeys(aside for result in each for aside in result.record.set_aside))
    whole.notes = list(dict.fromkeys(note for result in each for note in result.notes))
    whole.cover = tuple(dict.fromkeys(cover for result in each for cover in result.cover))
    if not all(cards):
        answered = [result.part.facts for result, some in zip(each, cards, strict=True) if some]
        by_region = whole.part.facts.each == "region"
        labels = (catalogue.regions if by_region else catalogue.products).labels
        whole.only_for = [labels[str(facts.region) if by_region else facts.products[0]] for facts in answered]
    return True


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
