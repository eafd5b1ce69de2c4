"""Accounts, their sessions, and one-time links. An account is disabled, never deleted, so its name stays its own."""

import hashlib
import re
import secrets
from dataclasses import dataclass
from typing import Any, Literal, get_args

from sqlalchemy import Connection, Row, delete, insert, select, update

from baton.features.accounts import audit
from baton.store.stamps import require_unchanged, stamp_of
from baton.store.tables import accounts, links, sessions, tickets

Role = Literal["agent", "analyst", "admin"]
ROLES: tuple[Role, ...] = get_args(Role)
SESSION_SECONDS = 14 * 3600
LINK_SECONDS = 24 * 3600
_NAME = re.compile(r"\w[\w.@+-]{0,63}")


class AccountError(Exception):
    """The change was refused. The text says why, to whoever asked for it."""


@dataclass(frozen=True)
class Staff:
    """Someone who is signed in."""

    name: str
    role: Role
    csrf: str

    def may(self, *roles: Role) -> bool:
        return self.role == "admin" or self.role in roles


def account_name(typed: str) -> str:
    return typed.strip().casefold()


def find_account(connection: Connection, name: str) -> Row[Any] | None:
    return connection.execute(select(accounts).filter_by(name=name)).first() if _NAME.fullmatch(name) else None


def list_accounts(connection: Connection) -> list[Row[Any]]:
    return list(connection.execute(select(accounts).order_by(accounts.c.active.desc(), accounts.c.name)))


def list_agents(connection: Connection) -> list[str]:
    """Those who can be given a ticket."""
    return [account.name for account in list_accounts(connection) if account.active and account.role != "analyst"]


def add_account(connection: Connection, name: str, role: Role, by: str, now: float) -> None:
    if not _NAME.fullmatch(name):
        raise AccountError("A name has up to 64 letters, digits and . @ + - _, with no spaces.")
    if find_account(connection, name):
        raise AccountError(f"There is already an account named “{name}”.")
    connection.execute(insert(accounts), {"name": name, "role": role, "active": True, "created_at": now})
    audit.record(connection, by, "add_account", f"account {name}", now, role=role)


def stamp(account: Row[Any]) -> str:
    return stamp_of(account.role, account.active)


def change_account(
    connection: Connection,
    name: str,
    role: Role | None,
    active: bool | None,
    by: str,
    now: float,
    seen: str | None = None,
) -> None:
    """Changes only what is given, from the account's next request. Tickets that it cannot work go back to the queue."""
    admins = select(accounts.c.name).filter_by(role="admin", active=True).with_for_update()
    account = _existing(connection, name)
    require_unchanged(f"The account “{name}”", seen, stamp(account))
    role, active = role or account.role, account.active if active is None else active
    if list(connection.scalars(admins)) == [name] and not (active and role == "admin"):
        raise AccountError(f"“{name}” is the only admin. Make another first.")
    connection.execute(update(accounts).filter_by(name=name).values(role=role, active=active))
    if not active:
        _sign_out_everywhere(connection, name)
    if name not in list_agents(connection):
        connection.execute(update(tickets).filter_by(status="open", assignee=name).values(assignee=None))
    audit.record(connection, by, "change_account", f"account {name}", now, role=role, active=active)


def set_password(connection: Connection, name: str, password_hash: str, by: str, now: float) -> None:
    """Ends the account's sessions and links."""
    _existing(connection, name)
    connection.execute(update(accounts).filter_by(name=name).values(password_hash=password_hash))
    _sign_out_everywhere(connection, name)
    audit.record(connection, by, "set_password", f"account {name}", now)


def make_link(connection: Connection, name: str, by: str, now: float, *, sets_password: bool = True) -> str:
    """Gives the token of a link that signs the account in once. It replaces any earlier link."""
    if not _existing(connection, name).active:
        raise AccountError(f"“{name}” is disabled.")
    token = secrets.token_urlsafe(32)
    connection.execute(delete(links).filter_by(account=name))
    row = {"digest": _digest(token), "account": name, "sets_password": sets_password, "expires_at": now + LINK_SECONDS}
    connection.execute(insert(links), row)
    audit.record(connection, by, "make_link", f"account {name}", now)
    return token


def find_link(connection: Connection, token: str, now: float) -> Row[Any] | None:
    return connection.execute(select(links).filter_by(digest=_digest(token)).where(links.c.expires_at > now)).first()


def use_link(connection: Connection, token: str, password_hash: str | None, now: float) -> str:
    """Gives a session's token."""
    used = delete(links).filter_by(digest=_digest(token)).where(links.c.expires_at > now).returning(links.c.account)
    if (name := connection.scalar(used)) is None:
        raise AccountError("This link has been used or has expired. Ask an admin for a new one.")
    if password_hash:
        set_password(connection, name, password_hash, name, now)
    return start_session(connection, name, now)


def sign_in(connection: Connection, name: str, verified_hash: str, now: float) -> str | None:
    """None if the account was disabled or given another password while this one was being verified."""
    account = _existing(connection, name)
    return start_session(connection, name, now) if account.active and account.password_hash == verified_hash else None


def start_session(connection: Connection, name: str, now: float) -> str:
    token = secrets.token_urlsafe(32)
    connection.execute(delete(sessions).where(sessions.c.expires_at <= now))
    row = {"digest": _digest(token), "account": name, "csrf": secrets.token_urlsafe(24)}
    connection.execute(insert(sessions), {**row, "expires_at": now + SESSION_SECONDS})
    audit.record(connection, name, "sign_in", f"account {name}", now)
    return token


def signed_in(connection: Connection, token: str, now: float) -> Staff | None:
    query = select(*accounts.c["name", "role"], sessions.c.csrf).join_from(sessions, accounts)
    valid = (sessions.c.digest == _digest(token), sessions.c.expires_at > now, accounts.c.active)
    row = connection.execute(query.where(*valid)).first()
    return Staff(row.name, row.role, row.csrf) if row else None


def end_session(connection: Connection, token: str, now: float) -> None:
    if name := connection.scalar(delete(sessions).filter_by(digest=_digest(token)).returning(sessions.c.account)):
        audit.record(connection, name, "sign_out", f"account {name}", now)


def _existing(connection: Connection, name: str) -> Row[Any]:
    if (account := find_account(connection, name)) is None:
        raise AccountError(f"There is no account named “{name}”.")
    return account


def _sign_out_everywhere(connection: Connection, name: str) -> None:
    for table in (sessions, links):
        connection.execute(delete(table).filter_by(account=name))


def _digest(token: str) -> str:
    return hashlib.sha256(token.encode(errors="replace")).hexdigest()
