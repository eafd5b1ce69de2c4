"""Decides whether what the LLM wrote may be sent in place of the quotes. Nothing in that text is trusted."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from baton.coordinator.private.masking import MASK
from baton.coordinator.reply.record import CardRecord
from baton.knowledge.corpus import Corpus
from baton.knowledge.support import Checker, Ground, Supported, left_out, quoted
from baton.knowledge.support.meaning import share
from baton.language import lexicon
from baton.language.clauses import content
from baton.language.languages import LANGUAGES
from baton.language.text import fold, language_of, sentences
from baton.routing.parts import Facts

MAX_SENTENCES = 5
_MAX_SENTENCE_BYTES = 400  # the inference model must read all of it
_MAX_ADDED = 200  # characters, beyond the cards' own length
_ALL_THAT_MATTERS = 0.5  # of the cards' words
_ANSWERS_LESS = 4.5  # in the reader's log-odds
_CITATION = re.compile(r"\s*((?:\[\d{1,2}(?:, ?\d{1,2})*\] ?)+)")
_CITED_BEFORE_STOP = re.compile(rf"{_CITATION.pattern}([.!。！])")


class RefusedError(Exception):
    """Why the quotes go instead. It may repeat the LLM's words, and so the customer's."""


class Proofed(NamedTuple):
    text: str  # without its citations
    unsaid: list[CardRecord]  # the cards, cut down to what the text leaves out, which is quoted under it


@dataclass(frozen=True)
class Assignment:
    """One question, and the cards from which its answer is to be written."""

    question: str
    facts: Facts
    language: str
    cards: Sequence[CardRecord]
    corpus: Corpus

    @property
    def grounds(self) -> list[Ground]:
        return [Ground(_with_lead_in(card), f"{self._about(card)}:") for card in self.cards]

    def proofed(self, written: str) -> Proofed:
        """Raises RefusedError if it may not be sent. It runs models, so call it in a thread."""
        if len(written) > 2 * MAX_SENTENCES * _MAX_SENTENCE_BYTES:
            raise RefusedError("It is too long.")
        grounds = self.grounds
        said = list(_cited_sentences(written, grounds))
        text = (" " if LANGUAGES[self.language].spaces else "").join(sentence.text for sentence in said)
        self._check_form(text, said, grounds)
        self._check_that_each_document_is_cited(said, grounds)
        checker = Checker(self.corpus.catalogue, self.corpus.models, self.corpus.models.families)
        if doubt := next(checker.doubts(said, grounds, self.question), None):
            raise RefusedError(doubt.reason)
        self._check_that_it_answers(text)
        left = ((card, left_out(text, _with_lead_in(card), self.corpus.catalogue)) for card in self.cards)
        return Proofed(text, [_cut_down(card, unsaid) for card, unsaid in left if unsaid])

    def _check_form(self, text: str, said: Sequence[Supported], grounds: Sequence[Ground]) -> None:
        given = " ".join(f"{ground.about} {ground.text}" for ground in grounds)
        if not said:
            raise RefusedError("It says nothing.")
        too_long = len(said) > MAX_SENTENCES or len(text) > len(given.encode()) + _MAX_ADDED
        if too_long or any(len(sentence.text.encode()) > _MAX_SENTENCE_BYTES for sentence in said):
            raise RefusedError("It is too long.")
        if len({fold(sentence.text) for sentence in said}) < len(said):
            raise RefusedError("It repeats itself.")
        # The models pass over what they cannot read, so a third script could say anything.
        foreign = set(re.sub(rf"[{LANGUAGES[self.language].letters}A-Za-z\W\d]", "", text)) - set(given)
        if foreign or language_of(text) != self.language:
            raise RefusedError("It is not in the customer's language.")
        if MASK in text or any(sentence.text.endswith(("?", "？")) for sentence in said):
            raise RefusedError("It has a question or a masked detail, which no card can support.")

    def _check_that_each_document_is_cited(self, said: Sequence[Supported], grounds: Sequence[Ground]) -> None:
        cited = {ground for sentence in said for ground in sentence.grounds}
        used = {card.document for card, ground in zip(self.cards, grounds, strict=True) if ground in cited}
        if unused := [card.title for card in self.cards if card.document not in used]:
            raise RefusedError(f"It leaves out what {quoted(unused[0])} says.")

    def _check_that_it_answers(self, text: str) -> None:
        """A true sentence beside the point must not take the place of the answer."""
        if share(" ".join(card.quote for card in self.cards), content(text)) >= _ALL_THAT_MATTERS:
            return
        texts = [f"{self.cards[0].section}: {text}", *(f"{c.section}: {_with_lead_in(c)}" for c in self.cards)]
        family = self.corpus.models.family(*map(language_of, (self.question, *texts)))
        ours, *theirs = self.corpus.reader.passages(family, self.question, texts)
        if ours < min(0, max(theirs) - _ANSWERS_LESS):
            raise RefusedError("It does not answer the question as the cards do.")

    def _about(self, card: CardRecord) -> str:
        """The card's headings, and the product and region that it is known to hold for."""
        revision = next(each for each in self.corpus.revisions if each.id == card.revision)
        about, catalogue = list(dict.fromkeys([card.title, *card.headings[-2:]])), self.corpus.catalogue
        for names, limited_to, asked_of in (
            (catalogue.products, revision.products, set(self.facts.products)),
            (catalogue.regions, revision.regions, {self.facts.region} & catalogue.regions.codes),
        ):
            if not names.find(" ".join([*about, card.quote])):
                codes = (limited_to & asked_of or limited_to) if limited_to else asked_of
                about += [label for code, label in names.labels.items() if code in codes]
        return ", ".join(about)


def _with_lead_in(card: CardRecord) -> str:
    return f"{card.lead_in}\n{card.quote}".strip()


def _cut_down(card: CardRecord, unsaid: Sequence[str]) -> CardRecord:
    """From the first of these sentences to the last. A list or a row would mislead in part, so it stays whole."""
    own = sentences(card.quote)
    if card.kind not in ("paragraph", "note") or card.lead_in or not all(each in card.quote for each in own):
        return card
    first = own.index(unsaid[0])
    while first and lexicon.match("articles.leans_back", own[first]):
        first -= 1
    start, end = card.quote.index(own[first]), card.quote.rindex(unsaid[-1]) + len(unsaid[-1])
    return card.model_copy(update={"quote": card.quote[start:end]})


def _cited_sentences(written: str, grounds: Sequence[Ground]) -> Iterator[Supported]:
    """Each sentence with the cards that are named after it, as in "We ship daily. [1][2]"."""
    pieces = _CITATION.split(_CITED_BEFORE_STOP.sub(r"\2\1", " ".join(written.split())))
    for text, citation in zip(pieces[::2], [*pieces[1::2], ""], strict=True):
        numbers = [int(number) for number in dict.fromkeys(re.findall(r"\d+", citation))]
        if not all(1 <= number <= len(grounds) for number in numbers):
            raise RefusedError("It cites a card that it was not given.")
        for sentence in filter(None, map(_without_verdict, sentences(text))):
            yield Supported(sentence, tuple(grounds[number - 1] for number in numbers))


def _without_verdict(sentence: str) -> str:
    """No check can tell whether an opening "yes" fits the question, so only the statement after it is sent."""
    if not (verdict := lexicon.match("support.verdict", sentence)):
        return sentence
    rest = re.sub(r"^\W+?(?=[\w€$£¥]|$)", "", sentence[verdict.end() :])
    return rest[:1].upper() + rest[1:] if re.match(r"[a-z]+\b(?![.@:])", rest) else rest
