"""Staff's replies that a visitor has not seen in the chat, and that go to the address which they left.

`outbox.by_mail` says where such a reply stands:

    unseen   it is in the chat, and is mailed unless the visitor sees it in time
    link     the address is not confirmed, so a link that confirms it is mailed in the reply's place
    held     the same, but an earlier reply has already brought the link
    reply    the reply itself is mailed

Confirming the address makes `link` and `held` into `unseen` again.
"""

from collections.abc import Collection
from typing import Any

from sqlalchemy import Connection, select, text, update

from baton.features.conversations.channel import MAIL_KEY
from baton.features.conversations.messages import DELIVERY
from baton.store.news import Changed, JobDue, report, report_to_staff
from baton.store.tables import conversations, messages, outbox

LINK_SECONDS = 14 * 86_400  # a link works for this long, and no older reply is mailed
_NEXT_LINK_SECONDS = 86_400
_AFRESH = {"pieces_sent": 0, "attempts": 0, "due_at": None, "error": None, "dismissed_at": None}
_LAST_KEY = (
    select(messages.c.key)
    .where(messages.c.conversation_id == conversations.c.id, messages.c.author == "customer")
    .order_by(messages.c.id.desc())
    .limit(1)
    .scalar_subquery()
)


def due(connection: Connection, before: float) -> list[Any]:
    """Someone who last wrote by mail is not waited for in the chat."""
    query = select(*outbox.c["id", "conversation_id", "created_at"], conversations.c.email_confirmed)
    unseen = query.join_from(outbox, conversations).where(text("by_mail = 'unseen'"), outbox.c.state != "waiting")
    waited = (outbox.c.created_at <= before) | _LAST_KEY.startswith(MAIL_KEY)
    return list(connection.execute(unseen.where(waited).order_by(outbox.c.id).limit(200)))


def mail_unseen(connection: Connection, before: float, now: float) -> None:
    """Gives the courier what was written `before` that time and is still unseen."""
    for row in due(connection, before):
        this = update(outbox).filter_by(id=row.id)
        if row.created_at < now - LINK_SECONDS:
            connection.execute(this.values(by_mail=None))
        elif not row.email_confirmed and _has_link(connection, row.conversation_id, now):
            connection.execute(this.values(by_mail="held"))
        else:
            what = "reply" if row.email_confirmed else "link"
            connection.execute(this.values(by_mail=what, state="waiting", **_AFRESH))
            report(JobDue(DELIVERY, row.conversation_id))
        report(Changed(row.conversation_id))


def mark_seen(connection: Connection, among: Collection[str], last_message: int) -> None:
    """What the visitor has now read is not mailed, and no longer counts as undelivered."""
    mailed = (outbox.c.by_mail == "reply") & (outbox.c.state == "sent")
    seen = (outbox.c.conversation_id.in_(among), outbox.c.message_id <= last_message, outbox.c.by_mail.is_not(None))
    if connection.execute(update(outbox).where(*seen, ~mailed).values(by_mail=None, state="sent", **_AFRESH)).rowcount:
        report_to_staff(*among)


def confirm_address(connection: Connection, conversation: str) -> None:
    connection.execute(update(conversations).filter_by(id=conversation).values(email_confirmed=True))
    look_again(connection, conversation)


def look_again(connection: Connection, conversation: str) -> None:
    """For the replies that wait for a confirmation, once the address is confirmed or replaced."""
    waiting = update(outbox).filter_by(conversation_id=conversation).where(outbox.c.by_mail.in_(("link", "held")))
    connection.execute(waiting.values(by_mail="unseen"))
    report_to_staff(conversation)


def _has_link(connection: Connection, conversation: str, now: float) -> bool:
    links = select(outbox.c.id).filter_by(conversation_id=conversation, by_mail="link")
    recent = links.where(outbox.c.state != "failed", outbox.c.created_at > now - _NEXT_LINK_SECONDS)
    return connection.scalar(recent.limit(1)) is not None
