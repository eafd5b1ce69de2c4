"""What the figures are made from. No row holds a customer's words."""

from sqlalchemy import BigInteger, Column, Double, Index, Integer, Table, Text

from baton.store.tables.base import Serial, metadata, of_conversation, partial_index, required, serial

# One row for each thing that is counted, written in the commit in which it happened.
facts = Table(
    "facts",
    metadata,
    serial(),
    of_conversation(index=False),
    Column("turn_id", Serial),
    Column("subject", Serial),  # a question's place in its turn, or a ticket
    required("measure", Text),  # see measures.py
    required("label", Text),
    required("channel", Text),
    required("language", Text),
    required("specialist", Text),
    required("amount", Double),
    required("extra", Double),
    required("at", Double),
    Column("until", Double),  # a visit's latest question
    Column("day", Text),  # the local day that it is tallied under; none until it is
    Index("ix_facts_conversation", "conversation_id", "measure"),
    partial_index("ix_facts_new", "id", where="day IS NULL"),
    partial_index("ix_facts_tallied", "measure", "label", "day", where="day IS NOT NULL"),
)

# Sums of facts. They name no conversation, so they outlast erasure and retention.
tallies = Table(
    "tallies",
    metadata,
    Column("grain", Text, primary_key=True),  # day, month, or all: a day with no channel, language or specialist
    Column("measure", Text, primary_key=True),
    Column("period", Text, primary_key=True),  # 2027-03-14 or 2027-03
    Column("label", Text, primary_key=True),
    Column("channel", Text, primary_key=True),
    Column("language", Text, primary_key=True),
    Column("specialist", Text, primary_key=True),
    required("times", BigInteger),
    required("amount", Double),
    required("extra", Double),
    sqlite_with_rowid=False,
)

tally_zone = Table(
    "tally_zone",
    metadata,
    Column("id", Integer, primary_key=True, autoincrement=False),  # there is one row
    required("zone", Text),
    required("recheck", Serial),  # facts up to this id may still be under their day in an earlier zone
)
