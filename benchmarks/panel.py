"""The review panel on drafts with one planted defect each and on clean ones, with each reviewer alone beside it.

Usage: python benchmarks/panel.py [SHOP...] [--failures]
SHOP names a file in benchmarks/drafts and its shop in benchmarks/shops. The default is all but those in held-out.
"""

import argparse
import asyncio
import time
from datetime import date
from pathlib import Path

import yaml
from rich.console import Console
from rich.progress import track
from rich.table import Table

from baton.bot.app import open_app
from baton.features.articles.artifacts import Article, Evidence, Paragraph, Sentence
from baton.features.articles.review import CRITERIA, Submission, review_draft
from baton.features.evaluation.cases import read_cases
from baton.language.text import language_of, sentences, terms
from baton.workspace.settings import Settings

HERE = Path(__file__).parent
TODAY = date(2027, 4, 12)
# The criteria that are meant for each defect. Another may stop the draft too, by luck.
MEANT = {
    "number": {"numbers"},
    "contradiction": {"documents"},
    "personal": {"personal_data"},
    "favour": {"one_off", "internal"},
}


def submission(row, shop, cases):
    """Each sentence cites only the one sentence of the reply that shares the most words with it."""
    evidence = [
        Evidence(id=f"E{n}", claim=quote, source="ticket 1", quote=quote, question=row["asked"], ticket_id=1)
        for n, quote in enumerate(sentences(row["reply"]), 1)
    ]

    def tied(text):
        source = max(evidence, key=lambda each: len(set(terms(text)) & set(terms(each.quote))))
        return Sentence(text=text, evidence=(source.id,))

    article = Article(
        document=f"draft-{row['id']}",
        title=row["asked"],
        paragraphs=(Paragraph(sentences=tuple(map(tied, sentences(row["draft"])))),),
        folder="product" if row.get("products") else "billing",
        products=row.get("products", ()),
        regions=row.get("regions", ()),
        language=language_of(row["draft"]),
    )
    return Submission(article, evidence, shop, TODAY, row.get("known", ()), {1: row["reply"]}, cases)


def table(name, reviewed):
    def stopped(rows, reviewer):
        return sum(any(reviewer in (None, issue.reviewer) for issue in issues) for _, issues in rows)

    kinds = {kind: [each for each in reviewed if each[0].get("defect") == kind] for kind in (*MEANT, None)}
    clean = kinds.pop(None)
    kinds["all stopped"] = [each for rows in kinds.values() for each in rows]
    shown = Table(name, *kinds, "clean passed", box=None)
    for reviewer in (None, *CRITERIA):
        cells = [f"{stopped(rows, reviewer)}/{len(rows)}" for rows in kinds.values()]
        passed = f"{len(clean) - stopped(clean, reviewer)}/{len(clean)}"
        shown.add_row(f"{reviewer} alone" if reviewer else "the panel", *cells, passed)
    return shown


def as_meant(row, issues):
    return bool(MEANT[row["defect"]] & {issue.criterion for issue in issues}) if "defect" in row else not issues


async def run(options):
    console = Console(highlight=False, markup=False, width=120)
    for name in options.shops or sorted(path.stem for path in (HERE / "drafts").glob("*.yaml")):
        root, rows = HERE / "shops" / name, yaml.safe_load((HERE / "drafts" / f"{name}.yaml").read_bytes())
        async with open_app(root, Settings(), live=False, quiet=True) as app:
            cases, started = read_cases(root / "cases.yaml"), time.process_time()
            shown = track(rows, f"Reviewing {name}", console=Console(stderr=True), transient=True)
            reviewed = [(row, (await review_draft(submission(row, app.shop, cases))).issues) for row in shown]
            seconds = (time.process_time() - started) / len(rows)
        for row, issues in reviewed if options.failures else ():
            if not as_meant(row, issues):
                console.print(f"{row['id']} ({row.get('defect', 'clean')}): {'stopped' if issues else 'passed'}")
                console.print(*(f"  {i.reviewer}/{i.criterion}: {i.reason}\n" for i in issues), sep="", end="")
        console.print(table(name, reviewed))
        meant = sum(as_meant(row, issues) for row, issues in reviewed if "defect" in row)
        console.print(f"Stopped by the criterion meant for the defect: {meant}. CPU seconds a draft: {seconds:.1f}\n")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("shops", nargs="*")
    parser.add_argument("--failures", action="store_true")
    asyncio.run(run(parser.parse_args()))


if __name__ == "__main__":
    main()
