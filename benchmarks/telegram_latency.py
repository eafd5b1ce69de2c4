"""What the Telegram channel adds to a turn.

    python benchmarks/telegram_latency.py [--turns 200]

The same question goes by turns straight to the desk, and from the fake Bot API through aiogram and back. The fake runs
in this process, so its own time counts against the channel.
"""

import argparse
import asyncio
import statistics
import sys
import time
from pathlib import Path
from tempfile import TemporaryDirectory

sys.path.insert(0, str(Path(__file__).parents[1] / "tests"))
from support import LAMPS, Bot, write_workspace
from support.telegram import TOKEN, FakeTelegram

QUESTION = "How much does the L1 weigh?"
WARM_UP = 10
REST_SECONDS = 0.06  # keeps the sends under Telegram's 30 a second, so that pacing is not measured


async def measure(root, turns, public_url):
    telegram, replies = await FakeTelegram().start(), asyncio.Queue()

    async def note(method, given):
        if method == "sendMessage":
            replies.put_nowait((time.perf_counter(), given["text"]))

    async def by_telegram(person, text, expected):
        await asyncio.sleep(REST_SECONDS)
        started = time.perf_counter()
        person.say(text)
        while public_url and (not telegram.webhook or await telegram.call_webhook(bot.url) != 200):  # noqa: ASYNC110
            await asyncio.sleep(0.1)
        ended, reply = await asyncio.wait_for(replies.get(), 60)
        assert expected in reply, reply
        return (ended - started) * 1000

    async def by_desk(conversation, text):
        await asyncio.sleep(REST_SECONDS)
        started = time.perf_counter()
        await bot.say(text, conversation, settled=False)
        return (time.perf_counter() - started) * 1000

    telegram.after = note
    settings = {"telegram_token": TOKEN, "telegram_api_url": telegram.url, "public_url": public_url}
    bot, pairs = await Bot.open(root, serve=True, database_url=None, data_dir=None, llm_url=None, **settings), []
    try:
        for number in range(1, WARM_UP + turns + 1):
            person = telegram.person(number)
            await by_telegram(person, "/start", "not a person")
            await by_desk(f"c{number}", "hello")
            pairs.append((await by_desk(f"c{number}", QUESTION), await by_telegram(person, QUESTION, "2 kg")))
    finally:
        await bot.close()
        await telegram.close()
    return pairs[WARM_UP:]


async def main(turns):
    print(f"{'ms':10}{'desk':>8}{'Telegram':>10}{'added':>8}{'added p95':>11}   (medians of {turns} turns)")
    for way, public_url in (("polling", None), ("webhook", "https://shop.invalid")):
        with TemporaryDirectory() as folder:
            pairs = await measure(write_workspace(Path(folder), LAMPS), turns, public_url)
        desk, telegram = map(statistics.median, zip(*pairs, strict=True))
        added = [through - straight for straight, through in pairs]
        p95 = statistics.quantiles(added, n=20)[-1]
        print(f"{way:10}{desk:8.1f}{telegram:10.1f}{statistics.median(added):8.1f}{p95:11.1f}")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--turns", type=int, default=200)
    asyncio.run(main(parser.parse_args().turns))
