"""What each turn decided, and how."""

from sqlalchemy import JSON, Column, Double, ForeignKey, Integer, Table, Text

from baton.store.tables.base import Serial, metadata, of_conversation, partial_index, required, serial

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
    Column("not_helpful_at", Double),  # when the customer said so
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
    Column("taken_by", Text),  # the process that runs it
    required("attempts", Integer, server_default="0"),
    partial_index("ix_late_parts_running", "due_at", where="state = 'running'"),
)

STILL_OWED = late_parts.c.state.in_(("running", "reported"))  # the customer has yet to be told of its result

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
    required("tokens", Serial, default=0),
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
