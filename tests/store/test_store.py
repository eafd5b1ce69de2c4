"""The store with many writers, odd values and outages. Each `Database` has its own connections, as a process has."""

import asyncio
import json
import math
import re
import signal
import subprocess
import sys
import threading
import time
from contextlib import ExitStack, closing
from datetime import date
from random import Random

import psycopg
import pytest
from alembic.autogenerate import compare_metadata
from alembic.runtime.migration import MigrationContext
from hypothesis import given
from hypothesis import strategies as st
from sqlalchemy import func, insert, select, text, update
from sqlalchemy.exc import DBAPIError

from baton.bot.channels.widget import visitor_chats
from baton.features.accounts import accounts
from baton.features.analytics import tallies
from baton.features.conversations.receiving import Incoming, admit, receive_message
from baton.features.tickets import staff, ticket_actions
from baton.routing.parts import Context, Facts
from baton.store import postgres as on_postgres
from baton.store.database import Database
from baton.store.errors import StoreUnavailableError, UnusableStoreError
from baton.store.json_text import strict_json
from baton.store.locks import locking
from baton.store.tables import conversations, events, messages, metadata, tally_zone
from support import eventually
from support.bot import PATIENCE
from support.servers import Postgres

both_stores = pytest.mark.both_stores


@pytest.fixture
def open_database():
    with ExitStack() as stack:
        yield lambda url: stack.enter_context(closing(Database(url)))


@pytest.fixture
def several(database, open_database):
    return [database, *(open_database(database.engine.url.render_as_string(hide_password=False)) for _ in range(3))]


@pytest.fixture
def on_one_postgres(new_postgres_url, open_database):
    url = new_postgres_url()
    return open_database(url), open_database(url)


def count(connection):
    """Reads, and then writes what it has read, as the actions do."""
    seen = connection.scalar(select(tally_zone.c.recheck))
    connection.execute(update(tally_zone).values(recheck=seen + 1))
    return seen + 1


def texts(connection):
    return connection.scalars(select(messages.c.text).order_by(messages.c.id)).all()


@both_stores
async def test_the_migrations_build_exactly_the_tables_that_the_code_uses(database):
    assert await database.read(lambda c: compare_metadata(MigrationContext.configure(c), metadata)) == []


@pytest.mark.sqlite_only
async def test_no_migration_lets_a_number_be_used_again(database):
    built = await database.read(lambda c: c.exec_driver_sql("SELECT name, sql FROM sqlite_master").all())
    promised = {name for name, table in metadata.tables.items() if table.dialect_options["sqlite"]["autoincrement"]}
    assert {name for name, sql in built if "AUTOINCREMENT" in (sql or "")} == promised


def test_processes_that_start_together_migrate_once_and_write_under_either_spelling(postgres, new_postgres_url):
    url = new_postgres_url(migrated=False)
    script = (
        "import sys; from baton.store.database import Database; print(flush=True); sys.stdin.read();"
        "Database(sys.argv[1]).write_now(lambda c: c.exec_driver_sql('UPDATE tally_zone SET recheck = recheck + 1'))"
    )
    spellings = (url, url, url.replace("postgresql:", "postgres:"))
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with ExitStack() as stack:
        started = [stack.enter_context(subprocess.Popen([sys.executable, "-c", script, u], **pipes)) for u in spellings]
        for process in started:
            process.stdout.readline()
        for process in started:
            process.stdin.close()
    assert [process.returncode for process in started] == [0, 0, 0]
    assert postgres.execute("SELECT recheck FROM tally_zone", url) == [(3,)]


def test_a_database_that_cannot_be_used_is_refused_with_the_cause_and_without_the_password(postgres, new_postgres_url):
    later, earlier = new_postgres_url(), new_postgres_url()
    postgres.execute("UPDATE alembic_version SET version_num = '0011'", earlier)
    postgres.execute("UPDATE alembic_version SET version_num = '9999'", later)
    postgres.execute("CREATE DATABASE latin TEMPLATE template0 ENCODING 'LATIN1'")
    wrong = later.replace(postgres.password, f"{postgres.password}x")
    causes = {wrong: "password authentication", postgres.url("none"): "does not exist", later: "later version"}
    for url, cause in (causes | {postgres.url("latin"): "UTF8", earlier: "0011, .* opens only 0012"}).items():
        with pytest.raises(UnusableStoreError, match=cause) as refused:
            Database(url)
        assert postgres.password not in str(refused.value)


@both_stores
async def test_an_action_that_says_nothing_of_locks_has_the_store_to_itself(several):
    assert sorted(await asyncio.gather(*(each.write(count) for each in several * 20))) == list(range(1, 81))


@both_stores
async def test_a_first_message_that_reaches_every_process_at_once_is_stored_once(several):
    sent = [Incoming(f"c{n}", f"text {n}", key="k") for n in range(20)]
    rows = await asyncio.gather(*(each.write(receive_message, incoming, 1) for incoming in sent for each in several))
    assert len(set(rows)) == 20
    assert sorted(await several[0].read(texts)) == sorted(incoming.text for incoming in sent)


