"""What other systems have yet to be told. A row goes once it is delivered."""

from sqlalchemy import JSON, Column, Double, Index, Integer, Table, Text

from baton.store.tables.base import metadata, of_conversation, required, serial

webhooks = Table(
    "webhooks",
    metadata,
    serial(),
    of_conversation(),
    required("state", Text),  # new (not yet copied for each receiver), waiting or failed
    Column("url", Text),
    required("event", JSON),
    required("attempts", Integer, server_default="0"),
    required("due_at", Double),
    Column("error", Text),
    required("created_at", Double),
    Index("ix_webhooks_due", "state", "url", "due_at"),
    sqlite_autoincrement=True,
)
