"""Which conversation a visitor to the shop's site carries on."""

from sqlalchemy import Connection, func, select, update

from baton.bot.store.inbox import OtherCustomerError
from baton.bot.store.tables import conversations, messages


def resume_anonymous(connection: Connection, conversation: str) -> str | None:
    """None once somebody has signed in on it."""
    return None if _owner(connection, conversation) else conversation


def resume_customer(connection: Connection, channel: str, customer: str, begun: str | None) -> str | None:
    """What they `begun` before signing in becomes theirs. A conversation that waits for staff comes first."""
    if begun:
        connection.execute(update(conversations).filter_by(id=begun, customer=None).values(customer=customer))
    latest = select(func.max(messages.c.id)).where(messages.c.conversation_id == conversations.c.id).scalar_subquery()
    own = select(conversations.c.id).filter_by(channel=channel, customer=customer)
    found: str | None = connection.scalar(
        own.order_by(conversations.c.state.in_(("waiting", "human")).desc(), latest.desc()).limit(1)
    )
    return found


def require_owner(connection: Connection, conversation: str, customer: str | None) -> None:
    if _owner(connection, conversation) not in (None, customer):
        raise OtherCustomerError("this conversation belongs to another customer; start a new one")


def _owner(connection: Connection, conversation: str) -> str | None:
    owner: str | None = connection.scalar(select(conversations.c.customer).filter_by(id=conversation))
    return owner
