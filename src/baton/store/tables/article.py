"""Articles on their way from a gap or a conflict to the library."""

from sqlalchemy import JSON, Boolean, Column, Double, ForeignKey, Index, Integer, Table, Text

from baton.store.tables.base import Serial, metadata, partial_index, required, serial

# It holds no customer's words: those are only in the artifacts, which go when the customer does.
articles = Table(
    "articles",
    metadata,
    serial(),
    required("document", Text),
    required("state", Text, index=True),  # see features/articles/states.py
    required("why", Text),  # tells staff why it is in that state
    required("version", Integer),  # guards every commit of a step
    Column("conflict", JSON(none_as_null=True)),  # the two statements; none for a gap
    required("answers", Integer),  # how many of its questions had been answered when research began
    required("drafts", Integer),  # so far; a revision's number is never used again, even after an erasure
    required("rounds", Integer),  # how often the draft has been revised
    required("seconds", Double),  # how much of its budget of time is spent; `tokens` likewise
    required("tokens", Integer),
    Column("claimed_until", Double),  # when the lease on its step ends
    Column("started_by", Text),  # none if Baton started it
    required("created_at", Double),
    required("changed_at", Double),
    required("published", JSON),  # ids in `revisions`, the latest last
    Column("revision_id", Text),  # the one that is, or was until a rollback, in the library
    sqlite_autoincrement=True,
)

article_items = Table(
    "article_items",
    metadata,
    Column("article_id", Serial, ForeignKey("articles.id"), primary_key=True),
    Column("item_id", Serial, ForeignKey("ticket_items.id"), primary_key=True),
    required("held", Boolean),  # false once the article has let the question go back to the gaps
    Index("ix_article_items_item", "item_id"),
    partial_index("ix_article_items_held", "item_id", where="held", unique=True),
)

# Rows are never changed.
article_artifacts = Table(
    "article_artifacts",
    metadata,
    serial(),
    Column("article_id", Serial, ForeignKey("articles.id"), nullable=False, index=True),
    required("kind", Text),  # findings, draft, review, overlap, settled, or the reason for publishing despite issues
    required("revision", Integer),  # of the draft that it is, or is about
    Column("author", Text),  # none: Baton
    required("content", JSON),
    required("created_at", Double),
    sqlite_autoincrement=True,
)
# Erasure finds these rows through the items, so it must delete them first.
article_artifacts.add_is_dependent_on(article_items)
