"""Throughput with 1, 2 and 4 workers, and what a turn costs each part of the scaled set-up.

    python benchmarks/workers.py [--workers 1 2 4] [--concurrency 8] [--wait 0.5] [--seconds 20] [--agents 20]

One web process takes API calls, on PostgreSQL with durable commits and Redis. A rule routes each message to a
specialist on loopback that waits and then quotes a passage, so no model reads documents. Exits 1 below 80% of linear,
unless the cores were full. With --agents, it times one customer's turns instead: alone, and then beside that many
agents who each read a ticket and reply in it every second. `--wait 0` suits that.
"""

import argparse
import asyncio
import os
import sys
import time
from collections import Counter
from contextlib import suppress
from itertools import count
from pathlib import Path
from statistics import median, quantiles
from tempfile import TemporaryDirectory

import psutil
from cluster import Cluster, tidily
from faults.client import Client, new_session
from faults.shop import STOCK, Shop, write_workspace

TARGET, FULL = 0.8, 0.9
TURNS_A_CONVERSATION = 5
WARM_UP_SECONDS = 3
AGENT_SECONDS = 1
TABLES = "SELECT tablename AS name FROM pg_tables WHERE schemaname = 'public'"
SIZES = """SELECT sum(pg_total_relation_size(relid)) AS bytes, pg_current_wal_lsn() - '0/0' AS log
    FROM pg_stat_user_tables"""


class Load:
    def __init__(self, client):
        self.client, self.turns, self._numbers = client, 0, count()
        self.times, self.replies = [], 0

    async def customer(self):
        """One conversation after another, each asking its next question as soon as it has an answer."""
        while True:
            number = next(self._numbers)
            for text, answer in list(STOCK.items())[number % 10 :][:TURNS_A_CONVERSATION]:
                started = time.monotonic()
                record = await self.client.post(f"c{number}", id=text, text=text)
                if answer not in record["reply"]:
                    raise RuntimeError(f"“{text}” got: {record['reply']}")
                self.turns += 1
                self.times.append(1000 * (time.monotonic() - started))

    async def agent(self, ticket, delay):
        await asyncio.sleep(delay)
        for number in count():
            began = time.monotonic()
            await self.client.ticket(ticket)
            await self.client.ticket(ticket, text=f"I am looking into it ({number}).", agent=f"agent-{ticket}")
            self.replies += 1
            await asyncio.sleep(began + AGENT_SECONDS - time.monotonic())


def cpu_seconds(cluster):
    def of(*pids, children=False):
        total = 0
        for process in map(psutil.Process, pids):
            for each in (process, *(process.children() if children else ())):
                with suppress(psutil.NoSuchProcess):
                    total += sum(each.cpu_times()[: 4 if children else 2])
        return total

    return Counter(
        PostgreSQL=of(cluster.postgres.process.pid, children=True),
        Redis=of(cluster.redis.process.pid),
        web=of(*(web.pid for web in cluster.webs)),
        worker=of(*(worker.pid for worker in cluster.workers)),
        driver=of(os.getpid()),
    )


async def stored(cluster):
    counts = " + ".join(f'(SELECT count(*) FROM "{table["name"]}")' for table in await cluster.sql(TABLES))
    (rows,) = await cluster.sql(f"SELECT {counts} AS rows, (SELECT count(*) FROM turns) AS turns")
    return Counter(rows | (await cluster.sql(SIZES))[0])


async def measure(cluster, load, seconds):
    """Turns a second, how busy the machine was, and each part's CPU ms a turn."""
    turns, cpu, started = load.turns, cpu_seconds(cluster), time.monotonic()
    psutil.cpu_percent(percpu=True)
    await asyncio.sleep(seconds)
    busy = psutil.cpu_percent(percpu=True)
    ours = [busy[core] for core in psutil.Process().cpu_affinity() if core < len(busy)]
    turns, spent = load.turns - turns, {part: now - cpu[part] for part, now in cpu_seconds(cluster).items()}
    rate = turns / (time.monotonic() - started)
    return rate, sum(ours) / len(ours) / 100, {part: 1000 * seconds / turns for part, seconds in spent.items()}


