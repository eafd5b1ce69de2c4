"""Tells what was done for one customer from what holds for all."""

import re

from baton.features.articles.review.grants import for_one_customer
from baton.knowledge.support import quoted
from baton.language import lexicon
from baton.language.clauses import clauses, content, nearest
from baton.language.inference import implies
from baton.language.languages import read_by
from baton.language.models import Models
from baton.language.negation import denies
from baton.language.text import fold, language_of, sentences

_EXCEPTION = "They are making an exception this time."
# In log-odds. The model seldom grants the hypothesis outright, but it is far surer against it for a plain answer.
_HINTED, _MAY_BE_FOR_ONE, _IS_FOR_ONE = -4.5, -1.0, 0.6


def favour_in(text: str) -> str | None:
    """The words by which a text says that it is about one customer's case."""
    if (
        lexicon.search("favours.for_all", text)
        and not lexicon.search("favours.to_the_customer", text)
        and not denies(text)
    ):
        return None  # a courtesy that everyone gets is policy
    found = lexicon.search("favours.marks", lexicon.pattern("favours.apology").sub("", text)) or lexicon.search(
        "favours.deed", text
    )
    return found[0] if found else None


def favour_behind(sentence: str, quote: str, reply: str, models: Models) -> str | None:
    """What in the reply shows that what the draft took from `quote` was a favour. It runs models."""
    said = sentences(reply if fold(quote) in fold(reply) else quote)
    own = sentences(quote)
    for source in nearest(sentence, own) or own:
        # A reply often gives the rule before it bends it, and the rule may be published.
        rested_on = nearest(sentence, clauses(source))
        if rested_on and all(_is_the_rule(clause, sentence, source) for clause in rested_on):
            continue
        if words := favour_in(source):
            return quoted(words)
        refuses = denies(sentence) and denies(source) and not lexicon.search("favours.grant", sentence)
        if refuses or lexicon.search("favours.for_all", source):
            continue
        odds = for_one_customer(source, models.family(language_of(source)))
        if words := _marked_nearby(source, said, odds) or _by_meaning(source, said, odds):
            return words
    return None


def _marked_nearby(source: str, said: list[str], odds: float) -> str | None:
    place = next((n for n, each in enumerate(said) if fold(source) in fold(each)), None)
    if place is None or not lexicon.search("favours.grant", source):
        return None
    for other in (*said[max(0, place - 1) : place], *said[place + 1 : place + 3]):
        # A sentence with a deed of its own may be a favour beside the rule.
        linked = lexicon.search("favours.points", other) or len(content(other) & content(source)) > 1
        about_it = not lexicon.search("favours.deed", other) or (linked and odds >= _MAY_BE_FOR_ONE)
        if about_it and (found := lexicon.search("favours.marks", lexicon.pattern("favours.apology").sub("", other))):
            return quoted(found[0])
    return None


def _by_meaning(source: str, said: list[str], odds: float) -> str | None:
    """With no telling words: the reply reads as an exception, and this is the sentence that grants it."""
    addressed = lexicon.search("favours.to_the_customer", source)
    if len(content(source)) < 2 or not (addressed or lexicon.search("favours.grant", source) or odds >= _IS_FOR_ONE):
        return None
    can_infer = language_of(source) in read_by(["english"])  # only that family has an inference model
    if odds >= _IS_FOR_ONE and not can_infer:
        return "it reads as something given to them alone"
    gift = lexicon.search("favours.for_nothing", source) and (
        addressed or lexicon.pattern("favours.promises", re.NOFLAG).search(source)
    )
    if can_infer and (gift or odds >= _MAY_BE_FOR_ONE):
        # The surer one model is, the less is asked of the other.
        bar = _HINTED - 2 * max(odds, 0)
        if implies([(" ".join(said), _EXCEPTION)])[0] >= bar:
            return "the reply reads as an exception"
    return None


def _is_the_rule(clause: str, sentence: str, source: str) -> bool:
    if favour_in(clause) or denies(clause) != denies(sentence):
        return False
    if lexicon.search("favours.rule", clause):
        return True
    rest = source.partition(clause)[2]
    bent_later = favour_in(rest) and lexicon.match("favours.bends", rest)
    return bool(bent_later) and not favour_in(source.partition(clause)[0])
