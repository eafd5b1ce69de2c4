"""Proposals and webhooks in the console."""

import asyncio
import re

from playwright.async_api import expect

from support import Reply, eventually
from support.browser import axe
from support.console import sign_in_browser
from support.shop import REFUNDS, SIGNING_KEY, ShopApi, becomes, propose, told


async def test_two_agents_who_approve_at_once_pay_once_and_the_second_is_told(open_bot, sign_in, fake_server):
    shop = ShopApi()
    bot = await open_bot(REFUNDS, {"approvals": {"url": fake_server(shop).url}}, serve=True, signing_key=SIGNING_KEY)
    await propose(bot)
    agents = [await sign_in(bot, "agent", name) for name in ("kim", "lee")]
    responses = await asyncio.gather(*(http.post("/console/proposals/1/approve") for http in agents * 2))
    assert sorted(response.status_code for response in responses) == [204, 409, 409, 409]
    row = await becomes(bot, 1, status="paid")
    late = await agents[0].post("/console/proposals/1/reject")
    assert late.json()["detail"] == f"Proposal 1 is paid ({row.decided_by} decided it), so nothing was changed."
    assert len(shop.payments) == 1
    assert [entry.actor for entry in await bot.rows("audit", subject="proposal 1")] == [row.decided_by]
    assert "Nothing waits" in (await agents[0].get("/console/approvals")).text


async def test_bad_input_is_refused_with_its_cause_and_changes_nothing(open_bot, sign_in):
    bot = await open_bot(REFUNDS, serve=True)
    await propose(bot)
    http = await sign_in(bot, "agent")
    for form, cause in (({"amount": "ten"}, "not an amount"), ({"amount": "50"}, "at most 49.90 EUR")):
        assert cause in (await http.post("/console/proposals/1/approve", data=form)).json()["detail"]
    assert "limit is 2,000" in (await http.post("/console/proposals/1/reject", data={"note": "x" * 2001})).text
    assert (await http.post("/console/proposals/7/approve")).status_code == 404
    assert (await (await sign_in(bot, "analyst")).post("/console/proposals/1/approve")).status_code == 403
    assert ((await becomes(bot, 1)).status, await told(bot)) == ("proposed", [])


async def test_an_agent_meets_a_new_dissent_first_gives_a_reason_and_confirms_payment(open_bot, open_page):
    bot = await open_bot(REFUNDS, serve=True)
    await propose(bot, "Please refund order 5002", "bob")
    await sign_in_browser(page := await open_page(), bot, "agent", "kim")
    await page.goto(f"{bot.url}/console/approvals")
    assert await axe(page) == []
    await page.get_by_role("link", name="Refund for order 5002").click()
    card = page.locator("#proposal-1")
    await expect(card).to_contain_text("All 5 checks agree")
    await card.get_by_label("Amount").fill("120,00")

    await propose(bot, "Please refund the L1 from order 5002", "bob", "c2")
    await card.get_by_role("button", name="Check again").click()
    await expect(card.get_by_role("listitem").first).to_contain_text("dissents Duplicate")
    assert await axe(page) == []
    await card.get_by_role("button", name="Approve anyway").click()
    await expect(page.locator("#toasts")).to_contain_text("write down why")
    await card.get_by_label("Reason").fill("<b>only</b> the floor lamp")
    await card.get_by_role("button", name="Approve anyway").dblclick()
    await expect(card).to_contain_text("approved, to be paid")
    await expect(card).to_contain_text("<b>only</b> the floor lamp")
    assert len(await told(bot)) == 1

    page.once("dialog", lambda dialog: dialog.accept())
    await card.get_by_role("button", name="Confirm paid").click()
    await expect(card.get_by_role("button")).to_have_count(0)
    assert (await told(bot))[-1] == "We have paid your refund of 120.00 USD for order 5002."
    assert (await becomes(bot, 2)).status == "proposed"


