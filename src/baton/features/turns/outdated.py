"""A document may be withdrawn or replaced between the moment it is quoted and the moment the reply is written."""

from datetime import date

from baton.coordinator.reply.blocks import Quote
from baton.coordinator.reply.record import Result
from baton.features.turns.commit import Decision
from baton.knowledge.corpus import Corpus
from baton.workspace.shop import Shop


def is_outdated(decision: Decision, used: Shop, latest: Shop) -> bool:
    """Whether a quoted document has changed since. Other changes don't count, or edits could starve a slow turn."""
    before, after = used.team.corpus, latest.team.corpus
    if before is after:
        return False
    quoted = {block.source.document for block in decision.response.blocks if isinstance(block, Quote)}
    quoted |= {card.document for result in decision.response.results for card in result.record.cards if card.revision}
    # A strike changes a revision's passages, and not its id.
    was, now = ({r.id: r.passages for r in corpus.revisions if r.document in quoted} for corpus in (before, after))
    return was != now


def unless_outdated(result: Result, corpus: Corpus, today: date, language: str) -> Result:
    """For a late part, whose result may have waited in the inbox for as long as the service was down."""
    if result.record.status != "answered" or not (quoted := [card for card in result.record.cards if card.revision]):
        return result
    view, ids = corpus.view(result.part.facts.scope(today, language)), {card.revision for card in quoted}
    entries = [e for r in corpus.revisions if r.id in ids for e in corpus.entries(r) if not view.standing(e).why_not]
    if all(any(e.revision.id == card.revision and card.quote in e.passage.text for e in entries) for card in quoted):
        return result
    dropped = Result.of(result.part, "escalated", "no_evidence")
    dropped.handoffs, dropped.events, dropped.record.specialist = (
        result.handoffs,
        result.events,
        result.record.specialist,
    )
    dropped.staff.why = "the document that answered it was changed or withdrawn before the reply could be sent"
    return dropped
