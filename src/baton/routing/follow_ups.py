"""Messages that make sense only after the one before: "the dive one", "and in Spain?", "sorry, I meant the X2"."""

import re
from dataclasses import dataclass, replace

from baton.knowledge.catalogue import Catalogue, Mention, without
from baton.language import lexicon
from baton.language.languages import DEFAULT_LANGUAGE, LANGUAGES, UNSPACED
from baton.language.models import Models, encoder
from baton.language.negation import denies
from baton.language.text import has_unspaced, words, written_in
from baton.routing.entities import OTHER_ORDER, Entities, is_denied
from baton.routing.intents import FRONT_DESK, ORDER_INTENTS, REQUESTS, TAKE_BACK
from baton.routing.parts import Context, Facts, Items, Part
from baton.routing.requests import items_named
from baton.routing.split import asks

_LEADS_ON = re.compile(rf"(?i)^\W*(?:{lexicon.either('routing.acknowledges')}\W*)*{lexicon.either('routing.leads_on')}")
_ENDS_FOLLOW_UP = " ?？" + "".join(lexicon.listed("routing.ends_follow_up"))
_CORRECTS = lexicon.pattern("routing.corrects")
_IN_PLACE_OF = lexicon.pattern("routing.in_place_of")
_OTHER = lexicon.pattern("routing.other_product")
_FILLER = lexicon.pattern("routing.filler")
_REFERS_BACK = lexicon.pattern("routing.refers_back")
_CLAUSE_END = re.compile(r"[,.;?!，。；？！] |[，。；？！]")
_ANY_PRODUCT = LANGUAGES[DEFAULT_LANGUAGE].product
_MAX_JOINED = 400  # characters, however often the customer goes on
_MAX_FRAGMENT_WORDS, _MAX_LEANING_WORDS = 4, 4


@dataclass(frozen=True)
class FollowUp:
    parts: tuple[Part, ...]  # earlier questions, asked again with what the message adds
    correction: bool = False


def resume(said: Entities, context: Context, signed_in: bool, catalogue: Catalogue) -> FollowUp | None:
    """The earlier questions, if the message only supplies or changes their product, region, order or sign-in."""
    lead = _LEADS_ON.match(said.text)
    about_order = context.need in ("order", "sign_in") or any(p.intent in ORDER_INTENTS for p in context.last)
    if said.possible_order and about_order:
        said = replace(said, order=said.possible_order)
    rest = without(said.text, said.named)[lead.end() if lead else 0 :]
    if asks(rest):
        return None
    if context.waiting and (supplied := _supplied(said, rest, context, signed_in, catalogue)):
        return supplied
    if _follows_request(context) and (again := _asked_again(said, rest, context, catalogue)):
        return again
    return _changed(said, rest, context, catalogue) if context.last else None


def _supplied(said: Entities, rest: str, context: Context, signed_in: bool, catalogue: Catalogue) -> FollowUp | None:
    """The questions that were waiting, if the message gives what the bot had asked for."""
    options = context.open_question.options if context.open_question else ()
    picked = catalogue.products.pick(rest, options) if context.need == "product" else None
    if picked and not said.products:
        said = replace(said, products=(Mention(0, 0, picked),))
    has_signed_in = context.need == "sign_in" and signed_in and not words(_FILLER.sub(" ", rest))
    if said.named or said.other_order or has_signed_in:
        return FollowUp(tuple(_again(part, said, catalogue) for part in context.waiting))
    return None


def _changed(said: Entities, rest: str, context: Context, catalogue: Catalogue) -> FollowUp | None:
    """The last questions, if the message only names another product, region or order for them."""
    if not said.products and len(context.facts.products) == 1 and _OTHER.search(rest) and len(words(rest)) <= 3:
        others = sorted(catalogue.products.siblings(context.facts.products[0]))
        said, rest = replace(said, products=tuple(Mention(0, 0, code) for code in others)), ""
    if _LEADS_ON.match(said.text):
        rest = _CLAUSE_END.split(rest)[0]
    correction = _CORRECTS.search(said.text) is not None
    bare = not words(_FILLER.sub(" ", _CORRECTS.sub(" ", rest)))
    # "Sorry, the X1 is scratched" is no reason to change a request.
    loosely = correction and not said.order and not _follows_request(context)
    if said.named and (bare or loosely):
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


def only_introduces(said: Entities) -> bool:
    """Whether the message only names something, as "I have the X1" does, with the question still to come."""
    rest = without(said.text, said.named)
    return bool(said.named) and not said.order and not asks(rest) and not words(_FILLER.sub(" ", rest))


