"""The console's Knowledge pages."""

from io import BytesIO

import docx
import pytest
from playwright.async_api import expect

from baton.store.tables import metadata
from support import LAMPS, cited, document, write_workspace
from support.browser import PHONE, axe
from support.console import sign_in_browser
from support.inbox import DELIVERY, DISAGREEING, texts
from support.library import QUESTION, publish, versions, warranty, withdraw

HOME = "/console/knowledge"
HTMX = {"HX-Request": "1"}


@pytest.fixture
async def bot(open_bot):
    return await open_bot(DISAGREEING, serve=True)


async def upload(http, name, data, **form):
    return await http.post(
        f"{HOME}/upload", data={"folder": "warranty", **form}, files={"file": (name, data)}, headers=HTMX
    )


async def test_an_admin_uploads_a_version_sees_what_changed_and_rolls_it_back(bot, open_page):
    page = await open_page()
    page.on("dialog", lambda dialog: dialog.accept())
    await sign_in_browser(page, bot, "admin")
    await page.goto(bot.url + HOME)
    await page.get_by_role("link", name="Warranty", exact=True).click()
    await page.get_by_role("link", name="Upload a new version").click()
    text = b"# Warranty\n\n## Warranty period\n\nThe warranty lasts 36 months from the date of purchase."
    await page.locator("[name=file]").set_input_files({"name": "new.md", "mimeType": "text/plain", "buffer": text})
    await page.get_by_label("Version").fill("W2")
    await page.get_by_label("Products").fill("Z9")
    await page.get_by_role("button", name="Show what will change").click()
    await expect(page.locator("#toasts")).to_contain_text("“Z9” is not among the products")
    assert await axe(page) == []
    await page.get_by_label("Products").fill("")
    await page.get_by_label("Products").press("Enter")
    await expect(page.locator(".effects dd")).to_contain_text(["Warranty (W1)", "Warranty (W2)"])
    assert (await axe(page), versions(bot)) == ([], {"W1"})
    await page.get_by_role("button", name="Publish").click()
    await expect(page.locator("#changes blockquote del")).to_have_text("24")
    await expect(page.locator("#changes blockquote ins")).to_have_text("36")
    assert cited(await bot.say(QUESTION, "told-36", today=None)) == ["warranty@W2"]

    await page.get_by_role("button", name="Withdraw").click()
    await expect(page.locator("#state")).to_have_text("Withdrawn")
    await expect(page.get_by_role("link", name="told-36")).to_be_visible()
    assert cited(await bot.say(QUESTION, "c2", today=None)) == ["warranty@W1"]
    await page.set_viewport_size(PHONE["viewport"])
    for address in (
        page.url,
        *(f"{bot.url}{HOME}{path}" for path in ("", "/document?name=warranty", "/contradictions", "/try")),
    ):
        await page.goto(address)
        if address.endswith("/try"):
            await page.get_by_label("Question").fill(DELIVERY)
            await page.keyboard.press("Enter")
            await expect(page.locator(".conflict blockquote")).to_have_count(2)
        assert await axe(page) == []
        assert await page.evaluate("document.documentElement.scrollWidth <= innerWidth"), address


async def test_an_upload_in_another_format_takes_its_metadata_from_the_form_and_exports_with_it(bot, sign_in):
    admin, word = await sign_in(bot, "admin"), docx.Document()
    word.add_paragraph("Couriers are paid <b>monthly</b>.")
    word.save(data := BytesIO())
    page = (await upload(admin, "C:\\in\\pay.docx", data.getvalue(), audience="internal", version="1.10")).headers[
        "HX-Redirect"
    ]
    assert "Couriers are paid <b>monthly</b>." in texts(await admin.get(page), "#text p")
    assert (await admin.get(f"{page}/file")).content == data.getvalue()
    await admin.post(f"{page}/export")
    assert (bot.root / "knowledge/warranty/pay.docx.yaml").read_text() == "version: '1.10'\naudience: internal\n"
    assert "knowledge/warranty/pay.docx" in texts(await admin.get(page), "#about dd")
    assert len(texts(await admin.get(f"{HOME}/document?name=pay"), ".edit")) == 1
    assert [entry.action for entry in await bot.rows("audit", actor="admin")][1:] == [
        "publish_document",
        "export_document",
    ]


async def test_a_new_version_of_an_internal_document_stays_internal(bot, sign_in):
    admin = await sign_in(bot, "admin")
    await upload(admin, "new.txt", b"Chase the depot on extension 14.", folder="billing", document="couriers")
    own = [revision for revision in bot.app.shop.team.corpus.revisions if revision.document == "couriers"]
    assert [revision.audience for revision in own] == ["internal", "internal"]


