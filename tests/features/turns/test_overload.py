"""Bursts, messages that crash their process, and stopping, in the embedded set-up."""

import asyncio
import subprocess
import sys
import time

import pytest

from baton.features.conversations import admission
from baton.features.conversations.receiving import Incoming
from baton.features.turns import commit, runner
from baton.features.turns.turn import Turn
from baton.store import shared
from baton.store.errors import StoreUnavailableError
from baton.workers import assignments
from support import eventually
from support.chat import Chat
from support.deployment import widget_headers

SHOP = "https://shop.invalid"
WEIGHT = "How much does the L1 weigh?"


@pytest.fixture
def during_turns(monkeypatch):
    """`during_turns(step)` has each turn await `step(work)` first. It gives how many were in that at each start."""

    def patch(step):
        decide, inside, seen = Turn.decide, set(), []

        async def slow(turn):
            inside.add(turn.work.id)
            seen.append(len(inside))
            try:
                await step(turn.work)
            finally:
                inside.discard(turn.work.id)
            return await decide(turn)

        monkeypatch.setattr(Turn, "decide", slow)
        return seen

    return patch


def post(bot, conversation):
    return bot.http.post(f"/api/v1/conversations/{conversation}/messages", json={"id": "m1", "text": WEIGHT})


async def test_turns_that_wait_fill_every_place_and_no_more(open_bot, during_turns):
    free = asyncio.Event()
    seen, bot = during_turns(lambda work: free.wait()), await open_bot(concurrency=40)
    asking = asyncio.gather(*(bot.say("hello", f"c{n}") for n in range(50)))
    await eventually(lambda: len(seen) == 40)
    await asyncio.sleep(0.1)
    free.set()
    assert ({record.outcome for record in await asking}, max(seen)) == ({"chat"}, 40)


@pytest.mark.both_stores
async def test_turns_that_compute_begin_only_as_threads_come_free(open_bot, during_turns):
    seen, bot = during_turns(lambda work: asyncio.to_thread(time.sleep, 0.05)), await open_bot(concurrency=1000)
    await asyncio.gather(*(bot.say("hello", f"c{n}") for n in range(6 * admission._THREADS)))
    assert max(seen) <= 3 * admission._THREADS


@pytest.mark.both_stores
async def test_past_the_backlog_the_api_and_the_widget_refuse_before_storing(open_bot, during_turns, monkeypatch):
    monkeypatch.setattr("baton.bot.app.SWEEP_SECONDS", 3600)
    free = asyncio.Event()
    during_turns(lambda work: free.wait())
    bot = await open_bot(config={"widget": {"origins": [SHOP]}}, serve=True, max_backlog=3)
    calls = [asyncio.create_task(post(bot, f"c{n}")) for n in range(8)]
    await eventually(lambda: sum(call.done() for call in calls) >= 5)
    headers = await widget_headers(bot, SHOP)
    refused = await bot.http.post("/widget/messages", json={"id": "m1", "text": "hi"}, headers=headers)
    assert (refused.status_code, refused.headers["Retry-After"]) == (429, "5")
    free.set()
    statuses = sorted(response.status_code for response in await asyncio.gather(*calls))
    assert (statuses, len(await bot.rows("inbox"))) == ([200] * 3 + [429] * 5, 3)
    await bot.app.sweep()
    assert (await post(bot, "later")).status_code == 200


async def test_no_turn_begins_while_the_store_is_behind_with_commits(open_bot, during_turns, monkeypatch):
    async def slow(action, *arguments):
        if action is commit.commit_turn:
            await free.wait()
        return await write(action, *arguments)

    seen, bot = during_turns(lambda work: asyncio.sleep(0)), await open_bot()
    free, write, runner_ = asyncio.Event(), bot.app.database.write, bot.app.runner
    monkeypatch.setattr(bot.app.database, "write", slow)
    monkeypatch.setattr(runner_._gate, "_max_commits", 1)
    first = asyncio.create_task(bot.say("hello"))
    await eventually(lambda: runner_._gate._commits)
    await bot.app.desk.receive(Incoming("c2", "hello"))
    await asyncio.sleep(0.1)
    assert len(seen) == 1
    free.set()
    await first
    await eventually(lambda: len(seen) == 2)


