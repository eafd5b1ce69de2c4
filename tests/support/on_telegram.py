"""A bot that runs the real Telegram channel against the fake."""

import psycopg
import pytest

from support.bot import eventually
from support.telegram import TOKEN, FakeTelegram
from support.workspaces import LAMPS

WEIGHT = "How much does the L1 weigh?"
RULES = [{"pattern": "refund", "intent": "refund"}, {"pattern": "(?i)where is", "intent": "order_status"}]
UNPACED = {"messages_per_second": 1e6, "chat_messages_per_second": 1e6, "group_messages_per_minute": 1e6}


@pytest.fixture
async def telegram():
    fake = await FakeTelegram().start()
    yield fake
    await fake.close()
    assert not fake.violations


@pytest.fixture
def open_shop(telegram, open_bot):
    """As `open_bot`. `chat` and `paces` go into those sections of baton.yaml."""

    async def open_(files=LAMPS, *, chat=None, paces=UNPACED, **options):
        config = {"rules": RULES, "languages": ["en"], "telegram": paces, **options.pop("config", {})}
        config["chat"] = {"wait_seconds": 0, "retry_seconds": 0.02, **(chat or {})}
        return await open_bot(files, config, **{"telegram_token": TOKEN, "telegram_api_url": telegram.url, **options})

    return open_


async def new_link(bot, customer):
    """What the customer's Telegram sends when they open their deep link."""
    await eventually(lambda: bot.app.running["telegram"].address)
    response = await bot.http.post("/api/v1/telegram/links", json={"customer": customer})
    assert response.status_code == 201
    return response.json()["url"].replace("https://t.me/shop_support_bot?start=", "/start ")


async def sign_in(bot, person, customer):
    person.say(await new_link(bot, customer))
    await person.hears("now connected")


async def settled(bot, telegram):
    """Waits until every update is handled and every reply has left."""

    async def quiet():
        if telegram.pending or any(row.seat for row in await bot.rows("telegram_updates")):
            return False
        return not await bot.rows("inbox", done_at=None) and not await bot.rows("outbox", state="waiting")

    await eventually(quiet)


async def written(bot):
    return [row.text for row in await bot.rows("messages", author="customer")]


def on_disk(bot):
    """Every byte of the store, with pages that were since overwritten, which SQLite's log still holds."""
    if not bot.app.database.embedded:
        with psycopg.connect(bot.app.settings.database_url, autocommit=True) as server:
            server.execute("CHECKPOINT")
            # Tables, indexes and long values; but not the copy of the workspace, whose order book names customers.
            copy = "SELECT unnest(ARRAY[oid, reltoastrelid]) FROM pg_class WHERE relname = 'setups'"
            own = f"relkind IN ('r', 'i', 't') AND oid >= 16384 AND oid NOT IN ({copy})"
            files = server.execute(f"SELECT pg_read_binary_file(pg_relation_filepath(oid)) FROM pg_class WHERE {own}")
            return b"".join(content for (content,) in files)
    return b"".join(path.read_bytes() for path in bot.app.data_dir.glob("baton.db*"))
