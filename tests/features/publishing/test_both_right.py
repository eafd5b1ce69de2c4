"""Staff find that two statements which seem to contradict each other are both right."""

import asyncio

import pytest
from playwright.async_api import expect

from baton.features.publishing import both_right, generations
from baton.workspace.shop import shop_with
from support import baton, document
from support.browser import PHONE, axe
from support.console import sign_in_browser
from support.inbox import DELIVERY, DISAGREEING, texts
from support.library import publish

HERE = "/console/knowledge/contradictions"
QUOTES = [f"Standard delivery takes {days} working days." for days in (4, 9)]


async def mark(bot):
    await bot.app.database.write(both_right.mark_both_right, *QUOTES, "mira", 1)
    await bot.app.library.caught_up()


async def test_an_agent_marks_a_pair_from_its_ticket_undoes_that_and_marks_it_from_the_list(open_bot, open_page):
    bot, page = await open_bot(DISAGREEING, serve=True), await open_page()
    assert (await bot.say(DELIVERY)).escalation.reason == "conflict"
    await sign_in_browser(page, bot, "agent")
    await page.goto(f"{bot.url}/console/tickets/1")
    await page.get_by_role("button", name="Both are right").click()
    await expect(page.locator(".both-right blockquote")).to_have_count(2)
    await expect(page.locator(".contradiction")).to_have_count(0)
    assert (await bot.say(DELIVERY, "c2")).outcome == "answered"
    assert await bot.app.supervisor.gaps.topics() == []
    assert await axe(page) == []

    await page.get_by_role("button", name="Undo").click()
    await expect(page.locator(".contradiction")).to_have_count(1)
    await mark(bot)
    await page.get_by_role("button", name="This is right").first.click()
    await expect(page.locator("#toasts")).to_contain_text("marked as both right")
    await page.reload()
    await page.get_by_role("button", name="Undo").click()
    await expect(page.locator(".contradiction")).to_have_count(1)
    assert (await bot.say(DELIVERY, "c3")).escalation.reason == "conflict"
    await page.set_viewport_size(PHONE["viewport"])
    await page.get_by_role("button", name="Both are right").click()
    await expect(page.locator(".both-right")).to_contain_text("Marked by agent")
    assert await page.evaluate("document.documentElement.scrollWidth <= innerWidth")
    audited = [(row.actor, row.action) for row in await bot.rows("audit") if "both_right" in row.action]
    steps = [("agent", "mark"), ("agent", "undo"), ("mira", "mark"), ("agent", "undo"), ("agent", "mark")]
    assert audited == [(who, f"{action}_both_right") for who, action in steps]


@pytest.mark.both_stores
async def test_a_mark_outlives_a_restart_and_other_edits_but_not_a_change_to_its_text(open_bot, sign_in):
    first = await open_bot(DISAGREEING)
    await mark(first)
    await mark(first)
    await first.close()
    bot = await open_bot(first.root, serve=True)
    await publish(bot, document(f"{QUOTES[1]}\n\nWe wrap gifts.", kind="policy"), "billing/terms.md")
    assert (await bot.say(DELIVERY)).outcome == "answered"
    latest = await bot.app.database.read(generations.latest_generation)
    assert latest.digest == bot.app.shop.team.corpus.generation

    await publish(bot, document(QUOTES[1].replace("9", "7"), kind="policy"), "billing/terms.md")
    assert (await bot.say(DELIVERY, "c2")).escalation.reason == "conflict"
    page = await (await sign_in(bot, "agent")).get(HERE)
    assert (len(texts(page, ".contradiction")), texts(page, ".both-right")) == (1, [])


async def test_check_and_the_rehearsal_of_a_draft_follow_the_live_store(open_bot):
    bot = await open_bot(DISAGREEING)
    assert len(bot.app.shop.team.corpus.disagreements) == 2
    await mark(bot)
    shop = bot.app.shop
    unrelated = [revision.id for revision in shop.team.corpus.revisions if revision.folder == "warranty"]
    assert len(shop_with(shop, remove=unrelated).team.corpus.disagreements) == 0
    checked = await asyncio.to_thread(baton, "check", bot.root, env=bot.env)
    assert checked.returncode == 0 and "contradiction" not in checked.stdout


@pytest.mark.parametrize("other", ["Delivery is free.", "9 working days", QUOTES[0], "\0"])
async def test_only_whole_statements_of_two_documents_can_be_marked(open_bot, sign_in, other):
    bot = await open_bot(DISAGREEING, serve=True)
    refused = await (await sign_in(bot, "agent")).post(f"{HERE}/both-right", data={"quote": [QUOTES[0], other]})
    assert (refused.status_code, await bot.rows("both_right")) == (409, [])
