"""What is left unsaid must neither lose nor leak anything."""

import subprocess

from typer.testing import CliRunner

from baton.bot.cli import cli
from baton.store.database import Database


def git(root, *arguments):
    return subprocess.run(["git", *arguments], cwd=root, capture_output=True, text=True, check=True).stdout


async def test_a_workspace_that_is_a_repository_does_not_take_in_the_store_or_the_keys(open_bot):
    bot = await open_bot()
    git(bot.root, "init")
    added = git(bot.root, "add", "--dry-run", ".")
    assert (bot.root / ".baton" / "signing.key").exists()
    assert "baton.yaml" in added and ".baton" not in added


def test_nor_when_a_command_makes_the_store_before_any_server(make_workspace):
    root = make_workspace()
    ran = CliRunner().invoke(cli, ["account", "add", str(root), "kim", "--password-stdin"], "a long enough password\n")
    git(root, "init")
    assert ran.exit_code == 0 and (root / ".baton" / "baton.db").exists()
    assert ".baton" not in git(root, "add", "--dry-run", ".")


async def test_a_write_waits_for_the_disk_on_a_postgresql_that_by_default_does_not(new_postgres_url):
    def setting(connection):
        return connection.exec_driver_sql("SHOW synchronous_commit").scalar()

    url = new_postgres_url()
    database = Database(f"{url}{'&' if '?' in url else '?'}options=-csynchronous_commit%3Doff")
    try:
        assert (await database.read(setting), await database.write(setting)) == ("off", "local")
    finally:
        database.close()
