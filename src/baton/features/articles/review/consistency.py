"""The reviewer that holds a draft to the documents in force. It knows nothing of the draft's evidence."""

import asyncio
from collections.abc import Iterator
from itertools import combinations

from baton.features.articles.artifacts import Sentence
from baton.features.articles.review.rivals import named, nearest_to, rivals_of
from baton.features.articles.review.submission import Fault, Reading
from baton.knowledge.contradictions.claims import Statement, claim_in
from baton.knowledge.contradictions.definition import compare
from baton.knowledge.support import quoted
from baton.language import memo
from baton.language.text import words

_FOR_THE_LLM = 8
_ASK = (
    "Each item has a sentence of a new help article and numbered statements from the shop's documents. Pick the "
    'statement that cannot be true together with the sentence, for the same product and condition, or "none".'
)


async def review(reading: Reading) -> list[Fault]:
    submission = reading.submission
    found = await asyncio.to_thread(lambda: dict(_contradicted(reading)))
    faults = [_fault(sentence, statement, "It contradicts") for sentence, statement in found.items()]
    faults += await asyncio.to_thread(lambda: list(_within(reading)))
    numbers = [str(n) for n in range(1, _FOR_THE_LLM + 1)]
    offered: dict[Sentence, dict[str, Statement]] = {}
    for sentence in reading.open if reading.llm else ():
        if sentence not in found and (near := await asyncio.to_thread(nearest_to, sentence.text, submission)):
            offered[sentence] = {number: rival.statement for number, rival in zip(numbers, near, strict=False)}
    title = submission.article.title
    items = {s: {"under": title, "statements": {n: each.text for n, each in offered[s].items()}} for s in offered}
    for sentence, number in (await reading.ask(_ASK, items, numbers)).items():
        if number in offered[sentence]:
            faults.append(_fault(sentence, offered[sentence][number], "The LLM finds that it contradicts"))
    return faults


def _contradicted(reading: Reading) -> Iterator[tuple[Sentence, Statement]]:
    for sentence in reading.open:
        if found := [rival for rival in rivals_of(sentence.text, reading.submission) if rival.contradicts]:
            yield sentence, max(found, key=lambda rival: rival.chance).statement


def _fault(sentence: Sentence, statement: Statement, opening: str) -> Fault:
    revision = statement.entry.revision
    return Fault(
        "documents", sentence.text, f"{opening} {revision.document}@{revision.version}: {quoted(statement.text)}"
    )


def _within(reading: Reading) -> Iterator[Fault]:
    """Two agents may have told customers different things. One reply's own sentences are taken to agree."""
    submission = reading.submission
    corpus, article = submission.corpus, submission.article
    sources = {sentence: {e.source for e in submission.cited(sentence)} for sentence in article.sentences}

    def could_meet(first: Sentence, second: Sentence) -> bool:
        scopes = [[named(each.text, names) for each in (first, second)] for names in vars(corpus.catalogue).values()]
        return all(not a or not b or a & b for a, b in scopes) and bool(
            set(words(first.text)) & set(words(second.text))
        )

    pairs = [(a, b) for a, b in combinations(sources, 2) if not sources[a] & sources[b] and could_meet(a, b)]
    claims = {sentence: claim_in(sentence.text, corpus.catalogue) for sentence in sources}
    with memo.unkept():
        compared = compare([(claims[first], claims[second]) for first, second in pairs], corpus.models)
        opposed = [pair for pair, comparison in zip(pairs, compared, strict=True) if comparison.contradicts()]
    for first, second in opposed:
        if not corpus.disagreements.both_right(first.text, second.text):
            yield Fault("itself", second.text, f"The draft also says {quoted(first.text)}")
