"""A blind review: independent checks of one subject, side by side. Nothing is counted, so nothing is outvoted."""

import asyncio
from collections.abc import Awaitable, Callable, Mapping
from typing import Literal, NamedTuple, TypeVar, get_args

import structlog
from pydantic import BaseModel

from baton.language.text import digest
from baton.specialists.faults import BadReplyError, PassingError

Subject = TypeVar("Subject")
Verdict = Literal["dissents", "failed", "cannot_tell", "agrees"]  # in the order in which they are shown
log = structlog.get_logger()


class Finding(NamedTuple):
    verdict: Verdict
    reason: str


Check = Callable[[Subject], Awaitable[Finding]]


class Opinion(BaseModel, frozen=True):
    check: str
    verdict: Verdict
    reason: str


class Review(BaseModel, frozen=True):
    opinions: tuple[Opinion, ...]

    @property
    def objections(self) -> tuple[Opinion, ...]:
        """Every opinion that does not agree, including those of checks that failed or could not tell."""
        return tuple(opinion for opinion in self.opinions if opinion.verdict != "agrees")

    @property
    def unanimous(self) -> bool:
        return bool(self.opinions) and not self.objections

    @property
    def fingerprint(self) -> str:
        """Tells whether these are the objections that a person was shown."""
        return digest(*(opinion.model_dump_json() for opinion in self.objections))[:16]


async def review(subject: Subject, checks: Mapping[str, Check[Subject]], deadline_seconds: float) -> Review:
    """Each check is given the subject, which must be immutable, and never another's finding."""
    tasks = {name: asyncio.create_task(_run(name, check, subject)) for name, check in checks.items()}
    try:
        done, _ = await asyncio.wait(tasks.values(), timeout=deadline_seconds) if tasks else (set(), set())
    finally:
        # Not awaited: a check that is slow to stop must not hold up the review.
        for task in tasks.values():
            task.cancel()
    late = Finding("failed", f"It did not finish in {deadline_seconds:g} seconds.")
    findings = {name: task.result() if task in done and not task.cancelled() else late for name, task in tasks.items()}
    opinions = [Opinion(check=name, **finding._asdict()) for name, finding in findings.items()]
    return Review(opinions=tuple(sorted(opinions, key=lambda opinion: get_args(Verdict).index(opinion.verdict))))


async def _run(name: str, check: Check[Subject], subject: Subject) -> Finding:
    try:
        return await check(subject)
    except (PassingError, BadReplyError) as error:
        return Finding("failed", f"It could not be made: {error}.")
    except Exception as error:  # one check's bug must not hide what the others found
        log.exception("check_failed", check=name)
        return Finding("failed", f"It could not be made: internal error ({type(error).__name__}).")
