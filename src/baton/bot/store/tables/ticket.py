"""What waits for staff."""

from sqlalchemy import JSON, Column, Double, ForeignKey, Table, Text

from baton.bot.store.tables.base import Serial, metadata, of_conversation, partial_index, required, serial

tickets = Table(
    "tickets",
    metadata,
    serial(),
    of_conversation(),
    required("status", Text),  # open, released, resolved, or withdrawn by the customer
    required("reason", Text),
    required("priority", Text),
    required("created_at", Double),
    Column("closed_at", Double),
    Column("unanswered_since", Double),  # none while an agent has had the last word
    Column("first_reply_at", Double),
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
    required("status", Text),  # open or withdrawn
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
