"""What the Telegram channel keeps beside its conversations."""

from sqlalchemy import JSON, Boolean, Column, Double, ForeignKey, Table, Text

from baton.store.tables.base import metadata, partial_index, required, serial

# A seat is one person in one chat, written as the recipient, a space and the person's id.
telegram_chats = Table(
    "telegram_chats",
    metadata,
    Column("conversation_id", Text, ForeignKey("conversations.id", ondelete="CASCADE"), primary_key=True),
    required("seat", Text, index=True),
    required("name", Text),
    required("current", Boolean),  # false once its customer has signed out
    partial_index("ix_telegram_chats_current", "seat", where="current", unique=True),
)

telegram_updates = Table(
    "telegram_updates",
    metadata,
    serial(),
    required("digest", Text, index=True, unique=True),  # all that stays once it is handled, to tell a repeat by
    Column("seat", Text),  # none once it is handled or set aside
    Column("content", JSON(none_as_null=True)),
    Column("error", Text),  # why it was set aside
    required("received_at", Double),
    partial_index("ix_telegram_updates_open", "seat", "id", where="seat IS NOT NULL"),
)

telegram_links = Table(
    "telegram_links",
    metadata,
    Column("digest", Text, primary_key=True),  # of the code, which is never stored
    required("customer", Text, index=True),
    required("expires_at", Double),
)
