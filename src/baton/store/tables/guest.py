"""The codes by which guests open their orders."""

from sqlalchemy import Boolean, Column, Double, Integer, Table, Text

from baton.store.tables.base import metadata, of_conversation, required, serial

order_codes = Table(
    "order_codes",
    metadata,
    serial(),
    of_conversation(),
    required("number", Text),  # this and the address are as the guest typed them
    Column("email", Text, nullable=False, index=True),  # in small letters
    required("salt", Text),
    required("due", Boolean),  # it has yet to be looked up, and mailed if it matches
    Column("guest", Text),  # what the code opens; none if there is no such order, or no code was sent
    required("tries", Integer, server_default="0"),
    Column("customer", Text, index=True),  # null until the order is opened; then its customer, or empty
    Column("created_at", Double, nullable=False, index=True),
)
