"""The widget's main journey in Firefox, under the same strict CSP as in Chromium."""

import os

import pytest

from support import ScriptedReader
from support.firefox import ENTER, FIREFOX, launch_firefox
from support.staff import agent_reply, resolve
from support.widget import Line, Site, picture


@pytest.fixture
async def tab(open_bot, tmp_path):
    """It names `open_bot` so that the browser closes before the server does."""
    if not FIREFOX:
        cause = "this test needs `firefox-esr` or `firefox` on PATH (apt-get install firefox-esr)"
        (pytest.fail if os.environ.get("REQUIRE_FIREFOX") else pytest.skip)(cause)
    async with launch_firefox(tmp_path / "profile") as opened:
        yield opened


async def test_a_guest_is_answered_signs_in_sends_a_photo_through_an_outage_and_rates_the_agent(
    tab, open_bot, fake_server, tmp_path
):
    site = await Site().open(open_bot, fake_server, reader=ScriptedReader({"warranty": "24 months"}))
    (photo := tmp_path / "crack.png").write_bytes(picture())
    async with Line(site.baton) as line:
        site.baton, url = line.url, f"{site.url}/?data-token-url=/token"
        await tab.go_to(url)
        await tab.click(".launcher")
        await tab.type(f"How long is the warranty?{ENTER}")
        await tab.find("blockquote", "24 months")
        await tab.click("figcaption button")
        await tab.find(".reader", "24 months")

        site.customer = "ann"
        await tab.go_to(url)
        await tab.find("blockquote", "24 months")
        await tab.click("textarea")
        await tab.type(f"Where is order 5001?{ENTER}")
        await tab.find(".bot .bubble", "TRK-ANN-1")
        await tab.type(f"Talk to a person{ENTER}")
        await tab.click(".email input")
        await tab.type(f"ann@example.com{ENTER}")
        await tab.find(".bot .bubble", "reach you at ann@example.com")

        line.cut()
        await tab.attach(photo)
        await tab.click(".field .send")
        await tab.find(".failed", "Not sent.")
        await tab.go_to("about:blank")
        line.up = True
        await tab.go_to(url)
        await tab.find(".customer:has(time) canvas")

        await agent_reply(site.app, await site.conversation(), "mira", "A new shade is on its way")
        await tab.find(".agent .bubble", "A new shade")
        await resolve(site.app, await site.conversation(), "mira")
        await tab.click(".rating button", "Good")
        await tab.find("[aria-pressed=true]", "Good")
    assert [row.name for row in await site.bot.rows("files")] == ["crack.png"]
    assert [row.rating for row in await site.bot.rows("tickets")] == [3]
