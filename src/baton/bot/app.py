"""The one place where the parts are put together."""

import asyncio
import gc
import logging
import math
import sys
import time
from collections.abc import AsyncIterator, Awaitable, Callable, Sequence
from contextlib import AbstractAsyncContextManager, AsyncExitStack, asynccontextmanager, suppress
from dataclasses import dataclass, field
from functools import cache, partial
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TYPE_CHECKING

import httpx
import structlog

from baton.bot.starting import reported
from baton.coordinator.written import load_checker
from baton.features.analytics.tallying import Tallying
from baton.features.approvals.approvals import Approvals
from baton.features.approvals.automatic import REVIEW
from baton.features.approvals.gateway import Gateway
from baton.features.articles.gap_list import GapList
from baton.features.articles.supervisor import Supervisor
from baton.features.conversations.admission import Backlog
from baton.features.conversations.channel import Channel
from baton.features.conversations.courier import Courier
from baton.features.conversations.receiving import Desk
from baton.features.corrections.refitting import RouteCorrections
from baton.features.guests.sending import CODE_SECONDS, CodeSender
from baton.features.llm.budget import Budget
from baton.features.llm.exam import NOT_YET, examine, examine_until_passed
from baton.features.llm.recording import RecordedLlm, Recording
from baton.features.mail.mailer import Mailer, mailer_for
from baton.features.privacy.service import Retention
from baton.features.publishing.current import Library
from baton.features.publishing.opening import open_library
from baton.features.publishing.owner import Applicant, take_store
from baton.features.rollout.rollout import CHECK_SECONDS, Rollout
from baton.features.tickets import alerts
from baton.features.turns.runner import Runner
from baton.features.turns.specialist_tokens import SpecialistTokens
from baton.features.webhooks.delivery import Webhooks
from baton.knowledge.reader import Reader
from baton.language.llm import Llm
from baton.store.database import Database
from baton.store.errors import StoreUnavailableError
from baton.store.keys import agree_on_keys
from baton.store.news import Changed, JobDue, News, QueueChanged, TurnDue
from baton.workers.background import every, running
from baton.workers.joining import check_setup, join_workers
from baton.workers.signals import STAFF
from baton.workers.workers import Confirm, Workers
from baton.workspace.config import read_config
from baton.workspace.proxies import checked_proxies
from baton.workspace.settings import Settings
from baton.workspace.shop import Shop, Workspace

if TYPE_CHECKING:
    from fastapi import APIRouter

SWEEP_SECONDS = 2.0
RETENTION_SECONDS = 3600.0
_DOWNLOAD_AGAIN_SECONDS = 600.0
Chore = tuple[float, Callable[[], Awaitable[None]]]  # how often, and what
log = structlog.get_logger()


@dataclass(frozen=True)
class ServedChannel(Channel):
    """A channel with routes of its own, or with something to run beside the server."""

    routers: Sequence["APIRouter"] = ()
    run: Callable[["App"], AbstractAsyncContextManager[object]] | None = None  # held open while the app is live


