"""The folder that customers' mail arrives in, over IMAP. A mail waits for as long as it is unread."""

import asyncio
import imaplib
from collections.abc import AsyncIterator, Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass
from datetime import date
from typing import Any, TypeVar

from imapclient import FLAGGED, SEEN, IMAPClient
from imapclient.exceptions import LoginError

from baton.features.mail.servers import MailServer
from baton.language.text import shorten

MAX_MAIL_BYTES = 40 * 2**20
_TIMEOUT_SECONDS = 30
T = TypeVar("T")


class MailboxUnavailableError(Exception):
    """The text says why, and never shows the password."""


@dataclass(frozen=True)
class Fetched:
    content: bytes
    cut: bool  # the mail is larger than the limit, and this is its beginning


class Mailbox:
    """One connection. The server may number the mails anew between two, so a number is never kept beyond it."""

    def __init__(self, server: MailServer) -> None:
        self._server = server
        self._client: Any = None
        # The client blocks, and the default threads are those in which turns are worked out.
        self._thread = ThreadPoolExecutor(1, thread_name_prefix="imap")

    @classmethod
    @asynccontextmanager
    async def opened(cls, server: MailServer) -> AsyncIterator["Mailbox"]:
        mailbox = cls(server)
        try:
            await mailbox._call(mailbox._open)
            yield mailbox
        finally:
            mailbox._thread.submit(mailbox._close)
            mailbox._thread.shutdown(wait=False)

    async def unread(self, since: date) -> list[int]:
        """In the order in which they came."""
        await self._call(self._client.noop)  # some servers show new mail only after this
        return sorted(await self._call(self._client.search, ["UNSEEN", "UNDELETED", "SINCE", since]))

    async def fetch(self, number: int) -> Fetched | None:
        """Leaves it unread. None if it has been removed meanwhile."""
        found = await self._call(self._client.fetch, [number], [f"BODY.PEEK[]<0.{MAX_MAIL_BYTES + 1}>"])
        bodies = (value for name, value in found.get(number, {}).items() if name.startswith(b"BODY[]"))
        content = next(bodies, None)
        return Fetched(content, len(content) > MAX_MAIL_BYTES) if content else None

    async def mark_read(self, number: int, flag: bool = False) -> None:
        await self._call(self._client.add_flags, [number], [SEEN, FLAGGED] if flag else [SEEN], True)

    def _open(self) -> None:
        server = self._server
        self._client = client = IMAPClient(
            server.host, server.port, ssl=server.tls_from_start, ssl_context=server.tls, timeout=_TIMEOUT_SECONDS
        )
        if not server.tls_from_start and (not server.on_loopback or client.has_capability("STARTTLS")):
            client.starttls(server.tls)
        sign_in = client.login if f"{server.user}{server.password}".isascii() else client.plain_login
        sign_in(server.user or "", server.password)
        client.select_folder(server.folder)

    def _close(self) -> None:
        if self._client:
            with suppress(OSError):
                self._client.shutdown()

    async def _call(self, call: Callable[..., T], *arguments: object) -> T:
        try:
            return await asyncio.get_running_loop().run_in_executor(self._thread, call, *arguments)
        except LoginError as error:
            raise MailboxUnavailableError("the mail server refuses the user or password") from error
        except (imaplib.IMAP4.error, OSError) as error:
            cause = shorten(str(error), 200) or type(error).__name__
            raise MailboxUnavailableError(f"the folder “{self._server.folder}” cannot be read: {cause}") from error
