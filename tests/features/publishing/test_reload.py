"""Edits to a running bot's folder."""

from io import BytesIO

import pytest
from reportlab.pdfgen.canvas import Canvas

from support import LAMPS, cited, document, eventually, write_workspace

QUESTION = "How long is the warranty?"
FILE = "knowledge/warranty/warranty.md"
LONGER = document("# Warranty\n\nThe warranty lasts 36 months.", version="W2", kind="policy")


async def edit(bot, files, config=None):
    write_workspace(bot.root, files, config)
    await bot.app.library.import_folder()
    return [str(problem) for problem in bot.app.shop.problems]


async def test_a_running_server_takes_up_an_edit_by_itself_and_keeps_the_old_revision_checkable(open_bot):
    bot = await open_bot()
    (old,) = (await bot.say(QUESTION)).parts[0].cards
    before = bot.app.shop
    write_workspace(bot.root, {FILE: LONGER})
    await eventually(lambda: bot.app.shop is not before)
    assert "36 months" in (await bot.say(QUESTION)).reply
    assert [revision.version for revision in await bot.rows("revisions", id=old.revision)] == ["W1"]


async def test_deleting_a_file_withdraws_it(open_bot):
    bot = await open_bot()
    await edit(bot, {FILE: None})
    assert "24 months" not in (await bot.say(QUESTION)).model_dump_json()


async def test_a_bad_file_is_reported_and_the_good_version_stays_across_a_restart_too(open_bot):
    bot = await open_bot()
    (problem,) = await edit(bot, {FILE: LONGER.replace("policy", "polcy")})
    assert "warranty.md:2: `kind`" in problem
    assert cited(await bot.say(QUESTION)) == ["warranty@W1"]
    await bot.close()
    bot = await open_bot(bot.root)
    assert cited(await bot.say(QUESTION, "c2")) == ["warranty@W1"]
    assert await edit(bot, {FILE: LONGER}) == []
    assert cited(await bot.say(QUESTION, "c3")) == ["warranty@W2"]


async def test_a_scanned_pdf_is_refused_as_a_new_version_and_the_old_one_stays_in_force(open_bot):
    canvas = Canvas(scan := BytesIO())
    canvas.rect(50, 50, 400, 600, fill=1)
    canvas.save()
    bot = await open_bot()
    metadata = "document: warranty\nversion: W2\nkind: policy\neffective_from: 2027-01-01"
    (problem,) = await edit(
        bot, {"knowledge/warranty/w2.pdf": scan.getvalue(), "knowledge/warranty/w2.pdf.yaml": metadata}
    )
    assert "scan" in problem.split("w2.pdf")[1]
    assert cited(await bot.say(QUESTION)) == ["warranty@W1"]


async def test_a_copy_of_a_file_does_not_displace_the_one_in_use(open_bot):
    bot = await open_bot()
    assert await edit(bot, {"knowledge/warranty/warranty.markdown": LONGER})
    assert cited(await bot.say(QUESTION)) == ["warranty@W1"]


async def test_new_rules_and_orders_take_effect(open_bot):
    bot = await open_bot()
    rules = {"rules": [{"pattern": "warranty", "intent": "human"}]}
    await edit(bot, {"orders.csv": LAMPS["orders.csv"].replace("shipped", "delivered")}, rules)
    assert "delivered" in (await bot.say("Where is order 5001?", customer="ann")).reply
    assert (await bot.say(QUESTION, "c2")).escalation.reason == "asked_for_human"


async def test_a_half_written_order_book_is_reported_and_the_last_whole_one_answers(open_bot):
    bot, whole = await open_bot(), LAMPS["orders.csv"]
    for half in (whole[: whole.index("ANN-1")], whole[: whole.index("9.90")], whole[: whole.index("5001")]):
        (problem,) = await edit(bot, {"orders.csv": half})
        assert "half written" in problem
        record = await bot.say("Where is order 5001?", f"cut at {len(half)}", customer="ann")
        assert "49.90 EUR, tracking number TRK-ANN-1" in record.reply
    assert await edit(bot, {"orders.csv": whole.replace("49.90", "NaN")}) == []
    assert "shipped, tracking number" in (await bot.say("Where is order 5001?", customer="ann")).reply
    assert [warning.line for warning in bot.app.workspace.warnings] == [2]


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("baton.yaml", "name: [oops"),
        ("orders.csv", LAMPS["orders.csv"].replace("2026-11-03", "soon")),
        ("examples.csv", "text,intent\nhello,nonsense"),
        ("phrases/en.yaml", "greting: Hi"),
    ],
)
async def test_a_broken_setting_keeps_its_last_good_value_and_does_not_block_other_edits(open_bot, name, content):
    bot = await open_bot()
    (problem,) = await edit(bot, {name: content, FILE: LONGER})
    assert name in problem
    assert cited(await bot.say(QUESTION)) == ["warranty@W2"]
    assert "TRK-ANN-1" in (await bot.say("Where is order 5001?", "c2", customer="ann")).reply
