"""A real SMTP server on loopback, and customers who write mail. The IMAP server is in `servers`."""

import logging
import secrets
import ssl
from email import message_from_bytes, policy
from email.message import EmailMessage

import trustme
from aiosmtpd.controller import Controller
from aiosmtpd.smtp import AuthResult

from support.servers import free_port

SHOP = "help@shop.example"
PASSWORD = "p@ss/w0rd"
_ACCOUNT = "help%40shop.example:p%40ss%2Fw0rd"
logging.getLogger("mail.log").setLevel(logging.ERROR)  # aiosmtpd warns of its own code at each sign-in


class Smtp:
    """aiosmtpd, which keeps what it is sent in `mails`. `tls` is None, "starttls" or "implicit".

    with Smtp() as smtp:
        bot = await open_bot(**smtp.settings)
        smtp.refusals.append("451 Try later")  # for the next recipient
    """

    def __init__(self, tls=None):
        self.port, self.mails, self.refusals = free_port(), [], []
        self.url = f"smtp{'s' * (tls == 'implicit')}://{_ACCOUNT}@127.0.0.1:{self.port}"
        self.settings = {"smtp_url": self.url, "email_from": f"Lumen Lamps <{SHOP}>"}
        self._options, self._controller = {}, None
        if tls:
            self.authority, context = trustme.CA(), ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
            self.authority.issue_cert("127.0.0.1").configure_cert(context)
            self._options = {"ssl_context" if tls == "implicit" else "tls_context": context}

    def __enter__(self):
        self.start()
        return self

    def __exit__(self, *_):
        self.stop()

    def start(self):
        self._controller = Controller(
            self, "127.0.0.1", self.port, server_hostname="mail.shop.example", ready_timeout=60,
            authenticator=self._sign_in, auth_require_tls="tls_context" in self._options, **self._options,
        )  # fmt: skip
        self._controller.start()

    def stop(self):
        if self._controller:
            self._controller.stop()
        self._controller = None

    def to(self, address):
        return [mail for mail in self.mails if mail.recipients == [address]]

    def _sign_in(self, server, session, envelope, mechanism, given):
        return AuthResult(success=(given.login, given.password) == (SHOP.encode(), PASSWORD.encode()), handled=False)

    async def handle_RCPT(self, server, session, envelope, address, options):
        if not session.authenticated:
            return "530 Authentication required"
        if self.refusals:
            return self.refusals.pop(0)
        envelope.rcpt_tos.append(address)
        return "250 OK"

    async def handle_DATA(self, server, session, envelope):
        mail = message_from_bytes(envelope.original_content.replace(b"\r\n", b"\n"), policy=policy.default)
        mail.recipients, mail.text = envelope.rcpt_tos, mail.get_body(("plain",)).get_content()
        self.mails.append(mail)
        return "250 OK"


def letter(sender, text, subject="", answers=None, files=(), **headers):
    """`answers` is the mail that this one replies to. In the name of a header, _ stands for -."""
    mail = EmailMessage()
    mail["From"], mail["To"], mail["Subject"] = sender, SHOP, subject
    mail["Message-ID"] = f"<{secrets.token_hex(8)}@customer.example>"
    if answers:
        mail["In-Reply-To"] = answers["Message-ID"]
        mail["References"] = f"{answers['References'] or ''} {answers['Message-ID']}".strip()
    for name, value in headers.items():
        mail[name.replace("_", "-")] = value
    mail.set_content(text)
    for name, content in files:
        mail.add_attachment(content, maintype="application", subtype="octet-stream", filename=name)
    return mail


class ShopMailbox:
    """A new mailbox on this Dovecot."""

    def __init__(self, dovecot):
        self.dovecot, self.user = dovecot, f"shop{secrets.token_hex(4)}"
        self.url = dovecot.url(self.user)

    def deliver(self, *mails, date=None):
        with self.dovecot.connect(self.user) as client:
            for mail in mails:
                content = (
                    mail if isinstance(mail, bytes) else mail.as_bytes(policy=policy.SMTP.clone(max_line_length=900))
                )
                assert client.append("INBOX", None, date, content)[0] == "OK"

    def count(self, criterion="UNSEEN"):
        with self.dovecot.connect(self.user) as client:
            return len(client.search(None, criterion)[1][0].split())

    def mark_all_unread(self):
        with self.dovecot.connect(self.user) as client:
            client.store("1:*", "-FLAGS", r"\Seen")
