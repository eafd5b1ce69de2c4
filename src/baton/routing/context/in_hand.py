"""A message that goes on from the last answer is looked for in that answer's article."""

from collections.abc import Awaitable, Callable
from dataclasses import replace

from baton.knowledge.thresholds import CONVINCED, SURE, SURE_OUT_OF_CONTEXT
from baton.language import lexicon
from baton.language.negation import denies
from baton.language.text import has_unspaced, words
from baton.routing.context.follow_ups import leads_on
from baton.routing.entities import Entities
from baton.routing.intents import LOOK_UPS, REQUESTS
from baton.routing.parts import ONWARD, Context, Part
from baton.routing.split import is_question

LookUp = Callable[[Part], Awaitable[tuple[Part, float]]]  # sends a part to the likeliest folder, with its chance
# A confidence is fitted for a question that may be about anything. These are the odds by which the article in hand
# is likelier than that: for a few words that point back to it, for a longer message that does, and for any other.
_ODDS_IF_LEANING, _ODDS_IF_POINTING, _ODDS_OTHERWISE = 8, 4, 1
_ODDS_AFTER_QUESTION = 2  # that a time or a cost is found anywhere for the last question
_ODDS_OF_KIND = 60  # among those of its passages that give a time, or a cost, when that is all that is asked
_MEASURES = ("duration", "cost")
_MAX_LEANING_WORDS = 4
_MAX_QUOTE = 200  # characters beyond which a time or a cost gets no passage beside its own
_MAX_JOINED = 400  # characters, however often the customer goes on


def goes_onward(said: Entities, context: Context) -> bool:
    """Whether it only asks for the next step, the remedy, or the same again."""
    same_subject = {mention.code for mention in said.products} <= set(context.facts.products)
    has_article = context.move == "answered" and context.in_hand and context.last
    return bool(said.leaning in ONWARD and has_article and same_subject and not (said.order or said.region))


def onward(said: Entities, context: Context) -> Part:
    """The last question with this one, and which way to go from its answer. See `goes_onward`."""
    last = context.last[-1]
    facts = replace(last.facts, each=None, wants=None)
    part = Part(said.text, facts, last.intent, last.specialist, in_hand=context.in_hand, odds=_ODDS_IF_LEANING)
    return replace(_after(last, part), onward=said.leaning)


async def time_or_cost(part: Part, said: Entities, context: Context, look_up: LookUp) -> Part | None:
    """For "how long does that take?": a passage that gives a time, in the article in hand or else on the last question.

    By itself, such a question fits any passage with a time, so it is not read by itself.
    """
    if said.leaning not in _MEASURES or not context.last or said.products or said.order or not _leans(said.text):
        return None
    last = context.last[-1]
    if last.intent in LOOK_UPS:
        return replace(last, question=said.text, routed_by="context") if said.leaning == "duration" else None
    asked = replace(part, facts=replace(part.facts, wants=said.leaning), routed_by="context", max_quote=_MAX_QUOTE)
    readings = [replace(_after(last, asked), odds=_ODDS_AFTER_QUESTION)]
    if context.in_hand:
        inside = replace(asked, in_hand=replace(context.in_hand, said=()))
        readings[:0] = replace(_after(last, inside), odds=_ODDS_IF_LEANING), replace(inside, odds=_ODDS_OF_KIND)
    for reading in readings:
        routed, found = await look_up(reading)
        if _with_odds(found, reading.odds) >= SURE:
            return routed
    return None if last.intent in REQUESTS else replace(routed, intent=last.intent, specialist=last.specialist)


async def in_article(part: Part, said: Entities, context: Context, look_up: LookUp, sure_of_route: bool) -> Part:
    """The part as a question about the article in hand, unless it is more surely answered as it stands."""
    if not (inside := _about_article(part, said, context)):
        return part
    leans, alone = _leans_on(part, said, context), (await look_up(part))[1]
    if alone >= CONVINCED and inside.odds <= 1 and not leans:
        return part
    inside, found = await look_up(inside)
    chance = _with_odds(found, inside.odds)
    changes_subject = inside.specialist != part.specialist and sure_of_route and found < SURE
    if not inside.specialist or changes_subject or alone >= max(chance, SURE_OUT_OF_CONTEXT if leans else SURE):
        return part
    return inside if leans or chance >= SURE else part


def _about_article(part: Part, said: Entities, context: Context) -> Part | None:
    """Only a question that points back to the quote, and denies nothing, may be answered by that quote again."""
    article = context.in_hand
    if not (article and context.last) or part.facts.each or part.facts.wants:
        return None
    leans = _leans_on(part, said, context)
    if not (is_question(part.question) or leads_on(said.text)):
        return replace(_after(context.last[-1], part), in_hand=article) if leans else None
    if denies(said.text) or not (leans or _points_back(said.text)):
        return replace(part, routed_by="context", in_hand=article, odds=_ODDS_OTHERWISE)
    odds = _ODDS_IF_LEANING if leans else _ODDS_IF_POINTING
    return replace(part, routed_by="context", in_hand=replace(article, said=(), known=article.said), odds=odds)


def _leans_on(part: Part, said: Entities, context: Context) -> bool:
    same_case = (part.facts.products, part.facts.order) == (context.facts.products, context.facts.order)
    return same_case and (_leans(part.question) or _leans(said.text) or said.leaning in _MEASURES)


def _with_odds(chance: float, odds: float) -> float:
    return chance * odds / (chance * odds + 1 - chance)


def _leans(text: str) -> bool:
    length = len(words(text)) / (2 if has_unspaced(text) else 1)
    return length <= 1 or (_points_back(text) and length <= _MAX_LEANING_WORDS)


def _points_back(text: str) -> bool:
    return bool(
        leads_on(text) or lexicon.search("routing.refers_back", text) or lexicon.search("routing.corrects", text)
    )


def _after(last: Part, part: Part) -> Part:
    """The part, read after the last question. What was added to that one in its turn is left out."""
    earlier = last.question.removesuffix(last.added).rstrip("?.？。 ")
    return replace(
        part, question=f"{earlier}. {part.question}"[-_MAX_JOINED:], added=part.question, routed_by="context"
    )
