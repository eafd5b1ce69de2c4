"""Goes on from the last answer by the order of its article: "what's next?", "how do I fix it?", "once more"."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import date

from baton.coordinator.checks.reconcile import is_contested
from baton.coordinator.checks.verify import Quote
from baton.coordinator.reply.record import Result
from baton.knowledge.corpus import Corpus
from baton.knowledge.entries import Entry
from baton.knowledge.finding.finder import Inquiry
from baton.knowledge.force import InHand
from baton.knowledge.passages.outline import Outline, has_steps
from baton.language.text import stem, terms, words
from baton.routing.intents import FRONT_DESK, NO_NEXT_STEP
from baton.routing.parts import Part
from baton.specialists.periods import has_period


def with_its_passages(part: Part, corpus: Corpus, today: date, language: str) -> Part:
    """Where the article's order does not tell which passages are meant, the part is left to the search."""
    if not (part.onward and part.in_hand):
        return part
    view = corpus.view(replace(part.scope(today, language), in_hand=None))
    article = corpus.article(part.in_hand.document, view)
    said = [entry for entry in article if entry.number in part.in_hand.said]
    anew = replace(part, in_hand=InHand(part.in_hand.document))
    if not said or len({entry.revision for entry in article}) > 1:
        return anew
    # A row of a table of faults holds its own remedy, and the next row is on another fault.
    if part.onward == "again" or any(entry.passage.kind == "row" for entry in said) or _is_midway(part.added, said):
        meant = said
    elif part.onward == "remedy":
        meant = said if any(has_steps(entry.passage) for entry in said) else []
    elif not (meant := _following(said[-1], article)):
        return Part(part.added, part.facts, NO_NEXT_STEP, FRONT_DESK, "context")
    return replace(anew, passages=tuple(entry.number for entry in meant))


def quote(result: Result, inquiry: Inquiry) -> None:
    """Gives the result its part's passages, unless another document contests one of them."""
    part = result.part
    assert part.in_hand
    article = inquiry.corpus.article(part.in_hand.document, inquiry.view)
    meant = [entry for entry in article if entry.number in part.passages]
    if not any(is_contested(entry, inquiry) for entry in meant):
        result.record.cards = [Quote.of(entry).record() for entry in meant]
        result.in_hand = replace(part.in_hand, said=part.passages)


def _is_midway(message: str, said: Sequence[Entry]) -> bool:
    """Whether the customer tells of a step that has others after it, as in "I have scanned it, now what?"."""
    steps = [step for entry in said if has_steps(entry.passage) for step in entry.passage.text.splitlines()]
    told = {stem(word) for word in words(message) if len(word) > 1}
    shared = [len(told.intersection(terms(step))) for step in steps]
    return bool(shared) and max(shared) > shared[-1]


def _following(last: Entry, article: Sequence[Entry]) -> list[Entry]:
    """The rest of its section, or the next one. In a policy, what comes next is what has a time set for it."""
    later = [entry for entry in article if entry.number > last.number]
    if last.revision.kind == "policy":
        later = [entry for entry in later if has_period(entry.passage.text)][:1] or later
    if not later:
        return []
    outline, first = Outline(last.revision.passages, last.revision.title), later[0].number
    end = max(outline.section(first)[-1], (outline.numbered_list(first) or [first])[-1])
    return [entry for entry in later if entry.number <= end]
