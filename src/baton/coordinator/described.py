"""Finds the product that a customer describes, as in "the blue one", by the words of each product's own documents."""

from collections.abc import Collection
from dataclasses import replace
from datetime import date

from baton.knowledge.corpus import Corpus
from baton.knowledge.force import Scope
from baton.language import lexicon
from baton.language.negation import denies
from baton.language.text import has_unspaced, stem, terms, words
from baton.routing.intents import ORDER_INTENTS
from baton.routing.parts import Context, Part

_MAX_PRODUCTS, _MAX_PASSAGES = 8, 500  # a description tells little among more, and each passage costs time


def with_described_product(part: Part, context: Context, corpus: Corpus, today: date) -> Part:
    """It only ever guesses for a question. A request is for what the customer names."""
    if part.intent in ORDER_INTENTS or len(part.facts.products) == 1 or part.facts.each:
        return part
    among: Collection[str]
    if part.reply and context.open_question and context.need == "product":
        text, among = part.reply, context.open_question.options
    elif asked := lexicon.search("orders.may_return", part.question):
        # "Can I still return the headband?" is about the product that has one.
        text, among = part.question[asked.end() :], part.facts.products or corpus.catalogue.products.codes
    else:
        return part
    fitting = _fitting(text, among, corpus, today) if len(among) <= _MAX_PRODUCTS and not denies(text) else []
    return replace(part, facts=replace(part.facts, products=(fitting[0],))) if len(fitting) == 1 else part


def _fitting(text: str, among: Collection[str], corpus: Corpus, today: date) -> list[str]:
    """Those whose documents have any of the words. The result counts only if one alone has them, and has them all."""
    view, names = corpus.view(Scope(today, corpus.languages[0])), corpus.catalogue.products
    told = lexicon.pattern("references.around_place").sub(" ", text)
    wanted = {stem(word) for word in words(told) if not names.kinds(word) and (len(word) > 1 or not has_unspaced(word))}
    found = {}
    for code in among:
        own = corpus.own_entries(code, view)[:_MAX_PASSAGES]
        said = " ".join(s for entry in own for s in entry.passage.statements if not denies(s))
        found[code] = wanted.intersection(terms(said))
    having = [code for code in among if found[code]]
    return having if all(found[code] == wanted for code in having) else []