async def test_a_bad_upload_is_refused_with_the_cause(bot, sign_in):
    admin = await sign_in(bot, "admin")
    for name, data, form, cause in [
        ("a.pdf", b"not a PDF", {}, "PDF"),
        ("a.exe", b"text", {}, "not a kind of file"),
        ("a.md", b"", {}, "no text"),
        ("a.md", b"---\n- a list\n---\nText.", {}, "key: value"),
        ("a.md", b"---\naudiance: internal\n---\nText.", {"kind": "faq"}, "did you mean `audience`"),
        ("a.md", b"Text.", {"effective_from": "03/04/2027"}, "03/04/2027"),
        ("a.md", b"Text.", {"folder": "../.."}, "cannot be a document's path"),
        ("a.md", b"Text.", {"title": "\0"}, "plain text"),
    ]:
        refused = await upload(admin, name, data, **form)
        assert (refused.status_code, cause in refused.json()["detail"]) == (422, True), refused.text
    assert len(await bot.rows("generations")) == 1


async def test_the_list_and_the_timeline_show_states_edits_and_files_that_are_not_in_use(bot, sign_in):
    agent = await sign_in(bot, "agent")
    files = {"knowledge/warranty/warranty.md": warranty("W1", 30), "knowledge/product/bad.md": document("A.", kind="x")}
    write_workspace(bot.root, files | {"knowledge/product/f2-manual.md": None})
    await bot.app.library.import_folder()
    await publish(bot, warranty("W9", 12, effective_from="2099-01-01"))
    await withdraw(bot, next(r.id for r in bot.app.shop.team.corpus.revisions if r.document == "terms"))
    page = await agent.get(HOME)
    assert texts(page, "#refused code") == ["knowledge/product/bad.md:2"]
    assert texts(page, "#held-back li") == ["knowledge/billing/terms.md was withdrawn here"]
    assert texts(await agent.get(HOME, params={"state": "removed"}), "tbody th") == ["f2-manual"]
    assert texts(await agent.get(HOME, params={"q": "L1 MAN"}), "tbody th a") == ["L1 manual"]
    assert texts(await agent.get(f"{HOME}/document?name=warranty"), ".edit .row") == [
        "Version W9 Not yet in force",
        "Version W1 In force",
        "Earlier text of W1 Replaced",
    ]
    assert versions(bot) == {"W1", "W9"}


async def test_a_contradiction_shows_both_statements_until_one_is_withdrawn(bot, sign_in):
    agent = await sign_in(bot, "agent")
    await bot.say(DELIVERY)
    page = await agent.get(f"{HOME}/contradictions")
    assert sorted(texts(page, "blockquote")) == [f"Standard delivery takes {n} working days." for n in (4, 9)]
    assert texts(page, ".badge")[-2:] == ["Conflict", "Asked once"]
    await withdraw(bot, next(r.id for r in bot.app.shop.team.corpus.revisions if r.document == "terms"))
    assert texts(await agent.get(f"{HOME}/contradictions"), "blockquote") == []


async def test_a_question_is_tried_on_any_day_and_as_a_customer_and_nothing_is_stored(open_bot, sign_in, fake_server):
    remote = fake_server(lambda _: {"outcome": "escalate", "why": "ask the workshop"})
    files = LAMPS | {"knowledge/warranty/next.md": warranty("W2", 36, document="warranty", effective_from="2031-01-01")}
    bot = await open_bot(files, {"specialists": {"product": {"url": remote.url}}}, serve=True)
    agent, admin = await sign_in(bot, "agent"), await sign_in(bot, "admin")
    before = {name: await bot.rows(name) for name in metadata.tables if "tall" not in name}
    ahead = await agent.post(f"{HOME}/try", data={"question": QUESTION, "today": "2031-01-01"})
    assert texts(ahead, ".part blockquote") == ["The warranty lasts 36 months."]
    assert texts(ahead, ".aside li") == ["warranty (W1) superseded"]
    assert "Ask the workshop" in (await agent.post(f"{HOME}/try", data={"question": "How heavy is the L1?"})).text
    order = {"question": "Where is order 5001?", "customer": "ann"}
    assert (await agent.post(f"{HOME}/try", data=order)).status_code == 403
    assert "TRK-ANN-1" in texts(await admin.post(f"{HOME}/try", data=order), "#reply")[0]
    assert {name: await bot.rows(name) for name in before} == before


async def test_a_new_version_keeps_its_products_and_must_name_its_region_if_there_are_several(open_bot, sign_in):
    returns = {
        f"knowledge/billing/{region}/returns.md": f"---\nregions: {region}\n---\nSend it back within 14 days."
        for region in ("EU", "US")
    }
    bot = await open_bot(DISAGREEING | returns, serve=True)
    admin = await sign_in(bot, "admin")
    await upload(admin, "f2-manual.txt", b"It weighs 8 kg.", folder="product", document="f2-manual", version="kept")
    await upload(
        admin,
        "l1-manual.txt",
        b"Wipe it dry.",
        folder="product",
        document="l1-manual",
        version="widened",
        products="All",
    )
    found = {revision.version: revision.products for revision in bot.app.shop.team.corpus.revisions}
    assert (found["kept"], found["widened"]) == ({"F2"}, set())
    form = {"folder": "billing", "document": "returns"}
    unsaid = await upload(admin, "returns.txt", b"You have 30 days.", **form)
    assert (unsaid.status_code, "different regions" in unsaid.text) == (422, True)
    assert (await upload(admin, "returns.txt", b"You have 30 days.", **form, regions="EU")).is_success
