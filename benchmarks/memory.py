"""Whether a process's memory levels off while it answers many messages, no two of them alike.

Usage: python benchmarks/memory.py [--messages 50000] [--models]

Each message is a question of the practice shop `bikes`, with a made-up word and number. A conversation has three.
A script stands in for the readers unless `--models` is given; the encoders and all else are real. Exits 1 if the last
half of the messages adds more than 5% to the memory.
"""

import argparse
import asyncio
import random
import string
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

import psutil
from large_shop import in_english

from baton.bot.app import open_app
from baton.features.conversations.receiving import Incoming
from baton.features.evaluation.cases import read_cases
from baton.language.text import has_unspaced
from baton.workspace.settings import Settings

sys.path.append(str(Path(__file__).parents[1] / "tests" / "support"))
from reader import ScriptedReader

SHOP = Path(__file__).parent / "shops" / "bikes"
MOST_GROWTH = 0.05
REPORTS, CUSTOMERS, TURNS_A_CONVERSATION = 10, 3, 3


async def main(options, root):
    turns = [turn for case in read_cases(SHOP / "cases.yaml") for turn in case.turns if not has_unspaced(turn.say)]
    # So that there are answers to quote, as well as tickets.
    answers = {turn.say: turn.says[0][0] for turn in turns if turn.says}
    reader, dice, sizes = None if options.models else ScriptedReader(answers), random.Random(1), []
    in_english(SHOP, root)
    numbers = iter(range(1, options.messages + 1))

    async def customer(app, name):
        for own, number in enumerate(numbers):
            word = "".join(dice.choices(string.ascii_lowercase, k=dice.randint(5, 9)))
            text, conversation = f"{dice.choice(turns).say} {word} {number}", f"{name}-{own // TURNS_A_CONVERSATION}"
            received = await app.desk.receive(Incoming(conversation, text))
            await app.desk.record(conversation, received, settled=True)
            if number % (options.messages // REPORTS) == 0:
                sizes.append(psutil.Process().memory_info().rss / 2**20)
                print(f"{number:7,} messages: {sizes[-1]:.0f} MB", flush=True)

    async with open_app(root, Settings(), live=True, quiet=True, reader=reader) as app:
        await asyncio.gather(*(customer(app, name) for name in range(CUSTOMERS)))
    growth = sizes[-1] / sizes[REPORTS // 2 - 1] - 1
    print(f"The last half added {growth:.1%}")
    return growth > MOST_GROWTH


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--messages", type=int, default=50_000)
    parser.add_argument("--models", action="store_true", help="use the real readers, which takes several times as long")
    with TemporaryDirectory() as folder:
        sys.exit(asyncio.run(main(parser.parse_args(), Path(folder))))
