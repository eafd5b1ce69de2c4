"""Email addresses: which can be written to, and which are the same."""

import re
from email.errors import MessageError
from email.headerregistry import Address

# Many servers route `a%b@c` and `b!a@c` on to `a@b`, which would get round a limit for each address.
_USER = re.compile(r"[\w.#$&'*+/=?^`{|}~-]{1,64}")


def checked(address: str, name: str = "") -> Address:
    """Raises `ValueError` unless it is exactly one plain address."""
    user, _, domain = address.rpartition("@")
    if not _USER.fullmatch(user) or "=?" in user or not re.fullmatch(r"[\w.-]{1,253}", domain):
        raise ValueError("not an address")
    try:
        return Address(name, user, Address(addr_spec=f"user@{domain.encode('idna').decode()}").domain)
    except (MessageError, IndexError) as error:
        raise ValueError("not an address") from error


def plainly(address: str) -> str:
    """The one spelling in which addresses are compared."""
    try:
        return checked(address).addr_spec.lower()
    except ValueError:
        return address.lower()


def mailbox_of(address: str) -> str:
    """The same for `a.nn+1@…` and `ann@…`, which large providers deliver to one person."""
    user, _, domain = plainly(address).rpartition("@")
    return f"{user.partition('+')[0].replace('.', '')}@{domain}"
