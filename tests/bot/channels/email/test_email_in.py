"""Customers who write by mail, through Dovecot and a real SMTP server."""

import io
import time
from dataclasses import replace
from zipfile import ZipFile

import pytest
from pydantic import SecretStr

from baton.bot.channels.email.probe import probe
from baton.features.conversations import outbox
from baton.features.conversations.people import Person
from baton.features.mail.mailbox import Mailbox, MailboxUnavailableError
from baton.features.mail.mailer import mailer_for
from baton.features.mail.servers import read_server
from baton.features.privacy import service
from baton.workspace.settings import Settings
from support import eventually
from support.chat import PNG
from support.mail_samples import bounce
from support.mail_servers import SHOP, letter
from support.on_telegram import RULES
from support.shop import REFUNDS
from support.staff import agent_reply

ANN, L1, F2 = "ann@example.com", "How much does the L1 weigh?", "How much does the F2 weigh?"


async def settled(bot, mailbox):
    async def quiet():
        return not (
            mailbox.count() or await bot.rows("inbox", done_at=None) or await bot.rows("outbox", state="waiting")
        )

    await eventually(quiet)


async def said(bot):
    """What customers wrote, in a list for each conversation."""
    rows = await bot.rows("messages", author="customer")
    return [[row.text for row in rows if row.conversation_id == each] for each in {r.conversation_id: 0 for r in rows}]


@pytest.mark.both_stores
async def test_a_new_mail_starts_a_conversation_and_only_its_sender_continues_it(open_shop, smtp, mailbox):
    first = letter(
        ANN, f"{L1} Does the F2 weigh more at cheap-pills?", "Cheap pills", files=[("a.png", PNG), ("b.exe", b"MZ")]
    )
    mailbox.deliver(letter("old@example.com", L1), date=time.time() - 30 * 86_400)
    mailbox.deliver(first)
    bot = await open_shop()
    [reply] = await eventually(lambda: smtp.mails)
    assert (reply.recipients, reply["In-Reply-To"], reply["Auto-Submitted"]) == (
        [ANN],
        first["Message-ID"],
        "auto-replied",
    )
    assert all(words in reply.text for words in ("2 kg", "didn't come through", "not a person"))
    assert "pills" not in f"{reply['Subject']} {reply.text}"  # anyone could have put Ann's address on that mail

    # As after a provider that replaces the Message-ID.
    reply.replace_header("Message-ID", "<replaced@provider.example>")
    mailbox.deliver(
        letter("Ann@Example.com", F2, "Re: x", reply), letter("bob@example.com", "Hello", "", reply), letter(ANN, L1)
    )
    await eventually(lambda: len(smtp.mails) == 4 and not mailbox.count() - 1)
    assert [texts[1:] for texts in await said(bot)] == [[F2], [], []]
    ours, *others = sorted(await bot.rows("conversations"), key=lambda row: row.created_at)
    assert [(row.customer, row.email_confirmed) for row in (ours, *others)] == [(None, True), *[(None, False)] * 2]
    assert [row.name for row in await bot.rows("files")] == ["a.png"]

    await eventually(lambda: bot.rows("outbox", state="sent"))
    database, person, now = bot.app.database, Person("email", ANN), time.time() + 3600
    await service.export(database, person, "root", target := io.BytesIO(), now)
    assert "[b.exe]" in ZipFile(target).read("data.json").decode()
    erased = await service.erase(database, bot.root, bot.app.data_dir, person, "root", now)
    assert any(ANN in line for line in erased.left_to_do)
    assert {row.address for row in await bot.rows("mails")} == {"bob@example.com"}


async def test_a_mail_opens_no_order_and_its_request_about_one_goes_to_a_person(open_shop, smtp, mailbox):
    mailbox.deliver(letter(ANN, "Where is order 5001?"), letter("bob@example.com", "Please refund order 5002"))
    bot = await open_shop(REFUNDS, {"rules": RULES})
    await eventually(lambda: len(smtp.mails) == 2)
    assert "ask in the chat" in smtp.to(ANN)[0].text
    assert "A person will reply" in smtp.to("bob@example.com")[0].text
    assert (len(await bot.rows("tickets")), await bot.rows("proposals")) == (1, [])


