"""Public question sets through the whole bot, beside BM25 and a plain encoder over the same passages.

Usage: python benchmarks/public_sets.py FOLDER [--language zh] [--every N] [--apart]
FOLDER holds docs/*.md and dev.jsonl, whose rows have `question`, `document`, `evidence` and perhaps `section`.
--apart gives each document a workspace of its own, as when the customer's product is known.
"""

import argparse
import asyncio
import json
import shutil
import time
from collections import Counter
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

import numpy as np

from baton.bot.app import open_app
from baton.features.conversations.receiving import Incoming
from baton.knowledge.query import Query
from baton.language import memo
from baton.language.models import encoder
from baton.language.text import fold
from baton.workspace.settings import Settings


def is_right(row, entry):
    """The section that the set names or, where it names none, a passage that holds the answer."""
    if f"{entry.revision.document}.md" != row["document"]:
        return False
    if not row.get("section"):
        return any(fold(text) in fold(entry.passage.text) for text in row["evidence"])
    sections = {fold(name.split(" > ")[-1]) for name in (row["section"], *row.get("also_in", ()))}
    return any(fold(heading) in sections for heading in entry.passage.headings)


async def measure(root, rows, language, counts, times):
    async with open_app(root, Settings(), live=False) as app:
        corpus = app.shop.team.corpus
        entries, family = corpus.index.entries, corpus.models.family(language)
        vectors = memo.vectors(family, [entry.passage.with_headings for entry in entries])
        for number, row in enumerate(rows):
            question, started = row["question"], time.perf_counter()
            record = await app.desk.ask(Incoming(str(number), question, "terminal"), settled=True)
            times.append(time.perf_counter() - started)
            right = [(e.revision.id, e.passage.section, e.passage.text) for e in entries if is_right(row, e)]

            def any_right(cards, right=right):
                return any((c.revision, c.section) == (r, s) and c.quote in text for c in cards for r, s, text in right)

            cards = [card for part in record.parts for card in part.cards]
            counts["Baton: right" if any_right(cards) else "Baton: another" if cards else "Baton: no answer"] += 1
            counts["  no answer, but in `related`"] += not cards and any_right(
                [c for p in record.parts for c in p.related]
            )
            keywords = corpus.search(Query(question, question, language)).without_models["keywords"]
            counts["BM25: right"] += is_right(row, entries[int(keywords.argmax())])
            counts["Encoder: right"] += is_right(
                row, entries[int(np.argmax(vectors @ encoder(family).vector(question)))]
            )


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--language", default="en")
    parser.add_argument("--every", type=int, default=1)
    parser.add_argument("--apart", action="store_true")
    options = parser.parse_args()
    rows = [json.loads(line) for line in (options.folder / "dev.jsonl").read_text().splitlines()][:: options.every]
    documents, counts, times = sorted((options.folder / "docs").glob("*.md")), Counter(), []
    for group in [[path] for path in documents] if options.apart else [documents]:
        with TemporaryDirectory() as temporary:
            root = Path(temporary)
            (root / "knowledge/product").mkdir(parents=True)
            for path in group:
                shutil.copyfile(path, root / "knowledge/product" / path.name)
            (root / "baton.yaml").write_text(f"name: Help desk\nlanguages: [{options.language}]\n")
            own = [row for row in rows if row["document"] in {path.name for path in group}]
            asyncio.run(measure(root, own, options.language, counts, times))
    for name, count in sorted(counts.items()):
        print(f"{name:32}{count / len(rows):.1%}")
    print(f"{len(rows)} questions, median turn {median(times) * 1000:.0f} ms")


if __name__ == "__main__":
    main()
