"""The console in Chromium, with a customer on the widget at the other end."""

import pytest
from playwright.async_api import expect

from baton.features.accounts import accounts
from baton.store import tables
from support import eventually
from support.browser import PHONE, axe
from support.chat import PNG
from support.console import sign_in_browser
from support.inbox import DELIVERY, DISAGREEING, PERSON, RULES, WEIGHT, act, change_account
from support.widget import Site


@pytest.fixture
async def bot(open_bot):
    return await open_bot(DISAGREEING, RULES, serve=True)


@pytest.fixture
def visit(open_page):
    async def visit_(bot, path, role="agent", **options):
        page = await open_page(**options)
        await sign_in_browser(page, bot, role, "mia")
        await page.goto(f"{bot.url}/console/{path}")
        return page

    return visit_


async def test_a_conflict_goes_from_the_widget_to_an_agent_and_back_by_keyboard(
    open_bot, fake_server, open_page, visit, sign_in
):
    site = await Site().open(open_bot, fake_server, DISAGREEING)
    reply = {"title": "Greeting", "text": "Hello, this is $agent. It takes $days days."}
    await (await sign_in(site.bot, "agent")).post("/console/inbox/replies", data=reply)
    agent, customer = await visit(site.bot, "inbox?view=unclaimed"), await open_page(site.url)
    await expect(agent.get_by_text("No tickets here")).to_be_visible()
    await agent.wait_for_function("() => sessionStorage.alerts")
    await customer.evaluate("(text) => Baton.send(text)", DELIVERY)
    await expect(agent.locator("#toasts")).to_have_text("New ticket 1: Documents disagree")
    await expect(agent).to_have_title("(1) Inbox · Lumen Lamps")

    await agent.keyboard.press("j")
    await agent.keyboard.press("Enter")
    await agent.wait_for_url("**/tickets/1")
    left, right = [await quote.bounding_box() for quote in await agent.locator(".conflict blockquote").all()]
    assert left["y"] == right["y"] and left["x"] < right["x"]
    await agent.keyboard.press("c")
    await expect(agent.get_by_text("mia claimed the ticket")).to_be_visible()
    await agent.keyboard.press("n")
    await agent.keyboard.type("The terms are wrong")
    await agent.keyboard.press("Control+Enter")
    await expect(agent.locator(".note")).to_contain_text("The terms are wrong")
    await agent.keyboard.press("Escape")
    await agent.keyboard.press("r")
    await agent.get_by_label("Saved replies").select_option(label="Greeting")
    await agent.keyboard.press("Control+Enter")
    await expect(agent.locator("#toasts")).to_contain_text("fill in $days first")
    await agent.keyboard.type("<4>")
    await agent.get_by_label("Photos or PDF").set_input_files({"name": "a.png", "mimeType": "image/png", "buffer": PNG})
    await agent.keyboard.press("Control+Enter")
    await expect(customer.get_by_text("Hello, this is mia. It takes <4> days.", exact=True)).to_be_visible()
    await expect(agent.get_by_role("textbox", name="Reply")).to_be_empty()
    await expect(customer.get_by_text("The terms are wrong")).to_have_count(0)
    assert [file.name for file in await site.bot.rows("files")] == ["a.png"]

    await customer.evaluate("Baton.send('Great, thank you')")
    await expect(agent.locator(".said.customer").last).to_contain_text("Great, thank you")
    await agent.keyboard.press("Escape")
    await agent.keyboard.press("Shift+E")
    await agent.wait_for_url("**/inbox?view=unclaimed")
    await customer.get_by_role("button", name="Good").click()
    await agent.keyboard.press("5")
    await expect(agent.get_by_text("Rated good")).to_be_visible()


async def test_a_draft_outlives_new_messages_a_refusal_and_a_reload(bot, visit, sign_in):
    await bot.say(PERSON)
    page = await visit(bot, "tickets/1")
    box = page.get_by_role("textbox", name="Reply")
    await box.fill("Half a thought")
    await bot.say("<img src=x onerror=alert(1)> a_b*[x")
    await expect(page.get_by_text("<img src=x onerror=alert(1)> a_b*[x")).to_be_visible()
    await expect(box).to_be_focused()
    await act(await sign_in(bot, "agent", "leo"), 1, "claim")
    await page.get_by_role("button", name="Send", exact=True).click()
    await expect(page.locator("#toasts")).to_contain_text("Ticket 1 is with leo")
    await page.reload()
    await expect(box).to_have_value("Half a thought")
    await page.get_by_label("With").select_option("mia")
    await page.get_by_role("button", name="Reassign").click()
    await expect(page.get_by_text("mia gave the ticket to mia")).to_be_visible()
    await page.get_by_role("button", name="Send", exact=True).click()
    await eventually(lambda: bot.rows("messages", author="agent", text="Half a thought"))


async def test_an_agent_finds_a_conversation_that_has_no_ticket_and_writes_to_it(bot, visit):
    await bot.say(WEIGHT, "a/b")
    page = await visit(bot, "inbox")
    await page.get_by_label("Search").fill('"l1 weigh"')
    await page.keyboard.press("Enter")
    await page.get_by_role("link", name=WEIGHT).click()
    await expect(page.locator(".said.bot")).to_contain_text("2 kg")
    assert await axe(page) == []
    await page.get_by_role("button", name="Write to the customer").click()
    await page.wait_for_url("**/tickets/1")
    await expect(page.get_by_text("mia claimed the ticket")).to_be_visible()


