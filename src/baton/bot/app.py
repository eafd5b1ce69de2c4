"""The one place where the parts are put together."""

import asyncio
import gc
import logging
import sys
from collections.abc import AsyncIterator, Awaitable, Callable, Sequence
from contextlib import AbstractAsyncContextManager, AsyncExitStack, asynccontextmanager, suppress
from dataclasses import dataclass, field
from functools import cache, partial
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TYPE_CHECKING

import httpx
import structlog

from baton.features.analytics.tallying import Tallying
from baton.features.approvals.approvals import Approvals
from baton.features.approvals.gateway import Gateway
from baton.features.articles.supervisor import Supervisor
from baton.features.conversations.channel import Channel
from baton.features.conversations.desk import Desk
from baton.features.corrections.refitting import RouteCorrections
from baton.features.llm.budget import Budget
from baton.features.llm.exam import NOT_YET, examine, examine_once_reachable
from baton.features.privacy.service import Retention
from baton.features.publishing.current import Library
from baton.features.publishing.opening import open_library
from baton.features.publishing.owner import Claimant, claim_store
from baton.features.rollout.rollout import CHECK_SECONDS, Rollout
from baton.features.tickets.reminders import Reminders
from baton.features.turns.runner import Runner
from baton.features.turns.specialist_tokens import SpecialistTokens
from baton.features.webhooks.delivery import Webhooks
from baton.knowledge.reader import Reader
from baton.language.llm import Llm
from baton.store.database import Database
from baton.store.errors import StoreUnavailableError
from baton.store.keys import agree_on_keys
from baton.workers.background import every, running
from baton.workers.joining import check_setup, join_workers
from baton.workers.workers import Confirm, Workers
from baton.workspace.config import read_config
from baton.workspace.proxies import checked_proxies
from baton.workspace.settings import Settings
from baton.workspace.shop import Workspace

if TYPE_CHECKING:
    from fastapi import APIRouter

SWEEP_SECONDS = 2.0
RETENTION_SECONDS = 3600.0
SILENCE_SECONDS = 15.0
Chore = tuple[float, Callable[[], Awaitable[None]]]  # how often, and what
log = structlog.get_logger()


@dataclass(frozen=True)
class ServedChannel(Channel):
    """A channel with routes of its own, or with something to run beside the server."""

    routers: Sequence["APIRouter"] = ()
    run: Callable[["App"], AbstractAsyncContextManager[object]] | None = None  # held open while the app is live


@dataclass
class App:
    settings: Settings
    data_dir: Path
    secret: str  # signs Baton's own tokens, and never leaves it
    client: httpx.AsyncClient
    database: Database
    workers: Workers
    worker: bool  # true in `baton worker`, which serves no pages and imports no documents
    workspace: Workspace
    specialist_tokens: SpecialistTokens
    desk: Desk
    runner: Runner
    approvals: Approvals
    webhooks: Webhooks
    library: Library
    rollout: Rollout
    supervisor: Supervisor
    route_corrections: RouteCorrections
    tallying: Tallying
    channels: Sequence[ServedChannel]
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
    channels: Sequence[ServedChannel] = (),
    reader: Reader | None = None,
) -> AsyncIterator[App]:
    """Unless `live`, conversations go to a throw-away store, and no channel runs. A `reader` replaces the models'."""
    given = settings
    if live:
        check_setup(settings, worker)
    else:
        own = {"database_url": None, "redis_url": None, "concurrency": settings.concurrency or 1}
        settings = settings.model_copy(update=own)
    read_config(root)
    _spare_the_collector()
    _log_to_stderr(logging.ERROR if quiet else logging.INFO)
    checked_proxies()
    async with AsyncExitStack() as stack:
        live_dir = settings.make_data_dir(root) if live else settings.data_dir_of(root)
        data_dir = live_dir if live else Path(stack.enter_context(TemporaryDirectory()))
        database = Database(settings.store_url(data_dir))
        stack.callback(database.close)
        if live and not worker:  # a worker takes nothing from its folder into the store
            await database.write(claim_store, Claimant.at(root))
        # The shop's systems know the live signing key, and `chat` and `eval` call them too.
        keys = await agree_on_keys(settings, database, live_dir, live)
        workers = await join_workers(stack, settings, database, data_dir, keys.secret)
        # Hung specialists must not use up the connections that others need.
        client = await stack.enter_async_context(httpx.AsyncClient(limits=httpx.Limits(max_connections=None)))
        specialist_tokens = SpecialistTokens(database, keys.secret, workers.web_url)
        workspace = Workspace(root, client, keys.signing, specialist_tokens.share, reader)
        opening = open_library(workspace, database, given, live=live, imports_folder=not worker)
        async with running(_report_loading()):
            library = await stack.enter_async_context(opening)
        desk = Desk(database, library.shop, library.current, workers, settings, _llm(settings, client))
        library.supply(desk)
        desk.channels = {channel.name: channel for channel in channels}
        desk.obeys_mode = live
        approvals = Approvals(desk, Gateway(desk, client, workspace.signing_key))
        webhooks = Webhooks(database, lambda: desk.shop.config, lambda: desk.clock(), client, workspace.signing_key)
        routes = RouteCorrections(database, lambda: desk.shop, lambda: desk.clock())
        tallying = Tallying(database, lambda: desk.shop.config.timezone)
        app = App(
            settings, data_dir, keys.secret, client, database, workers, worker, workspace, specialist_tokens, desk,
            Runner(desk, routes), approvals, webhooks, library, Rollout(desk), Supervisor(desk, library, routes),
            routes, tallying, channels,
        )  # fmt: skip
        await _start(stack, app, live)
        yield app


