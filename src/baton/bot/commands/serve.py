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
from baton.bot.starting import minding
from baton.features.accounts.accounts import list_accounts
from baton.workspace.settings import ADDRESS_FILE, Settings


async def serve(
    root: Path,
    listener: socket.socket,
    settings: Settings,
    extra: Sequence[APIRouter] = (),
    prepare: Sequence[Callable[[App], Awaitable[None]]] = (),
    alongside: Callable[[App], Coroutine[None, None, None]] | None = None,
) -> None:
    settings = settings.model_copy(update={"public_url": settings.public_url or address(listener)})
    async with minding(listener) as porter, open_app(root, settings, live=True, channels=CHANNELS) as app:
        (app.data_dir / ADDRESS_FILE).write_text(str(settings.public_url), "utf-8")
        for step in prepare:
            await step(app)
        accounts = await app.database.read(list_accounts)
        print(f"{app.shop.config.name} is served at {address(listener)}", file=sys.stderr)
        if not extra:  # the demo has a page of its own
            print(*_ways_in(app), sep="\n", file=sys.stderr)
        if not accounts:
            print(f"To use /console, run: baton account add {root} NAME --role admin", file=sys.stderr)
        surviving_sigterm()
        task = asyncio.create_task(alongside(app)) if alongside else None
        porter.hand_over(site := make_site(app, extra))
        try:
            await make_server(site).serve([listener])
        finally:
            if task:
                task.cancel()


def _ways_in(app: App) -> list[str]:
    settings, origins = app.settings, app.shop.config.widget.origins
    tag = f'<script src="{settings.public_url}/widget.js" async></script>'
    email = "in and out" if settings.imap_url else "out only, until BATON_IMAP_URL is set"
    return [
        f"  Console:  {settings.public_url}/console",
        f"  Widget:   {tag if origins else 'off until `widget.origins` in baton.yaml lists your site'}",
        f"  Telegram: {settings.telegram_intake or 'off until BATON_TELEGRAM_TOKEN is set'}",
        f"  Email:    {email if app.mailer else 'off until BATON_SMTP_URL is set'}",
        *([f"  Chatwoot: {settings.public_url}/chatwoot/webhook"] if settings.chatwoot_url else []),
        f"  HTTP API: {f'{settings.public_url}/api/v1' if settings.api_key else 'off until BATON_API_KEY is set'}",
    ]


def surviving_sigterm(then: Callable[[], None] = lambda: None) -> None:
    """Once it has stopped, uvicorn raises SIGTERM again, which would kill the turns and sends that are in hand."""
    loop = asyncio.get_running_loop()
    signal.signal(signal.SIGTERM, lambda *_: loop.is_closed() or loop.call_soon_threadsafe(then))
