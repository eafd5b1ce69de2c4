"""Where channels hand in customers' messages. Each is stored with an inbox row, which waits for its turn."""

import math
import time
from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import date
from typing import Any, Literal

from pydantic import BaseModel
from sqlalchemy import Connection, Executable, Row, Text, bindparam, cast, insert, literal_column, select, update

from baton.coordinator.reply.blocks import ChoiceKind
from baton.coordinator.reply.record import Reply, TurnRecord
from baton.features.conversations import buttons, contact, ratings, shares
from baton.features.conversations.admission import Backlog
from baton.features.conversations.channel import API, Channel
from baton.features.conversations.chats import customer_wrote
from baton.features.conversations.conversations import UnknownConversationError
from baton.features.conversations.files import Upload, keep_files
from baton.features.conversations.messages import ADD_MESSAGE, tell
from baton.features.conversations.safe_input import safe_files, safe_text
from baton.language.text import digest
from baton.store.database import Database
from baton.store.locks import conversation_lock, locking
from baton.store.news import Changed, TurnDue, report
from baton.store.tables import conversations, inbox, late_parts, messages, tickets, turns
from baton.store.tables.turn import STILL_OWED
from baton.workers.background import wait_at_most
from baton.workers.rates import RateLimitedError
from baton.workers.workers import Workers
from baton.workspace.shop import Shop

NO_TURN = 0  # in place of an inbox row, for a press that needs no turn
_LOOK_AGAIN_SECONDS = 2.0


class OtherCustomerError(Exception):
    """The conversation belongs to the first customer who signed in on it."""


class IdReusedError(Exception):
    """A message id was sent again with another text."""


@dataclass(frozen=True)
class Incoming:
    conversation: str
    text: str
    channel: str = "api"
    key: str | None = None
    customer: str | None = None
    today: date | None = None
    files: tuple[Upload, ...] = ()
    unreadable: bool = False  # something came with it that cannot be kept: a sticker, a voice note, too large a file
    album: bool = False  # more of the same message may follow
    edits: str | None = None  # the key of the message that this rewords; it needs a key of its own
    button: str | None = None  # a press; the button's label becomes the text
    wants_person: bool = False  # for a command that needs no routing
    say: str | None = None  # the name of a phrase that is the whole reply
    private: bool = True  # false in a group, where nobody is signed in
    language: str | None = None  # of the customer's device, until their words show one
    recipient: str | None = None  # where a pushed channel sends to, if not to the conversation's id
    address: str | None = None  # a pseudonym of the sender's network address, for the rate limits
    through: str | None = None  # the channel that it came by, if not its conversation's: a chat may get a mail
    source: str | None = None  # the desk sets `source` and `slow`; `Details` says what they mean
    slow: bool = False


class Details(BaseModel, frozen=True):
    """What a turn needs to know of a message besides its text. It is the `payload` of the message's inbox row."""

    today: date | None = None
    files: bool = False
    unreadable: bool = False
    album: bool = False
    action: Literal["say"] | ChoiceKind | None = None  # of a press or a command; None for words that have to be read
    say: str | None = None
    button: dict[str, Any] = {}  # the data of the choice that was pressed
    edit_of: int | None = None  # the message that this one rewords
    source: str | None = None  # whose share of the service it uses, on a channel that has limits
    slow: bool = False  # that source is over its share

    @property
    def payload(self) -> dict[str, Any]:
        return self.model_dump(exclude_defaults=True)


# The status is written into the SQL. With a parameter in its place, SQLite would plan the statement anew each time, to
# see whether the index of open tickets fits.
OPEN_TICKET = (tickets.c.conversation_id == conversations.c.id) & (tickets.c.status == literal_column("'open'"))
_OPEN_CONVERSATION = insert(conversations)
_QUEUE = insert(inbox).returning(inbox.c.id)
_LATEST = (
    select(*messages.c["id", "text"], inbox.c.id.label("inbox_id"))
    .join_from(messages, inbox)
    .where(messages.c.conversation_id == bindparam("conversation"))
    .order_by(messages.c.id.desc(), inbox.c.id)  # a release may have given the message a second turn
    .limit(1)
)
_WITH_KEY = _LATEST.where(messages.c.key == bindparam("which"))
_EDIT_OF = _LATEST.where(messages.c.edit_of == bindparam("which"))
_OWNER = (
    select(*conversations.c["customer", "channel", "private"], tickets.c.id.label("ticket"))
    .outerjoin_from(conversations, tickets, OPEN_TICKET)
    .where(conversations.c.id == bindparam("id"))
    .with_for_update(of=conversations)
)
_RECORD_OF = (
    select(turns.c.id, cast(turns.c.record, Text).label("record"))
    .join(inbox, inbox.c.turn_id == turns.c.id)
    .where(inbox.c.id == bindparam("row"))
)


