"""The reviewer that holds a draft to the documents in force. It knows nothing of the draft's evidence."""

import asyncio
from collections.abc import Iterator
from itertools import combinations

from baton.bot.authoring.artifacts import Sentence
from baton.bot.authoring.review.submission import Fault, Reading, Submission, quoted
from baton.knowledge.catalogue import Names
from baton.knowledge.contradictions import CLEAR, Statement, disagreement
from baton.knowledge.entries import Entry
from baton.knowledge.query import make_query
from baton.language import memo
from baton.language.text import fold, words

_PASSAGES = {True: 5, False: 3}  # in the draft's language, and in others
_FOR_THE_LLM = 6
_ASK = (
    "Each item has a sentence of a new help article and numbered statements from the shop's documents. Pick the "
    'statement that cannot be true together with the sentence, for the same product and condition, or "none".'
)


async def review(reading: Reading) -> list[Fault]:
    submission = reading.submission
    rivals = await asyncio.to_thread(lambda: {sentence: _rivals(sentence, submission) for sentence in reading.open})
    found = {sentence: scored[0][1] for sentence, scored in rivals.items() if scored and scored[0][0] >= CLEAR}
    faults = [_fault(sentence, statement, "It contradicts") for sentence, statement in found.items()]
    faults += await asyncio.to_thread(lambda: list(_within(reading)))
    numbers = [str(n) for n in range(1, _FOR_THE_LLM + 1)]
    offered = {
        sentence: dict(zip(numbers, (statement for _, statement in scored), strict=False))
        for sentence, scored in rivals.items()
        if scored and sentence not in found
    }
    title = submission.article.title
    items = {s: {"under": title, "statements": {n: each.text for n, each in offered[s].items()}} for s in offered}
    for sentence, number in (await reading.ask(_ASK, items, numbers)).items():
        if number in offered[sentence]:
            faults.append(_fault(sentence, offered[sentence][number], "The LLM finds that it contradicts"))
    return faults


def _fault(sentence: Sentence, statement: Statement, opening: str) -> Fault:
    revision = statement.entry.revision
    return Fault(
        "documents", sentence.text, f"{opening} {revision.document}@{revision.version}: {quoted(statement.text)}"
    )


def _rivals(sentence: Sentence, submission: Submission) -> list[tuple[float, Statement]]:
    """The statements in force that are nearest to the sentence, the likeliest to contradict it first."""
    article, corpus = submission.article, submission.corpus
    mask = submission.view.live & (corpus.index.documents != article.document)
    entries: dict[Entry, None] = {}
    for text in (sentence.text, f"{article.title} {sentence.text}"):
        search = corpus.index.search(make_query(text, corpus.catalogue, article.language))
        entries |= {found.entry: None for own, limit in _PASSAGES.items() for found in search.best(mask, limit, own)}
    statements = [
        Statement(entry, text)
        for entry in entries
        for text in entry.passage.statements
        if len(words(text)) >= 2
        and not text.endswith(("?", "？", ":", "："))
        and _applies(entry, text, sentence, submission)
    ]
    scored: list[tuple[float, Statement]] = []
    for family in corpus.models.families:
        own = [s for s in statements if corpus.models.family(article.language, s.entry.revision.language) == family]
        with memo.unkept():
            scores = disagreement(family, [(sentence.text, each.text) for each in own], corpus.catalogue) if own else []
        scored += zip(scores, own, strict=True)
    return sorted(scored, key=lambda pair: -pair[0])


def _applies(entry: Entry, text: str, sentence: Sentence, submission: Submission) -> bool:
    """Whether the statement would still stand beside the sentence, for some product and region."""
    article, catalogue, standing = submission.article, submission.corpus.catalogue, submission.view.standing(entry)
    for replaced in article.replaces:
        if replaced.document == entry.revision.document and fold(text) in fold(replaced.quote):
            return False
    for names, scope, covered in (
        (catalogue.products, article.products, standing.products),
        (catalogue.regions, article.regions, standing.regions),
    ):
        ours = _named(sentence.text, names) or set(scope)
        if ours and not ours & covered:
            return False
    return True


def _within(reading: Reading) -> Iterator[Fault]:
    """Two agents may have told customers different things. One reply's own sentences are taken to agree."""
    submission = reading.submission
    corpus, article = submission.corpus, submission.article
    sources = {sentence: {e.source for e in submission.cited(sentence)} for sentence in article.sentences}

    def could_meet(first: Sentence, second: Sentence) -> bool:
        named = [[_named(each.text, names) for each in (first, second)] for names in vars(corpus.catalogue).values()]
        return all(not a or not b or a & b for a, b in named) and bool(set(words(first.text)) & set(words(second.text)))

    pairs = [(a, b) for a, b in combinations(sources, 2) if not sources[a] & sources[b] and could_meet(a, b)]
    with memo.unkept():
        texts = [(first.text, second.text) for first, second in pairs]
        scores = disagreement(corpus.models.family(article.language), texts, corpus.catalogue) if pairs else []
    for (first, second), score in zip(pairs, scores, strict=True):
        if score >= CLEAR:
            yield Fault("itself", second.text, f"The draft also says {quoted(first.text)}")


def _named(text: str, names: Names) -> set[str]:
    return {mention.code for mention in names.find(text)}
