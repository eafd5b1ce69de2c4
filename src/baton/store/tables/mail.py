"""The mails that came and went in a conversation."""

from sqlalchemy import Column, Double, ForeignKey, Index, Table, Text

from baton.store.tables.base import Serial, metadata, of_conversation, required, serial

mails = Table(
    "mails",
    metadata,
    serial(),
    of_conversation(),
    required("kind", Text),  # received; or sent: link (to confirm the address), bot or staff
    required("address", Text),
    required("mailbox", Text),  # the address less its tag and dots, by which the limits count
    # Received: the key of its message. Sent: a secret, which is in its Message-ID and in the link.
    required("key", Text, index=True, unique=True),
    Column("message_id", Serial, ForeignKey("messages.id"), index=True),  # of one that was sent
    Column("header_id", Text, index=True),  # this and the next: of one that was received. Its Message-ID
    Column("whole", Text),  # its subject and text, with the history and the signature
    required("created_at", Double),
    Index("ix_mails_mailbox", "mailbox", "created_at"),
    Index("ix_mails_kind", "kind", "created_at"),
)
