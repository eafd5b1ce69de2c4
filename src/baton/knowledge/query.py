"""A question as the search and the reader see it.

Product, region and order filter the passages beforehand, so their names only distract: the keywords drop them, and the
models see a neutral word. A product keeps its name where only that name tells its articles from the others.
"""

import re
from collections.abc import Collection, Sequence
from dataclasses import dataclass

from baton.knowledge.catalogue import Catalogue, Mention
from baton.language import lexicon, order_numbers
from baton.language.languages import built_in
from baton.language.text import language_of, written_in

_LOCATES = lexicon.compiled(f"(?i){lexicon.either('answers.locates')}$")


@dataclass(frozen=True)
class Query:
    text: str  # for the encoder and the reader
    keywords: str  # for BM25
    language: str
    names_kept: bool = False
    compares: bool = False  # it names several products


def make_query(question: str, catalogue: Catalogue, language: str, told_by_name: Collection[str] = ()) -> Query:
    question = order_numbers.WITH_ITS_WORDS.sub(
        lambda order: order[0] if catalogue.products.find(order[0]) else " ", question
    )
    for start, end, _ in reversed(catalogue.regions.find(question)):
        # "I'm in Spain" only sets the scope; "do you ship to Spain" is the question.
        if cue := _LOCATES.search(question, 0, start):
            question = f"{question[: cue.start()]} {question[end:]}"
    question = " ".join(question.split()).lstrip(" ,.;，。") or question
    for everyday, term in lexicon.pairs("answers.in_documents"):
        question = re.sub(everyday, term, question)
    mentions = catalogue.products.find(question)
    language = language_of(_replace(question, mentions, " ")) or language
    named = {mention.code for mention in mentions}
    if len(named) > 1 or not named.isdisjoint(told_by_name):
        return Query(question, question, language, names_kept=True, compares=len(named) > 1)
    keywords = " ".join(_replace(question, mentions, "").split())
    return Query(_replace(question, mentions, built_in(language).product), keywords or question, language)


def anonymous(text: str, catalogue: Catalogue, products: Collection[str] = ()) -> str:
    """A passage with the neutral word for each product that the customer may mean."""
    meant = [mention for mention in catalogue.products.find(text) if not products or mention.code in products]
    return _replace(text, meant, written_in(text).product)


def _replace(text: str, mentions: Sequence[Mention], word: str) -> str:
    kept: list[str] = []
    position = 0
    for start, end, _ in mentions:
        # "H5 head torch" may be two mentions of one thing.
        if not kept or text[position:start].strip():
            kept += [text[position:start], word]
        position = end
    return "".join(kept) + text[position:]
