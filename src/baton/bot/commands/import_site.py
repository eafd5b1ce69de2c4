"""`baton import`: the progress bar, and the report of what a run did."""

import shlex
import sys
from collections import defaultdict
from pathlib import Path

from rich.console import Console
from rich.progress import BarColumn, MofNCompleteColumn, Progress, TimeElapsedColumn

from baton.features.importing import ImportFailedError, Report, import_site


def run_import(address: str, root: Path, force: bool) -> bool:
    console = Console(stderr=True)
    columns = ("Reading pages", BarColumn(), MofNCompleteColumn(), TimeElapsedColumn())
    try:
        with Progress(*columns, console=console, transient=True, disable=not console.is_terminal) as bar:
            task = bar.add_task("", total=None)
            report = import_site(
                address, root, lambda done, total: bar.update(task, completed=done, total=total), force=force
            )
    except ImportFailedError as error:
        print(f"error: {error}\nNothing was changed.", file=sys.stderr)
        return False
    _print_report(report, root)
    for failure in report.found.failures.values():
        print(f"error: {failure}", file=sys.stderr)
    if report.found.failures and not force:
        print("So nothing was withdrawn. Run again, with --force if these pages keep failing.", file=sys.stderr)
    return not report.found.failures


def _print_report(report: Report, root: Path) -> None:
    left_out = defaultdict(list)
    for address, absence in report.found.absent.items():
        if address not in report.withdrawn:
            left_out[absence.value].append(address)
    for address, path in report.held.items():
        left_out["already in a file that is not this import's"].append(f"{address} in {path}")
    for reason, addresses in left_out.items():
        print(f"Left out {len(addresses)}, such as {addresses[0]}: {reason}")
    for address, reason in report.withdrawn.items():
        print(f"Withdrew {address}: {reason}")
    for path in report.set_aside:
        print(f"The site has changed a page that you had edited. Your text is in {root / 'knowledge' / path}")
    for note in report.found.notes:
        print(note)
    counts = ", ".join(f"{report.counts[state]} {state}" for state in ("new", "updated", "unchanged"))
    print(f"{report.counts.total()} page(s) in {root}: {counts}. {len(report.withdrawn)} withdrawn.")
    if report.made_workspace:
        place = shlex.quote(str(root))
        print(f"Check your shop's name in {root / 'baton.yaml'}. Then run:")
        print(f"  baton check {place}\n  baton chat {place}\n  baton serve {place}")
