"""Retakes the pictures in inbox.md, analytics.md and knowledge.md from the demo shop, or only one page's.

It needs the development set-up and Chromium.
"""

import asyncio
import io
import sys
import time
from pathlib import Path
from tempfile import TemporaryDirectory

from PIL import Image

from baton.bot.demo.samples import run_samples
from baton.features.conversations.receiving import Incoming
from baton.features.publishing import document_actions
from baton.features.tickets import saved_replies, ticket_actions

sys.path.insert(0, str(Path(__file__).parents[1] / "tests"))
from support import DEMO, Bot, FakeServer, write_workspace
from support.browser import launch
from support.console import session, sign_in_browser

IMAGES = Path(__file__).parent / "images"
# Minutes ago, conversation, customer, text.
SAID = (
    (170, "a", None, "Does the X1 come in green?"),
    (95, "b", "u-23", "Can I trade in my old watch?"),
    (90, "b", "u-23", "Talk to a person"),
    (41, "c", "u-17", "Please refund order 1042"),
    (26, "d", "u-17", "Where is order 1042?"),
    (25, "d", "u-17", "Can the H5 headband go in the washing machine?"),
    (12, "e", None, "我要转人工"),
    (3, "f", None, "My headlamp caught fire while charging"),
)


async def fill(bot):
    """Gives the ticket on which two documents disagree."""
    desk, write, now = bot.app.desk, bot.app.database.write, time.time()
    for name, role in (("mia", "admin"), ("leo", "agent"), ("noor", "analyst")):
        await session(bot, role, name)
    for minutes, conversation, customer, text in SAID:
        bot.app.clock = lambda minutes=minutes: time.time() - minutes * 60
        await desk.ask(Incoming(conversation, text, "widget", customer=customer))
    bot.app.clock = time.time
    tickets = {row.conversation_id: row.id for row in await bot.rows("tickets")}
    await desk.leave_email("a", "kim@example.com")
    await write(ticket_actions.reply_on_ticket, tickets["b"], "leo", "Which model do you have?", (), None, now - 3000)
    await write(ticket_actions.add_note, tickets["d"], "leo", "The product team is looking at this.", None, now - 600)
    await write(saved_replies.save_reply, None, "Greeting", "Hello, this is $agent from $shop. ", "", "mia", now)
    return tickets["d"]


async def save(page, name, colours=128):
    await page.wait_for_timeout(500)
    picture = Image.open(io.BytesIO(await page.screenshot(caret="hide"))).convert("RGB")
    small = picture.quantize(colours, Image.Quantize.MEDIANCUT, kmeans=3, dither=Image.Dither.NONE)
    small.save(IMAGES / f"{name}.png", optimize=True)


async def take(browser, bot, ticket):
    async def visit(path, height, **options):
        page = await browser.new_page(viewport={"width": 1360, "height": height}, **options)
        await sign_in_browser(page, bot, "admin", "mia")
        await page.goto(f"{bot.url}/console/{path}")
        return page

    await save(await visit("inbox", 640), "inbox-queue")
    await save(await visit("accounts", 460), "inbox-accounts")
    page = await visit(f"tickets/{ticket}", 760, color_scheme="dark")
    await page.get_by_role("button", name="Claim", exact=True).click()
    await page.get_by_label("Saved replies").select_option(label="Greeting")
    await page.keyboard.type("Please wash the headband by hand.")
    await page.get_by_text("mia claimed the ticket").wait_for()
    await save(page, "inbox-ticket")


async def inbox(bot):
    ticket = await fill(bot)
    await asyncio.sleep(3)  # lets the alerts pass, which would cover the page
    async with launch() as browser:
        await take(browser, bot, ticket)


async def analytics(bot):
    await run_samples(bot.app)
    async with launch() as browser:
        page = await browser.new_page(viewport={"width": 1360, "height": 1215})
        await sign_in_browser(page, bot, "analyst", "noor")
        await page.goto(f"{bot.url}/console/analytics")
        await save(page, "analytics-dashboard", 256)
        turn = next(
            row for row in await bot.rows("turns") if len(row.record["parts"]) == 2 and "swim" in row.record["reply"]
        )
        await page.set_viewport_size({"width": 1240, "height": 900})
        await page.goto(f"{bot.url}/console/analytics/turns/{turn.id}")
        await save(page, "analytics-trace")


async def knowledge(bot):
    text = DEMO["knowledge/warranty/warranty-p2.md"].decode().replace("P2", "P3").replace("2026-01-01", "2027-01-01")
    text = text.replace("24 months", "36 months").replace("10 working days", "7 working days")
    checked = document_actions.checked_document("warranty/warranty-p3.md", text.encode(), bot.app.shop.config)
    revision = await bot.app.library.publish(checked, "mia")
    for conversation in "abc":
        await bot.say("How long is the warranty on the X1?", conversation)
    async with launch() as browser:
        page = await browser.new_page(viewport={"width": 1280, "height": 840})
        await sign_in_browser(page, bot, "admin", "mia")
        await page.goto(f"{bot.url}/console/knowledge/versions/{revision}")
        await save(page, "knowledge-version", 256)


def bouncing():
    """The demo's two specialists that hand a trade-in back and forth."""

    def specialist(to):
        return {"url": FakeServer(lambda _: {"outcome": "hand_off", "to": to, "reason": f"{to}_question"}).url}

    specialists = {"trade_in": specialist("recycling"), "recycling": specialist("trade_in")}
    return {"specialists": specialists, "rules": [{"pattern": "trade in", "intent": "trade_in_question"}]}


async def main(pictures):
    IMAGES.mkdir(exist_ok=True)
    with TemporaryDirectory() as folder:
        patient = {"deadline_seconds": 60, "give_up_seconds": 60, "chat": {"wait_seconds": 0}}
        root = write_workspace(Path(folder), DEMO, patient | (bouncing() if pictures is analytics else {}))
        # The developer's own store and bot must stay out of this.
        bot = await Bot.open(root, serve=True, data_dir=None, database_url=None, telegram_token=None, llm_url=None)
        try:
            await pictures(bot)
        finally:
            await bot.close()


if __name__ == "__main__":
    for pictures in (inbox, analytics, knowledge):
        if sys.argv[1:] in ([], [pictures.__name__]):
            asyncio.run(main(pictures))
