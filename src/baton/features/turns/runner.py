"""Advances conversations: one turn at a time, in order, and safe to run twice. Every set-up runs this same code."""

import asyncio
import time
from collections.abc import Callable, Mapping
from contextlib import nullcontext, suppress
from dataclasses import dataclass, replace
from functools import partial

import structlog

from baton.coordinator.reply.record import Event, Mode
from baton.coordinator.state.guest_proof import CodeCheck
from baton.features.approvals import requests
from baton.features.conversations.admission import Backlog, Gate
from baton.features.conversations.channel import API, Channel
from baton.features.conversations.courier import Courier
from baton.features.conversations.shares import SlowQueue, may_open_ticket
from baton.features.corrections.refitting import RouteCorrections
from baton.features.guests.codes import check_code
from baton.features.publishing.current import Library
from baton.features.rollout.rollout import mode_in
from baton.features.turns import commit
from baton.features.turns.late import LateParts
from baton.features.turns.outdated import is_outdated
from baton.features.turns.turn import Turn
from baton.features.turns.work import Work, next_work, take_turn, turn_failed, with_addition
from baton.language.llm import Llm
from baton.store.database import Database
from baton.store.errors import StoreUnavailableError
from baton.workers import assignments
from baton.workers.background import Lanes, wait_at_most
from baton.workers.workers import Workers
from baton.workspace.config import Config
from baton.workspace.shop import Shop

# A crash counts as an attempt against every turn in flight. Turns that have been through two are suspects, and run one
# at a time, so that the one which causes the crashes does not use up the attempts of the others.
SUSPECT_AFTER = 2
MAX_ATTEMPTS = 4
log = structlog.get_logger()


