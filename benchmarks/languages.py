"""The same conversations in each language. All of them are model-written and model-labelled.

Usage: python benchmarks/languages.py TASK CODE... [--practice]

own      A small shop whose documents are in that language.
across   Questions in that language about a larger shop's English documents.
telling  Which language each of those messages gets, in one workspace that lists all the codes.

--practice plays the cases that are for tuning, and shows their failures. The others show only their totals.
"""

import argparse
import asyncio
import shutil
import tempfile
from collections import Counter
from pathlib import Path

import yaml
from rich.console import Console

from baton.bot.app import open_app
from baton.features.evaluation import report
from baton.features.evaluation.cases import Case, read_cases
from baton.features.evaluation.run import play
from baton.knowledge.catalogue import Names, without
from baton.language.languages import use_languages
from baton.language.telling import language_to_reply_in
from baton.workspace.settings import Settings

HERE = Path(__file__).parent / "languages"
SHOPS = Path(__file__).parent / "shops"
PATIENT = {"deadline_seconds": 60, "give_up_seconds": 120}  # so that a busy machine changes no verdict


def read(path):
    return yaml.safe_load(path.read_text("utf-8"))


def small_shop(code, practice):
    """Its settings, its documents, its orders and its cases."""
    cases = read(HERE / ("practice.yaml" if practice else "held-out/cases.yaml"))
    for turn in (turn for case in cases for turn in case["turns"]):
        turn.update(say=turn["say"][code], language=code)
    cases = [Case(**case, today="2027-02-10") for case in cases]
    return read(HERE / code / "baton.yaml"), HERE / code / "knowledge", HERE / "orders.csv", cases


def english_shop(code, practice):
    """The same for a shop with English documents, whose questions are translated."""
    shop = SHOPS / ("crafts" if practice else "pets")
    config = read(shop / "baton.yaml")
    translated = read(shop / "translations.yaml" if practice else HERE / "held-out/pets.yaml")
    config["languages"] = list(dict.fromkeys(["en", code]))
    for name, aliases in translated["aliases"].items():
        (config["products"] | config["regions"])[name]["aliases"] += aliases
    cases = [case for case in read_cases(shop / "cases.yaml") if case.id in translated["questions"]]
    for case in cases:
        case.turns[0].say = translated["questions"][case.id].get(code, case.turns[0].say)
    return config, shop / "knowledge", shop / "orders.csv", cases


async def played(config, knowledge, orders, cases):
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        shutil.copytree(knowledge, folder / "knowledge", ignore=shutil.ignore_patterns("*.zh.md"))
        shutil.copy(orders, folder)
        (folder / "baton.yaml").write_text(yaml.safe_dump(config | PATIENT, sort_keys=False))
        async with open_app(folder, Settings(), live=False, quiet=True) as app:
            return await play(cases, app.desk, app.database, app.shop.team.corpus)


def tell(codes, practice):
    """Each message opens a conversation, so nothing but its own words shows its language."""
    use_languages(codes)
    for code in codes:
        told = Counter()
        for config, _, _, cases in [small_shop(code, practice), english_shop(code, practice)]:
            names = Names({name: [each["name"], *each["aliases"]] for name, each in config["products"].items()})
            for message in (turn.say for case in cases for turn in case.turns if len(turn.say.split()) >= 4):
                told[language_to_reply_in(without(message, names.find(message)), codes, None, is_short=False)] += 1
        print(f"{code}: {told[code]} of {told.total()}")


async def run(task, codes, practice):
    for code in codes:
        shop = (english_shop if task == "across" else small_shop)(code, practice)
        turns = await played(*shop)
        if practice:
            report.print_failures(Console(highlight=False, width=200), turns)
        print(f"{task} {code}: {len(turns)} turns, {dict(Counter(turn.verdict for turn in turns))}", flush=True)


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("task", choices=("own", "across", "telling"))
    parser.add_argument("codes", nargs="+")
    parser.add_argument("--practice", action="store_true")
    options = parser.parse_args()
    if options.task == "telling":
        tell(options.codes, options.practice)
    else:
        asyncio.run(run(options.task, options.codes, options.practice))


if __name__ == "__main__":
    main()
