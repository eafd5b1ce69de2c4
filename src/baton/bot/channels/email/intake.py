"""Takes each unread mail to the desk, and only then marks it as read. One that is fetched again is stored once."""

import asyncio
import hmac
from contextlib import suppress
from dataclasses import replace
from datetime import UTC, date, datetime, timedelta

import structlog

from baton.backoff import pause_after
from baton.bot.app import App
from baton.bot.channels.email import threads
from baton.coordinator.door import MAX_MESSAGE
from baton.features.conversations.channel import BY_MAIL, MAIL_KEY
from baton.features.conversations.files import Upload
from baton.features.conversations.notices import post_notice
from baton.features.conversations.receiving import Incoming
from baton.features.conversations.safe_input import MAX_FILES, FileRefusedError, safe_files
from baton.features.mail.addresses import mailbox_of, plainly
from baton.features.mail.mailbox import Fetched, Mailbox, MailboxUnavailableError
from baton.features.mail.reading import Received, read_apart
from baton.features.mail.servers import MailServer
from baton.language.text import shorten
from baton.store import shared
from baton.store.errors import StoreUnavailableError
from baton.workers.background import log_fault
from baton.workers.rates import RateLimitedError
from baton.workers.workers import Confirm

BEFORE_FIRST_START = timedelta(days=7)  # a mailbox may hold years of unread mail, which must not all be answered
_SINCE = "mail since"
_ATTEMPTS = 2
_MAX_PAUSE_SECONDS = 60
log = structlog.get_logger()


class Intake:
    def __init__(self, app: App, server: MailServer, own_address: str) -> None:
        self._app, self._database, self._server, self._own_address = app, app.database, server, plainly(own_address)

    async def run(self, confirm: Confirm) -> None:
        failures = 0
        while True:
            try:
                since = await self._since()
                async with Mailbox.opened(self._server) as mailbox:
                    while True:
                        for number in await mailbox.unread(since):
                            await confirm()
                            await self._take(mailbox, number)
                            failures = 0
                        failures = 0
                        await asyncio.sleep(self._app.shop.config.email.poll_seconds)
            except MailboxUnavailableError as error:
                log.error("mail_not_receiving", cause=str(error))
            except Exception as error:  # such as a full disk; what is not stored stays unread
                log_fault("mail_not_receiving", error)
            failures += 1
            await asyncio.sleep(pause_after(failures, self._app.shop.config.chat.retry_seconds, _MAX_PAUSE_SECONDS))

    async def _since(self) -> date:
        """The day is kept, so that an outage of any length loses no mail."""
        first = datetime.fromtimestamp(self._app.clock(), UTC).date() - BEFORE_FIRST_START
        return date.fromisoformat(await self._database.write(shared.agree_on, _SINCE, first.isoformat()))

    async def _take(self, mailbox: Mailbox, number: int) -> None:
        if fetched := await mailbox.fetch(number):
            await mailbox.mark_read(number, flag=not await self._handle_or_set_aside(fetched))

    async def _handle_or_set_aside(self, fetched: Fetched) -> bool:
        """A mail that always fails must not stay unread, or it would come again ahead of all that follows it."""
        for _ in range(_ATTEMPTS):
            try:
                return await self._handle(fetched)
            except RateLimitedError as error:
                log.info("mail_passed_over", why=str(error))
                return False
            except StoreUnavailableError:
                raise
            except Exception:
                log.exception("mail_not_handled")
        log.error("mail_set_aside", kept_in="the mailbox, flagged")
        text = "A mail could not be handled. It is flagged in the mailbox."
        await self._database.write(post_notice, text, self._app.clock())
        return False

    async def _handle(self, fetched: Fetched) -> bool:
        """False for a mail that is left for people to look at."""
        mail = await read_apart(fetched.content)
        if mail.bounce:
            cause = f"the mail came back: {shorten(mail.bounce, 200)}"
            if await self._database.write(threads.note_bounce, fetched.content, cause):
                return True
        if why := "the shop's own mail" if plainly(mail.address) == self._own_address else mail.unanswered:
            log.info("mail_passed_over", why=why)
            return False
        await self._hand_in(mail, fetched.cut)
        return True

    async def _hand_in(self, mail: Received, cut: bool) -> None:
        app = self._app
        name = hmac.new(app.secret.encode(), mail.digest.encode(), "sha256").hexdigest()[:24]
        files = self._files(mail.attachments[:-1] if cut else mail.attachments)
        incoming = Incoming(
            f"m-{name}", mail.text, BY_MAIL, MAIL_KEY + mail.digest, files=files,
            unreadable=cut or len(files) < len(mail.attachments), recipient=mail.address,
            address=mailbox_of(mail.address), through=BY_MAIL,
        )  # fmt: skip
        whole = "\n\n".join(
            filter(None, [mail.subject, mail.whole, *(f"[{name}]" for name, _ in mail.attachments[:50])])
        )
        if (place := await self._database.write(threads.place_mail, mail, incoming, whole, app.clock())) is None:
            return
        text, conversation = _with_subject(mail) if place.opens else mail.text, place.conversation
        # A chat may be a signed-in customer's, and a mail must not act in their name. So only staff read it there.
        for_staff = conversation.channel != BY_MAIL or len(text) > MAX_MESSAGE
        # The last mail that the limit allows says that a person will answer. A robot that answers it hears no more.
        for_staff |= place.in_a_week >= app.shop.config.email.automatic_per_address
        where = {"conversation": conversation.id, "channel": conversation.channel, "customer": conversation.customer}
        await app.desk.receive(replace(incoming, **where, text=text, wants_person=for_staff))

    def _files(self, attachments: list[tuple[str, bytes]]) -> tuple[Upload, ...]:
        """A file that is not taken stays in the mailbox, and the rest of its mail is answered all the same."""
        taken: list[Upload] = []
        for name, content in attachments:
            with suppress(FileRefusedError):
                taken += safe_files([Upload(name, content)], self._app.shop.config.chat)
        return tuple(taken[:MAX_FILES])


def _with_subject(mail: Received) -> str:
    return "\n".join(filter(None, [mail.subject, mail.text]))
