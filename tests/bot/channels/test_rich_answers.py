"""Steps, code, links, pictures and sources, as each channel shows them."""

import pytest
from playwright.async_api import expect
from rich.console import Console

from baton.bot.channels.terminal import _show
from support import LAMPS, document
from support.browser import DESKTOP, PHONE, axe
from support.chat import Chat, button
from support.guide import HOW, LONG, RULES, STEPS, answer_with_guide, illustrated, rewrite_guide, with_guide
from support.inbox import texts
from support.telegram import Refusal
from support.widget import Site

ADDRESS = "https://lumen.example/help/firmware"
UPDATER = "https://lumen.example/updater"
COMMAND = "lamp-update --port /dev/ttyUSB0 --image firmware-l1-latest.bin --verify"
GUIDE = with_guide(illustrated("https://lumen.example"), url=ADDRESS)


@pytest.fixture
async def site(open_bot, fake_server, monkeypatch):
    site = await Site().open(open_bot, fake_server, with_guide(), **RULES)
    answer_with_guide(monkeypatch, site.bot)
    return site


async def ask(page, text):
    await page.locator("textarea").fill(text)
    await page.locator("textarea").press("Enter")


@pytest.mark.parametrize("device", [DESKTOP, PHONE], ids=["desktop", "phone"])
async def test_the_widget_shows_steps_code_links_and_pictures_and_links_the_source(site, open_page, device):
    site.pictures = site.url
    await rewrite_guide(site.bot, illustrated(site.url), url=ADDRESS)
    page = await open_page(site.url, **device)
    await page.locator(".launcher").click()
    await ask(page, HOW)
    quote = page.locator("figure")
    await expect(quote.locator("h3")).to_have_text(["Before you start", "Install it"])
    await expect(quote.locator(".picture.loaded img")).to_have_attribute("alt", "The port under the base")
    await expect(quote.locator("img")).to_have_count(1)
    await expect(quote.locator("h3").first).to_be_in_viewport()
    assert await quote.locator("ol > li").evaluate_all("items => items.map(item => item.value)") == [1, 2, 3]
    await expect(quote.locator("ol ul li")).to_have_text("Wait until the ring is dark.")
    await expect(quote.locator("pre")).to_have_text(COMMAND)
    for name, address in {
        "the updater": UPDATER,
        "write to us": "mailto:help@lumen.example",
        "Update the": ADDRESS,
    }.items():
        await expect(quote.get_by_role("link", name=name)).to_have_attribute("href", address)
        await expect(quote.get_by_role("link", name=name)).to_have_attribute("rel", "noopener noreferrer")
    await expect(quote.locator("figcaption")).to_have_text("Source: Update the firmware")

    assert (await quote.locator("img").bounding_box())["height"] <= 262
    assert await page.get_by_role("log").evaluate("log => log.scrollWidth <= log.clientWidth")
    assert not any(each.headers.get("Referer") for each in site.server.requests if each.path.endswith(".png"))
    assert await axe(page) == []


@pytest.mark.parametrize("device", [DESKTOP, PHONE], ids=["desktop", "phone"])
async def test_the_widget_gives_the_rest_once_and_opens_a_source_until_it_has_changed(site, open_page, device):
    page = await open_page(site.url, **device)
    await page.locator(".launcher").click()
    await ask(page, HOW)
    more = page.get_by_role("button", name="Show the rest")
    await more.dblclick()
    await expect(page.locator("figure li")).to_have_text(STEPS)
    await expect(more).to_have_count(0)
    assert await page.locator("figure li").last.evaluate("item => item.value") == len(STEPS)

    source, reader = page.get_by_role("button", name="Update the firmware").last, page.locator(".reader")
    await source.dblclick()
    await expect(reader.locator("li")).to_have_text(STEPS)
    assert await axe(page) == []
    await page.keyboard.press("Escape")
    await expect(reader).to_be_hidden()
    await expect(source).to_be_focused()

    await ask(page, HOW)
    await expect(more).to_be_visible()
    await rewrite_guide(site.bot, f"{LONG}\nThen restart it.")
    await source.click()
    await expect(page.get_by_role("alert")).to_contain_text("no longer applies")
    await more.click()
    await expect(page.get_by_role("log")).to_contain_text("I won't send the rest")
    assert len(await site.bot.rows("turns")) == 4


async def test_telegram_links_and_shows_code_and_still_delivers_if_an_address_is_refused(
    open_shop, telegram, monkeypatch
):
    bot, ann = await open_shop(GUIDE, config=RULES), telegram.person(1)
    answer_with_guide(monkeypatch, bot)
    ann.say(HOW)
    answer = await ann.hears(COMMAND)
    entities = answer.parameters["entities"]
    marked = {(each["type"], words, each.get("url")) for each, words in zip(entities, answer.styled, strict=True)}
    assert {("text_link", "the updater", UPDATER), ("text_link", "Source: Update the firmware", ADDRESS)} < marked
    assert ("pre", COMMAND, None) in marked

    async def refuse_links(method, given):
        if any("url" in each for each in given.get("entities", [])):
            raise Refusal(400, "Bad Request: wrong HTTP URL")

    telegram.before = refuse_links
    ann.say(HOW)
    assert (await ann.hears(COMMAND)).text == answer.text


async def test_the_api_the_terminal_and_the_ticket_page_keep_the_addresses(open_bot, sign_in, monkeypatch):
    bot = await open_bot(GUIDE, RULES, serve=True)
    answer_with_guide(monkeypatch, bot)
    record = await bot.say(HOW)
    assert record.reply.endswith(
        f"”\nthe updater: {UPDATER}\nwrite to us: mailto:help@lumen.example\nSource: Update the firmware – {ADDRESS}"
    )
    assert ".png" not in record.reply
    assert all(card.quote in record.reply for card in record.parts[0].cards)

    console = Console(force_terminal=True, width=200)
    with console.capture() as shown:
        _show(console, record)
    assert f";{UPDATER}\x1b\\" in shown.get() and COMMAND in shown.get()

    await bot.say("I want to talk to a person")
    page = await (await sign_in(bot, "agent")).get("/console/tickets/1")
    assert texts(page, ".said pre") == [COMMAND]
    assert texts(page, f'.said a[href="{ADDRESS}"]') == ["Source: Update the firmware"]
    assert texts(page, '.said a[href$="port.png"]') == ["Picture: The port under the base"]


async def test_a_related_article_is_offered_by_its_title_and_opens_with_its_text(open_bot, monkeypatch):
    cables = document("# Looking after the cable\n\n## Care\n\nWipe the power cable of the L1 with a dry cloth.")
    files = {"baton.yaml": LAMPS["baton.yaml"], "orders.csv": LAMPS["orders.csv"], "knowledge/product/cable.md": cables}
    chat = await Chat().open(open_bot, monkeypatch, files, {"chat": {"wait_seconds": 0}})
    offered = await chat.ask("Can the power cable of the L1 be replaced with a braided one?")
    opened = await chat.ask(button=button(offered, "related", "Looking after the cable"))
    assert "with a dry cloth" in opened.text
