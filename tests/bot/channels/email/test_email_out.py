"""Visitors who leave an address in the widget, and then leave."""

import re
import time

import pytest
from playwright.async_api import expect

from baton.features.conversations import outbox
from baton.features.conversations.files import Upload
from baton.features.conversations.people import Person, conversations_of
from support import eventually
from support.chat import PNG
from support.console import sign_in_browser
from support.mail_servers import letter
from support.staff import agent_reply, resolve
from support.widget import Site, log, say, token

ANN = "ann@example.com"


def link_in(mail):
    return re.search(r"http\S+", mail.text)[0]


async def test_a_guest_closes_the_tab_gets_the_reply_by_mail_and_answers_to_the_same_ticket(
    open_shop, fake_server, open_page, smtp, mailbox
):
    site = await Site().open(open_shop, fake_server)
    guest, agent = await open_page(site.url), await open_page()
    await guest.evaluate("() => Baton.open()")
    await say(guest, "talk to a person", "ticket 1")
    await guest.get_by_label("Leave an email address").fill(ANN)
    await guest.get_by_label("Leave an email address").press("Enter")
    await expect(log(guest)).to_contain_text(f"we'll write to {ANN}")
    await sign_in_browser(agent, site.bot, "agent", "mia")
    await agent.goto(f"{site.baton}/console/tickets/1")

    async def reply(text):
        await agent.locator("textarea").first.fill(text)
        await agent.locator("textarea").first.press("Control+Enter")
        await expect(agent.locator("#transcript")).to_contain_text(text)

    await reply("Hello, I am here.")
    await expect(log(guest)).to_contain_text("Hello, I am here.")
    await expect(agent.locator("#transcript")).not_to_contain_text("Not yet seen")
    await guest.close()
    site.app.shop.config.email.unseen_minutes = 0
    await reply("Order 5001 left today.")
    [asking] = await eventually(lambda: smtp.mails)
    assert (asking.recipients, "5001" in asking.text) == ([ANN], False)

    page = await open_page(link_in(asking))
    await page.get_by_role("button", name="Yes, send me the replies").click()
    await expect(page.get_by_text(f"now go to {ANN}")).to_be_visible()
    [mail] = await eventually(lambda: smtp.mails[1:])
    assert mail.text.startswith("Order 5001 left today.")
    mailbox.deliver(letter(ANN, "Can it go to <b>Leeds</b>?\n\n> Order 5001 left today.", "Re: Your chat", mail))
    await expect(agent.locator(".said.customer").last).to_contain_text("by email")
    await expect(agent.locator(".said.customer .typed").nth(1)).to_have_text("Can it go to <b>Leeds</b>?")
    assert (len(await site.bot.rows("tickets")), len(smtp.mails)) == (1, 2)


@pytest.mark.both_stores
async def test_an_address_gets_one_link_until_it_is_confirmed_and_a_mail_acts_in_nobodys_name(
    open_shop, fake_server, smtp, mailbox
):
    site = await Site().open(open_shop, fake_server, rules=[{"pattern": "refund", "intent": "refund"}])
    bot, app, ann = site.bot, site.app, await site.visitor(token=token("ann"))
    app.shop.config.email.unseen_minutes = 0
    await ann.ask("talk to a person")
    await ann.post("email", json={"email": "stranger@example.com"})
    for text in ("One", "Two"):
        await agent_reply(app, ann.conversation, "mia", text, [Upload("label.png", PNG)])
    await eventually(lambda: bot.rows("outbox", by_mail="held"))
    [stray] = await eventually(lambda: smtp.mails)
    assert ((await bot.http.get(link_in(stray))).status_code, list(stray.iter_attachments())) == (200, [])
    mailbox.deliver(letter("stranger@example.com", "Hello", answers=stray))
    await eventually(lambda: smtp.mails[1:])
    assert [row.email_confirmed for row in await bot.rows("conversations")] == [False, False]

    smtp.refusals.append("550 No such user")
    await ann.post("email", json={"email": ANN})
    assert (await bot.http.post(link_in(stray))).status_code == 404
    [failed] = await eventually(lambda: app.database.read(outbox.undelivered))
    assert failed.error == "the mail server answered 550 No such user"
    await app.database.write(outbox.settle, failed.message_id, "retry", "mia", time.time())
    [asking] = await eventually(lambda: smtp.to(ANN))
    await bot.http.post(link_in(asking))
    await eventually(lambda: len(smtp.to(ANN)) == 3)
    _, one, two = smtp.to(ANN)
    assert [(m.text[:3], next(m.iter_attachments()).get_content()) for m in (one, two)] == [("One", PNG), ("Two", PNG)]

    await resolve(app, ann.conversation, "mia")
    mailbox.deliver(letter(ANN, "Please refund order 5001", answers=two))
    await eventually(lambda: bot.rows("tickets", conversation_id=ann.conversation, status="open"))
    assert await bot.rows("proposals") == []
    app.shop.config.email.unseen_minutes = 60  # not waited for, since Ann last wrote by mail
    await agent_reply(app, ann.conversation, "mia", "Three")
    assert (await eventually(lambda: smtp.to(ANN)[3:]))[0].text.startswith("Three")

    await ann.post("email", json={"email": "work@example.com"})
    assert await app.database.read(conversations_of, Person("email", ANN)) == [ann.conversation]
    assert ann.conversation not in await app.database.read(conversations_of, Person("email", "stranger@example.com"))