async def test_only_the_agent_who_has_the_ticket_decides_and_a_decided_refund_waits_no_more(open_bot, sign_in):
    bot = await open_bot(REFUNDS, serve=True)
    await propose(bot)
    await propose(bot, conversation="c2")
    kim, lee = [await sign_in(bot, "agent", name) for name in ("kim", "lee")]
    await kim.post("/console/tickets/2/claim")
    for action in ("approve", "reject"):
        assert "is with kim" in (await lee.post(f"/console/proposals/1/{action}")).json()["detail"]
    assert "/reject" not in (await lee.get("/console/tickets/1/proposals")).text
    assert (await kim.post("/console/proposals/1/reject")).status_code == 204
    assert [row.unanswered_since for row in await bot.rows("tickets")] == [None, None]
    for page in ("inbox", "tickets/1", "tickets/2"):
        shown = re.sub(r"<option.*?</option>", "", (await kim.get(f"/console/{page}")).text)
        assert ("Decided" in shown, "Needs approval" in shown) == (True, False)
    for form in ({"order": "5002", "product": "L1"}, {"order": "5001", "product": "F2"}, {"order": "5001"}):
        assert (await kim.post("/console/tickets/2/proposals", data=form | {"kind": "refund"})).status_code in (
            404,
            409,
        )
    form = {"kind": "refund", "order": "5001", "product": "L1"}
    assert "is with kim" in (await lee.post("/console/tickets/2/proposals", data=form)).text
    assert len(await bot.rows("proposals")) == 1


async def test_the_refund_to_decide_is_in_sight_and_stays_there(open_bot, open_page, fake_server):
    config = {"approvals": {"url": fake_server(lambda _: Reply(500)).url}}
    bot = await open_bot(REFUNDS, config, serve=True)
    for text in ("Please refund the L1 from order 5002", "Please refund order 5002"):
        await propose(bot, text, "bob")
    await sign_in_browser(page := await open_page(), bot, "agent", "kim")
    await page.goto(f"{bot.url}/console/tickets/1")
    card = page.locator("#proposal-2")
    await expect(card.get_by_text("All 5 checks agree")).to_be_in_viewport()
    await card.get_by_role("button", name="Approve").click()
    await expect(card).to_contain_text("still trying")
    await card.evaluate("card => card.scrollIntoView()")
    page.once("dialog", lambda dialog: dialog.accept())
    await card.get_by_role("button", name="Stop trying").click()
    await expect(card.get_by_text("Stopped by kim")).to_be_in_viewport()


HIDE = """hidden => {
    Object.defineProperty(document, "hidden", {value: hidden, configurable: true});
    document.dispatchEvent(new Event("visibilitychange"));
}"""


async def test_an_agent_widens_a_refund_and_hears_of_its_decline_after_resolving(open_bot, open_page, fake_server):
    shop = ShopApi()
    shop.status, config = "pending", {"approvals": {"url": fake_server(shop).url, "retry_seconds": 0.01}}
    bot = await open_bot(REFUNDS, config, serve=True, signing_key=SIGNING_KEY)
    await propose(bot, "Please refund the L1 from order 5002", "bob")
    await sign_in_browser(page := await open_page(), bot, "agent", "kim")
    await page.goto(f"{bot.url}/console/tickets/1")
    await expect(page.locator("#approvals-count")).to_have_text("1")
    await page.get_by_text("The customer's orders").click()
    await page.get_by_role("button", name="Propose a refund").dblclick()
    card = page.locator("#proposal-2")
    await expect(card).to_contain_text("Refund of 175.10 USD")
    await expect(card).to_contain_text("All 5 checks agree")
    await expect(page.locator("#proposal-1")).to_contain_text("taken back or replaced")
    assert await axe(page) == []

    await page.evaluate(HIDE, True)
    await bot.app.approvals.approve(2, "kim")
    await page.evaluate(HIDE, False)
    await expect(card).to_contain_text("approved, with the shop's system")
    await expect(page.locator("#approvals-count")).to_be_hidden()

    await expect(page.locator("#scroller")).to_contain_text("has been approved")
    await page.get_by_role("button", name="Resolve").click()
    await page.wait_for_url("**/inbox")
    shop.status = "declined"
    await becomes(bot, 2, status="failed")
    await expect(page.locator("#toasts")).to_contain_text("Proposal 2 on ticket 1")
    await expect(page.locator("#approvals-count")).to_have_text("1")


async def test_an_admin_sees_failed_webhooks_and_sends_them_again(open_bot, sign_in, fake_server):
    receiver = fake_server(lambda _: Reply(410))
    bot = await open_bot(config={"webhooks": [{"url": receiver.url, "attempts": 1}]}, serve=True)
    await bot.say("I want to talk to a person")
    await eventually(lambda: bot.rows("webhooks", state="failed"))
    http = await sign_in(bot, "admin")
    assert "answered HTTP 410" in (await http.get("/console/webhooks")).text
    receiver.answer = lambda _: {}
    assert (await http.post("/console/webhooks/again")).status_code == 303
    await eventually(lambda: len(receiver.requests) == 2)
