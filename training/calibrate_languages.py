"""Fits the multilingual reader's confidence for the languages that it was not trained further on.

Usage: python training/calibrate_languages.py SITES SHOP...
The arguments are those of calibrate.py, which must have run. A SHOP may have a translations.yaml.
"""

import sys
from collections import defaultdict
from datetime import date
from functools import partial
from itertools import chain
from pathlib import Path
from unittest.mock import patch

import yaml
from calibrate import fit_confidence, labelled, save
from readings import Known, _worth, opening_questions, small_businesses, whole_shop
from shops import DATA, read_shop
from sites import read_site

from baton.features.evaluation.cases import read_cases
from baton.knowledge.corpus import Corpus
from baton.knowledge.folder.reading import Folder
from baton.knowledge.force import Scope
from baton.language.languages import STANDING, use_languages
from baton.language.models import Models
from baton.workspace.config import Config

EVERY = 3  # of a site's English questions, which would otherwise outweigh the translated ones


def read_translations():
    """By business and language: each English question's translation."""
    found, name = defaultdict(lambda: defaultdict(dict)), ""
    for line in (DATA / "translations.txt").read_text().splitlines():
        if line.startswith("@"):
            name = line[1:].strip()
        else:
            language, english, translation = line.split(" | ")
            found[name][language][english] = translation
    return found


def translated(by_language, business, source, worth):
    """Sets the languages in use as it goes, so read each question before taking the next."""
    for language, texts in by_language.items():
        use_languages(["en", language])
        for question in (question for question in business.questions if question.text in texts):
            scope = Scope(date.max, language)
            yield Known(source, business.corpus, texts[question.text], scope, partial(worth, question))
    use_languages(())


def real_site(root, by_language):
    """This reader has learned from no real site, so any of them will do."""
    site = read_site(root, STANDING)
    yield from translated(by_language, site, "real", _worth)
    # Read by the multilingual models, English stands in for a help centre in the customer's own language.
    with patch.object(Models, "family", lambda *_: "multilingual"):
        for question in site.questions[::EVERY]:
            yield Known("real", site.corpus, question.text, Scope(date.max), partial(_worth, question))


def training_data(folder):
    for name, by_language in read_translations().items():
        if (path := DATA / "reader" / f"{name}.md").exists():
            yield from translated(by_language, read_shop(path), "small", lambda q, e, _: q.answered and e is q.entry)
        else:
            yield from real_site(Path(folder, name), by_language)


def translated_cases(root):
    if not (root / "translations.yaml").exists():
        return
    given, settings = (yaml.safe_load((root / name).read_bytes()) for name in ("translations.yaml", "baton.yaml"))
    for code, aliases in given["aliases"].items():
        (settings["products"] | settings["regions"])[code]["aliases"] += aliases
    config = Config.model_validate(settings)
    cases = [case for case in read_cases(root / "cases.yaml") if case.id in given["questions"]]
    for language in given["questions"][cases[0].id]:
        use_languages(["en", language])
        catalogue = config.catalogue()
        revisions = Folder(root / "knowledge", catalogue, config.capabilities()).read()[0]
        corpus = Corpus([each for each in revisions if each.language == "en"], catalogue, ["en", language])
        for case in cases:
            case.turns[0].say = given["questions"][case.id][language]
        with patch("readings.read_cases", return_value=cases):
            yield from opening_questions(root, corpus)
    use_languages(())


def main(folder, *shops):
    roots = [Path(shop) for shop in shops]
    written = chain(small_businesses(), *map(whole_shop, roots))
    chinese = (k for k in written if k.scope.language == "zh" or all(r.language == "zh" for r in k.corpus.revisions))
    rows = labelled(chain(chinese, training_data(folder), *map(translated_cases, roots)))
    save({"other_languages": fit_confidence(rows["multilingual"] + rows["other_languages"])})


if __name__ == "__main__":
    main(*sys.argv[1:])
