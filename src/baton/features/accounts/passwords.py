"""Signing in with a password, and changing one. Passwords are kept as argon2 hashes."""

import asyncio
import secrets
from concurrent.futures import ThreadPoolExecutor
from functools import cache

from argon2 import PasswordHasher
from argon2.exceptions import VerificationError

from baton.features.accounts import accounts, audit
from baton.features.accounts.accounts import AccountError
from baton.store.database import Database
from baton.workers.rates import Rates

SHORTEST, LONGEST = 12, 256
_HASHER = PasswordHasher()
# A hash takes 64 MB. On a thread of their own, a burst of sign-ins neither fills the memory nor holds up turns.
_THREAD = ThreadPoolExecutor(1, thread_name_prefix="passwords")


async def sign_in(database: Database, rates: Rates, address: str, name: str, password: str, now: float) -> str | None:
    """Gives a session's token. Attempts are counted before the password is checked, so that a burst gains nothing."""
    # The narrowest limit is first: one address must not use up the attempts that the account's owner needs.
    await rates.require("10/15 minutes", "sign-ins", "both", name, address)
    await rates.require("60/minute", "sign-ins", "address", address)
    await rates.require("100/hour", "sign-ins", "name", name)
    account = await database.read(accounts.find_account, name)
    if await _matches(account.password_hash if account else None, password) and account:
        return await database.write(accounts.sign_in, name, account.password_hash, now)
    # An unknown name may be a password typed into the wrong field.
    if account:
        await database.write(audit.record, name, "sign_in_failed", f"account {name}", now, address=address)
    return None


async def change(database: Database, rates: Rates, name: str, current: str, password: str, now: float) -> str:
    """Ends the account's sessions, and gives the token of a new one."""
    await rates.require("10/5 minutes", "attempts", name)
    account = await database.read(accounts.find_account, name)
    if not await _matches(account.password_hash if account else None, current):
        raise AccountError("The current password is wrong.")
    chosen = await hashed(password)
    await database.write(accounts.set_password, name, chosen, name, now)
    return await database.write(accounts.start_session, name, now)


async def hashed(password: str) -> str:
    if not SHORTEST <= len(password) <= LONGEST:
        raise AccountError(f"A password has {SHORTEST} to {LONGEST} characters.")
    return await asyncio.wrap_future(_THREAD.submit(_HASHER.hash, password))


async def _matches(password_hash: str | None, password: str) -> bool:
    """Takes as long without a hash, so that the time does not tell which accounts exist."""
    try:
        return await asyncio.wrap_future(_THREAD.submit(lambda: _HASHER.verify(password_hash or _decoy(), password)))
    except VerificationError:
        return False


@cache
def _decoy() -> str:
    return _HASHER.hash(secrets.token_urlsafe())
