"""Messages as channels and staff show them: with their blocks, buttons, files and delivery."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from sqlalchemy import Connection, bindparam, insert, select

from baton.coordinator.reply.blocks import Block, Choice
from baton.coordinator.reply.wording import Phrases
from baton.features.conversations.buttons import Button, keep_buttons
from baton.features.conversations.conversations import require_conversation
from baton.features.conversations.files import LISTED, File, Upload, keep_files
from baton.features.conversations.states import State
from baton.store.blocks import from_column, to_column
from baton.store.news import Changed, JobDue, report
from baton.store.tables import buttons, conversations, files, inbox, messages, outbox

DELIVERY = "outbox"  # the courier's job
Author = Literal["customer", "bot", "agent"]
Kind = Literal["text", "notice", "press", "unreadable", "decision"]


@dataclass(frozen=True)
class Message:
    id: int
    conversation: str
    author: Author
    text: str
    created_at: float
    kind: Kind
    key: str | None  # the customer's own id for it
    blocks: Sequence[Block]  # the same as `text`, for a channel that can show more
    buttons: Sequence[Button]
    files: Sequence[File]
    edit_of: int | None  # the earlier message that this one rewords
    agent: str | None  # this field and those below it are shown only to staff
    delivery: Literal["waiting", "sent", "failed"] | None  # None on a customer's message
    error: str | None
    by_mail: Literal["unseen", "link", "held", "reply"] | None  # see unseen.py


@dataclass(frozen=True)
class View:
    """A conversation at one moment."""

    channel: str
    customer: str | None
    state: State
    language: str | None
    typing: bool  # the bot is working on a reply
    messages: Sequence[Message]


_RECIPIENT = (
    select(*conversations.c["recipient", "email"]).where(conversations.c.id == bindparam("id")).with_for_update()
)
_ADD_TO_OUTBOX = insert(outbox)
_NOTICE = select(messages.c.id).filter_by(conversation_id=bindparam("id"), kind="notice").limit(1)
ADD_MESSAGE = insert(messages).returning(messages.c.id)
_LATER = (messages.c.conversation_id == bindparam("id"), messages.c.id > bindparam("after"))
_MESSAGES = (
    select(messages, *outbox.c["state", "error", "by_mail"])
    .outerjoin_from(messages, outbox, outbox.c.message_id == messages.c.id)
    .where(*_LATER, outbox.c.state.is_distinct_from("cancelled"))
    .order_by(messages.c.id)
)
# Buttons and files are fetched only for the messages that were read. Fetching all of a conversation's would make each
# new message slower than the last.
_READ = select(messages.c.id).where(*_LATER, messages.c.id <= bindparam("last"))
_BUTTONS = (
    select(*buttons.c["message_id", "id", "kind", "label", "pressed_at"])
    .where(buttons.c.message_id.in_(_READ))
    .order_by(buttons.c.place)
)
_FILES = select(files.c.message_id, *LISTED).where(files.c.message_id.in_(_READ)).order_by(files.c.place)
_STANDING = select(
    *conversations.c["channel", "customer", "state", "language"],
    select(inbox.c.id).filter_by(conversation_id=bindparam("id"), done_at=None).exists().label("working"),
).where(conversations.c.id == bindparam("id"))


def send(
    connection: Connection,
    conversation: str,
    author: Author,
    text: str,
    now: float,
    turn: int | None = None,
    *,
    kind: Kind = "text",
    blocks: Sequence[Block] = (),
    choices: Sequence[Choice] = (),
    uploads: Sequence[Upload] = (),
    agent: str | None = None,
    key: str | None = None,
) -> int:
    """Adds a message for the customer. Where customers fetch theirs, it counts as sent."""
    # The lock makes a conversation's ids commit in order, which replay relies on.
    to = connection.execute(_RECIPIENT, {"id": conversation}).one()
    pushed = to.recipient is not None
    may_mail = not pushed and to.email and (author == "agent" or kind == "decision")
    row = {"conversation_id": conversation, "created_at": now}
    said = {"author": author, "agent": agent, "key": key, "kind": kind, "text": text, "turn_id": turn}
    message: int = connection.execute(ADD_MESSAGE, {**row, **said, "citations": to_column(blocks)}).scalar_one()
    keep_buttons(connection, conversation, message, turn, choices)
    keep_files(connection, conversation, message, uploads)
    delivery = {"state": "waiting" if pushed else "sent", "by_mail": "unseen" if may_mail else None}
    connection.execute(_ADD_TO_OUTBOX, {**row, "message_id": message, **delivery})
    report(Changed(conversation))
    if pushed:
        report(JobDue(DELIVERY, conversation))
    return message


def tell(
    connection: Connection,
    /,
    conversation: str,
    phrases: Phrases,
    phrase: str,
    now: float,
    kind: Kind = "text",
    **values: object,
) -> None:
    """Sends a fixed phrase in the conversation's language, outside any turn and whoever has the conversation."""
    wording = phrases.in_language(require_conversation(connection, conversation).language or "")
    send(connection, conversation, "bot", wording.say(phrase, **values), now, kind=kind)


def has_notice(connection: Connection, conversation: str) -> bool:
    return connection.scalar(_NOTICE, {"id": conversation}) is not None


def read_messages(connection: Connection, conversation: str, after: int = 0, limit: int | None = None) -> list[Message]:
    """Those with an id above `after`, oldest first. Cancelled ones are left out."""
    which = {"id": conversation, "after": after}
    if not (rows := connection.execute(_MESSAGES if limit is None else _MESSAGES.limit(limit), which).all()):
        return []
    which["last"] = rows[-1].id
    offered: dict[int, list[Button]] = defaultdict(list)
    attached: dict[int, list[File]] = defaultdict(list)
    for b in connection.execute(_BUTTONS, which):
        offered[b.message_id].append(Button(b.id, b.kind, b.label, b.pressed_at is not None))
    for f in connection.execute(_FILES, which):
        attached[f.message_id].append(File(f.id, f.name, f.media_type, f.size))
    return [
        Message(
            row.id, conversation, row.author, row.text, row.created_at, row.kind,
            row.key if row.author == "customer" else None,
            from_column(row.text, row.citations), offered[row.id], attached[row.id],
            row.edit_of, row.agent, row.state, row.error, row.by_mail,
        )
        for row in rows
    ]  # fmt: skip


def view(connection: Connection, conversation: str, after: int = 0) -> View | None:
    """None until the conversation's first message."""
    if (row := connection.execute(_STANDING, {"id": conversation}).first()) is None:
        return None
    typing = bool(row.working) and row.state != "human"
    return View(
        row.channel, row.customer, row.state, row.language, typing, read_messages(connection, conversation, after)
    )
