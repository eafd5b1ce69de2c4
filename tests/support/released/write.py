"""Writes the other files of this folder. It runs on the code and the test helpers of commit 31ce22c, not on today's:

git worktree add ../released 31ce22c && cp tests/support/released/write.py ../released/tests/test_write.py
export RELEASED=$PWD/tests/support/released && cd ../released && PYTHONPATH=src pytest tests/test_write.py
"""

import json
import os
import re
import sqlite3
import subprocess
import time
from contextlib import closing
from pathlib import Path

import pytest
from sqlalchemy import text

from baton.bot.store.saved_replies import save_reply  # isort: skip
from support import authoring, baton, servers
from support.analytics import EVER
from support.library import QUESTION, publish, warranty, withdraw
from support.shop import REFUNDS, SIGNING_KEY, ShopApi, becomes, propose
from support.staff import agent_reply
from support.workspaces import document


def delivery(version, days):
    body = f"# Payment and delivery\n\nStandard delivery takes {days} working days."
    return document(body, version=version, kind="policy")


@pytest.mark.both_stores
async def test_write(store, open_bot, fake_server):
    config = {"approvals": {"url": f"{fake_server(ShopApi()).url}/refunds"}}
    bot = await open_bot(REFUNDS, config, serve=True, signing_key=SIGNING_KEY)
    for name, role in (("root", "admin"), ("kim", "agent")):
        command = ("account", "add", bot.root, name, "--role", role, "--password-stdin")
        baton(*command, stdin="a password for tests", env=bot.env).check_returncode()
    await change_documents(bot)
    await serve_customers(bot)
    seen = await what_the_api_gives(bot)
    await bot.app.database.write(lambda connection: connection.execute(text("DELETE FROM outputs")))  # only a cache
    await bot.close()
    save(bot, store, seen, Path(os.environ["RELEASED"]))


async def change_documents(bot):
    library = bot.app.library
    await library.export(await publish(bot, delivery("B2", 5), "billing/payment.md"), "root")
    (bot.root / "knowledge/billing/payment.md").write_text(delivery("B3", 6))
    await library.import_folder()
    await library.export(await publish(bot, warranty("W2", 36)), "root")
    await publish(bot, document("# Bulbs\n\nEvery lamp takes an E27 bulb.", version="U1"), "product/bulbs.md")
    await withdraw(bot, (await bot.say("How much does the F2 weigh?", "weight")).parts[0].cards[0].revision)


async def serve_customers(bot):
    await bot.say(QUESTION, "weight")
    await authoring.drafted(bot)
    await authoring.publish(bot)
    await bot.app.database.write(save_reply, None, "Hello", "How can we help?", "kim", time.time())
    await bot.say("Where is order 5001?", "order", customer="ann")
    await bot.say("I want to talk to a person", "person")
    await agent_reply(bot.app, "person", "kim", "Kim here. 请稍等。")
    paid, approvals = await propose(bot, conversation="paid"), bot.app.approvals
    await approvals.approve(paid, "kim", (await approvals.review(paid)).fingerprint, "agreed by phone")
    await becomes(bot, paid, status="paid")
    await propose(bot, "Please refund order 5002", "bob", "waiting")


async def what_the_api_gives(bot):
    chats = {}
    for row in await bot.rows("conversations"):
        messages = (await bot.http.get(f"/api/v1/conversations/{row.id}/messages")).json()["messages"]
        chats[row.id] = [[message["author"], message["text"]] for message in messages]
    while not (report := (await bot.http.get("/api/v1/analytics", params=EVER)).json())["complete"]:
        pass
    return {"chats": chats, "figures": {name: figure["count"] for name, figure in report["figures"].items()}}


def save(bot, store, seen, folder):
    files = {path.relative_to(bot.root).as_posix(): path for path in sorted(bot.root.rglob("*")) if path.is_file()}
    seen["files"] = {name: path.read_text("utf-8") for name, path in files.items() if not name.startswith(".")}
    (folder / "seen.json").write_text(json.dumps(seen, indent=1, ensure_ascii=False) + "\n", "utf-8")
    if store == "sqlite":
        with closing(sqlite3.connect(bot.root / ".baton" / "baton.db")) as connection:
            (folder / "sqlite.sql").write_text("\n".join(connection.iterdump()) + "\n", "utf-8")
        return
    dump = [servers.POSTGRES_BIN / "pg_dump", "--inserts", "--no-owner", bot.app.settings.database_url]
    script = subprocess.run(dump, capture_output=True, encoding="utf-8", check=True).stdout
    (folder / "postgres.sql").write_text(re.sub(r"(?m)^\\(un)?restrict .*\n", "", script), "utf-8")  # psql's own
    (folder / "backup.zip").unlink(missing_ok=True)
    baton("backup", bot.root, folder / "backup.zip", env=bot.env).check_returncode()
