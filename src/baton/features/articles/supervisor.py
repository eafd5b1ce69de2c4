"""Starts articles from gaps, and takes each through its steps. Any number of processes may run it side by side."""

import asyncio
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass

import structlog

from baton.features.articles import articles, conflicts, drafts, unanswered
from baton.features.articles.articles import LEASE_SECONDS, ArticleMovedError, Lease, Outcome, Stored
from baton.features.articles.artifacts import Conflict
from baton.features.articles.gap_list import GapList, Topic
from baton.features.articles.steps import Rationed, Step
from baton.features.publishing.current import Library
from baton.language.llm import Llm
from baton.store.database import Database

_DAY = 86400
_REST = 20  # times as long as the last look for gaps took, so that looking never takes much of a core
_PUBLISH_SECONDS = 60
_ASK_AGAIN_SECONDS = 10
log = structlog.get_logger()


@dataclass
class Supervisor:
    database: Database
    library: Library
    clock: Callable[[], float]
    gaps: GapList
    llm: Llm | None

    def __post_init__(self) -> None:
        self._working = asyncio.Lock()
        self._stamp: object = None
        self._rested_at = 0.0

    async def look(self) -> None:
        """Starts an article for each gap that is due one, and wakes or expires those that wait."""
        database, config, now = self.database, self.library.shop.config.articles, self.clock()
        stamp = (await database.read(unanswered.ticket_stamp), config)
        if stamp != self._stamp and time.monotonic() >= self._rested_at:
            for topic in await self.gaps.topics():
                await self._take_up(topic, config.draft_after)
            self._stamp = None if self.gaps.is_behind else stamp
            self._rested_at = time.monotonic() + _REST * self.gaps.cost
        if await database.read(articles.with_new_answers):
            await database.write(articles.hear_answers, now)
        if await database.read(articles.overdue, before := now - config.expire_days * _DAY):
            await database.write(articles.expire, before, now)
        if await database.read(articles.out_of_step):
            await database.write(articles.follow_library, now)

    async def work(self) -> None:
        """Runs every step that is due, one at a time. An article whose step fails is left for the next call."""
        failed: set[int] = set()
        async with self._working:
            while due := [n for n in await self.database.read(articles.due_steps, self.clock()) if n not in failed]:
                if not await self.step(due[0]):
                    failed.add(due[0])

    async def step(self, article: int) -> bool:
        """Takes a lease on the article's next step, runs it and commits it. False if it did not move the article on."""
        database, clock, shop = self.database, self.clock, await self.library.current()
        budget = shop.config.articles
        lease = await database.write(articles.lease_step, article, budget.budget_seconds, budget.budget_tokens, clock())
        if lease is None:
            return False
        state, started = lease.stored.row.state, time.monotonic()
        llm = Rationed(self.llm, lease.tokens) if self.llm else None
        step = Step(lease.stored, shop, shop.today(clock()), database, self.library.workspace.root, lease.seconds, llm)
        running = asyncio.create_task(step.run())
        # Unless the step ends well it stays due, and each try is paid for, so that the budget ends them.
        outcome, seconds = (
            Outcome(state, why=f"The step “{state}” did not finish in {lease.seconds:g} s."),
            lease.seconds,
        )
        try:
            if await self._in_time(running, lease, started + lease.seconds):
                outcome, seconds = running.result(), time.monotonic() - started
        except asyncio.CancelledError:
            outcome, seconds = Outcome(state), time.monotonic() - started
            raise
        except Exception as error:  # whatever the bug, staff see that it stopped and other articles go on
            log.exception("step_failed", article=article, step=state)
            outcome = Outcome(state, why=f"The step “{state}” failed: internal error ({type(error).__name__}).")
        finally:
            running.cancel()
            kept = await database.write(articles.finish_step, lease, outcome, seconds, llm.used if llm else 0, clock())
        return kept and outcome.state != state

    async def draft(self, items: Sequence[int], conflict: Conflict | None, by: str) -> int:
        """Starts an article because a person wants one, however few customers have asked."""
        return await self.database.write(articles.plan_article, items, conflict, by, self.clock())

    async def draft_for_conflict(self, quoted: Sequence[tuple[str, str]], right: int | None, by: str) -> int:
        """`quoted` has the revision and the text of each of two statements, and `right` says which holds, if known."""
        corpus = (await self.library.current()).team.corpus
        first, second = (conflicts.side_in(corpus, revision, text) for revision, text in quoted)
        if not first or not second or first.document == second.document:
            raise ArticleMovedError("These statements are no longer in two public documents. Reload the page.")
        if corpus.disagreements.both_right(first.quote, second.quote):
            raise ArticleMovedError("These statements are marked as both right. Undo that in Contradictions first.")
        conflict = Conflict(sides=(first, second), right=right)
        met = [topic for topic in await self.gaps.topics() if topic.conflict and topic.conflict.key == conflict.key]
        return await self.draft([item.id for topic in met for item in topic.items], conflict, by)

    async def publish(self, article: int, review: int, reason: str, by: str) -> None:
        """Returns once this process answers from it."""
        database = self.database
        await self.library.caught_up()
        if await self._has_new_issues(await database.read(articles.read_article, article)):
            await database.write(articles.review_again, article, self.clock())
            raise ArticleMovedError(
                "The documents have changed since the review, and it now finds more. Reload the page."
            )
        await database.write(
            drafts.publish_article, article, review, reason, by, self.library.shop.config, self.clock()
        )
        await self.library.caught_up()

    async def roll_back(self, article: int, by: str, seen: str | None = None) -> str:
        """Gives the id of the version that is withdrawn."""
        version = await self.database.write(drafts.roll_back, article, by, self.clock(), seen)
        await self.library.caught_up()
        return version

    async def _take_up(self, topic: Topic, draft_after: int) -> None:
        database, free = self.database, [item for item in topic.items if item.article is None]
        if free and topic.article:
            await database.write(articles.add_questions, topic.article, [item.id for item in free])
        elif _is_due(topic, draft_after):
            await self.gaps.ask_again(_ASK_AGAIN_SECONDS, topic)
            if _is_due(left := topic.only(lambda item: not self.gaps.is_answered(item)), draft_after):
                ids = [item.id for item in left.items]
                await database.write(articles.plan_article, ids, None, None, self.clock())

    async def _in_time(self, running: asyncio.Task[Outcome], lease: Lease, deadline: float) -> bool:
        """Keeps the lease alive meanwhile, and gives up on a step whose article has moved on."""
        while (left := deadline - time.monotonic()) > 0:
            if (await asyncio.wait([running], timeout=min(left, LEASE_SECONDS / 3)))[0]:
                return True
            if not await self.database.write(articles.renew_lease, lease, self.clock()):
                break
        return False

    async def _has_new_issues(self, stored: Stored) -> bool:
        shop, review = self.library.shop, stored.review
        if (
            stored.row.state != "awaiting_approval"
            or not review
            or review.content["generation"] == shop.team.corpus.generation
        ):
            return False
        root = self.library.workspace.root
        step = Step(stored, shop, shop.today(self.clock()), self.database, root, _PUBLISH_SECONDS)
        seen = {(issue.criterion, issue.sentence, issue.reason) for issue in stored.issues}
        return any((i.criterion, i.sentence, i.reason) not in seen for i in (await step.verdict(again=True)).issues)


def _is_due(topic: Topic, draft_after: int) -> bool:
    """Questions that a person has once turned down do not start another article by themselves."""
    customers = {item.conversation_id for item in topic.items if not item.tried}
    return len(customers) >= draft_after > 0 and topic.answered > 0 and not topic.conflict
