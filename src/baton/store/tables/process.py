"""What the processes that share a store have to agree on."""

from sqlalchemy import BigInteger, Boolean, Column, Double, ForeignKey, Table, Text

from baton.store.tables.base import metadata, required

# Only on PostgreSQL, and by its clock.
processes = Table(
    "processes",
    metadata,
    Column("id", Text, primary_key=True),
    required("crew", Text),  # the same for all processes that can work together
    required("takes_turns", Boolean),
    Column("url", Text),  # where others reach it; none for a worker
    Column("telegram", Text),  # polling or webhook
    required("joined_at", Double),
    required("alive_until", Double),
)

duties = Table(
    "duties",
    metadata,
    Column("name", Text, primary_key=True),
    Column("process_id", Text, ForeignKey("processes.id", ondelete="CASCADE"), nullable=False),
)

shared_values = Table("shared_values", metadata, Column("name", Text, primary_key=True), required("value", Text))

llm_spending = Table("llm_spending", metadata, Column("day", Text, primary_key=True), required("tokens", BigInteger))
