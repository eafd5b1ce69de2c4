"""The reviewer that tries the draft out: conversations are played with it and without it."""

import asyncio
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import product
from typing import TypeVar

from baton.coordinator.reply.record import TurnRecord
from baton.features.articles.review.rehearsal import as_if_published, play, sealed
from baton.features.articles.review.submission import Fault, Reading, Submission
from baton.features.evaluation.cases import VERDICTS, Case, Expectation, judge
from baton.knowledge.corpus import Corpus
from baton.knowledge.finding.verdicts import Verdicts
from baton.knowledge.force import Scope
from baton.knowledge.query import make_query
from baton.knowledge.search import Candidate
from baton.knowledge.support import quoted
from baton.knowledge.thresholds import CONCEIVABLE, READ_ACROSS
from baton.language import memo
from baton.language.models import encoder, sharing_vectors
from baton.language.runtime.body import Vectors
from baton.language.text import sentences, terms
from baton.routing.entities import find_entities
from baton.routing.split import asks
from baton.workspace.shop import Shop

T = TypeVar("T")
MAX_SEARCHED = 1000  # of the tests, and again of the past questions
MAX_PLAYED = 40  # likewise
_PLACES = 8  # a passage that the search puts lower is never read
_MAX_PIECES = 6
_MIGHT_ANSWER = -3.0  # in the first reader's log-odds: a chance of one in twenty
_SAME_NEED, _LIKE_IT, _NEAR = 0.72, 0.55, 0.3  # in cosine


async def review(reading: Reading) -> list[Fault]:
    submission = reading.submission
    if not submission.cases and not submission.past:
        reading.notes.append("There are no conversation tests or past answers to try.")
        return []
    before = sealed(submission.shop)
    after = await asyncio.to_thread(as_if_published, before, submission.article, submission.today)
    said = [[turn.say for turn in case.turns] for case in submission.cases]
    cases = await asyncio.to_thread(_touched, submission.cases, said, after, reading)
    questions = list(dict.fromkeys(submission.past))
    past = await asyncio.to_thread(_touched, questions, [[question] for question in questions], after, reading)
    reading.notes.append(f"It could touch {len(cases)} of the tests and {len(past)} of the past questions.")
    faults = [await _worse_case(case, before, after, reading) for case in cases]
    faults += [await _lost_answer(question, before, after, submission) for question in past]
    return [fault for fault in faults if fault]


def _touched(items: Sequence[T], said: Sequence[Sequence[str]], after: Shop, reading: Reading) -> list[T]:
    """Those that the draft might answer, or whose search finds what it changes or disputes. Nearest first.

    Playing a conversation costs many times more than this, and most that find the draft are about something else.
    """
    submission, corpus = reading.submission, after.team.corpus
    draft, replaced = submission.article.document, {each.document for each in submission.article.replaces}
    with memo.unkept():
        disputed = {
            dispute.theirs.entry
            for entry in corpus.index.entries
            if entry.revision.document == draft
            for dispute in corpus.disagreements.get(entry, ())
            if dispute.comparison.score >= CONCEIVABLE
        }
    # What the draft takes away is found only in the documents as they are now.
    takes_away = {draft, *replaced} & set(submission.corpus.index.documents.tolist())
    corpora = [corpus, submission.corpus] if takes_away else [corpus]
    places: dict[int, int] = {}
    for number, messages in enumerate(said[:MAX_SEARCHED]):
        for found, verdicts in _searched(messages, corpora, submission):
            entry, document = found.entry, found.entry.revision.document
            if document in takes_away or entry in disputed or (document == draft and _might_answer(found, verdicts)):
                places[number] = min(places.get(number, _PLACES), found.place)
    if left := max(0, len(items) - MAX_SEARCHED) + max(0, len(places) - MAX_PLAYED):
        reading.notes.append(f"{left} more were not tried.")
    return [items[number] for number in sorted(places, key=places.__getitem__)[:MAX_PLAYED]]


def _searched(
    messages: Sequence[str], corpora: Sequence[Corpus], submission: Submission
) -> Iterator[tuple[Candidate, Verdicts]]:
    """The passages that a turn might read for these messages, or for any one of their sentences."""
    pieces = dict.fromkeys(piece for message in messages for piece in (message, *sentences(message)[:_MAX_PIECES]))
    products = frozenset(m.code for text in messages for m in find_entities(text, corpora[0].catalogue).products)
    for piece, corpus in product(pieces, corpora):
        query = make_query(piece, corpus.catalogue, submission.article.language)
        live = corpus.view(Scope(submission.today, query.language, products)).live
        search, verdicts = corpus.search(query), Verdicts(corpus, query, products)
        with sharing_vectors(_kept_vectors(piece)):
            found = [*search.best(live, _PLACES, True), *search.best(live, READ_ACROSS, False)]
        yield from ((candidate, verdicts) for candidate in found)


