"""A running server whose folder or cache lets it down, or gives it much to do."""

import asyncio
import shutil
import sqlite3
import threading
import time
from contextlib import closing
from unittest.mock import AsyncMock, Mock

import numpy as np
import pytest
from typer.testing import CliRunner

from baton.bot.app import open_app
from baton.bot.cli import cli
from baton.features.publishing import document_actions, document_queries, watch
from baton.language import memo
from baton.language.models import DIMENSIONS
from baton.language.stopping import stop_if_unwanted
from baton.store.errors import UnusableStoreError
from baton.workspace.settings import Settings
from support import LAMPS, document, eventually, write_workspace
from support.library import versions, warranty, withdraw

FILE, PAYMENT = "knowledge/warranty/warranty.md", "knowledge/billing/payment.md"


@pytest.fixture(autouse=True)
def _little_patience(monkeypatch):
    for name in ("LOOK_SECONDS", "_SETTLE_SECONDS", "_SETTLE_SLOWLY_SECONDS", "_PATIENCE_SECONDS"):
        monkeypatch.setattr(watch, name, 0.02)


def public(app):
    revisions = app.shop.team.corpus.revisions
    return " ".join(passage.text for r in revisions if r.audience == "public" for passage in r.passages)


def revision_of(bot, name):
    return next(revision.id for revision in bot.app.shop.team.corpus.revisions if revision.document == name)


async def edit(bot, files):
    write_workspace(bot.root, files)
    await bot.app.library.import_folder()


@pytest.mark.both_stores
async def test_lost_metadata_publishes_nothing_after_a_restart_or_in_a_throw_away_run(open_bot):
    files = {"staff.txt": "Use TEAM50.", "staff.txt.yaml": "audience: internal"}
    files |= {"next.txt": "Use TEAM60.", "next.txt.yaml": "draft: true"}
    bot = await open_bot(LAMPS | {f"knowledge/billing/{name}": text for name, text in files.items()})
    await bot.close()
    write_workspace(bot.root, {f"knowledge/billing/{name}": None for name in files if name.endswith(".yaml")})
    async with open_app(bot.root, Settings(database_url=bot.app.settings.database_url), live=False) as app:
        for each in (app, (await open_bot(bot.root)).app):
            assert ("TEAM" in public(each), len(each.shop.problems)) == (False, 2)


@pytest.mark.both_stores
async def test_a_withdrawn_file_stays_so_through_corrections_and_is_left_out_of_pages_that_include_it(open_bot):
    page = {"knowledge/warranty/all.md": "# All terms\n\n{% include warranty.md %}\n\nAsk us."}
    bot = await open_bot(LAMPS | page)
    assert public(bot.app).count("24 months") == 2
    await withdraw(bot, revision_of(bot, "warranty"))
    await eventually(lambda: "24 months" not in public(bot.app))
    moved, renamed = "knowledge/billing/warranty.md", "knowledge/billing/terms.md"
    for files in (
        {FILE: warranty("W1", 25)},
        {FILE: None, moved: warranty("W1", 26)},
        {moved: None, renamed: warranty("W1", 26)},
    ):
        await edit(bot, files)
        assert "months" not in public(bot.app)
    ((file, _),) = await bot.app.database.read(document_queries.held_back)
    await bot.app.database.write(document_actions.restore_document, file.id, "mira", time.time())
    await edit(bot, {renamed: warranty("W1", 27)})
    assert "27 months" in public(bot.app)
    await edit(bot, {FILE: warranty("W2", 36)})
    assert (versions(bot), public(bot.app).count("36 months")) == ({"W2"}, 2)


async def test_an_emptied_or_missing_folder_withdraws_nothing_until_an_admin_says_so(open_bot, sign_in):
    bot = await open_bot()
    before, folder = public(bot.app), bot.root / "knowledge"
    await bot.close()
    shutil.rmtree(folder)
    bot = await open_bot(bot.root, serve=True)

    async def health():
        found = (await bot.http.get("/healthz")).json()
        return found["status"], found["knowledge"], public(bot.app)

    assert await health() == ("degraded", "folder missing", before)
    documents = [name for name in LAMPS if name.startswith("knowledge")]
    for name in documents[:-1]:  # a copy that stalls after each file
        await edit(bot, {name: LAMPS[name]})
        assert await health() == ("degraded", "folder missing", before)
    await edit(bot, LAMPS)
    assert await health() == ("ok", "ok", before)
    await edit(bot, dict.fromkeys(documents[1:]))
    assert await health() == ("degraded", "folder missing", before)
    await edit(bot, LAMPS)
    assert await health() == ("ok", "ok", before)
    await edit(bot, {FILE: LAMPS[FILE].partition("4 months")[0]})
    assert await health() == ("degraded", "files refused", before)
    await edit(bot, dict.fromkeys(documents) | {"knowledge/.gitkeep": ""})
    assert await health() == ("degraded", "folder missing", before)
    admin = await sign_in(bot, "admin")
    assert 'id="folder-gone"' in (await admin.get("/console/knowledge")).text
    await admin.post("/console/knowledge/import")
    assert await health() == ("degraded", "no documents", "")


