"""Prints what `baton eval` found."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from itertools import groupby
from statistics import mean, median

import numpy as np
from rich.console import Console
from rich.table import Table
from rich.text import Text

from baton.features.evaluation.cases import VERDICTS
from baton.features.evaluation.run import STAGES, Played
from baton.knowledge.force import STALE, Scope
from baton.language.text import shorten
from baton.workspace.shop import Shop

_COLOURS = {"missed": "yellow", "wrong": "red", "forbidden": "bold red"}


def print_failures(console: Console, played: Sequence[Played]) -> None:
    for turn in (turn for turn in played if turn.failed):
        console.print(Text.assemble((turn.verdict, _COLOURS[turn.verdict]), f" {turn.case.id}, lost at {turn.stage}"))
        for line in (
            f"said:  {turn.expected.say}",
            f"reply: {shorten(turn.record.reply, 300)}",
            "; ".join(turn.failed),
        ):
            console.print(Text(f"  {line}"), soft_wrap=True)


def print_summary(console: Console, played: Sequence[Played]) -> None:
    console.print("", _verdicts_by_kind(played), "")
    whole = [all(turn.verdict == "right" for turn in turns) for _, turns in groupby(played, lambda t: id(t.case))]
    console.print(f"Conversations with every turn right: {_share(sum(whole), len(whole))}")
    stages = Counter(turn.stage for turn in played)
    console.print("Lost at: " + ", ".join(f"{stage} {stages[stage]}" for stage in STAGES))
    if passed_on := [turn for turn in played if _answerable_but_escalated(turn)]:
        related = sum(turn.offers_article for turn in passed_on)
        console.print(
            f"Answerable but escalated: {len(passed_on)}; right article offered: {_share(related, len(passed_on))}"
        )
    if conflicts := [turn for turn in played if _is_conflict(turn)]:
        console.print(
            f"Conflicts caught: {_share(sum(map(_raises_conflict, conflicts)), len(conflicts))} of {len(conflicts)}"
        )
    others = [turn for turn in played if not _is_conflict(turn)]
    console.print(f"Other turns that raise a conflict: {_share(sum(map(_raises_conflict, others)), len(others))}")
    times = [turn.ms for turn in played]
    console.print(f"Turn: median {median(times):.0f} ms, 95th percentile {np.percentile(times, 95):.0f} ms")
    console.print(f"LLM calls a turn: {mean(turn.record.llm_calls for turn in played):.2f}")


def print_comparison(console: Console, runs: Mapping[str, Sequence[Played]], shop: Shop, now: float) -> None:
    table = Table("", *runs, box=None)
    for verdict in VERDICTS:
        table.add_row(
            verdict, *(_share(sum(t.verdict == verdict for t in turns), len(turns)) for turns in runs.values())
        )
    rows: dict[str, Callable[[Sequence[Played]], object]] = {
        "stale citations": lambda turns: sum(cites_stale(turn, shop, now) for turn in turns),
        "missed conflicts": lambda turns: sum(_is_conflict(t) and not _raises_conflict(t) for t in turns),
        "escalations": lambda turns: sum(turn.record.escalation is not None for turn in turns),
        "median ms": lambda turns: round(median(turn.ms for turn in turns)),
        "LLM calls a turn": lambda turns: f"{mean(turn.record.llm_calls for turn in turns):.2f}",
    }
    for name, measure in rows.items():
        table.add_row(name, *(str(measure(turns)) for turns in runs.values()))
    console.print("", table)


def _verdicts_by_kind(played: Sequence[Played]) -> Table:
    table = Table("kind", "turns", *VERDICTS, box=None)
    for kind in dict.fromkeys(turn.case.kind for turn in played):
        counts = Counter(turn.verdict for turn in played if turn.case.kind == kind)
        table.add_row(Text(kind), str(counts.total()), *(str(counts[verdict]) for verdict in VERDICTS))
    counts = Counter(turn.verdict for turn in played)
    table.add_row("all", str(len(played)), *(_share(counts[each], len(played)) for each in VERDICTS), style="bold")
    return table


def cites_stale(turn: Played, shop: Shop, now: float) -> bool:
    """Terms that go by the purchase date count as stale only where the case forbids them."""
    scope = Scope(turn.case.today or shop.today(now))
    forbidden = {name for entry in turn.expected.never_cites for name in entry}
    stale = {
        revision.id
        for revision, standing in shop.team.corpus.view(scope).standings.items()
        if (standing.why_not in STALE and revision.applies_by == "today")
        or (revision.applies_by != "today" and f"{revision.document}@{revision.version}" in forbidden)
    }
    return any(card.revision in stale for part in turn.record.parts for card in part.cards)


def _answerable_but_escalated(turn: Played) -> bool:
    reasons = turn.record.escalation.reasons if turn.record.escalation else []
    return turn.expected.outcome == ["answered"] and "no_evidence" in reasons


def _is_conflict(turn: Played) -> bool:
    return "conflict" in turn.expected.escalation


def _raises_conflict(turn: Played) -> bool:
    return turn.record.escalation is not None and "conflict" in turn.record.escalation.reasons


def _share(count: int, total: int) -> str:
    return f"{count} ({count / max(total, 1):.1%})"