async def test_a_pushed_channel_s_messages_queue_past_the_backlog(open_bot, monkeypatch, during_turns):
    free = asyncio.Event()
    during_turns(lambda work: free.wait())
    chat = await Chat().open(lambda: open_bot(max_backlog=1), monkeypatch)
    for n in range(3):
        await chat.write(WEIGHT, f"c{n}")
    free.set()
    assert all(["2 kg" in (await chat.settled(f"c{n}"))[-1].text for n in range(3)])


async def test_a_message_that_crashes_its_process_becomes_a_ticket_and_its_neighbours_are_answered(
    open_bot, during_turns, monkeypatch
):
    async def crash_on_poison(work):
        if work.conversation == "poison":
            await asyncio.sleep(0.05)
            crashed.set()
            await asyncio.Future()
        # As unlucky as can be: it is in flight whenever the other is.
        await asyncio.sleep(0.2)
        if crashed.is_set():
            await asyncio.Future()

    crashed, crashes, release = asyncio.Event(), 0, assignments.release
    during_turns(crash_on_poison)
    monkeypatch.setattr(assignments, "release", lambda connection, processes, _: release(connection, processes, True))
    bot = await open_bot(drain_seconds=0)
    await asyncio.gather(*(bot.app.desk.receive(Incoming(name, WEIGHT)) for name in ("a", "poison", "b", "c")))

    async def over():
        return crashed.is_set() or not await bot.rows("inbox", done_at=None)

    while await eventually(over) and crashed.is_set():
        await bot.close()
        crashed.clear()
        bot, crashes = await open_bot(bot.root, drain_seconds=0), crashes + 1
    outcomes = {turn.conversation_id: turn.outcome for turn in await bot.rows("turns")}
    assert outcomes == {"a": "answered", "b": "answered", "c": "answered", "poison": "escalated"}
    assert (crashes, [item.reason for item in await bot.rows("ticket_items")]) == (runner.MAX_ATTEMPTS, ["error"])


async def test_an_overlapping_process_on_one_data_folder_leaves_a_live_turn_alone(open_bot, during_turns):
    free = asyncio.Event()
    seen, first = during_turns(lambda work: free.wait()), await open_bot()
    asking = asyncio.create_task(first.say(WEIGHT))
    await eventually(lambda: seen)
    await (await open_bot(first.root)).app.sweep()
    free.set()
    assert ((await asking).outcome, len(seen), (await first.rows("inbox"))[0].attempts) == ("answered", 1, 0)


async def test_a_call_whose_turn_outlasts_the_drain_is_told_that_its_message_is_stored(open_bot, during_turns):
    seen, bot = during_turns(lambda work: asyncio.Future()), await open_bot(serve=True, drain_seconds=0.2)
    call = asyncio.create_task(post(bot, "c1"))
    await eventually(lambda: seen)
    bot.app.wind_down()
    assert (await bot.http.get("/healthz")).status_code == (await call).status_code == 503
    assert "is stored" in (await call).text


async def test_a_store_that_can_be_read_but_not_written_is_not_healthy(open_bot, monkeypatch):
    def full(*_):
        raise StoreUnavailableError("disk full")

    bot = await open_bot(serve=True)
    monkeypatch.setattr(shared, "set_value", full)
    assert (await bot.http.get("/healthz")).status_code == 503


def test_the_embedded_set_up_imports_neither_redis_nor_docket_and_scikit_learn_only_to_fit(make_workspace):
    script = """
import asyncio, pathlib, sys
from baton.bot.commands.serve import CHANNELS, Settings, open_app
from baton.features.conversations.receiving import Incoming

assert "sklearn" not in sys.modules

async def main():
    async with open_app(pathlib.Path(sys.argv[1]), Settings(), live=True, channels=CHANNELS) as app:
        print((await app.desk.ask(Incoming("c1", "hello", "widget"))).outcome, {"redis", "docket"} & set(sys.modules))

asyncio.run(main())
"""
    run = subprocess.run([sys.executable, "-c", script, make_workspace()], capture_output=True, text=True)
    assert run.stdout.strip() == "chat set()", run.stderr
