"""Processes that share a store and no disk. Each library here has a folder and connections of its own."""

import asyncio
import gzip
import shutil
import sqlite3
import time
from contextlib import AsyncExitStack, closing

import httpx
import pytest
from sqlalchemy import text
from structlog.testing import CapturingLogger

from baton.features.publishing import both_right, current, document_actions
from baton.features.publishing.current import Library
from baton.features.turns.specialist_tokens import SpecialistTokens
from baton.language import memo
from baton.store.database import Database
from baton.store.errors import StoreUnavailableError
from baton.workspace.shop import Workspace
from support import LAMPS, cited, document, eventually, write_workspace
from support.library import QUESTION, publish, warranty, withdraw

FILE, PAYMENT = "knowledge/warranty/warranty.md", "knowledge/billing/payment.md"
NEWER = {FILE: warranty("W2", 36), PAYMENT: None}


@pytest.fixture
async def join(new_postgres_url):
    """`await join(root)` starts a web process's library; with `worker=True`, a worker's. None looks by itself."""
    url = new_postgres_url()
    async with AsyncExitStack() as stack:
        client = await stack.enter_async_context(httpx.AsyncClient())

        async def join_(root, worker=False):
            stack.callback((database := Database(url)).close)
            workspace = Workspace(root, client, "key", SpecialistTokens(database, "key", lambda: None).share)
            joined = Library(workspace, database, shared=True)
            await (joined.caught_up() if worker else joined.import_folder())
            return joined

        yield join_


async def edit(process, files, config=None):
    write_workspace(process.workspace.root, files, config)
    await process.import_folder()


async def seen(process):
    await process.caught_up()
    return {revision.version for revision in process.shop.team.corpus.revisions} - {"M1", "M2"}


async def test_a_worker_with_an_old_copy_takes_documents_settings_orders_and_phrases_from_the_store(
    join, make_workspace
):
    web = await join(make_workspace())
    worker = await join(make_workspace(), worker=True)
    files = {"orders.csv": LAMPS["orders.csv"].replace("shipped", "lost"), "phrases/en.yaml": "solved: Grand."}
    await edit(web, NEWER | files, {"name": "Lux"})
    assert await seen(worker) == {"W2"}
    team = worker.shop.team
    assert (team.name, team.phrases.in_language("en").say("solved")) == ("Lux", "Grand.")
    assert [order.items[0].status for order in await team.orders.orders_of("ann")] == ["lost"]
    assert (worker.shop.version, team.corpus.generation) == (web.shop.version, web.shop.team.corpus.generation)
    await edit(web, {}, {"name": "Luxor"})
    assert await web.database.read(lambda c: c.scalar(text("SELECT count(*) FROM generations"))) == 2
    kept = await web.database.read(lambda c: c.scalars(text("SELECT content FROM setups")).all())
    books = [gzip.decompress(content) for content in kept if content and content.startswith(b"\x1f\x8b")]
    assert [(b"shipped" in book, b"lost" in book) for book in books] == [(False, True)]


async def test_an_old_copy_undoes_nothing_at_a_start_or_with_an_edit_of_its_own(join, make_workspace):
    first, old = await join(make_workspace()), make_workspace()
    await edit(first, NEWER, {"name": "Lux"})
    number = first.number
    for _ in range(2):
        second = await join(old)
        assert (await seen(second), second.number, second.shop.config.name) == ({"W2"}, number, "Lux")
    assert second.differences == ["billing/payment.md", "settings", "warranty/warranty.md"]
    await edit(second, {"knowledge/billing/wrap.md": document("Gift wrap is free.", version="G1")})
    assert await seen(first) == {"W2"}
    await second.import_folder(whole=True, by="mira")
    assert await seen(first) == {"W1", "B1", "G1"}
    assert (second.differences, len(first.differences)) == ([], 4)


async def test_a_copy_that_lags_does_not_take_the_store_back_through_earlier_texts(join, make_workspace):
    first, second = await join(make_workspace()), await join(make_workspace())
    for version in (2, 3):
        await edit(first, {FILE: warranty(f"W{version}", version)})
    await edit(second, {FILE: warranty("W2", 2)})
    assert await seen(second) == {"W3", "B1"}
    for version in (3, 4):  # once it has caught up, it is followed again
        await edit(second, {FILE: warranty(f"W{version}", version)})
    assert await seen(first) == {"W4", "B1"}


async def test_a_copy_that_the_store_has_never_seen_waits_for_an_import_and_is_followed_after_it(join, make_workspace):
    first = await join(make_workspace())
    deployed = await join(root := make_workspace(LAMPS | NEWER))
    assert await seen(deployed) == {"W1", "B1"}
    checkout = await join(shutil.copytree(root, root.with_name(f"{root.name}-checkout")))
    await checkout.import_folder(whole=True, by="mira")
    assert (await seen(deployed), deployed.differences) == ({"W2"}, [])
    await edit(deployed, {FILE: warranty("W3", 48)})
    assert await seen(await join(first.workspace.root)) == {"W3"}


async def test_an_edit_while_the_server_is_stopped_counts_unless_it_brings_back_an_earlier_text(join, make_workspace):
    await join(root := make_workspace())
    await join(make_workspace())
    assert await seen(await join(write_workspace(root, NEWER))) == {"W2"}
    assert await seen(await join(write_workspace(root, {FILE: LAMPS[FILE]}))) == {"W2"}


