"""An email address that a visitor leaves, so that staff can reach them once they have closed the page."""

from contextlib import suppress

from sqlalchemy import Connection, select, update

from baton.coordinator.reply.wording import Phrases
from baton.features.conversations.conversations import require_conversation
from baton.features.conversations.messages import tell
from baton.features.conversations.unseen import look_again
from baton.features.mail.addresses import checked
from baton.store.tables import buttons, conversations


class BadEmailError(Exception):
    """The text is not an email address, and was not stored."""


def checked_email(typed: str) -> str:
    """One that the mailer would write to. In what a visitor types, a domain without a dot is a slip."""
    with suppress(ValueError):
        if len(email := typed.strip()) <= 254 and "." in checked(email).domain:
            return email
    raise BadEmailError("that is not an email address like name@example.com")


def should_ask_for_email(connection: Connection, conversation: str) -> bool:
    return connection.scalar(select(conversations.c.email).filter_by(id=conversation)) is None


def leave_email(
    connection: Connection, conversation: str, email: str, phrases: Phrases, mails: bool, now: float
) -> None:
    """A later address replaces an earlier one. It proves no identity. `mails` says whether Baton can send mail."""
    require_conversation(connection, conversation)
    other = update(conversations).filter_by(id=conversation).where(conversations.c.email.is_distinct_from(email))
    if connection.execute(other.values(email=email, email_confirmed=False)).rowcount:
        connection.execute(update(buttons).filter_by(conversation_id=conversation, kind="email").values(pressed_at=now))
        tell(connection, conversation, phrases, "email_used" if mails else "email_kept", now, email=email)
        look_again(connection, conversation)