@dataclass
class App:
    """The running process. Routes and commands take its parts from here; a feature is handed only those it needs."""

    settings: Settings
    data_dir: Path
    secret: str  # signs Baton's own tokens, and never leaves it
    client: httpx.AsyncClient
    database: Database
    workers: Workers
    workspace: Workspace
    library: Library
    specialist_tokens: SpecialistTokens
    llm: Llm | None
    channels: dict[str, ServedChannel]  # one that is not here behaves as the API does
    live: bool
    worker: bool  # true in `baton worker`, which serves no pages and imports no documents
    mailer: Mailer | None  # None until SMTP is set up
    clock: Callable[[], float] = time.time
    running: dict[str, object] = field(default_factory=dict)  # what each channel's `run` gave, for its routes

    def __post_init__(self) -> None:
        database, workers, library, signing_key = self.database, self.workers, self.library, self.workspace.signing_key
        # Looked up at each call: an edit replaces the shop, and the demo's samples replace the clock.
        shop, clock = lambda: self.shop, lambda: self.clock()
        database.on_commit = self._pass_on
        self.backlog = Backlog(database, self.settings.max_backlog)
        self.desk = Desk(database, workers, self.backlog, self.channels, shop, clock)
        self.courier = Courier(database, workers.signals, lambda: self.shop.config.chat, clock)
        self.route_corrections = RouteCorrections(database, shop, clock)
        self.runner = Runner(
            database, workers, library, clock, self.llm, self.channels, self.route_corrections, self.courier,
            self.backlog, self.settings.concurrency, obeys_mode=self.live,
            code_secret=self.secret if self.live and self.mailer else None,
        )  # fmt: skip
        self.code_sender = self.mailer and CodeSender(database, shop, clock, self.mailer, self.secret)
        self.approvals = Approvals(database, shop, clock, Gateway(database, shop, clock, self.client, signing_key))
        self.webhooks = Webhooks(database, lambda: self.shop.config, clock, self.client, signing_key)
        self.rollout = Rollout(database, library, clock, workers.web_url)
        gaps = GapList(database, library, clock, self.route_corrections)
        self.supervisor = Supervisor(database, library, clock, gaps, self.llm)
        self.tallying = Tallying(database, lambda: self.shop.config.timezone)
        self.retention = Retention(database, lambda: self.shop.config.retention_days, clock)

    @property
    def shop(self) -> Shop:
        """As last loaded. `library.current()` makes sure that it is the latest."""
        return self.library.shop

    @property
    def closing(self) -> bool:
        return self.desk.closes_at < math.inf

    def wind_down(self) -> None:
        """Starts the time that turns in flight, and the calls that wait for them, have to finish."""
        if not self.closing:
            self.desk.closes_at = time.monotonic() + self.settings.drain_seconds
            self.workers.wind_down()
            self.workers.signals.close()

    async def finish_turns(self) -> None:
        self.wind_down()
        await self.runner.close(max(0, self.desk.closes_at - time.monotonic()))

    async def keep_checker_loaded(self) -> None:
        """A chore, since `wording` may be changed while the server runs."""
        if not await load_checker(self.shop.team):
            await asyncio.sleep(_DOWNLOAD_AGAIN_SECONDS)

    async def remind(self) -> None:
        await alerts.remind(self.database, self.shop.config, self.workers.web_url(), self.clock())

    async def sweep(self) -> None:
        """Picks up the turns and sends that a crash or a lost wake-up left undone."""
        await self.backlog.recount()
        await self.runner.sweep()
        await self.courier.sweep()

    def _pass_on(self, news: Sequence[News]) -> None:
        """Wakes whoever waits for the news of a commit, in this process or another."""
        for each in news:
            match each:
                case TurnDue():
                    self.workers.hand_out(each)
                case JobDue(job, subject):
                    self.workers.signals.call(job, subject)
                case Changed(conversation):
                    self.workers.signals.notify(conversation)
                case QueueChanged():
                    self.workers.signals.notify(STAFF)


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
    recording: Recording | None = None,
) -> AsyncIterator[App]:
    """Unless `live`, conversations go to a throw-away store, and no channel runs. A `reader` replaces the models'."""
    given, settings = settings, _settings_for(settings, live=live, worker=worker)
    read_config(root)
    mailer = mailer_for(settings)
    _spare_the_collector()
    _log_to_stderr(logging.ERROR if quiet else logging.INFO)
    checked_proxies()
    async with AsyncExitStack() as stack:
        live_dir = settings.make_data_dir(root) if live else settings.data_dir_of(root)
        data_dir = live_dir if live else Path(stack.enter_context(TemporaryDirectory()))
        database = Database(settings.store_url(data_dir))
        stack.callback(database.close)
        if live and not worker:  # a worker takes nothing from its folder into the store
            await database.write(take_store, Applicant.at(root))
        # The shop's systems know the live signing key, and `chat` and `eval` call them too.
        keys = await agree_on_keys(settings, database, live_dir, live)
        workers = await join_workers(stack, settings, database, data_dir, keys.secret)
        # Hung specialists must not use up the connections that others need.
        client = await stack.enter_async_context(httpx.AsyncClient(limits=httpx.Limits(max_connections=None)))
        specialist_tokens = SpecialistTokens(database, keys.secret, workers.web_url)
        token = settings.orders_token.get_secret_value().strip() if settings.orders_token else ""
        workspace = Workspace(root, client, keys.signing, specialist_tokens.share, reader, orders_token=token)
        opening = open_library(workspace, database, given, live=live, imports_folder=not worker)
        async with reported():
            library = await stack.enter_async_context(opening)
        app = App(
            settings, data_dir, keys.secret, client, database, workers, workspace, library, specialist_tokens,
            _llm(settings, client, recording), {channel.name: channel for channel in channels}, live, worker, mailer,
        )  # fmt: skip
        await _start(stack, app)
        yield app


