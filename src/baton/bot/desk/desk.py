"""Stores each message, then advances its conversation: one turn at a time, in order, and safe to run twice."""

import asyncio
import time
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from datetime import date
from typing import Any

import structlog
from sqlalchemy import Row

from baton.bot.desk.channel import API, Channel
from baton.bot.desk.courier import Courier
from baton.bot.desk.expectations import rating_request
from baton.bot.desk.lanes import Lanes, start
from baton.bot.desk.rates import RateLimitedError, Rates
from baton.bot.desk.signals import STAFF, Signals
from baton.bot.desk.turn import Turn
from baton.bot.desk.uploads import checked
from baton.bot.store import contact, inbox, messages, notices, staff, turns
from baton.bot.store.conversations import UnknownConversationError, find_conversation
from baton.bot.store.database import Database
from baton.bot.store.files import Upload
from baton.bot.store.inbox import Incoming, Work
from baton.bot.store.ratings import RatingRequest
from baton.bot.workspace import Shop
from baton.coordinator.dispatch import Job
from baton.coordinator.record import Event, Result, TurnRecord
from baton.coordinator.team import Sitting
from baton.coordinator.wording import Wording
from baton.knowledge.finder import Finder
from baton.language.llm import Llm
from baton.language.text import clean, mask_card_numbers

MAX_STORED = 65_536
MAX_ATTEMPTS = 3
_LOOK_AGAIN_SECONDS = 1.0
log = structlog.get_logger()


class MessageTooLargeError(Exception):
    """The message is far beyond what anyone types, and was not stored."""


class EmptyReplyError(Exception):
    """An agent's reply has neither text nor a file."""


