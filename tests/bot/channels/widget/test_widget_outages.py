"""What a customer has put into the widget outlasts reloads and outages, and reaches only their own conversation."""

import pytest
from playwright.async_api import expect

from support import ScriptedReader, eventually
from support.browser import PHONE, axe
from support.widget import Line, Site, log, picture, say, token, written

WARRANTY = "How long is the warranty?"
STORED_FILES = """async () => {
    const [{name}] = await indexedDB.databases();
    const done = (request) => new Promise((go) => (request.onsuccess = () => go(request.result)));
    return done((await done(indexedDB.open(name))).transaction("files").objectStore("files").count());
}"""


@pytest.fixture
async def site(open_bot, fake_server):
    return await Site().open(open_bot, fake_server, reader=ScriptedReader({"warranty": "24 months"}))


async def attach(page, name):
    await page.locator("input[type=file]").set_input_files({"name": name, "mimeType": "image/png", "buffer": picture()})


async def has_stored(page, count):
    async def look():
        return await page.evaluate(STORED_FILES) == count

    return await eventually(look)


async def test_messages_that_could_not_be_sent_go_once_and_in_order_when_the_connection_returns(site, open_page):
    async with Line(site.baton) as line:
        site.baton = line.url
        page = await open_page(site.url)
        await page.locator(".launcher").click()
        line.cut()
        await page.get_by_role("button", name="Talk to a person").click()
        for text in ("Hello", "Never mind", WARRANTY):
            await say(page, text)
        await expect(page.locator(".failed")).to_have_count(4)
        assert await axe(page) == []
        for text in ("Talk to a person", "Never mind"):
            await page.locator(".failed", has_text=text).get_by_role("button", name="Cancel").click()
        await expect(page.locator("textarea")).to_have_value("Never mind")
        await expect(page.get_by_role("button", name="Talk to a person")).to_be_visible()
        line.up = True
        await expect(log(page)).to_contain_text("24 months")
        await expect(page.locator(".customer .bubble")).to_have_text(["Hello", WARRANTY])
        assert await written(site) == ["Hello", WARRANTY]


async def test_a_photo_that_fails_holds_up_no_message_or_button_and_unsent_photos_outlast_a_reload(site, open_page):
    page = await open_page(f"{site.url}/?data-token={token('ann')}")
    await page.route("**/uploads", lambda route: route.abort())
    await page.locator(".launcher").click()
    await attach(page, "crack.png")
    await say(page, "It came like this", "Not sent.")
    await say(page, WARRANTY, "24 months")
    await expect(page.get_by_role("button", name="That solved it")).to_be_visible()
    await attach(page, "box.png")
    await page.locator("textarea").fill("And the box")
    assert await has_stored(page, 2)

    await page.unroute("**/uploads")
    await page.reload()
    await expect(page.locator(".customer:has(time) canvas")).to_be_visible()
    await expect(page.locator(".tray")).to_have_text("box.png")
    await expect(page.locator("textarea")).to_have_value("And the box")
    assert [(row.name, row.content) for row in await site.bot.rows("files")] == [("crack.png", picture())]
    assert await has_stored(page, 1)

    # As after the Back button, which shows this page again although a later one has changed the draft.
    await page.evaluate("""() => {
        const key = Object.keys(sessionStorage).find((key) => key.endsWith("drafts"));
        sessionStorage[key] = sessionStorage[key].replace("And the box", "And its box");
        dispatchEvent(new PageTransitionEvent("pageshow", {persisted: true}));
    }""")
    await expect(page.locator("textarea")).to_have_value("And its box")
    await expect(page.locator(".tray")).to_have_text("box.png")

    await page.goto(f"{site.url}/?data-token={token('bob')}")
    assert await has_stored(page, 0)
    await expect(page.locator(".tray li")).to_have_count(0)
    await page.evaluate("() => { indexedDB.open = () => { throw new Error('storage is refused') } }")
    await attach(page, "lamp.png")
    await page.reload()
    await expect(page.get_by_role("alert")).to_contain_text("could not keep lamp.png")


async def test_while_the_token_url_fails_a_visitor_chats_as_a_guest_and_a_customers_own_words_wait(site, open_page):
    site.customer = "ann"
    page = await open_page(f"{site.url}/?data-token-url=/token")
    await page.locator(".launcher").click()
    await say(page, "Where is order 5001?", "TRK-ANN-1")
    site.token_fails = True
    await page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    await say(page, "Hello from Ann", "Not sent.")

    await page.reload()
    await say(page, WARRANTY, "24 months")
    await expect(page.locator(".customer .bubble")).to_have_text([WARRANTY])
    site.token_fails = False
    await expect(log(page)).to_contain_text("TRK-ANN-1")
    await expect(page.locator(".customer:has(time)", has_text="Hello from Ann")).to_be_visible()
    assert {row.customer for row in await site.bot.rows("conversations")} == {"ann"}

    site.customer, site.token_fails = None, True
    guest = await open_page(page.url)
    await guest.locator(".launcher").click()
    await say(guest, WARRANTY, "24 months")


async def test_on_a_phone_the_launcher_stays_on_the_screen_beside_a_wide_table(site, open_page):
    on_screen = """(launcher) => {
        const [box, {offsetLeft, offsetTop, width, height}] = [launcher.getBoundingClientRect(), visualViewport];
        return [Math.min(box.left - offsetLeft, offsetLeft + width - box.right), offsetTop + height - box.bottom];
    }"""
    page = await open_page(**PHONE)

    async def in_its_corner():
        return await page.locator(".launcher").evaluate(on_screen) == pytest.approx([20, 20], abs=1)

    for side in ("right", "left"):
        await page.goto(f"{site.url}/wide?data-position={side}")
        assert await page.evaluate("innerWidth > 2 * visualViewport.width")
        assert await eventually(in_its_corner)
        await page.locator("td").last.evaluate("cell => cell.scrollIntoView()")
        assert await page.evaluate("visualViewport.offsetLeft > 0")
        assert await eventually(in_its_corner)
