"""A running bot, as tests talk to it."""

import asyncio
import inspect
import os
import subprocess
import sys
from contextlib import AsyncExitStack
from dataclasses import dataclass, field
from datetime import date
from pathlib import Path

import httpx
from sqlalchemy import select

from baton.bot.app import App, open_app
from baton.bot.channels import registry
from baton.bot.server import address, listen, make_server, make_site
from baton.features.conversations.receiving import Incoming
from baton.store.tables import metadata
from baton.workspace.settings import Settings

API_KEY = "key-for-tests"
TODAY = date(2027, 1, 15)
PATIENCE = 90  # seconds; only a failing test waits this long
_ROUTES = {}  # by the names of the channels


@dataclass
class Bot:
    root: Path
    app: App
    url: str | None = None
    http: httpx.AsyncClient | None = None  # sends the API key
    _stack: AsyncExitStack = field(default_factory=AsyncExitStack)

    @classmethod
    async def open(cls, root, *, serve=False, worker=False, reader=None, **settings):
        async with AsyncExitStack() as stack:
            listener = stack.enter_context(listen("127.0.0.1", 0)) if serve else None
            url = listener and address(listener)
            given = Settings(**{"api_key": API_KEY, "public_url": url, "drain_seconds": 5, **settings})
            opening = open_app(
                root, given, live=True, worker=worker, quiet=True, channels=registry.CHANNELS, reader=reader
            )
            app = await stack.enter_async_context(opening)
            http = await _serve(app, listener, stack) if listener else None
            return cls(root, app, url, http, stack.pop_all())

    @property
    def env(self):
        """What a command needs to find this bot's store."""
        return {"BATON_DATABASE_URL": self.app.settings.database_url or ""}

    async def close(self):
        await self._stack.aclose()

    async def say(self, text, conversation="c1", *, customer=None, today=TODAY, settled=True, channel="api", key=None):
        """The turn record: with its follow-ups or, unless `settled`, as of the first reply."""
        incoming = Incoming(conversation, text, channel, key, customer, today)
        async with asyncio.timeout(PATIENCE):
            return await self.app.desk.ask(incoming, settled=settled)

    async def rows(self, name, **where):
        """A table's rows, in the order of its key."""
        table = metadata.tables[name]
        query = select(table).filter_by(**where).order_by(*table.primary_key)
        return await self.app.database.read(lambda connection: list(connection.execute(query)))


async def _serve(app, listener, stack):
    site = make_site(app)
    # FastAPI works out a route's validators at its first call. The routes hold nothing of one bot, so all share them.
    site.router.routes = _ROUTES.setdefault(tuple(app.channels), site.router.routes)
    server = make_server(site)
    running = asyncio.create_task(server.serve([listener]))

    async def stop():
        server.should_exit = True
        await running

    stack.push_async_callback(stop)
    await eventually(lambda: server.started or running.done())
    headers = {"Authorization": f"Bearer {API_KEY}"}
    client = httpx.AsyncClient(base_url=address(listener), headers=headers, timeout=PATIENCE, trust_env=False)
    return await stack.enter_async_context(client)


async def eventually(look):
    """Calls `look`, plain or async, until it gives something true, and gives that."""
    pause = 0.01
    async with asyncio.timeout(PATIENCE):
        while True:
            seen = look()
            if seen := (await seen if inspect.isawaitable(seen) else seen):
                return seen
            await asyncio.sleep(pause)
            pause = min(pause * 1.1, 0.1)  # in a long wait, looking would take the processor from other tests


def cited(reply):
    return [f"{card.document}@{card.version}" for part in reply.parts for card in part.cards]


def set_aside(reply):
    return {f"{aside.document}@{aside.version}": aside.why for part in reply.parts for aside in part.set_aside}


def baton(*arguments, stdin="", env=None):
    """Runs the real command in a process of its own, which takes seconds."""
    command = [sys.executable, "-m", "baton", *map(str, arguments)]
    environment = {**os.environ, **(env or {})}
    return subprocess.run(command, input=stdin, capture_output=True, encoding="utf-8", env=environment, timeout=300)
