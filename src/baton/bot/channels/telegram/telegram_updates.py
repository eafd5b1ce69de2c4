"""Telegram's updates, from when they are acknowledged until the desk has them."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any, Literal

from pydantic import TypeAdapter
from sqlalchemy import Connection, bindparam, delete, insert, select, update

from baton.bot.channels.telegram import telegram_chats
from baton.bot.channels.telegram.telegram_chats import Person
from baton.language.text import digest
from baton.store.locks import locking
from baton.store.news import JobDue, report
from baton.store.tables import telegram_updates as updates


@dataclass(frozen=True)
class Attachment:
    file_id: str
    name: str


@dataclass(frozen=True)
class Arrival:
    """What Baton needs of an update, with card numbers masked. The rest of it is never stored."""

    key: str  # the same whenever Telegram repeats it
    person: Person
    text: str = ""
    attachment: Attachment | None = None
    unreadable: bool = False
    album: str | None = None
    edits: str | None = None
    query: str | None = None  # a press, which has to be answered
    button: str | None = None
    command: Literal["human", "link", "logout"] | None = None
    link: str | None = None  # the digest of a deep link's code
    say: str | None = None
    further: tuple[Attachment, ...] = ()  # a rich message can have several
    may_be_new: bool = True  # false for an edit that the customer cannot have made

    @property
    def attachments(self) -> tuple[Attachment, ...]:
        return (self.attachment, *self.further) if self.attachment else ()


@dataclass(frozen=True)
class Kept:
    id: int
    received_at: float
    arrival: Arrival


_ARRIVAL = TypeAdapter(Arrival)
_SEEN = select(updates.c.id).where(updates.c.digest == bindparam("digest"))
_OPEN = (
    select(*updates.c["id", "received_at", "content"]).where(updates.c.seat == bindparam("seat")).order_by(updates.c.id)
)


@locking(lambda arrivals, *_: [f"seat {arrival.person.seat}" for arrival in arrivals])
def keep(connection: Connection, arrivals: Sequence[Arrival], now: float) -> None:
    """Stores each update once, however often Telegram sends it."""
    for arrival in arrivals:
        seat, content = arrival.person.seat, _ARRIVAL.dump_python(arrival, mode="json")
        _add(connection, digest(seat, arrival.key), now, seat=seat, content=content)
        report(JobDue(telegram_chats.CHANNEL, seat))


def keep_unread(connection: Connection, masked: str, cause: str, now: float) -> bool:
    """For an update that makes no sense. False if it has come before."""
    return _add(connection, digest(masked), now, content={"text": masked}, error=cause)


def _add(connection: Connection, known_by: str, now: float, **row: Any) -> bool:
    if new := not connection.scalar(_SEEN, {"digest": known_by}):
        connection.execute(insert(updates), {"digest": known_by, "received_at": now, **row})
    return new


def waiting(connection: Connection, seat: str, limit: int = 20) -> list[Kept]:
    rows = connection.execute(_OPEN.limit(limit), {"seat": seat})
    return [Kept(row.id, row.received_at, _ARRIVAL.validate_python(row.content)) for row in rows]


def seats_with_work(connection: Connection) -> list[str]:
    return list(connection.scalars(select(updates.c.seat).where(updates.c.seat.is_not(None)).distinct()))


@locking(lambda kept: [f"update {kept}"])
def finish(connection: Connection, kept: int) -> None:
    connection.execute(update(updates).filter_by(id=kept).values(seat=None, content=None))


def set_aside(connection: Connection, kept: int, cause: str) -> None:
    """It stays for the operator to read, and no longer holds up its chat."""
    connection.execute(update(updates).filter_by(id=kept).values(seat=None, error=cause))


def change_account(connection: Connection, kept: Kept, language: str | None, now: float) -> None:
    """Carries out a link or a logout, and in the same commit leaves only its reply to do, so it never runs twice."""
    person, seated = kept.arrival.person, telegram_chats.current(connection, kept.arrival.person)
    if kept.arrival.command == "logout":
        say = "not_signed_in"
        if seated and (seated.customer or seated.guest):
            say = "signed_out"
            telegram_chats.sign_out(connection, seated.id)
            telegram_chats.enter(connection, person, seated.language, now)
    else:
        # A link that a whole group has seen is used up too.
        customer = telegram_chats.take_link(connection, kept.arrival.link or "", kept.received_at)
        say = "need_private" if not person.private else "signed_in" if customer else "link_expired"
        if customer and person.private:
            telegram_chats.sign_in(connection, person, customer, language, now)
    reply = _ARRIVAL.dump_python(replace(kept.arrival, command=None, link=None, say=say), mode="json")
    connection.execute(update(updates).filter_by(id=kept.id).values(content=reply))


def drop_old(connection: Connection, handled_before: float, set_aside_before: float) -> None:
    old = (updates.c.received_at < handled_before) & updates.c.error.is_(None)
    connection.execute(
        delete(updates).where(updates.c.seat.is_(None), old | (updates.c.received_at < set_aside_before))
    )
