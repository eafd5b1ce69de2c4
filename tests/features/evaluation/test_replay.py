"""`baton replay`, beside the server whose store it reads."""

import asyncio
import json
import shutil
import time
from datetime import UTC, date, datetime

import pytest
from sqlalchemy import delete
from sqlalchemy.exc import DBAPIError
from typer.testing import CliRunner

from baton.bot.cli import cli
from baton.features.evaluation import past
from baton.store.errors import UnusableStoreError
from baton.store.tables import events
from support import LAMPS, document, eventually, write_workspace
from support.inbox import DELIVERY, RULES, WEIGHT
from support.library import publish
from support.shop import DAY, move_clock

WARRANTY, GIFTS = "How long is the warranty?", "Do you offer gift wrapping?"
CHANGES = {
    "knowledge/product/f2-manual.md": None,
    "knowledge/billing/payment.md": LAMPS["knowledge/billing/payment.md"].replace("4 working", "6 working"),
    "knowledge/billing/gifts.md": document("# Gift wrapping\n\nWe offer gift wrapping for 3 EUR an item."),
    "knowledge/product/l1-manual.md": LAMPS["knowledge/product/l1-manual.md"].replace("M1", "M9"),
    "orders.csv": LAMPS["orders.csv"].replace("shipped", "delivered"),
}


async def replay(bot, changed, *options):
    arguments = ["replay", str(changed), "--from", str(bot.root), *map(str, options)]
    url = bot.app.settings.database_url
    # By default the runner hides a fault, and the test would then see only that nothing was printed.
    options = {"env": {"BATON_DATABASE_URL": url}, "catch_exceptions": False}
    return await asyncio.to_thread(CliRunner().invoke, cli, arguments, **options)


def changes(result):
    *turns, last = map(json.loads, result.stdout.splitlines())
    return [(turn["conversation"], turn["change"]) for turn in turns], last["summary"]


def copy_of(bot, tmp_path, files):
    return write_workspace(shutil.copytree(bot.root, tmp_path / "new", ignore=shutil.ignore_patterns(".baton")), files)


@pytest.mark.both_stores
async def test_it_shows_just_the_answers_that_would_change_and_sends_nothing(open_bot, fake_server, tmp_path):
    outside = fake_server(lambda _: {})
    config = {**RULES, "webhooks": [{"url": outside.url}], "approvals": {"url": outside.url}}
    bot = await open_bot(config=config)
    await publish(bot, document("# Repairs\n\nA repair takes 12 days."), "warranty/repairs.md")
    said = [
        ("lost", "How much does the F2 weigh?", None),
        ("other", DELIVERY, None),
        ("gained", GIFTS, None),
        ("context", WEIGHT, None),
        ("context", "And how long is its cable?", None),
        ("published", "How long does a repair take?", None),
        ("order", "Where is order 5001?", None),
        ("order", "Where is order 5001?", "ann"),
        ("order", "Please refund order 5001", "ann"),
    ]
    for conversation, text, customer in said:
        await bot.say(text, conversation, customer=customer, today=None)
    bot.app.shop.config.mode = "draft"
    await bot.say(WEIGHT, "draft", today=None)

    async def kept():
        return [await bot.rows(name) for name in ("messages", "outbox", "turns", "ticket_items", "generations")]

    async def announced():
        return not await bot.rows("webhooks")

    await eventually(announced)
    before, requests = await kept(), len(outside.requests)
    result = await replay(bot, copy_of(bot, tmp_path, CHANGES), "--jsonl", "--strict")
    listed, summary = changes(result)
    assert listed == [
        ("gained", "now_answered"),
        ("other", "different_answer"),
        ("lost", "no_longer_answered"),
    ]
    assert (summary["conversations"], summary["turns"], result.exit_code) == (7, 10, 1)
    assert (await kept(), len(outside.requests)) == (before, requests)
    url = bot.app.settings.database_url or f"sqlite:///{bot.app.data_dir}/baton.db"
    with past.read_only(url) as live, live.connect() as connection, pytest.raises(DBAPIError, match=r"read.?only"):
        connection.execute(delete(events))


async def test_a_turn_is_replayed_as_of_its_own_day_and_within_the_dates_and_the_limit(open_bot, tmp_path):
    bot, today = await open_bot(), datetime.now(UTC).date()
    for days_ago, conversation, text in ((9, "a", WEIGHT), (5, "a", "And how long is its cable?"), (0, "b", WARRANTY)):
        move_clock(bot, -days_ago * DAY)
        assert (await bot.say(text, conversation, today=None)).outcome == "answered"
    later = date.fromtimestamp(time.time() + 30 * DAY)
    coming = document("The warranty lasts 36 months.", document="warranty", kind="policy", effective_from=later)
    changed = copy_of(bot, tmp_path, {"knowledge/warranty/new.md": coming})
    since = date.fromordinal(today.toordinal() - 7)
    listed, _ = changes(await replay(bot, changed, "--jsonl", "--all", "--since", since))
    assert listed == [("b", "same"), ("a", "same")]
    shown = (await replay(bot, changed, "--today", later, "--limit", 1)).stdout
    assert "24 months" in shown and "36 months" in shown and "1 of 1 turn(s)" in shown and "Raise --limit" in shown


def test_a_missing_store_is_named_and_not_made(make_workspace):
    root = make_workspace()
    with pytest.raises(UnusableStoreError, match="--from"):
        CliRunner().invoke(cli, ["replay", str(root)], catch_exceptions=False)
    assert not (root / ".baton").exists()
