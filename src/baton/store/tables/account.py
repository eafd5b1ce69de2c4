"""Members of staff, how they sign in, and what they did. Tokens are kept only as digests."""

from sqlalchemy import JSON, Boolean, Column, Double, ForeignKey, Table, Text

from baton.store.tables.base import metadata, required, serial

accounts = Table(
    "accounts",
    metadata,
    Column("name", Text, primary_key=True),
    required("role", Text),
    Column("password_hash", Text),  # none until the owner has chosen a password
    required("active", Boolean),
    required("created_at", Double),
)

sessions = Table(
    "sessions",
    metadata,
    Column("digest", Text, primary_key=True),
    Column("account", Text, ForeignKey("accounts.name"), nullable=False, index=True),
    required("csrf", Text),
    required("expires_at", Double),
)

links = Table(
    "links",
    metadata,
    Column("digest", Text, primary_key=True),
    Column("account", Text, ForeignKey("accounts.name"), nullable=False, index=True),
    required("sets_password", Boolean),
    required("expires_at", Double),
)

audit = Table(
    "audit",
    metadata,
    serial(),
    required("actor", Text, index=True),
    required("action", Text),
    required("subject", Text),
    required("detail", JSON),  # never a customer's words or details: this log outlives an erasure
    required("at", Double),
    sqlite_autoincrement=True,
)
