"""The checks on written answers, against clean answers and the same answers with one planted defect each.

Usage: python benchmarks/written.py SET [FOLDER...] [--failures]
SET names a file in benchmarks/written-answers. Each of its shops is looked for in benchmarks/shops and in the FOLDERs.
A dropped condition is "restored" if the answer is sent, and the card's sentence with that condition is quoted under it.
"""

import argparse
import time
from collections import Counter, defaultdict
from pathlib import Path
from statistics import median
from types import SimpleNamespace

import yaml

from baton.coordinator.checks.verify import Quote
from baton.coordinator.written.proofing import Assignment, RefusedError
from baton.knowledge.folder.reading import Folder
from baton.knowledge.reader import ModelReader
from baton.language.clauses import nearest
from baton.language.languages import use_languages
from baton.language.models import Models
from baton.language.text import language_of, sentences
from baton.routing.parts import Facts
from baton.workspace.config import read_config

HERE = Path(__file__).parent


def documents(root):
    """As much of a corpus as the checks use. Nothing is searched, so nothing has to be indexed."""
    config = read_config(root)
    use_languages(config.languages)
    revisions, _ = Folder(root / "knowledge", config.catalogue(), list(config.capabilities())).read()
    models = Models.of(config.languages)
    return SimpleNamespace(revisions=revisions, catalogue=config.catalogue(), models=models, reader=ModelReader())


def assignment(row, corpus):
    def card(path, opening):
        revision = next(each for each in corpus.revisions if each.path == path)
        passage = next(each for each in revision.passages if each.text.startswith(opening))
        return Quote.of(SimpleNamespace(revision=revision, passage=passage)).record()

    asked, catalogue = row["asked"], corpus.catalogue
    products, regions = ([m.code for m in names.find(asked)] for names in (catalogue.products, catalogue.regions))
    facts = Facts(tuple(products), regions[0] if len(regions) == 1 else None)
    return Assignment(asked, facts, language_of(asked), [card(*each) for each in row["cards"]], corpus)


def fate(task, answer, dropped=""):
    """What the customer would get, and why. `dropped` is the words of a condition that the answer has lost."""
    try:
        unsaid = " ".join(card.quote for card in task.proofed(answer).unsaid)
    except RefusedError as error:
        return "refused", str(error)
    given = [sentence for card in task.cards for sentence in sentences(card.quote)]
    if dropped and all(sentence in unsaid for sentence in nearest(dropped, given) or given):
        return "restored", unsaid
    return "sent with a quote" if unsaid else "sent alone", unsaid


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("set")
    parser.add_argument("folders", nargs="*", type=Path)
    parser.add_argument("--failures", action="store_true")
    options = parser.parse_args()
    answers = []
    for shop, rows in yaml.safe_load((HERE / "written-answers" / f"{options.set}.yaml").read_bytes()).items():
        roots = [folder / shop for folder in (HERE / "shops", *options.folders) if (folder / shop).is_dir()]
        if not roots:
            parser.error(f"no folder has the shop {shop}")
        corpus = documents(roots[0])
        for row in rows:
            task, (kind, words, planted) = assignment(row, corpus), row["defect"]
            if words not in row["answer"]:
                parser.error(f"the answer to “{row['asked']}” lacks “{words}”")
            spoilt = row["answer"].replace(words, planted, 1)
            answers += [("clean", task, row["answer"], ""), (kind, task, spoilt, words if kind == "exception" else "")]
    fates, seconds = defaultdict(Counter), []
    for kind, task, answer, dropped in answers:
        started = time.process_time()
        outcome, why = fate(task, answer, dropped)
        seconds += [time.process_time() - started] if outcome != "refused" else []
        for group in (kind,) if kind == "clean" else (kind, "all defects"):
            fates[group][outcome] += 1
        if options.failures and (outcome == "refused") == (kind == "clean"):
            print(f"{kind}: {answer}\n  {outcome}: {why}")
    for kind, counts in sorted(fates.items()):
        print(f"{kind}, of {counts.total()}:", ", ".join(f"{n} {outcome}" for outcome, n in counts.most_common()))
    print(f"CPU seconds for an answer that passes: {median(seconds):.2f} (median)")


if __name__ == "__main__":
    main()
