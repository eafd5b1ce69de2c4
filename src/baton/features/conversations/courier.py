"""Delivers the outbox of pushed channels: in order for each conversation, and each conversation by itself.

A piece is marked after it is sent, so it is sent twice only if the process dies in between or the answer is lost.
"""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Callable, Iterator, Sequence
from contextlib import asynccontextmanager, contextmanager, suppress
from itertools import count
from typing import Protocol

import structlog
from sqlalchemy import Connection

from baton.backoff import pause_after
from baton.features.conversations import outbox
from baton.features.conversations.messages import DELIVERY, Message
from baton.store.database import Database
from baton.store.errors import StoreUnavailableError
from baton.workers.background import MAX_PAUSE_SECONDS, Lanes
from baton.workers.signals import Signals
from baton.workspace.config import ChatConfig

Piece = Callable[[], Awaitable[object]]
Fallback = Callable[[Connection, str, float], None]  # an action, which is given a conversation and the time
TYPING_AFTER_SECONDS = 0.3  # a quicker reply would overtake its own indicator
_TYPING_EVERY_SECONDS = 4
_SEND_SECONDS = 120
_GRACE_SECONDS = 5
log = structlog.get_logger()


class TryLaterError(Exception):
    """A fault that passes. Staff may see its text. Being told how long to wait does not use up an attempt."""

    def __init__(self, cause: str, retry_after: float | None = None) -> None:
        super().__init__(cause)
        self.retry_after = retry_after


class UndeliverableError(Exception):
    """Trying again would not help, as when the customer has blocked the bot. Staff see its text."""


class Sender(Protocol):
    def pieces(self, recipient: str, message: Message) -> Sequence[Piece]:
        """The calls that send the message, in order. The same message must always be cut in the same way."""

    async def typing(self, recipient: str) -> None: ...


class Courier:
    def __init__(
        self, database: Database, signals: Signals, config: Callable[[], ChatConfig], clock: Callable[[], float]
    ) -> None:
        self._database, self._config, self._clock = database, config, clock
        self._senders: dict[str, Sender] = {}
        self._typists: dict[str, Sender] = {}
        self._fallbacks: dict[str, Fallback | None] = {}
        self._lanes = Lanes(self._deliver)
        signals.answer(DELIVERY, self._wake)
        self._paused: dict[str, asyncio.TimerHandle] = {}

    @asynccontextmanager
    async def delivering(self, channel: str, sender: Sender, fallback: Fallback | None = None) -> AsyncIterator[None]:
        """One process at a time may be in this block. While none is, the channel's messages wait in the outbox.

        The `fallback` runs before a message is given up, so a crash between the two cannot skip it.
        """
        self._senders[channel], self._fallbacks[channel] = sender, fallback
        try:
            await self.sweep()
            yield
        finally:
            del self._senders[channel]
            await self._lanes.close(_GRACE_SECONDS)

    def type_through(self, channel: str, sender: Sender) -> None:
        """Whichever process has a turn shows the indicator, though another may deliver the reply."""
        self._typists[channel] = sender

    def _wake(self, conversation: str) -> None:
        if self._senders and conversation not in self._paused:
            self._lanes.wake(conversation)

    async def sweep(self) -> None:
        if self._senders:
            for conversation in await self._database.read(outbox.conversations_due, list(self._senders), self._clock()):
                self._wake(conversation)

    async def close(self) -> None:
        await self._lanes.close(_GRACE_SECONDS)
        for timer in self._paused.values():
            timer.cancel()
        self._paused.clear()

    @contextmanager
    def typing(self, channel: str, recipient: str | None) -> Iterator[None]:
        sender = (self._typists | self._senders).get(channel)
        task = asyncio.create_task(_keep_typing(sender, recipient)) if sender and recipient else None
        try:
            yield
        finally:
            if task:
                task.cancel()

    async def _deliver(self, conversation: str) -> None:
        while conversation not in self._paused:
            parcel = await self._database.read(outbox.next_to_send, conversation)
            if parcel is None or parcel.channel not in self._senders:
                return
            if parcel.due_at and parcel.due_at > self._clock():
                self._pause(conversation, parcel.due_at - self._clock())
            else:
                await self._send_piece(self._senders[parcel.channel], parcel)

    async def _send_piece(self, sender: Sender, parcel: outbox.Parcel) -> None:
        try:
            left = sender.pieces(parcel.recipient, parcel.message)[parcel.pieces_sent :]
            if left:
                await asyncio.wait_for(left[0](), _SEND_SECONDS)
        except UndeliverableError as error:
            await self._fail(parcel, str(error))
        except TryLaterError as error:
            await self._put_off(parcel, str(error), error.retry_after)
        except Exception as error:  # only its name is kept, since its text may hold a URL with the channel's token
            await self._put_off(parcel, type(error).__name__, None)
        else:
            await self._mark_sent(parcel, len(left) <= 1)

    async def _mark_sent(self, parcel: outbox.Parcel, last: bool) -> None:
        """Keeps trying while the disk is full or the store is locked, or each sweep would send the piece again."""
        for failures in count(1):
            try:
                await self._database.write(outbox.piece_sent, parcel, last)
                return
            except StoreUnavailableError as error:
                log.error("send_not_marked", conversation=parcel.message.conversation, cause=str(error))
                await asyncio.sleep(pause_after(failures, self._config().retry_seconds, MAX_PAUSE_SECONDS))

    async def _put_off(self, parcel: outbox.Parcel, cause: str, retry_after: float | None) -> None:
        config, attempts = self._config(), parcel.attempts + (retry_after is None)
        if attempts >= config.send_attempts:
            await self._fail(parcel, f"{cause} (tried {attempts} times)")
            return
        pause = retry_after or pause_after(parcel.attempts + 1, config.retry_seconds, MAX_PAUSE_SECONDS)
        log.warning("send_put_off", conversation=parcel.message.conversation, cause=cause, seconds=pause)
        await self._database.write(outbox.put_off, parcel.id, attempts, cause, self._clock() + pause)
        # Also holds back the next message, should this one be cancelled meanwhile.
        self._pause(parcel.message.conversation, pause)

    async def _fail(self, parcel: outbox.Parcel, cause: str) -> None:
        log.warning("not_delivered", conversation=parcel.message.conversation, cause=cause)
        if fallback := self._fallbacks[parcel.channel]:
            await self._database.write(fallback, parcel.message.conversation, self._clock())
        await self._database.write(outbox.give_up, parcel, cause)

    def _pause(self, conversation: str, seconds: float) -> None:
        def resume() -> None:
            del self._paused[conversation]
            self._wake(conversation)

        self._paused[conversation] = asyncio.get_running_loop().call_later(seconds, resume)


async def _keep_typing(sender: Sender, recipient: str) -> None:
    await asyncio.sleep(TYPING_AFTER_SECONDS)
    with suppress(Exception):  # the reply that follows meets the same fault, and reports it
        while True:
            await sender.typing(recipient)
            await asyncio.sleep(_TYPING_EVERY_SECONDS)