async def test_a_restored_folder_that_only_lacks_the_newer_version_waits_for_an_import(
    join, make_workspace, monkeypatch
):
    newer = "knowledge/warranty/newer.md"
    first = await join(root := make_workspace())
    await edit(first, {newer: warranty("W2", 36, document="warranty", effective_from="2026-06-01")})
    restored = await join(write_workspace(root, {newer: None}))
    assert (await seen(restored), restored.differences) == ({"W1", "W2", "B1"}, ["warranty/newer.md"])
    monkeypatch.setattr(current, "log", log := CapturingLogger())
    await restored.import_folder(whole=True, by="mira")
    assert await seen(restored) == {"W1", "B1"}
    assert [call.kwargs["files"] for call in log.calls if call.args == ("earlier_text_back",)] == [
        ["warranty/newer.md"]
    ]


async def test_a_copy_that_is_not_followed_cannot_make_an_internal_file_public(join, make_workspace):
    first = await join(make_workspace())
    await edit(first, {FILE: warranty("W1", 24, audience="internal")})
    await join(make_workspace(LAMPS | {FILE: warranty("W0", 6, audience="public")}))
    await edit(first, {FILE: warranty("W1", 25)})
    assert [r.audience for r in first.shop.team.corpus.revisions if r.version == "W1"] == ["internal"]


async def test_a_new_worker_takes_vectors_from_the_store(join, make_workspace, monkeypatch, tmp_path):
    web = await join(make_workspace(LAMPS | {"knowledge/billing/t.md": "Standard delivery takes 9 working days."}))
    computed, through_cache = [], memo.through_cache

    def noting(model, inputs, compute, *rest):
        return through_cache(model, inputs, lambda new: computed.extend(new) or compute(new), *rest)

    monkeypatch.setattr(memo, "through_cache", noting)
    monkeypatch.setattr(memo, "cache_directory", lambda: tmp_path)
    worker = await join(tmp_path / "no workspace", worker=True)
    assert computed == []
    assert len(worker.shop.team.corpus.disagreements) == len(web.shop.team.corpus.disagreements) > 0
    with closing(sqlite3.connect(tmp_path / "outputs.db")) as cache:
        assert cache.execute("SELECT count(*) FROM outputs").fetchone()[0] > 0


async def test_a_worker_takes_up_that_both_are_right(join, make_workspace, tmp_path):
    quotes = [f"Standard delivery takes {days} working days." for days in (4, 9)]
    web = await join(make_workspace(LAMPS | {"knowledge/billing/t.md": quotes[1]}))
    worker = await join(tmp_path / "no workspace", worker=True)
    assert len(worker.shop.team.corpus.disagreements) == 2
    await web.database.write(both_right.mark_both_right, *quotes, "mira", time.time())
    await worker.caught_up()
    assert len(worker.shop.team.corpus.disagreements) == 0


async def test_a_process_that_has_not_heard_from_the_store_asks_before_it_answers(join, make_workspace, monkeypatch):
    web = await join(make_workspace())
    worker = await join(make_workspace(), worker=True)
    first = next(revision for revision in web.shop.team.corpus.revisions if revision.version == "W1")
    await web.database.write(document_actions.withdraw_document, first.id, "mira", time.time())
    monkeypatch.setattr(current, "TRUST_SECONDS", 0)
    assert "W1" not in {revision.version for revision in (await worker.current()).team.corpus.revisions}

    async def unreachable(*_):
        raise StoreUnavailableError("down")

    monkeypatch.setattr(worker.database, "read", unreachable)
    with pytest.raises(StoreUnavailableError):
        await worker.current()


@pytest.mark.parametrize("late", [False, True])
async def test_a_version_that_is_withdrawn_during_a_turn_is_not_quoted(open_bot, fake_server, late):
    def specialist(request):
        request.hang()
        card = {"quote": "The warranty lasts 36 months.", "document": "warranty", "version": "W2"}
        return {"outcome": "resolved", "cards": [card]}

    remote = fake_server(specialist)
    config = {"specialists": {"warranty": {"url": remote.url}}, "deadline_seconds": 0.05 if late else 60}
    bot = await open_bot(config=config | {"rules": [{"pattern": "warranty", "intent": "warranty_question"}]})
    second = await publish(bot, warranty("W2", 36))
    asking = asyncio.create_task(bot.say(QUESTION))
    await eventually(lambda: remote.requests)
    if late:
        await eventually(lambda: bot.rows("late_parts"))
    await withdraw(bot, second)
    remote.release()
    record = await asking
    last = record.follow_ups[-1] if late else record
    assert (last.outcome, cited(last), "36" in last.reply) == ("escalated", [], False)


async def test_a_server_on_another_copy_says_so_until_an_admin_chooses_it(
    open_bot, make_workspace, new_postgres_url, sign_in
):
    url = new_postgres_url()
    await (await open_bot(make_workspace(LAMPS | NEWER), database_url=url)).close()
    bot = await open_bot(make_workspace(), database_url=url, serve=True)
    admin = await sign_in(bot, "admin")
    for version, health in (("W2", "folder not in use"), ("W1", "ok")):
        assert cited(await bot.say(QUESTION, version)) == [f"warranty@{version}"]
        assert (await bot.http.get("/healthz")).json()["knowledge"] == health
        assert ('id="old-copy"' in (await admin.get("/console/knowledge")).text) == (health != "ok")
        await admin.post("/console/knowledge/import")


async def test_a_worker_answers_from_its_last_order_book_while_it_reads_a_large_one(join, make_workspace, monkeypatch):
    monkeypatch.setattr("baton.features.publishing.stored_setup._LARGE_BOOK", 0)
    web = await join(make_workspace())
    worker = await join(make_workspace(), worker=True)

    async def status():
        await worker.caught_up()
        return (await worker.shop.team.orders.orders_of("ann"))[0].items[0].status

    async def is_lost():
        return await status() == "lost"

    await edit(web, NEWER | {"orders.csv": LAMPS["orders.csv"].replace("shipped", "lost")})
    assert (await status(), await seen(worker)) == ("shipped", {"W2"})
    await eventually(is_lost)
