"""The bundled shop, Tern Outdoor, with a storefront to try it on and three specialists that misbehave on purpose."""

import secrets
import shutil
import socket
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from baton.bot.app import App
from baton.bot.commands.serve import serve
from baton.bot.demo import page, specialists
from baton.bot.demo.samples import run_samples
from baton.bot.server import address
from baton.bot.settings import Settings
from baton.bot.store import accounts, audit

SHOP = Path(__file__).parent / "shop"
_EXTRAS = Path(__file__).parent / "extras"


async def serve_demo(listener: socket.socket) -> None:
    """Runs on a copy with a throw-away store, since its page lets anyone sign in as a sample customer."""
    with TemporaryDirectory() as temporary:
        root = Path(shutil.copytree(SHOP, Path(temporary) / "tern", copy_function=shutil.copyfile))
        shutil.copytree(_EXTRAS / "knowledge", root / "knowledge", dirs_exist_ok=True)
        extras = (_EXTRAS / "baton.yaml").read_text("utf-8").replace("$demo", address(listener))
        (root / "baton.yaml").write_text((SHOP / "baton.yaml").read_text("utf-8") + extras, "utf-8")
        unset = dict.fromkeys(("data_dir", "database_url", "redis_url", "public_url"))
        settings = Settings().model_copy(update={**unset, "widget_secret": secrets.token_urlsafe(32)})
        await serve(root, listener, settings, (page.router, specialists.router), (_invite,), run_samples)


async def _invite(app: App) -> None:
    now = app.desk.clock()
    await app.database.write(accounts.add_account, "demo", "admin", audit.COMMAND_LINE, now)
    token = await app.database.write(accounts.make_link, "demo", audit.COMMAND_LINE, now, sets_password=False)
    print(f"Open the staff's console, once, at {app.settings.public_url}/console/link/{token}", file=sys.stderr)