def _settings_for(given: Settings, *, live: bool, worker: bool) -> Settings:
    """A process that is not live shares nothing with others, and takes its own turns."""
    if not live:
        return given.model_copy(update={"database_url": None, "redis_url": None, "concurrency": given.concurrency or 1})
    check_setup(given, worker)
    return given


async def _start(stack: AsyncExitStack, app: App) -> None:
    """The parts stop in the opposite order."""
    chores = _in_every_process(app)
    if llm := app.llm:
        budget = Budget(app.database, llm)
        await budget.settle()
        stack.push_async_callback(_if_possible, budget.settle)
        await load_checker(app.shop.team)
        chores += [(SWEEP_SECONDS, budget.settle), (SWEEP_SECONDS, app.keep_checker_loaded)]
        if app.live:
            await stack.enter_async_context(running(examine_until_passed(llm, app.shop.config.languages)))
        elif llm.barred:
            await examine(llm, app.shop.config.languages)
    await stack.enter_async_context(app.workers.working(app.runner))
    for close in (app.courier.close, app.finish_turns, app.approvals.close, app.webhooks.close):
        stack.push_async_callback(close)
    if app.code_sender:
        stack.push_async_callback(app.code_sender.close)
    await stack.enter_async_context(running(_do(chores)))
    if app.live:  # what is said in a throw-away store must reach no other system
        app.workers.signals.answer(REVIEW, lambda proposal: app.approvals.review_soon(int(proposal)))
        for channel in app.channels.values():
            if channel.run:
                app.running[channel.name] = await stack.enter_async_context(channel.run(app))
        # After the channels, so that the staff's chat is known before the first alert.
        await stack.enter_async_context(running(app.workers.lead("chores", partial(_do, _in_one_process(app)))))
    stack.callback(app.wind_down)


def _in_every_process(app: App) -> list[Chore]:
    chores: list[Chore] = [(SWEEP_SECONDS, app.sweep)]
    if app.live:
        chores += [(SWEEP_SECONDS, app.rollout.look), (SWEEP_SECONDS, app.route_corrections.sweep)]
    if app.live and not app.worker:
        chores += [(SWEEP_SECONDS, app.supervisor.look), (SWEEP_SECONDS, app.supervisor.work)]
    return chores


def _in_one_process(app: App) -> list[Chore]:
    return [
        (SWEEP_SECONDS, app.approvals.sweep),
        (SWEEP_SECONDS, app.webhooks.sweep),
        (SWEEP_SECONDS, app.remind),
        (SWEEP_SECONDS, app.tallying.sweep),
        (CHECK_SECONDS, app.rollout.check),
        (RETENTION_SECONDS, app.retention.sweep),
        *([(CODE_SECONDS, app.code_sender.sweep)] if app.code_sender else []),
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


def _llm(settings: Settings, client: httpx.AsyncClient, recording: Recording | None) -> Llm | None:
    make = partial(RecordedLlm, recording=recording) if recording else partial(Llm)
    budgets = (settings.llm_calls_per_turn, settings.llm_tokens_per_day)
    if settings.llm_url and not (recording and recording.prompts_path):
        server = (settings.llm_url, settings.llm_model, settings.llm_api_key)
        return make(client, *server, *budgets, barred=NOT_YET, extra_body=settings.llm_extra_body or {})
    return make(client, "", "recording", "", *budgets) if recording else None
