"""Which conversation a Telegram chat is in, and whose account it is linked to."""

import secrets
from dataclasses import dataclass

from sqlalchemy import Connection, bindparam, delete, insert, select, update

from baton.features.conversations import outbox
from baton.features.conversations.receiving import Incoming, admit
from baton.store.locks import locking
from baton.store.tables import conversations, files, inbox, messages, telegram_chats, telegram_links, tickets

CHANNEL = "telegram"
SIGNED_OUT = "signed-out"  # the recipient of a conversation that its chat has left

_SEATED = select(*conversations.c["id", "customer", "guest", "language"], telegram_chats.c.name).join_from(
    telegram_chats, conversations
)
_CURRENT = _SEATED.where(telegram_chats.c.seat == bindparam("seat"), telegram_chats.c.current)


@dataclass(frozen=True)
class Person:
    """Someone in one chat, or in one topic of a group."""

    recipient: str  # the chat's id, then any topic's after a slash
    id: int
    name: str
    private: bool
    language: str | None

    @property
    def seat(self) -> str:
        return f"{self.recipient} {self.id}"


@dataclass(frozen=True)
class Seated:
    """The conversation that a person is in."""

    id: str
    customer: str | None
    guest: str | None  # set once a guest has opened an order in it
    language: str | None
    name: str  # the person's, as it was last seen


@dataclass(frozen=True)
class Version:
    text: str
    unreadable: bool
    files: frozenset[bytes]  # of this version and the earlier ones


def current(connection: Connection, person: Person) -> Seated | None:
    row = connection.execute(_CURRENT, {"seat": person.seat}).first()
    return Seated(**row._asdict()) if row else None


@locking(lambda person, *_: [f"seat {person.seat}"])
def enter(connection: Connection, person: Person, language: str | None, now: float) -> Seated:
    """As `current`, but opens a conversation if there is none."""
    if seated := current(connection, person):
        connection.execute(update(telegram_chats).filter_by(conversation_id=seated.id).values(name=person.name))
    else:
        conversation = f"tg-{secrets.token_hex(8)}"
        first = Incoming(
            conversation, "", CHANNEL, private=person.private, language=language, recipient=person.recipient
        )
        admit(connection, first, now)
        row = {"conversation_id": conversation, "seat": person.seat, "name": person.name, "current": True}
        connection.execute(insert(telegram_chats), row)
    return Seated(**connection.execute(_CURRENT, {"seat": person.seat}).one()._asdict())


def offer_link(connection: Connection, digest: str, customer: str, expires_at: float) -> None:
    connection.execute(insert(telegram_links), {"digest": digest, "customer": customer, "expires_at": expires_at})


def take_link(connection: Connection, digest: str, now: float) -> str | None:
    """Uses the link up, and gives its customer unless it had expired."""
    taken = delete(telegram_links).filter_by(digest=digest).returning(*telegram_links.c["customer", "expires_at"])
    row = connection.execute(taken).first()
    return row.customer if row and now < row.expires_at else None


def drop_expired_links(connection: Connection, before: float) -> None:
    connection.execute(delete(telegram_links).where(telegram_links.c.expires_at < before))


def sign_in(connection: Connection, person: Person, customer: str, language: str | None, now: float) -> None:
    """Goes on with what was said before signing in, or goes back to a ticket that the customer left by signing out."""
    seated = current(connection, person)
    if seated and seated.customer == customer:
        return
    with_ticket = _SEATED.join(tickets).where(telegram_chats.c.seat == person.seat, tickets.c.status == "open")
    waiting = {row.customer: row.id for row in connection.execute(with_ticket)}
    goes_back = customer in waiting and None not in waiting
    if seated and (seated.customer or goes_back):
        sign_out(connection, seated.id)
    if goes_back:
        connection.execute(update(telegram_chats).filter_by(conversation_id=waiting[customer]).values(current=True))
    row = update(conversations).filter_by(id=enter(connection, person, language, now).id)
    connection.execute(row.values(customer=customer, recipient=person.recipient))


def sign_out(connection: Connection, conversation: str) -> None:
    """Nothing more of the conversation reaches the chat, whose next message starts a new one."""
    connection.execute(update(telegram_chats).filter_by(conversation_id=conversation).values(current=False))
    connection.execute(update(conversations).filter_by(id=conversation).values(recipient=SIGNED_OUT))


def unlink(connection: Connection, customer: str) -> int:
    """Signs the customer out everywhere and drops their unused links. Gives the number of chats."""
    connection.execute(delete(telegram_links).filter_by(customer=customer))
    linked = connection.scalars(_SEATED.where(conversations.c.customer == customer, telegram_chats.c.current)).all()
    for conversation in linked:
        sign_out(connection, conversation)
    return len(linked)


def move_group(connection: Connection, old: str, new: str) -> None:
    """A group gets a new id when it becomes a supergroup. Anyone who has already written there keeps that seat."""
    for row in connection.execute(select(telegram_chats).where(telegram_chats.c.seat.startswith(f"{old} "))).all():
        seat = new + row.seat.removeprefix(old)
        still = row.current and not connection.execute(_CURRENT, {"seat": seat}).first()
        moved = update(telegram_chats).filter_by(conversation_id=row.conversation_id)
        connection.execute(moved.values(seat=seat, current=still))
    for channel in connection.scalars(select(conversations.c.channel).filter_by(recipient=old).distinct()).all():
        outbox.redirect(connection, channel, old, new)


def customer_name(connection: Connection, conversation: str) -> str | None:
    """As the customer typed it into Telegram. It proves nothing."""
    name: str | None = connection.scalar(select(telegram_chats.c.name).filter_by(conversation_id=conversation))
    return name


def is_quiet(connection: Connection, conversation: str) -> bool:
    """Whether every message has had its turn, and every reply has left."""
    working = select(inbox.c.id).filter_by(conversation_id=conversation, done_at=None)
    return not connection.scalar(working.limit(1)) and not outbox.next_to_send(connection, conversation)


def last_version(connection: Connection, person: Person, key: str) -> Version | None:
    """A message as it stood after its latest edit, even if its writer has since signed out of that conversation."""
    own = select(telegram_chats.c.conversation_id).filter_by(seat=person.seat)
    same = messages.c.conversation_id.in_(own) & ((messages.c.key == key) | messages.c.key.startswith(f"{key}-e"))
    latest = select(*messages.c["text", "kind"]).where(same).order_by(messages.c.id.desc()).limit(1)
    if (row := connection.execute(latest).first()) is None:
        return None
    kept = select(files.c.content).join(messages, messages.c.id == files.c.message_id).where(same)
    return Version(row.text, row.kind == "unreadable", frozenset(connection.scalars(kept)))


def replying_to(connection: Connection, conversation: str, message: int) -> tuple[str | None, str | None]:
    """The key of the customer's message that a reply belongs under, and the conversation's language."""
    turn = connection.scalar(select(messages.c.turn_id).filter_by(id=message))
    earlier = (messages.c.conversation_id == conversation, messages.c.id < message, messages.c.kind != "press")
    taken = [inbox.c.turn_id <= turn] if turn else []
    key = select(messages.c.key).join(inbox).where(*earlier, *taken).order_by(messages.c.id.desc()).limit(1)
    query = select(key.scalar_subquery().label("key"), conversations.c.language)
    row = connection.execute(query.where(conversations.c.id == conversation)).one()
    return row.key, row.language
