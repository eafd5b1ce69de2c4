"""A real `baton serve`, from its start to its first answer: with an empty cache, and again with a full one.

Usage: python benchmarks/starts.py [WORKSPACE...] [--passages 5000] [--pdf 300] [--warm]

A cold start converts the models too. Only their download is left out. After the warm start come the opening messages of
the workspace's cases, each once, and messages of 4,000 characters. It needs Linux.
"""

import argparse
import asyncio
import random
import re
import shutil
import textwrap
import time
from functools import partial
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from uuid import uuid4

import httpx
import psutil
import yaml
from cluster import Cluster
from large_shop import material
from pdfs import drawn  # in tests/support, which `cluster` puts on the path

from baton.features.evaluation.cases import read_cases
from baton.language.runtime.body import cache_directory

QUESTION = "How do I clean it, and can I send it back?"
PATIENT = {"deadline_seconds": 60, "give_up_seconds": 120}  # so that a slow turn is timed to its end
MOST_TURNS = 40
LONG = 4000
PASSAGES_A_FILE, LINES_A_PAGE = 25, 45


def passages(count):
    (headings, prose), dice = material(), random.Random(1)
    return [(dice.choice(headings), " ".join(dice.sample(prose, 2))) for _ in range(count)]


def write_articles(count, root):
    texts = ["\n\n".join(passage) for passage in passages(count)]
    for start in range(0, count, PASSAGES_A_FILE):
        text = "\n\n".join([f"# Manual {start}", *texts[start : start + PASSAGES_A_FILE]])
        (new_shop(root) / f"manual-{start}.md").write_text(text + "\n")


def write_pdf(pages, root):
    lines = []
    for heading, text in passages(pages * LINES_A_PAGE // 3):
        lines += [(heading.lstrip("# "), "Helvetica-Bold", 13), *((line,) for line in textwrap.wrap(text, 60))]
    cut = (lines[page * LINES_A_PAGE :][:LINES_A_PAGE] for page in range(pages))
    drawing = drawn(*([(780 - 16 * row, *line) for row, line in enumerate(page)] for page in cut), invariant=True)
    (new_shop(root) / "manual.pdf").write_bytes(drawing)


def new_shop(root):
    (folder := root / "knowledge" / "product").mkdir(parents=True, exist_ok=True)
    (root / "baton.yaml").write_text("name: Manuals\n")
    return folder


def long_messages(questions):
    """A story that ends in a question, a letter that is all questions, and a pasted log."""
    story = " ".join(text for _, text in passages(60))
    log = " ".join(f"[{n * 1.37:9.3f}] usb 1-{n % 7}: reset device number {n} using xhci_hcd" for n in range(80))
    letter = " ".join(f"{question.rstrip('?.')}?" for question in questions * LONG)
    ending = f". {questions[0]}"
    return {"story": story[: LONG - len(ending)] + ending, "questions": letter[:LONG], "log": log[:LONG]}


class Server:
    def __init__(self, cluster, client):
        self._process, self._client = psutil.Process(cluster.webs[0].pid), client

    def cpu(self):
        return sum(self._process.cpu_times()[:4])

    def peak(self):
        return int(re.search(r"VmHWM:\s*(\d+)", Path(f"/proc/{self._process.pid}/status").read_text())[1]) / 2**20

    async def ask(self, text):
        """Seconds by the clock, and of the server's CPU."""
        started, cpu = time.perf_counter(), self.cpu()
        (await self._client.post(f"/api/v1/conversations/{uuid4()}/messages", json={"text": text})).raise_for_status()
        return time.perf_counter() - started, self.cpu() - cpu


async def start(name, folder, questions, cache):
    started = time.perf_counter()
    async with Cluster(folder, folder / "shop", 1, 0, {"BATON_CACHE_DIR": str(cache)}).running() as cluster:
        headers = {"Authorization": f"Bearer {cluster.environment['BATON_API_KEY']}"}
        async with httpx.AsyncClient(
            base_url=cluster.webs[0].url, headers=headers, timeout=600, trust_env=False
        ) as http:
            server, ready = Server(cluster, http), time.perf_counter() - started
            cpu = server.cpu()
            await server.ask(questions[0])
            print(
                f"  {name}: serving after {ready:.1f} s ({cpu:.1f} s of CPU), first answer after "
                f"{time.perf_counter() - started:.1f} s ({server.cpu():.1f}); peak memory {server.peak():.2f} GB",
                flush=True,
            )
            if name == "warm":
                await report_turns(server, questions)


async def report_turns(server, questions):
    if turns := [await server.ask(question) for question in questions[1 : MOST_TURNS + 1]]:
        wall, cpu = (1000 * median(times) for times in zip(*turns, strict=True))
        print(f"  median of {len(turns)} turns: {wall:.0f} ms ({cpu:.0f} ms of CPU)")
    for kind, text in long_messages(questions).items():
        wall, cpu = await server.ask(text)
        print(f"  {LONG:,} characters, {kind}: {wall:.2f} s ({cpu:.2f} s of CPU)")
    print(f"  peak memory after these: {server.peak():.2f} GB", flush=True)


async def measure(name, write, only_warm):
    print(name, flush=True)
    with TemporaryDirectory() as scratch:
        write(root := (folder := Path(scratch)) / "shop")
        config = yaml.safe_load((root / "baton.yaml").read_text()) | PATIENT
        (root / "baton.yaml").write_text(yaml.safe_dump(config))
        cases = read_cases(root / "cases.yaml") if (root / "cases.yaml").exists() else []
        questions = list(dict.fromkeys(case.turns[0].say for case in cases)) or [QUESTION]
        cache = cache_directory() if only_warm else folder / "cache"
        await start("to fill the cache" if only_warm else "cold", folder, questions, cache)
        await start("warm", folder, questions, cache)


async def main(options):
    copy = partial(shutil.copytree, ignore=shutil.ignore_patterns(".baton"))
    writers = {str(workspace): partial(copy, workspace) for workspace in options.workspaces}
    if options.passages:
        writers[f"{options.passages:,} passages"] = partial(write_articles, options.passages)
    if options.pdf:
        writers[f"A PDF of {options.pdf} pages"] = partial(write_pdf, options.pdf)
    for name, write in writers.items():
        await measure(name, write, options.warm)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("workspaces", type=Path, nargs="*", metavar="WORKSPACE")
    parser.add_argument("--passages", type=int, help="also a made-up shop with so many passages")
    parser.add_argument("--pdf", type=int, metavar="PAGES", help="also a made-up shop with one PDF")
    parser.add_argument("--warm", action="store_true", help="use your own cache, and leave out the cold start")
    asyncio.run(main(parser.parse_args()))
