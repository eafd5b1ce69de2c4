"""The one place where the parts are put together."""

import asyncio
import logging
import sys
from collections.abc import AsyncIterator, Awaitable, Callable, Sequence
from contextlib import AsyncExitStack, asynccontextmanager
from dataclasses import dataclass, field
from datetime import UTC, datetime
from pathlib import Path
from tempfile import TemporaryDirectory

import httpx
import structlog

from baton.bot.config import read_config
from baton.bot.desk.approvals import Approvals
from baton.bot.desk.channel import Channel
from baton.bot.desk.desk import Desk
from baton.bot.desk.gateway import Gateway
from baton.bot.desk.passes import Passes
from baton.bot.desk.privacy import Retention
from baton.bot.desk.reminders import Reminders
from baton.bot.desk.tallying import Tallying
from baton.bot.desk.webhooks import Webhooks
from baton.bot.library import Library, open_library
from baton.bot.settings import Settings, stored_secret
from baton.bot.store import turns
from baton.bot.store.database import Database
from baton.bot.workspace import Workspace
from baton.language.llm import Llm

SWEEP_SECONDS = 2.0
RETENTION_SECONDS = 3600.0
log = structlog.get_logger()


@dataclass
class App:
    settings: Settings
    data_dir: Path
    secret: str  # signs Baton's own tokens, and never leaves it
    client: httpx.AsyncClient
    database: Database
    workspace: Workspace
    passes: Passes
    desk: Desk
    approvals: Approvals
    webhooks: Webhooks
    library: Library
    running: dict[str, object] = field(default_factory=dict)  # what each channel's `run` gave, for its routes


@asynccontextmanager
async def open_app(
    root: Path, settings: Settings, *, live: bool, quiet: bool = False, channels: Sequence[Channel] | None = None
) -> AsyncIterator[App]:
    """Unless `live`, conversations go to a throw-away store, and no channel runs."""
    if channels is None:
        channels = _registered() if live else ()
    read_config(root)
    _log_to_stderr(logging.ERROR if quiet else logging.INFO)
    async with AsyncExitStack() as stack:
        live_dir = settings.data_dir or root / ".baton"
        data_dir = live_dir if live else Path(stack.enter_context(TemporaryDirectory()))
        data_dir.mkdir(mode=0o700, parents=True, exist_ok=True)
        database = Database((live and settings.database_url) or f"sqlite:///{data_dir / 'baton.db'}")
        stack.callback(database.close)
        # Hung specialists must not use up the connections that others need.
        client = await stack.enter_async_context(httpx.AsyncClient(limits=httpx.Limits(max_connections=None)))
        passes = Passes(database, stored_secret(data_dir / "secret.key"), settings.public_url)
        # The shop's systems know the live key, and `chat` and `eval` call them too.
        key_file = next(filter(Path.exists, [live_dir / "signing.key"]), data_dir / "signing.key")
        workspace = Workspace(root, client, settings.signing_key or stored_secret(key_file), passes.share)
        library = await stack.enter_async_context(open_library(workspace, database, settings, live=live))
        desk = Desk(database, library.shop, await _llm(settings, client, database))
        library.supply(desk)
        desk.channels = {channel.name: channel for channel in channels}
        stack.push_async_callback(desk.close)
        approvals = Approvals(desk, Gateway(desk, client, workspace.signing_key))
        webhooks = Webhooks(desk, client, workspace.signing_key)
        app = App(
            settings, data_dir, passes.secret, client, database, workspace, passes, desk, approvals, webhooks, library
        )
        # What is said in a throw-away store must reach no other system.
        for worker in (approvals, webhooks) if live else ():
            stack.push_async_callback(worker.close)
            stack.callback(asyncio.create_task(every(SWEEP_SECONDS, worker.sweep)).cancel)
        retention = Retention(database, lambda: desk.shop.config.retention_days, lambda: desk.clock())
        chores = ((SWEEP_SECONDS, desk.sweep), (RETENTION_SECONDS, retention.sweep))
        for seconds, chore in chores:
            stack.callback(asyncio.create_task(every(seconds, chore)).cancel)
        for channel in channels:
            if live and channel.run:
                app.running[channel.name] = await stack.enter_async_context(channel.run(app))
        # After the channels, so that the staff's chat is known before the first alert.
        if live:
            reminders = Reminders(desk, settings.public_url)
            stack.callback(asyncio.create_task(every(SWEEP_SECONDS, reminders.remind)).cancel)
            stack.callback(asyncio.create_task(every(SWEEP_SECONDS, Tallying(desk).sweep)).cancel)
        yield app


def _registered() -> Sequence[Channel]:
    # Channels import `App`, so they can be imported only once this module is.
    from baton.bot.channels.registry import CHANNELS

    return CHANNELS


async def every(seconds: float, chore: Callable[[], Awaitable[None]]) -> None:
    while True:
        try:
            await chore()
        except Exception:  # a full disk or a lost database passes, and the chore must still be running then
            log.exception("chore_failed", chore=chore.__name__)
        await asyncio.sleep(seconds)


def _log_to_stderr(level: int) -> None:
    # The default traceback shows local variables, and those hold customers' text and keys.
    renderer = structlog.dev.ConsoleRenderer(
        colors=sys.stderr.isatty(), exception_formatter=structlog.dev.plain_traceback
    )
    structlog.configure(
        [structlog.processors.add_log_level, structlog.processors.TimeStamper("iso"), renderer],
        structlog.make_filtering_bound_logger(level),
        logger_factory=lambda *_: structlog.PrintLogger(sys.stderr),
    )


async def _llm(settings: Settings, client: httpx.AsyncClient, database: Database) -> Llm | None:
    if not settings.llm_url:
        return None
    midnight = datetime.now(UTC).replace(hour=0, minute=0, second=0, microsecond=0)
    spent = {midnight.date(): await database.read(turns.tokens_since, midnight.timestamp())}
    budgets = (settings.llm_calls_per_turn, settings.llm_tokens_per_day)
    return Llm(client, settings.llm_url, settings.llm_model, settings.llm_api_key, *budgets, spent)
