"""Every revision of the documents, which of them may answer, and all else that processes must agree on."""

from sqlalchemy import JSON, Boolean, Column, Double, ForeignKey, Index, Integer, LargeBinary, Table, Text

from baton.store.tables.base import Serial, metadata, of_conversation, required, serial

revisions = Table(
    "revisions",
    metadata,
    Column("id", Text, primary_key=True),
    required("document", Text, index=True),
    required("version", Text),
    required("content", JSON),
    required("created_at", Double),
)

# What can change about a revision.
holdings = Table(
    "holdings",
    metadata,
    Column("revision_id", Text, ForeignKey("revisions.id"), primary_key=True),
    required("document", Text, index=True),
    required("path", Text),
    required("in_folder", Boolean),
    required("stored", Boolean),  # it needs no file: it was published, and no exported file of it has been changed
    required("withdrawn", Boolean),
    required("live", Boolean),  # it is in the latest generation
    Column("place", Integer),  # among its document's published revisions, the latest last
    Column("data", LargeBinary),  # the file, if it was published or an export overwrote it
    Column("sidecar", LargeBinary),
)

document_log = Table(
    "document_log",
    metadata,
    serial(),
    required("document", Text, index=True),
    required("revision_id", Text),
    required("event", Text),  # imported, removed, published, withdrawn, restored, exported, reworded or deleted
    Column("actor", Text),  # none: the folder changed
    required("note", Text),
    required("at", Double),
)

generations = Table(
    "generations",
    metadata,
    serial(),
    required("digest", Text, index=True),
    required("revision_ids", JSON),
    Column("setup", JSON),  # an id in `setups` for each part of the set-up
    required("created_at", Double),
)

# Pairs of statements that only seem to contradict each other.
both_right = Table(
    "both_right",
    metadata,
    Column("pair", Text, primary_key=True),  # a digest of the two texts
    required("quotes", JSON),
    required("actor", Text),
    required("at", Double),
)

setups = Table(
    "setups",
    metadata,
    Column("id", Text, primary_key=True),
    Column("content", LargeBinary),  # dropped once it has been replaced
)

outputs = Table("outputs", metadata, Column("key", Text, primary_key=True), required("value", LargeBinary))

answers = Table(
    "answers",
    metadata,
    Column("turn_id", Serial, ForeignKey("turns.id"), primary_key=True),
    Column("revision_id", Text, primary_key=True),
    of_conversation(),
    required("at", Double),
    Index("ix_answers_revision", "revision_id", "conversation_id"),
)
