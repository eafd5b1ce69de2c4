"""How much idle widget streams slow the turns of one `baton serve` process.

Turns run one after another, in periods that alternate between no idle streams and all of them. By default a period
is long enough for every stream to get a heartbeat.
"""

import argparse
import asyncio
import resource
import statistics
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from itertools import cycle
from pathlib import Path
from tempfile import TemporaryDirectory

import httpx
from cluster import Cluster
from widget_client import QUESTIONS, new_session, summary, widget_turn, write_shop


@asynccontextmanager
async def idle_streams(http: httpx.AsyncClient, count: int) -> AsyncIterator[None]:
    """Each is a visitor of its own. Heartbeats are read only at the end, so that they cost the client nothing."""
    streams, url = [], http.base_url
    for _ in range(count):
        reader, writer = await asyncio.open_connection(url.host, url.port)
        session = await new_session(http)
        writer.write(f"GET /widget/events HTTP/1.1\r\nHost: baton\r\nAuthorization: Bearer {session}\r\n\r\n".encode())
        await asyncio.wait_for(reader.readuntil(b"event: status"), 60)
        writer.transport.pause_reading()
        streams.append((reader, writer))
    yield
    for _, writer in streams:
        writer.transport.resume_reading()
    await asyncio.sleep(0.5)
    for reader, writer in streams:
        if (await reader.read(2**16)).endswith(b"\r\n0\r\n\r\n") or reader.at_eof():
            raise RuntimeError("an idle stream ended early")
        writer.close()
    await asyncio.sleep(3)


async def turns_for(http: httpx.AsyncClient, seconds: float) -> list[float]:
    times, questions, until = [], cycle(QUESTIONS), time.monotonic() + seconds
    while time.monotonic() < until:
        times.append(await widget_turn(http, next(questions)))
    return times


async def main(streams: int, rounds: int, seconds: float) -> None:
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, streams + 256), hard))
    alone, crowded = [], []
    with TemporaryDirectory() as folder:
        async with (
            Cluster(Path(folder), write_shop(folder), 1, 0).running() as cluster,
            httpx.AsyncClient(base_url=cluster.webs[0].url, timeout=60, trust_env=False) as http,
        ):
            await turns_for(http, 5)
            for _ in range(rounds):
                alone += await turns_for(http, seconds)
                async with idle_streams(http, streams):
                    crowded += await turns_for(http, seconds)
    print(f"{0:>5} idle streams  {summary(alone)}")
    print(f"{streams:>5} idle streams  {summary(crowded)}")
    median, mean = (middle(crowded) / middle(alone) - 1 for middle in (statistics.median, statistics.mean))
    print(f"slower by {median:+.1%} (median), {mean:+.1%} (mean)")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--streams", type=int, default=2000)
    parser.add_argument("--rounds", type=int, default=3)
    parser.add_argument("--seconds", type=float, default=26)
    asyncio.run(main(**vars(parser.parse_args())))
