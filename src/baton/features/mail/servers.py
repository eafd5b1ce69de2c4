"""The shop's mail servers, as the environment names them."""

import ssl
from dataclasses import dataclass, field
from functools import cached_property
from ipaddress import ip_address
from urllib.parse import unquote, urlsplit

from pydantic import SecretStr

_PORTS = {"smtp": 587, "smtps": 465, "imap": 143, "imaps": 993}


class MailSetupError(OSError):
    """The settings for mail cannot work. The text says what to change, and never shows a password."""


@dataclass(frozen=True)
class MailServer:
    host: str
    port: int
    tls_from_start: bool  # otherwise the connection is upgraded with STARTTLS
    on_loopback: bool  # nobody can listen in there, so it needs neither TLS nor a valid certificate
    user: str | None = None
    password: str = field(default="", repr=False)
    folder: str = "INBOX"

    @cached_property
    def tls(self) -> ssl.SSLContext:
        if not self.on_loopback:
            return ssl.create_default_context()
        context = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
        context.check_hostname, context.verify_mode = False, ssl.CERT_NONE
        return context


def read_server(protocol: str, url: SecretStr) -> MailServer:
    """`protocol` is "smtp" or "imap". The scheme may have an "s" after it."""
    try:
        parts = urlsplit(url.get_secret_value().strip())
        # After an unescaped / ? or # in the password, the user's name would be taken for the host.
        if parts.scheme not in (protocol, f"{protocol}s") or not parts.hostname or "@" in parts.path:
            raise ValueError
        if parts.query or parts.fragment:
            raise ValueError
        port = parts.port or _PORTS[parts.scheme]
    except ValueError:
        raise MailSetupError(
            f"BATON_{protocol.upper()}_URL: expected {protocol}s://user:password@host or {protocol}://user:password@host;"
            " write / ? # and % in the password as %2F %3F %23 and %25"
        ) from None
    account = unquote(parts.username) if parts.username else None, unquote(parts.password or "")
    folder = unquote(parts.path.strip("/")) or "INBOX"
    return MailServer(parts.hostname, port, parts.scheme != protocol, _is_loopback(parts.hostname), *account, folder)


def _is_loopback(host: str) -> bool:
    try:
        return ip_address(host).is_loopback
    except ValueError:
        return host == "localhost"
