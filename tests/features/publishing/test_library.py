"""Documents that are published into the store, beside those of the folder."""

import time

import pytest

from baton.bot.app import open_app
from baton.features.publishing import document_actions
from baton.features.publishing.document_actions import DocumentRefusedError, UnknownDocumentError
from baton.workspace.settings import Settings
from baton.workspace.shop import shop_with
from support import cited, document, write_workspace
from support.library import QUESTION, publish, versions, warranty, withdraw

FILE = "knowledge/warranty/warranty.md"
DAY = "2027-01-01"


async def edit(bot, files):
    write_workspace(bot.root, files)
    await bot.app.library.import_folder()


@pytest.mark.both_stores
async def test_a_published_version_answers_until_it_is_withdrawn_and_its_conversations_are_listed(open_bot):
    bot = await open_bot()
    await bot.say(QUESTION, "before")
    second = await publish(bot, warranty("W2", 36, effective_from=DAY))
    assert "36 months" in (await bot.say(QUESTION, "during")).reply
    await withdraw(bot, second)
    assert cited(await bot.say(QUESTION, "after")) == ["warranty@W1"]
    (row,) = await bot.app.database.read(document_actions.answered_from, second)
    assert (row.conversation_id, row.times) == ("during", 1)
    assert [(row.actor, row.action) for row in await bot.rows("audit")] == [
        ("mira", "publish_document"),
        ("mira", "withdraw_document"),
    ]
    with pytest.raises(UnknownDocumentError):
        await withdraw(bot, "nothing")


async def test_a_second_version_of_one_day_takes_the_place_of_the_first(open_bot):
    bot = await open_bot()
    await publish(bot, warranty("W2", 36, effective_from=DAY))
    third = await publish(bot, warranty("W3", 48, effective_from=DAY))
    assert versions(bot) == {"W1", "W3"}
    assert await publish(bot, warranty("W3", 48, effective_from=DAY)) == third
    await bot.close()
    bot = await open_bot(bot.root)
    assert cited(await bot.say(QUESTION)) == ["warranty@W3"]
    await withdraw(bot, third)
    assert versions(bot) == {"W1", "W2"}


async def test_a_bad_document_is_refused_with_the_cause_and_changes_nothing(open_bot):
    bot = await open_bot()
    for path, text, cause in [
        ("warranty/w.md", document("Text.", kind="polcy"), "w.md:2: `kind`"),
        ("warranty/w.md", "", "no text"),
        ("warranty/w.md", document("Text.", document="w" * 3000), "at most 255"),
        ("warranty/w.exe", "Text.", "not a kind of file"),
        ("sales/w.md", "Text.", "no specialist"),
        ("warranty/../../w.md", "Text.", "cannot be a document's path"),
        ("/warranty/w.md", "Text.", "cannot be a document's path"),
        ("warranty/warranty.md", warranty("W2", 36, regions=["EU"]), "begins on the same day"),
    ]:
        with pytest.raises(DocumentRefusedError, match=cause):
            await publish(bot, text, path)
    assert len(await bot.rows("generations")) == 1


async def test_an_export_makes_no_twin_and_a_rollback_still_withdraws_it(open_bot):
    bot = await open_bot()
    second = await publish(bot, warranty("W2", 36, effective_from=DAY))
    path = await bot.app.library.export(second, "mira")
    assert path == bot.root / f"knowledge/warranty/{DAY}/warranty.md" == await bot.app.library.export(second, "mira")
    assert (versions(bot), list(bot.app.shop.problems)) == ({"W1", "W2"}, [])
    assert (await bot.say(QUESTION)).parts[0].cards[0].revision == second
    await withdraw(bot, second)
    assert versions(bot) == {"W1"}
    path.parent.rename(path.parent.with_name("moved"))
    await edit(bot, {})
    assert versions(bot) == {"W1"}


@pytest.mark.both_stores
async def test_a_rollback_brings_back_the_file_that_an_export_overwrote(open_bot):
    bot = await open_bot()
    second = await publish(bot, warranty("W2", 36))
    assert await bot.app.library.export(second, "mira") == bot.root / FILE
    third = await publish(bot, warranty("W3", 48))
    await bot.app.library.export(third, "mira")
    assert "48 months" in (bot.root / FILE).read_text()
    await withdraw(bot, third)
    assert versions(bot) == {"W2"}
    await withdraw(bot, second)
    assert cited(await bot.say(QUESTION)) == ["warranty@W1"]


async def test_once_exported_the_file_decides_and_what_it_replaced_stays_gone(open_bot):
    bot = await open_bot()
    await publish(bot, warranty("W2", 36))
    await bot.app.library.export(await publish(bot, warranty("W3", 48)), "mira")
    await edit(bot, {FILE: warranty("W4", 60)})
    assert versions(bot) == {"W4"}
    await edit(bot, {FILE: None})
    assert versions(bot) == set()


async def test_a_file_of_the_folder_can_be_withdrawn_and_restored(open_bot):
    bot = await open_bot()
    first = (await bot.say(QUESTION)).parts[0].cards[0].revision
    await withdraw(bot, first)
    assert versions(bot) == set()
    await bot.app.database.write(document_actions.restore_document, first, "mira", time.time())
    await bot.app.library.caught_up()
    assert versions(bot) == {"W1"}
    await edit(bot, {FILE: None})
    assert versions(bot) == set()


@pytest.mark.both_stores
async def test_a_throw_away_run_sees_what_is_published_and_withdrawn_and_leaves_the_live_store_alone(open_bot):
    bot = await open_bot()
    await withdraw(bot, (await bot.say(QUESTION)).parts[0].cards[0].revision)
    await publish(bot, warranty("W2", 36, effective_from=DAY))
    before = await bot.rows("generations")
    async with open_app(bot.root, Settings(database_url=bot.app.settings.database_url), live=False) as app:
        assert {r.version for r in app.shop.team.corpus.revisions} == {"M1", "M2", "B1", "W2"}
    assert await bot.rows("generations") == before


async def test_a_shop_with_other_documents_leaves_the_live_one_as_it_is(open_bot):
    bot = await open_bot()
    shop = bot.app.shop
    draft = document_actions.checked_document("warranty/warranty.md", warranty("W2", 36).encode(), shop.config).revision
    manuals = [revision.id for revision in shop.team.corpus.revisions if revision.kind == "manual"]
    assert {r.version for r in shop_with(shop, [draft], manuals).team.corpus.revisions} == {"B1", "W2"}
    assert cited(await bot.say(QUESTION)) == ["warranty@W1"]


@pytest.mark.both_stores
async def test_an_exported_version_outlasts_a_start_without_its_file_and_goes_with_a_deletion_under_a_server(open_bot):
    bot = await open_bot()
    second = await publish(bot, warranty("W2", 36, effective_from=DAY))
    path = await bot.app.library.export(second, "mira")
    await bot.close()
    path.unlink()
    bot = await open_bot(bot.root)
    assert cited(await bot.say(QUESTION)) == ["warranty@W2"]
    (await bot.app.library.export(second, "mira")).unlink()
    await edit(bot, {})
    assert versions(bot) == {"W1"}


async def test_an_export_over_a_file_outlasts_a_deployment_that_brings_that_file_back(open_bot):
    bot = await open_bot()
    original = (bot.root / FILE).read_text()
    await bot.app.library.export(await publish(bot, warranty("W2", 36)), "mira")
    await bot.close()
    write_workspace(bot.root, {FILE: original})
    assert versions(await open_bot(bot.root)) == {"W2"}