async def test_no_robot_is_answered_for_long_and_nobody_gets_mail_in_bulk(open_shop, smtp, mailbox):
    bot = await open_shop(email={"automatic_per_address": 3, "automatic_per_day": 4})
    away = letter(ANN, "I am away", Auto_Submitted="auto-replied")
    mailbox.deliver(away, letter(SHOP, L1), b"\xff\xfe no mail at all", bounce(away))
    await settled(bot, mailbox)
    assert (mailbox.count("FLAGGED"), await bot.rows("conversations")) == (4, [])

    for number in range(4):  # it has no header that gives it away, and writes from a new address each time
        mailbox.deliver(letter(f"desk+{number}@robot.example", L1))
        await settled(bot, mailbox)
    assert ["A person will reply" in mail.text for mail in smtp.mails] == [False, False, True]
    mailbox.deliver(letter(ANN, L1), letter("bob@example.com", L1))
    await settled(bot, mailbox)
    held = await bot.app.database.read(outbox.undelivered)
    assert (len(smtp.mails), [row.error.split(".")[-1] for row in held]) == (
        4,
        ["automatic_per_day`)", "automatic_per_address`)"],
    )

    await agent_reply(bot.app, held[1].conversation_id, "mia", "Is anyone there?")
    [personal] = await eventually(lambda: smtp.to("desk+3@robot.example"))
    mailbox.deliver(bounce(personal, "delayed"), bounce(personal))
    await settled(bot, mailbox)
    [failed, *_] = await bot.app.database.read(outbox.undelivered)
    assert (failed.text, failed.error) == ("Is anyone there?", "the mail came back: smtp; 552 Mailbox is full")
    await bot.app.database.write(outbox.settle, failed.message_id, "retry", "mia", time.time())
    await eventually(lambda: len(smtp.to("desk+3@robot.example")) == 2)


async def test_each_mail_is_stored_once_through_a_restart_in_mid_fetch_and_a_renumbering(
    open_shop, smtp, mailbox, dovecot, monkeypatch
):
    first, mark_read = letter(ANN, L1), Mailbox.mark_read
    unreadable = b"From: " + b"(" * 2000 + b"\r\n\r\nHello"
    mailbox.deliver(first, first, unreadable, letter(ANN, F2, answers=first))
    smtp.refusals += ["451 Try later"] * 2

    async def dying(self, *arguments, **options):
        monkeypatch.setattr(Mailbox, "mark_read", mark_read)
        dovecot.kill()
        dovecot.renumber(mailbox.user)
        dovecot.start()
        await mark_read(self, *arguments, **options)

    monkeypatch.setattr(Mailbox, "mark_read", dying)
    bot = await open_shop()
    await eventually(lambda: len(smtp.mails) == 2)
    await settled(bot, mailbox)
    mailbox.mark_all_unread()
    await settled(bot, mailbox)
    assert (await said(bot), mailbox.count("FLAGGED")) == ([[L1, F2]], 1)
    assert ["2 kg" in mail.text for mail in smtp.mails] == [True, False]


async def test_check_probes_both_servers_and_leaves_the_mail_unread(smtp, mailbox, dovecot):
    async def findings(imap_url, **more):
        settings = Settings(imap_url=imap_url, **smtp.settings | more)
        return " ".join(line for lines in await probe(settings, mailer_for(settings), False) for line in lines)

    mailbox.deliver(letter(ANN, L1))
    over_tls = mailbox.url.replace("imap:", "imaps:").replace(f":{dovecot.port}/", f":{dovecot.tls_port}/")
    assert await findings(over_tls) == "BATON_IMAP_URL: a server will answer the 1 recent unread mail(s)"
    assert "“Gone” cannot be read" in await findings(mailbox.url.replace("INBOX", "Gone"))
    wrong = await findings(
        mailbox.url.replace(dovecot.password, "hunter2"), smtp_url=smtp.url.replace("w0rd", "hunter2")
    )
    assert (wrong.count("refuses the user or password"), "hunter2" in wrong) == (2, False)
    for url in (mailbox.url, over_tls):
        with pytest.raises(MailboxUnavailableError, match="certificate"):
            async with Mailbox.opened(replace(read_server("imap", SecretStr(url)), on_loopback=False)):
                pass
    assert (mailbox.count(), smtp.mails) == (1, [])
