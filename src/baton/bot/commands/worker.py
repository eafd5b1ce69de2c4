"""`baton worker`."""

import asyncio
import socket
import sys
from pathlib import Path

from baton.bot.app import open_app
from baton.bot.channels.registry import CHANNELS
from baton.bot.commands.serve import surviving_sigterm
from baton.bot.server import address, make_health_site, make_server
from baton.bot.starting import minding
from baton.workspace.settings import Settings


async def work(root: Path, listener: socket.socket | None, settings: Settings) -> None:
    async with minding(listener) as porter, open_app(root, settings, live=True, worker=True, channels=CHANNELS) as app:
        health = f"; its health is at {address(listener)}/healthz" if listener else ""
        ready = f"{app.shop.config.name}: this worker takes up to {settings.concurrency} turns at once{health}"
        stop = asyncio.Event()
        surviving_sigterm(stop.set)
        print(ready, file=sys.stderr)
        porter.hand_over(site := make_health_site(app))
        await (make_server(site).serve([listener]) if listener else stop.wait())
