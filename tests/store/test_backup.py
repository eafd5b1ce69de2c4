"""`baton backup`, `baton restore` and `baton move`, between both kinds of store."""

import asyncio
import json
import shutil
import time
import tracemalloc
from contextlib import closing
from itertools import count, product
from random import Random
from zipfile import ZipFile

import pytest
from sqlalchemy import JSON, Boolean, Double, Integer, LargeBinary, delete, insert, null, select
from typer.testing import CliRunner

from baton.bot.cli import cli
from baton.features.approvals.ledger import entry_of
from baton.features.conversations.files import Upload
from baton.features.conversations.people import Person
from baton.features.conversations.receiving import Incoming, receive_message
from baton.features.privacy import service
from baton.features.publishing.both_right import mark_both_right, read_marks
from baton.features.publishing.generations import latest_number
from baton.features.tickets.saved_replies import list_replies, save_reply
from baton.store.database import Database
from baton.store.schema import schema_of
from baton.store.shared import RESTORED_AT, read_value, set_value
from baton.store.tables import metadata
from support import baton, write_workspace
from support.shop import REFUNDS, propose
from support.stores import SET_UPS
from support.widget import SECRET, Visitor, token

NUMBERS = count()
ORIGIN = "https://shop.example"


class Site:
    """A workspace with a store of its own, which nothing has opened yet."""

    def __init__(self, root, postgres_url):
        self.root, self.data = write_workspace(root, {"baton.yaml": "name: Shop"}), root / ".baton"
        self.url = postgres_url or f"sqlite:///{self.data / 'baton.db'}"
        self.env = {"BATON_DATABASE_URL": postgres_url or ""}

    def run(self, command, *arguments, **options):
        given = [command, *map(str, (self.root, *arguments))]
        ran = CliRunner().invoke(cli, given, env=self.env, catch_exceptions=False, **options)
        assert ran.exit_code == 0, ran.output
        return ran

    def do(self, action, *arguments, revision="head"):
        self.data.mkdir(exist_ok=True)
        with closing(Database(self.url, revision)) as database:
            return database.write_now(lambda connection: action(connection, *arguments))


@pytest.fixture
def site(request, tmp_path):
    def make(kind):
        url = request.getfixturevalue("new_postgres_url")(migrated=False) if kind == "postgres" else None
        return Site(tmp_path / f"site{next(NUMBERS)}", url)

    return make


async def visitor(bot, **credentials):
    opened = await bot.http.post("/widget/session", json=credentials, headers={"Origin": ORIGIN})
    return Visitor(bot.http, ORIGIN, **opened.json())


def fill_every_table(connection):
    """Two rows in each, whatever tables there are: one with every column set, and one with all possible NULLs."""

    def value(column, n):
        for key in column.foreign_keys:
            return value(key.column, n)
        if n and column.nullable:
            return null()
        samples = {Boolean: bool(n), Integer: 1 + n, Double: 1_800_000_000.123456, LargeBinary: bytes(range(256))}
        samples[JSON] = {"said": ['手表 "NaN"😀', 1.5, None]}
        return next((v for kind, v in samples.items() if isinstance(column.type, kind)), f"{column.name} {n}\n手表😀\\")

    for _ in range(5):
        save_reply(connection, None, "Deleted", "Its number is never used again", "", "kim", 1)
    for table in metadata.sorted_tables:
        connection.execute(delete(table))
        for n in range(2):
            connection.execute(insert(table).values({column.name: value(column, n) for column in table.c}))


def everything(connection):
    def rows(table):
        nulls = (column.is_(None) for column in table.c)  # a JSON null is not one
        found = map(tuple, connection.execute(select(table, *nulls)))
        return sorted((row for row in found if row[0] != RESTORED_AT), key=repr)

    return {name: rows(table) for name, table in metadata.tables.items()}


def next_reply_id(connection):
    save_reply(connection, None, "New", "Text", "", "kim", 1)
    return next(row.id for row in list_replies(connection) if row.title == "New")


@pytest.mark.parametrize(("source", "target"), list(product(SET_UPS, SET_UPS)))
def test_a_backup_of_either_store_restores_to_either_with_every_row_and_id(site, tmp_path, source, target):
    old, new, file = site(source), site(target), tmp_path / "backup.zip"
    old.do(fill_every_table)
    old.run("backup", file)
    new.run("restore", file)
    assert new.do(everything) == old.do(everything)
    assert new.do(next_reply_id) == old.do(next_reply_id) == 6
    assert file.stat().st_mode & 0o777 == 0o600


