"""What one address can do to other customers of a `baton serve` process, under the default limits.

Customers ask from addresses of their own, first alone and then during each flood. It needs Linux, where every address
in 127.0.0.0/8 is the machine's own.
"""

import argparse
import asyncio
import shutil
import sqlite3
import time
from collections import Counter
from contextlib import closing
from itertools import count, cycle
from pathlib import Path
from tempfile import TemporaryDirectory

import httpx
from cluster import Cluster
from widget_client import QUESTIONS, new_session, summary, widget_turn

from baton.bot.demo import SHOP

FLOODS = {
    "long messages": ("My parcel came on a rainy day and the strap looked odd, so what should I do about it? " * 46),
    "reports of danger": "The battery is swollen and smoking",
    "oversized messages": "x" * 65_000,
}
_addresses = (f"127.1.{n // 250 % 250}.{n % 250 + 1}" for n in count())


def client(url: str) -> httpx.AsyncClient:
    transport = httpx.AsyncHTTPTransport(local_address=next(_addresses), verify=False)
    return httpx.AsyncClient(base_url=url, timeout=120, trust_env=False, transport=transport)


async def customers(url: str, seconds: float) -> list[float]:
    times, questions, until = [], cycle(QUESTIONS), time.monotonic() + seconds
    while time.monotonic() < until:
        async with client(url) as http:
            times.append(await widget_turn(http, next(questions)))
        await asyncio.sleep(0.1)
    return times


async def flood(url: str, text: str, statuses: Counter[int]) -> None:
    """A new guest for each message, a little faster than the address's limit."""
    async with client(url) as http:
        for n in count():
            headers = {"Authorization": f"Bearer {await new_session(http)}", "Origin": "https://shop.example"}
            sent = await http.post("/widget/messages", json={"id": "m1", "text": f"{text} {n}"}, headers=headers)
            statuses[sent.status_code] += 1
            await asyncio.sleep(0 if n < 20 else 0.15)


def tickets_in(folder: Path) -> int:
    with closing(sqlite3.connect(next(folder.rglob("baton.db")))) as store:
        return store.execute("SELECT count(*) FROM tickets").fetchone()[0]


async def measure(name: str, seconds: float) -> None:
    with TemporaryDirectory() as folder:
        root = Path(shutil.copytree(SHOP, Path(folder) / "shop", copy_function=shutil.copyfile))
        with (root / "baton.yaml").open("a") as settings:
            settings.write("\nchat: {wait_seconds: 0}\nwidget: {origins: ['https://shop.example']}\n")
        async with Cluster(Path(folder), root, 1, 0).running() as cluster:
            url, statuses = cluster.webs[0].url, Counter()
            await customers(url, 5)
            print(f"{name}\n  alone    {summary(await customers(url, seconds))}")
            flooding = asyncio.create_task(flood(url, FLOODS[name], statuses))
            print(f"  flooded  {summary(await customers(url, seconds))}")
            flooding.cancel()
            print(f"  {statuses[204]} messages taken, {statuses[429]} refused, {tickets_in(Path(folder))} tickets")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seconds", type=float, default=30, help="of each period")
    options = parser.parse_args()
    for each in FLOODS:
        asyncio.run(measure(each, options.seconds))
