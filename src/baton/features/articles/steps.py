"""The four steps. Each reads the store, and gives an outcome for the supervisor to commit: none of them writes."""

import asyncio
import json
import time
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from datetime import date
from pathlib import Path

from baton.coordinator.private.personal import personal_for, shared_words
from baton.features.articles import conflicts, unanswered
from baton.features.articles.articles import ENOUGH_ANSWERS, Outcome, Stored, Verdict
from baton.features.articles.artifacts import Article, Findings, Issue
from baton.features.articles.research import NoAnswerError, Research
from baton.features.articles.review import Report, Submission, review_draft
from baton.features.articles.states import MAX_ROUNDS, State
from baton.features.articles.unanswered import Sources
from baton.features.articles.writer import Writer
from baton.features.evaluation.cases import Case, read_cases
from baton.knowledge.problems import WorkspaceError
from baton.language import memo
from baton.language.llm import Allowance, Call, Fields, Llm, LlmFailedError
from baton.language.runtime.cores import in_background
from baton.store.database import Database
from baton.workspace.shop import Shop

_PAST_ANSWERS = 300
_REPLY_TOKENS = 200


class Rationed(Llm):
    """The LLM, for as long as a step's share of the tokens lasts. After that the step goes on without it."""

    def __init__(self, llm: Llm, tokens: int) -> None:
        super().__init__(llm.client, llm.url, llm.model, calls_per_turn=llm.calls_per_turn)
        self._llm, self._share, self.used = llm, tokens, 0

    def available(self) -> bool:
        return self._llm.available()

    async def choose(
        self, call: Call, instructions: str, data: object, fields: Fields, seconds: float
    ) -> dict[str, str]:
        # The likely cost is charged before the call, since reviewers call at the same time.
        likely = len((instructions + json.dumps(data, ensure_ascii=False)).encode()) // 3 + _REPLY_TOKENS
        if self.used + likely > self._share:
            raise LlmFailedError("the step's share of the tokens is used up")
        self.used += likely
        try:
            return await self._llm.choose(call, instructions, data, fields, seconds)
        finally:
            self.used += call.prompt_tokens + call.completion_tokens - likely


@dataclass(frozen=True)
class Step:
    stored: Stored
    shop: Shop
    today: date
    database: Database
    root: Path
    seconds: float
    llm: Llm | None = None

    async def run(self) -> Outcome:
        steps: dict[State, Callable[[], Awaitable[Outcome]]] = {
            "researching": self._research,
            "writing": self._write,
            "reviewing": self._review,
            "revising": self._revise,
        }
        # What customers wrote stays out of the models' disk cache, which no erasure reaches.
        with memo.unkept(), in_background():
            return await steps[self.stored.row.state]()

    async def verdict(self, again: bool) -> Verdict:
        """If `again`, the reviewers do not read again what they have passed."""
        (findings, draft), sources, corpus = self._written(), await self._sources(), self.shop.team.corpus
        cases, unread = await asyncio.to_thread(_conversation_tests, self.root)
        past = await self.database.read(unanswered.past_answers, _PAST_ANSWERS)
        submission = Submission(
            draft, findings.evidence, self.shop, self.today, sources.known, sources.replies, cases, past
        )
        earlier = Report.model_validate(self.stored.of("review")[-1].content["report"]) if again else None
        with memo.unkept(), in_background():
            report = await review_draft(submission, earlier, self.llm, 0.9 * self.seconds)
            dissent = await asyncio.to_thread(conflicts.between_agents, draft, findings.evidence, corpus)
        issues = (*report.issues, *dissent, *unread)
        return Verdict(
            issues=issues, generation=corpus.generation, report=report.model_dump(mode="json", exclude={"issues"})
        )

    async def _research(self) -> Outcome:
        sources, conflict, earlier = await self._sources(), self.stored.conflict, self.stored.findings
        if not sources.questions and not conflict:
            return Outcome("cancelled", why="The conversations that it came from have been erased.")

        def gather() -> Findings:
            personal, topics = personal_for(self.shop.team), shared_words([item.question for item in sources.questions])
            research = Research(
                self.shop.team, self.today, sources.questions, sources.threads, earlier.evidence if earlier else (),
                lambda sentence: bool(personal.remove(sentence, sources.known, topics)),
            )  # fmt: skip
            return research.of_conflict(conflict) if conflict else research.of_gap()

        try:
            return Outcome("writing", await asyncio.to_thread(gather))
        except NoAnswerError as error:
            if earlier and any(each.is_authors_own for each in earlier.evidence):  # it needs no agent's reply
                return Outcome("writing")
            return Outcome("blocked", why=str(error))

    async def _write(self) -> Outcome:
        writer, before, conflict = await self._writer(), self.stored.draft, self.stored.conflict
        # Words that were written for one side of a conflict cannot speak for the other.
        turned = before and conflict and conflict.losers(before.replaces) != conflict.losers(writer.findings.replaces)
        if before and self.stored.edited and not turned:
            # A person's words stay. What they overrule follows the documents as they are now.
            overruled = {"replaces": writer.findings.replaces, "rests_on": writer.findings.rests_on}
            draft: Article | None = before.model_copy(update=overruled)
        elif (draft := await asyncio.to_thread(writer.draft, self.stored.row.document)) and self.llm:
            # A published article is quoted, so a model's words go into it only if the shop lets customers have them.
            word = writer.polished if self.shop.team.writes else writer.with_suggestions
            draft = await word(draft, Allowance(self.llm, time.monotonic() + self.seconds))
        if draft is None:
            return Outcome("blocked", why="Nothing of the reply is left once its personal details are removed.")
        return Outcome("reviewing", None if draft == before else draft)

    async def _review(self) -> Outcome:
        rounds = self.stored.row.rounds
        verdict = await self.verdict(again=rounds > 0)
        revisable = rounds < MAX_ROUNDS and not self.stored.edited and any(issue.sentence for issue in verdict.issues)
        return Outcome("revising" if revisable else "awaiting_approval", verdict)

    async def _revise(self) -> Outcome:
        writer, (_, before) = await self._writer(), self._written()
        draft = await asyncio.to_thread(writer.revised, before, self.stored.issues)
        return Outcome("awaiting_approval") if draft == before else Outcome("reviewing", draft)

    def _written(self) -> tuple[Findings, Article]:
        findings, draft = self.stored.findings, self.stored.draft
        assert findings and draft, "the states before this one store both"
        return findings, draft

    async def _writer(self) -> Writer:
        findings = self.stored.findings
        assert findings, "research stores them"
        return Writer(findings, await asyncio.to_thread(personal_for, self.shop.team), (await self._sources()).known)

    async def _sources(self) -> Sources:
        return await self.database.read(unanswered.sources_of, self.stored.row.id, ENOUGH_ANSWERS)


def _conversation_tests(root: Path) -> tuple[list[Case], list[Issue]]:
    path = root / "cases.yaml"
    try:
        return read_cases(path) if path.is_file() else [], []
    except WorkspaceError as error:
        return [], [Issue(reviewer="regression", criterion="tests", reason=f"The tests could not be read: {error}")]
