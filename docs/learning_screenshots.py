"""Takes the screenshot in learning.md. Usage: PYTHONPATH=tests python docs/learning_screenshots.py [FOLDER]

Given a folder, it puts one of every page there instead, for a look after a change.
"""

import asyncio
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from support import LAMPS, Bot, document, write_workspace
from support.articles import FACT, answer, ask, edit, reaches
from support.browser import DESKTOP, PHONE, launch
from support.console import sign_in_browser

REPLY = f"Hi Ann! {FACT} Tick the gift box at checkout. As a goodwill gesture I have added a spare bulb. Best, Kim"
SHOP = LAMPS | {"knowledge/billing/terms.md": document("Standard delivery takes 9 working days.", kind="policy")}


async def main(folder):
    async def shoot(address, path, **options):
        page = await browser.new_page(**{**DESKTOP, **options})
        await sign_in_browser(page, bot, "admin", "lee")
        await page.goto(f"{bot.url}/console/knowledge/{address}")
        await page.screenshot(path=path, full_page=True)
        await page.close()

    with TemporaryDirectory() as root:
        bot = await Bot.open(write_workspace(Path(root), SHOP, {"deadline_seconds": 30}), serve=True)
        try:
            await ask(bot)
            await answer(bot, REPLY)
            stored = await reaches(bot, "awaiting_approval")
            async with launch() as browser:
                await shoot("articles/1", (folder or Path(__file__).parent / "images") / "learning-article.png")
                if folder:
                    await ask(bot, ["How long does standard delivery take?", "Do you have a student discount?"], "d")
                    for price in ("$6", "$7"):
                        await edit(bot, stored.revision, p1=FACT.replace("$5", price))
                    await reaches(bot, "awaiting_approval")
                    for address in ("gaps", "contradictions", "articles", "articles/1/edit"):
                        await shoot(address, folder / f"{address.replace('/', '-')}.png")
                    await shoot("articles/1", folder / "phone.png", **PHONE, color_scheme="dark")
        finally:
            await bot.close()


if __name__ == "__main__":
    asyncio.run(main(Path(sys.argv[1]) if sys.argv[1:] else None))
