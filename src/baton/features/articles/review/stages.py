"""Runs the reviewers, stage by stage, on the panel that also checks proposals."""

import time
from collections.abc import Mapping
from dataclasses import dataclass, field

from pydantic import Field

from baton.coordinator.checks.panel import Check, Finding, Opinion, Review, review
from baton.features.articles.artifacts import Issue
from baton.features.articles.review import compliance, consistency, regression, screening, support
from baton.features.articles.review.criteria import UNFINISHED
from baton.features.articles.review.submission import Fault, Reading, Reviewer, Submission
from baton.language.llm import Allowance, Llm

# Each stage with its share of the time that is left when it starts.
STAGES: tuple[tuple[Mapping[str, Reviewer], float], ...] = (
    ({"screening": screening.review}, 0.25),
    ({"support": support.review, "consistency": consistency.review, "regression": regression.review}, 0.8),
    ({"compliance": compliance.review}, 1.0),
)


class Report(Review, frozen=True):
    """`unanimous` tells that the draft passed. Each of `objections` has at least one issue."""

    issues: tuple[Issue, ...] = ()
    passed: dict[str, tuple[str, ...]] = Field(default_factory=dict)  # by reviewer, the sentences' fingerprints
    llm_calls: int = 0
    llm_tokens: int = 0


async def review_draft(
    submission: Submission, earlier: Report | None = None, llm: Llm | None = None, deadline_seconds: float = 300
) -> Report:
    """With the `earlier` report on the same draft, it is a re-review: a sentence that passed is not read again.

    That holds only while the sentence, its evidence, the draft's scope and the documents in force are unchanged.
    What is new or edited is read as at first, and so is what a reviewer that failed never got to.
    """
    ends = time.monotonic() + deadline_seconds
    opinions: list[Opinion] = []
    issues: list[Issue] = []
    passed: dict[str, tuple[str, ...]] = {}
    allowances: list[Allowance] = []
    for reviewers, share in STAGES:
        if any(issue.reviewer == "screening" for issue in issues):
            break
        seconds = round(max(ends - time.monotonic(), 0) * share, 1)
        seats = {
            name: _Seat(
                reviewer,
                earlier.passed.get(name, ()) if earlier else (),
                Allowance(llm, time.monotonic() + seconds * 0.8) if llm else None,
                by_sentence=name != "screening",
            )
            for name, reviewer in reviewers.items()
        }
        checks: dict[str, Check[Submission]] = {name: seat.check for name, seat in seats.items()}
        for opinion in (await review(submission, checks, seconds)).opinions:
            name, seat, failed = opinion.check, seats[opinion.check], opinion.verdict == "failed"
            faults = [Fault(UNFINISHED, None, opinion.reason)] if failed else seat.faults
            opinions.append(opinion)
            issues += [Issue(reviewer=name, **fault._asdict()) for fault in faults]
            passed[name] = () if failed else seat.passed
            allowances += filter(None, [seat.llm])
    calls = [call for allowance in allowances for call in allowance.calls]
    tokens = sum(call.prompt_tokens + call.completion_tokens for call in calls)
    return Report(
        opinions=tuple(opinions), issues=tuple(issues), passed=passed, llm_calls=len(calls), llm_tokens=tokens
    )


@dataclass
class _Seat:
    """Keeps one reviewer's faults, of which the panel takes only the verdict."""

    reviewer: Reviewer
    passed: tuple[str, ...]
    llm: Allowance | None
    by_sentence: bool
    faults: list[Fault] = field(default_factory=list)

    async def check(self, submission: Submission) -> Finding:
        sentences = submission.article.sentences if self.by_sentence else ()
        prints = {sentence: submission.fingerprint(sentence) for sentence in sentences}
        reading = Reading(
            submission, [sentence for sentence in prints if prints[sentence] not in self.passed], self.llm
        )
        self.faults = list(
            {fault[:2] if fault.sentence else fault: fault for fault in await self.reviewer(reading)}.values()
        )
        doubted = {fault.sentence for fault in self.faults}
        self.passed = tuple(
            mark
            for sentence, mark in prints.items()
            if sentence.text not in doubted and (reading.in_full or mark in self.passed)
        )
        reasons = [*dict.fromkeys(fault.reason for fault in self.faults)] or ["It meets every criterion."]
        return Finding("dissents" if self.faults else "agrees", " ".join([*reasons, *reading.notes]))
