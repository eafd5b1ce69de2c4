"""Passwords, as argon2 hashes."""

import asyncio
import secrets
from concurrent.futures import ThreadPoolExecutor
from functools import cache

from argon2 import PasswordHasher
from argon2.exceptions import VerificationError

from baton.features.accounts.accounts import AccountError

SHORTEST, LONGEST = 12, 256
_HASHER = PasswordHasher()
# A hash takes 64 MB. On a thread of their own, a burst of sign-ins neither fills the memory nor holds up turns.
_THREAD = ThreadPoolExecutor(1, thread_name_prefix="passwords")


async def hashed(password: str) -> str:
    if not SHORTEST <= len(password) <= LONGEST:
        raise AccountError(f"A password has {SHORTEST} to {LONGEST} characters.")
    return await asyncio.wrap_future(_THREAD.submit(_HASHER.hash, password))


async def matches(password_hash: str | None, password: str) -> bool:
    """Takes as long without a hash, so that the time does not tell which accounts exist."""
    try:
        return await asyncio.wrap_future(_THREAD.submit(lambda: _HASHER.verify(password_hash or _decoy(), password)))
    except VerificationError:
        return False


@cache
def _decoy() -> str:
    return _HASHER.hash(secrets.token_urlsafe())