@both_stores
async def test_writes_to_one_conversation_keep_their_order(database):
    await asyncio.gather(*(database.write(receive_message, Incoming("c1", str(n)), 1) for n in range(40)))
    assert await database.read(texts) == [str(n) for n in range(40)]


@both_stores
async def test_of_agents_on_different_processes_one_gets_the_ticket_and_an_admin_is_always_left(several):
    await several[0].write(receive_message, Incoming("c1", "Hello"), 1)
    ticket = await several[0].write(staff.take_over, "c1", 1)
    for n in range(4):
        await several[0].write(accounts.add_account, f"a{n}", "admin", "root", 1)
    claims = (each.write(ticket_actions.claim_ticket, ticket, f"a{n}", 2) for n, each in enumerate(several))
    assert (await asyncio.gather(*claims, return_exceptions=True)).count(None) == 1
    leaving = (each.write(accounts.change_account, f"a{n}", None, False, "root", 3) for n, each in enumerate(several))
    assert (await asyncio.gather(*leaving, return_exceptions=True)).count(None) == 3


@pytest.mark.parametrize("by_agent", [False, True])
async def test_other_conversations_go_on_beside_a_slow_one_but_a_visitors_own_wait_for_it(on_one_postgres, by_agent):
    (slow, other), begun, go = on_one_postgres, threading.Event(), threading.Event()
    first = Incoming("w1", "first", "widget", customer="ann")

    await other.write(receive_message, Incoming("w0", "earlier", "widget", customer="ann"), 1)
    await other.write(receive_message, Incoming("w2", "earlier", "widget", customer="bob"), 1)
    of_ann, of_bob = [await other.write(staff.take_over, name, 1) for name in ("w0", "w2")]

    @locking(lambda: ["conversation w1", "customer ann"])
    def dawdle(connection):
        receive_message(connection, first, 1)
        begun.set()
        while not go.wait(0.05):
            connection.execute(select(1))

    held = asyncio.create_task(slow.write(dawdle))
    try:
        await eventually(begun.is_set)
        await other.write(receive_message, Incoming("w2", "beside", "widget", customer="bob"), 1)
        await other.write(ticket_actions.reply_on_ticket, of_bob, "kim", "to bob", [], None, 1)
        reply = (ticket_actions.reply_on_ticket, of_ann, "kim", "second", [], None)
        message = (receive_message, Incoming("w3", "second", "widget", customer="ann"))
        own = asyncio.create_task(other.write(*(reply if by_agent else message), 1))
        await eventually(lambda: other.read(lambda c: c.scalar(text("SELECT 1 FROM pg_locks WHERE NOT granted"))))
        assert await other.read(texts) == ["earlier", "earlier", "beside", "to bob"]
    finally:
        go.set()
    await asyncio.gather(held, own)
    assert (await other.read(texts))[2:] == ["first", "beside", "to bob", "second"]


@both_stores
async def test_a_query_sees_the_store_at_one_moment(database):
    with database.snapshot() as connection:
        assert texts(connection) == []
        await database.write(receive_message, Incoming("c1", "Hello"), 1)
        assert texts(connection) == []


@both_stores
async def test_odd_values_are_kept_and_events_never_change(database):
    def write(connection):
        receive_message(connection, Incoming("c\0", "a\0b 😀", key="\0"), 1_800_000_000.123456)
        event = {"kind": "llm", "tokens": 2**40, "data": {"said": "\0", "score": math.nan}, "at": 1}
        connection.execute(insert(events), {"conversation_id": "c\0", **event})

    await database.write(write)
    [row] = await database.read(lambda c: c.execute(select(messages).filter_by(conversation_id="c\0")).all())
    assert (row.text[::2], row.created_at) == ("ab😀", 1_800_000_000.123456)
    tokens = await database.read(lambda c: c.scalar(select(func.sum(events.c.tokens))))
    assert (tokens, type(tokens)) == (2**40, int)
    inside = select(events.c.data["part"].as_integer())
    assert database.embedded or await database.read(lambda c: c.scalars(inside).all()) == [None]
    with pytest.raises(DBAPIError, match="events are append-only"):
        await database.write(lambda c: c.execute(update(events).values(kind="other")))


@given(st.text(st.sampled_from("\0\\u0d8😀手\ud83d"), max_size=12))
def test_json_for_postgresql_loses_nothing_but_nul_and_broken_characters(said):
    assert json.loads(strict_json([said])) == [re.sub("[\0\ud83d]", "\ufffd", said)]


@both_stores
async def test_a_conversation_with_no_message_is_not_the_one_to_carry_on(database):
    await database.write(receive_message, Incoming("used", "Hello", "widget", customer="ann"), 1)
    await database.write(admit, Incoming("empty", "", "widget", customer="ann"), 2)
    assert await database.read(visitor_chats.own_conversations, "widget", "ann") == ["used", "empty"]


