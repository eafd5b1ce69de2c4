"""What the widget's channel adds to a turn.

Each question is asked twice, in alternating order: of the desk directly, and as the widget does, over HTTP with the
reply read from the stream. Both store to SQLite. The client shares the server's process, so its time counts too.
"""

import argparse
import asyncio
import time
from tempfile import TemporaryDirectory

import httpx
from widget_client import QUESTIONS, summary, widget_turn, write_shop

from baton.bot.app import App, open_app
from baton.bot.channels.registry import CHANNELS
from baton.bot.server import address, listen, make_server, make_site
from baton.features.conversations.receiving import Incoming
from baton.workspace.settings import Settings

WARM_UP = 20


async def direct_turn(app: App, conversation: str, text: str) -> float:
    started = time.perf_counter()
    await app.desk.ask(Incoming(conversation, text))
    return (time.perf_counter() - started) * 1000


async def measure(app: App, http: httpx.AsyncClient, turns: int) -> None:
    direct, widget = [], []
    for n in range(WARM_UP + turns):
        text = QUESTIONS[n // 2 % len(QUESTIONS)]
        pair = [(direct, direct_turn(app, f"direct-{n}", text)), (widget, widget_turn(http, text))]
        for times, turn in reversed(pair) if n % 2 else pair:
            times.append(await turn)
            await asyncio.sleep(0.01)  # a closed stream's clean-up belongs to neither
    direct, widget = direct[WARM_UP:], widget[WARM_UP:]
    print(f"desk alone  {summary(direct)}")
    print(f"widget      {summary(widget)}")
    print(f"added       {summary([slow - quick for quick, slow in zip(direct, widget, strict=True)])}")
    print(f"widget.js   {(await http.get('/widget.js')).num_bytes_downloaded:,} bytes gzipped")


async def main(turns: int) -> None:
    with TemporaryDirectory() as folder, listen("127.0.0.1", 0) as listener:
        # Built without the environment, which may name a live store or a Telegram bot.
        async with open_app(
            write_shop(folder), Settings.model_construct(), live=True, quiet=True, channels=CHANNELS
        ) as app:
            server = make_server(make_site(app))
            serving = asyncio.create_task(server.serve([listener]))
            async with httpx.AsyncClient(base_url=address(listener), timeout=60, trust_env=False) as http:
                await measure(app, http, turns)
            server.should_exit = True
            await serving


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--turns", type=int, default=400)
    asyncio.run(main(parser.parse_args().turns))
