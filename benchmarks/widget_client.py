"""What the widget's benchmarks share: the demo shop with the widget on, and a visitor who asks one question."""

import json
import shutil
import statistics
import time
from pathlib import Path

import httpx

from baton.bot.demo import SHOP

QUESTIONS = ("How heavy is the D2?", "Can I swim with the X1?", "How long is the warranty?", "Can I pay by PayPal?")
# One address stands in for every visitor. The wait is left out, as it is meant and never delays an answer.
_SETTINGS = """
chat: {wait_seconds: 0, address_messages_per_minute: 1000000}
widget: {origins: ['https://shop.example'], streams_per_address: 10000, connections_per_minute: 1000000}
"""


def write_shop(folder: str) -> Path:
    root = Path(shutil.copytree(SHOP, Path(folder) / "shop", copy_function=shutil.copyfile))
    (root / "baton.yaml").write_text((SHOP / "baton.yaml").read_text("utf-8") + _SETTINGS, "utf-8")
    return root


async def new_session(http: httpx.AsyncClient) -> str:
    return (await http.post("/widget/session", json={})).raise_for_status().json()["session"]


async def widget_turn(http: httpx.AsyncClient, text: str) -> float:
    """Milliseconds from sending a new visitor's message to reading the reply from their open stream."""
    headers = {"Authorization": f"Bearer {await new_session(http)}", "Origin": "https://shop.example"}
    async with http.stream("GET", "/widget/events", headers=headers) as stream:
        lines = stream.raise_for_status().aiter_lines()
        await anext(lines)
        started = time.perf_counter()
        (await http.post("/widget/messages", json={"id": "m1", "text": text}, headers=headers)).raise_for_status()
        async for line in lines:
            data = json.loads(line.removeprefix("data: ")) if line.startswith("data: ") else {}
            if (data.get("author"), data.get("kind")) == ("bot", "text"):
                return (time.perf_counter() - started) * 1000
    raise RuntimeError("the stream ended without a reply")


def summary(times: list[float]) -> str:
    median, p95 = statistics.median(times), statistics.quantiles(times, n=20)[-1]
    return f"median {median:6.1f} ms   mean {statistics.mean(times):6.1f} ms   p95 {p95:6.1f} ms   ({len(times)} turns)"
