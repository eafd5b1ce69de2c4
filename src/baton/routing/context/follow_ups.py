"""Messages that make sense only after the one before: "the dive one", "and in Spain?", "sorry, I meant the X2"."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace

from baton.knowledge.catalogue import Catalogue, Mention, Names, without
from baton.language import lexicon
from baton.language.languages import UNSPACED
from baton.language.models import Models, encoder
from baton.language.negation import denies
from baton.language.platforms import for_other_platform, without_platforms
from baton.language.text import has_unspaced, words, written_in
from baton.routing.comparisons import marked
from baton.routing.entities import OTHER_ORDER, Entities, find_entities, is_denied
from baton.routing.intents import FRONT_DESK, LOOK_UPS, ORDER_INTENTS, REQUESTS, TAKE_BACK
from baton.routing.parts import Context, Facts, Items, Need, OpenQuestion, Part
from baton.routing.requests import items_named
from baton.routing.split import asks, wants_something

_LEADS_ON = lexicon.compiled(
    rf"(?i)^\W*(?:{lexicon.either('routing.acknowledges')}\W*)*{lexicon.either('routing.leads_on')}"
)
_ENDS_FOLLOW_UP = " ?？" + "".join(lexicon.listed("routing.ends_follow_up"))
_CORRECTS = lexicon.pattern("routing.corrects")
_IN_PLACE_OF = lexicon.pattern("routing.in_place_of")
_FILLER = lexicon.pattern("routing.filler")
_REFERS_BACK = lexicon.pattern("routing.refers_back")
_CLAUSE_END = re.compile(r"[,.;?!，。；？！] |[，。；？！]")
_MAX_FRAGMENT_WORDS = 4
ODDS_IF_ASKED_AGAIN = 3  # that the documents answer for this product or region too, since they did for another


@dataclass(frozen=True)
class FollowUp:
    parts: tuple[Part, ...]  # earlier questions, asked again with what the message adds
    correction: bool = False
    further: str = ""  # a new question that comes after the reply, in the same message


def leads_on(text: str) -> bool:
    """Whether it opens as "and in Spain?" does."""
    return _LEADS_ON.match(text) is not None


def is_about_choices(said: Entities, context: Context) -> bool:
    """Whether it wants every choice that the bot has just offered, or asks what they are for."""
    question = context.open_question
    offered = question and question.need in ("product", "region", "order") and not question.asides
    return bool(offered and said.leaning in ("every", "why") and not said.named)


def resume(said: Entities, context: Context, signed_in: bool, catalogue: Catalogue) -> FollowUp | None:
    """The earlier questions, if the message only supplies or changes their product, region, order or sign-in."""
    lead = _LEADS_ON.match(said.text)
    about_order = context.need in ("order", "sign_in") or any(p.intent in ORDER_INTENTS for p in context.last)
    if said.possible_order and about_order:
        said = replace(said, order=said.possible_order)
    said = _named_by_kind(said, context, catalogue, lead.end() if lead else 0)
    rest = without(said.text, said.named)[lead.end() if lead else 0 :]
    if context.waiting and (replied := _replied(said, rest, context, signed_in, catalogue)):
        return replied
    if said.products and lexicon.match("references.likewise", marked(said.text, catalogue.products)):
        questions = [part for part in context.last if part.intent not in (*REQUESTS, TAKE_BACK)]
        return FollowUp(tuple(_again(part, said, catalogue) for part in questions)) if questions else None
    if asks(rest):
        return None
    if _follows_request(context) and (again := _asked_again(said, rest, context, catalogue)):
        return again
    return _changed(said, rest, context, catalogue) if context.last else None


def _named_by_kind(said: Entities, context: Context, catalogue: Catalogue, start: int) -> Entities:
    """A bare "and the lamp?" names the lamps. It does not choose among products that the bot has just offered."""
    nouns = catalogue.products.find_kinds(said.text)
    if said.named or len(nouns) != 1 or not said.kind or words(without(said.text, nouns)[start:]):
        return said
    if context.need == "product" or not (context.need == "order" or said.kind.isdisjoint(context.facts.products)):
        return said
    return replace(said, products=tuple(nouns[0]._replace(code=code) for code in sorted(said.kind)))


def _replied(said: Entities, rest: str, context: Context, signed_in: bool, catalogue: Catalogue) -> FollowUp | None:
    """The questions that were waiting, if the message is a reply to the bot's question or opens with one."""
    question = context.open_question
    assert question
    if question.asides and _LEADS_ON.match(said.text):
        return None
    if is_about_choices(said, context):
        waiting = [replace(part, routed_by="context", reply="") for part in question.parts]
        return FollowUp((said.leaning == "every" and _for_every_choice(waiting, question)) or tuple(waiting))
    if not asks(lexicon.pattern("references.no_question").sub(" ", rest)):
        parts = _supplied(said, rest, question, signed_in, catalogue)
        return FollowUp(parts) if parts else None
    first, further = [*_CLAUSE_END.split(said.text, 1), ""][:2]
    opening = find_entities(first, catalogue)
    if further and _gives(opening, question.need) and not asks(first):
        return FollowUp(tuple(_again(part, opening, catalogue) for part in question.parts), further=further)
    return None


