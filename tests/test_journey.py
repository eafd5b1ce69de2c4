"""A customer in the widget and an agent in the console, each in a browser of their own, from question to refund."""

from playwright.async_api import expect

from support import document, eventually
from support.console import sign_in_browser
from support.shop import REFUNDS, ShopApi
from support.widget import Site

CONFLICTING = REFUNDS | {
    "knowledge/billing/terms.md": document(
        "# Terms\n\n## Delivery\n\nStandard delivery takes 9 working days.", version="T1", kind="policy"
    )
}


async def test_a_conflict_is_claimed_and_answered_live_and_a_refund_is_paid_once(open_bot, open_page, fake_server):
    async def say(text, reply):
        await customer.locator("textarea").fill(text)
        await customer.locator("textarea").press("Enter")
        await expect(chat).to_contain_text(reply)

    shop = ShopApi()
    site = await Site().open(open_bot, fake_server, CONFLICTING, approvals={"url": fake_server(shop).url})
    bot, site.customer, shop.key = site.bot, "ann", site.bot.app.workspace.signing_key
    await sign_in_browser(agent := await open_page(), bot, "agent", "kim")
    await agent.goto(f"{bot.url}/console/inbox")
    customer = await open_page(f"{site.url}/?data-token-url=/token")
    await customer.locator(".launcher").click()
    chat = customer.get_by_role("log")

    await say("How long does standard delivery take?", "Our documents disagree")
    await expect(chat).not_to_contain_text("working days")
    await say("Please refund order 5001", "A member of staff has to decide")

    await agent.locator("main a[href='/console/tickets/1']").click()
    for quote in ("takes 4 working days", "takes 9 working days"):
        await expect(agent.get_by_role("region", name="What the bot found")).to_contain_text(quote)
    await agent.get_by_role("button", name="Claim", exact=True).click()
    await eventually(lambda: bot.rows("tickets", assignee="kim"))
    await agent.get_by_role("textbox", name="Reply").fill("Delivery takes four days. Sorry for the muddle.")
    await agent.get_by_role("button", name="Send").click()
    await expect(chat).to_contain_text("Sorry for the muddle")

    await expect(agent.locator("#proposal-1")).to_contain_text("All 5 checks agree")
    await expect(chat).not_to_contain_text("approved")
    await agent.get_by_role("button", name="Approve", exact=True).dblclick()
    await expect(chat).to_contain_text("We have paid your refund of 49.90 EUR for order 5001.")
    await expect(agent.locator("#proposal-1")).to_contain_text("RF-1")
    await expect(agent.get_by_role("log")).to_contain_text("We have paid")
    await agent.get_by_role("button", name="Resolve").click()

    (ticket,) = await eventually(lambda: bot.rows("tickets", status="resolved"))
    assert [item.reason for item in await bot.rows("ticket_items", ticket_id=ticket.id)] == ["conflict", "approval"]
    assert [(payment["amount"], payment["approved_by"]) for payment in shop.payments] == [("49.90", "kim")]
    for once in ("Sorry for the muddle", "has been approved", "We have paid"):
        assert (await chat.inner_text()).count(once) == 1

    await sign_in_browser(analyst := await open_page(), bot, "analyst")
    await analyst.goto(f"{bot.url}/console/analytics")
    for figure, line in (
        ("escalations", "Documents disagree"),
        ("escalations", "Needs approval"),
        ("conflicting_sources", "payment@B1 and terms@T1"),
        ("first_response", "Documents disagree"),
        ("visits", "Went to staff"),
    ):
        await expect(analyst.locator(f"#{figure} tr", has_text=line).locator("td").nth(1)).to_have_text("1")
    await expect(analyst.locator("#questions .figure")).to_have_text("2: Questions")
