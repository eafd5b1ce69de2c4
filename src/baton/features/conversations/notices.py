"""Plain notices for the staff's own chat. They use the outbox, as the messages of one conversation with no customer."""

from sqlalchemy import Connection, insert, select, update

from baton.features.conversations.messages import send
from baton.language.text import clean, mask_card_numbers
from baton.store.tables import conversations, messages, outbox

STAFF_CHANNEL = "staff"  # leave it out wherever customers' conversations are listed or counted
STAFF_NOTICES = "staff-notices"
_OWN = (conversations.c.id == STAFF_NOTICES, conversations.c.channel == STAFF_CHANNEL)


def set_staff_chat(connection: Connection, recipient: str | None, now: float) -> None:
    """None turns notices off."""
    if connection.scalar(select(conversations.c.id).filter_by(id=STAFF_NOTICES)):
        connection.execute(update(conversations).where(*_OWN).values(recipient=recipient))
    elif recipient:
        row = {"id": STAFF_NOTICES, "channel": STAFF_CHANNEL, "recipient": recipient, "private": False}
        fresh = {"state": "resolved", "context": {}, "version": 0, "created_at": now, "updated_at": now}
        connection.execute(insert(conversations), row | fresh)


def staff_chat(connection: Connection) -> str | None:
    recipient: str | None = connection.scalar(select(conversations.c.recipient).where(*_OWN))
    return recipient


def post_notice(connection: Connection, text: str, now: float) -> None:
    """Does nothing if staff have no chat."""
    if connection.scalar(select(conversations.c.recipient).where(*_OWN).with_for_update()):
        send(connection, STAFF_NOTICES, "bot", mask_card_numbers(clean(text)), now, kind="notice")


def blank_old_notices(connection: Connection, before: float) -> None:
    """A notice may quote a customer, and an erasure would not find it."""
    ended = select(outbox.c.message_id).where(outbox.c.conversation_id == STAFF_NOTICES, outbox.c.state != "waiting")
    old = (messages.c.conversation_id == STAFF_NOTICES, messages.c.created_at < before, messages.c.text != "")
    connection.execute(update(messages).where(*old, messages.c.id.in_(ended)).values(text=""))
