"""The reviewer that holds each sentence to its own evidence. It knows nothing of the other documents."""

import asyncio
from collections.abc import Iterator, Sequence

from baton.features.articles.artifacts import Evidence, Sentence
from baton.features.articles.review.favours import favour_in
from baton.features.articles.review.submission import Fault, Reading, Submission
from baton.knowledge.support import Checker, Ground, Supported
from baton.knowledge.support.figures import unsupported_figures
from baton.language import lexicon
from baton.language.clauses import nearest
from baton.language.text import sentences
from baton.routing.split import asks

_ASK = (
    "Each item has a sentence of a help article and the evidence for it. Pick what the sentence gets wrong: "
    '"numbers", "names", "negation", "conditions" (it drops one) or "stated" (the evidence does not say it). '
    'Pick "none" if the evidence fully supports it.'
)


async def review(reading: Reading) -> list[Fault]:
    submission = reading.submission
    faults = await asyncio.to_thread(lambda: list(_faults(submission, reading.open)))
    doubted = {fault.sentence for fault in faults}
    items = {
        sentence: {"evidence": [{"asked": e.question, "quote": e.quote} for e in submission.cited(sentence)]}
        for sentence in reading.open
        if sentence.text not in doubted
    }
    chosen = await reading.ask(_ASK, items, ("numbers", "names", "negation", "conditions", "stated"))
    reason = "The LLM finds that the evidence does not support it."
    return [*faults, *(Fault(criterion, sentence.text, reason) for sentence, criterion in chosen.items())]


def _faults(submission: Submission, open_: Sequence[Sentence]) -> Iterator[Fault]:
    article, corpus = submission.article, submission.corpus
    # The title is shown in citations, and an LLM or a person may have worded it.
    title, everything = article.title, "\n".join(f"{e.question}\n{e.quote}" for e in submission.evidence)
    if not (title in article.questions or asks(title)):
        yield from (Fault("numbers", title, why) for why in unsupported_figures(title, everything, corpus.catalogue))
    said = [Supported(sentence.text, _grounds(sentence, submission)) for sentence in article.sentences]
    offered = list(dict.fromkeys(ground for sentence in said for ground in sentence.grounds))
    unread = {sentence.text for sentence in open_}
    for doubt in Checker(corpus.catalogue, corpus.models).doubts(said, offered):
        # Taking another sentence out can drop this one's condition, so that counts even if the sentence passed before.
        # What an agent adds for one customer ("but this time it is free") is rightly left out.
        drops_a_condition = doubt.criterion == "conditions"
        if (drops_a_condition and not favour_in(doubt.reason)) or (not drops_a_condition and doubt.sentence in unread):
            yield Fault(*doubt)
    for sentence in article.sentences:
        yield from (Fault("conditions", sentence.text, why) for why in _too_wide(sentence, submission))


def _grounds(sentence: Sentence, submission: Submission) -> tuple[Ground, ...]:
    """A sentence may join two of one reply and cite only the first, so each reply counts as a whole."""
    article, catalogue = submission.article, submission.corpus.catalogue
    scope = [catalogue.products.labels[code] for code in article.products]
    scope += [catalogue.regions.labels[code] for code in article.regions]

    def whole(cited: Evidence) -> Ground:
        text = "\n".join(each.quote for each in submission.evidence if each.source == cited.source)
        # What a customer says is no evidence, unless the reply confirms it.
        confirmed = cited.question if lexicon.match("review.agrees", text) else ""
        return Ground(text, f"{', '.join([submission.shop.team.name, *scope])}:\n{confirmed}", cited.question)

    return tuple(dict.fromkeys(map(whole, submission.cited(sentence))))


def _too_wide(sentence: Sentence, submission: Submission) -> Iterator[str]:
    """What was said of one product or region must not be published for all."""
    article, catalogue = submission.article, submission.corpus.catalogue
    draft = " ".join([article.title, *(each.text for each in article.sentences)])
    for evidence in submission.cited(sentence):
        for source in nearest(sentence.text, sentences(evidence.quote)):
            about = f"{source} {evidence.question}" if lexicon.match("review.it", source) else source
            for names, scope in ((catalogue.products, article.products), (catalogue.regions, article.regions)):
                limited, named = ({mention.code for mention in names.find(text)} for text in (about, draft))
                if limited and limited != names.codes and not limited & named and not (scope and set(scope) <= limited):
                    labels = " and ".join(names.labels[code] for code in sorted(limited))
                    yield f"The evidence is about {labels}, and the draft is not limited to that."
