"""The tables. Times are seconds since the epoch. A change here needs a migration in `migrations/versions`."""

from typing import Any

from sqlalchemy import JSON, BigInteger, Column, Double, ForeignKey, Index, Integer, MetaData, Table, Text, text

metadata = MetaData(
    naming_convention={
        "ix": "ix_%(table_name)s_%(column_0_N_name)s",
        "fk": "fk_%(table_name)s_%(column_0_name)s",
        "pk": "pk_%(table_name)s",
    }
)
Serial = BigInteger().with_variant(Integer, "sqlite")


def serial() -> Column[int]:
    return Column("id", Serial, primary_key=True)


def required(name: str, kind: Any, **options: Any) -> Column[Any]:
    return Column(name, kind, nullable=False, **options)


def of_conversation(index: bool = True) -> Column[str]:
    return Column("conversation_id", Text, ForeignKey("conversations.id"), nullable=False, index=index)


def partial_index(name: str, *columns: str, where: str, unique: bool = False) -> Index:
    return Index(name, *columns, unique=unique, sqlite_where=text(where), postgresql_where=text(where))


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
)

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
    Index("ix_messages_key", "conversation_id", "key", unique=True),
    sqlite_autoincrement=True,
)

inbox = Table(
    "inbox",
    metadata,
    serial(),
    of_conversation(),
    Column("message_id", Serial, ForeignKey("messages.id"), index=True),  # none for a late part's result
    required("payload", JSON),
    required("attempts", Integer, default=0),
    required("received_at", Double),
    Column("done_at", Double),
    Column("turn_id", Serial),
    partial_index("ix_inbox_open", "conversation_id", "id", where="done_at IS NULL"),
)

outbox = Table(
    "outbox",
    metadata,
    serial(),
    of_conversation(),
    Column("message_id", Serial, ForeignKey("messages.id"), nullable=False, index=True),
    required("state", Text),  # waiting, sent or cancelled
    required("created_at", Double),
    partial_index("ix_outbox_waiting", "conversation_id", "id", where="state = 'waiting'"),
)

turns = Table(
    "turns",
    metadata,
    serial(),
    of_conversation(),
    Column("follows", Serial, index=True),  # set on a follow-up
    required("outcome", Text),
    required("record", JSON),
    required("config_version", Text),
    required("generation", Text),
    required("created_at", Double, index=True),
    sqlite_autoincrement=True,
)

late_parts = Table(
    "late_parts",
    metadata,
    serial(),
    of_conversation(),
    Column("turn_id", Serial, ForeignKey("turns.id"), nullable=False, index=True),
    required("work", JSON),
    required("state", Text),  # running, reported (its result is in the inbox), told or dropped
    required("due_at", Double),
    partial_index("ix_late_parts_running", "due_at", where="state = 'running'"),
)

tickets = Table(
    "tickets",
    metadata,
    serial(),
    of_conversation(),
    required("status", Text),  # open, released or resolved
    required("reason", Text),
    required("priority", Text),
    required("created_at", Double),
    Column("closed_at", Double),
    partial_index("ix_tickets_one_open", "conversation_id", where="status = 'open'", unique=True),
    sqlite_autoincrement=True,
)

ticket_items = Table(
    "ticket_items",
    metadata,
    serial(),
    Column("ticket_id", Serial, ForeignKey("tickets.id"), nullable=False, index=True),
    Column("turn_id", Serial, ForeignKey("turns.id"), nullable=False, index=True),
    required("question", Text),
    required("reason", Text),
    required("status", Text),  # open
    required("detail", JSON),  # facts, handoff path, related passages, and what only staff may see
    required("created_at", Double),
)

proposals = Table(
    "proposals",
    metadata,
    serial(),
    Column("item_id", Serial, ForeignKey("ticket_items.id"), nullable=False, index=True),
    required("kind", Text),
    required("order_id", Text, index=True),
    required("customer", Text),
    required("detail", JSON),
    required("status", Text),  # proposed
    required("created_at", Double),
    sqlite_autoincrement=True,
)

events = Table(
    "events",
    metadata,
    serial(),
    of_conversation(),
    Column("turn_id", Serial, index=True),
    Column("part", Integer),
    required("kind", Text),
    Column("handoff_id", Text),
    Column("ms", Double),  # since the turn began
    required("tokens", Integer, default=0),
    required("data", JSON),
    Column("config_version", Text),
    required("at", Double),
    partial_index("ix_events_handoff", "handoff_id", where="handoff_id IS NOT NULL"),
    partial_index("ix_events_tokens", "at", where="tokens > 0"),
)

artifacts = Table(
    "artifacts",
    metadata,
    Column("id", Text, primary_key=True),
    of_conversation(),
    required("kind", Text),
    required("content", JSON),
    required("created_at", Double),
)

revisions = Table(
    "revisions",
    metadata,
    Column("id", Text, primary_key=True),
    required("document", Text, index=True),
    required("version", Text),
    required("content", JSON),
    required("created_at", Double),
)

generations = Table(
    "generations",
    metadata,
    serial(),
    required("digest", Text, index=True),
    required("revision_ids", JSON),
    required("created_at", Double),
)
