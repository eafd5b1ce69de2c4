"""`baton serve`."""

import socket
import sys
from collections.abc import Sequence
from pathlib import Path

from fastapi import APIRouter

from baton.bot.app import open_app
from baton.bot.channels.web.server import address, make_server, make_site
from baton.bot.settings import Settings


async def serve(root: Path, listener: socket.socket, settings: Settings, extra: Sequence[APIRouter] = ()) -> None:
    settings = settings.model_copy(update={"public_url": settings.public_url or address(listener)})
    async with open_app(root, settings, live=True) as app:
        print(f"{app.desk.shop.config.name} is served at {address(listener)}", file=sys.stderr)
        if not settings.api_key:
            print("BATON_API_KEY is not set, so the API refuses every call.", file=sys.stderr)
        await make_server(make_site(app, extra)).serve([listener])
