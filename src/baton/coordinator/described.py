"""Finds the product that a customer describes, as in "the blue one", by the words of each product's own documents."""

import re
from collections import Counter
from collections.abc import Collection
from datetime import date

from baton.knowledge.corpus import Corpus
from baton.knowledge.force import Scope
from baton.language import lexicon
from baton.language.models import encoder
from baton.language.negation import denies
from baton.language.text import has_unspaced, stem, terms, words
from baton.routing.context.follow_ups import for_product
from baton.routing.intents import ORDER_INTENTS
from baton.routing.parts import Context, Part

_MAX_PRODUCTS, _MAX_PASSAGES = 8, 500  # a description tells little among more, and each passage costs time
_MAX_ALIASES = 6
_NEARLY_ALL = 0.7  # of the uses of a word
_ALIKE, _CLEAR_LEAD = 0.3, 0.15  # cosines; a colour or an age, which no name tells, leads by far less


def with_described_product(part: Part, context: Context, corpus: Corpus, today: date) -> Part:
    """It only ever guesses for a question. A request is for what the customer names.

    It runs a model, so call it in a thread.
    """
    if part.intent in ORDER_INTENTS or len(part.facts.products) == 1 or part.facts.each:
        return part
    among: Collection[str]
    if part.reply and context.open_question and context.need == "product":
        text, among = part.reply, context.open_question.options
    elif part.facts.wants == "returnable" and (item := _item_in(part.question)):
        # "Can I still return the headband?" is about the product that has one.
        text, among = item, part.facts.products or corpus.catalogue.products.codes
    else:
        return part
    if not 1 < len(among) <= _MAX_PRODUCTS or denies(text):
        return part
    code = _fitting(text, among, corpus, today) or (part.reply and _named_alike(text, among, corpus))
    return for_product(part, code, corpus.catalogue) if code else part


def _named_alike(text: str, among: Collection[str], corpus: Corpus) -> str | None:
    """The one with a name that clearly means much the same, as "steel kettle" does to "the metal one"."""
    model, aliases = encoder(corpus.models.families[-1]), corpus.catalogue.products.aliases
    likeness = {code: float((model.vectors(aliases[code][:_MAX_ALIASES]) @ model.vector(text)).max()) for code in among}
    *_, second, best = sorted(among, key=likeness.__getitem__)
    return best if likeness[best] >= max(_ALIKE, likeness[second] + _CLEAR_LEAD) else None


def _fitting(text: str, among: Collection[str], corpus: Corpus, today: date) -> str | None:
    """The one whose documents have the words far more often than any other's do."""
    view, names = corpus.view(Scope(today, corpus.languages[0])), corpus.catalogue.products
    told = lexicon.pattern("references.around_place").sub(" ", text)
    wanted = {stem(word) for word in words(told) if not names.kinds(word) and (len(word) > 1 or not has_unspaced(word))}
    counts = {}
    for code in among:
        own = corpus.own_entries(code, view)[:_MAX_PASSAGES]
        said = " ".join(s for entry in own for s in entry.passage.statements if not denies(s))
        counts[code] = Counter(terms(said))
    # Each word speaks for the product that has nearly all its uses.
    spoken_for = {
        code
        for word in wanted
        for code in among
        if counts[code][word] > _NEARLY_ALL * sum(each[word] for each in counts.values())
    }
    return spoken_for.pop() if len(spoken_for) == 1 else None


def _item_in(question: str) -> str | None:
    found = (re.search(line, question, re.IGNORECASE) for line in lexicon.patterns("orders.the_item"))
    return next((match["item"] for match in found if match), None)
