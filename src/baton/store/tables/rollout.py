"""Replies that wait for an agent, fall-backs to draft, and what staff have taught the classifier."""

from sqlalchemy import JSON, Column, Double, ForeignKey, Index, Integer, Table, Text, cast, func, literal, select

from baton.store.tables.base import Serial, metadata, of_conversation, partial_index, required, serial

suggestions = Table(
    "suggestions",
    metadata,
    serial(),
    of_conversation(),
    Column("ticket_id", Serial, ForeignKey("tickets.id"), nullable=False, index=True),
    Column("turn_id", Serial, ForeignKey("turns.id"), nullable=False, index=True),
    required("answers", Serial),  # the last message that it takes into account
    required("text", Text),
    required("citations", JSON),  # its blocks; see store/blocks.py
    required("results", JSON),  # each part, with its facts and cards
    required("language", Text),
    required("status", Text),  # open, sent, edited or dismissed
    required("created_at", Double, index=True),
    Column("message_id", Serial),  # the message in which it was sent
    sqlite_autoincrement=True,
)

fallbacks = Table(
    "fallbacks",
    metadata,
    serial(),
    required("cause", Text),  # a sentence for staff
    required("created_at", Double),
    Column("lifted_at", Double),
    Column("lifted_by", Text),
    partial_index("ix_fallbacks_in_force", "id", where="lifted_at IS NULL"),
    sqlite_autoincrement=True,
)

corrections = Table(
    "corrections",
    metadata,
    serial(),
    of_conversation(),
    Column("turn_id", Serial, ForeignKey("turns.id"), nullable=False),
    required("part", Integer),
    required("text", Text),  # masked; it and the intent never change, so an id stands for one example
    required("was", Text),
    required("intent", Text),
    required("status", Text, index=True),  # see corrections.py
    required("agent", Text),
    required("created_at", Double),
    Index("ix_corrections_part", "turn_id", "part", unique=True),
    sqlite_autoincrement=True,
)

refits = Table(
    "refits",
    metadata,
    serial(),
    required("corrections", Integer),  # how many were new
    required("held_out", Integer),
    required("old_right", Integer),
    required("new_right", Integer),
    required("lost", JSON),  # the built-in held-out examples that only the old classifier got right
    required("created_at", Double),
    sqlite_autoincrement=True,
)

IN_FORCE = ("accepted", "learnt", "refused", "no_example")
# Differs whenever the corrections in force do, since an id stands for one question and one intent.
CORRECTIONS_STAMP = (
    select(func.coalesce(func.aggregate_strings(cast(corrections.c.id, Text), " "), ""))
    .where(corrections.c.status.in_([literal(status) for status in IN_FORCE]))
    .scalar_subquery()
)
