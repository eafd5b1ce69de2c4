"""What every reviewer is given, and what it hands back."""

import asyncio
from collections.abc import Awaitable, Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import date
from functools import cached_property
from typing import NamedTuple

from baton.coordinator.private.personal import personal_for, shared_words
from baton.features.articles.artifacts import Article, Evidence, Sentence
from baton.features.evaluation.cases import Case
from baton.knowledge.corpus import Corpus, View
from baton.knowledge.force import Scope
from baton.language.llm import Allowance
from baton.language.text import clean, digest
from baton.workspace.shop import Shop

_PER_CALL = 10  # sentences, so that the reply fits in the LLM's allowance of tokens


@dataclass(frozen=True)
class Submission:
    article: Article
    evidence: Sequence[Evidence]
    shop: Shop  # as it is now, without the draft
    today: date
    known: Collection[str] = ()  # the names, addresses and order numbers of the people on its tickets
    replies: Mapping[int, str] = field(default_factory=dict)  # each ticket's public replies, whole
    cases: Sequence[Case] = ()  # the workspace's conversation tests
    past: Sequence[str] = ()  # questions that the bot has answered, the newest first

    @property
    def corpus(self) -> Corpus:
        return self.shop.team.corpus

    @cached_property
    def view(self) -> View:
        """The documents in force wherever the draft applies."""
        article = self.article
        region = article.regions[0] if len(article.regions) == 1 else None
        return self.corpus.view(Scope(self.today, article.language, frozenset(article.products), region))

    @property
    def headings(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys((self.article.title, *self.article.questions)))

    def cited(self, sentence: Sentence) -> list[Evidence]:
        return [evidence for evidence in self.evidence if evidence.id in sentence.evidence]

    def before(self, sentence: Sentence) -> Sentence | None:
        place = self.article.sentences.index(sentence)
        return self.article.sentences[place - 1] if place else None

    def for_outsiders(self, data: object) -> object:
        """Text, or lists and mappings of it, as it may leave Baton.

        Every detail that is recognised goes. Some names are not recognised, so text that is not the draft, the
        evidence that it cites or a public document is also masked as it is for analysts.
        """
        if isinstance(data, Mapping):
            return {name: self.for_outsiders(value) for name, value in data.items()}
        if isinstance(data, list):
            return [self.for_outsiders(value) for value in data]
        text, personal = clean(str(data)), personal_for(self.shop.team)
        hidden = personal.hide(text, self.known, shared_words(self.headings))
        return hidden if data in self._to_be_published or personal.is_published(text) else personal.vocabulary(hidden)

    @cached_property
    def _to_be_published(self) -> set[str]:
        said = self.article.sentences
        return {*self.headings, *(each.text for each in said), *(e.quote for each in said for e in self.cited(each))}

    def fingerprint(self, sentence: Sentence) -> str:
        """A hash of a sentence and all that its verdict rests on. While this stays the same, so does the verdict."""
        article, cited = self.article, self.cited(sentence)
        setting = (
            article.title,
            article.document,
            article.products,
            article.regions,
            article.language,
            article.replaces,
        )
        replies = [self.replies.get(evidence.ticket_id or 0) for evidence in cited]
        in_force = [revision.id for revision, standing in self.view.standings.items() if not standing.why_not]
        marked = sorted(self.corpus.disagreements.marked)
        return digest(*map(repr, (sentence, self.before(sentence), cited, replies, setting)), *in_force, *marked)[:16]


class Fault(NamedTuple):
    criterion: str
    sentence: str | None
    reason: str


@dataclass
class Reading:
    """One reviewer's own work on a submission. No other reviewer sees it."""

    submission: Submission
    open: Sequence[Sentence]  # those that this reviewer has not passed before
    llm: Allowance | None
    notes: list[str] = field(default_factory=list)  # for the approver, where it did less or let something through
    in_full: bool = True

    async def ask(
        self, instructions: str, items: Mapping[Sentence, Mapping[str, object]], choices: Sequence[str]
    ) -> dict[Sentence, str]:
        """The LLM's choice for each sentence, except where it is "none". It can only ever add a fault."""
        chosen: dict[Sentence, str] = {}
        waiting = list(items) if self.llm else []
        for start in range(0, len(waiting), _PER_CALL):
            assert self.llm
            batch = {f"item_{n}": sentence for n, sentence in enumerate(waiting[start : start + _PER_CALL], 1)}
            data = {name: {"sentence": sentence.text, **items[sentence]} for name, sentence in batch.items()}
            sent = await asyncio.to_thread(self.submission.for_outsiders, data)
            fields = dict.fromkeys(batch, ("none", *choices))
            if (reply := await self.llm.choose("review", instructions, sent, fields, share=0.4)) is None:
                self.notes.append("The LLM did not answer, so some sentences were checked without it.")
                self.in_full = False
                break
            chosen |= {batch[name]: choice for name, choice in reply.items() if choice != "none"}
        return chosen


Reviewer = Callable[[Reading], Awaitable[list[Fault]]]
