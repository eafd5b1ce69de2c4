"""`baton serve`."""

import asyncio
import signal
import socket
import sys
from collections.abc import Awaitable, Callable, Coroutine, Sequence
from pathlib import Path

from fastapi import APIRouter

from baton.bot.app import App, open_app
from baton.bot.channels.registry import CHANNELS
from baton.bot.server import address, make_server, make_site
from baton.bot.settings import Settings
from baton.bot.store.accounts import list_accounts


async def serve(
    root: Path,
    listener: socket.socket,
    settings: Settings,
    extra: Sequence[APIRouter] = (),
    prepare: Sequence[Callable[[App], Awaitable[None]]] = (),
    alongside: Callable[[App], Coroutine[None, None, None]] | None = None,
) -> None:
    settings = settings.model_copy(update={"public_url": settings.public_url or address(listener)})
    async with open_app(root, settings, live=True, channels=CHANNELS) as app:
        print(f"{app.desk.shop.config.name} is served at {address(listener)}", file=sys.stderr)
        if not settings.api_key:
            print("BATON_API_KEY is not set, so the API refuses every call.", file=sys.stderr)
        for step in prepare:
            await step(app)
        if not await app.database.read(list_accounts):
            print(f"To use /console, run: baton account add {root} NAME --role admin", file=sys.stderr)
        surviving_sigterm()
        task = asyncio.create_task(alongside(app)) if alongside else None
        try:
            await make_server(make_site(app, extra)).serve([listener])
        finally:
            if task:
                task.cancel()


def surviving_sigterm(then: Callable[[], None] = lambda: None) -> None:
    """Once it has stopped, uvicorn raises SIGTERM again, which would kill the turns and sends that are in hand."""
    loop = asyncio.get_running_loop()
    signal.signal(signal.SIGTERM, lambda *_: loop.is_closed() or loop.call_soon_threadsafe(then))
