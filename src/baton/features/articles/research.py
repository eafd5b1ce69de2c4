"""Gathers evidence: from agents' public replies on resolved tickets, and from public documents. It writes no prose."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from datetime import date
from typing import Any

from sqlalchemy import Row

from baton.coordinator.team import Team
from baton.features.articles import conflicts
from baton.features.articles.artifacts import Conflict, Evidence, Findings
from baton.features.articles.replies import Reply, Said, answering, restates
from baton.features.articles.unanswered import Thread
from baton.knowledge.catalogue import Names
from baton.knowledge.entries import Entry
from baton.knowledge.finding.finder import Inquiry
from baton.knowledge.force import Scope
from baton.knowledge.metadata.fields import Basis
from baton.language.text import language_of, shorten, words
from baton.routing.split import asks

_MAX_QUESTIONS = 20
_MAX_QUESTION = 300
_WORTH_SHOWING = 0.1
_FULL_ANSWER = 20  # words; a longer reply is no better for it


class NoAnswerError(Exception):
    """There is nothing to write from yet. The text says what is missing."""


@dataclass(frozen=True)
class _Answer:
    item: Row[Any]
    said: list[Said]


@dataclass(frozen=True)
class Research:
    """Its methods run models, so call them off the event loop."""

    team: Team
    today: date
    questions: Sequence[Row[Any]]  # the latest first
    threads: Sequence[Thread]
    earlier: Sequence[Evidence]  # keeps its ids, since a draft may cite them
    is_general: Callable[[str], bool]  # whether a sentence could be said to any customer

    def of_gap(self) -> Findings:
        if not (answers := self._answers()):
            raise NoAnswerError(
                "No reply on its resolved tickets answers this question in words that fit any customer."
                if self.threads
                else "It waits for an agent to answer one of its tickets and resolve it."
            )
        best, catalogue = max(answers, key=self._merit), self.team.corpus.catalogue
        text, facts = " ".join(said.claim for said in best.said), best.item.facts
        language = language_of(text) or self.team.corpus.languages[0]
        scope = {
            "products": _scope(facts.get("product"), text, catalogue.products),
            "regions": _scope(facts.get("region"), text, catalogue.regions),
        }
        replies = [each for answer in answers for each in _from_reply(answer)]
        written = (each for each in self.earlier if each.is_authors_own)
        evidence = self._numbered([*written, *replies, *self._documents(best.item, language)])
        asked_in = Counter(item.specialist for item in self.questions if item.specialist in self.team.capabilities)
        return Findings(
            evidence=evidence,
            answer=tuple(each.id for each in evidence if each.ticket_id == best.item.ticket_id),
            questions=self._asked(best.item.question),
            folder=max(asked_in, key=asked_in.__getitem__, default="product"),
            language=language,
            **scope,
        )

    def of_conflict(self, conflict: Conflict) -> Findings:
        corpus = self.team.corpus
        if (entries := conflicts.entries_of(conflict, corpus)) is None:
            raise NoAnswerError("One of the two documents has changed since, so this conflict may be over.")
        answers = self._answers()
        sides = [_from_document(entry, side.quote) for entry, side in zip(entries, conflict.sides, strict=True)]
        evidence = self._numbered([*sides, *(each for answer in answers for each in _from_reply(answer))])
        answer, wrong = self._ruling(conflict, answers, evidence)
        model = entries[0 if len(wrong) == 2 else 1 - wrong[0]]
        area = conflicts.common_area(*entries)
        heading = " / ".join(model.passage.headings[-2:]) or model.revision.title
        return Findings(
            evidence=evidence,
            answer=tuple(each.id for each in answer),
            questions=self._asked(answer[0].question) or (heading,),
            folder=model.revision.folder,
            products=tuple(sorted(area[0])),
            regions=tuple(sorted(area[1])),
            language=language_of(answer[0].claim) or model.revision.language,
            replaces=conflicts.to_strike_out(conflict, wrong, area, corpus),
            rests_on=tuple(Basis(document=each.document, quote=each.quote) for each in answer if each.document),
        )

    def _ruling(
        self, conflict: Conflict, answers: list[_Answer], evidence: Sequence[Evidence]
    ) -> tuple[list[Evidence], list[int]]:
        """The evidence that gives the answer, and the sides that are wrong. The latest reply that tells decides."""
        if conflict.right is not None:
            return [evidence[conflict.right]], [1 - conflict.right]
        for answer in answers:
            wrong = conflicts.denied_by([said.claim for said in answer.said], conflict, self.team.corpus)
            if len(wrong) == 2:
                return [each for each in evidence if each.ticket_id == answer.item.ticket_id], wrong
            if wrong:
                return [evidence[1 - wrong[0]]], wrong
        raise NoAnswerError(
            "No agent's reply on a resolved ticket shows which statement is right. Choose one, or wait."
        )

    def _answers(self) -> list[_Answer]:
        models = self.team.corpus.models
        found = (_Answer(t.item, answering(t.item.question, self._replies(t), models)) for t in self.threads)
        return [answer for answer in found if any(self.is_general(said.claim) for said in answer.said)]

    def _replies(self, thread: Thread) -> list[Reply]:
        """What a customer asks once a person has the conversation becomes no item, yet gets its reply too."""
        replies: list[Reply] = []
        later: list[str] = []
        for message in thread.messages:
            if message.author == "agent":
                items = (item for item in thread.other_items if item.created_at <= message.created_at)
                others = [item.question for item in items if not _only_wants_a_person(item.reason, item.question)]
                replies.append(Reply(message.text, (*others, *later)))
            elif self._asks_more(thread, message.text):
                later.append(shorten(message.text, _MAX_QUESTION))
        return replies

    def _asks_more(self, thread: Thread, text: str) -> bool:
        known = any(item.question in text for item in thread.other_items)
        asking = asks(text) or text.rstrip().endswith(("?", "？"))
        return asking and not known and not restates(text, thread.item.question, self.team.corpus.models)

    def _merit(self, answer: _Answer) -> tuple[int, int]:
        """The reply that holds for the most customers, and then the fullest."""
        usable = (said.claim for said in answer.said if self.is_general(said.claim))
        narrowed = sum(name in answer.item.facts for name in ("product", "region", "order"))
        return -narrowed, min(_FULL_ANSWER, sum(len(words(claim)) for claim in usable))

    def _asked(self, answered: str) -> tuple[str, ...]:
        asked = filter(None, (answered, *(item.question for item in self.questions)))
        return tuple(dict.fromkeys(shorten(question, _MAX_QUESTION) for question in asked))[:_MAX_QUESTIONS]

    def _documents(self, item: Row[Any], language: str) -> list[Evidence]:
        """What is already said near the question, for the approver to read beside the draft."""
        scope = Scope(
            self.today, language, frozenset(filter(None, [item.facts.get("product")])), item.facts.get("region")
        )
        inquiry = Inquiry(self.team.corpus, item.question, scope, None)
        hits = inquiry.within(item.specialist or "", 2)
        return [_from_document(hit.entry, hit.entry.passage.text) for hit in hits if hit.confidence >= _WORTH_SHOWING]

    def _numbered(self, found: Iterable[Evidence]) -> tuple[Evidence, ...]:
        ids = {(each.source, each.quote): each.id for each in self.earlier}
        last = max((int(name[1:]) for name in ids.values()), default=0)
        numbered = {}
        for each in found:
            if (key := (each.source, each.quote)) not in ids:
                ids[key] = f"E{(last := last + 1)}"
            numbered[key] = each.model_copy(update={"id": ids[key]})
        return tuple(numbered.values())


def _from_reply(answer: _Answer) -> list[Evidence]:
    ticket, question = answer.item.ticket_id, shorten(answer.item.question, _MAX_QUESTION)
    return [
        Evidence(
            id="", claim=said.claim, source=f"ticket {ticket}", quote=said.quote, question=question, ticket_id=ticket
        )
        for said in answer.said
    ]


def _from_document(entry: Entry, quote: str) -> Evidence:
    document, version = entry.revision.document, entry.revision.version
    return Evidence(
        id="", claim=" ".join(quote.split()), source=f"{document}@{version}", quote=quote, document=document
    )


def _scope(asked_about: str | None, reply: str, names: Names) -> tuple[str, ...]:
    """What was said of one product or region is not said of the others, unless the reply names them too."""
    if asked_about not in names.codes:
        return ()
    covered = {asked_about, *(mention.code for mention in names.find(reply))}
    return () if covered == names.codes else tuple(sorted(covered))


def _only_wants_a_person(reason: str, question: str) -> bool:
    return reason == "asked_for_human" and len(words(question)) <= 4
