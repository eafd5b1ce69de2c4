"""`baton replay`."""

import asyncio
import json
import sys
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from datetime import date, datetime, time
from pathlib import Path
from typing import Concatenate, ParamSpec, TypeVar, get_args

from rich.console import Console
from rich.table import Table
from rich.text import Text
from sqlalchemy import Connection, Engine

from baton.bot.app import open_app
from baton.coordinator.reply.record import PartRecord
from baton.features.corrections import corrected_routes, corrections
from baton.features.corrections.refitting import routes_from, with_routes
from baton.features.evaluation import past
from baton.features.evaluation.replay import Change, Replayed, replay
from baton.knowledge.problems import WorkspaceError
from baton.language.text import shorten
from baton.store.tables.ticket import REASONS
from baton.workspace.config import read_config
from baton.workspace.settings import Settings

P = ParamSpec("P")
T = TypeVar("T")
_COLOURS = {"no_longer_answered": "red", "different_answer": "yellow", "now_answered": "green"}


@dataclass(frozen=True)
class Options:
    served: Path  # the workspace whose store is read
    since: date | None
    until: date | None
    limit: int
    today: date | None
    jsonl: bool
    every: bool


async def replay_store(root: Path, options: Options) -> Counter[str]:
    """Gives the number of turns for each kind of change."""
    zone, given = read_config(root).timezone, Settings()
    data_dir = given.data_dir_of(options.served)
    settings = given.model_copy(update={"data_dir": data_dir})
    start = datetime.combine(options.since, time.min, zone).timestamp() if options.since else 0
    end = datetime.combine(options.until or date(9000, 1, 1), time.max, zone).timestamp()
    console, counts = Console(highlight=False, soft_wrap=True), Counter[str]()
    with past.read_only(settings.store_url(data_dir)) as live:
        found = await _read(live, past.latest_conversations, start, end, options.limit + 1)
        chosen, more = found[: options.limit], len(found) > options.limit
        where = "BATON_DATABASE_URL" if settings.database_url else data_dir
        print(f"Replaying {len(chosen):,} conversation(s) from {where}. Nothing is sent.", file=sys.stderr)
        async with open_app(root, settings, live=False, quiet=True) as app:
            # With no earlier revision to stand in for it, a refused file would look like a withdrawn one.
            if app.shop.problems:
                raise WorkspaceError(*app.shop.problems)
            await app.route_corrections.adopt(await _read(live, corrections.taken_up))
            routes = await _read(live, corrected_routes.in_force)
            shop = with_routes(app.route_corrections.with_classifier(app.shop), routes_from(routes, app.shop))
            for conversation in chosen:
                if (stored := await _read(live, past.read_past, conversation, start, end)) is None:
                    continue
                async for turn in replay(stored, shop, app.llm, start, options.today):
                    counts[turn.change] += 1
                    if options.every or turn.change != "same":
                        _write_line(turn.model_dump_json()) if options.jsonl else _show(console, turn)
    summary = {kind: counts[kind] for kind in get_args(Change)}
    if options.jsonl:
        totals = {"conversations": len(chosen), "turns": counts.total(), "more": more}
        _write_line(json.dumps({"summary": totals | summary}))
    else:
        _summarise(console, summary, len(chosen), more)
    return counts


async def _read(live: Engine, query: Callable[Concatenate[Connection, P], T], *args: P.args, **kwargs: P.kwargs) -> T:
    """Each read is short, since a long one would keep the served store from cleaning up."""

    def run() -> T:
        with live.connect() as connection:
            return query(connection, *args, **kwargs)

    return await asyncio.to_thread(run)


def _write_line(line: str) -> None:
    sys.stdout.buffer.write(line.encode() + b"\n")
    sys.stdout.buffer.flush()


def _show(console: Console, turn: Replayed) -> None:
    where = f"  turn {turn.turn}, as of {turn.today}" + (f", as {turn.customer}" if turn.customer else "")
    console.print(Text.assemble((_named(turn.change), f"bold {_COLOURS.get(turn.change, '')}"), (where, "dim")))
    console.print(Text(f"  asked   {shorten(turn.text, 300)}"))
    for label, parts in (("before", turn.before), ("after", turn.after))[turn.change == "same" :]:
        console.print(Text(f"  {label:8}" + f"\n{'':10}".join(_lines(parts))))
    console.print()


def _lines(parts: Sequence[PartRecord]) -> list[str]:
    lines = []
    for part in parts:
        lines += [f"“{shorten(card.quote, 700)}” ({card.document}@{card.version})" for card in part.cards]
        if part.status == "escalated":
            lines.append(f"to staff: {REASONS[part.reason or 'error'].lower()}")
        elif part.status == "need_info":
            lines.append(f"asks for: {(part.need or 'more detail').replace('_', '-')}")
        elif not part.cards:
            lines.append(str(part.intent) if part.status == "answered" else part.status)
    return lines


def _summarise(console: Console, summary: dict[str, int], conversations: int, more: bool) -> None:
    table, total = Table(show_header=False, box=None), sum(summary.values())
    table.add_column()
    table.add_column(justify="right")
    for kind, turns in summary.items():
        table.add_row(_named(kind), f"{turns:,}", style=_COLOURS.get(kind) if turns else None)
    console.print(
        f"{total - summary['same']:,} of {total:,} turn(s) in {conversations:,} conversation(s) would change."
    )
    console.print(table)
    if more:
        console.print("There are earlier conversations. Raise --limit to replay them too.")


def _named(change: str) -> str:
    return change.replace("_", " ").capitalize()
