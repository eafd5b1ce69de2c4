"""Grouping questions into gaps: which wordings join on the bike shop, and what a pass over many questions costs.

Usage: python benchmarks/gaps.py [--questions N]
"""

import argparse
import time
from itertools import combinations
from pathlib import Path

import yaml

from baton.features.articles.gaps import Asked, GapFinder
from baton.features.evaluation.cases import read_cases
from baton.language.models import Models
from baton.language.text import language_of
from baton.workspace.config import read_config

ROOT = Path(__file__).parent.parent
SHOP = ROOT / "benchmarks/shops/bikes"


def asked(questions):
    return [Asked(number, question, number) for number, question in enumerate(questions)]


def joining(catalogue):
    """The shop's tests of plain facts stand for other needs."""
    gaps = yaml.safe_load((SHOP / "gaps.yaml").read_bytes())
    rows = [(gap["id"], kind, text) for gap in gaps for kind in ("asked", "rewordings") for text in gap[kind]]
    rows += [(case.id, "test", case.turns[0].say) for case in read_cases(SHOP / "cases.yaml") if case.kind == "fact"]
    found = GapFinder().find(asked(text for _, _, text in rows), catalogue, Models(True))
    home = {rows[one.id]: number for number, gap in enumerate(found) for one in gap}
    pairs = {"plain wordings of one need": [], "with a far rewording": [], "different needs": []}
    plain, far, different = pairs.values()
    for a, b in combinations(rows, 2):
        if language_of(a[2]) == language_of(b[2]):
            (different if a[0] != b[0] else plain if a[1] == b[1] == "asked" else far).append(home[a] == home[b])
    for name, joined in pairs.items():
        print(f"Pairs joined, {name}: {sum(joined)} of {len(joined)}")


def passes(catalogue, count):
    lines = (line for path in sorted(ROOT.glob("training/data/reader/*")) for line in path.read_text().splitlines())
    questions = dict.fromkeys(line[2:].strip() for line in lines if line.startswith(("Q:", "N:")))
    many, finder, seconds = asked(list(questions)[:count]), GapFinder(), []

    def timed():
        started = time.process_time()
        finder.find(many, catalogue, Models(True))
        return time.process_time() - started

    while not seconds or finder.waiting:
        seconds.append(timed())
    print(f"{len(many)} new questions: {len(seconds)} passes, the longest {max(seconds):.1f} CPU seconds")
    print(f"Each later pass: {timed():.1f} CPU seconds")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--questions", type=int, default=20_000)
    options, catalogue = parser.parse_args(), read_config(SHOP).catalogue()
    joining(catalogue)
    passes(catalogue, options.questions)


if __name__ == "__main__":
    main()
