"""What channels and the console call: it stores each message, has its turn taken, and tells those who wait."""

import math
import time
from collections.abc import Awaitable, Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace

from baton.coordinator.record import TurnRecord
from baton.coordinator.wording import Wording
from baton.features.conversations import contact, messages, notices, receiving
from baton.features.conversations.admission import Backlog, count_message
from baton.features.conversations.channel import API, Channel
from baton.features.conversations.conversations import UnknownConversationError, find_conversation
from baton.features.conversations.courier import Courier
from baton.features.conversations.expectations import rating_request
from baton.features.conversations.files import Upload
from baton.features.conversations.ratings import RatingRequest
from baton.features.conversations.receiving import Incoming, turn_record
from baton.features.conversations.uploads import checked
from baton.language.llm import Llm
from baton.language.text import clean, mask_card_numbers
from baton.store.database import Database
from baton.workers.assignments import Waiting
from baton.workers.background import wait_at_most
from baton.workers.rates import RateLimitedError
from baton.workers.signals import STAFF
from baton.workers.workers import Workers
from baton.workspace.settings import Settings
from baton.workspace.shop import Shop

MAX_STORED = 65_536
_LOOK_AGAIN_SECONDS = 2.0


class MessageTooLargeError(Exception):
    """The message is far beyond what anyone types, and was not stored."""


class EmptyReplyError(Exception):
    """An agent's reply has neither text nor a file."""


@dataclass
class Desk:
    database: Database
    shop: Shop  # replaced when the workspace changes
    current: Callable[[], Awaitable[Shop]]  # gives `shop`, once that is known to be the latest
    workers: Workers
    settings: Settings
    llm: Llm | None = None
    clock: Callable[[], float] = time.time
    channels: Mapping[str, Channel] = field(default_factory=dict)  # one that is not here behaves as the API does
    closes_at: float = math.inf  # on the monotonic clock
    obeys_mode: bool = False  # only a live store has staff to hold a reply for

    def __post_init__(self) -> None:
        self.signals, self.rates = self.workers.signals, self.workers.rates
        self.courier = Courier(self.database, self.signals, lambda: self.shop.config.chat, lambda: self.clock())
        self.backlog = Backlog(self.database, self.settings.max_backlog)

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
        taker = None if self.workers.shared else self.workers.id
        # A pushed channel has acknowledged the message already, and has no response to refuse in.
        async with self.backlog.adding(may_refuse=not channel.pushed):
            received = await self.database.write(receiving.receive_message, safe, self.clock(), taker)
        if received == receiving.NO_TURN:
            self.changed(incoming.conversation)
        else:
            self.signals.notify(incoming.conversation)
            self.workers.hand_out(Waiting(incoming.conversation, received))
        return received

    def checked_reply(self, text: str, files: Sequence[Upload]) -> tuple[str, Sequence[Upload]]:
        text, files = safe_text(text).strip(), checked(files, self.shop.config.chat)
        if not text and not files:
            raise EmptyReplyError("a reply needs some text or a file")
        return text, files

    async def rating_request(self, conversation: str) -> RatingRequest | None:
        """What a resolution asks this customer. None if ratings are off, or the channel has no buttons."""
        channel, wording = await self.way_to(conversation)
        return rating_request(wording) if channel.buttons and self.shop.config.inbox.ratings else None

    async def leave_email(self, conversation: str, typed: str) -> None:
        """Keeps a visitor's address for staff, and confirms it in the chat."""
        email, (_, wording) = contact.checked_email(typed), await self.way_to(conversation)
        await self.rates.require("10/hour", "email addresses", conversation)
        confirmation = wording.say("email_kept", email=email)
        await self.database.write(contact.leave_email, conversation, email, confirmation, self.clock())
        self.changed(conversation)

    async def tell(self, conversation: str, phrase: str, **values: object) -> int:
        """Sends a fixed phrase in the customer's language, outside any turn and whoever has the conversation."""
        _, wording = await self.way_to(conversation)
        text = wording.say(phrase, shop=self.shop.config.name, **values)
        message = await self.database.write(messages.send, conversation, "bot", text, self.clock())
        self.changed(conversation, for_staff=False)
        return message

    async def notify_staff(self, text: str, key: str | None = None) -> bool:
        """Posts plain text to the staff's chat, once for each `key`. False if they have none, or have had this."""
        if posted := await self.database.write(notices.post_notice, text, self.clock(), key):
            self.courier.wake(notices.STAFF_NOTICES)
        return posted

    def changed(self, conversation: str, *, for_staff: bool = True, to_send: bool = True) -> None:
        """Call this after any action on a conversation: it wakes those who watch, and delivers what waits."""
        self.signals.notify(conversation)
        if for_staff:
            self.signals.notify(STAFF)
        if to_send:
            self.courier.wake(conversation)

    def staff_alerted(self) -> None:
        """Call this after an action that alerts staff: it wakes their pages, and delivers to their chat."""
        self.signals.notify(STAFF)
        self.courier.wake(notices.STAFF_NOTICES)

    async def record(self, conversation: str, received: int, *, settled: bool = False) -> TurnRecord:
        """Waits for a message's first reply or, if `settled`, for its follow-ups as well."""
        with self.signals.watching(conversation) as changed:
            while True:
                changed.clear()
                if record := await self.database.read_inline(turn_record, received, settled):
                    return record
                if (left := self.closes_at - time.monotonic()) <= 0:
                    raise TimeoutError("this process is stopping")
                await wait_at_most(min(left, _LOOK_AGAIN_SECONDS), changed)

    async def ask(self, incoming: Incoming, *, settled: bool = False) -> TurnRecord:
        return await self.record(incoming.conversation, await self.receive(incoming), settled=settled)

    @property
    def closing(self) -> bool:
        return self.closes_at < math.inf

    def wind_down(self) -> None:
        """Starts the time that turns in flight, and the calls that wait for them, have to finish."""
        if not self.closing:
            self.closes_at = time.monotonic() + self.settings.drain_seconds
            self.workers.wind_down()
            self.signals.close()

    async def way_to(self, conversation: str) -> tuple[Channel, Wording]:
        """The conversation's channel, and the phrases in its language."""
        if (row := await self.database.read(find_conversation, conversation)) is None:
            raise UnknownConversationError(f"there is no conversation “{conversation}”")
        return self.channels.get(row.channel, API), self.shop.team.phrases.in_language(row.language or "")

    async def _count(self, incoming: Incoming) -> None:
        try:
            await count_message(self.rates, incoming, self.shop.config.chat)
        except RateLimitedError:
            # A pushed channel has no response to refuse in, so the customer hears of it in the chat.
            if incoming.recipient and await self.rates.allows("1/minute", "warned", incoming.conversation):
                with suppress(UnknownConversationError):
                    await self.tell(incoming.conversation, "slow_down")
            raise


def safe_text(text: str) -> str:
    if len(text) > MAX_STORED:
        raise MessageTooLargeError(f"the message has {len(text):,} characters; the limit is {MAX_STORED:,}")
    return mask_card_numbers(clean(text))
