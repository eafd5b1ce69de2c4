"""Hands one mail to the shop's SMTP server. Whoever calls it decides when to try again, and keeps to the limits."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass
from email.headerregistry import Address
from email.message import EmailMessage
from email.policy import SMTP
from email.utils import formatdate, make_msgid, parseaddr

import aiosmtplib

from baton.features.mail.addresses import checked
from baton.features.mail.servers import MailServer, MailSetupError, read_server
from baton.language.text import shorten
from baton.workspace.settings import Settings

_TIMEOUT_SECONDS = 30
# Not every server takes 8-bit text. A line as long as the standard allows keeps a long Message-ID in one piece.
_POLICY = SMTP.clone(cte_type="7bit")
_HEADER_POLICY = _POLICY.clone(max_line_length=900)


class MailNotSentError(Exception):
    """Staff may see its text. It is `final` if the same mail would be refused again."""

    def __init__(self, cause: str, final: bool = False) -> None:
        super().__init__(cause)
        self.final = final


@dataclass(frozen=True)
class Mailer:
    server: MailServer
    sender: Address

    def write(self, to: str, subject: str, text: str) -> EmailMessage:
        """A plain mail to one address, marked as automatic so that no out-of-office reply comes back."""
        mail = EmailMessage(_POLICY)
        try:
            mail["To"] = checked(to)
        except ValueError:
            raise MailNotSentError("that is not an address to which mail can be sent", final=True) from None
        mail["From"], mail["Subject"] = self.sender, " ".join(subject.split())
        mail["Date"], mail["Message-ID"] = formatdate(usegmt=True), make_msgid(domain=self.sender.domain)
        mail["Auto-Submitted"], mail["X-Auto-Response-Suppress"] = "auto-generated", "OOF, AutoReply"
        mail.set_content(text)
        return mail

    async def send(self, mail: EmailMessage) -> None:
        """Returns once the server has taken it."""
        [to] = mail["To"].addresses
        international = not to.addr_spec.isascii()
        content = mail.as_bytes(policy=_HEADER_POLICY.clone(utf8=international))
        async with self._connected() as smtp:
            if international and not smtp.supports_extension("smtputf8"):
                raise MailNotSentError("the mail server takes no address with letters beyond ASCII", final=True)
            options = ["SMTPUTF8"] if international else []
            await smtp.sendmail(self.sender.addr_spec, [to.addr_spec], content, mail_options=options)

    async def probe(self) -> None:
        """Signs in and offers the sender's address. Nothing is sent."""
        async with self._connected() as smtp:
            await smtp.mail(self.sender.addr_spec)

    @asynccontextmanager
    async def _connected(self) -> AsyncIterator[aiosmtplib.SMTP]:
        server = self.server
        upgrade = None if server.on_loopback else True  # None: only if the server offers it
        smtp = aiosmtplib.SMTP(
            hostname=server.host, port=server.port, username=server.user, password=server.password,
            use_tls=server.tls_from_start, start_tls=False if server.tls_from_start else upgrade,
            tls_context=server.tls, local_hostname=self.sender.domain, timeout=_TIMEOUT_SECONDS,
        )  # fmt: skip
        try:
            await smtp.connect()
            if smtp.is_ehlo_or_helo_needed:
                await smtp.ehlo()
            yield smtp
            with suppress(aiosmtplib.SMTPException, OSError):  # the mail is taken, however the farewell goes
                await smtp.quit(timeout=2)
        except (aiosmtplib.SMTPException, OSError) as error:
            raise _explained(error) from error
        finally:
            smtp.close()


def mailer_for(settings: Settings) -> Mailer | None:
    """None unless sending is set up. It checks all the settings for mail."""
    if settings.imap_url:
        read_server("imap", settings.imap_url)
        if not settings.smtp_url:
            raise MailSetupError("BATON_IMAP_URL: mail could not be answered; set BATON_SMTP_URL too")
    if not settings.smtp_url:
        return None
    name, address = parseaddr(settings.email_from or "")
    try:
        if not (sender := checked(address, name)).addr_spec.isascii():
            raise ValueError
    except ValueError:
        raise MailSetupError("BATON_EMAIL_FROM: expected help@example.com, or Shop <help@example.com>") from None
    return Mailer(read_server("smtp", settings.smtp_url), sender)


def _explained(error: Exception) -> MailNotSentError:
    """Only a refusal of the recipient or the content is final. The operator can put the rest right meanwhile."""
    if isinstance(error, aiosmtplib.SMTPRecipientsRefused):
        error = error.recipients[0]
    if isinstance(error, aiosmtplib.SMTPAuthenticationError):
        return MailNotSentError(f"the mail server refuses the user or password ({error.code})")
    if isinstance(error, aiosmtplib.SMTPResponseException):
        final = error.code >= 500 and isinstance(error, aiosmtplib.SMTPRecipientRefused | aiosmtplib.SMTPDataError)
        return MailNotSentError(f"the mail server answered {error.code} {shorten(error.message, 200)}", final)
    return MailNotSentError(f"the mail server cannot be used: {shorten(str(error), 200) or type(error).__name__}")