class Desk:
    def __init__(
        self, database: Database, workers: Workers, backlog: Backlog, channels: Mapping[str, Channel],
        shop: Callable[[], Shop], clock: Callable[[], float],
    ) -> None:  # fmt: skip
        self._database, self._workers, self._backlog = database, workers, backlog
        self._channels, self._shop, self._clock = channels, shop, clock
        self.closes_at = math.inf  # on the monotonic clock; nobody is kept waiting for a reply beyond it

    async def receive(self, incoming: Incoming) -> int:
        """Once this returns, the message or press is on disk and will be answered, across a restart too."""
        channel, config = self._channels.get(incoming.through or incoming.channel, API), self._shop().config
        safe = replace(
            incoming,
            text=safe_text(incoming.text),
            files=safe_files(incoming.files, config.chat),
            language=config.language_for(incoming.language),
            recipient=(incoming.recipient or incoming.conversation) if channel.pushed else None,
        )
        if channel.limited:
            safe = await self._within_limits(safe)
        taker = None if self._workers.shared else self._workers.id
        # A pushed channel has acknowledged the message already, and has no response to refuse in.
        async with self._backlog.adding(may_refuse=not channel.pushed, slow=safe.slow):
            return await self._database.write(receive_message, safe, self._clock(), taker)

    async def record(self, conversation: str, received: int, *, settled: bool = False) -> TurnRecord:
        """Waits for a message's first reply or, if `settled`, for its follow-ups as well."""
        with self._workers.signals.watching(conversation) as changed:
            while True:
                changed.clear()
                if record := await self._database.read_inline(turn_record, received, settled):
                    return record
                if (left := self.closes_at - time.monotonic()) <= 0:
                    raise TimeoutError("this process is stopping")
                await wait_at_most(min(left, _LOOK_AGAIN_SECONDS), changed)

    async def ask(self, incoming: Incoming, *, settled: bool = False) -> TurnRecord:
        return await self.record(incoming.conversation, await self.receive(incoming), settled=settled)

    async def leave_email(self, conversation: str, typed: str, mails: bool = False) -> None:
        """Keeps a visitor's address for staff, and confirms it in the chat."""
        email = contact.checked_email(typed)
        await self._workers.rates.require("10/hour", "email addresses", conversation)
        phrases = self._shop().team.phrases
        await self._database.write(contact.leave_email, conversation, email, phrases, mails, self._clock())

    async def tell(self, conversation: str, phrase: str) -> None:
        """For what a pushed channel has to say of a message that it could not hand in."""
        team = self._shop().team
        await self._database.write(tell, conversation, team.phrases, phrase, self._clock(), shop=team.name)

    async def _within_limits(self, incoming: Incoming) -> Incoming:
        """The sender is counted first, so that one who is refused uses up nothing of an address that others share."""
        rates, config = self._workers.rates, self._shop().config.chat
        who = ("customer", incoming.customer) if incoming.customer else ("conversation", incoming.conversation)
        senders = [(who, config.messages_per_minute)]
        if incoming.address:
            senders.append((("address", incoming.address), config.address_messages_per_minute))
        kilobytes = math.ceil(sum(len(upload.content) for upload in incoming.files) / 1024)
        source = digest(incoming.customer or incoming.address or incoming.conversation)
        try:
            for sender, per_minute in senders:
                await rates.require(f"{per_minute}/minute", "messages", *sender)
                if kilobytes:
                    await rates.require(f"{config.file_mb_per_day * 1024}/day", "files", *sender, cost=kilobytes)
            await shares.require_room(rates, config, source, incoming.text)
        except RateLimitedError:
            # A pushed channel has no response to refuse in, so the customer hears of it in the chat.
            if incoming.recipient and await rates.allows("1/minute", "warned", incoming.conversation):
                with suppress(UnknownConversationError):
                    await self.tell(incoming.conversation, "slow_down")
            raise
        return replace(incoming, source=source, slow=await shares.is_over_share(rates, config, source, incoming.text))


