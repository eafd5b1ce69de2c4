"""Puts a name in place of "the other one" and "the second one", so that the rest of routing reads a plain message."""

import re
from dataclasses import replace

from baton.knowledge.catalogue import Catalogue, Mention
from baton.language import lexicon
from baton.language.text import words
from baton.routing.comparisons import marked, pointers
from baton.routing.entities import Entities, find_entities
from baton.routing.intents import LOOK_UPS
from baton.routing.parts import Alternatives, Context


def resolved(said: Entities, context: Context, catalogue: Catalogue) -> Entities:
    if said.order or said.other_order:
        return said
    if len(context.facts.products) > 1 and not said.products and lexicon.search("references.them", said.text):
        said = replace(said, compares=True)
    if len(catalogue.products.codes) > 1:
        said = _beside_that_in_hand(said, context, catalogue)
    if said.compares and not (said.products or said.kind) and context.among and context.among.need == "product":
        said = replace(said, kind=frozenset(context.among.codes if len(context.among.codes) > 1 else ()))
    ways = (way(said, context, catalogue) for way in (_by_place, _the_other, _by_part_of_name))
    return replace(next(filter(None, ways), said), leaning=said.leaning)


def _beside_that_in_hand(said: Entities, context: Context, catalogue: Catalogue) -> Entities:
    """A comparison that names one product, as "is that lighter than the L1?" does, has the one in hand as its other."""
    named, known = {mention.code for mention in said.products}, context.facts.products
    differs = said.leaning == "difference"
    if len(named) != 1:
        return replace(said, compares=said.compares or differs)
    beside = differs or lexicon.search("references.than", marked(said.text, catalogue.products))
    if beside and len(known) == 1 and known[0] not in named:
        return replace(said, products=(Mention(0, 0, known[0]), *said.products), compares=True)
    return said


def _by_part_of_name(said: Entities, context: Context, catalogue: Catalogue) -> Entities | None:
    """For "the floor one". It needs a product to have been spoken of, or offered."""
    offered = context.open_question.options if context.open_question and context.need == "product" else ()
    pointer = lexicon.search("references.by_part_of_name", said.text)
    if not pointer or catalogue.products.find(pointer[0]) or not (offered or context.facts.products or said.products):
        return None
    code = catalogue.products.pick(pointer[0], offered or catalogue.products.codes)
    return _naming(said, pointer.span(), Alternatives("product", (code,)), catalogue) if code else None


def _by_place(said: Entities, context: Context, catalogue: Catalogue) -> Entities | None:
    question = context.open_question
    among = Alternatives(question.need, question.options) if question and question.need else context.among
    if not among or len(among.codes) < 2 or said.named:
        return None
    place, span = "", (0, len(said.text))
    for pointer in pointers("references.by_place", said.text, catalogue.products)[:1]:
        place, span = pointer["place"], pointer.span()
    if question and len(left := words(lexicon.pattern("references.around_place").sub(" ", said.text))) == 1:
        place = place or left[0]
    numbers = {int(place)} if re.fullmatch("[1-9]", place) else lexicon.numbers("references.places", place)
    if lexicon.pattern("references.last").fullmatch(place):
        # Orders are listed with the latest first.
        numbers = {1 if among.need == "order" else len(among.codes)}
    codes = tuple(code for number, code in enumerate(among.codes, 1) if number in numbers)
    return _naming(said, span, replace(among, codes=codes), catalogue)


def _the_other(said: Entities, context: Context, catalogue: Catalogue) -> Entities | None:
    """The other of those last chosen among. Failing that, the other product of its kind, or the other region."""
    pointer = next(iter(pointers("references.other", said.text, catalogue.products)), None)
    if not pointer:
        return None
    facts, among = said.applied_to(context.facts), context.among
    if not (said.kind or said.products) and any(part.intent in LOOK_UPS for part in context.last):
        return replace(said, other_order=True)
    if among and among.need == "region" and facts.region and not (said.kind or said.products):
        others = _others(among, (facts.region,)) or tuple(sorted(catalogue.regions.codes - {facts.region}))
        return _naming(said, pointer.span(), Alternatives("region", others), catalogue)
    if len(facts.products) != 1:
        return None
    others = _others(among, facts.products) if among and among.need == "product" else ()
    others = tuple(code for code in others if not said.kind or code in said.kind)
    others = others or tuple(sorted(catalogue.products.siblings(facts.products[0])))
    return _naming(said, pointer.span(), Alternatives("product", others), catalogue)


def _others(among: Alternatives, in_hand: tuple[str, ...]) -> tuple[str, ...]:
    return tuple(code for code in among.codes if code not in in_hand) if set(in_hand) & set(among.codes) else ()


def _naming(said: Entities, span: tuple[int, int], meant: Alternatives, catalogue: Catalogue) -> Entities | None:
    """If several products may be meant, they are all put in question, and the customer is asked which."""
    if not meant.codes or (len(meant.codes) > 1 and meant.need != "product"):
        return None
    before, after, code = said.text[: span[0]], said.text[span[1] :], meant.codes[0]
    if len(meant.codes) > 1:
        return replace(said, text=before + after, products=tuple(Mention(0, 0, code) for code in meant.codes))
    names = catalogue.regions if meant.need == "region" else catalogue.products
    name = names.labels.get(code, code)
    named = find_entities(text := f"{before}{name}{after}", catalogue)
    mention = Mention(len(before), len(text) - len(after), code)
    if meant.need == "order":
        return replace(named, order=mention, possible_order=None)
    return replace(named, region=mention) if meant.need == "region" else named