def _supplied(
    said: Entities, rest: str, question: OpenQuestion, signed_in: bool, catalogue: Catalogue
) -> tuple[Part, ...]:
    left = words(_FILLER.sub(" ", rest))
    if len(left) <= _MAX_FRAGMENT_WORDS * (2 if has_unspaced(rest) else 1):
        said = _with_choice(said, question, catalogue)
    has_signed_in = question.need == "sign_in" and signed_in and not left
    # After another question, only what was asked for goes back to this one.
    replies = _gives(said, question.need) and len(left) <= _MAX_FRAGMENT_WORDS if question.asides else said.named
    if replies or said.other_order or has_signed_in:
        return tuple(_again(part, said, catalogue) for part in question.parts)
    return ()


def _gives(said: Entities, need: Need | None) -> bool:
    given = {"product": said.products, "region": said.region, "order": said.order or said.products}
    return bool(given.get(need or ""))


def _with_choice(said: Entities, question: OpenQuestion, catalogue: Catalogue) -> Entities:
    """A reply may have only a part of a name, as "the dive one" does, or rule out all choices but one."""
    if question.need not in ("product", "region", "order") or _gives(said, question.need):
        return said
    names = catalogue.regions if question.need == "region" else catalogue.products
    options = names.codes if question.need == "order" else question.options or names.codes
    meant = next((mention.code for mention in names.find(said.text)), None) or names.pick(said.text, options)
    if meant and denies(said.text):
        others = set(options) - {meant}
        meant = others.pop() if len(others) == 1 else None
    if not meant:
        return said
    mention = Mention(0, 0, meant)
    return replace(said, region=mention) if question.need == "region" else replace(said, products=(mention,))


def _for_every_choice(parts: Sequence[Part], question: OpenQuestion) -> tuple[Part, ...]:
    """For "both" and "I don't know". A request is never made for several orders on so few words."""
    if question.need == "order" and all(part.intent in LOOK_UPS for part in parts):
        return tuple(replace(part, facts=Facts(order=order)) for part in parts for order in question.options)
    if question.need not in ("product", "region") or any(part.intent in ORDER_INTENTS for part in parts):
        return ()
    if question.need == "region":
        return tuple(replace(part, facts=replace(part.facts, each="region")) for part in parts)
    return tuple(replace(part, facts=replace(part.facts, each="product", products=question.options)) for part in parts)


def may_describe_choice(text: str, question: OpenQuestion | None) -> bool:
    """Whether a message that names none of the choices may be a reply all the same, as "the blue one" or "UK" is."""
    if not question or question.need not in ("product", "region", "order"):
        return False
    statement = not wants_something(lexicon.pattern("references.no_question").sub(" ", text).rstrip("?？"))
    short = 0 < len(words(text)) <= _MAX_FRAGMENT_WORDS * (2 if has_unspaced(text) else 1)
    return statement and short and bool(not question.asides or lexicon.search("references.describes", text))