async def _start(stack: AsyncExitStack, app: App, live: bool) -> None:
    """The parts stop in the opposite order."""
    desk, chores = app.desk, _in_every_process(app, live)
    if llm := desk.llm:
        budget = Budget(app.database, llm)
        await budget.settle()
        stack.push_async_callback(_if_possible, budget.settle)
        chores.append((SWEEP_SECONDS, budget.settle))
        if live:
            await stack.enter_async_context(running(examine_once_reachable(llm, desk.shop.config.languages)))
        else:
            await examine(llm, desk.shop.config.languages)
    await stack.enter_async_context(app.workers.working(app.runner))
    for part in (desk.courier, app.runner, app.approvals, app.webhooks):
        stack.push_async_callback(part.close)
    await stack.enter_async_context(running(_do(chores)))
    if live:  # what is said in a throw-away store must reach no other system
        for channel in app.channels:
            if channel.run:
                app.running[channel.name] = await stack.enter_async_context(channel.run(app))
        # After the channels, so that the staff's chat is known before the first alert.
        await stack.enter_async_context(running(app.workers.lead("chores", partial(_do, _in_one_process(app)))))
    stack.callback(desk.wind_down)


async def _report_loading() -> None:
    """A first start takes minutes, and would look like a hang."""
    for times in count(1):
        await asyncio.sleep(SILENCE_SECONDS)
        why = " Models and new documents are prepared once, so the next start is quicker." if times == 1 else ""
        print(f"Still loading the workspace ({times * SILENCE_SECONDS:.0f} s).{why}", file=sys.stderr)


def _in_every_process(app: App, live: bool) -> list[Chore]:
    chores: list[Chore] = [(SWEEP_SECONDS, app.sweep)]
    if live:
        chores += [(SWEEP_SECONDS, app.rollout.look), (SWEEP_SECONDS, app.route_corrections.sweep)]
    if live and not app.worker:
        chores += [(SWEEP_SECONDS, app.supervisor.look), (SWEEP_SECONDS, app.supervisor.work)]
    return chores


def _in_one_process(app: App) -> list[Chore]:
    desk = app.desk
    retention = Retention(app.database, lambda: desk.shop.config.retention_days, lambda: desk.clock())
    return [
        (SWEEP_SECONDS, app.approvals.sweep),
        (SWEEP_SECONDS, app.webhooks.sweep),
        (SWEEP_SECONDS, Reminders(desk).remind),
        (SWEEP_SECONDS, app.tallying.sweep),
        (CHECK_SECONDS, app.rollout.check),
        (RETENTION_SECONDS, retention.sweep),
    ]


@cache
def _spare_the_collector() -> None:
    """What has been imported stays for good, and each full collection would stop every turn to go through it."""
    gc.freeze()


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
