"""Changes one cell of a large order file under a running bot, and times the turns meanwhile.

Usage: python benchmarks/order_book.py [--orders 400000] [--shopify]
With BATON_DATABASE_URL set to an empty PostgreSQL database, the book is also packed for other processes.
"""

import argparse
import asyncio
import statistics
import threading
import time
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory

import psutil

from baton.bot.app import open_app
from baton.features.conversations.receiving import Incoming
from baton.workspace.settings import Settings

OWN = (
    "order_id,customer_id,product,purchased_at,amount,currency,status,region,email,delivered_at,tracking\n",
    "{n},{email},L1,2026-{month:02}-{day:02},{price}.90,EUR,{status},EU,{email},2026-12-30,TRK{n:012}\n",
)
SHOPIFY = (
    "Name,Email,Financial Status,Currency,Subtotal,Shipping,Taxes,Total,Created at,Lineitem quantity,Lineitem name,"
    f"Lineitem price,Lineitem fulfillment status,{','.join(f'Other {n}' for n in range(66))}\n",
    "#{n},{email},paid,EUR,{price}.90,0.00,0.00,{price}.90,2026-{month:02}-{day:02} 10:15:00 +0100,1,L1 lamp - Red,"
    "{price}.90,{status}" + ",Mill Lane 12," * 33 + "\n",
)


def write_orders(root, layout, orders, first_status):
    with (root / "orders.new").open("w") as file:
        file.write(layout[0])
        for n in range(orders):
            values = {"month": n % 12 + 1, "day": n % 28 + 1, "price": n % 200, "email": f"customer{n}@example.com"}
            file.write(layout[1].format(n=100_000 + n, status="shipped" if n else first_status, **values))


def watch_memory(peak):
    process = psutil.Process()
    while True:
        peak[0] = max(peak[0], process.memory_info().rss)
        time.sleep(0.02)


def summary(seconds):
    middle, worst = statistics.median(seconds), max(seconds)
    return f"{len(seconds)} turns, median {middle * 1000:.0f} ms, at worst {worst * 1000:.0f} ms"


async def measure(root, layout, orders):
    (root / "knowledge" / "product").mkdir(parents=True)
    (root / "knowledge" / "product" / "lamp.md").write_text("# L1 lamp\n\nThe L1 lamp weighs 900 g.\n")
    (root / "baton.yaml").write_text("name: Lamps\nproducts: {L1: {name: L1 lamp}}\n")
    write_orders(root, layout, orders, "packed")
    (root / "orders.new").replace(root / "orders.csv")
    print(f"{orders:,} orders, {(root / 'orders.csv').stat().st_size / 2**20:.0f} MB")
    write_orders(root, layout, orders, "returned")
    async with open_app(root, Settings(), live=True, quiet=True) as app:
        conversations = count()

        async def turn(seconds):
            await asyncio.sleep(0.05)
            asked = Incoming(f"c{next(conversations)}", "Where is order 100000?", customer="customer0@example.com")
            started = time.perf_counter()
            reply = (await app.desk.ask(asked)).reply
            seconds.append(time.perf_counter() - started)
            return reply

        usual, during = [], []
        for _ in range(60):
            assert "packed" in await turn(usual)
        peak = [before := psutil.Process().memory_info().rss]
        threading.Thread(target=watch_memory, args=[peak], daemon=True).start()
        started, cpu = time.perf_counter(), time.process_time()
        (root / "orders.new").replace(root / "orders.csv")
        while "returned" not in await turn(during):
            pass
        print(f"In force after {time.perf_counter() - started:.1f} s, and {time.process_time() - cpu:.1f} s of CPU")
        print(f"Before: {summary(usual[10:])}\nMeanwhile: {summary(during)}")
        print(f"Memory: {before / 2**20:.0f} MB, and {(peak[0] - before) / 2**20:.0f} MB more at the peak")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--orders", type=int, default=400_000)
    parser.add_argument("--shopify", action="store_true", help="as Shopify exports it, with 79 columns")
    options = parser.parse_args()
    with TemporaryDirectory() as folder:
        asyncio.run(measure(Path(folder), SHOPIFY if options.shopify else OWN, options.orders))
