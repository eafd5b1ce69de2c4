"""The widget in Chromium, on a second origin under a strict CSP. Any violation fails the test."""

import io
import re
import time
from pathlib import Path

import pytest
from PIL import Image
from playwright.async_api import expect

from baton.features.conversations.files import Upload
from support import LAMPS, eventually
from support.browser import PHONE, axe
from support.staff import agent_reply, resolve
from support.widget import Line, Site, log, say, token, written

WARRANTY = "How long is the warranty?"


@pytest.fixture
async def site(open_bot, fake_server):
    return await Site().open(open_bot, fake_server)


@pytest.fixture
def chat(open_page):
    """A page whose widget is open."""

    async def open_(url, **options):
        page = await open_page(url, **options)
        await page.locator(".launcher").click()
        return page

    return open_


def photo():
    Image.new("RGB", (640, 480), "teal").save(content := io.BytesIO(), "PNG")
    return content.getvalue()


async def test_a_question_is_answered_with_its_source_and_survives_a_reload(site, chat):
    page = await chat(site.url)
    await expect(log(page)).to_contain_text("not a person")
    await say(page, WARRANTY, "24 months")
    await expect(page.locator("figcaption")).to_have_text("Source: Warranty W1 Warranty period")
    assert await axe(page) == []
    await page.get_by_role("button", name="That solved it").click()
    await expect(log(page)).to_contain_text("Glad that helped")
    await expect(page.get_by_role("button", name="That solved it")).to_have_count(0)
    before = await log(page).locator(".bubble:visible").all_inner_texts()
    await page.locator("textarea").fill("Half a thought")
    await page.reload()
    await expect(page.locator("textarea")).to_have_value("Half a thought")
    assert await log(page).locator(".bubble:visible").all_inner_texts() == before
    assert sum("not a person" in text for text in before) == 1


async def test_a_clarification_is_answered_with_a_button(site, chat):
    page = await chat(site.url)
    await say(page, "How much does it weigh?")
    await page.get_by_role("button", name="F2 floor lamp").click()
    await expect(log(page)).to_contain_text("The F2 weighs 7 kg.")


async def test_the_typing_indicator_shows_while_the_bot_works(open_bot, fake_server, chat):
    def answer(request):
        request.hang()
        return {"outcome": "resolved", "cards": [{"quote": "lasts 24 months", "document": "warranty", "version": "W1"}]}

    slow = fake_server(answer)
    site = await Site().open(open_bot, fake_server, specialists={"warranty": {"url": slow.url}})
    page = await chat(site.url)
    await say(page, WARRANTY)
    await expect(page.get_by_label("The bot is typing")).to_be_visible()
    slow.release()
    await expect(log(page)).to_contain_text("24 months")
    await expect(page.get_by_label("The bot is typing")).to_be_hidden()


async def test_after_a_drop_two_replies_and_the_status_are_each_shown_once(site, chat):
    async with Line(site.baton) as line:
        site.baton = line.url
        page = await chat(site.url)
        await say(page, WARRANTY, "24 months")
        line.cut()
        await expect(page.get_by_role("status")).to_have_text("Reconnecting…")
        for text in ("First reply", "Second reply"):
            await agent_reply(site.app, await site.conversation(), "mira", text)
        line.up = True
        await expect(page.get_by_role("status")).to_have_text("With our team")
        await expect(page.locator(".agent .bubble")).to_have_text(["First reply", "Second reply"])
        await expect(page.locator("blockquote")).to_have_count(1)


async def test_a_message_that_could_not_be_sent_says_so_and_is_sent_once_on_a_retry(site, chat):
    page = await chat(site.url)
    await page.route("**/messages", lambda route: route.abort(), times=3)
    await say(page, WARRANTY, "Not sent.")
    await page.get_by_role("button", name="Try again").click()
    await expect(log(page)).to_contain_text("24 months")
    await expect(page.locator(".customer .bubble")).to_have_text([WARRANTY])
    assert await written(site) == [WARRANTY]


async def test_leaving_the_page_during_a_send_sends_only_what_did_not_arrive(site, chat):
    async with Line(site.baton) as line:
        site.baton = line.url
        page = await chat(site.url)
        await say(page, WARRANTY, "24 months")
        # From here on nothing comes back: the first message arrives, and the second waits behind it.
        await page.evaluate("""() => {
            const real = fetch;
            fetch = (url, options) => (url.endsWith("/messages") && real(url, options), new Promise(() => {}));
        }""")
        line.cut()
        line.up = True
        await say(page, "How heavy is the L1?")
        await say(page, "And the F2?")
        await eventually(lambda: site.bot.rows("messages", text="How heavy is the L1?"))
        await page.reload()
        said = [WARRANTY, "How heavy is the L1?", "And the F2?"]
        await expect(page.locator(".customer:has(time) .bubble")).to_have_text(said)
        assert await written(site) == said


