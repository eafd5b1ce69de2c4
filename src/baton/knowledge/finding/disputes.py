"""Which other documents contest a passage, as the answer to one question."""

from baton.knowledge.contradictions.claims import Statement, claiming
from baton.knowledge.contradictions.definition import Answers
from baton.knowledge.contradictions.disagreements import Disagreement
from baton.knowledge.entries import Entry
from baton.knowledge.finding.finder import Inquiry
from baton.knowledge.thresholds import (
    BEYOND_DOUBT,
    CONCEIVABLE,
    DISPUTED,
    HINTED,
    MIGHT_ANSWER,
    SECOND_OPINIONS,
    SUREST,
)


def disputes_over(entry: Entry, inquiry: Inquiry) -> list[Disagreement]:
    return [dispute for dispute in candidates(entry, inquiry) if counts(dispute, inquiry)]


def is_flatly_contradicted(entry: Entry, inquiry: Inquiry) -> bool:
    """Whether a document in force, of the same rank or a better one, plainly denies a sentence, whatever is asked.

    It reads nothing for the question, so it is cheap enough for every passage of a long answer.
    """
    rank = entry.revision.rank
    return any(
        d.theirs.entry.revision.rank >= rank and d.comparison.contradicts(BEYOND_DOUBT) for d in _known(entry, inquiry)
    )


def yields_on_a_hint(entry: Entry, other: Entry) -> bool:
    """Marketing gives way to a manual or a policy on less evidence than any other document does."""
    return entry.revision.kind == "marketing" and other.revision.kind in ("manual", "policy")


def candidates(entry: Entry, inquiry: Inquiry) -> list[Disagreement]:
    return list(dict.fromkeys((*_known(entry, inquiry), *_noticed(entry, inquiry))))


def as_answers(dispute: Disagreement, inquiry: Inquiry) -> Answers:
    entry = dispute.ours.entry
    texts = [(entry, dispute.ours.text), (dispute.theirs.entry, dispute.theirs.text), (entry, entry.passage.text)]
    ours, theirs, whole = (max(-SUREST, min(verdict, SUREST)) for verdict in inquiry.verdicts.on(texts))
    return Answers(min(ours, theirs), max(0, whole - ours))


def counts(dispute: Disagreement, inquiry: Inquiry) -> bool:
    if dispute.comparison.score < CONCEIVABLE:
        return False
    bar = HINTED if yields_on_a_hint(dispute.ours.entry, dispute.theirs.entry) else DISPUTED
    if dispute.comparison.contradicts(BEYOND_DOUBT):
        return True
    # By itself, a sentence on a neighbouring matter often reads as an answer. In a weak pair, its passage must too.
    return dispute.comparison.disputes(as_answers(dispute, inquiry), bar) and (
        dispute.comparison.score >= DISPUTED or inquiry.once_read(dispute.theirs.entry) >= MIGHT_ANSWER
    )


def _known(entry: Entry, inquiry: Inquiry) -> list[Disagreement]:
    return [d for d in inquiry.corpus.disagreements.get(entry, ()) if inquiry.view.overlap(entry, d.theirs.entry)]


def _noticed(entry: Entry, inquiry: Inquiry) -> list[Disagreement]:
    """Statements worded too differently for the index to pair them, which this question brings together."""
    if not claiming(entry):
        return []
    hits = [hit for hit in inquiry.second_opinions(entry) if hit.confidence >= MIGHT_ANSWER]
    others = [hit.entry for hit in hits if inquiry.view.overlap(entry, hit.entry) and claiming(hit.entry)]
    pairs = [(_answering(entry, inquiry), _answering(other, inquiry)) for other in others[:SECOND_OPINIONS]]
    return inquiry.corpus.disagreements.between(pairs)


def _answering(entry: Entry, inquiry: Inquiry) -> Statement:
    statements = claiming(entry)
    verdicts = inquiry.verdicts.on([(entry, statement.text) for statement in statements])
    return statements[verdicts.index(max(verdicts))]
