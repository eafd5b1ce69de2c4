"""The reviewer that holds each sentence to its own evidence. It knows nothing of the other documents."""

import asyncio
import re
from collections.abc import Iterator, Sequence

from baton.features.articles.artifacts import Evidence, Sentence
from baton.features.articles.review.figures import figures, unsupported_figures
from baton.features.articles.review.submission import Fault, Reading, Submission, quoted
from baton.knowledge.catalogue import without
from baton.language import lexicon
from baton.language.clauses import clauses, content, nearest
from baton.language.inference import implies, rules_out
from baton.language.languages import family_of
from baton.language.models import encoder
from baton.language.negation import denies
from baton.language.text import fold, has_unspaced, language_of, sentences, stem
from baton.routing.split import asks

_NAME = lexicon.compiled(
    r"https?://[!-~]*[\w/]|[\w.+-]+@[\w.-]*\w|\b[A-Za-z]+-?\d[\w-]*|(?<=[\w,] )[A-Z][A-Za-z]+|"
    + lexicon.either("review.weekday"),
    re.ASCII,
)
_SAME_MEANING = 0.55  # in cosine
_MOSTLY = 0.5
_IMPLIED, _RULED_OUT = 1.0, 3.0  # in log-odds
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
    # The title is shown in citations, and an LLM or a person may have worded it.
    title, everything = submission.article.title, "\n".join(f"{e.question}\n{e.quote}" for e in submission.evidence)
    if not (title in submission.article.questions or asks(title)):
        yield from (
            Fault("numbers", title, why) for why in unsupported_figures(title, everything, submission.corpus.catalogue)
        )
    for sentence in submission.article.sentences:
        text, cited = sentence.text, submission.cited(sentence)
        # Taking another sentence out can drop this one's condition, so this is checked even if it passed before.
        yield from (Fault("conditions", text, why) for why in _dropped_conditions(text, cited, submission))
        if sentence not in open_:
            continue
        if not cited:
            yield Fault("cited", text, f"No evidence is given for {quoted(text)}.")
            continue
        cited = _drawn_on(text, cited, submission)
        # What a customer says is no evidence, unless the reply confirms it.
        said = "\n".join(
            f"{e.question}\n{e.quote}" if lexicon.match("review.agrees", e.quote) else e.quote for e in cited
        )
        for criterion, reasons in (
            ("numbers", unsupported_figures(text, said, submission.corpus.catalogue)),
            ("numbers", _misplaced(text, said, submission)),
            ("names", _unknown_names(text, cited, submission)),
            ("negation", _reversals(text, cited)),
            ("stated", _additions(text, cited, submission)),
        ):
            yield from (Fault(criterion, text, why) for why in reasons)


def _drawn_on(text: str, cited: Sequence[Evidence], submission: Submission) -> list[Evidence]:
    """A sentence may join two of one reply and cite only the first. The words that it takes show the other."""
    sources = {evidence.source for evidence in cited}
    rest = content(text) - content(" ".join(evidence.quote for evidence in cited))
    others = (e for e in submission.evidence if e.source in sources and e not in cited)
    return [*cited, *(e for e in others if len(rest & content(e.quote)) >= (2 if has_unspaced(text) else 1))]


def _can_infer(*texts: str) -> bool:
    """Only one family of models has an inference model."""
    return all(family_of(language_of(text)) == "english" for text in texts)


def _follows(claim: str, cited: Sequence[Evidence]) -> bool:
    """Words that differ are no fault where the meaning is given."""
    premise = " ".join([cited[0].question, *(evidence.quote for evidence in cited)])
    return _can_infer(claim, premise) and implies([(premise, claim)])[0] >= _IMPLIED


def _misplaced(text: str, said: str, submission: Submission) -> Iterator[str]:
    """Where the evidence has two numbers of a kind, the model tells whether the draft took the wrong one."""
    ours, theirs = (figures(each, submission.corpus.catalogue) for each in (text, said))
    # It cannot convert units, so it is asked only about numbers that were copied.
    copied = {figure.written for figure in ours} <= {figure.written for figure in theirs}
    choice = any(a.quantity.dimension == b.quantity.dimension and not a.same(b) for a in ours for b in theirs)
    if copied and choice and _can_infer(text, said) and rules_out([(said, text)])[0] >= _RULED_OUT:
        yield "In the evidence, a number of this sentence is about something else."


