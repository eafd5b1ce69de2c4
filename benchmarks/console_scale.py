"""Times the console's pages over HTTP with many turns stored, and what counting adds to a turn's commit.

    python benchmarks/console_scale.py --turns 1000000

The rows are generated in bulk, over three channels, two languages and six specialists, each drawn independently so
that the tallies have as many rows as they can. A million turns take about 4 GB in the temporary folder.
"""

import argparse
import asyncio
import json
import random
import sqlite3
import statistics
import sys
import time
from collections import defaultdict
from datetime import UTC, datetime
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

from baton.features.analytics import measures, tallies
from baton.features.analytics.measures import Latency, bucket
from baton.features.turns import commit

sys.path.insert(0, str(Path(__file__).parents[1] / "tests"))
from support import LAMPS, Bot, write_workspace
from support.console import client

QUESTION = "How much does the L1 weigh?"
DETAIL = '{"facts": {}, "specialist": "product", "conflicting": []}'
SPECIALISTS = ("product", "warranty", "billing", "shipping", "stock", "trade_in")
REASONS = ("no_evidence",) * 5 + ("asked_for_human", "conflict", "approval", "ping_pong", "timeout")
ROUTES = ("classifier",) * 6 + ("rule", "context", "evidence", "llm")
COLUMNS = {
    "conversations": "id, channel, state, context, version, created_at, updated_at, language",
    "turns": "id, conversation_id, outcome, record, config_version, generation, created_at",
    "messages": "conversation_id, author, text, turn_id, created_at",
    "events": "conversation_id, turn_id, part, kind, handoff_id, ms, tokens, data, at",
    "tickets": "id, conversation_id, status, reason, priority, created_at, closed_at, unanswered_since, alerted",
    "ticket_items": "ticket_id, turn_id, question, reason, status, detail, created_at",
    "facts": "conversation_id, turn_id, subject, at, day, measure, label, channel, language, specialist, amount, extra",
}


@cache
def encoded(kind, label):
    return kind.__name__, measures.encode(label)["label"]


def turn_facts(dice, specialist, reason):
    """Labels with their amounts, as a turn of one question has."""
    path = (*dice.choices(SPECIALISTS, k=1 if reason == "ping_pong" or dice.random() < 0.1 else 0), specialist)
    status = "escalated" if reason else "need_info" if dice.random() < 0.1 else "answered"
    refused = (path[0], f"{path[0]}_question") if reason == "ping_pong" else ()
    yield measures.Question(dice.choice(ROUTES), path, status, reason, dice.random() < 0.02, refused), 0
    yield measures.FirstReply({"need_info": "clarify"}.get(status, status)), 0
    with_llm = dice.random() < 0.15
    for stage, typical in zip(measures.STAGES[: 5 if with_llm else 4], (5, 2.5, 4, 2, 6.5), strict=False):
        ms = dice.lognormvariate(typical, 0.8)
        yield Latency(stage, bucket(ms)), ms
    if with_llm:
        yield measures.LlmCall(specialist, "small", dice.random() < 0.02), 1500
    if dice.random() < 0.1:
        yield measures.Stale(f"document-{dice.randrange(20)}@1", "superseded"), 0
    if reason == "conflict":
        yield measures.Conflict((f"document-{dice.randrange(5)}@2", "terms@1")), 0
    if reason:
        waited = dice.lognormvariate(6.5, 1.2)
        yield from ((measures.Ticket(reason, bucket(waited)), waited), (measures.Rating(dice.randint(1, 3)), 0))