@dataclass
class Runner:
    database: Database
    workers: Workers
    library: Library
    clock: Callable[[], float]
    llm: Llm | None
    channels: Mapping[str, Channel]
    route_corrections: RouteCorrections
    courier: Courier
    backlog: Backlog
    concurrency: int
    obeys_mode: bool  # only a live store has staff to hold a reply for
    code_secret: str | None = None  # from which guests' codes are made; None if none can be mailed

    def __post_init__(self) -> None:
        # Slow turns have lanes of their own, so that however many of them wait, they take none of the `room`.
        self._lanes, self._slow_lanes, self._slow = Lanes(self.advance), Lanes(self._advance_slowly), SlowQueue()
        self._late = LateParts(self.database, self.library, self.clock, self.workers.id)
        self._places, self._gate = asyncio.Semaphore(self.concurrency), Gate(self.database)
        self._one_suspect = asyncio.Lock()
        self._taking = self.concurrency > 0

    @property
    def room(self) -> int:
        """How many more conversations this process could work on now."""
        return max(0, self.concurrency - len(self._lanes)) if self._taking else 0

    def wake(self, conversation: str) -> None:
        if self._taking:
            self._lanes.wake(conversation)

    async def run(self, conversation: str) -> None:
        self.wake(conversation)
        await self._lanes.done(conversation)

    async def advance(self, conversation: str, slowly: bool = False) -> None:
        """Takes the conversation's open inbox rows in order, until none is left or another process has the next.

        A row is taken only by the lane of its own speed, so the two lanes never work on a conversation at once.
        """
        suspect = False
        while True:
            async with self._one_suspect if suspect else nullcontext(), self._places:
                work = await self.database.read_inline(next_work, conversation) if self._taking else None
                if work is None or work.taken_by not in (None, self.workers.id):
                    return
                if work.details.slow != slowly:
                    (self._slow_lanes if work.details.slow else self._lanes).wake(conversation)
                    return
                if suspect := not suspect and work.attempts >= SUSPECT_AFTER:
                    continue  # the row is read again, this time while no other suspect runs
                await self._attempt(work)
                if slowly:  # the next row goes to the back of the queue
                    self._slow_lanes.wake(conversation)
                    return

    async def _advance_slowly(self, conversation: str) -> None:
        if self._taking and (work := await self.database.read_inline(next_work, conversation)):
            async with self._slow.place_for(work.details.source):
                await self.advance(conversation, slowly=True)

    def _has(self, conversation: str) -> bool:
        return conversation in self._lanes or conversation in self._slow_lanes

    async def sweep(self) -> None:
        """Picks up whatever a crash, a failed write or a lost wake-up left unfinished."""
        workers = self.workers
        left = await self.database.read(assignments.unfinished, workers.id)
        if gone := await workers.gone(left.holders - {workers.id}):
            log.warning("work_taken_over", of=sorted(gone))
            await self.database.write(assignments.release, gone, True)
            left = await self.database.read(assignments.unfinished, workers.id)
        workers.hand_out_again([each for each in left.turns if not self._has(each.conversation)])
        for part in left.late_parts if self._taking else ():
            # While its turn is still being committed, the part's job runs already and must not start twice.
            if part.taken_by is None or not self._has(part.conversation_id):
                self._late.restart(part.conversation_id, part.id)

    def stop(self) -> None:
        """No further turn begins."""
        self._taking = False

    async def close(self, grace: float) -> None:
        """Lets turns in flight finish. What is cut short goes back to the store, and counts as no attempt."""
        self.stop()
        await asyncio.gather(self._lanes.close(grace), self._slow_lanes.close(grace))
        await self._late.close()
        with suppress(StoreUnavailableError):  # another process then takes the work over, as after a crash
            if self.workers.id in (await self.database.read(assignments.unfinished, self.workers.id)).holders:
                await self.database.write(assignments.release, [self.workers.id], False)

    async def _attempt(self, work: Work) -> None:
        database, me = self.database, self.workers.id
        # The row is assigned only once the turn can begin, so that a less busy process can have it meanwhile.
        async with self._gate.entering():
            if not self._taking or (work.taken_by is None and not await database.write(take_turn, work, me)):
                return
            shop = await self.library.current()
        try:
            await self._take_turn(work if work.taken_by else replace(work, taken_by=me), shop)
        except commit.ConversationMovedError:
            pass
        except StoreUnavailableError:  # no fault of this message, so it counts as no attempt
            raise
        except Exception:
            await database.write(turn_failed, work, me)
            raise

    async def _take_turn(self, work: Work, shop: Shop) -> None:
        spent: list[Event] = []  # an LLM call costs the same when its turn is reconsidered
        with self.courier.typing(work.channel, None if work.state == "human" else work.recipient):
            while True:
                turn = await self._new_turn(work, shop)
                try:
                    decision = await _decide(turn)
                    with_more = await self._wait_for_more(work) if turn.may_change(decision) else work
                    if with_more is work and not is_outdated(decision, turn.shop, await self.library.current()):
                        late = await self._commit(turn, decision, spent)
                        break
                except BaseException:
                    turn.abandon()
                    raise
                turn.abandon()
                # The customer has written more, or the documents have changed, so the reply is worked out again.
                work, spent = with_more, spent + [event for event in decision.response.events if event.kind == "llm"]
                shop = await self.library.current()
        for place, late_part in late.items():
            self._late.carry_on(work.conversation, late_part, turn.jobs[place])
        self.backlog.answered(1 + len(work.added))

    async def _new_turn(self, work: Work, shop: Shop) -> Turn:
        shop = await self.route_corrections.applied_to(shop, work.corrections)
        channel, mode = self.channels.get(work.channel, API), self._mode_of(work, shop.config)
        asked = partial(self.database.read, requests.open_requests, work.conversation, work.owner, work.details.edit_of)
        return Turn(work, shop, self.llm, self.clock(), channel, mode, asked, self._codes(work))

    async def _commit(self, turn: Turn, decision: commit.Decision, spent: list[Event]) -> dict[int, int]:
        """`spent` are the LLM's calls for replies that were not sent. Gives what `commit_turn` gives."""
        decision = await self._within_share(turn, decision)
        decision = replace(decision, response=replace(decision.response, events=[*spent, *decision.response.events]))
        with self._gate.committing():
            return await self.database.write(commit.commit_turn, turn.work, decision, self.clock())

    async def _within_share(self, turn: Turn, decision: commit.Decision) -> commit.Decision:
        """A source that has opened too many tickets gets its reply without a further one."""
        work, rates = turn.work, self.workers.rates
        opens_ticket = not work.ticket and (decision.held or decision.response.escalated)
        if not (opens_ticket and (source := work.details.source)):
            return decision
        urgent = any(result.part.priority == "urgent" for result in decision.response.results)
        allowed = await may_open_ticket(rates, turn.shop.config.chat, source, urgent)
        return decision if allowed else turn.without_ticket(decision)

    def _codes(self, work: Work) -> CodeCheck | None:
        if (secret := self.code_secret) is None:
            return None
        return lambda code: self.database.read(check_code, work.conversation, secret, work.received_at, code)

    def _mode_of(self, work: Work, config: Config) -> Mode:
        """The late part of a held turn is held too, whatever has changed since."""
        must_hold = work.fallen_back or (work.late is not None and work.late.held)
        return mode_in(work.conversation, config, must_hold) if self.obeys_mode else "live"

    async def _wait_for_more(self, work: Work) -> Work:
        """The work with what the customer adds, or itself if nothing comes in time, counted from their last message."""
        config = self.library.shop.config
        left = min(config.chat.wait_seconds, work.received_at + config.chat.wait_seconds - self.clock())
        until = time.monotonic() + left
        with self.workers.signals.watching(work.conversation) as changed:
            while True:
                changed.clear()
                over = time.monotonic() >= until
                with_more, full = await self.database.read(with_addition, work, max(2, config.max_parts))
                if with_more is not work or full or over:
                    return with_more
                await wait_at_most(until - time.monotonic(), changed)


async def _decide(turn: Turn) -> commit.Decision:
    if turn.work.attempts >= MAX_ATTEMPTS:
        return turn.apologise(f"failed {turn.work.attempts} times")
    try:
        return await turn.decide()
    except Exception as error:  # whatever the bug, the customer gets an apology and staff a ticket
        log.exception("turn_failed", conversation=turn.work.conversation)
        return turn.apologise(f"internal error: {type(error).__name__}")