def complete(said: Entities, context: Context, catalogue: Catalogue, models: Models) -> str | None:
    """For "and in dive mode?", the last question with the new words put in.

    They take the place of its row's subject, or else of the words that are most like them.
    """
    lead = _LEADS_ON.match(said.text)
    # Other words in a request would make it one that the customer never made.
    if not lead or not context.last or context.last[-1].intent in (*REQUESTS, TAKE_BACK):
        return None
    fragment = _CLAUSE_END.split(without(said.text, said.named)[lead.end() :])[0].strip(_ENDS_FOLLOW_UP)
    fragment = lexicon.pattern("routing.around_new_words").sub("", fragment)
    if asks(fragment) or _REFERS_BACK.search(fragment) or not 0 < len(words(fragment)) <= _MAX_FRAGMENT_WORDS:
        return None
    earlier = _again(context.last[-1], said, catalogue).question
    spans = _spans(without(earlier, [*catalogue.products.find(earlier), *catalogue.regions.find(earlier)]))
    if not spans:
        return None
    if in_row := [(a, b) for a, b in spans if earlier[a:b].lower() in context.subject.lower()]:
        start, end = max(in_row, key=lambda span: span[1] - span[0])
        return earlier[:start] + fragment + earlier[end:]
    spans = [(a, b) for a, b in spans if b - a <= 3 or not has_unspaced(earlier[a:b])]
    model = encoder(models.family(written_in(earlier + fragment).code))
    start, end = spans[int((model.vectors([earlier[a:b] for a, b in spans]) @ model.vector(fragment)).argmax())]
    return earlier[:start] + fragment + earlier[end:]


def in_same_article(part: Part, context: Context) -> Part | None:
    """A short message that leans on the last answer, as a question about that answer's article."""
    text = part.question
    length = len(words(text))
    leans = _REFERS_BACK.search(text) or _CORRECTS.search(text) or length == 1
    if not (context.in_hand and context.last and leans and length <= _MAX_LEANING_WORDS):
        return None
    if part.facts != context.facts:
        return None
    # A question may be about what was just quoted. Any other reply means that the quote was not enough.
    if asks(text) or text.endswith("?"):
        return replace(part, routed_by="context", in_hand=replace(context.in_hand, said=()))
    joined = f"{context.last[-1].question.rstrip('?.')}. {text}"[-_MAX_JOINED:]
    return replace(part, question=joined, routed_by="context", in_hand=context.in_hand)


def _spans(text: str) -> list[tuple[int, int]]:
    tokens = [token for token in re.finditer(rf"[{UNSPACED}]|[^\W{UNSPACED}]+", text) if words(token[0])][:40]
    runs = [(first.start(), last.end()) for n, first in enumerate(tokens) for last in tokens[n : n + 6]]
    return [
        (a, b)
        for a, b in runs
        if re.fullmatch(rf"[{UNSPACED}]{{2,6}}|[^\W{UNSPACED}]+(?:[ -][^\W{UNSPACED}]+)?", text[a:b])
    ]


def _again(part: Part, said: Entities, catalogue: Catalogue) -> Part:
    question, facts = part.question, part.facts
    if said.products:
        label = catalogue.products.labels[said.products[0].code] if len(said.products) == 1 else _ANY_PRODUCT
        question = _swap(question, catalogue.products.find(question), label)
    if said.region:
        question = _swap(question, catalogue.regions.find(question), said.text[said.region.start : said.region.end])
    if said.order and facts.order:
        question = re.sub(re.escape(facts.order), said.order.code, question, flags=re.IGNORECASE)
    changed = replace(said, kind=frozenset()).applied_to(facts)
    if said.order and not facts.order:
        changed = Facts(changed.products or facts.products, changed.region, changed.order)
    picked = Items(tuple(mention.code for mention in said.products)) if said.products else None
    if part.intent in (*REQUESTS, TAKE_BACK) and (items := items_named(said.text, catalogue.products) or picked):
        # Naming another item does not move a request to another order.
        part = replace(part, items=items)
        changed = changed if said.order or said.other_order else replace(facts, products=items.only)
    return replace(part, question=question, facts=changed, routed_by="context", in_hand=None)


def _swap(text: str, mentions: list[Mention], name: str) -> str:
    for start, end, _ in reversed(mentions):
        text = text[:start] + name + text[end:]
    return text
