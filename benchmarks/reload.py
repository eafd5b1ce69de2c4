"""How long an edit to one file takes to reach an importer and a worker, in a folder of 2,000 documents.

    python benchmarks/reload.py [--files 2000] [--passages 50] [--edits 10] [--postgres] [--index]

It times the path around the index: noticing the edit, reading the folder, the store's generation, and the worker's
loading. `--index` builds the real index too, which on a first run embeds every passage. The worker has a folder and
connections of its own, but runs in this process, so the two share one core.
"""

import argparse
import asyncio
import logging
import random
import statistics
import sys
import time
from contextlib import AsyncExitStack
from pathlib import Path
from tempfile import TemporaryDirectory

import httpx
import structlog

from baton.bot.desk.passes import Passes
from baton.bot.library import open_library
from baton.bot.settings import Settings
from baton.bot.store.database import Database
from baton.bot.workspace import Workspace

sys.path.insert(0, str(Path(__file__).parents[1] / "tests" / "support"))
from servers import Postgres


class Unindexed(Workspace):
    def build(self, setup, revisions, problems=()):
        return list(revisions)


def write_document(root, number, passages, edit=0):
    parts = [
        f"## Part {number}-{n}\n\nPart {number}-{n} weighs {n + 1 + (edit if n == 0 else 0)} grams and ships in a box."
        for n in range(passages)
    ]
    path = root / "knowledge" / "product" / f"shelf-{number // 100}" / f"manual-{number}.md"
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(f"---\nkind: manual\n---\n# Manual {number}\n\n" + "\n\n".join(parts))


async def reached(library, before):
    while library.number == before:  # noqa: ASYNC110  (seen from outside, as a turn would)
        await asyncio.sleep(0.005)
    return time.monotonic()


async def main(options):
    structlog.configure(wrapper_class=structlog.make_filtering_bound_logger(logging.ERROR))
    async with AsyncExitStack() as stack:
        root = Path(stack.enter_context(TemporaryDirectory()))
        (root / "baton.yaml").write_text("name: Parts\n")
        for number in range(options.files):
            write_document(root, number, options.passages)
        url = stack.enter_context(Postgres()).new_database() if options.postgres else f"sqlite:///{root}/store.db"
        client, libraries = await stack.enter_async_context(httpx.AsyncClient()), []
        for folder in (root, root / "elsewhere"):
            stack.callback((database := Database(url)).close)
            workspace = (Workspace if options.index else Unindexed)(
                folder, client, "", Passes(database, "", lambda: None).share
            )
            opening = open_library(
                workspace, database, Settings(database_url=url), live=True, imports_folder=folder == root
            )
            libraries.append(await stack.enter_async_context(opening))
        idle = time.process_time()
        await asyncio.sleep(3)
        idle = (time.process_time() - idle) / 3
        seeded, rows = random.Random(1), []
        for edit in range(1, options.edits + 1):
            await asyncio.sleep(seeded.uniform(0.2, 0.5))
            waiting = [reached(library, library.number) for library in libraries]
            write_document(root, seeded.randrange(options.files), options.passages, edit)
            began, cpu = time.monotonic(), time.process_time()
            rows.append([*(at - began for at in await asyncio.gather(*waiting)), time.process_time() - cpu])
    store, index = "PostgreSQL" if options.postgres else "SQLite", "with" if options.index else "without"
    print(f"{options.files:,} files, {options.files * options.passages:,} passages, {store}, {index} the index")
    print(f"{'ms from saving a file until':<32}{'median':>8}{'worst':>8}")
    for name, values in zip(
        ("the importer has it", "the worker has it", "(CPU time of both)"), zip(*rows, strict=True), strict=True
    ):
        print(f"{name:<32}{statistics.median(values) * 1000:>8.0f}{max(values) * 1000:>8.0f}")
    print(f"Watching the folder and the store takes {idle:.1%} of a core.")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    for name, default in (("files", 2000), ("passages", 50), ("edits", 10)):
        parser.add_argument(f"--{name}", type=int, default=default)
    for name in ("postgres", "index"):
        parser.add_argument(f"--{name}", action="store_true")
    asyncio.run(main(parser.parse_args()))