async def scale(cluster, load, options):
    before, customers, each, missed = await stored(cluster), [], None, False
    cores = len(psutil.Process().cpu_affinity())
    print(
        f"{cores} cores; each worker takes {options.concurrency} turns at once; the specialist waits {options.wait} s"
    )
    print(f"{'':48}CPU ms a turn\nworkers  turns/s  of linear  cores busy  by run", end="")
    print("".join(f"{part:>11}" for part in cpu_seconds(cluster)))
    async with asyncio.TaskGroup() as tasks:
        for workers in sorted(options.workers):
            await cluster.add_workers(workers - len(cluster.workers))
            # Twice as many as there are places, so that work is always waiting.
            while len(customers) < 2 * workers * options.concurrency:
                customers.append(tasks.create_task(load.customer()))
            await asyncio.sleep(WARM_UP_SECONDS)
            rate, busy, cpu = await measure(cluster, load, options.seconds)
            each = each or rate / workers
            share, own = rate / (each * workers), rate * sum(cpu.values()) / 1000 / cores
            missed |= share < TARGET and busy < FULL
            print(f"{workers:7}{rate:9.1f}{share:11.0%}{busy:12.0%}{own:8.0%}", end="")
            print("".join(f"{ms:11.2f}" for ms in cpu.values()), flush=True)
        for customer in customers:
            customer.cancel()
    grown = await stored(cluster) - before
    rows, size, log = (float(grown[name]) / grown["turns"] for name in ("rows", "bytes", "log"))
    print(f"Stored a turn, over {grown['turns']:,}: {rows:.1f} rows, {size:,.0f} bytes with indexes", end="")
    print(f", and {log:,.0f} bytes written to PostgreSQL's log")
    return missed


async def beside_agents(load, options):
    async def report(name):
        await asyncio.sleep(WARM_UP_SECONDS)
        load.times, load.replies = [], 0
        await asyncio.sleep(options.seconds)
        print(
            f"{name}: median {median(load.times):.0f} ms, 95th percentile {quantiles(load.times, n=20)[-1]:.0f} ms, "
            f"over {len(load.times)} turns and {load.replies} replies of agents"
        )

    asked = [await load.client.post(f"a{n}", text="I want to talk to a person") for n in range(options.agents)]
    async with asyncio.TaskGroup() as group:
        tasks = [group.create_task(load.customer())]
        await report("Alone")
        for number, record in enumerate(asked):
            delay = AGENT_SECONDS * number / options.agents
            tasks.append(group.create_task(load.agent(record["escalation"]["ticket"], delay)))
        await report(f"Beside {options.agents} agents")
        for task in tasks:
            task.cancel()


async def main(options):
    shop = Shop(stock_seconds=(options.wait, options.wait))
    with TemporaryDirectory() as folder:
        async with shop.serving(), new_session() as session, asyncio.timeout(600):
            workspace = write_workspace(Path(folder) / "shop", shop.url, deadline_seconds=30)
            environment = {"BATON_CONCURRENCY": str(options.concurrency)}
            async with Cluster(Path(folder), workspace, 1, min(options.workers), environment).running() as cluster:
                load = Load(Client(cluster, session))
                return await (beside_agents(load, options) if options.agents else scale(cluster, load, options))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--workers", type=int, nargs="+", default=[1, 2, 4])
    parser.add_argument("--concurrency", type=int, default=8, help="turns at once in each worker")
    parser.add_argument("--wait", type=float, default=0.5, help="seconds that the specialist takes")
    parser.add_argument("--seconds", type=float, default=20, help="measured for each number of workers")
    parser.add_argument("--agents", type=int, help="time turns beside so many busy agents")
    sys.exit(asyncio.run(tidily(main(parser.parse_args()))))
