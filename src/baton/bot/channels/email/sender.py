"""Turns a stored message into one mail, for the courier."""

import asyncio
from collections.abc import Sequence
from email.message import EmailMessage
from functools import partial

from baton.bot.app import App
from baton.bot.channels.email import letters, threads
from baton.bot.channels.email.routes import CONFIRM
from baton.features.conversations.courier import Piece, TryLaterError, UndeliverableError
from baton.features.conversations.files import read_file
from baton.features.conversations.messages import Message
from baton.features.mail.mailer import Mailer, MailNotSentError
from baton.workers.workers import Confirm

_CONNECTIONS = 4  # providers refuse a client that opens many
_QUEUE_SECONDS = 20
_REFERENCES = 10


class Sender:
    def __init__(self, app: App, mailer: Mailer, confirm: Confirm) -> None:
        self._app, self._mailer, self._confirm = app, mailer, confirm
        self._connections = asyncio.Semaphore(_CONNECTIONS)

    def pieces(self, recipient: str, message: Message) -> Sequence[Piece]:
        """The notice that this is a bot stands under each of the bot's mails, and needs none of its own."""
        return [] if message.kind == "notice" else [partial(self._send, message)]

    async def typing(self, recipient: str) -> None:
        """Mail has no such indicator."""

    async def _send(self, message: Message) -> None:
        try:
            # The courier's time for a send must not run out in mid-mail, or the mail might double.
            await asyncio.wait_for(self._connections.acquire(), _QUEUE_SECONDS)
        except TimeoutError:
            raise TryLaterError("other mails are ahead of it", retry_after=1) from None
        try:
            mail = await self._write(message)
            await self._confirm()
            await self._mailer.send(mail)
        except MailNotSentError as error:
            raise (UndeliverableError if error.final else TryLaterError)(str(error)) from error
        finally:
            self._connections.release()

    async def _write(self, message: Message) -> EmailMessage:
        app, shop = self._app, self._app.shop
        dispatch = await app.database.write(threads.dispatch, message.id, shop.config.email, app.clock())
        wording, name = shop.team.phrases.in_language(dispatch.conversation.language or ""), shop.config.name
        if dispatch.kind != "link":
            text = letters.body(message, dispatch, wording, name, takes_answers=bool(app.settings.imap_url))
        elif site := app.workers.web_url():
            text = wording.say("mail_link", shop=name, link=f"{site}{CONFIRM}/{dispatch.secret}")
        else:
            raise TryLaterError("no server is running that the link could lead to")
        mail = self._mailer.write(dispatch.conversation.email, letters.subject(dispatch, wording, name), text)
        self._thread(mail, dispatch)
        for file in message.files if dispatch.kind != "link" else ():
            if (upload := await app.database.read(read_file, message.conversation, file.id)) is None:
                raise UndeliverableError(f"“{file.name}” has been deleted")
            kind, _, subtype = upload.media_type.partition("/")
            mail.add_attachment(upload.content, maintype=kind, subtype=subtype, filename=upload.name)
        return mail

    def _thread(self, mail: EmailMessage, dispatch: threads.Dispatch) -> None:
        own = partial(threads.header_id, dispatch.secret, self._mailer.sender.domain)
        mail.replace_header("Message-ID", own())
        # Some providers replace the Message-ID. An answer repeats the references, so the secret is there too.
        mail["References"] = " ".join([own(".thread"), *dispatch.answers[-_REFERENCES:]])
        if dispatch.answers:
            mail["In-Reply-To"] = dispatch.answers[-1]
        if dispatch.kind == "bot":
            mail.replace_header("Auto-Submitted", "auto-replied")
        elif dispatch.kind == "staff":
            del mail["Auto-Submitted"]