def _unknown_names(text: str, cited: Sequence[Evidence], submission: Submission) -> Iterator[str]:
    catalogue, article = submission.corpus.catalogue, submission.article
    quotes = "\n".join(evidence.quote for evidence in cited)
    context = "\n".join([quotes, *(evidence.question for evidence in cited), submission.shop.team.name])
    for names, scope in ((catalogue.products, article.products), (catalogue.regions, article.regions)):
        given = {mention.code for mention in names.find(context)}.union(*names.kinds(quotes)) or set(scope)
        mentions = names.find(text)
        yield from (f"The evidence is not about {quoted(text[a:b])}." for a, b, code in mentions if code not in given)
        text = without(text, mentions)
    bare = re.sub(r"[\s-]", "", fold(context))
    for name in _NAME.findall(text):
        # A word may take another ending, as a country does in its adjective.
        forms = [fold(name), *([stem(fold(name)), fold(name)[: max(5, len(name) - 3)]] if name.isalpha() else [])]
        if not any(re.sub(r"[\s-]", "", form) in bare for form in forms):
            yield f"The evidence does not name {quoted(name)}."


def _reversals(text: str, cited: Sequence[Evidence]) -> Iterator[str]:
    given = [clause for evidence in cited for clause in clauses(evidence.quote)]
    whole = [sentence for evidence in cited for sentence in sentences(evidence.quote)]
    if any(fold(text).rstrip(".。!") == fold(sentence).rstrip(".。!") for sentence in whole):
        return
    # A denial that the draft has nowhere, or the evidence has nowhere, cannot merely have moved to another clause.
    for clause in clauses(text):
        theirs = nearest(clause, given) or (given if not content(" ".join(given)) else [])
        if not theirs or any(denies(other) == denies(clause) for other in theirs):
            continue
        ours, other = content(clause), content(theirs[0])
        alike = not other or len(ours & other) >= _MOSTLY * min(len(ours), len(other))
        if alike and not _follows(text, cited):
            yield f"{quoted(clause)} says the opposite of the evidence, {quoted(theirs[0])}."


def _dropped_conditions(text: str, cited: Sequence[Evidence], submission: Submission) -> Iterator[str]:
    article, catalogue = submission.article, submission.corpus.catalogue
    body = " ".join(sentence.text for sentence in article.sentences)
    for evidence in cited:
        for source in nearest(text, sentences(evidence.quote)):
            for condition in lexicon.pattern("review.condition").findall(source):
                wanted = content(condition)
                kept = len(wanted & content(body)) / len(wanted) if wanted else 1
                rests_on_it = content(text) & _governed(condition, source)
                if rests_on_it and kept < (_MOSTLY / 2 if lexicon.search("review.has_condition", text) else _MOSTLY):
                    yield f"The evidence holds only {quoted(condition)}, which the draft leaves out."
            about = f"{source} {evidence.question}" if lexicon.match("review.it", source) else source
            for names, scope in ((catalogue.products, article.products), (catalogue.regions, article.regions)):
                limited = {mention.code for mention in names.find(about)}
                named = {mention.code for mention in names.find(f"{article.title} {body}")}
                if limited and limited != names.codes and not limited & named and not (scope and set(scope) <= limited):
                    labels = " and ".join(names.labels[code] for code in sorted(limited))
                    yield f"The evidence is about {labels}, and the draft is not limited to that."


def _governed(condition: str, source: str) -> set[str]:
    """The words that a condition limits: those of its own clause or, if it opens one, of the whole sentence."""
    lead = re.split(r"[,;，；]", source.partition(condition)[0])[-1]
    return content(lead) or content(source.replace(condition, " "))


def _additions(text: str, cited: Sequence[Evidence], submission: Submission) -> Iterator[str]:
    """A clause may reword the evidence. One that shares neither its words nor its meaning is the writer's own."""
    context = " ".join(f"{evidence.question} {evidence.quote}" for evidence in cited)
    given = content(context)
    pieces = [
        piece for clause in clauses(text) for piece in lexicon.pattern("review.adds_a_claim", re.NOFLAG).split(clause)
    ]
    for piece in pieces:
        wanted = content(piece)
        if len(wanted - given) < (6 if has_unspaced(piece) else 2) or len(wanted & given) >= _MOSTLY * len(wanted):
            continue
        vector = encoder(submission.corpus.models.family(language_of(piece), language_of(context))).vector
        sources = [part for e in cited for part in (*clauses(e.quote), e.quote, f"{e.question} {e.quote}")]
        ours = vector(piece)
        near = max(float(ours @ vector(source)) for source in sources[:30]) >= _SAME_MEANING
        if not near and not _follows(text, cited):
            yield f"The evidence does not say {quoted(piece)}."
