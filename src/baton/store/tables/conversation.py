"""Conversations, and what is said in them."""

from sqlalchemy import (
    JSON,
    Boolean,
    Column,
    Double,
    ForeignKey,
    Index,
    Integer,
    LargeBinary,
    Table,
    Text,
    false,
    func,
    true,
)

from baton.store.tables.base import Serial, metadata, of_conversation, partial_index, required, serial

conversations = Table(
    "conversations",
    metadata,
    Column("id", Text, primary_key=True),
    required("channel", Text),
    Column("customer", Text, index=True),
    required("state", Text),  # see states.py
    required("context", JSON),
    required("version", Integer),  # guards every commit of a turn
    required("created_at", Double),
    required("updated_at", Double),
    Column("recipient", Text),  # where a pushed channel sends to; none if the customer fetches
    required("private", Boolean, server_default=true()),  # false: a group, which is never shown an order
    Column("language", Text),  # of the latest turn; unlike the context, it outlasts a resolution
    Column("email", Text),  # left by a visitor, or the sender of its mails; it proves no identity
    required("email_confirmed", Boolean, server_default=false()),  # whoever gets its mail has answered or agreed
    Column("guest", Text),  # the `key` of the guest who has opened an order here
    partial_index("ix_conversations_email", "email", where="email IS NOT NULL"),
)
# Whose orders a conversation may be shown.
OWNER = func.coalesce(conversations.c.customer, conversations.c.guest)

messages = Table(
    "messages",
    metadata,
    serial(),
    of_conversation(),
    Column("key", Text),  # the sender's own id for it, which makes a retry safe
    required("author", Text),  # customer, bot or agent
    required("text", Text),
    Column("turn_id", Serial),
    required("created_at", Double),
    required("kind", Text, server_default="text"),  # text, notice, press, unreadable or decision
    Column("agent", Text),
    Column("edit_of", Serial),  # the message as it was first written
    Column("citations", JSON),  # its blocks; see store/blocks.py
    Index("ix_messages_key", "conversation_id", "key", unique=True),
    sqlite_autoincrement=True,
)

buttons = Table(
    "buttons",
    metadata,
    Column("id", Text, primary_key=True),
    of_conversation(),
    Column("message_id", Serial, ForeignKey("messages.id"), nullable=False, index=True),
    required("place", Integer),
    required("kind", Text),
    required("label", Text),
    required("data", JSON),  # what a press means; it never leaves the server
    Column("pressed_at", Double),
    Column("inbox_id", Serial),  # of the latest press
)

files = Table(
    "files",
    metadata,
    Column("id", Text, primary_key=True),
    of_conversation(),
    Column("message_id", Serial, ForeignKey("messages.id"), nullable=False, index=True),
    Column("ticket_id", Serial, ForeignKey("tickets.id"), index=True),
    required("place", Integer),
    required("name", Text),
    required("media_type", Text),
    required("size", Integer),
    required("content", LargeBinary),
)

inbox = Table(
    "inbox",
    metadata,
    serial(),
    of_conversation(),
    Column("message_id", Serial, ForeignKey("messages.id"), index=True),  # none for a late part's result
    required("payload", JSON),  # a message's `Details`, or a `LateResult`
    required("attempts", Integer, default=0),
    required("received_at", Double),
    Column("done_at", Double),
    Column("turn_id", Serial),
    Column("taken_by", Text),  # the process that has its turn
    # Without `done_at` in it, recent releases of SQLite prefer the index of all the conversation's rows.
    partial_index("ix_inbox_open", "conversation_id", "done_at", "id", where="done_at IS NULL"),
)

outbox = Table(
    "outbox",
    metadata,
    serial(),
    of_conversation(),
    Column("message_id", Serial, ForeignKey("messages.id"), nullable=False, index=True),
    required("state", Text),  # waiting, sent, cancelled or failed
    required("created_at", Double),
    required("pieces_sent", Integer, server_default="0"),
    required("attempts", Integer, server_default="0"),
    Column("due_at", Double),  # not to be tried again before
    Column("error", Text),
    Column("dismissed_at", Double),  # staff have seen that it failed, and will leave it
    Column("by_mail", Text),  # for a reply in a chat that may also be mailed; see conversations/unseen.py
    partial_index("ix_outbox_unseen", "id", where="by_mail = 'unseen'"),
    partial_index("ix_outbox_failed", "id", where="state = 'failed'"),
    partial_index("ix_outbox_waiting", "conversation_id", "id", where="state = 'waiting'"),
)

UNDELIVERED = (outbox.c.state == "failed", outbox.c.dismissed_at.is_(None))