async def test_enter_that_confirms_chinese_input_sends_nothing(site, chat):
    page = await chat(site.url)
    keyboard = await page.context.new_cdp_session(page)
    await keyboard.send("Input.imeSetComposition", {"text": "baoxiu", "selectionStart": 6, "selectionEnd": 6})
    await keyboard.send("Input.dispatchKeyEvent", {"type": "rawKeyDown", "key": "Enter", "windowsVirtualKeyCode": 13})
    await keyboard.send("Input.insertText", {"text": "保修"})
    # As Safari reports it: after the composition has ended.
    await page.locator("textarea").dispatch_event("keydown", {"key": "Enter", "keyCode": 229})
    await expect(page.locator("textarea")).to_have_value("保修")
    await page.keyboard.press("Enter")
    assert await eventually(lambda: written(site)) == ["保修"]


async def test_a_page_with_aggressive_css_changes_nothing_in_the_widget(open_bot, fake_server, chat):
    site = await Site().open(open_bot, fake_server, widget={"color": "#7a1fa2"})
    looks = []
    for path in ("/", "/hostile"):
        page = await chat(site.url + path, reduced_motion="reduce")
        await expect(page.locator(".head")).to_have_css("background-color", "rgb(122, 31, 162)")
        styles = (
            "e => [e.getBoundingClientRect().toJSON(), ...[...getComputedStyle(e)].map(n => getComputedStyle(e)[n])]"
        )
        looks.append([await page.locator(each).first.evaluate(styles) for each in ("dialog", ".bubble", ".send")])
    await expect(page.locator("h1")).to_have_css("color", "rgb(255, 0, 0)")
    assert looks[0] == looks[1]


async def test_with_a_phone_keyboard_open_the_last_message_and_the_input_are_visible(site, chat):
    page = await chat(site.url, **PHONE)
    await say(page, WARRANTY, "24 months")
    await say(page, "How heavy is the L1?", "2 kg")
    assert await axe(page) == []

    async def both_visible():
        last, field, area = [
            await page.locator(each).last.bounding_box() for each in (".bot:not(.typing) .bubble", "textarea", ".log")
        ]
        return area["y"] <= last["y"] and last["y"] + last["height"] <= field["y"] <= 350 - field["height"]

    assert not await both_visible()
    # iOS and Chrome keep the page's size, and shrink only the visual viewport.
    await page.evaluate("""Object.defineProperty(visualViewport, "height", {value: 350, configurable: true});
        visualViewport.dispatchEvent(new Event("resize"))""")
    assert await eventually(both_visible)
    await page.evaluate("delete visualViewport.height")
    await page.set_viewport_size({"width": 375, "height": 350})
    assert await eventually(both_visible)
    await expect(page.locator("textarea")).to_be_in_viewport(ratio=1)


async def test_after_a_signs_out_and_b_signs_in_b_sees_nothing_of_a(site, chat):
    page = await chat(f"{site.url}/?data-token={token('ann')}")
    await say(page, "Where is order 5001?", "TRK-ANN-1")
    other_tab = await page.context.new_page()
    await other_tab.goto(page.url)
    await expect(other_tab.locator(".log")).to_contain_text("TRK-ANN-1")
    await page.locator("textarea").fill("Ann's draft")
    await page.evaluate("Baton.signOut()")
    for tab in (page, other_tab):
        await expect(tab.locator(".log")).not_to_contain_text("5001")
    await expect(page.locator("textarea")).to_have_value("")
    await page.evaluate("token => Baton.signIn(token)", token("bob"))
    await say(page, "Where is order 5002?", "TRK-BOB-2")
    await expect(log(page)).not_to_contain_text("5001")

    # The same without the page's help: only the tag differs.
    await page.locator("textarea").fill("Bob's draft")
    await page.goto(f"{site.url}/?data-token={token('ann')}")
    await expect(log(page)).to_contain_text("TRK-ANN-1")
    await expect(log(page)).not_to_contain_text("5002")
    await expect(page.locator("textarea")).to_have_value("")
    await page.goto(site.url)
    await say(page, WARRANTY, "24 months")
    await expect(log(page)).not_to_contain_text(re.compile("500[12]"))


