"""Which statements of a document claim something, and what is known of each before any model reads it."""

import re
from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import NamedTuple

import regex

from baton.knowledge.catalogue import Catalogue, without
from baton.knowledge.documents import Revision
from baton.knowledge.entries import Entry
from baton.knowledge.query import anonymous
from baton.language import lexicon
from baton.language.clauses import asserted, conditions, content
from baton.language.languages import DEFAULT_LANGUAGE, UNSPACED, built_in
from baton.language.negation import denies
from baton.language.quantities import Quantity, quantities
from baton.language.text import language_of, stem, terms, words

_MARKER = re.compile(r"^\s*(?:•|\d+[.)])(?:\s+|$)")
_STEP = re.compile(r"(?m)^ *\d+[.)] .*")
_ENDS = re.compile(r"[.!。！；;][\"”’)）]*$")
_ASIDE = lexicon.compiled(
    rf"(?i)\({lexicon.either('answers.opens_aside')}[^)]*\)|\bhttps?://\S+|\b\d+(?:\.\d+){{2,}}\b"
)
_WORD = re.compile(rf"[^\W\d_{UNSPACED}][^\W_{UNSPACED}]*")
_WITHIN_SENTENCE = regex.compile(rf"(?<=[\p{{Ll}},] )\p{{Lu}}[^\W_{UNSPACED}]+")
_WITHIN_WORD = re.compile(r"\b[A-Za-z]+[A-Z0-9][A-Za-z0-9]*")


@dataclass(frozen=True)
class Statement:
    entry: Entry
    text: str


class Clause(NamedTuple):
    words: set[str]
    denies: bool


@dataclass(frozen=True)
class Claim:
    """A sentence, with where it stands if that is known."""

    text: str  # with a neutral word for each product, since scopes decide which products two claims share
    language: str
    names: frozenset[str] = frozenset()  # proper names in the sentence: a system, a plan, a part
    subject: frozenset[str] = frozenset()  # proper names in the title and headings above it
    setting: frozenset[str] = frozenset()  # every word of its passage, its title and its headings

    @cached_property
    def words(self) -> set[str]:
        return content(self.text)

    @cached_property
    def clauses(self) -> list[Clause]:
        return [Clause(content(clause), denies(clause)) for clause in asserted(self.text)]

    @cached_property
    def condition(self) -> set[str]:
        return content(conditions(self.text))

    @cached_property
    def quantities(self) -> set[Quantity]:
        return quantities(self.text)


def claim_in(text: str, catalogue: Catalogue) -> Claim:
    """The claim of a sentence that is in no document, such as an agent's."""
    return Claim(anonymous(_bare(text), catalogue), language_of(text) or DEFAULT_LANGUAGE)


def claim_of(statement: Statement, catalogue: Catalogue) -> Claim:
    revision, passage = statement.entry.revision, statement.entry.passage
    text, above = _bare(statement.text), " ".join((revision.title, *passage.headings))

    def names(found: str) -> frozenset[str]:
        unscoped = without(found, [*catalogue.products.find(found), *catalogue.regions.find(found)])
        return _proper_names(revision).intersection(terms(unscoped))

    neutral, setting = anonymous(text, catalogue), frozenset(terms(f"{above} {passage.with_lead_in}"))
    return Claim(neutral, revision.language, names(text), names(above), setting)


def claiming(entry: Entry) -> list[Statement]:
    """The statements that could be contradicted."""
    passage = entry.passage
    steps = "\n".join(_STEP.findall(passage.text)) if passage.kind != "paragraph" else ""
    found = (text for text in passage.statements if _claims(text, text in steps, passage.kind == "row"))
    return [] if passage.kind == "code" else [Statement(entry, text) for text in found]


def _claims(statement: str, is_step: bool, is_row: bool) -> bool:
    text = _bare(statement)
    if len(words(text)) < 2 or text.endswith(("?", "？", ":", "：")) or lexicon.search("answers.example", text):
        return False
    found = quantities(text)
    # Two ways to do a thing are no contradiction, but "hold it for 5 seconds" and "for 10 seconds" are one.
    if is_step or lexicon.search("answers.instructs", text):
        return any(quantity.dimension != "count" for quantity in found)
    # What is no sentence is a label, a link or a scrap, unless it gives a value.
    return is_row or bool(_ENDS.search(text) or found)


def _bare(text: str) -> str:
    """Without a list's marker, examples, addresses and version numbers, whose digits are no values."""
    return " ".join(_ASIDE.sub(" ", _MARKER.sub("", text)).split())


@lru_cache(maxsize=1024)
def _proper_names(revision: Revision) -> frozenset[str]:
    """Capitals in a heading show nothing, so a name is a word that the text always capitalises, even in a sentence."""
    body = "\n".join(passage.text for passage in revision.passages if passage.kind != "code")
    in_sentences = [] if built_in(revision.language).capital_nouns else _WITHIN_SENTENCE.findall(body)
    capitalised = {word.lower() for word in (*_WITHIN_WORD.findall(body), *in_sentences)}
    return frozenset(map(stem, capitalised - set(_WORD.findall(_ASIDE.sub(" ", body)))))
