"""What Baton needs of the store and Redis, and what `baton check` says of them."""

import pytest
from sqlalchemy import text
from typer.testing import CliRunner

from baton.bot.cli import cli
from baton.bot.commands.services import probe_services
from baton.features.conversations.receiving import Incoming
from baton.store.database import Database
from baton.workers.suitability import why_unsuitable
from baton.workspace.settings import Settings
from support.servers import Redis, free_port


def test_check_names_each_service_that_is_down_and_never_its_password(make_workspace):
    env = {
        "BATON_DATABASE_URL": f"postgres://baton:hunter2@127.0.0.1:{free_port()}/baton",
        "BATON_REDIS_URL": f"redis://:hunter2@127.0.0.1:{free_port()}",
    }
    checked = CliRunner().invoke(cli, ["check", str(make_workspace())], env=env)
    assert (checked.exit_code, "hunter2" in checked.output) == (1, False)
    assert "error: BATON_DATABASE_URL" in checked.output
    assert "error: BATON_REDIS_URL" in checked.output


def test_working_services_pass_and_are_left_untouched(postgres, new_postgres_url, redis):
    url = new_postgres_url(migrated=False)
    errors, [warning] = probe_services(Settings(database_url=url, redis_url=redis.url))
    assert (errors, "fsync is off" in warning) == ([], True)
    assert postgres.execute("SELECT * FROM pg_tables WHERE schemaname = 'public'", url) == []


def test_a_wrong_password_a_replica_and_a_user_without_rights_are_errors(postgres, new_postgres_url, redis):
    url = new_postgres_url(migrated=False)
    postgres.execute("CREATE USER guest PASSWORD 'guest'; REVOKE CREATE ON SCHEMA public FROM PUBLIC", url)
    for settings, cause in (
        ({"database_url": url, "redis_url": redis.url.replace(redis.password, "wrong")}, "refuses the password"),
        ({"database_url": url, "redis_url": "127.0.0.1"}, "expected redis://"),
        ({"redis_url": redis.url}, "cannot share an SQLite store"),
        ({"database_url": f"{url}?options=-cdefault_transaction_read_only%3Don"}, "takes no writes"),
        ({"database_url": url.replace(f"baton:{postgres.password}", "guest:guest")}, "may not create tables"),
    ):
        [error], _ = probe_services(Settings(**settings))
        assert cause in error


@pytest.mark.parametrize(("name", "errors"), [("baton.db", 0), ("missing/baton.db", 1)])
def test_checking_creates_no_sqlite_file(tmp_path, name, errors):
    assert len(probe_services(Settings(database_url=f"sqlite:///{tmp_path / name}"))[0]) == errors
    assert list(tmp_path.iterdir()) == []


def test_nothing_stays_in_a_postgres_session_that_a_transaction_pooler_would_lose(new_postgres_url):
    database = Database(new_postgres_url())
    assert database.compact()
    with database.engine.connect() as connection:
        for _ in range(10):  # the driver would prepare a statement at its sixth run
            assert connection.scalar(text("SELECT count(*) FROM pg_prepared_statements")) == 0
        assert connection.scalar(text("SHOW lock_timeout")) == "0"
    database.close()


def test_a_redis_before_6_2_is_unsuitable():
    versions = ["5.0.14", "6.0.16", "6.2.0", "10.0.1", ""]
    assert [version for version in versions if why_unsuitable({"redis_version": version})] == versions[:2]


async def test_a_redis_in_cluster_mode_is_named_and_turns_go_round_it(make_deployment, capsys):
    with Redis("--cluster-enabled", "yes", "--cluster-port", str(free_port())) as cluster:
        deployment = make_deployment(redis_url=cluster.url)
        [error], _ = probe_services(Settings(**deployment.settings))
        web = await deployment.web(concurrency=4)
        assert (await web.http.get("/healthz")).json()["redis"] == "unsuitable"
        assert (await web.app.desk.ask(Incoming("c1", "Hello"))).reply
        assert ("cluster mode" in error, "redis_unsuitable" in "".join(capsys.readouterr())) == (True, True)
        await web.close()
