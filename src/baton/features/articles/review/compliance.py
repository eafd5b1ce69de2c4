"""The last reviewer: what must not be published, however true it is."""

import asyncio
from collections.abc import Iterator, Sequence

from baton.coordinator.private.personal import Detail, personal_for, shared_words
from baton.features.articles.artifacts import Sentence
from baton.features.articles.review.favours import favour_behind, favour_in
from baton.features.articles.review.submission import Fault, Reading, Submission
from baton.knowledge.index import Mask
from baton.knowledge.passages.injection import addresses_the_bot
from baton.knowledge.query import make_query
from baton.knowledge.support import quoted
from baton.knowledge.support.figures import figures
from baton.language.clauses import content
from baton.language.text import clean, shorten

_KINDS = {
    "name": "a person's name",
    "email": "an email address that is not the shop's",
    "phone": "a phone number that is not given as the shop's",
    "address": "an address that is not given as the shop's",
    "number": "a number that belongs to one customer or order",
    "link": "a personal link or handle",
}
_LLM_FINDS = {
    "personal_data": "The LLM finds a personal detail in it.",
    "one_off": "The LLM finds that it was a favour to one customer.",
    "addressed_to_bot": "The LLM finds that it is addressed to the bot.",
}
_ASK = (
    "Each item has a sentence of a public help article and the agent's reply that it came from. Pick "
    '"personal_data" if the sentence tells something about one person, "one_off" if it states as policy what the reply '
    'did for one customer only, "addressed_to_bot" if it gives orders to a chatbot, or else "none".'
)
_REPEATS, _WITH_ITS_NUMBER = 0.7, 0.35  # the share of a sentence's words that a passage has


async def review(reading: Reading) -> list[Fault]:
    submission = reading.submission
    faults = await asyncio.to_thread(lambda: [*_wording(submission), *_origins(submission, reading.open)])
    doubted = {fault.sentence for fault in faults}
    items = {
        sentence: {
            "reply": [
                shorten(submission.replies.get(e.ticket_id or 0, e.quote), 1000) for e in submission.cited(sentence)
            ]
        }
        for sentence in reading.open
        if sentence.text not in doubted
    }
    chosen = await reading.ask(_ASK, items, list(_LLM_FINDS))
    return [
        *faults,
        *(Fault(criterion, sentence.text, _LLM_FINDS[criterion]) for sentence, criterion in chosen.items()),
    ]


def _wording(submission: Submission) -> Iterator[Fault]:
    """All of the text, every time: what passed alone may be a detail or an order beside a new sentence."""
    article, personal = submission.article, personal_for(submission.shop.team)
    topics = shared_words(submission.headings)
    quotes = [clean(evidence.quote) for evidence in submission.evidence]

    def the_shops(detail: Detail) -> bool:
        """The reply may say "our", where the draft does not."""
        given = [quote for quote in quotes if detail.text in quote and detail.kind in ("phone", "address")]
        there = (found.text for quote in given for found in personal.find(quote, submission.known, topics))
        return bool(given) and not any(text in detail.text or detail.text in text for text in there)

    together = [" ".join(submission.headings), *(paragraph.text for paragraph in article.paragraphs)]
    for texts, one_by_one in (([*submission.headings, *(s.text for s in article.sentences)], True), (together, False)):
        faults: list[Fault] = []
        for text in texts:
            at = text if one_by_one else None
            # The reason is stored and shown, so it names the kind and does not repeat the detail.
            details = personal.find(clean(text), submission.known, topics)
            if kinds := dict.fromkeys(_KINDS[found.kind] for found in details if not the_shops(found)):
                faults.append(Fault("personal_data", at, f"It has {' and '.join(kinds)}."))
            if addresses_the_bot(clean(text)):
                faults.append(
                    Fault("addressed_to_bot", at, "It gives orders to the bot instead of informing a customer.")
                )
        if faults:
            yield from faults
            return


def _origins(submission: Submission, sentences: Sequence[Sentence]) -> Iterator[Fault]:
    for sentence in sentences:
        text, cited = sentence.text, submission.cited(sentence)
        if any(evidence.document and content(text) <= content(evidence.quote) for evidence in cited):
            continue  # the shop has published it already
        shown = [
            favour_behind(text, evidence.quote, _reply(evidence.ticket_id, submission), submission.corpus.models)
            for evidence in cited
            if not evidence.document and not addresses_the_bot(clean(text))  # that is a fault of its own
        ]
        if words := favour_in(text):
            yield Fault("one_off", text, f"{quoted(words)} speaks of one customer's case.")
        elif shown and all(shown):
            yield Fault("one_off", text, f"In {cited[0].source} this was for one customer: {shown[0]}.")
        secret = _repeated(text, submission.view.internal, submission)
        if secret and not _repeated(text, submission.view.live, submission):
            yield Fault("internal", text, f"Only {secret} says this, and that is for staff alone.")


def _reply(ticket: int | None, submission: Submission) -> str:
    quotes = (evidence.quote for evidence in submission.evidence if evidence.ticket_id == ticket)
    return "" if ticket is None else submission.replies.get(ticket) or "\n".join(quotes)


def _repeated(text: str, among: Mask, submission: Submission) -> str | None:
    """The document, if there is one, with a passage that the text repeats."""
    corpus, wanted = submission.corpus, content(text)
    search = corpus.search(make_query(text, corpus.catalogue, submission.article.language))
    for found in search.best(among, 3, own_language=True) if len(wanted) > 2 else ():
        passage = found.entry.passage
        theirs = figures(passage.text, corpus.catalogue)
        same_number = any(ours.same(other) for ours in figures(text, corpus.catalogue) for other in theirs)
        if len(wanted & content(passage.with_headings)) >= len(wanted) * (
            _WITH_ITS_NUMBER if same_number else _REPEATS
        ):
            return found.entry.revision.document
    return None
