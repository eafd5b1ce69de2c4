"""The one place where the parts are put together."""

import asyncio
import gc
import logging
import sys
from collections.abc import AsyncIterator, Awaitable, Callable, Sequence
from contextlib import AsyncExitStack, asynccontextmanager, suppress
from dataclasses import dataclass, field
from functools import cache, partial
from pathlib import Path
from tempfile import TemporaryDirectory

import httpx
import structlog

from baton.bot.authoring.supervisor import Supervisor
from baton.bot.background import every, running
from baton.bot.backoffice.approvals import Approvals
from baton.bot.backoffice.budget import Budget
from baton.bot.backoffice.gateway import Gateway
from baton.bot.backoffice.privacy import Retention
from baton.bot.backoffice.reminders import Reminders
from baton.bot.backoffice.rollout import CHECK_SECONDS, Rollout
from baton.bot.backoffice.tallying import Tallying
from baton.bot.backoffice.webhooks import Webhooks
from baton.bot.config import read_config
from baton.bot.crew import Confirm, Crew, SetupError, new_process_id
from baton.bot.crew.alone import Alone, place_of
from baton.bot.crew.presence import WITH_REDIS, Presence
from baton.bot.desk.channel import Channel
from baton.bot.desk.desk import Desk
from baton.bot.desk.exam import NOT_YET, examine, examine_once_reachable
from baton.bot.desk.passes import Passes
from baton.bot.desk.runner import Runner
from baton.bot.keys import agree_on_keys
from baton.bot.library import Library, open_library
from baton.bot.settings import Settings
from baton.bot.store.database import Database
from baton.bot.store.errors import StoreUnavailableError
from baton.bot.store.processes import Process
from baton.bot.workspace import Workspace
from baton.language.llm import Llm
from baton.language.text import digest

SWEEP_SECONDS = 2.0
RETENTION_SECONDS = 3600.0
Chore = tuple[float, Callable[[], Awaitable[None]]]  # how often, and what
log = structlog.get_logger()


@dataclass
class App:
    settings: Settings
    data_dir: Path
    secret: str  # signs Baton's own tokens, and never leaves it
    client: httpx.AsyncClient
    database: Database
    crew: Crew
    worker: bool  # true in `baton worker`, which serves no pages and imports no documents
    workspace: Workspace
    passes: Passes
    desk: Desk
    runner: Runner
    approvals: Approvals
    webhooks: Webhooks
    library: Library
    rollout: Rollout
    supervisor: Supervisor
    running: dict[str, object] = field(default_factory=dict)  # what each channel's `run` gave, for its routes

    async def sweep(self) -> None:
        """Picks up the turns and sends that a crash or a lost wake-up left undone."""
        await self.desk.backlog.recount()
        await self.runner.sweep()
        await self.desk.courier.sweep()


