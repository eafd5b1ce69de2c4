"""Passwords, as argon2 hashes. Both calls take tens of milliseconds, so keep them off the event loop."""

import secrets
from functools import cache

from argon2 import PasswordHasher
from argon2.exceptions import VerificationError

from baton.bot.store.accounts import AccountError

SHORTEST, LONGEST = 12, 256
_HASHER = PasswordHasher()


def hashed(password: str) -> str:
    if not SHORTEST <= len(password) <= LONGEST:
        raise AccountError(f"A password has {SHORTEST} to {LONGEST} characters.")
    return _HASHER.hash(password)


def matches(password_hash: str | None, password: str) -> bool:
    """Takes as long without a hash, so that the time does not tell which accounts exist."""
    try:
        return _HASHER.verify(password_hash or _decoy(), password[: LONGEST + 1])
    except VerificationError:
        return False


@cache
def _decoy() -> str:
    return _HASHER.hash(secrets.token_urlsafe())
