"""Updates in and replies out, while things go wrong."""

import asyncio
import itertools
import logging
import os
import subprocess
import sys
from contextlib import suppress

import httpx
import pytest
from sqlalchemy.exc import OperationalError

from baton.bot.app import _log_to_stderr
from baton.bot.channels.telegram import probe, telegram_updates
from baton.bot.channels.telegram.intake import Intake
from baton.bot.commands.check import check
from baton.features.conversations.outbox import undelivered
from support import eventually
from support.chat import PNG
from support.on_telegram import WEIGHT, on_disk, settled, written
from support.staff import agent_reply
from support.telegram import TOKEN, Refusal

PUBLIC = "https://support.shop.invalid"
SECRET = TOKEN.partition(":")[2]


def failing(*refusals, only):
    left = list(refusals)

    async def fault(method, _):
        if method == only and left:
            raise left.pop(0)

    return fault


def disk_is_full(*_):
    raise OperationalError("INSERT", None, OSError("disk full"))


async def test_an_update_is_acknowledged_only_once_it_is_stored(open_shop, telegram, monkeypatch):
    bot, ann = await open_shop(), telegram.person(1)
    with monkeypatch.context() as patch:
        patch.setattr(telegram_updates, "keep", disk_is_full)
        update = ann.say("/help")
        await eventually(lambda: sum(method == "getUpdates" for method, _ in telegram.calls) > 3)
        assert telegram.pending == [update]
    await settled(bot, telegram)
    telegram.repeat(update)
    telegram.update_ids = itertools.count(5)  # as after a quiet week
    await bot.close()
    bot = await open_shop(bot.root)
    ann.say("/start")
    await settled(bot, telegram)
    assert await written(bot) == ["/help", "/start"]


async def test_an_offset_is_forgotten_after_a_quiet_poll(open_shop, telegram, monkeypatch):
    monkeypatch.setattr("baton.bot.channels.telegram.service.POLL_SECONDS", 1)
    bot, ann = await open_shop(), telegram.person(1)
    ann.say("/help")
    await settled(bot, telegram)
    await eventually(lambda: "offset" not in [given for name, given in telegram.calls if name == "getUpdates"][-1])
    telegram.update_ids = itertools.count(5)
    ann.say("/logout")
    await ann.hears("not connected")


async def test_the_webhook_needs_its_secret_and_answers_only_after_the_commit(open_shop, telegram, monkeypatch):
    bot, ann = await open_shop(serve=True, public_url=PUBLIC), telegram.person(1)
    assert await eventually(lambda: telegram.webhook) == f"{PUBLIC}/telegram/webhook"
    update = ann.say(WEIGHT)
    for headers in ({}, {"X-Telegram-Bot-Api-Secret-Token": "guess"}):
        assert (await bot.http.post("/telegram/webhook", json=update, headers=headers)).status_code == 403
    with monkeypatch.context() as patch:
        patch.setattr(telegram_updates, "keep", disk_is_full)
        assert await telegram.call_webhook(bot.url) == 503
    telegram.pending[:0] = [{"update_id": 1, "message": {"text": "from nobody"}}, ["not an update"], update]
    assert await telegram.call_webhook(bot.url) == 200
    await settled(bot, telegram)
    assert await written(bot) == [WEIGHT]
    assert "from nobody" in (await bot.rows("telegram_updates", error="ValidationError"))[0].content["text"]
    assert not any(method == "getUpdates" for method, _ in telegram.calls)

    await bot.close()
    ann.say("/help")
    await open_shop(bot.root)
    await ann.hears("/human gets you")


async def test_a_poller_leaves_another_servers_webhook_alone_unless_told(open_shop, telegram, capsys):
    telegram.webhook, ann = f"{PUBLIC}/telegram/webhook", telegram.person(1)
    ann.say("/help")
    bot = await open_shop()
    await eventually(lambda: "BATON_TELEGRAM_POLLING" in capsys.readouterr().err)
    assert telegram.webhook and telegram.pending
    await bot.close()
    await open_shop(public_url=PUBLIC, telegram_polling=True)
    await ann.hears("/human gets you")


async def test_of_two_servers_on_one_data_directory_the_second_polls_once_the_first_has_gone(open_shop, telegram):
    first, ann = await open_shop(), telegram.person(1)
    await eventually(lambda: telegram.allowed)
    second = await open_shop(first.root)
    await eventually(lambda: second.app.running["telegram"].address)
    await asyncio.sleep(0.2)
    assert sum(method == "getUpdates" for method, _ in telegram.calls) == 1
    await first.close()
    ann.say("/help")
    await ann.hears("/human gets you")