@both_stores
async def test_the_tallies_stay_the_sum_of_the_facts_while_turns_takeovers_and_tallying_race(open_bot, open_database):
    bot = await open_bot()
    other = open_database(bot.app.database.engine.url.render_as_string(hide_password=False))
    zone, dice = bot.app.shop.config.timezone, Random(1)

    async def converse(name):
        for _ in range(4):
            await bot.say(dice.choice(["How long is the warranty?", "Do you sell gift cards?"]), name)
            await other.write(tallies.catch_up, zone)
            if dice.random() < 0.4:
                await other.write(staff.agent_reply, name, "kim", "Hello", time.time())
                await other.write(staff.resolve, name, "kim", time.time())

    await asyncio.gather(*(converse(f"c{n}") for n in range(8)))
    while await other.read(tallies.is_behind, zone):
        await other.write(tallies.catch_up, zone)
    assert sum(row.times for row in await bot.rows("tallies", grain="all")) == len(await bot.rows("facts"))
    assert len({row.turn_id for row in await bot.rows("inbox")}) == len(await bot.rows("turns")) == 32


async def test_a_stalled_process_loses_its_locks_and_its_write_runs_once_when_it_wakes(new_postgres_url, open_database):
    url = new_postgres_url()
    script = """if True:
        import os, signal, sys
        from baton.store.database import Database

        pauses = [signal.SIGSTOP]

        def action(connection):
            connection.exec_driver_sql("UPDATE tally_zone SET recheck = recheck + 100")
            if pauses:
                print(flush=True)
                os.kill(os.getpid(), pauses.pop())

            connection.exec_driver_sql("SELECT 1")

        Database(sys.argv[1]).write_now(action)
    """
    # The other way to stall: in the middle of a batch, where the server's own timeout does not run.
    in_batch = open_database(new_postgres_url())
    with in_batch.engine.connect() as holder:
        on_postgres.lock(holder, ["a name"])
        wire = holder.connection.driver_connection.pgconn
        wire.enter_pipeline_mode()
        wire.send_query_params(b"SELECT 1", None)
        wire.send_flush_request()
        wire.flush()
        process = await asyncio.create_subprocess_exec(sys.executable, "-c", script, url, stdout=subprocess.PIPE)
        try:
            await process.stdout.readline()
            assert await asyncio.gather(open_database(url).write(count), in_batch.write(count)) == [1, 1]
        finally:
            process.send_signal(signal.SIGCONT)
            holder.invalidate()
    assert await asyncio.wait_for(process.wait(), PATIENCE) == 0
    assert await open_database(url).write(count) == 102


async def test_a_commit_that_breaks_off_is_not_acknowledged_and_not_run_again(postgres, on_one_postgres):
    runs = []

    def lose_the_connection(connection):
        runs.append(count(connection))
        postgres.execute(f"SELECT pg_terminate_backend({connection.scalar(select(func.pg_backend_pid()))}, 60000)")

    with pytest.raises(StoreUnavailableError):
        await on_one_postgres[0].write(lose_the_connection)
    assert (runs, await on_one_postgres[0].write(count)) == ([1], 1)


async def test_a_value_that_postgresql_can_never_take_is_no_outage(on_one_postgres):
    with pytest.raises(DBAPIError) as refused:
        await on_one_postgres[0].write(receive_message, Incoming(Random(1).randbytes(9000).hex(), "Hello"), 1)
    assert isinstance(refused.value.orig, psycopg.errors.ProgramLimitExceeded)


async def test_while_postgresql_is_down_nothing_is_acknowledged_and_afterwards_the_first_call_works(postgres, open_bot):
    with Postgres() as own:
        bot = await open_bot(serve=True, database_url=own.new_database())

        async def post(key):
            return await bot.http.post("/api/v1/conversations/c1/messages", json={"id": key, "text": "Hello"})

        assert (await post("1")).status_code == 200
        own.restart()
        assert (await post("2")).status_code == 200
        own.kill()
        assert [(await post("3")).status_code, (await bot.http.get("/healthz")).status_code] == [503, 503]
        own.start()
        assert (await post("4")).status_code == 200
        assert [row.key for row in await bot.rows("messages", author="customer")] == ["1", "2", "4"]
        await bot.close()


@pytest.mark.sqlite_only
async def test_a_full_disk_is_an_outage(database):
    def overfill(connection):
        connection.exec_driver_sql("PRAGMA max_page_count = 1")
        receive_message(connection, Incoming("c1", "x" * 100_000), 1)

    with pytest.raises(StoreUnavailableError, match="full"):
        await database.write(overfill)
    assert await database.read(lambda c: c.execute(select(conversations)).all()) == []


@pytest.mark.both_stores
async def test_a_json_column_takes_models_and_dates_and_what_json_cannot_hold(database):
    await database.write(receive_message, Incoming("c1", "Hello"), 0)
    values = {"facts": Facts(purchased=date(2026, 6, 10)), "context": Context(language="zh"), "score": float("nan")}

    for said, kept in (("手表", "手表"), ("half a pair: \ud83d", "half a pair: \ufffd")):
        change = update(conversations).values(context={**values, "text": said})
        await database.write(lambda connection, change=change: connection.execute(change).rowcount)
        stored = await database.read_inline(lambda connection: connection.scalar(select(conversations.c.context)))

        assert (stored["facts"]["purchased"], stored["context"]["language"]) == ("2026-06-10", "zh")
        assert (stored["score"], stored["text"]) == (None, kept)