@dataclass
class Desk:
    database: Database
    shop: Shop  # replaced when the workspace changes
    llm: Llm | None = None
    clock: Callable[[], float] = time.time
    signals: Signals = field(default_factory=Signals)
    channels: Mapping[str, Channel] = field(default_factory=dict)  # one that is not here behaves as the API does

    def __post_init__(self) -> None:
        self.courier = Courier(self.database, self.signals, lambda: self.shop.config.chat, lambda: self.clock())
        self.rates = Rates()
        self._advancing = Lanes(self._advance)
        self._late: dict[int, asyncio.Task[None]] = {}

    async def receive(self, incoming: Incoming) -> int:
        """Once this returns, the message or press is on disk and will be answered, across a restart too."""
        channel, config = self.channels.get(incoming.channel, API), self.shop.config
        safe = replace(
            incoming,
            text=safe_text(incoming.text),
            files=checked(incoming.files, config.chat),
            language=config.language_for(incoming.language),
            recipient=(incoming.recipient or incoming.conversation) if channel.pushed else None,
        )
        if channel.limited:
            await self._count(safe)
        received = await self.database.write(inbox.receive_message, safe, self.clock())
        if received == inbox.NO_TURN:
            self.changed(incoming.conversation)
        self.signals.notify(incoming.conversation)
        self.wake(incoming.conversation)
        return received

    async def agent_reply(
        self, conversation: str, agent: str, text: str, files: Sequence[Upload] = (), key: str | None = None
    ) -> int:
        """Takes the conversation over at once, and gives the message's id. `key` makes a second click harmless."""
        text, files = self.checked_reply(text, files)
        message = await self.database.write(staff.agent_reply, conversation, agent, text, self.clock(), files, key)
        self.changed(conversation)
        return message

    def checked_reply(self, text: str, files: Sequence[Upload]) -> tuple[str, Sequence[Upload]]:
        text, files = safe_text(text).strip(), checked(files, self.shop.config.chat)
        if not text and not files:
            raise EmptyReplyError("a reply needs some text or a file")
        return text, files

    async def take_over(self, conversation: str) -> int:
        """Gives the conversation's ticket."""
        ticket = await self.database.write(staff.take_over, conversation, self.clock())
        self.changed(conversation)
        return ticket

    async def release_to_bot(self, conversation: str, agent: str) -> None:
        await self.database.write(staff.release_to_bot, conversation, agent, self.clock())
        self.changed(conversation)

    async def resolve(self, conversation: str, agent: str) -> None:
        rating = await self.rating_request(conversation)
        await self.database.write(staff.resolve, conversation, agent, self.clock(), rating)
        self.changed(conversation)

    async def rating_request(self, conversation: str) -> RatingRequest | None:
        """What a resolution asks this customer. None if ratings are off, or the channel has no buttons."""
        channel, wording = await self._way_to(conversation)
        return rating_request(wording) if channel.buttons and self.shop.config.inbox.ratings else None

    async def leave_email(self, conversation: str, typed: str) -> None:
        """Keeps a visitor's address for staff, and confirms it in the chat."""
        email, (_, wording) = contact.checked_email(typed), await self._way_to(conversation)
        await self.rates.require("10/hour", "email addresses", conversation)
        confirmation = wording.say("email_kept", email=email)
        await self.database.write(contact.leave_email, conversation, email, confirmation, self.clock())
        self.changed(conversation)

    async def tell(self, conversation: str, phrase: str, **values: object) -> int:
        """Sends a fixed phrase in the customer's language, outside any turn and whoever has the conversation."""
        _, wording = await self._way_to(conversation)
        text = wording.say(phrase, shop=self.shop.config.name, **values)
        message = await self.database.write(messages.send, conversation, "bot", text, self.clock())
        self.changed(conversation, for_staff=False)
        return message

    async def notify_staff(self, text: str, key: str | None = None) -> bool:
        """Posts plain text to the staff's chat, once for each `key`. False if they have none, or have had this."""
        if posted := await self.database.write(notices.post_notice, text, self.clock(), key):
            self.courier.wake(notices.STAFF_NOTICES)
        return posted

    def changed(self, conversation: str, *, for_staff: bool = True) -> None:
        """Call this after any action on a conversation: it wakes those who watch, and delivers what waits."""
        self.signals.notify(conversation)
        if for_staff:
            self.signals.notify(STAFF)
        self.courier.wake(conversation)

    async def record(self, conversation: str, received: int, *, settled: bool = False) -> TurnRecord:
        """Waits for a message's first reply or, if `settled`, for its follow-ups as well."""
        with self.signals.watching(conversation) as changed:
            while True:
                changed.clear()
                if record := await self.database.glance(turns.turn_record, received, settled):
                    return record
                with suppress(TimeoutError):
                    await asyncio.wait_for(changed.wait(), _LOOK_AGAIN_SECONDS)

    async def ask(self, incoming: Incoming, *, settled: bool = False) -> TurnRecord:
        return await self.record(incoming.conversation, await self.receive(incoming), settled=settled)

    def wake(self, conversation: str) -> None:
        self._advancing.wake(conversation)

    async def sweep(self) -> None:
        """Picks up whatever a crash or a failed write left unfinished."""
        for conversation in await self.database.read(inbox.conversations_with_work):
            if conversation not in self._advancing:
                await self.database.write(inbox.count_attempt, conversation)
                self.wake(conversation)
        for row in await self.database.read(turns.running_late_parts):
            # A turn that is being committed is about to hand over its own jobs.
            if row.id not in self._late and row.conversation_id not in self._advancing:
                start(self._late, row.id, self._report(row.conversation_id, row.id, self._restart(row)))
        await self.courier.sweep()

    async def close(self, grace: float = 5) -> None:
        """Lets turns in hand finish. Anything cut short is in the store, and the next start takes it up."""
        await self._advancing.close(grace)
        late = list(self._late.values())
        for task in late:
            task.cancel()
        await asyncio.gather(*late, return_exceptions=True)
        await self.courier.close()

    async def _way_to(self, conversation: str) -> tuple[Channel, Wording]:
        if (row := await self.database.read(find_conversation, conversation)) is None:
            raise UnknownConversationError(f"there is no conversation “{conversation}”")
        return self.channels.get(row.channel, API), self.shop.team.phrases.in_language(row.language or "")

    async def _count(self, incoming: Incoming) -> None:
        try:
            await self.rates.count(incoming, self.shop.config.chat)
        except RateLimitedError:
            # A pushed channel has no response to refuse in, so the customer hears of it in the chat.
            if incoming.recipient and await self.rates.allows("1/minute", "warned", incoming.conversation):
                with suppress(UnknownConversationError):
                    await self.tell(incoming.conversation, "slow_down")
            raise

    async def _advance(self, conversation: str) -> None:
        while work := await self.database.glance(inbox.next_work, conversation):
            with suppress(turns.ConversationMovedError):
                await self._take_turn(work)

    async def _take_turn(self, work: Work) -> None:
        spent: list[Event] = []  # an LLM call costs the same when its turn is reconsidered
        with self.courier.typing(work):
            while True:
                turn = Turn(work, self.shop, self.llm, self.clock(), self.channels.get(work.channel, API))
                try:
                    decision = await _decide(turn)
                    longer = await self._wait_for_more(work) if turn.may_change(decision) else work
                    if longer is work:
                        decision = replace(decision, events=[*spent, *decision.events])
                        late = await self.database.write(turns.commit_turn, work, decision, self.clock())
                        break
                except BaseException:
                    turn.abandon()
                    raise
                turn.abandon()
                work, spent = longer, spent + [event for event in decision.events if event.kind == "llm"]
        for place, late_part in late.items():
            start(self._late, late_part, self._report(work.conversation, late_part, turn.jobs[place]))
        self.changed(work.conversation, for_staff=bool(work.ticket or decision.draft.escalated))

    async def _wait_for_more(self, work: Work) -> Work:
        """The same work if nothing is added to it in time. The time runs from the customer's last message."""
        config = self.shop.config
        left = min(config.chat.wait_seconds, work.received_at + config.chat.wait_seconds - self.clock())
        until = time.monotonic() + left
        with self.signals.watching(work.conversation) as changed:
            while True:
                changed.clear()
                over = time.monotonic() >= until
                longer, full = await self.database.read(inbox.with_addition, work, max(2, config.max_parts))
                if longer is not work or full or over:
                    return longer
                with suppress(TimeoutError):
                    await asyncio.wait_for(changed.wait(), until - time.monotonic())

    async def _report(self, conversation: str, late_part: int, job: Job) -> None:
        """A late result comes back as an inbox row, so it survives a crash and holds up no other message."""
        await self.database.write(inbox.report_late_part, conversation, late_part, await job.task, self.clock())
        self.wake(conversation)

    def _restart(self, row: Row[Any]) -> Job:
        team = self.shop.team
        started = time.monotonic() + (row.due_at - self.clock()) - team.give_up_seconds
        sitting = Sitting(
            team, Finder(team.corpus), date.fromisoformat(row.work["today"]), row.customer, started=started
        )
        return Job(Result.model_validate(row.work["result"]).part, sitting, row.work["language"])


async def _decide(turn: Turn) -> turns.Decision:
    if turn.work.attempts >= MAX_ATTEMPTS:
        return turn.apologise(f"failed {turn.work.attempts} times")
    try:
        return await turn.decide()
    except Exception as error:  # whatever the bug, the customer gets an apology and staff a ticket
        log.exception("turn_failed", conversation=turn.work.conversation)
        return turn.apologise(f"internal error: {type(error).__name__}")


def safe_text(text: str) -> str:
    if len(text) > MAX_STORED:
        raise MessageTooLargeError(f"the message has {len(text):,} characters; the limit is {MAX_STORED:,}")
    return mask_card_numbers(clean(text))
