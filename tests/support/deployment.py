"""Several processes of one shop, on PostgreSQL and Redis. Each has a data folder of its own."""

import os
import subprocess
import sys
from contextlib import AsyncExitStack
from dataclasses import dataclass
from pathlib import Path

import pytest

from support.bot import API_KEY, Bot, eventually
from support.workspaces import LAMPS


@dataclass
class Command:
    process: subprocess.Popen
    log: Path

    async def says(self, words):
        def look():
            ended, text = self.process.poll() is not None, self.log.read_text()
            assert words in text or not ended, text
            return words in text and text

        return await eventually(look)

    async def ended(self):
        await eventually(lambda: self.process.poll() is not None)
        return self.process.returncode


@dataclass
class Deployment:
    root: Path
    settings: dict
    folders: pytest.TempPathFactory
    stack: AsyncExitStack

    async def web(self, **settings):
        """An app in this process that serves HTTP and, unless given a `concurrency`, takes no turns."""
        return await self._open({"serve": True, "concurrency": 0, **settings})

    async def worker(self, **settings):
        return await self._open({"worker": True, **settings})

    def command(self, name, *arguments, **settings):
        """`baton NAME` as a process of its own."""
        folder = self.folders.mktemp("data")
        given = {"api_key": API_KEY, "data_dir": folder, **self.settings, **settings}
        env = os.environ | {f"BATON_{key.upper()}": str(value) for key, value in given.items()}
        with (folder / "log").open("w") as log:
            line = [sys.executable, "-m", "baton", name, self.root, *arguments]
            process = subprocess.Popen(line, stdout=log, stderr=log, env=env)
        self.stack.callback(process.wait)
        self.stack.callback(process.kill)
        return Command(process, folder / "log")

    async def _open(self, settings):
        bot = await Bot.open(self.root, **{"data_dir": self.folders.mktemp("data"), **self.settings, **settings})
        self.stack.push_async_callback(bot.close)
        return bot


async def widget_headers(bot, origin):
    """Those of a new guest's chat."""
    session = (await bot.http.post("/widget/session", json={}, headers={"Origin": origin})).json()["session"]
    return {"Origin": origin, "Authorization": f"Bearer {session}"}


@pytest.fixture
async def make_deployment(make_workspace, new_postgres_url, redis, tmp_path_factory):
    """`make_deployment(files=LAMPS, config=None, **settings)` gives a `Deployment` with no process yet."""
    async with AsyncExitStack() as stack:

        def make(files=LAMPS, config=None, **settings):
            given = {"database_url": new_postgres_url(), "redis_url": redis.url, "drain_seconds": 1, **settings}
            return Deployment(make_workspace(files, config), given, tmp_path_factory, stack)

        yield make
