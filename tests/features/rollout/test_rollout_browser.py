"""A fall-back, a suggestion and a route correction, from the widget to the console, in Chromium."""

from playwright.async_api import expect

from support.browser import axe
from support.console import sign_in_browser
from support.inbox import DELIVERY, WEIGHT
from support.widget import Site


async def say(chat, text, reply):
    await chat.locator("textarea").fill(text)
    await chat.locator("textarea").press("Enter")
    await expect(chat.get_by_role("log")).to_contain_text(reply)


async def test_after_a_fall_back_an_agent_edits_and_sends_a_suggestion_and_an_admin_lifts_it(
    open_bot, fake_server, open_page
):
    site = await Site().open(open_bot, fake_server, rollout={"not_helpful_percent": 50, "min_count": 1})
    bot, chat, page = site.bot, await open_page(site.url), await open_page()
    await chat.locator(".launcher").click()
    await say(chat, WEIGHT, "2 kg")
    await chat.get_by_role("button", name="Not helpful").click()
    await expect(chat.get_by_role("log")).to_contain_text("Sorry about that")
    await bot.app.rollout.check()
    await say(chat, DELIVERY, "A person will answer you here")

    await sign_in_browser(page, bot, "admin")
    await page.goto(f"{bot.url}/console/tickets/1")
    box = page.get_by_label("Suggested reply")
    await box.fill(edited := f"{await box.input_value()}\nKind regards")
    await say(chat, "Can the power cable of the L1 be replaced with a braided one?", "braided")
    await expect(page.locator(".suggestion")).to_contain_text("has written again")
    await expect(box).to_have_value(edited)
    assert await axe(page) == []
    await expect(chat.get_by_role("log")).not_to_contain_text("working days")
    await page.get_by_role("button", name="Send anyway").click()
    await expect(chat.get_by_role("log")).to_contain_text("Kind regards")
    await expect(chat.locator("figcaption").last).to_contain_text("Payment and delivery")
    await expect(box).to_have_count(0)

    await page.locator(".route").first.get_by_role("button", name="invoice").click()
    await expect(page.locator(".route").first).to_contain_text("Corrected to invoice")
    await page.get_by_role("link", name="Routing").click()
    await expect(page.locator("tbody")).to_contain_text(WEIGHT)
    assert await axe(page) == []
    await page.get_by_role("link", name="See why").click()
    await expect(page.locator("main")).to_contain_text("1 of 1 answered conversations said")
    assert await axe(page) == []
    page.once("dialog", lambda dialog: dialog.accept())
    await page.get_by_role("button", name="Lift the fall-back").click()
    await expect(page.locator("main")).to_contain_text("The bot answers customers itself")
