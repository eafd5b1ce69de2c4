"""Questions with known answers, as Baton reads them. The calibration is fitted on these."""

import asyncio
from collections.abc import Callable
from dataclasses import dataclass
from datetime import date
from functools import partial

import numpy as np
import yaml
from shops import read_shops
from sites import read_sites

from baton.coordinator.checks.verify import Quote
from baton.features.articles.artifacts import Article
from baton.features.evaluation.cases import read_cases
from baton.features.evaluation.run import gives_answer
from baton.knowledge.corpus import Corpus
from baton.knowledge.finding.excerpts import excerpt, length
from baton.knowledge.finding.finder import Inquiry
from baton.knowledge.folder.reading import Folder
from baton.knowledge.force import Scope
from baton.knowledge.reader import ModelReader
from baton.language import memo
from baton.language.models import CROSS_ENCODERS, WindowVerdict
from baton.language.text import language_of
from baton.routing.entities import find_entities
from baton.routing.parts import Facts
from baton.workspace.config import read_config

NEXT_TO_IT = 0.75
LONGEST = {"how": 2500, "fix": 2500, "fact": 1400, "yesno": 1400}  # of a right reply, unless the answer is longer


class RememberingReader(ModelReader):
    """Keeps its verdicts on disk, so that only the first calibration of a model takes long."""

    def passages(self, family, question, texts):
        def read(new):
            return np.array(ModelReader().passages(family, question, new), np.float32)

        return memo.through_cache(f"{CROSS_ENCODERS[family].fingerprint} {question}", texts, read, 1)[:, 0].tolist()

    def windows(self, question, windows):
        def read(new):
            found = ModelReader().windows(question, new)
            return [np.array([each.answers, each.article, *each.passages], np.float32) for each in found]

        numbers = memo.through_cache(f"{CROSS_ENCODERS['windows'].fingerprint} {question}", windows, read, 1)
        numbers = iter(numbers[:, 0].tolist())
        return [WindowVerdict(next(numbers), next(numbers), [next(numbers) for _ in w.passages]) for w in windows]


def remembering(corpus, question, scope):
    corpus.reader = RememberingReader()
    return Inquiry(corpus, question, scope, None)


@dataclass
class Known:
    source: str
    corpus: Corpus
    question: str
    scope: Scope
    worth: Callable  # from 0 to 1, of a passage and the inquiry that found it

    def read(self, depth):
        """Each passage that is read at this depth, and how right it is."""
        inquiry = remembering(self.corpus, self.question, self.scope)
        hits = asyncio.run(inquiry.hits(depth))
        return [(hit, float(self.worth(hit.entry, inquiry))) for hit in hits]


def real_sites(folder):
    for site in read_sites(folder, held_out=True):
        for question in site.questions:
            yield Known("real", site.corpus, question.text, Scope(date.max), partial(_worth, question))


def _worth(question, entry, inquiry):
    """Of two passages with a right quote, the one that is itself the answer should win, since it is the one checked."""
    if not any(entry.revision is answer[0].revision for answer in question.answers):
        return 0
    return covers(excerpt(entry, inquiry), question) * (
        1 if any(entry in answer for answer in question.answers) else NEXT_TO_IT
    )


def covers(run, question):
    """A procedure must be whole. Of a fact or a list of remedies, the greater part will do."""
    for answer in question.answers:
        share = sum(len(e.passage.text) for e in answer if e in run) / sum(len(e.passage.text) for e in answer)
        fits = length(run) <= max(LONGEST[question.kind], 1.2 * length(answer))
        if fits and share >= (0.9 if question.kind == "how" else 0.5):
            return True
    return False


def small_businesses(every=4):
    for shop in read_shops(held_out=True):
        for q in shop.questions[::every]:
            scope = Scope(date.max, language_of(q.text))
            yield Known("small", shop.corpus, q.text, scope, lambda e, _, q=q: q.answered and e is q.entry)


def whole_shop(root):
    config = read_config(root)
    catalogue = config.catalogue()
    corpus = Corpus(Folder(root / "knowledge", catalogue, config.capabilities()).read()[0], catalogue, config.languages)
    yield from opening_questions(root, corpus)
    if (root / "gaps.yaml").exists():
        yield from gap_questions(root, corpus)


def gap_questions(root, corpus):
    """Questions that the documents are far from answering, some of which have been given an article."""
    gaps, catalogue = yaml.safe_load((root / "gaps.yaml").read_bytes()), corpus.catalogue
    articles = [
        Article(
            document=gap["id"], title=gap["asked"][0], questions=[f"{q.rstrip('?？')}?" for q in gap["asked"][1:]],
            paragraphs=[{"sentences": [{"text": gap["agent"]}]}], folder="product", language=language_of(gap["agent"]),
        ).revision(catalogue)
        for gap in gaps
    ]  # fmt: skip
    # Each article is missing from one of the two corpora, as most gaps have none at any time.
    for half in range(2):
        taught = Corpus([*corpus.revisions, *articles[half::2]], catalogue, corpus.languages, corpus)
        for gap in gaps:
            for text in gap["rewordings"]:
                scope = find_entities(text, catalogue).applied_to(Facts()).scope(date.today(), language_of(text))
                yield Known("gap", taught, text, scope, lambda e, _, gap=gap: e.revision.document == gap["id"])


def opening_questions(root, corpus):
    """Each case's first turn, where that is one question to the documents."""
    for case in read_cases(root / "cases.yaml"):
        turn = case.turns[0]
        answerable = turn.outcome == ["answered"] and len(turn.cites) == 1 and case.kind != "two_topics"
        if not case.customer and (answerable or (turn.outcome == ["escalated"] and turn.escalation == ["no_evidence"])):
            said = find_entities(turn.say, corpus.catalogue)
            scope = said.applied_to(Facts()).scope(case.today or date.today(), language_of(turn.say))
            yield Known("whole", corpus, said.text, scope, partial(_meets, turn))


def _meets(turn, entry, inquiry):
    return bool(turn.cites) and gives_answer(Quote.of(entry).record(), turn)
