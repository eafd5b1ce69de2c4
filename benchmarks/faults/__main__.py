"""Drives messages through real Baton processes while breaking them, then checks from outside what became of each.

    python benchmarks/faults scaled      two web processes and two workers, on PostgreSQL and Redis
    python benchmarks/faults embedded    one process on SQLite
    python benchmarks/faults telegram    the same, behind a Telegram that throttles, fails and repeats itself
    python benchmarks/faults email       the same, behind real mail servers that fail; --scaled for the first set-up
    python benchmarks/faults chatwoot    as the bot of a Chatwoot that fails and repeats itself; --scaled as for email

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
from cluster import tidily

from faults.chatwoot_run import ChatwootRun
from faults.checks import CHECKS, Ledger, breaches
from faults.email_run import EmailRun
from faults.injection import PLANS
from faults.run import Options, Run
from faults.telegram_run import TelegramRun


def describe(run):
    """Prints the run's figures, and gives each check's breaches."""
    history, ledger = run.history, Ledger(run.history)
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
    found = breaches(history)
    return {check.__doc__: found.get(check.__name__, []) for check in CHECKS}


def describe_telegram(run):
    way = "webhook" if run.options.webhook else "polling"
    print(f"{run.options.messages:,} updates in {len(run.people)} chats, by {way}")
    print(_counted(run.counts))
    return run.breaches


def describe_email(run):
    print(
        f"{run.options.messages:,} mails in {len(run.script)} threads, {'scaled' if run.options.scaled else 'embedded'}"
    )
    print(_counted(run.counts))
    return run.breaches


def describe_chatwoot(run):
    print(f"{len(run.chats)} conversations, {'scaled' if run.options.scaled else 'embedded'}")
    print(_counted(run.counts))
    return run.breaches


BY_CHANNEL = {
    "telegram": (TelegramRun, describe_telegram),
    "email": (EmailRun, describe_email),
    "chatwoot": (ChatwootRun, describe_chatwoot),
}


def _counted(counts):
    return ", ".join(f"{count:,} {name}" for name, count in counts.most_common()) or "none"


def main(log, **given):
    options, started = Options(**given), time.monotonic()
    make, tell = BY_CHANNEL.get(options.setup, (Run, describe))
    with TemporaryDirectory() as folder:
        run = make(options, Path(folder), lambda line: print(f"{time.monotonic() - started:4.0f} s  {line}"))
        try:
            asyncio.run(tidily(run.perform()))
        finally:
            if log:
                shutil.copy(Path(folder) / "log", log)
    print(f"\n{options.setup}, seed {options.seed}, {time.monotonic() - started:.0f} s", end="")
    print(f", {sum(os.times()[:4]):.0f} s of CPU, load average {os.getloadavg()[1]:.1f}")
    found = tell(run)
    print()
    for promise, lines in found.items():
        print(f"{'FAILED' if lines else 'ok':8}{promise}" + (f": {len(lines)} breach(es)" if lines else ""))
        print("".join(f"{'':10}{line}\n" for line in lines[:8]), end="")
    return any(found.values())


if __name__ == "__main__":
    sys.stdout.reconfigure(line_buffering=True)
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("setup", choices=[*PLANS, *BY_CHANNEL])
    for name in ("messages", "conversations", "seed"):
        parser.add_argument(f"--{name}", type=int, default=getattr(Options, name))
    parser.add_argument("--seconds", type=float, default=Options.seconds, help="fail if the run takes longer")
    parser.add_argument("--faults", nargs="+", default=(), metavar="NAME", help="only these, in this order")
    parser.add_argument("--no-mount", dest="mount", action="store_false", help="limit file sizes; mount no tmpfs")
    parser.add_argument("--log", type=Path, help="keep what the processes logged in this file")
    parser.add_argument("--kills", type=int, default=Options.kills, help="a channel's run: how many kills")
    parser.add_argument("--scaled", action="store_true", help="email, chatwoot: on PostgreSQL and Redis")
    parser.add_argument("--webhook", action="store_true", help="telegram: updates come by webhook, not by polling")
    arguments = parser.parse_args()
    known = sorted({inject.__name__ for inject in PLANS.get(arguments.setup, ())})
    if not set(known) >= set(arguments.faults):
        parser.error(f"the faults that can be chosen in this set-up are: {', '.join(known) or 'none'}")
    if arguments.setup in BY_CHANNEL:  # the channel sets the pace, so these runs are shorter
        # Each of Chatwoot's messages brings about three events.
        parser.set_defaults(messages=350 if arguments.setup == "chatwoot" else 1000, conversations=100)
        arguments = parser.parse_args()
    sys.exit(main(**vars(arguments)))
