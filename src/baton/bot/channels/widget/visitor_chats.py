"""Which conversations a visitor to the shop's site sees, and carries on."""

from collections.abc import Sequence

from sqlalchemy import Connection, case, func, select, update

from baton.features.conversations.receiving import OtherCustomerError
from baton.features.tickets.ticket_actions import add_note
from baton.specialists.orders import Guest
from baton.store.locks import conversation_lock, locking
from baton.store.news import Changed, report
from baton.store.tables import buttons, conversations, messages, tickets

_OUT_OF_REACH = "Someone has signed in on this guest's browser, which no longer shows this chat. Answer by email."


def resume_anonymous(connection: Connection, conversation: str) -> str | None:
    """None once somebody has signed in on it."""
    return None if _owner(connection, conversation) else conversation


@locking(lambda channel, customer, email, begun, *_: conversation_lock(begun, channel, customer))
def resume_customer(
    connection: Connection, channel: str, customer: str, email: str | None, begun: str | None, home: str, now: float
) -> str | None:
    """What was `begun` on this browser before they signed in becomes theirs, unless it may be someone else's.

    A guest who left an address, or opened an order, has said who they are.
    `email` is the customer's address, if the shop gives it.
    The customer's other open pages watch their `home` conversation.
    """
    if begun:
        report(Changed(begun), Changed(home))
    guests = (conversations.c.id == begun) & conversations.c.customer.is_(None)
    left = connection.scalar(select(conversations.c.email).where(guests))
    if opened := Guest.of(connection.scalar(select(conversations.c.guest).where(guests))):
        left = None if opened.customer == customer else opened.email
    left_before = select(conversations.c.email).filter_by(customer=customer)
    known = [customer, email, *connection.scalars(left_before)] if left else []  # some shops' ids are addresses
    if not left or left.lower() in (address.lower() for address in known if address):
        connection.execute(update(conversations).where(guests).values(customer=customer))
    elif ticket := connection.scalar(select(tickets.c.id).filter_by(conversation_id=begun, status="open")):
        add_note(connection, ticket, "Baton", _OUT_OF_REACH, "signed in", now)
    return next(iter(own_conversations(connection, channel, customer)), None)


def own_conversations(connection: Connection, channel: str, customer: str) -> list[str]:
    """The one to carry on comes first: one that a person has, else one that waits for staff, else the latest."""
    latest = select(func.max(messages.c.id)).where(messages.c.conversation_id == conversations.c.id).scalar_subquery()
    own = select(conversations.c.id).filter_by(channel=channel, customer=customer)
    with_staff = case({"human": 2, "waiting": 1}, value=conversations.c.state, else_=0)
    return list(connection.scalars(own.order_by(with_staff.desc(), latest.desc().nulls_last())))


def destination(connection: Connection, among: Sequence[str], key: str, button: str | None) -> str:
    """A press goes where its button stands, and a repeat where it was first stored. Anything else goes to the first."""
    table, which = (buttons, buttons.c.id == button) if button else (messages, messages.c.key == key)
    known = select(table.c.conversation_id).where(table.c.conversation_id.in_(among), which)
    return connection.scalar(known.limit(1)) or among[0]


def require_owner(connection: Connection, conversation: str, customer: str | None) -> None:
    if _owner(connection, conversation) not in (None, customer):
        raise OtherCustomerError("this conversation belongs to another customer; start a new one")


def _owner(connection: Connection, conversation: str) -> str | None:
    owner: str | None = connection.scalar(select(conversations.c.customer).filter_by(id=conversation))
    return owner