@lru_cache(maxsize=4 * MAX_SEARCHED)
def _kept_vectors(piece: str) -> dict[object, Vectors]:
    """Every review searches for much the same messages. They may be customers', so they stay off the disk."""
    return {}


def _might_answer(found: Candidate, verdicts: Verdicts) -> bool:
    """The first reader can underrate a passage, so the search's best is never ruled out on its word alone."""
    is_best = found.place == 0 and found.meaning >= _NEAR
    return is_best or verdicts.on([(found.entry, found.entry.alone)])[0] >= _MIGHT_ANSWER


async def _worse_case(case: Case, before: Shop, after: Shop, reading: Reading) -> Fault | None:
    submission = reading.submission
    conversation = ([turn.say for turn in case.turns], case.today or submission.today, case.customer)
    now = await play(after, *conversation)
    if all(judge(expected, record)[0] == "right" for expected, record in zip(case.turns, now, strict=True)):
        return None
    for expected, old, new in zip(case.turns, await play(before, *conversation), now, strict=True):
        was, (verdict, failed) = judge(expected, old)[0], judge(expected, new)
        if VERDICTS.index(verdict) <= VERDICTS.index(was):
            continue
        if await asyncio.to_thread(_records_the_gap, expected, new, submission):
            reading.notes.append(f"The test {case.id} expects no answer to what the draft answers: update it.")
            continue
        if _only_the_source_differs(expected, new, submission):
            reading.notes.append(f"The test {case.id} gets the same answer, but from the draft: update it.")
            continue
        return Fault("tests", None, f"The test {case.id} goes from {was} to {verdict}: the reply {'; '.join(failed)}.")
    return None


async def _lost_answer(question: str, before: Shop, after: Shop, submission: Submission) -> Fault | None:
    [old], [new] = [await play(shop, [question], submission.today) for shop in (before, after)]
    article = submission.article
    quotes = {card.quote for part in new.parts for card in part.cards}
    lost = [part for part in old.parts if part.cards and not quotes & {card.quote for card in part.cards}]
    changed = {article.document, *(replaced.document for replaced in article.replaces)}
    for part in lost:
        instead = next((each.cards for each in new.parts if each.question == part.question), [])
        from_draft = any(card.document == article.document for card in instead)
        meant = part.cards[0].document in changed or await asyncio.to_thread(_same_need, part.question, submission)
        if not instead or (from_draft and not meant):
            outcome = "would be answered from the draft" if instead else "would get no answer"
            source = f"{part.cards[0].document}@{part.cards[0].version}"
            # Not the question: erasing the customer who asked it would not reach this article.
            answer = quoted(part.cards[0].quote)
            return Fault("past_answers", None, f"A question that {source} answers with {answer} {outcome}.")
    return None


def _only_the_source_differs(expected: Expectation, record: TurnRecord, submission: Submission) -> bool:
    """A draft may repeat what a document says, and then be quoted in its place."""
    from_draft = any(card.document == submission.article.document for part in record.parts for card in part.cards)
    any_source = expected.model_copy(update={"cites": []})
    return from_draft and bool(expected.says) and judge(any_source, record)[0] == "right"


def _records_the_gap(expected: Expectation, record: TurnRecord, submission: Submission) -> bool:
    """A test that expects a ticket for the very gap or conflict that the draft settles is out of date, not broken."""
    article = submission.article
    ours = [part for part in record.parts if any(card.document == article.document for card in part.cards)]
    settled = {"no_evidence", *(["conflict"] if article.replaces else [])}
    answered = bool(ours) or bool(article.replaces and record.outcome == "answered")
    parts = ours or record.parts
    return (
        answered and bool(settled & set(expected.escalation)) and all(_same_need(p.question, submission) for p in parts)
    )


def _same_need(question: str, submission: Submission) -> bool:
    """The customer's own story and the shop's name are no part of the need."""
    corpus, article = submission.corpus, submission.article
    question = " ".join(filter(asks, sentences(question))) or question
    asked, *ours = (make_query(text, corpus.catalogue, article.language) for text in (question, *submission.headings))
    vector = encoder(corpus.models.family(asked.language, article.language)).vector
    meaning = vector(asked.keywords)
    likeness = max(float(meaning @ vector(query.keywords)) for query in ours)
    wanted = set(terms(asked.keywords)) - set(terms(submission.shop.team.name))
    covered = wanted & set(terms(" ".join([*submission.headings, *(sentence.text for sentence in article.sentences)])))
    return likeness >= _SAME_NEED or (likeness >= _LIKE_IT and 3 * len(covered) >= 2 * len(wanted))