async def test_a_desktop_notice_is_shown_while_the_agent_is_in_another_window(bot, visit):
    page = await visit(bot, "inbox")
    await page.wait_for_function("() => sessionStorage.alerts")
    await page.evaluate("""() => {
        document.hasFocus = () => false;
        window.Notification = class { static permission = "granted"; constructor(text) { window.noticed = text } };
    }""")
    await bot.say("It caught fire")
    assert await (await page.wait_for_function("() => window.noticed")).json_value() == (
        "New urgent ticket 1: Asked for a person"
    )


async def test_an_admin_invites_an_agent_who_chooses_a_password_and_signs_in(bot, visit, open_page):
    admin = await visit(bot, "accounts", "admin")
    await admin.get_by_label("Name").fill("leo")
    await admin.get_by_role("button", name="Add account").click()
    leo = await open_page(await admin.get_by_label("Give this link").input_value())
    assert await axe(leo) == []
    await leo.get_by_label("Choose a password").fill("a long enough password")
    await leo.keyboard.press("Enter")
    await leo.get_by_role("button", name="Sign out").click()
    await leo.wait_for_url("**/sign-in")
    await leo.goto(f"{bot.url}/console/inbox?view=mine")
    assert await axe(leo) == []
    await leo.get_by_label("Name").fill("leo")
    await leo.get_by_label("Password").fill("a long enough password")
    await leo.keyboard.press("Enter")
    await leo.wait_for_url("**/inbox?view=mine")
    row = admin.get_by_role("row", name="leo")
    await row.get_by_role("button", name="Disable").click()
    await expect(row).to_contain_text("disabled")
    await expect(leo.get_by_text("Signed out")).to_be_visible()
    assert await bot.app.database.read(accounts.list_agents) == ["mia"]


async def test_a_double_click_or_an_old_page_changes_nothing_that_was_not_meant(bot, visit, sign_in):
    async def double_click(button, changed):
        """The second half lands once the page has changed under the pointer."""
        box = await button.bounding_box()
        await page.mouse.click(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
        await expect(changed).to_be_visible()
        await page.wait_for_load_state()
        await page.mouse.down(click_count=2)
        await page.mouse.up(click_count=2)

    for name in ("ada", "bea"):
        await sign_in(bot, "agent", name)
    page = await visit(bot, "accounts", "admin")
    posts = []
    page.on("request", lambda request: request.method == "POST" and posts.append(request.url.rpartition("/")[2]))
    await double_click(page.get_by_role("button", name="Disable").first, page.get_by_text("disabled"))
    assert await bot.app.database.read(accounts.list_agents) == ["bea", "mia"]

    await change_account(bot, await sign_in(bot, "admin", "mia"), "bea", active=False)
    await page.get_by_label("Role of bea").select_option("admin")
    await page.get_by_role("row", name="bea").get_by_role("button", name="Save").click()
    await expect(page.locator("#toasts")).to_contain_text("“bea” has changed since")
    assert [row.name for row in await bot.rows("accounts", role="agent", active=False)] == ["ada", "bea"]

    for conversation in ("c1", "c2"):
        await bot.say(PERSON, conversation)
    await bot.app.database.write(lambda connection: connection.execute(tables.outbox.update().values(state="failed")))
    await page.goto(f"{bot.url}/console/inbox/undelivered")
    await double_click(page.get_by_role("button", name="Dismiss").first, page.get_by_role("link", name="Undelivered 1"))

    await page.get_by_role("link", name="Saved replies").click()
    await page.get_by_label("Title").fill("Hi")
    await page.get_by_label("Text").fill("Hello")
    await page.get_by_label("Text").evaluate("({ form }) => { form.requestSubmit(); form.requestSubmit() }")
    await expect(page.locator("details")).to_have_count(1)
    assert posts == ["change", "change", "dismiss", "replies"]


@pytest.mark.parametrize("look", [{"color_scheme": "light"}, {"color_scheme": "dark", **PHONE}], ids=["light", "phone"])
async def test_every_page_passes_axe_and_fits_its_width(bot, visit, sign_in, look):
    await bot.say(f"{WEIGHT} {DELIVERY}", customer="ann")
    await bot.say("It caught fire " + "very" * 100, "c2")
    leo = await sign_in(bot, "agent", "leo")
    await act(leo, 1, "note", text="A note")
    await act(leo, 1, "reply", text="A reply")
    await leo.post("/console/inbox/replies", data={"title": "Hi", "text": "Hello"})
    page = await visit(bot, "inbox", "admin", **look)
    for path in ("inbox", "inbox/undelivered", "inbox/replies", "tickets/1", "tickets/2", "accounts", "audit"):
        await page.goto(f"{bot.url}/console/{path}")
        assert await axe(page) == [], path
        assert await page.evaluate("document.documentElement.scrollWidth") <= page.viewport_size["width"], path
