"""Every revision of the documents."""

from sqlalchemy import JSON, Column, Double, Table, Text

from baton.bot.store.tables.base import metadata, required, serial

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
