"""Cheap checks of a draft's form. What fails them is not worth a reviewer's time."""

import asyncio
from collections.abc import Iterator

from baton.coordinator.private.masking import MASK
from baton.features.articles.review.submission import Fault, Reading, Submission
from baton.knowledge.force import Scope
from baton.knowledge.passages.quotes import is_same_statement
from baton.knowledge.problems import BadFileError
from baton.knowledge.support import quoted
from baton.language import lexicon
from baton.language.text import fold

MAX_SENTENCES = 40
MAX_QUESTIONS = 20
MAX_CHARACTERS = 1000
_PLACEHOLDER = lexicon.compiled(rf"{MASK}|\{{\{{.*?\}}\}}|{lexicon.either('review.placeholder')}")


async def review(reading: Reading) -> list[Fault]:
    submission = reading.submission
    if faults := list(_size(submission)):
        return faults
    return await asyncio.to_thread(lambda: list(_form(submission)) or list(_sources(submission)))


def _size(submission: Submission) -> Iterator[Fault]:
    article = submission.article
    if not article.title.strip():
        yield Fault("size", None, "It has no title.")
    if not any(sentence.text.strip() for sentence in article.sentences):
        yield Fault("size", None, "It says nothing.")
    for things, count, limit in (
        ("sentences", len(article.sentences), MAX_SENTENCES),
        ("questions", len(article.questions), MAX_QUESTIONS),
    ):
        if count > limit:
            yield Fault("size", None, f"It has {count} {things}, and may have {limit}.")
    for text in _texts(submission):
        if len(text) > MAX_CHARACTERS:
            yield Fault("size", text, f"{quoted(text)} is longer than {MAX_CHARACTERS} characters.")


def _form(submission: Submission) -> Iterator[Fault]:
    article, corpus = submission.article, submission.corpus
    if article.folder not in submission.shop.team.capabilities:
        yield Fault("publishable", None, f"No specialist reads the folder {quoted(article.folder)}.")
    if article.language not in {*corpus.languages, *(revision.language for revision in corpus.revisions)}:
        yield Fault("publishable", None, f"The workspace does not have the language {quoted(article.language)}.")
    try:
        article.revision(corpus.catalogue)
    except BadFileError as error:
        yield Fault("publishable", None, f"It could not be published: {error}.")
    for text in _texts(submission):
        if found := _PLACEHOLDER.search(text):
            yield Fault("no_placeholder", text, f"{quoted(found[0])} stands where something is missing.")


def _sources(submission: Submission) -> Iterator[Fault]:
    standings = submission.corpus.view(Scope(submission.today)).standings
    public = [revision for revision, where in standings.items() if revision.audience == "public" and not where.why_not]

    def in_force(document: str, quote: str) -> bool:
        own = (revision for revision in public if revision.document == document)
        return any(fold(quote) in fold(" ".join(p.text for p in r.passages if p.quotable)) for r in own)

    for sentence in submission.article.sentences:
        cited = submission.cited(sentence)
        for missing in sorted(set(sentence.evidence) - {evidence.id for evidence in cited}):
            yield Fault("sources", sentence.text, f"It cites {missing}, and there is no such evidence.")
        for evidence in cited:
            if evidence.document and not in_force(evidence.document, evidence.quote):
                reason = f"No public version of {evidence.document} in force says {quoted(evidence.quote)}."
                yield Fault("sources", sentence.text, reason)
    for replaced in submission.article.replaces:
        if not in_force(replaced.document, replaced.quote):
            yield Fault("sources", None, f"{replaced.document} no longer says {quoted(replaced.quote)}.")
        for sentence in submission.article.sentences:
            if is_same_statement(sentence.text, replaced.quote):
                yield Fault("sources", sentence.text, f"It says what it strikes out of {replaced.document}.")


def _texts(submission: Submission) -> list[str]:
    return [*submission.headings, *(sentence.text for sentence in submission.article.sentences)]
