"""How often a Haystack pipeline is right on workspaces' own cases, by the verdicts of `baton eval`.

Usage: python benchmarks/peers/help_centres.py WORKSPACE... [--keep DIR]

The pipeline (with_haystack.py) replies with its best chunk and the text around it, up to the turn's length limit. Below
a score threshold it passes to a person. One threshold serves all workspaces, and is chosen on the very cases that are
reported, which favours Haystack. Only totals are printed. Times are CPU time on one thread, without loading the models.
"""

import argparse
import json
import math
from collections import Counter
from dataclasses import dataclass
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from environments import run_peer
from rich import box
from rich.console import Console
from rich.table import Table

from baton.coordinator.reply.record import CardRecord, Escalation, PartRecord, TurnRecord
from baton.features.evaluation.cases import VERDICTS, Verdict, judge, read_cases

USUAL_MAX_CHARS = 1000  # what `judge` allows a reply with one answer
MOST_WRONG = 0.12
PASSED_ON = TurnRecord(
    conversation="",
    outcome="escalated",
    reply="A person will answer you.",
    escalation=Escalation(reason="no_evidence", reasons=["no_evidence"]),
)


@dataclass(frozen=True)
class Judged:
    """One turn's verdict either way, so that any threshold can be tried without asking again."""

    score: float
    if_answered: Verdict
    if_passed_on: Verdict


def ask(workspace, cases, folder):
    """A later turn is asked with the earlier ones in front of it. Replies kept for the same questions are reused."""
    turns = [
        {"question": " ".join(said.say for said in case.turns[:number]), "max_chars": turn.max_chars or USUAL_MAX_CHARS}
        for case in cases
        for number, turn in enumerate(case.turns, 1)
    ]
    job, kept = {"knowledge": str(workspace / "knowledge"), "turns": turns}, folder / f"{workspace.name}.json"
    if not kept.exists() or json.loads(kept.read_text())["job"] != job:
        kept.write_text(json.dumps({"job": job, "results": run_peer("haystack", job)}))
    return json.loads(kept.read_text())["results"]


def judge_both_ways(expected, turn):
    reply = turn["reply"]
    card = CardRecord(claim=reply, quote=reply, document=turn["document"], version="", section="")
    part = PartRecord(
        question=expected.say, intent=None, specialist=None, routed_by="classifier", status="answered", cards=[card]
    )
    answered = TurnRecord(conversation="", outcome="answered", reply=reply, parts=[part])
    return Judged(turn["score"], judge(expected, answered)[0], judge(expected, PASSED_ON)[0])


def count(turns, threshold):
    return Counter(turn.if_answered if turn.score >= threshold else turn.if_passed_on for turn in turns)


def best_threshold(turns, most_wrong):
    """The one with the most right turns, and of those the fewest wrong."""
    counts = {score: count(turns, score) for score in (*(turn.score for turn in turns), math.inf)}
    allowed = [score for score in counts if counts[score]["wrong"] <= most_wrong * len(turns)]
    return max(allowed, key=lambda score: (counts[score]["right"], -counts[score]["wrong"]))


def verdict_table(judged):
    everything = [turn for turns in judged.values() for turn in turns]
    thresholds = {
        "always answering": 0,
        "most right": best_threshold(everything, 1),
        f"most right, at most {MOST_WRONG:.0%} wrong": best_threshold(everything, MOST_WRONG),
    }
    table = Table("workspace", "turns", "Haystack", "threshold", *VERDICTS, box=box.MARKDOWN)
    for name, turns in (*judged.items(), ("all", everything)):
        for policy, threshold in thresholds.items():
            counts = count(turns, threshold)
            shares = (f"{counts[verdict]} ({counts[verdict] / len(turns):.1%})" for verdict in VERDICTS)
            table.add_row(name, str(len(turns)), policy, f"{threshold:.4f}", *shares)
    return table


def time_table(results):
    table = Table("workspace", "articles", "chunks", "indexing, CPU s", "median turn, CPU ms", box=box.MARKDOWN)
    for name, result in results.items():
        turn_ms = 1000 * median(turn["cpu"] for turn in result["turns"])
        figures = result["articles"], result["chunks"], result["indexing_cpu"], turn_ms
        table.add_row(name, *(f"{figure:.0f}" for figure in figures))
    return table


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("workspaces", type=Path, nargs="+", metavar="WORKSPACE")
    parser.add_argument(
        "--keep", type=Path, metavar="DIR", help="store replies and scores here; empty it if articles change"
    )
    options = parser.parse_args()
    workspaces = [workspace.resolve() for workspace in options.workspaces]
    for needed in (workspace / name for workspace in workspaces for name in ("knowledge", "cases.yaml")):
        if not needed.exists():
            parser.error(f"there is no {needed}")
    cases = {workspace: read_cases(workspace / "cases.yaml") for workspace in workspaces}
    results, judged = {}, {}
    with TemporaryDirectory() as scratch:
        folder = options.keep or Path(scratch)
        folder.mkdir(parents=True, exist_ok=True)
        for workspace in workspaces:
            result = results[workspace.name] = ask(workspace, cases[workspace], folder)
            expected = [turn for case in cases[workspace] for turn in case.turns]
            judged[workspace.name] = [judge_both_ways(*pair) for pair in zip(expected, result["turns"], strict=True)]
    Console(width=180, highlight=False).print(verdict_table(judged), time_table(results))


if __name__ == "__main__":
    main()
