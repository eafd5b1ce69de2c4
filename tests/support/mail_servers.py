"""Real mail servers on loopback."""

import ssl
from email import message_from_bytes, policy

import trustme
from aiosmtpd.controller import Controller
from aiosmtpd.smtp import AuthResult

from support.servers import free_port

SHOP = "help@shop.example"
PASSWORD = "p@ss/w0rd"
_ACCOUNT = "help%40shop.example:p%40ss%2Fw0rd"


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
