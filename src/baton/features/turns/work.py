"""What a turn works on: a customer's message, or the result of a part that missed its deadline."""

from dataclasses import dataclass, field, replace
from datetime import date
from typing import Any

from pydantic import BaseModel
from sqlalchemy import Connection, bindparam, select, update

from baton.coordinator.door import MAX_MESSAGE
from baton.coordinator.reply.record import Result
from baton.coordinator.state.memory import Memory
from baton.features.conversations.receiving import OPEN_TICKET, Details
from baton.features.conversations.states import State
from baton.routing.envelope import Artifact
from baton.store.locks import conversation_lock, locking
from baton.store.tables import conversations, fallbacks, inbox, messages, tickets
from baton.store.tables.rollout import CORRECTIONS_STAMP

_MAX_ROWS_A_TURN = 24
_NEXT = (
    select(
        *inbox.c["id", "payload", "attempts", "received_at", "taken_by"],
        *conversations.c["channel", "customer", "state", "version", "context", "recipient", "private", "language"],
        conversations.c.guest,
        inbox.c.message_id.label("message"),
        conversations.c.updated_at.label("idle_since"),
        messages.c.text,
        select(fallbacks.c.id).filter_by(lifted_at=None).exists().label("fallen_back"),
        CORRECTIONS_STAMP.label("corrections"),
        tickets.c.id.label("ticket"),
    )
    .join_from(inbox, conversations)
    .outerjoin(messages, messages.c.id == inbox.c.message_id)
    .outerjoin(tickets, OPEN_TICKET)
    .where(inbox.c.conversation_id == bindparam("id"), inbox.c.done_at.is_(None))
    .order_by(inbox.c.id)
    .limit(1)
)
_NEXT_MESSAGE = _NEXT.where(inbox.c.id > bindparam("after"), inbox.c.message_id.is_not(None))
_TAKE = (
    update(inbox)
    .where(inbox.c.id == bindparam("row"), inbox.c.attempts == bindparam("seen"), inbox.c.taken_by.is_(None))
    .filter_by(done_at=None)
    .values(taken_by=bindparam("process"))
)


class LatePart(BaseModel):
    """All that any process needs to work on the part again. It is the `work` of its row in `late_parts`."""

    result: Result
    place: int  # among the parts of its turn
    language: str
    today: date
    artifacts: tuple[Artifact, ...] = ()
    held: bool = False  # its turn's reply went to staff as a suggestion


class LateResult(LatePart):
    """The same, once the `result` is final. It is the `payload` of an inbox row that has no message."""

    late_part: int
    follows: int  # the turn whose part it is


@dataclass(frozen=True)
class Work:
    """The oldest open inbox row of a conversation and any added to it, with the conversation as it was then."""

    id: int
    conversation: str
    text: str  # empty for a late result
    details: Details
    attempts: int
    received_at: float
    channel: str
    customer: str | None
    state: State
    version: int
    context: Memory
    idle_since: float
    ticket: int | None
    late: LateResult | None = None
    taken_by: str | None = None
    message: int | None = None
    recipient: str | None = None
    guest: str | None = None  # the `key` of the guest who has opened an order here
    private: bool = True
    language: str | None = None
    fallen_back: bool = False  # the whole bot has fallen back to draft mode
    corrections: str = ""  # a stamp of the corrected routes that are in force
    added: tuple[int, ...] = ()  # later inbox rows that the same turn takes
    texts: dict[int | None, str] = field(default_factory=dict)  # with `added`: the latest wording of each message

    @property
    def owner(self) -> str | None:
        """Whose orders and requests the turn may see."""
        return self.customer or self.guest

    @property
    def follows(self) -> int | None:
        """The turn to which this one is a follow-up."""
        return self.late.follows if self.late else None

    @property
    def first_place(self) -> int:
        """The number from which its parts are counted."""
        return self.late.place if self.late else 0


def next_work(connection: Connection, conversation: str) -> Work | None:
    row = connection.execute(_NEXT, {"id": conversation}).first()
    if row is None:
        return None
    columns: dict[str, Any] = {**row._asdict(), "context": Memory.model_validate(row.context), "text": row.text or ""}
    payload = columns.pop("payload")
    late = LateResult.model_validate(payload) if row.text is None else None
    details = Details(today=late.today) if late else Details.model_validate(payload)
    return Work(conversation=conversation, details=details, late=late, **columns)


def with_addition(connection: Connection, work: Work, max_texts: int) -> tuple[Work, bool]:
    """The work with the customer's next message, if there is one; and whether it can take no more."""
    later = {"id": work.conversation, "after": max((work.id, *work.added))}
    if (row := connection.execute(_NEXT_MESSAGE, later).first()) is None:
        return work, False
    added = Details.model_validate(row.payload)
    texts = work.texts or {work.details.edit_of or work.message: work.text}
    texts = {**texts, added.edit_of or row.message: row.text}
    written = [text for text in texts.values() if text.strip()]
    text = "\n".join(written)
    full = len(written) > max_texts or len(text) > MAX_MESSAGE or len(work.added) + 1 >= _MAX_ROWS_A_TURN
    if full or added.action:
        return work, True
    details = work.details.model_copy(update={**added.payload, "album": added.album})
    longer = replace(work, text=text, texts=texts, added=(*work.added, row.id), details=details)
    return replace(longer, received_at=row.received_at, customer=row.customer), False


@locking(lambda work, *_: conversation_lock(work.conversation))
def take_turn(connection: Connection, work: Work, process: str) -> bool:
    """False if the row is no longer as it was read."""
    return connection.execute(_TAKE, {"row": work.id, "seen": work.attempts, "process": process}).rowcount > 0


@locking(lambda work, *_: conversation_lock(work.conversation))
def turn_failed(connection: Connection, work: Work, process: str) -> None:
    own = update(inbox).filter_by(id=work.id, taken_by=process, done_at=None)
    connection.execute(own.values(taken_by=None, attempts=inbox.c.attempts + 1))
