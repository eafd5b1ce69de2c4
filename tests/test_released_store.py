"""Stores that Baton's first release (commit 31ce22c) wrote, opened by today's code.

That release served one lamp shop on each kind of store. `support/released` has a dump of each, a `baton backup` of the
PostgreSQL one, and in `seen.json` the workspace and what the API gave then. `write.py` there made them all.

Staff had withdrawn the F2's manual, uploaded `bulbs`, published an article on gift wrap, and exported `warranty` over
its file. They had exported `payment` too, and then edited it. One refund was paid, and another waits.
"""

import json
import sqlite3
import time
from contextlib import closing
from pathlib import Path

import httpx
import psycopg
import pytest
from selectolax.lexbor import LexborHTMLParser
from sqlalchemy import update

from baton.features.privacy.restoring import restore
from baton.store.copying import list_contents
from baton.store.database import Database
from baton.store.engines import make_engine
from baton.store.tables import proposals
from support import LAMPS, ScriptedReader, cited
from support.analytics import EVER
from support.library import QUESTION, versions, withdraw
from support.shop import SIGNING_KEY, ShopApi, becomes

RELEASED = Path(__file__).parent / "support" / "released"
SEEN = json.loads((RELEASED / "seen.json").read_text("utf-8"))
IN_USE = {"l1-manual@M1", "returns@R1", "payment@B3", "warranty@W2", "bulbs@U1"}
READER = ScriptedReader({"warranty": "months", "gift": "$5"})


@pytest.fixture(params=["in place", "from a backup"])
def released(request, store, tmp_path):
    """The store's URL, and how many rows the release had in each table."""
    url = f"sqlite:///{tmp_path / 'baton.db'}"
    if store == "postgres":
        url = request.getfixturevalue("new_postgres_url")(migrated=False)
    if request.param == "from a backup":
        with (RELEASED / "backup.zip").open("rb") as file:
            return url, restore(url, tmp_path, file)[0].contents.rows
    script = (RELEASED / f"{store}.sql").read_text("utf-8")
    if store == "postgres":
        with psycopg.connect(url) as connection:
            connection.execute(script)
    else:
        with closing(sqlite3.connect(tmp_path / "baton.db")) as connection:
            connection.executescript(script)
    request.addfinalizer((engine := make_engine(url)).dispose)
    with engine.connect() as connection:
        contents = list_contents(connection)
    assert contents.schema == "0012"
    return url, contents.rows


@pytest.mark.both_stores
async def test_a_store_of_the_first_release_opens_whole_and_its_work_goes_on(
    released, store, open_bot, fake_server, tmp_path
):
    url, rows = released
    with closing(Database(url)) as database:
        now = (await database.read(list_contents)).rows
        # Otherwise the waiting refund would expire two weeks after these files were made.
        renew = update(proposals).filter_by(status="proposed").values(created_at=time.time())
        await database.write(lambda connection: connection.execute(renew))
    assert {table for table, count in rows.items() if now.get(table, 0) < count} <= {"copies"}

    shop = ShopApi()
    config = {"approvals": {"url": f"{fake_server(shop).url}/refunds"}}
    where = {"data_dir": tmp_path, "database_url": url if store == "postgres" else None}
    bot = await open_bot(SEEN["files"], config, serve=True, reader=READER, signing_key=SIGNING_KEY, **where)
    assert (await bot.http.get("/healthz")).json()["status"] == "ok"
    await check_history(bot)
    await check_console(bot)
    await check_documents(bot)

    paid, waiting = await bot.rows("proposals")
    assert (paid.status, waiting.status) == ("paid", "proposed")
    review = await bot.app.approvals.review(waiting.id)
    await bot.app.approvals.approve(waiting.id, "kim", review.fingerprint, "agreed by phone")
    await becomes(bot, waiting.id, status="paid")
    assert [payment["order_id"] for payment in shop.payments] == ["5002"]


@pytest.mark.parametrize(("store", "released"), [("postgres", "in place")], indirect=True)
async def test_an_old_copy_that_starts_first_after_the_upgrade_brings_back_no_old_policy(released, open_bot):
    path = "knowledge/billing/payment.md"
    bot = await open_bot(SEEN["files"] | {path: LAMPS[path]}, reader=READER, database_url=released[0])
    assert {r.version for r in bot.app.shop.team.corpus.revisions if r.document == "payment"} == {"B3"}
    assert "billing/payment.md" in bot.app.library.differences


async def check_history(bot):
    for conversation, said in SEEN["chats"].items():
        messages = (await bot.http.get(f"/api/v1/conversations/{conversation}/messages")).json()["messages"]
        assert [[message["author"], message["text"]] for message in messages] == said
    figures = (await bot.http.get("/api/v1/analytics", params=EVER)).json()["figures"]
    assert {name: figures[name]["count"] for name in SEEN["figures"]} == SEEN["figures"]


async def check_console(bot):
    """An admin signs in with the old password, and opens a page for each thing that was stored."""
    pages = {f"/tickets/{row.id}": SEEN["chats"][row.conversation_id][0][1] for row in await bot.rows("tickets")}
    pages |= {f"/knowledge/versions/{row.id}": row.version for row in await bot.rows("revisions")}
    pages |= {f"/analytics/turns/{row.id}": row.conversation_id for row in await bot.rows("turns")}
    pages |= {"/accounts": "kim", "/audit": "warranty@W2", "/approvals": "5002", "/inbox/replies": "How can we help?"}
    pages |= {"/knowledge/articles/1": "We gift wrap any lamp", "/knowledge": "f2-manual.md"}
    async with httpx.AsyncClient(base_url=f"{bot.url}/console", trust_env=False, timeout=90) as admin:
        await admin.post("/sign-in", data={"name": "root", "password": "a password for tests"})
        for path, words in pages.items():
            page = await admin.get(path)
            assert (page.status_code, words in LexborHTMLParser(page.text).text()) == (200, True), path


async def check_documents(bot):
    (article,) = await bot.rows("articles", state="published")
    others = (revision for revision in bot.app.shop.team.corpus.revisions if revision.document != article.document)
    assert {f"{revision.document}@{revision.version}" for revision in others} == IN_USE
    assert "$5" in (await bot.say("Do you offer gift wrapping?", "new")).reply
    record = await bot.say(QUESTION, "order", customer="ann")
    assert cited(record) == ["warranty@W2"]
    await withdraw(bot, record.parts[0].cards[0].revision)
    assert versions(bot) == {"W1"}  # the file that the export had overwritten
