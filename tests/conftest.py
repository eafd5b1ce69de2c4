"""Any `async def` test runs on asyncio. The store and the server are real, and so are the models by default."""

import os
import shutil
from contextlib import AsyncExitStack

import pytest
from hypothesis import HealthCheck, settings

from baton.language.languages import use_languages
from baton.workspace.settings import Settings
from support import LAMPS, Bot, FakeServer, console, write_workspace
from support.browser import browser, open_page  # noqa: F401

pytest_plugins = ["support.on_telegram", "support.stores", "support.deployment", "support.speed"]
settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, suppress_health_check=[HealthCheck.too_slow]
)
settings.load_profile("seeded")
# The default deadline would turn a busy machine's answers into partial ones.
PATIENT = {"deadline_seconds": 60, "give_up_seconds": 60}


@pytest.fixture(scope="session")
def anyio_backend():
    return "asyncio"


@pytest.fixture(scope="session", autouse=True)
def _surroundings():
    """Hides the developer's own settings."""
    with pytest.MonkeyPatch.context() as patch:
        for name in Settings.model_fields:
            patch.delenv(f"BATON_{name.upper()}", raising=False)
        patch.setenv("no_proxy", ",".join(filter(None, ["127.0.0.1", os.environ.get("no_proxy")])))
        yield


@pytest.fixture
def make_workspace(tmp_path_factory):
    """`make_workspace(files=LAMPS, config=None)` gives a new folder, whose deadlines are long unless `config` says."""

    def make(files=LAMPS, config=None):
        return write_workspace(tmp_path_factory.mktemp("shop"), files, PATIENT | (config or {}))

    return make


@pytest.fixture
async def open_bot(make_workspace, database_url, migrated_file):
    """`await open_bot(files=LAMPS, config=None, serve=False, **settings)` gives a `Bot` with a store of its own.

    `DEMO` is the bundled shop. In place of files, a closed bot's `root` starts it again. `serve=True` adds a real
    server on loopback: see `bot.url` and `bot.http`. Mark a test `both_stores` to run it on PostgreSQL too.
    `reader=ScriptedReader(…)` lets the test say which passage answers which question.
    """
    async with AsyncExitStack() as stack:

        async def open_(files=LAMPS, config=None, **options):
            root = make_workspace(files, config) if isinstance(files, dict) else files
            if "database_url" not in options:
                options["database_url"] = database_url(options.get("data_dir") or root)
            if isinstance(files, dict) and not (options["database_url"] or options.get("data_dir")):
                (root / ".baton").mkdir(mode=0o700, exist_ok=True)
                shutil.copyfile(migrated_file, root / ".baton" / "baton.db")
            bot = await Bot.open(root, **options)
            stack.push_async_callback(bot.close)
            return bot

        yield open_


@pytest.fixture
async def sign_in():
    """`await sign_in(bot, "agent", name=None)` gives an HTTP client for a served bot. With the role None: nobody."""
    async with AsyncExitStack() as stack:

        async def sign_in_(bot, role, name=None):
            return await stack.enter_async_context(await console.client(bot, role, name))

        yield sign_in_


@pytest.fixture(autouse=True)
def _no_languages_left_over():
    """Reading a workspace sets its languages for the whole process."""
    yield
    use_languages(())


@pytest.fixture(autouse=True)
def _llm_needs_no_exam(request, monkeypatch):
    """A fake LLM is used at once, unless the test is marked `llm_exam`."""
    if not request.node.get_closest_marker("llm_exam"):
        monkeypatch.setattr("baton.features.llm.exam.QUESTIONS", ())


@pytest.fixture
def fake_server():
    """`fake_server(answer)` gives a `FakeServer`. `answer(request)` returns JSON-able data, or a `Reply`."""
    servers = []

    def start(answer):
        servers.append(FakeServer(answer))
        return servers[-1]

    yield start
    for server in servers:
        server.close()
    if errors := [error for server in servers for error in server.errors]:
        raise errors[0]
