"""For `baton check`: whether mail can be sent and fetched. It sends none, and marks none as read."""

from datetime import date

from baton.bot.channels.email.intake import BEFORE_FIRST_START
from baton.features.mail.mailbox import Mailbox, MailboxUnavailableError
from baton.features.mail.mailer import Mailer, MailNotSentError
from baton.features.mail.servers import read_server
from baton.workspace.settings import Settings


async def probe(settings: Settings, mailer: Mailer, has_widget: bool) -> tuple[list[str], list[str]]:
    """Errors, and warnings."""
    errors, warnings = [], []
    try:
        await mailer.probe()
        print(f"Email: the SMTP server answers, and mail will come from {mailer.sender.addr_spec}")
    except MailNotSentError as error:
        errors.append(f"BATON_SMTP_URL: {error}")
    if has_widget and not settings.public_url:
        warnings.append("BATON_PUBLIC_URL: is not set, so a link that confirms an address works only on this machine")
    if settings.imap_url:
        try:
            async with Mailbox.opened(read_server("imap", settings.imap_url)) as mailbox:
                if unread := await mailbox.unread(date.today() - BEFORE_FIRST_START):
                    warnings.append(f"BATON_IMAP_URL: a server will answer the {len(unread)} recent unread mail(s)")
            print("Email: the mailbox can be read")
        except MailboxUnavailableError as error:
            errors.append(f"BATON_IMAP_URL: {error}")
    return errors, warnings
