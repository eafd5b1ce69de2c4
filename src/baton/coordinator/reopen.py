"""Goes back to what an earlier turn cited or offered, as the documents stand now. It may run models."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from datetime import date
from typing import Any

from pydantic import TypeAdapter

from baton.coordinator.checks.judge import Judge
from baton.coordinator.checks.reconcile import is_contested
from baton.coordinator.checks.verify import Quote as Verified
from baton.coordinator.checks.verify import verify
from baton.coordinator.reply.blocks import Content, Quote, quoted_words
from baton.coordinator.reply.quoting import content
from baton.coordinator.reply.record import Result
from baton.coordinator.state.memory import Rest
from baton.coordinator.team import Team
from baton.knowledge.corpus import Corpus
from baton.knowledge.entries import Entry
from baton.knowledge.finding.disputes import is_flatly_contradicted
from baton.knowledge.finding.finder import Finder
from baton.language.languages import DEFAULT_LANGUAGE
from baton.routing.parts import Facts, Part
from baton.specialists.outcomes import Card, Resolved

_FACTS = TypeAdapter(Facts)
_AROUND = 200  # passages shown on each side of a quote; a catalogue may have a hundred thousand


@dataclass(frozen=True)
class Opened:
    title: str
    content: list[Content]
    quoted: int  # the place in `content` at which the quote begins
    partial: bool


def related(offered: Mapping[str, Any], team: Team, today: date, language: str) -> Result | None:
    """The answer that an offered article gives, put through the checks of any answer."""
    part, card = Part(offered["question"], _FACTS.validate_python(offered["facts"])), Card(**offered["card"])
    inquiry = Finder(team.corpus).inquiry(part.question, part.facts.scope(today, language))
    entry = verify(card, team.corpus, inquiry.view)
    if not isinstance(entry, Entry) or is_contested(entry, inquiry):
        return None
    result = Result.of(part, "answered")
    return None if Judge(result, inquiry, team).accept(Resolved((card,))) else result


def rest(owed: Rest, team: Team, today: date, language: str) -> Result | None:
    """All of it or none. Steps of an edited document must not be joined to those that the customer already has."""
    result = Result.of(replace(owed.part, routed_by="context"), "answered")
    inquiry = Finder(team.corpus).inquiry(owed.part.question, owed.part.facts.scope(today, language))
    for card in (card for card in owed.cards if card.revision):
        claim = Card(card.claim, card.quote, card.document, card.version, card.section)
        entry = verify(claim, team.corpus, inquiry.view)
        if not isinstance(entry, Entry) or entry.revision.id != card.revision or is_flatly_contradicted(entry, inquiry):
            return None
    result.record.cards = list(owed.cards)
    return result


def document(quote: Quote, corpus: Corpus, today: date) -> Opened | None:
    """The text of a quote's document, if that very version is still public and in force for this customer."""
    source = quote.source
    view = corpus.view(source.facts.scope(today, DEFAULT_LANGUAGE))
    revision = next((each for each in view.standings if each.id == source.revision), None)
    if revision is None or revision.audience != "public" or view.standings[revision].why_not:
        return None
    # A shared document may have passages that are only for other products or regions.
    entries = [entry for entry in corpus.entries(revision) if not view.standing(entry).why_not]
    words = "".join(stretch.text for stretch in quoted_words(quote))
    at = next((place for place, entry in enumerate(entries) if entry.passage.text in words), 0)
    start = max(0, at - _AROUND)
    cards = [Verified.of(entry).record() for entry in entries[start : at + _AROUND]]
    before = list(content(cards[: at - start], headed=True))
    return Opened(revision.title, list(content(cards, headed=True)), len(before), len(cards) < len(entries))
