"""What the Chatwoot channel keeps beside its conversations."""

from sqlalchemy import Boolean, Column, Double, ForeignKey, Table, Text, false

from baton.store.tables.base import metadata, required

# The times are by Chatwoot's clock.
chatwoot_chats = Table(
    "chatwoot_chats",
    metadata,
    Column("conversation_id", Text, ForeignKey("conversations.id", ondelete="CASCADE"), primary_key=True),
    required("status", Text),  # this and the priority are Chatwoot's, as of its latest event
    Column("priority", Text),
    required("status_at", Double, server_default="0"),
    required("away_at", Double, server_default="0"),  # when it last had a status other than pending
    required("held_at", Double, server_default="0"),  # when it last went to staff although it was pending
    required("to_open", Boolean, server_default=false(), index=True),  # it is pending, and staff should have it
    Column("noted", Text),  # the ticket and its last item, as of the latest note
)
