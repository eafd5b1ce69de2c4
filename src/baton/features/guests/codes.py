"""A conversation's codes. Only the latest counts.

A row is stored for each request, and takes the same tries whether or not its number and address belong to an order.
"""

import hmac
import secrets
from typing import Any

from sqlalchemy import Connection, Row, Select, func, insert, select, update

from baton.coordinator.state.guest_proof import CodeTried, CodeWanted
from baton.specialists.orders import Guest
from baton.store.tables import conversations, order_codes

MINUTES, TRIES = 15, 5
_FOR_AN_ADDRESS_A_DAY = 5  # which also bounds the guesses of someone who knows an order's number and address
_IN_ALL_AN_HOUR = 500


def code_of(row: Row[Any], secret: str) -> str:
    """It is worked out from Baton's secret each time, so the table does not hold it."""
    digest = hmac.digest(secret.encode(), f"order code {row.salt}".encode(), "sha256")
    return f"{int.from_bytes(digest) % 10**6:06}"


def check_code(connection: Connection, conversation: str, secret: str, typed_at: float, code: str) -> CodeTried:
    """It counts no try: the turn's commit does that, in `note_try`."""
    row = connection.execute(_latest(conversation)).first()
    if row is None or row.tries >= TRIES or typed_at > row.created_at + MINUTES * 60:
        return CodeTried(None, is_spent=True)
    is_right = hmac.compare_digest(code, code_of(row, secret))
    return CodeTried(Guest.of(row.guest) if is_right else None, is_spent=row.tries + 1 >= TRIES)


def note_request(connection: Connection, conversation: str, wanted: CodeWanted, now: float) -> None:
    connection.execute(update(order_codes).filter_by(conversation_id=conversation, due=True).values(due=False))
    row = {"conversation_id": conversation, "number": wanted.number, "email": wanted.email.lower()}
    connection.execute(insert(order_codes), {**row, "salt": secrets.token_hex(16), "due": True, "created_at": now})


def note_try(connection: Connection, conversation: str, tried: CodeTried) -> None:
    """The right code is used up, and its order takes the place of any that was open."""
    latest = update(order_codes).filter_by(id=connection.scalar(_latest(conversation)))
    if guest := tried.opens:
        connection.execute(latest.values(tries=TRIES, customer=guest.customer))
        connection.execute(update(conversations).filter_by(id=conversation).values(guest=guest.key))
    else:
        connection.execute(latest.values(tries=order_codes.c.tries + 1))


def due(connection: Connection, now: float) -> list[int]:
    fresh = order_codes.c.created_at > now - MINUTES * 60
    return list(
        connection.scalars(select(order_codes.c.id).filter_by(due=True).where(fresh).order_by(order_codes.c.id))
    )


def read_due(connection: Connection, code: int) -> Row[Any] | None:
    query = select(order_codes, conversations.c.language).join_from(order_codes, conversations)
    return connection.execute(query.where(order_codes.c.id == code, order_codes.c.due)).first()


def allow(connection: Connection, row: Row[Any], guest: Guest, now: float) -> bool:
    """Lets the code open this order, unless too many have been sent."""
    sent = select(func.count()).where(order_codes.c.guest.is_not(None), order_codes.c.id != row.id)
    to_address = sent.where(order_codes.c.email == row.email, order_codes.c.created_at > now - 86_400)
    in_all = sent.where(order_codes.c.created_at > now - 3600)
    counts = [connection.execute(query).scalar_one() for query in (to_address, in_all)]
    if counts[0] >= _FOR_AN_ADDRESS_A_DAY or counts[1] >= _IN_ALL_AN_HOUR:
        return False
    this = update(order_codes).filter_by(id=row.id, salt=row.salt, due=True)
    return connection.execute(this.values(guest=guest.key)).rowcount > 0


def finish(connection: Connection, row: Row[Any]) -> None:
    connection.execute(update(order_codes).filter_by(id=row.id, salt=row.salt).values(due=False))


def _latest(conversation: str) -> Select[Any]:
    return select(order_codes).filter_by(conversation_id=conversation).order_by(order_codes.c.id.desc()).limit(1)