def _changed(said: Entities, rest: str, context: Context, catalogue: Catalogue) -> FollowUp | None:
    """The last questions, if the message only names another product, region or order for them."""
    if _LEADS_ON.match(said.text):
        rest = _CLAUSE_END.split(rest)[0]
    if said.other_order:
        rest = lexicon.pattern("references.other").sub(" ", OTHER_ORDER.sub(" ", rest))
    correction = _CORRECTS.search(said.text) is not None
    bare = not words(_FILLER.sub(" ", _CORRECTS.sub(" ", rest)))
    # "Sorry, the X1 is scratched" is no reason to change a request.
    loosely = correction and not said.order and not _follows_request(context)
    if (said.named and (bare or loosely)) or (said.other_order and bare):
        return FollowUp(tuple(_again(part, said, catalogue) for part in context.last), correction)
    return None


def _follows_request(context: Context) -> bool:
    return any(part.intent in REQUESTS for part in context.last)


def corrects(text: str) -> bool:
    """Whether a new request comes in place of the last one. An apology alone does not say so."""
    return _IN_PLACE_OF.search(text) is not None and not lexicon.search("routing.adds", text)


def _asked_again(said: Entities, rest: str, context: Context, catalogue: Catalogue) -> FollowUp | None:
    """The last requests, if the message only names another order or other items for them."""
    if not (said.order or said.other_order or items_named(said.text, catalogue.products)):
        return None
    left = words(_FILLER.sub(" ", _CORRECTS.sub(" ", _IN_PLACE_OF.sub(" ", OTHER_ORDER.sub(" ", rest)))))
    left = [word for word in left if not word.isdigit() and not catalogue.products.kinds(word)]
    # What is left of "I meant the whole order" is short, and asks for nothing else.
    if left and not (corrects(said.text) and len(left) == 1 and not said.named):
        return None
    if said.order and is_denied(said.text, said.order):
        return FollowUp((Part(said.text, Facts(order=said.order.code), TAKE_BACK, FRONT_DESK, "context"),))
    takes_place = _CORRECTS.search(said.text) or _IN_PLACE_OF.search(said.text) or denies(said.text)
    correction = bool(takes_place) and not lexicon.search("routing.adds", said.text)
    return FollowUp(tuple(_again(part, said, catalogue) for part in context.last), correction)


def only_introduces(said: Entities, context: Context, catalogue: Catalogue) -> bool:
    """Whether the message only names something, as "I have the X1" does, with the question still to come."""
    nouns = [] if context.open_question or asks(said.text) else catalogue.products.find_kinds(said.text)
    rest = without(said.text, [*said.named, *nouns])
    return bool(said.named or nouns) and not said.order and not asks(rest) and not words(_FILLER.sub(" ", rest))


def complete(said: Entities, context: Context, catalogue: Catalogue, models: Models) -> str | None:
    """For "and in dive mode?", the last question with the new words put in.

    They take the place of its row's subject, or else of the words that are most like them.
    """
    # Other words in a request would make it one that the customer never made.
    if not context.last or context.last[-1].intent in (*REQUESTS, TAKE_BACK):
        return None
    lead = _LEADS_ON.match(said.text)
    rest = without(said.text, said.named)[lead.end() if lead else 0 :]
    if _only_names_platform(rest):
        return for_other_platform(_reworded(context.last[-1], said, catalogue), rest)
    if not lead:
        return None
    fragment = _CLAUSE_END.split(rest)[0].strip(_ENDS_FOLLOW_UP)
    fragment = lexicon.pattern("routing.around_new_words").sub("", fragment)
    if asks(fragment) or _REFERS_BACK.search(fragment) or not 0 < len(words(fragment)) <= _MAX_FRAGMENT_WORDS:
        return None
    return _put_in(fragment, _reworded(context.last[-1], said, catalogue), context, catalogue, models)


def _only_names_platform(text: str) -> bool:
    """As "sorry, I'm on a Mac" does."""
    left = without_platforms(text)
    says_more = asks(left) or denies(left) or words(_FILLER.sub(" ", _CORRECTS.sub(" ", left)))
    return left != text and not says_more


