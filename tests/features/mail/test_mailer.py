"""Sending one mail, to a real SMTP server."""

from dataclasses import replace

import pytest

from baton.features.mail.mailer import MailNotSentError, mailer_for
from baton.features.mail.servers import MailSetupError
from baton.workspace.settings import Settings
from support.mail_servers import SHOP, Smtp


def mailer_of(smtp, on_loopback=True, **settings):
    mailer = mailer_for(Settings(**smtp.settings | settings))
    return replace(mailer, server=replace(mailer.server, on_loopback=on_loopback))


async def test_a_mail_goes_to_one_address_and_its_text_stays_text():
    with Smtp() as smtp:
        mailer, text = mailer_of(smtp), "您好\n.\nBcc: bob@example.com\n" + "long " * 400 + "\n"
        await mailer.send(mailer.write("ann@bücher.example", "Re: 灯\r\nBcc: bob@example.com", text))
        await mailer.send(mailer.write("zoë@example.com", "Hello", "Hello"))
        for address in (
            "a@x.example, b@x.example",
            "a@x.example\r\nBcc: b",
            "b%y.example@x.example",
            "a",
            "a@",
            "a@x y",
        ):
            with pytest.raises(MailNotSentError, match="not an address"):
                mailer.write(address, "Hello", "Hello")
    first, second = smtp.mails
    assert (first.recipients, second.recipients) == (["ann@xn--bcher-kva.example"], ["zoë@example.com"])
    assert (first["Subject"], first["Bcc"], first.text) == ("Re: 灯 Bcc: bob@example.com", None, text)
    assert (first["From"], first["Auto-Submitted"]) == (f"Lumen Lamps <{SHOP}>", "auto-generated")


async def test_only_a_refusal_of_the_mail_itself_is_final():
    async def failure(mailer):
        with pytest.raises(MailNotSentError) as raised:
            await mailer.send(mailer.write("ann@example.com", "Hello", "Hello"))
        return str(raised.value).removeprefix("the mail server ")[:28], raised.value.final

    with Smtp() as smtp:
        smtp.refusals += ["550 No such user", "451 Try later"]
        assert await failure(mailer_of(smtp)) == ("answered 550 No such user", True)
        assert await failure(mailer_of(smtp)) == ("answered 451 Try later", False)
        wrong = mailer_of(smtp, smtp_url=smtp.url.replace("w0rd", "word"))
        assert await failure(wrong) == ("refuses the user or password", False)
    assert not (await failure(mailer_of(smtp)))[1]


@pytest.mark.parametrize("tls", [None, "starttls", "implicit"])
async def test_beyond_loopback_only_a_server_with_a_trusted_certificate_gets_the_password(tls):
    with Smtp(tls) as smtp:
        await mailer_of(smtp).probe()
        with pytest.raises(MailNotSentError, match="certificate" if tls else "STARTTLS"):
            await mailer_of(smtp, on_loopback=False).probe()
        if tls:
            trusting = mailer_of(smtp, on_loopback=False)
            smtp.authority.configure_trust(trusting.server.tls)
            await trusting.probe()
    assert not smtp.mails


@pytest.mark.parametrize(
    ("url", "sender", "blamed"),
    [
        ("mail.example.com", SHOP, "BATON_SMTP_URL"),
        ("smtp://ann:hunter2/x@mail.example.com", SHOP, "BATON_SMTP_URL"),
        ("smtp://ann:25#hunter2@mail.example.com", SHOP, "BATON_SMTP_URL"),
        ("smtp://mail.example.com", None, "BATON_EMAIL_FROM"),
    ],
)
def test_a_wrong_setting_is_named_without_its_password(url, sender, blamed):
    with pytest.raises(MailSetupError, match=blamed) as raised:
        mailer_for(Settings(smtp_url=url, email_from=sender))
    assert "hunter2" not in str(raised.value)
