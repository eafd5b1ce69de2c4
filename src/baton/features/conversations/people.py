"""Which conversations are one person's, for the console's search and for export and erasure."""

from dataclasses import dataclass
from typing import Any, Literal

from sqlalchemy import ColumnElement, Connection, Select, func, select

from baton.features.conversations.notices import STAFF_CHANNEL
from baton.features.mail.addresses import mailbox_of, plainly
from baton.store.tables import conversations, mails, order_codes

KnownBy = Literal["customer", "conversation", "email"]
_NAMES: tuple[KnownBy, ...] = ("customer", "email")


@dataclass(frozen=True)
class Person:
    known_by: KnownBy
    id: str


def conversations_of(connection: Connection, person: Person) -> list[str]:
    query = select(conversations.c.id).where(belongs_to(person), conversations.c.channel != STAFF_CHANNEL)
    return list(connection.scalars(query.order_by(conversations.c.created_at)))


def customers_of(connection: Connection, person: Person) -> list[str]:
    """The customer ids of which everything is the person's."""
    if person.known_by == "email":
        return sorted(connection.scalars(_customers_who_left(person.id)))
    return [person.id] if person.known_by == "customer" else []


def also_known_as(connection: Connection, person: Person) -> list[Person]:
    """The customer ids and addresses on the person's conversations that lead to further conversations.

    They are not followed. Anyone can leave any address, and would then be given the conversations of its owner.
    """
    query = select(conversations.c.customer, func.lower(conversations.c.email)).where(belongs_to(person)).distinct()
    named = {
        Person(known_by, name)
        for row in connection.execute(query)
        for known_by, name in zip(_NAMES, row, strict=True)
        if name
    }
    own = set(conversations_of(connection, person))
    return sorted((other for other in named if not own.issuperset(conversations_of(connection, other))), key=repr)


def belongs_to(person: Person) -> ColumnElement[bool]:
    """An address that a signed-in customer left stands for that customer."""
    if person.known_by == "email":
        theirs = conversations.c.customer.in_(_customers_who_left(person.id).correlate(None))
        return _has_left(person.id) | theirs | _asked_for_code(person.id)
    if person.known_by == "customer":
        opened = select(order_codes.c.conversation_id).filter_by(customer=person.id).where(order_codes.c.customer != "")
        return (conversations.c.customer == person.id) | conversations.c.id.in_(opened)
    return conversations.c.id == person.id


def _asked_for_code(email: str) -> ColumnElement[bool]:
    """A guest who went on to open an order with another address had only mistyped this one, and is somebody else."""
    opened = order_codes.c.customer.is_not(None)
    proved = select(order_codes.c.conversation_id).where(opened).correlate(None)
    typed = select(order_codes.c.conversation_id).filter_by(email=email.lower())
    return conversations.c.id.in_(typed.where(opened | order_codes.c.conversation_id.not_in(proved)))


def _has_left(email: str) -> ColumnElement[bool]:
    """An address that has been replaced still counts if it wrote or got a reply there."""
    current = conversations.c.email.is_not(None) & (func.lower(conversations.c.email) == func.lower(email))
    mailed = select(mails.c.conversation_id).filter_by(mailbox=mailbox_of(email), address=plainly(email))
    return current | conversations.c.id.in_(mailed.where(mails.c.kind != "link"))


def _customers_who_left(email: str) -> Select[Any]:
    return select(conversations.c.customer).where(_has_left(email), conversations.c.customer.is_not(None)).distinct()