def _put_in(fragment: str, earlier: str, context: Context, catalogue: Catalogue, models: Models) -> str | None:
    spans = _spans(without(earlier, [*catalogue.products.find(earlier), *catalogue.regions.find(earlier)]))
    if not spans:
        return None
    if in_row := [(a, b) for a, b in spans if earlier[a:b].lower() in context.subject.lower()]:
        start, end = max(in_row, key=lambda span: span[1] - span[0])
        return earlier[:start] + fragment + earlier[end:]
    spans = [(a, b) for a, b in spans if b - a <= 3 or not has_unspaced(earlier[a:b])]
    if fragment[0].isupper():  # a name takes the place of a name
        spans = [(a, b) for a, b in spans if a and all(word[0].isupper() for word in earlier[a:b].split())] or spans
    model = encoder(models.family(written_in(earlier + fragment).code))
    start, end = spans[int((model.vectors([earlier[a:b] for a, b in spans]) @ model.vector(fragment)).argmax())]
    return earlier[:start] + fragment + earlier[end:]


def _spans(text: str) -> list[tuple[int, int]]:
    tokens = [token for token in re.finditer(rf"[{UNSPACED}]|[^\W{UNSPACED}]+", text) if words(token[0])][:40]
    runs = [(first.start(), last.end()) for n, first in enumerate(tokens) for last in tokens[n : n + 6]]
    return [
        (a, b)
        for a, b in runs
        if re.fullmatch(rf"[{UNSPACED}]{{2,6}}|[^\W{UNSPACED}]+(?:[ -][^\W{UNSPACED}]+)?", text[a:b])
    ]


def _again(part: Part, said: Entities, catalogue: Catalogue) -> Part:
    question, facts = _reworded(part, said, catalogue), part.facts
    changed = replace(replace(said, kind=frozenset()).applied_to(facts), wants=facts.wants)
    if not (said.products if facts.each == "product" else said.region):
        changed = replace(changed, each=changed.each or facts.each)
    if said.order and not facts.order:
        changed = Facts(changed.products or facts.products, changed.region, changed.order, wants=changed.wants)
    picked = Items(tuple(mention.code for mention in said.products)) if said.products else None
    if part.intent in (*REQUESTS, TAKE_BACK) and (items := items_named(said.text, catalogue.products) or picked):
        # Naming another item does not move a request to another order.
        part = replace(part, items=items)
        changed = changed if said.order or said.other_order else replace(facts, products=items.only)
    # The regions' policies are versions of one article, while each product has articles of its own.
    in_hand = None if said.products or not part.in_hand else replace(part.in_hand, said=())
    again = replace(part, question=question, facts=changed, routed_by="context", in_hand=in_hand, reply="")
    return replace(again, onward=None, passages=(), odds=max(part.odds if in_hand else 1, ODDS_IF_ASKED_AGAIN))


def _reworded(part: Part, said: Entities, catalogue: Catalogue) -> str:
    """Its question, with the product, region and order that the message names."""
    question = _about(part, said.products, catalogue.products) if said.products else part.question
    if said.region:
        name = said.text[said.region.start : said.region.end] or catalogue.regions.labels[said.region.code]
        question = _swap(question, catalogue.regions.find(question), name)
    if said.order and part.facts.order:
        question = re.sub(re.escape(part.facts.order), said.order.code, question, flags=re.IGNORECASE)
    return question


def for_product(part: Part, code: str, catalogue: Catalogue) -> Part:
    return _again(part, Entities("", (Mention(0, 0, code),)), catalogue)


def _about(part: Part, products: Sequence[Mention], names: Names) -> str:
    """The question for other products. The reader is surer of "how heavy is the L1" than of "how heavy is the lamp"."""
    question, code = part.question, products[0].code
    mentions, kinds = names.find(question), names.kinds(question)
    if not mentions and len(kinds) == 1 and code in kinds[0] and part.intent not in (*ORDER_INTENTS, TAKE_BACK):
        mentions = names.find_kinds(question)[:1]
    return _swap(question, mentions, names.labels[code] if len(products) == 1 else written_in(question).product)


def _swap(text: str, mentions: list[Mention], name: str) -> str:
    for start, end, _ in reversed(mentions):
        text = text[:start] + name + text[end:]
    return text
