"""Warm start, memory and turn time of a real `baton serve` on the demo shop, over HTTP; then the time
of a turn late in one long conversation.

Usage: python benchmarks/turns.py
"""

import asyncio
import re
import time
from itertools import cycle, islice
from pathlib import Path
from tempfile import TemporaryDirectory
from uuid import uuid4

import httpx
import numpy as np
from cluster import Cluster

from baton.bot.demo import SHOP

QUESTIONS = {
    "English": [
        "Can I swim with the X1? If water gets in, is the repair free?",
        "how heavy is the dive watch",
        "my X1 has frozen, what do i do",
        "do you take paypal",
        "im in germany, how long do i have to send something back",
        "does the headlamp come in green?",
        "how long does a repair take and is a cracked screen covered",
        "how long does the battery last",
        "where is order 1042",
        "is delivery free",
    ],
    "Chinese": [
        "X1 手表能戴着游泳吗？如果进水，免费维修吗？",
        "潜水表有多重",
        "X1 卡住了怎么办",
        "可以用 PayPal 付款吗",
        "头灯有绿色的吗",
        "维修要多久",
    ],
}
ROUNDS = 10
LONG = 200


def timed(client, conversation, text):
    message, started = {"id": str(uuid4()), "text": text, "customer": "u-17"}, time.perf_counter()
    client.post(f"/api/v1/conversations/{conversation}/messages", json=message).raise_for_status()
    return (time.perf_counter() - started) * 1000


def measure(cluster, started):
    (server,), headers = cluster.webs, {"Authorization": f"Bearer {cluster.environment['BATON_API_KEY']}"}
    with httpx.Client(base_url=server.url, headers=headers, timeout=30, trust_env=False) as client:
        client.get("/healthz").raise_for_status()
        print(f"Warm start: {time.perf_counter() - started:.1f} s")
        usual = {}
        for language, questions in QUESTIONS.items():
            times = [timed(client, f"{language}-{number}", text) for number, text in enumerate(questions * ROUNDS)]
            usual[language] = np.median(times)
            print(f"{language}: median {usual[language]:.0f} ms, 95th percentile {np.percentile(times, 95):.0f} ms")
        # Some of the questions have no answer, so the conversation's ticket grows too.
        times = [timed(client, "long", text) for text in islice(cycle(QUESTIONS["English"]), LONG)]
        early, late = np.median(times[10:40]), np.median(times[-30:])
        print(
            f"The last 30 of {LONG} turns in one conversation: median {late:.0f} ms, which is "
            f"{late / usual['English']:.2f}x a first turn and {late / early:.2f}x turns 11 to 40"
        )
        peak = re.search(r"VmHWM:\s*(\d+)", Path(f"/proc/{server.pid}/status").read_text())
        print(f"Peak memory: {int(peak[1]) / 2**20:.2f} GB")


async def main():
    for is_warm in (False, True):  # the first start fills the caches
        with TemporaryDirectory() as folder:
            started = time.perf_counter()
            async with Cluster(Path(folder), SHOP, 1, 0).running() as cluster:
                if is_warm:
                    await asyncio.to_thread(measure, cluster, started)


if __name__ == "__main__":
    asyncio.run(main())
