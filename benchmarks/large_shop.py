"""Times a shop's turns, then again among 100,000 more passages, and then edits to one of those files.

Usage: python benchmarks/large_shop.py SHOP [--manuals 2000] [--passages 50]
Each added manual is for a product of its own, and is made of sentences from training/data/reader. The shop is taken
in English only. The first run embeds every passage, which takes about eight minutes of CPU time.
"""

import argparse
import asyncio
import random
import re
import resource
import shutil
import statistics
import time
from pathlib import Path
from tempfile import TemporaryDirectory

import yaml

from baton.bot.app import open_app
from baton.features.evaluation.cases import read_cases
from baton.features.evaluation.run import play
from baton.language.text import has_unspaced, sentences
from baton.workspace.settings import Settings

DATA = Path(__file__).parents[1] / "training" / "data" / "reader"


def material():
    """Headings and sentences about products."""
    files = (path.read_text() for path in sorted(DATA.glob("*.md")))
    texts = (text for file in files for text in re.findall(r"(?ms)^# product.*?(?=^# |\Z)", file))
    lines = [line for text in texts for line in text.splitlines() if not has_unspaced(line)]
    prose = (line for line in lines if re.match(r"[A-Z]\w* ", line))
    return [line for line in lines if line.startswith("## ")], [text for line in prose for text in sentences(line)]


def write_manual(root, number, passages):
    path = root / "knowledge" / "product" / f"shelf-{number // 100}" / f"manual-{number}.md"
    path.parent.mkdir(exist_ok=True)
    path.write_text(f"---\nkind: manual\nproducts: [QZ{number:04}]\n---\n# Manual\n\n" + "\n\n".join(passages))


def in_english(shop, root, products=0):
    shutil.copytree(shop, root, ignore=shutil.ignore_patterns(".baton", "*.zh.*"), dirs_exist_ok=True)
    config = yaml.safe_load((shop / "baton.yaml").read_text()) | {"languages": ["en"]}
    config["products"] |= {f"QZ{number:04}": {"name": f"QZ{number:04}"} for number in range(products)}
    (root / "baton.yaml").write_text(yaml.safe_dump(config))


async def report_turns(app, cases):
    played = await play(cases, app.desk, app.database, app.shop.team.corpus)
    times, right = [turn.ms for turn in played], sum(turn.verdict == "right" for turn in played)
    print(
        f"{len(app.shop.team.corpus.index.entries):>7,} passages: a turn takes {statistics.median(times):.0f} ms "
        f"(95th percentile {statistics.quantiles(times, n=20)[-1]:.0f}); {right} of {len(played)} right",
        flush=True,
    )


async def time_edit(app, root, number, passages):
    before = app.shop
    write_manual(root, number, passages)
    began = time.monotonic()
    while app.shop is before:  # noqa: ASYNC110  (seen from outside, as a turn would)
        await asyncio.sleep(0.005)
    return time.monotonic() - began


async def main(options, root):
    cases = [
        case for case in read_cases(options.shop / "cases.yaml") if not any(has_unspaced(t.say) for t in case.turns)
    ]
    in_english(options.shop, root)
    async with open_app(root, Settings(), live=False, quiet=True) as app:
        await report_turns(app, cases)
    (headings, prose), rng = material(), random.Random(1)
    manuals = [
        [
            f"{rng.choice(headings)}\n\n{' '.join(rng.sample(prose, rng.choice([1, 2])))}"
            for _ in range(options.passages)
        ]
        for _ in range(options.manuals)
    ]
    in_english(options.shop, root, options.manuals)
    for number, passages in enumerate(manuals):
        write_manual(root, number, passages)
    began = time.monotonic()
    async with open_app(root, Settings(), live=False, quiet=True) as app:
        print(f"Start: {time.monotonic() - began:.0f} s", flush=True)
        await report_turns(app, cases)
        for name, changed in (("one passage", 1), ("every passage", options.passages)):
            times = []
            for number in rng.sample(range(options.manuals), 5):
                # The clock's digits keep each edit out of the cache.
                new = [f"{text} See sheet {time.time_ns() % 10**6}." for text in manuals[number][:changed]]
                times.append(await time_edit(app, root, number, new + manuals[number][changed:]))
            print(f"Editing {name} of a file: live in {statistics.median(times):.2f} s (worst {max(times):.2f})")
    print(f"Peak memory: {resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 2**20:.1f} GB")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("shop", type=Path)
    parser.add_argument("--manuals", type=int, default=2000)
    parser.add_argument("--passages", type=int, default=50)
    with TemporaryDirectory() as folder:
        asyncio.run(main(parser.parse_args(), Path(folder)))