async def test_a_guest_who_signs_in_carries_on_and_the_token_is_renewed(site, chat):
    page = await chat(f"{site.url}/?data-token-url=/token")
    await say(page, "Where is order 5001?", "Please sign in")
    site.customer = "ann"
    await page.reload()
    await say(page, "What is the status of order 5001?", "TRK-ANN-1")
    await expect(log(page)).to_contain_text("Please sign in")
    site.app.clock = lambda: time.time() + 700
    site.token_seconds = 1400
    await say(page, "How heavy is the L1?", "2 kg")


async def test_signing_in_shows_a_reply_that_was_left_in_an_earlier_conversation(site, chat):
    ann = await site.visitor(token=token("ann"))
    await ann.ask("Talk to a person", person=True)
    await agent_reply(site.app, ann.conversation, "mira", "Your lamp is on its way")
    await resolve(site.app, ann.conversation, "mira")
    page = await chat(site.url)
    await say(page, WARRANTY, "24 months")
    await page.evaluate("token => Baton.signIn(token)", token("ann"))
    await expect(page.locator(".agent .bubble")).to_have_text(["Your lamp is on its way"])
    await expect(page.locator(".customer .bubble")).to_have_text(["Talk to a person", WARRANTY])
    await page.evaluate("Baton.close()")
    await agent_reply(site.app, ann.conversation, "mira", "Did it arrive?")
    await expect(page.locator(".badge")).to_have_text("1")


async def test_a_guest_is_not_remembered_before_opening_the_chat_and_a_bad_token_does_not_lock_them_out(
    site, open_page
):
    page, asked = await open_page(), []
    page.on("request", lambda request: asked.append(request.url))
    await page.goto(f"{site.url}/?data-token-url=/token", wait_until="networkidle")
    assert asked[-1] == f"{site.url}/token"
    assert await page.evaluate("localStorage.length") == 0
    async with page.expect_console_message(lambda message: "token has expired" in message.text):
        await page.evaluate("token => Baton.signIn(token)", token("ann", -5))
    await page.evaluate("document.body.replaceWith(document.createElement('body'))")
    await page.locator(".launcher").click()
    await say(page, "Where is order 5001?", "Please sign in")


async def test_when_a_fixed_token_runs_out_the_customer_is_told_and_keeps_their_words(site, chat):
    page = await chat(f"{site.url}/?data-token={token('ann')}")
    await say(page, WARRANTY, "24 months")
    site.app.clock = lambda: time.time() + 700
    await say(page, "Where is my order?", "Your sign-in has expired")
    await page.goto(f"{site.url}/?data-token={token('ann', 1400)}")
    await expect(page.locator(".customer:has(time) .bubble")).to_have_text([WARRANTY, "Where is my order?"])


async def test_it_works_by_keyboard_and_counts_and_announces_unread_replies(site, open_page):
    page = await open_page(site.url)
    launcher, badge = page.locator(".launcher"), page.locator(".badge")
    await launcher.wait_for()
    await page.evaluate("keys = []; document.addEventListener('keydown', event => keys.push(event.key))")
    for key in ("Tab", "Tab", "Enter", "/", "Backspace", "Shift+Tab", "Enter"):
        await page.keyboard.press(key)
    await expect(page.get_by_role("status")).to_have_text("With our team")
    await page.keyboard.press("Escape")
    await expect(launcher).to_be_focused()
    assert await page.evaluate("keys") == ["Tab", "Tab"]
    for text in ("Hello", "Are you there?"):
        await agent_reply(site.app, await site.conversation(), "mira", text)
    await expect(page.locator("[aria-live=polite]")).to_contain_text("Support team: Are you there?")
    await page.reload()
    await expect(launcher).to_have_accessible_name("Open support chat. Unread: 2")
    await expect(badge).to_have_text("2")
    assert await axe(page) == []
    await launcher.press("Enter")
    await expect(badge).to_be_hidden()