async def test_a_backup_holds_no_key_and_a_restore_says_what_follows_from_that(open_bot, site, tmp_path):
    old, new, file = site("sqlite"), site("sqlite"), tmp_path / "backup.zip"
    config = {"widget": {"origins": [ORIGIN]}}
    bot = await open_bot(config=config, serve=True, data_dir=old.data, database_url=old.url, widget_secret=SECRET)
    guest, customer = await visitor(bot), await visitor(bot, token=token("ann"))
    for each in (guest, customer):
        await each.ask("Hello")
    assert "holds no keys" in old.run("backup", file).stderr
    with ZipFile(file) as archive:
        stored = b"".join(map(archive.read, archive.namelist())).decode()
    assert bot.app.secret not in stored
    assert bot.app.workspace.signing_key not in stored

    said = new.run("restore", file).stderr
    assert "Guests' widget sessions end" in said
    assert "set BATON_SIGNING_KEY" in said
    again = await open_bot(config=config, serve=True, data_dir=new.data, database_url=new.url, widget_secret=SECRET)
    assert (await visitor(again, session=guest.session)).conversation != guest.conversation
    assert await (await visitor(again, token=token("ann"))).history() == await customer.history()


@pytest.mark.both_stores
async def test_whoever_was_erased_after_a_backup_stays_erased_and_is_not_paid_again(open_bot, site, store, tmp_path):
    old, new, later = site(store), site(store), site("sqlite")
    bot = await open_bot(REFUNDS, data_dir=old.data, database_url=old.url)
    await bot.app.approvals.approve(await propose(bot, "Please refund order 5001, my quokka broke it"), "kim")
    await bot.say("Hello", "c2", customer="bob")
    old.run("backup", before := tmp_path / "before.zip")
    await bot.app.approvals.confirm_paid(1, "kim")
    await service.erase(bot.app.database, bot.root, old.data, Person("customer", "ann"), "root", time.time())
    await bot.say("Hello", "c1", customer="ann")
    old.run("backup", after := tmp_path / "after.zip")

    assert "stay erased: 1." in new.run("restore", before, "--old-data", old.data).stderr
    rows = new.do(everything)
    assert [row[0] for row in rows["conversations"]] == ["c2"]
    assert "quokka" not in repr(rows)
    assert not any(b"quokka" in file.read_bytes() for file in new.data.iterdir())
    assert new.do(entry_of, 1).status == "paid"
    # The list has passed to the new data folder, and spares a later conversation that has the same id.
    assert (new.data / "erased").read_text() == (old.data / "erased").read_text()
    shutil.copytree(new.data, later.data, ignore=shutil.ignore_patterns("baton.db*"))
    assert "stay erased: 0." in later.run("restore", after).stderr
    assert len(later.do(everything)["conversations"]) == 2


def test_a_backup_of_the_first_release_brings_back_its_keys(site, tmp_path):
    old, new, file = site("sqlite"), site("sqlite"), tmp_path / "backup.zip"
    old.do(set_value, "a stand-in", "the secret", revision="0012")
    old.run("backup", file)
    with ZipFile(file) as whole, ZipFile(released := tmp_path / "released.zip", "w") as copy:
        for member in whole.namelist():
            copy.writestr(member, whole.read(member).replace(b"a stand-in", b"secret.key"))
        copy.writestr("keys/signing.key", "the signing key")
    said = new.run("restore", released).stderr
    assert "Guests' widget sessions go on." in said
    assert "BATON_SIGNING_KEY" not in said
    assert new.do(read_value, "secret.key") == "the secret"
    assert ((key := new.data / "signing.key").read_text(), key.stat().st_mode & 0o777) == ("the signing key", 0o600)


@pytest.mark.both_stores
def test_a_backup_from_an_older_version_leaves_its_store_alone_and_restores_to_the_present_schema(site, store):
    old, new = site("sqlite"), site(store)
    old.do(save_reply, None, "Hello", "How can we help?", "", "kim", 1, revision="0012")
    new.run("restore", "-", input=old.run("backup", "-").stdout_bytes)
    assert old.do(schema_of, revision="0012") == "0012"
    new.do(mark_both_right, "It takes 4 days.", "It takes 9 days.", "kim", 2)
    assert (len(new.do(list_replies)), len(new.do(read_marks))) == (1, 1)


@pytest.mark.both_stores
def test_a_store_of_schema_0012_keeps_its_rows_and_takes_marks_which_a_backup_keeps(site, store):
    old, new = site(store), site(store)
    old.do(save_reply, None, "Hello", "How can we help?", "", "kim", 1, revision="0012")
    old.do(mark_both_right, "It takes 4 days.", "It takes 9 days.", "kim", 2)
    new.run("restore", "-", input=old.run("backup", "-").stdout_bytes)
    assert [(mark.quotes, mark.actor) for mark in new.do(read_marks)] == [
        (["It takes 4 days.", "It takes 9 days."], "kim")
    ]
    assert (len(new.do(list_replies)), new.do(latest_number)) == (1, 1)


