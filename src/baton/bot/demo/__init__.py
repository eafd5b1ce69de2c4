"""The bundled shop, Tern Outdoor, with a storefront to try it on and three specialists that misbehave on purpose."""

import secrets
import socket
import sys
from pathlib import Path

from baton.bot.app import App
from baton.bot.commands.serve import serve
from baton.bot.demo import back_office, page, specialists
from baton.bot.demo.folder import SHOP, demo_workspace
from baton.bot.demo.samples import run_samples
from baton.bot.server import address
from baton.features.accounts import accounts, audit
from baton.workspace.settings import Settings

__all__ = ["SHOP", "serve_demo"]
_ACCOUNT = "demo"


async def serve_demo(root: Path, listener: socket.socket) -> None:
    """Never uses a store that the environment names, since its page lets anyone sign in as a sample customer."""
    with demo_workspace(root, address(listener)):
        print(f"The demo keeps everything in {root}. Delete that folder to start afresh.", file=sys.stderr)
        unset = dict.fromkeys(("data_dir", "database_url", "redis_url", "public_url"))
        settings = Settings().model_copy(update={**unset, "widget_secret": secrets.token_urlsafe(32)})
        await serve(
            root, listener, settings, (page.router, specialists.router, back_office.router), (_invite,), run_samples
        )


async def _invite(app: App) -> None:
    now = app.clock()
    if not (account := await app.database.read(accounts.find_account, _ACCOUNT)):
        await app.database.write(accounts.add_account, _ACCOUNT, "admin", audit.COMMAND_LINE, now)
    elif not account.active:
        print(f"Sign in at {app.settings.public_url}/console. The account “{_ACCOUNT}” is disabled.", file=sys.stderr)
        return
    token = await app.database.write(accounts.make_link, _ACCOUNT, audit.COMMAND_LINE, now, sets_password=False)
    print(f"Open the staff's console, once, at {app.settings.public_url}/console/link/{token}", file=sys.stderr)
