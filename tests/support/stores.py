"""Fixtures for the two set-ups: embedded SQLite, and PostgreSQL; and for the other servers."""

import os
import shutil
from functools import cache

import pytest
import trustme

from baton.store.database import Database
from support import servers

SET_UPS = ("sqlite", "postgres")


def pytest_generate_tests(metafunc):
    """A test marked `both_stores` runs on each set-up. TEST_STORE=postgres runs every test on that one alone."""
    if "store" in metafunc.fixturenames and metafunc.definition.get_closest_marker("both_stores"):
        only = os.environ.get("TEST_STORE")
        metafunc.parametrize("store", [only] if only else SET_UPS, indirect=True)


def _require(found, what):
    if not found:
        (pytest.fail if os.environ.get("REQUIRE_SERVERS") else pytest.skip)(f"needs {what}")


@pytest.fixture(scope="session")
def postgres():
    """Shared. A test that stops a server makes its own, and names this fixture so as to be skipped with it."""
    _require(servers.POSTGRES_BIN, "PostgreSQL (apt-get install postgresql)")
    with servers.Postgres() as server:
        yield server


@pytest.fixture(scope="session")
def _redis():
    _require(servers.REDIS_SERVER, "Redis (apt-get install redis-server)")
    with servers.Redis() as server:
        yield server


@pytest.fixture
def redis(_redis):
    """Running, and empty."""
    _redis.start()
    _redis.flush()
    return _redis


@pytest.fixture(scope="session")
def dovecot():
    """Shared, with a mailbox for each user's name. A test that stops it starts it again."""
    _require(servers.DOVECOT, "Dovecot (apt-get install dovecot-imapd)")
    issued = trustme.CA().issue_cert("127.0.0.1")
    with servers.Dovecot(issued.private_key_and_cert_chain_pem.bytes()) as server:
        yield server


@pytest.fixture(scope="session")
def _migrated(postgres):
    url = postgres.new_database()
    Database(url).close()
    return url


@pytest.fixture(scope="session")
def migrated_file(tmp_path_factory):
    """An SQLite store with no data. Copying it takes a fraction of the time that the migrations do."""
    file = tmp_path_factory.mktemp("migrated") / "baton.db"
    Database(f"sqlite:///{file}").close()
    return file


@pytest.fixture
def new_postgres_url(postgres, _migrated):
    """`new_postgres_url()` gives a database that has the tables and no data; `migrated=False`, one with neither."""
    made = []

    def make(migrated=True):
        made.append(postgres.new_database(like=_migrated if migrated else None))
        return made[-1]

    yield make
    for url in made:
        postgres.drop_database(url)


@pytest.fixture
def store(request):
    """The set-up that the test runs on: "sqlite" or "postgres"."""
    name = getattr(request, "param", os.environ.get("TEST_STORE", "sqlite"))
    assert name in SET_UPS, f"TEST_STORE is one of {SET_UPS}"
    return "sqlite" if request.node.get_closest_marker("sqlite_only") else name


@pytest.fixture
def database_url(request, store):
    """`database_url(root)` gives that workspace's BATON_DATABASE_URL, the same each time. None on SQLite."""
    new = request.getfixturevalue("new_postgres_url") if store == "postgres" else lambda: None
    return cache(lambda root: new())


@pytest.fixture
def database(database_url, migrated_file, tmp_path):
    opened = Database(database_url(tmp_path) or f"sqlite:///{shutil.copy(migrated_file, tmp_path)}")
    yield opened
    opened.close()