async def test_files_go_both_ways_and_one_that_is_refused_loses_no_text(site, chat):
    page = await chat(site.url)
    picker = page.locator("input[type=file]")
    await picker.set_input_files({"name": "notes.png", "mimeType": "image/png", "buffer": b"plain text"})
    await say(page, WARRANTY)
    await expect(page.get_by_role("alert")).to_contain_text("takes photos")
    await expect(page.locator("textarea")).to_have_value(WARRANTY)
    await page.get_by_role("button", name="Remove notes.png").click()
    await picker.set_input_files({"name": "crack.png", "mimeType": "image/png", "buffer": photo()})
    await page.get_by_role("button", name="Send").click()
    await expect(log(page)).to_contain_text("24 months")
    await expect(page.get_by_label("Download crack.png").locator("canvas")).to_be_visible()
    await agent_reply(site.app, await site.conversation(), "mira", "", [Upload("label.pdf", b"%PDF-1.7 label")])
    async with page.expect_download() as started:
        await page.get_by_label("Download label.pdf").click()
    download = await started.value
    assert (download.suggested_filename, Path.read_bytes(await download.path())) == ("label.pdf", b"%PDF-1.7 label")
    assert await axe(page) == []


async def test_a_waiting_visitor_leaves_an_address_corrects_it_and_rates_the_resolution(site, chat):
    page = await chat(site.url, reduced_motion="reduce")
    await page.get_by_role("button", name="Talk to a person").click()
    field = page.get_by_label("Leave an email address")
    await field.fill("ann at example")
    await field.press("Enter")
    await expect(page.locator(".email")).to_contain_text("an address like")
    assert await axe(page) == []
    await field.fill("ann@exmaple.com")
    await field.press("Enter")
    await expect(log(page)).to_contain_text("reach you at ann@exmaple.com")
    await expect(field).to_be_hidden()
    await expect(change := page.get_by_role("button", name="Change your email address")).to_be_visible()
    await page.reload()
    await change.click()
    await page.keyboard.type("ann@example.com\n")
    await expect(log(page)).to_contain_text("reach you at ann@example.com")
    await expect(change).to_be_visible()
    assert [row.email for row in await site.bot.rows("conversations")] == ["ann@example.com"]

    await resolve(site.app, await site.conversation(), "mira")
    for label in ("Bad", "Good"):
        await page.get_by_role("button", name=label).click()
        await expect(page.get_by_role("button", pressed=True)).to_contain_text(label)
    await page.reload()
    await expect(page.get_by_role("button", pressed=True)).to_contain_text("Good")
    await expect(page.get_by_role("status")).to_have_text("Resolved")
    assert [row.rating for row in await site.bot.rows("tickets")] == [3]
    assert await axe(page) == []

    await page.locator("textarea").fill("Ann's draft")
    await page.reload()
    await expect(page.locator("textarea")).to_have_value("Ann's draft")
    await expect(log(page)).to_contain_text("ann@example.com")
    await page.evaluate("token => Baton.signIn(token)", token("bob"))
    await expect(log(page)).not_to_contain_text("ann@example.com")
    await expect(page.locator("textarea")).to_have_value("")
    await say(page, "Talk to a person", "ticket")
    assert [row.email for row in await site.bot.rows("conversations", customer="bob")] == [None]


async def test_markup_stays_text_and_only_web_addresses_become_links(site, chat):
    page = await chat(site.url)
    await say(page, "Talk to a person", "ticket")
    typed = "<b>X_200</b> & <img src=x> javascript:void(0), see https://lamps.example/a?b=1."
    await say(page, typed)
    await agent_reply(site.app, await site.conversation(), "mira", typed)
    await expect(page.locator(".bubble", has_text=typed)).to_have_count(2)
    await expect(log(page).get_by_role("link")).to_have_text(["https://lamps.example/a?b=1"] * 2)


async def test_it_is_readable_in_chinese_in_the_dark_and_in_a_pale_colour(open_bot, fake_server, chat):
    site = await Site().open(open_bot, fake_server, LAMPS, languages=["en", "zh"], widget={"color": "#ffd400"})
    page = await chat(f"{site.url}/?data-language=zh-CN", color_scheme="dark", reduced_motion="reduce")
    await expect(page.get_by_placeholder("请输入消息")).to_be_focused()
    await expect(log(page)).to_contain_text("不是真人")
    await say(page, WARRANTY, "24 months")
    for scheme, surface in (("dark", "rgb(24, 27, 33)"), ("light", "rgb(255, 255, 255)")):
        await page.emulate_media(color_scheme=scheme)
        await expect(page.locator("dialog")).to_have_css("background-color", surface)
        assert await axe(page) == []


async def test_on_a_site_that_is_not_listed_the_console_says_what_to_add(site, open_page):
    page, unlisted = await open_page(), site.url.replace("127.0.0.1", "localhost")
    async with page.expect_console_message(lambda message: "Baton:" in message.text) as logged:
        await page.goto(unlisted)
    assert f"Add {unlisted} to `widget.origins`" in (await logged.value).text
    await expect(page.locator("baton-chat")).to_have_count(0)