@pytest.mark.parametrize("public_url", [None, PUBLIC])
async def test_a_second_server_on_one_data_directory_does_not_repeat_a_send_in_flight(open_shop, telegram, public_url):
    async def slow(method, _):
        if method == "sendMessage":
            await free.wait()

    free, ann, telegram.after = asyncio.Event(), telegram.person(1), slow
    first = await open_shop(public_url=public_url)
    await eventually(lambda: telegram.allowed)
    second = await open_shop(first.root, serve=True, public_url=public_url)
    await eventually(lambda: second.app.running["telegram"].address)
    ann.say("/start")
    if public_url:
        assert await telegram.call_webhook(second.url) == 200
    await ann.hears("not a person")
    for server in (first, second):
        await server.app.sweep()
    await asyncio.sleep(0.3)
    free.set()
    await settled(first, telegram)
    assert len(ann.got) == 1


async def test_sigterm_lets_a_send_in_hand_be_marked_so_a_restart_doubles_nothing(open_shop, make_workspace, telegram):
    async def stop_the_server(method, _):
        if method == "sendMessage":
            server.terminate()
            await asyncio.sleep(1)

    root, ann, telegram.after = make_workspace(), telegram.person(1), stop_the_server
    environment = os.environ | {"BATON_TELEGRAM_TOKEN": TOKEN, "BATON_TELEGRAM_API_URL": telegram.url}
    command = (sys.executable, "-m", "baton", "serve", root, "--port", "0")
    server = await asyncio.create_subprocess_exec(*command, env=environment, stderr=subprocess.PIPE)
    try:
        url = (await anext(line async for line in server.stderr if b"served at" in line)).split()[-1].decode()
        async with httpx.AsyncClient(trust_env=False, timeout=90) as client:
            await client.get(f"{url}/healthz")
        ann.say("/start")
        assert await asyncio.wait_for(server.wait(), 90) == 0
    finally:
        with suppress(ProcessLookupError):
            server.kill()
    telegram.after = None
    await settled(await open_shop(root), telegram)
    assert len(ann.got) == 1


async def test_an_update_that_always_fails_is_kept_and_reported_and_its_chat_goes_on(open_shop, telegram, monkeypatch):
    receive, staff = Intake._receive, telegram.person(9, group=-100)

    async def with_a_bug(self, arrival, *rest):
        assert arrival.text != "poison"
        await receive(self, arrival, *rest)

    monkeypatch.setattr(Intake, "_receive", with_a_bug)
    bot, ann = await open_shop(telegram_staff_chat="-100"), telegram.person(1)
    ann.say("poison")
    ann.say("/help")
    await ann.hears("was not received")
    await ann.hears("/human gets you")
    await staff.hears("could not be handled")
    await settled(bot, telegram)
    for days, left in [(2, [True, False]), (4, [True]), (31, [])]:
        now = bot.app.clock() + days * 24 * 3600
        with monkeypatch.context() as patch:
            patch.setattr(bot.app, "clock", lambda now=now: now)
            await bot.app.running["telegram"].intake.tidy()
        assert ["poison" in str(row.content) for row in await bot.rows("telegram_updates")] == left


async def test_a_hung_download_holds_up_only_its_chat_and_survives_a_restart(open_shop, telegram):
    async def hang(method, _):
        if method == "download":
            await asyncio.Event().wait()

    telegram.before = hang
    bot, ann, bob = await open_shop(), telegram.person(1), telegram.person(2)
    ann.photo(PNG, "first")
    ann.say("second")
    bob.say("/help")
    await bob.hears("/human gets you")
    await bot.close()
    telegram.before = None
    bot = await open_shop(bot.root)
    await settled(bot, telegram)
    assert await written(bot) == ["/help", "first", "second"]
    assert len(await bot.rows("files")) == 1


async def test_sends_are_paced_and_wait_out_429_and_502_in_order(open_shop, telegram):
    telegram.paced = True
    telegram.before = failing(Refusal(502), Refusal(429, "Too Many Requests", retry_after=1), only="sendMessage")
    bot, ann = await open_shop(paces={}), telegram.person(1)
    ann.say("/start")
    await ann.hears("not a person")
    for number in "123":
        await agent_reply(bot.app, (await bot.rows("conversations"))[0].id, "kim", number)
    assert [(await ann.hears()).text for _ in range(3)] == ["1", "2", "3"]
    assert ann.got[-1].message["at"] - ann.got[0].message["at"] > 1.5


