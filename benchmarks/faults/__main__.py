"""Drives messages through real Baton processes while breaking them, then checks from outside what became of each.

    python benchmarks/faults scaled      two web processes and two workers, on PostgreSQL and Redis
    python benchmarks/faults embedded    one process on SQLite

Exits 1 if any check fails. The seed fixes what customers say and the order of the faults, but not their timing.
"""

import argparse
import asyncio
import math
import os
import shutil
import statistics
import sys
import time
from collections import Counter
from pathlib import Path
from tempfile import TemporaryDirectory

sys.path.insert(0, str(Path(__file__).parents[1]))
from faults.checks import CHECKS, Ledger, breaches
from faults.cluster import tidily
from faults.injection import PLANS
from faults.run import Options, Run


def report(run, seconds):
    history, options, ledger = run.history, run.options, Ledger(run.history)
    print(f"\n{options.setup}, seed {options.seed}, {seconds:.0f} s, {sum(os.times()[:4]):.0f} s of CPU", end="")
    print(f", load average {os.getloadavg()[1]:.1f}")
    print(f"{len(ledger.acknowledged):,} messages acknowledged in {len(history.transcripts)} conversations")
    print(f"{len(history.payments)} refunds paid, {len(history.takeovers)} takeovers")
    print(f"Messages: {_counted(Counter(map(ledger.fate, ledger.acknowledged)))}")
    print(f"Calls retried, by cause: {_counted(run.client.retries)}")
    waits = [(sent.replied_at or math.inf) - sent.sent_at for sent in history.sent if not sent.poison]
    print(f"Wait for a reply: median {statistics.median(waits):.1f} s, longest {max(waits):.1f} s")
    starts = [seconds for process in run.cluster.processes for seconds in process.starts]
    print(f"A process started in {statistics.median(starts):.1f} s (median of {len(starts)})")
    print(f"\n{'fault':18}{'resumed after':>13}")
    for fault in history.faults:
        print(f"{fault.name:18}{ledger.resumed_after(fault):11.1f} s   {fault.detail}")
    print()
    found = breaches(history)
    for check in CHECKS:
        lines = found.get(check.__name__, [])
        print(f"{'FAILED' if lines else 'ok':8}{check.__doc__}" + (f": {len(lines)} breach(es)" if lines else ""))
        print("".join(f"{'':10}{line}\n" for line in lines[:8]), end="")
    return bool(found)


def _counted(counts):
    return ", ".join(f"{count:,} {name}" for name, count in counts.most_common()) or "none"


def main(log, **given):
    with TemporaryDirectory() as folder:
        started = time.monotonic()
        run = Run(Options(**given), Path(folder), lambda line: print(f"{time.monotonic() - started:4.0f} s  {line}"))
        try:
            asyncio.run(tidily(run.perform()))
        finally:
            if log:
                shutil.copy(Path(folder) / "log", log)
        return report(run, time.monotonic() - started)


if __name__ == "__main__":
    sys.stdout.reconfigure(line_buffering=True)
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("setup", choices=PLANS)
    for name in ("messages", "conversations", "seed"):
        parser.add_argument(f"--{name}", type=int, default=getattr(Options, name))
    parser.add_argument("--seconds", type=float, default=Options.seconds, help="fail if the run takes longer")
    parser.add_argument("--faults", nargs="+", default=(), metavar="NAME", help="only these, in this order")
    parser.add_argument("--no-mount", dest="mount", action="store_false", help="limit file sizes; mount no tmpfs")
    parser.add_argument("--log", type=Path, help="keep what the processes logged in this file")
    arguments = parser.parse_args()
    known = sorted({inject.__name__ for inject in PLANS[arguments.setup]})
    if not set(known) >= set(arguments.faults):
        parser.error(f"the faults of this set-up are {', '.join(known)}")
    sys.exit(main(**vars(arguments)))
