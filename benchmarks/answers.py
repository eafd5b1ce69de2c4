"""`baton eval` over several shops at once, each with its cases.yaml and, separately, its conflicts.yaml.

Usage: answers.py SHOP... [--cases NAME] [--failures] [--oracle] [--llm-replies FILE [--llm-prompts FILE]]
--cases plays another file of each shop in place of those two, such as conversations.yaml.
--oracle stands in for an LLM that never errs: it shows what the candidates allow, and what the calls would be.
--llm-replies and --llm-prompts are those of `baton eval`.
"""

import argparse
import asyncio
import json
from collections import Counter
from dataclasses import dataclass, field
from pathlib import Path

from rich.console import Console

from baton.bot.app import open_app
from baton.features.evaluation import report
from baton.features.evaluation.cases import read_cases, says
from baton.features.evaluation.run import play
from baton.features.llm.recording import Recording
from baton.language.llm import Llm
from baton.workspace.settings import Settings


@dataclass
class Oracle(Llm):
    """Knows the expected words of the case in hand. It fails on routing, which leaves that to the small models."""

    case: object = None
    counts: Counter = field(default_factory=Counter)

    def available(self):
        return True

    async def _complete(self, call, instructions, data, fields):
        if "passages" not in data:
            return ""
        turns = self.case.turns
        if len(turns) > 1 or len(turns[0].cites) > 1 or turns[0].outcome == ["partial"]:
            return ""  # the case does not say which words belong to which question
        expected = turns[0]
        if not expected.says:
            return json.dumps({"passage": "none"}) if expected.escalation == ["no_evidence"] else ""
        holding = [n for n, text in data["passages"].items() if all(says(text, entry) for entry in expected.says)]
        self.counts.update({"asked": 1, "offered": bool(holding)})
        return json.dumps({"passage": holding[0] if holding else "none"})


async def run(options):
    console, played, conflicts = Console(highlight=False, width=160), [], []
    oracle = Oracle(None, "", "")
    recording = options.llm_replies and Recording(options.llm_replies, options.llm_prompts)
    for shop in options.shops:
        async with open_app(shop, Settings(), live=False, quiet=True, recording=recording) as app:
            app.runner.llm = oracle if options.oracle else app.llm
            before = len(played)
            files = {options.cases: played} if options.cases else {"cases.yaml": played, "conflicts.yaml": conflicts}
            for name, results in files.items():
                for oracle.case in read_cases(shop / name) if (shop / name).exists() else ():
                    results += await play([oracle.case], app.desk, app.database, app.shop.team.corpus)
            stale = sum(report.cites_stale(turn, app.shop, app.clock()) for turn in played[before:])
            verdicts = Counter(turn.verdict for turn in played[before:])
            console.print(f"{shop.name}: {dict(verdicts.most_common())}, stale citations {stale}")
    if options.failures:
        report.print_failures(console, played + conflicts)
    report.print_summary(console, played)
    conflicts += [turn for turn in played if turn.expected.escalation == ["conflict"]]
    caught = sum("conflict" in turn.record.escalation.reasons for turn in conflicts if turn.record.escalation)
    console.print(f"With conflicts.yaml: {caught} of {len(conflicts)} conflicts caught")
    if recording:
        print(recording.finish())
    if options.oracle:
        console.print(
            f"The answer was among the candidates in {oracle.counts['offered']} of {oracle.counts['asked']} calls"
        )


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("shops", type=Path, nargs="+")
    parser.add_argument("--cases")
    parser.add_argument("--failures", action="store_true")
    parser.add_argument("--oracle", action="store_true")
    parser.add_argument("--llm-replies", type=Path)
    parser.add_argument("--llm-prompts", type=Path)
    asyncio.run(run(parser.parse_args()))


if __name__ == "__main__":
    main()
