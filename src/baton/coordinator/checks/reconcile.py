"""Weighs a verified passage against the other documents in force: it stands, is outranked, or is in conflict."""

from dataclasses import dataclass

from baton.coordinator.checks.verify import Quote
from baton.coordinator.reply.record import SetAside
from baton.knowledge.contradictions.disagreements import Disagreement
from baton.knowledge.entries import Entry
from baton.knowledge.finding.disputes import as_answers, disputes_over, yields_on_a_hint
from baton.knowledge.finding.finder import Inquiry
from baton.knowledge.thresholds import ABOUT_AS_SURE, CLEARLY_BETTER, READS_AS_AN_ANSWER, RIVAL, SHARE_FOR_A_HINT, SURE


@dataclass(frozen=True)
class Stands:
    quote: Quote
    outranked: tuple[SetAside, ...] = ()


@dataclass(frozen=True)
class Conflict:
    sides: tuple[Quote, Quote]


def reconcile(entry: Entry, inquiry: Inquiry) -> Stands | Conflict:
    """No vote, and never "the newer": between different documents only rank decides."""
    rank = entry.revision.rank
    disputes = disputes_over(entry, inquiry)
    outranked = tuple(_outranked(d.theirs.entry) for d in disputes if d.theirs.entry.revision.rank < rank)
    threats = [dispute for dispute in disputes if _threatens(dispute, inquiry)]
    quote = _uncontested_part(entry, threats, inquiry) if threats else Quote.of(entry)
    if quote is None:
        strongest = max(threats, key=lambda dispute: (dispute.theirs.entry.revision.rank, dispute.comparison.score))
        if strongest.theirs.entry.revision.rank == rank:
            return Conflict((Quote(entry, strongest.ours.text), Quote(strongest.theirs.entry, strongest.theirs.text)))
        return _instead(entry, strongest.theirs.entry, inquiry)
    if higher := _higher_answer(entry, inquiry):
        return _instead(entry, higher, inquiry)
    return Stands(quote, outranked)


def reconcile_with(entry: Entry, opposed: Entry, inquiry: Inquiry) -> Stands | Conflict:
    """For two passages that the LLM says disagree. It has no say in which of them stands."""
    if not inquiry.view.overlap(entry, opposed) or inquiry.corpus.disagreements.are_marked(entry, opposed):
        return reconcile(entry, inquiry)
    if entry.revision.rank == opposed.revision.rank:
        return Conflict((Quote.of(entry), Quote.of(opposed)))
    loser, winner = sorted((entry, opposed), key=lambda side: side.revision.rank)
    return _instead(loser, winner, inquiry)


def is_contested(entry: Entry, inquiry: Inquiry) -> bool:
    return any(_threatens(dispute, inquiry) for dispute in disputes_over(entry, inquiry))


def _threatens(dispute: Disagreement, inquiry: Inquiry) -> bool:
    """A better-ranked passage would be quoted instead, so it must clearly disagree, or else be an answer itself."""
    ours, theirs = dispute.ours.entry, dispute.theirs.entry
    if theirs.revision.rank <= ours.revision.rank:
        return theirs.revision.rank == ours.revision.rank
    answers = inquiry.confidence(theirs) >= RIVAL or as_answers(dispute, inquiry).weaker >= READS_AS_AN_ANSWER
    return answers or yields_on_a_hint(ours, theirs) or dispute.comparison.contradicts()


def _instead(loser: Entry, winner: Entry, inquiry: Inquiry) -> Stands | Conflict:
    verdict = reconcile(winner, inquiry)
    return Stands(verdict.quote, (_outranked(loser), *verdict.outranked)) if isinstance(verdict, Stands) else verdict


def _higher_answer(entry: Entry, inquiry: Inquiry) -> Entry | None:
    """A better-ranked document that answers about as well is preferred, even if the two are not known to disagree."""
    bar = SURE if entry.revision.kind == "marketing" else max(SURE, ABOUT_AS_SURE * inquiry.confidence(entry))
    return next(
        (
            hit.entry
            for hit in inquiry.read_so_far()
            if hit.confidence >= (SHARE_FOR_A_HINT * SURE if yields_on_a_hint(entry, hit.entry) else bar)
            and hit.entry.revision.rank > entry.revision.rank
            and inquiry.view.overlap(entry, hit.entry)
        ),
        None,
    )


def _uncontested_part(entry: Entry, threats: list[Disagreement], inquiry: Inquiry) -> Quote | None:
    """The sentences before or after the contested ones, if they are what the question is about."""
    text, statements = entry.passage.text, entry.passage.statements
    contested = [n for n, statement in enumerate(statements) if any(statement in d.ours.text for d in threats)]
    if not contested:
        return None
    start, last = text.find(statements[contested[0]]), statements[contested[-1]]
    rests = [rest for rest in (text[:start].strip(), text[text.rfind(last) + len(last) :].strip()) if rest]
    if not rests or entry.passage.kind != "paragraph":
        return None
    verdicts = inquiry.verdicts.on([(entry, piece) for piece in (*rests, *(statements[n] for n in contested))])
    best = max(range(len(rests)), key=verdicts.__getitem__)
    return Quote(entry, rests[best]) if verdicts[best] >= max(verdicts[len(rests) :]) + CLEARLY_BETTER else None


def _outranked(entry: Entry) -> SetAside:
    return SetAside(document=entry.revision.document, version=entry.revision.version, why="outranked")