async def test_a_long_import_holds_up_no_deletion_withdrawal_edit_or_stop(open_bot, monkeypatch):
    bot = await open_bot()
    vectors, indexing, released = memo.vectors, threading.Event(), threading.Event()

    def slow(family, texts):
        while any("Bulk" in text for text in texts) and not released.wait(0.01):
            indexing.set()
            stop_if_unwanted()
        return vectors(family, texts)

    monkeypatch.setattr(memo, "vectors", slow)
    write_workspace(bot.root, {"knowledge/product/bulk.md": "Bulk orders come on a pallet."})
    await eventually(indexing.is_set)
    await withdraw(bot, revision_of(bot, "l1-manual"))
    closed = document("The F2 weighs 7 kg.", audience="internal")
    write_workspace(bot.root, {PAYMENT: None, FILE: warranty("W2", 36), "knowledge/product/f2-manual.md": closed})
    await eventually(lambda: public(bot.app) == "The warranty lasts 36 months.")
    released.set()
    await eventually(lambda: "pallet" in public(bot.app))
    released.clear(), indexing.clear()
    write_workspace(bot.root, {"knowledge/product/more.md": "Bulk orders are wrapped."})
    await eventually(indexing.is_set)
    async with asyncio.timeout(30):
        await bot.close()
    indexing.clear()
    await asyncio.sleep(0.05)
    assert not indexing.is_set()


async def test_nothing_is_imported_while_a_folder_s_files_are_still_being_copied_back():
    names = ["a.md", "b.md", "c.md"]
    states = (dict.fromkeys(names[:count], (2, 10**6)) for count in (1, 2, 2))
    library = Mock(workspace=Mock(stamps=states.__next__), import_folder=AsyncMock())
    await watch.Watch(library, dict.fromkeys(names, (1, 10**6))).look()
    library.import_folder.assert_not_called()


@pytest.mark.both_stores
async def test_a_second_shop_on_a_store_is_refused_and_a_renamed_or_moved_one_is_not(open_bot, make_workspace):
    bot = await open_bot()
    store = {"data_dir": bot.app.data_dir, "database_url": bot.app.settings.database_url}
    write_workspace(bot.root, {}, {"name": "Lux"})
    await bot.app.library.import_folder()
    before = await bot.rows("generations")
    copied = make_workspace(LAMPS | {FILE: warranty("W9", 6)}, {"name": "Other Lamps"})
    namesake = make_workspace({"baton.yaml": "name: Lux", "knowledge/billing/tea.md": "Tea is free."})
    for other in (copied, namesake):
        with pytest.raises(UnusableStoreError, match="belongs to “Lux”"):
            await open_bot(other, **store)
    assert await bot.rows("generations") == before
    await bot.close()
    twin = make_workspace(LAMPS, {"name": "Lux"})
    if not store["database_url"]:
        with pytest.raises(UnusableStoreError, match="follows the folder"):
            await open_bot(twin, **store)
    (bot.root / "baton.yaml").unlink()  # so the shop has moved
    await (await open_bot(twin, **store)).close()

    def run(command):
        env = bot.env | {"BATON_DATA_DIR": str(store["data_dir"])}
        return CliRunner().invoke(cli, ["documents", command, str(copied)], env=env).exit_code

    assert [await asyncio.to_thread(run, command) for command in ("export", "adopt", "export")] == [1, 0, 0]


def _garble(path):
    path.write_bytes(b"no database" * 500)


def _cut(path):
    path.write_bytes(path.read_bytes()[:20_000])


def _run(statement):
    def run(path):
        with closing(sqlite3.connect(path, isolation_level=None)) as cache:
            cache.execute(statement)

    return run


@pytest.mark.parametrize(
    "damage", [_garble, _cut, _run("UPDATE outputs SET value = x'00'"), _run("ALTER TABLE outputs DROP value")]
)
def test_a_damaged_cache_is_rebuilt(tmp_path, monkeypatch, damage):
    monkeypatch.setattr(memo, "cache_directory", lambda: tmp_path)
    computed = []

    def compute(numbers):
        computed.extend(numbers)
        return np.repeat(np.array(numbers, np.float32)[:, None], DIMENSIONS, axis=1)

    def first_column():
        computed.clear()
        return memo.through_cache("model", range(100), compute, DIMENSIONS)[:, 0].tolist()

    first_column()
    damage(tmp_path / "outputs.db")
    assert (first_column(), len(computed)) == (list(range(100)), 100)
    assert (first_column(), computed) == (list(range(100)), [])
