"""What every contender shares: the scripted model, the search tool, the customers and the clock.

It runs in each contender's own environment, so it uses the standard library alone.
"""

import asyncio
import gc
import json
import re
import sys
import time
from collections import Counter, defaultdict
from pathlib import Path

SPECIALISTS = {
    "product": "Features, use, care and faults of products.",
    "warranty": "Warranty terms, what is covered, and repairs.",
    "billing": "Payment, delivery, returns and refunds.",
}
INSTRUCTIONS = "Search the shop's documents, and answer with the passage that you find."
WARM_UP = ("How heavy is it?", "Is a cracked screen covered?", "Can I pay by card? And how long does delivery take?")


class Search:
    """Keyword search. It is next to free, so that no contender pays for retrieval."""

    def __init__(self, folders):
        self._passages = folders
        self._holders = {folder: defaultdict(list) for folder in folders}
        for folder, passages in folders.items():
            for number, passage in enumerate(passages):
                for word in _words(passage["text"]):
                    self._holders[folder][word].append(number)

    def best(self, folder, query):
        scores = Counter({0: 0})
        for holders in (self._holders[folder].get(word, ()) for word in _words(query)):
            for number in holders[:50]:
                scores[number] += 1 / len(holders)
        return self._passages[folder][scores.most_common(1)[0][0]]


def _words(text):
    return dict.fromkeys(re.findall(r"[a-z0-9]+|[\u4e00-\u9fff]", text.lower()))


class Script:
    """Stands in for the model. It knows each message's parts, and counts and delays each call."""

    def __init__(self, job):
        self.search, self._seconds, self.calls = Search(job["folders"]), job["model_seconds"], []
        self.messages = {message["text"]: message for load in job["loads"] for message in load["messages"]}

    def parts(self, text):
        """Each specialist that the message needs, with its question."""
        return self.messages[text]["parts"]

    async def think(self):
        self.calls.append(None)  # atomic, for a framework that calls from threads
        await asyncio.sleep(self._seconds)


async def drive(load, ask, script):
    """`conversations` customers write side by side, each as soon as they have their reply."""
    size, messages = load["turns_in_each"], load["messages"]
    waiting = enumerate(messages[start : start + size] for start in range(0, len(messages), size))
    times, replies = [], []

    async def customer():
        for number, said in waiting:
            for message in said:
                sent = time.perf_counter()
                reply = await ask(f"{load['name']}-{number}", message)
                times.append(time.perf_counter() - sent)
                replies.append((message, reply))

    calls, cpu, started = len(script.calls), time.process_time(), time.perf_counter()
    await asyncio.gather(*(customer() for _ in range(load["conversations"])))
    seconds, cpu = time.perf_counter() - started, time.process_time() - cpu
    return {"times": times, "seconds": seconds, "cpu": cpu, "calls": len(script.calls) - calls}, replies


async def measure(job, ask, script):
    """Runs each load, and stops at any reply that lacks what the script must lead to."""
    results = {}
    for load in job["loads"]:
        results[load["name"]], replies = await drive(load, ask, script)
        for message, reply in replies:
            if missing := [words for words in message["expected"] if words not in reply]:
                raise SystemExit(f"The reply to {message['text']!r} lacks {missing[0]!r}: {reply!r}")
    return results


async def time_each(route, texts):
    """For routers."""
    for text in WARM_UP:
        await route(text)
    times, routes, cpu = [], [], time.process_time()
    for text in texts:
        started = time.perf_counter()
        routes.append(await route(text))
        times.append(time.perf_counter() - started)
    return {"times": times, "cpu": time.process_time() - cpu, "routes": routes}


def contend(run):
    """`run(job, folder)` gets a folder for its store, and gives its results."""
    folder = Path(sys.argv[1])
    gc.freeze()  # as Baton does for itself
    results = asyncio.run(run(json.loads((folder / "job.json").read_text()), folder))
    (folder / "results.json").write_text(json.dumps(results))
