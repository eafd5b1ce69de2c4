"""How often the front desk sees a danger, and how often it takes an ordinary question for something else.

Usage: python benchmarks/acts.py SHOP... [--danger FILE] [--questions FILE...] [--every N] [--failures]
--danger is YAML with two lists of messages, `danger` and `harmless`. A shop's own rules are left out.
--questions are as in training/data/sites. Each is asked as a first message, and again after an answer.
Only --failures prints messages, so leave it off for a held-out file.
"""

import argparse
import asyncio
from collections import Counter
from dataclasses import replace
from pathlib import Path

import yaml

from baton.bot.app import open_app
from baton.language.models import sharing_vectors
from baton.routing.parts import Context
from baton.routing.rules import Situation
from baton.workspace.settings import Settings


async def no_evidence(part, language):
    """The documents are not read, since the messages were not written for them."""
    return {}


async def parts_of(front_desk, message, move="nothing"):
    return (await front_desk.receive(message, Context(move=move), Situation(), no_evidence)).parts


def show(name, count, total):
    print(f"  {name}: {count} of {total} ({count / total:.1%})")


async def dangers(front_desk, path, failures):
    for kind, messages in yaml.safe_load(path.read_bytes()).items():
        urgent = 0
        for message in messages:
            is_urgent = any(part.priority == "urgent" for part in await parts_of(front_desk, message))
            urgent += is_urgent
            if failures and is_urgent != (kind == "danger"):
                print(f"    {kind}: {message}")
        show(f"{kind}, urgent", urgent, len(messages))


async def false_acts(front_desk, questions, failures):
    for move, name in (("nothing", "as a first message"), ("answered", "after an answer")):
        acts = Counter()
        for question in questions:
            if act := next((part.act for part in await parts_of(front_desk, question, move) if part.act), None):
                acts[act] += 1
                if failures:
                    print(f"    {act}: {question}")
        show(f"taken for an act {name}", acts.total(), len(questions))
        print(f"    {dict(acts.most_common())}")


async def run(options):
    lines = [line for path in options.questions for line in path.read_text("utf-8").splitlines()]
    questions = [line.split("|")[1].strip() for line in lines if "|" in line][:: options.every]
    for shop in options.shops:
        print(shop.name)
        async with open_app(shop, Settings(), live=False, quiet=True) as app:
            front_desk = replace(app.shop.team.front_desk, rules=())
            with sharing_vectors():
                if options.danger:
                    await dangers(front_desk, options.danger, options.failures)
                if questions:
                    await false_acts(front_desk, questions, options.failures)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("shops", type=Path, nargs="+")
    parser.add_argument("--danger", type=Path)
    parser.add_argument("--questions", type=Path, nargs="+", default=[])
    parser.add_argument("--every", type=int, default=1)
    parser.add_argument("--failures", action="store_true")
    asyncio.run(run(parser.parse_args()))


if __name__ == "__main__":
    main()