def fill(path, count, days):
    store, dice, now = sqlite3.connect(path), random.Random(1), time.time()
    record, first = store.execute("SELECT record, max(id) + 1 FROM turns").fetchone()
    (handoff,) = store.execute("SELECT data FROM events WHERE kind = 'handoff'").fetchone()
    indexes = store.execute("SELECT name, sql FROM sqlite_master WHERE type = 'index' AND sql NOT NULL").fetchall()
    store.executescript("PRAGMA journal_mode=OFF; PRAGMA synchronous=OFF; PRAGMA cache_size=-200000;")
    store.executescript("".join(f"DROP INDEX {name};" for name, _ in indexes))
    rows, sums = defaultdict(list), defaultdict(lambda: [0, 0.0])
    for n in range(count):
        turn, chat, at = first + n, f"bulk-{n // 3}", now - (1 - n / count) * days * 86_400
        day, specialist = datetime.fromtimestamp(at, UTC).date().isoformat(), dice.choice(SPECIALISTS)
        reason = dice.choice(REASONS) if n % 3 == 2 and dice.random() < 0.4 else None
        found = list(turn_facts(dice, specialist, reason))
        if n % 3 == 0:
            channel, language = dice.choice(("widget", "telegram", "api")), dice.choice(("en", "zh"))
            rows["conversations"].append((chat, channel, "bot", "{}", 0, at, at, language))
            found.append((measures.Visit(dice.choice(("confirmed", "assumed", "staff", "unresolved")), specialist), 0))
        rows["turns"].append((turn, chat, "answered", record, "1", "1", at))
        rows["messages"] += [(chat, "customer", QUESTION, None, at), (chat, "bot", "The L1 weighs 2 kg.", turn, at)]
        rows["events"].append((chat, turn, 0, "handoff", f"h-{turn:012x}", 5, 0, handoff, at))
        if reason:
            ended = (None, at, "overdue") if n > count * 0.96 else (at, None, None)
            priority = dice.choice(("normal", "normal", "high", "urgent"))
            rows["tickets"].append((turn, chat, "resolved" if ended[0] else "open", reason, priority, at, *ended))
            rows["ticket_items"].append((turn, turn, QUESTION, reason, "open", DETAIL, at))
        for label, amount in found:
            measure, text = encoded(type(label), label)
            which = (text, channel, language, specialist)
            rows["facts"].append((chat, turn, 0, at, day, measure, *which, amount, 0))
            total = sums[measure, day, *which]
            total[0] += 1
            total[1] += amount
        if n % 10_000 == 0 or n == count - 1:
            for table, columns in COLUMNS.items():
                marks = ", ".join("?" for _ in columns.split(","))
                store.executemany(f"INSERT INTO {table} ({columns}) VALUES ({marks})", rows.pop(table, ()))
    added = "ON CONFLICT DO UPDATE SET times = times + excluded.times, amount = amount + excluded.amount"
    values = ((*key, *total) for which, total in sums.items() for key in tallies.tally_keys(*which))
    store.executemany(f"INSERT INTO tallies VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, 0) {added}", values)
    store.executescript("".join(f"{sql};" for _, sql in indexes) + "PRAGMA journal_mode=WAL;")
    sizes = {table: store.execute(f"SELECT count(*) FROM {table}").fetchone()[0] for table in (*COLUMNS, "tallies")}
    sizes["open tickets"] = store.execute("SELECT count(*) FROM tickets WHERE status = 'open'").fetchone()[0]
    store.close()
    print(json.dumps(sizes), f"{path.stat().st_size / 1e9:.1f} GB", sep="\n")


async def time_pages(bot, count):
    def since(days):
        return f"start={datetime.fromtimestamp(time.time() - (days - 1) * 86_400, UTC).date()}"

    narrow = "channel=telegram&language=zh&specialist=stock"
    pages = [
        "inbox",
        "inbox?view=overdue",
        "analytics",
        f"analytics?{since(92)}",
        f"analytics?{since(365)}",
        f"analytics?{since(92)}&language=en",
        f"analytics?{since(92)}&{narrow}",
        f"analytics/figures.json?{since(92)}",
        f"analytics/figures/questions?{since(365)}",
        f"analytics/figures/latency?{since(365)}&{narrow}",
        f"analytics/figures/questions/figure.csv?{since(92)}",
        f"analytics/trace?handoff_id=h-{count // 2:012x}",
    ]
    print(f"{'first':>7} {'median':>7} {'worst':>7} {'CPU':>7}  ms, of 7 requests")
    async with await client(bot, "admin") as http:
        for page in (*(f"/console/{page}" for page in pages), "/metrics"):
            taken, cpu = [], time.process_time()
            for _ in range(7):
                began = time.perf_counter()
                response = await http.get(page, headers={"Authorization": "Bearer scrape"}, follow_redirects=True)
                taken.append((time.perf_counter() - began) * 1000)
                response.raise_for_status()
            figures = (taken[0], statistics.median(taken), max(taken), (time.process_time() - cpu) / 7 * 1000)
            print(*(f"{ms:7.0f}" for ms in figures), "", page)


async def time_commits(bot):
    """The writer thread's CPU time, on real turns."""
    spent = defaultdict(list)

    def watch(module, name):
        def timed(*arguments):
            began = time.thread_time()
            value = action(*arguments)
            spent[name].append((time.thread_time() - began) * 1000)
            return value

        action = getattr(module, name)
        setattr(module, name, timed)

    for module, name in ((commit, "commit_turn"), (commit, "count_turn"), (tallies, "catch_up")):
        watch(module, name)
    for n in range(200):
        await bot.say(QUESTION, f"timed-{n // 2}")
    await bot.http.get("/api/v1/analytics")
    whole, counting = (statistics.median(spent[name]) for name in ("commit_turn", "count_turn"))
    print(f"A turn's commit takes {whole:.2f} ms of CPU, of which its facts take {counting:.2f} ms.")
    print(f"Tallying them afterwards takes {sum(spent['catch_up']) / 200:.2f} ms a turn.")


async def main(count, days):
    settings = {"data_dir": None, "database_url": None, "telegram_token": None, "llm_url": None}
    with TemporaryDirectory() as folder:
        root = write_workspace(Path(folder), LAMPS, {"deadline_seconds": 60, "give_up_seconds": 60})
        bot = await Bot.open(root, **settings)
        await bot.say(QUESTION)
        await bot.close()
        fill(root / ".baton" / "baton.db", count, days)
        bot = await Bot.open(root, serve=True, metrics_token="scrape", **settings)
        try:
            await time_pages(bot, count)
            await time_commits(bot)
        finally:
            await bot.close()


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--turns", type=int, default=1_000_000)
    parser.add_argument("--days", type=int, default=92, help="that they are spread over; 92 is the dashboard's worst")
    options = parser.parse_args()
    asyncio.run(main(options.turns, options.days))
