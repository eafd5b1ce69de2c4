"""The checks on written answers, against clean answers and the same answers with one planted defect each.

Usage: python benchmarks/written.py SET [FOLDER...] [--failures]
SET names a file in benchmarks/written-answers. Each of its shops is looked for in benchmarks/shops and in the FOLDERs.
"""

import argparse
import time
from collections import Counter
from pathlib import Path
from statistics import median
from types import SimpleNamespace

import yaml

from baton.coordinator.checks.verify import Quote
from baton.coordinator.written.proofing import Assignment, RefusedError
from baton.knowledge.folder.reading import Folder
from baton.knowledge.reader import ModelReader
from baton.language.languages import use_languages
from baton.language.models import Models
from baton.language.text import language_of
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


def refusal(task, answer):
    try:
        task.proofed(answer)
    except RefusedError as error:
        return str(error)
    return None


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
            answers += [("clean", task, row["answer"]), (kind, task, row["answer"].replace(words, planted, 1))]
    stopped, total, seconds = Counter(), Counter(), []
    for kind, task, answer in answers:
        started = time.process_time()
        why = refusal(task, answer)
        seconds += [time.process_time() - started] if not why else []
        for group in (kind,) if kind == "clean" else (kind, "all defects"):
            total[group] += 1
            stopped[group] += bool(why)
        if options.failures and bool(why) == (kind == "clean"):
            print(f"{kind}: {answer}\n  {why or 'passed'}")
    for kind in sorted(total.keys() - {"clean"}):
        print(f"{kind}: {stopped[kind]} of {total[kind]} stopped")
    print(f"clean: {total['clean'] - stopped['clean']} of {total['clean']} passed")
    print(f"CPU seconds for an answer that passes: {median(seconds):.2f} (median)")


if __name__ == "__main__":
    main()
