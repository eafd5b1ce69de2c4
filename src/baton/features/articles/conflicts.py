"""Who disagrees with whom: an agent with a document, one agent with another, and what must go to end a conflict."""

from collections.abc import Iterator, Sequence
from itertools import product

from baton.features.articles.artifacts import Article, Conflict, Evidence, Issue, Replaced
from baton.knowledge.contradictions.claims import claim_in
from baton.knowledge.contradictions.definition import Answers, compare
from baton.knowledge.corpus import Corpus
from baton.knowledge.entries import Entry, share
from baton.knowledge.passages import Area
from baton.knowledge.thresholds import ALIKE, SUREST
from baton.language import lexicon
from baton.language.clauses import clauses
from baton.language.models import encoder
from baton.language.negation import denies
from baton.language.text import language_of, shorten


def side_of(entry: Entry, quote: str) -> Replaced:
    revision = entry.revision
    return Replaced(document=revision.document, version=revision.version, revision=revision.id, quote=quote)


def side_in(corpus: Corpus, revision: str, quote: str) -> Replaced | None:
    """The quote as one side of a conflict. None unless that revision is public and says it."""
    entry = next(_holding(Replaced(document="", version="", revision=revision, quote=quote), corpus), None)
    return side_of(entry, quote) if entry and quote.strip() else None


def entries_of(conflict: Conflict, corpus: Corpus) -> tuple[Entry, Entry] | None:
    """None unless both statements are still in public documents, and for some one product and region."""
    pairs = product(*(_holding(side, corpus) for side in conflict.sides))
    return next(((first, second) for first, second in pairs if first.meets(second)), None)


def common_area(first: Entry, second: Entry) -> Area:
    """Where two statements meet. Settling their conflict says nothing about other products or regions."""
    products, regions = (a & b if a and b else a | b for a, b in zip(first.area, second.area, strict=True))
    return products, regions


def denied_by(reply: Sequence[str], conflict: Conflict, corpus: Corpus) -> list[int]:
    """The sides that a reply shows to be wrong."""
    return [n for n, side in enumerate(conflict.sides) if _opposes(reply, side.quote, corpus)]


def to_strike_out(conflict: Conflict, wrong: Sequence[int], area: Area, corpus: Corpus) -> tuple[Replaced, ...]:
    """The wrong statements, their translations, and any other in `area` that clearly disagrees with the right one."""
    found: list[tuple[Entry, str]] = []
    for number, side in enumerate(conflict.sides):
        for entry in _holding(side, corpus):
            if number in wrong:
                found.append((entry, side.quote))
            else:
                rivals = (
                    d.theirs
                    for d in corpus.disagreements.get(entry, ())
                    if d.ours.text == side.quote
                    and all(map(share, d.theirs.entry.area, area))
                    and d.comparison.contradicts()
                )
                found += [(each.entry, each.text) for each in rivals if each.entry.revision.rank >= entry.revision.rank]
    found += [twin for entry, quote in found for twin in _translations(entry, quote, corpus)]
    return tuple(dict.fromkeys(side_of(entry, quote) for entry, quote in found))


def between_agents(article: Article, evidence: Sequence[Evidence], corpus: Corpus) -> list[Issue]:
    """An issue for each agent's reply that contradicts the draft, however many other replies agree with it."""
    used = {name for sentence in article.sentences for name in sentence.evidence}
    replies: dict[str, list[str]] = {each.source: [] for each in evidence if each.ticket_id}
    for each in (each for each in evidence if each.ticket_id):
        replies[each.source].append(each.claim)
    for each in (each for each in evidence if each.id in used):
        replies.pop(each.source, None)
    issues = []
    for source, claims in replies.items():
        opposed = [sentence for sentence in article.sentences if _opposes(claims, sentence.text, corpus)]
        if opposed := opposed or [s for s in article.sentences[:1] if _answers_otherwise(claims[0], s.text)]:
            reason = f"On {source} an agent said: “{shorten(' '.join(claims), 300)}”"
            issues.append(Issue(reviewer="sources", criterion="agents_agree", sentence=opposed[0].text, reason=reason))
    return issues


def _opposes(claims: Sequence[str], statement: str, corpus: Corpus) -> bool:
    family = corpus.models.family(*map(language_of, (statement, *claims)))
    vector = encoder(family).vector
    about = vector(statement)
    near = [claim for claim in claims if float(vector(claim) @ about) >= ALIKE or len(claim) < 30]
    pairs = [(claim_in(claim, corpus.catalogue), claim_in(statement, corpus.catalogue)) for claim in near]
    compared = compare(pairs, corpus.models)
    both_answer = Answers(weaker=SUREST, shortfall=0)  # they were written for the same question
    # A reply that gives the statement's own value bears it out, whatever other numbers it has.
    return not any(each.agrees for each in compared) and any(each.disputes(both_answer) for each in compared)


def _answers_otherwise(first: str, second: str) -> bool:
    pairs = ((first, second), (second, first))
    return any(
        lexicon.match("review.yes", one) and not _opens_with_no(one) and _opens_with_no(other) for one, other in pairs
    )


def _opens_with_no(reply: str) -> bool:
    return any(map(denies, clauses(reply)[:1]))


def _holding(side: Replaced, corpus: Corpus) -> Iterator[Entry]:
    for revision in corpus.revisions:
        if (revision.id, revision.audience) == (side.revision, "public"):
            yield from (entry for entry in corpus.entries(revision) if side.quote in entry.passage.text)


def _translations(entry: Entry, quote: str, corpus: Corpus) -> Iterator[tuple[Entry, str]]:
    """In each other language, the statement that is nearest in meaning."""
    ours = entry.revision
    for revision in corpus.revisions:
        if revision.edition == ours.edition and revision.language != ours.language and revision.audience == "public":
            entries = corpus.entries(revision)
            if len(revision.passages) == len(ours.passages):
                entries = [twin for twin in entries if twin.number == entry.number]
            vector = encoder(corpus.models.family(ours.language, revision.language)).vector
            about = vector(quote)
            scored = [(float(vector(text) @ about), twin, text) for twin in entries for text in twin.passage.statements]
            if scored and (best := max(scored, key=lambda each: each[0]))[0] >= ALIKE:
                yield best[1], best[2]