async def test_a_send_doubles_when_telegram_took_it_and_the_answer_was_lost(open_shop, telegram):
    telegram.after = failing(Refusal(502), only="sendMessage")
    bot, ann = await open_shop(), telegram.person(1)
    ann.say("/start")
    await settled(bot, telegram)
    assert [sent.text for sent in ann.got] == 2 * [(await bot.rows("messages", author="bot"))[0].text]


async def test_a_blocked_bot_gives_up_at_once_shows_staff_why_and_serves_the_others(open_shop, telegram):
    bot, ann, bob = await open_shop(), telegram.person(1), telegram.person(2)
    telegram.blocked.add(1)
    ann.say("/start")
    bob.say("/start")
    await settled(bot, telegram)
    [failed] = await bot.app.database.read(undelivered)
    assert failed.error == "Telegram says: Forbidden: bot was blocked by the user"
    assert sorted(given["chat_id"] for method, given in telegram.calls if method == "sendMessage") == [1, 2]
    telegram.blocked.clear()
    ann.say("/help")
    await ann.hears("/human gets you")


async def test_the_token_reaches_no_log_store_or_response(open_shop, telegram, capsys, caplog):
    async def broken(method, _):
        if method == "download":
            raise Refusal(502)
        if method == "sendMessage":
            raise Refusal(500, f"no route to /bot{TOKEN}/sendMessage") if len(telegram.calls) % 2 else Refusal(502)

    bot, ann = await open_shop(serve=True, chat={"send_attempts": 2}), telegram.person(1)
    _log_to_stderr(logging.DEBUG)
    telegram.before, telegram.after = broken, failing(Refusal(502), only="getUpdates")
    ann.photo(PNG, WEIGHT)
    await settled(bot, telegram)
    assert "didn't come through" in (await bot.rows("messages", author="bot"))[-1].text
    link = await bot.http.post("/api/v1/telegram/links", json={"customer": "ann"})
    logged = "".join(capsys.readouterr()) + caplog.text
    assert all(event in logged for event in ("telegram_download_failed", "not_delivered", "telegram_not_receiving"))
    assert SECRET not in logged + link.text + repr(bot.app.settings)
    assert SECRET.encode() not in on_disk(bot)


async def test_the_server_starts_while_telegram_is_down_and_catches_up(open_shop, telegram):
    telegram.before = failing(*[Refusal(502)] * 1000, only="getMe")
    bot, ann = await open_shop(serve=True), telegram.person(1)
    ann.say("/help")
    assert (await bot.http.post("/api/v1/telegram/links", json={"customer": "ann"})).status_code == 503
    telegram.before = None
    await ann.hears("/human gets you")


async def test_a_token_of_the_wrong_shape_stops_the_server_without_being_shown(open_shop):
    with pytest.raises(OSError, match="BATON_TELEGRAM_TOKEN: is not a bot token") as raised:
        await open_shop(telegram_token=f"bot{TOKEN}")
    assert SECRET not in str(raised.value)


async def test_check_tells_a_bad_token_from_a_second_poller(open_shop, make_workspace, telegram, monkeypatch, capsys):
    async def checked(root, **settings):
        for name, value in {"token": TOKEN, "api_url": telegram.url, "staff_chat": "", **settings}.items():
            monkeypatch.setenv(f"BATON_TELEGRAM_{name.upper()}", value)
        good, printed = await check(root), capsys.readouterr().out
        assert SECRET not in printed
        return good, printed

    monkeypatch.setattr(probe, "LISTEN_SECONDS", 0)
    root, waiting = make_workspace(), telegram.person(1).say("/help")
    good, printed = await checked(root, token=f"1{TOKEN}")
    assert not good and "does not know this token" in printed
    good, printed = await checked(root, staff_chat="-7")
    assert not good and "STAFF_CHAT: add the bot" in printed
    telegram.webhook = "https://other.invalid/its-secret"
    good, printed = await checked(root)
    assert good and "webhook at other.invalid;" in printed

    telegram.webhook = None
    monkeypatch.setattr(probe, "LISTEN_SECONDS", 1)
    good, printed = await checked(root, staff_chat="1")
    assert good and "@shop_support_bot, by long polling" in printed
    assert telegram.pending == [waiting]

    monkeypatch.setattr(probe, "LISTEN_SECONDS", 60)
    bot = await open_shop()
    await settled(bot, telegram)
    good, printed = await checked(root)
    assert not good and "the token is good, but another process is polling" in printed
    assert (await checked(bot.root))[0]