@asynccontextmanager
async def open_app(
    root: Path,
    settings: Settings,
    *,
    live: bool,
    worker: bool = False,
    quiet: bool = False,
    channels: Sequence[Channel] = (),
) -> AsyncIterator[App]:
    """Unless `live`, conversations go to a throw-away store, and no channel runs."""
    given = settings
    if live:
        _check_setup(settings, worker)
    else:
        own = {"database_url": None, "redis_url": None, "concurrency": settings.concurrency or 1}
        settings = settings.model_copy(update=own)
    read_config(root)
    _spare_the_collector()
    _log_to_stderr(logging.ERROR if quiet else logging.INFO)
    async with AsyncExitStack() as stack:
        live_dir = settings.make_data_dir(root) if live else settings.data_dir_of(root)
        data_dir = live_dir if live else Path(stack.enter_context(TemporaryDirectory()))
        database = Database(settings.store_url(data_dir))
        stack.callback(database.close)
        # The shop's systems know the live signing key, and `chat` and `eval` call them too.
        keys = await agree_on_keys(settings, database, live_dir, live)
        crew = await _join_crew(stack, settings, database, data_dir, keys.secret)
        # Hung specialists must not use up the connections that others need.
        client = await stack.enter_async_context(httpx.AsyncClient(limits=httpx.Limits(max_connections=None)))
        passes = Passes(database, keys.secret, crew.web_url)
        workspace = Workspace(root, client, keys.signing, passes.share)
        opening = open_library(workspace, database, given, crew.id, live=live, imports_folder=not worker)
        library = await stack.enter_async_context(opening)
        desk = Desk(database, library.shop, library.current, crew, settings, _llm(settings, client))
        library.supply(desk)
        desk.channels = {channel.name: channel for channel in channels}
        desk.obeys_mode = live
        approvals = Approvals(desk, Gateway(desk, client, workspace.signing_key))
        webhooks = Webhooks(desk, client, workspace.signing_key)
        app = App(
            settings, data_dir, keys.secret, client, database, crew, worker, workspace, passes, desk, Runner(desk),
            approvals, webhooks, library, Rollout(desk), Supervisor(desk, library),
        )  # fmt: skip
        retention = Retention(database, lambda: desk.shop.config.retention_days, lambda: desk.clock())
        in_every_process: list[Chore] = [(SWEEP_SECONDS, app.sweep)]
        # What is said in a throw-away store must reach no other system, so these run only when live.
        in_one_process: list[Chore] = [
            (SWEEP_SECONDS, approvals.sweep),
            (SWEEP_SECONDS, webhooks.sweep),
            (SWEEP_SECONDS, Reminders(desk).remind),
            (SWEEP_SECONDS, Tallying(desk).sweep),
            (CHECK_SECONDS, app.rollout.check),
            (RETENTION_SECONDS, retention.sweep),
        ]
        if live:
            in_every_process += [(SWEEP_SECONDS, app.rollout.look), (SWEEP_SECONDS, desk.learning.sweep)]
        if live and not worker:
            in_every_process += [(SWEEP_SECONDS, app.supervisor.look), (SWEEP_SECONDS, app.supervisor.work)]
        if desk.llm:
            budget = Budget(database, desk.llm)
            await budget.settle()
            stack.push_async_callback(_if_possible, budget.settle)
            in_every_process.append((SWEEP_SECONDS, budget.settle))
            if live:
                await stack.enter_async_context(running(examine_once_reachable(desk.llm, desk.shop.config.languages)))
            else:
                await examine(desk.llm, desk.shop.config.languages)
        await stack.enter_async_context(crew.working(app.runner))
        for part in (desk.courier, app.runner, approvals, webhooks):
            stack.push_async_callback(part.close)
        await stack.enter_async_context(running(_do(in_every_process)))
        for channel in channels:
            if live and channel.run:
                app.running[channel.name] = await stack.enter_async_context(channel.run(app))
        # After the channels, so that the staff's chat is known before the first alert.
        if live:
            await stack.enter_async_context(running(crew.lead("chores", partial(_do, in_one_process))))
        stack.callback(desk.wind_down)
        yield app


@cache
def _spare_the_collector() -> None:
    """What has been imported stays for good, and each full collection would stop every turn to go through it."""
    gc.freeze()


def _check_setup(settings: Settings, worker: bool) -> None:
    both = "set BATON_DATABASE_URL to PostgreSQL and BATON_REDIS_URL to Redis, the same for every process"
    if not settings.redis_url:
        if worker:
            raise SetupError(f"a worker gets its work through Redis: {both}. `baton serve` alone needs no worker")
        if not settings.concurrency:
            raise SetupError(f"nothing would answer: a server that takes no turns needs workers. For those, {both}")
    elif not (settings.database_url or "").startswith("postgres"):
        raise SetupError(f"processes cannot share an SQLite store: {both}, or unset BATON_REDIS_URL to run just one")
    elif not settings.redis_url.startswith(("redis://", "rediss://", "unix://")):
        raise SetupError("BATON_REDIS_URL: expected redis://:password@host:6379/0, or rediss:// for TLS")
    elif worker and not settings.concurrency:
        raise SetupError("BATON_CONCURRENCY is 0, so this worker would take no turns; unset it, or pass --concurrency")


async def _join_crew(
    stack: AsyncExitStack, settings: Settings, database: Database, data_dir: Path, secret: str
) -> Crew:
    name = f"baton-{digest('crew', secret)[:12]}"  # so that several shops can use one Redis
    kind = f"{WITH_REDIS} {name}" if settings.redis_url else place_of(data_dir)
    me = Process(new_process_id(), kind, settings.public_url, settings.telegram_intake)
    presence = Presence(database, me, settings.lease_seconds)
    if not database.embedded:
        await stack.enter_async_context(presence.held())
    if not settings.redis_url:
        return Alone(me.id, data_dir, settings.public_url)
    from baton.bot.crew.shared import Shared  # the embedded set-up never imports redis or docket

    crew = Shared(presence, settings.redis_url, name)
    await stack.enter_async_context(crew.link.held())
    return crew


async def _do(chores: Sequence[Chore], _: Confirm | None = None) -> None:
    """Each is safe to run twice, so none needs to confirm that this process still has the duty."""
    await asyncio.gather(*(every(seconds, chore) for seconds, chore in chores))


async def _if_possible(step: Callable[[], Awaitable[None]]) -> None:
    with suppress(StoreUnavailableError):
        await step()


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


def _llm(settings: Settings, client: httpx.AsyncClient) -> Llm | None:
    if not settings.llm_url:
        return None
    budgets = (settings.llm_calls_per_turn, settings.llm_tokens_per_day)
    return Llm(client, settings.llm_url, settings.llm_model, settings.llm_api_key, *budgets, barred=NOT_YET)