@pytest.mark.both_stores
def test_nothing_is_overwritten_and_a_bad_backup_changes_nothing(site, store, tmp_path):
    old, new, file = site("sqlite"), site(store), tmp_path / "backup.zip"
    with pytest.raises(OSError, match="there is no store"):
        old.run("backup", file)
    old.do(fill_every_table)
    old.run("backup", file)
    with ZipFile(file, "a") as archive:
        archive.writestr("keys/secret.key", "ours")  # as the first release did
    with pytest.raises(OSError, match="already exists"):
        old.run("backup", file)

    def altered(name, change):
        with ZipFile(file) as whole, ZipFile(path := tmp_path / f"{next(NUMBERS)}.zip", "w") as copy:
            for member in whole.namelist():
                copy.writestr(member, (change if member == name else bytes)(whole.read(member)))
        return path

    (cut := tmp_path / "cut.zip").write_bytes(file.read_bytes()[:-200])
    empty = new.do(everything)
    (new.data / "secret.key").write_text("theirs")
    for bad, cause in (
        (cut, "not a whole backup"),
        (altered("tables/webhooks.jsonl", lambda lines: lines.splitlines()[0]), "rows are missing"),
        (altered("contents.json", lambda text: json.dumps(json.loads(text) | {"schema": "9999"})), "later version"),
        (file, "another key"),
    ):
        with pytest.raises(OSError, match=cause):
            new.run("restore", bad)
    assert (new.do(everything), (new.data / "secret.key").read_text()) == (empty, "theirs")
    (new.data / "secret.key").unlink()
    new.run("restore", file)
    new.do(next_reply_id)
    before = new.do(everything)
    with pytest.raises(OSError, match="already has data"):
        new.run("restore", file)
    assert new.do(everything) == before


@pytest.mark.both_stores
async def test_a_backup_taken_while_customers_write_is_of_one_moment_and_serves_on(open_bot, site, store, tmp_path):
    old, new, file = site(store), site(store), tmp_path / "backup.zip"
    bot = await open_bot(data_dir=old.data, database_url=old.url)
    first = await bot.say("How long is the warranty?", key="m1")
    backing_up = asyncio.create_task(asyncio.to_thread(baton, "backup", old.root, file, env=old.env))
    while not backing_up.done():
        await bot.say("Hello", f"other-{next(NUMBERS)}")
        await asyncio.sleep(0.05)
    assert backing_up.result().returncode == 0, backing_up.result().stderr
    new.data.mkdir()
    shutil.copy(old.data / "signing.key", new.data)
    assert "BATON_SIGNING_KEY" not in new.run("restore", file).stderr
    rows = new.do(everything)
    again = await open_bot(data_dir=new.data, database_url=new.url)
    assert len(rows["messages"]) == len(rows["inbox"]) + len(rows["turns"]) > 2
    assert await again.say("How long is the warranty?", key="m1") == first
    assert (await again.say("How long is the warranty?", "new")).outcome == "answered"
    assert again.app.workspace.signing_key == bot.app.workspace.signing_key
    assert again.app.secret != bot.app.secret


def test_a_store_moves_to_postgresql_once_its_server_has_stopped(site):
    old, new = site("sqlite"), site("postgres")
    old.do(fill_every_table)
    with pytest.raises(OSError, match="set BATON_DATABASE_URL"):
        old.run("move")
    old.env = new.env
    with closing(Database(old.url)), pytest.raises(OSError, match="is in use"):
        old.run("move")
    assert "conversations: 2" in old.run("move").stderr
    assert new.do(everything) == old.do(everything)
    assert new.do(next_reply_id) == old.do(next_reply_id) == 6
    with pytest.raises(OSError, match="already has data"):
        old.run("move")


@pytest.mark.both_stores
def test_memory_does_not_grow_with_the_store(site, store, tmp_path):
    def fill(connection):
        for n in range(40):
            photo = Upload("photo.png", Random(n).randbytes(500_000))
            receive_message(connection, Incoming(f"c{n}", "Look", files=(photo,)), 1)

    old, new = site(store), site(store)
    old.do(fill)
    tracemalloc.start()
    try:
        old.run("backup", tmp_path / "backup.zip")
        new.run("restore", tmp_path / "backup.zip")
        peak = tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()
    assert peak < 40 * 500_000 * 0.75
    assert len(new.do(everything)["files"]) == 40