@locking(lambda incoming, *_: conversation_lock(incoming.conversation, incoming.channel, incoming.customer))
def receive_message(connection: Connection, incoming: Incoming, now: float, taker: str | None = None) -> int:
    """Stores the message, once however often it is sent under its key, and gives its inbox row.

    A `taker` is the process that will have the turn. Assigning the row here saves that process a write.
    """
    ticket = admit(connection, incoming, now)
    if (earlier := _received_before(connection, incoming)) is not None:
        return earlier
    text, kind = incoming.text, "unreadable" if incoming.unreadable else "text"
    button = edit_of = None
    if incoming.button:
        button = buttons.find_button(connection, incoming.conversation, incoming.button)
        if button.kind == "email":
            raise buttons.UnknownButtonError("this button is not pressed; it asks for an email address")
        if button.kind == "rate":
            ratings.rate(connection, button, now)
            return NO_TURN
        if button.pressed_at is not None and now - button.pressed_at < buttons.DOUBLE_CLICK_SECONDS:
            return int(button.inbox_id)
        text, kind = button.label, "press"
    if incoming.edits is not None and (first := _latest(connection, incoming, _WITH_KEY, incoming.edits)):
        latest = _latest(connection, incoming, _EDIT_OF, first.id) or first
        if latest.text == text and not (incoming.files or incoming.unreadable):
            return int(latest.inbox_id)
        edit_of = first.id
    row = {"conversation_id": incoming.conversation}
    said = {"key": incoming.key, "author": "customer", "text": text, "kind": kind, "edit_of": edit_of}
    message = connection.execute(ADD_MESSAGE, {**row, **said, "created_at": now}).scalar_one()
    keep_files(connection, incoming.conversation, message, incoming.files)
    payload = _details(incoming, button, edit_of).payload
    received = queue_turn(connection, incoming.conversation, message, payload, now, taker)
    report(Changed(incoming.conversation))
    if incoming.button:
        buttons.note_press(connection, incoming.button, received, now)
    if ticket:
        customer_wrote(connection, incoming.conversation, ticket, now)
    return received


def queue_turn(
    connection: Connection,
    conversation: str,
    message: int | None,
    payload: object,
    now: float,
    taker: str | None = None,
) -> int:
    """Gives the new inbox row. Once it is committed, some process runs `Runner.advance`, in `features/turns`."""
    row = {"conversation_id": conversation, "message_id": message, "payload": payload}
    queued: int = connection.execute(_QUEUE, {**row, "received_at": now, "taken_by": taker}).scalar_one()
    report(TurnDue(conversation, queued))
    return queued


def _received_before(connection: Connection, incoming: Incoming) -> int | None:
    """The inbox row of the same message, if it has come under this key already."""
    if incoming.key is None or not (earlier := _latest(connection, incoming, _WITH_KEY, incoming.key)):
        return None
    if earlier.text != incoming.text and not incoming.button:
        raise IdReusedError(f"the id “{incoming.key}” was already used for another message")
    return int(earlier.inbox_id)


def _details(incoming: Incoming, button: Row[Any] | None, edit_of: int | None) -> Details:
    command: Literal["person", "say"] | None = "person" if incoming.wants_person else "say" if incoming.say else None
    return Details(
        today=incoming.today, files=bool(incoming.files), unreadable=incoming.unreadable, album=incoming.album,
        action=button.kind if button else command, say=incoming.say, button=button.data if button else {},
        edit_of=edit_of, source=incoming.source, slow=incoming.slow,
    )  # fmt: skip


def _latest(connection: Connection, incoming: Incoming, query: Executable, which: object) -> Any:
    return connection.execute(query, {"conversation": incoming.conversation, "which": which}).first()


def admit(connection: Connection, incoming: Incoming, now: float) -> int | None:
    """Opens the conversation if it is new, and gives its open ticket."""
    existing = connection.execute(_OWNER, {"id": incoming.conversation}).first()
    customer = incoming.customer if incoming.private and (existing is None or existing.private) else None
    if existing is None:
        row = {name: getattr(incoming, name) for name in ("channel", "recipient", "private", "language")}
        fresh = {"state": "bot", "context": {}, "version": 0, "created_at": now, "updated_at": now}
        connection.execute(_OPEN_CONVERSATION, {"id": incoming.conversation, "customer": customer, **row, **fresh})
        return None
    if existing.channel != incoming.channel:
        raise OtherCustomerError("this conversation belongs to another channel; start a new one")
    if existing.customer is None and customer:
        connection.execute(update(conversations).filter_by(id=incoming.conversation).values(customer=customer))
    elif existing.customer != customer:
        raise OtherCustomerError("this conversation belongs to another customer; start a new one")
    ticket: int | None = existing.ticket
    return ticket


def turn_record(connection: Connection, inbox_id: int, settled: bool) -> TurnRecord | None:
    """The record as of the first reply or, if `settled`, with its follow-ups. None until it has got that far."""
    if (row := connection.execute(_RECORD_OF, {"row": inbox_id}).first()) is None:
        return None
    record = TurnRecord.model_validate_json(row.record)
    if not settled or all(part.status != "pending" for part in record.parts):
        return record
    unfinished = select(late_parts.c.id).where(late_parts.c.turn_id == row.id, STILL_OWED)
    if connection.execute(unfinished).first():
        return None
    known = {handoff["handoff_id"] for handoff in record.handoffs}
    for later in connection.scalars(select(turns.c.record).where(turns.c.follows == row.id).order_by(turns.c.id)):
        record.follow_ups.append(Reply.model_validate(later))
        record.llm_calls += later["llm_calls"]
        record.handoffs += [handoff for handoff in later["handoffs"] if handoff["handoff_id"] not in known]
    return record
