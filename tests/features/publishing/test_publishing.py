"""What an upload, a withdrawal or a settled conflict changes: for whom, from when, and as the pages said it would."""

import time
from datetime import date

import pytest
from selectolax.lexbor import LexborHTMLParser

from baton.features.articles import conflicts
from baton.features.articles.artifacts import Conflict
from baton.knowledge.force import Scope
from support import LAMPS, document, write_workspace
from support.articles import edit, publish, reaches, said
from support.inbox import texts
from support.reader import ScriptedReader

HOME = "/console/knowledge"
HTMX = {"HX-Request": "1"}
APRIL = date(2099, 4, 1)
FOUR, NINE = (f"Standard delivery takes {days} working days." for days in (4, 9))
SHOP = {
    "baton.yaml": LAMPS["baton.yaml"],
    "orders.csv": LAMPS["orders.csv"],
    "knowledge/billing/eu.md": document("You have 14 days.", document="returns", version="EU1", regions=["EU"]),
    "knowledge/billing/us.md": document("You have 30 days.", document="returns", version="US1", regions=["US"]),
    "knowledge/billing/fees.md": document("Wrapping costs $3.", version="F1"),
    "knowledge/billing/april.md": document(
        "Wrapping costs $40.", document="fees", version="F2", effective_from=str(APRIL)
    ),
    "knowledge/billing/sale.md": document("Lamps are half price.", version="S1", effective_to="2099-01-31"),
    "knowledge/billing/zoll.md": document("Der Zoll ist inbegriffen.", version="Z1", language="de"),
    "knowledge/billing/staff.md": document("The staff code is OWL.", version="I1", audience="internal"),
    "knowledge/billing/policy.txt": "We keep your data for a year.",
}


class Admin:
    def __init__(self, bot, http):
        self.bot, self.http = bot, http

    def id(self, version, language=None):
        revisions = self.bot.app.shop.team.corpus.revisions
        return next(r.id for r in revisions if r.version == version and language in (None, r.language))

    def answering(self, name, day=None, **scope):
        """The versions, with their languages, that a customer can be quoted."""
        shop = self.bot.app.shop
        corpus, scope = shop.team.corpus, Scope(day or shop.today(time.time()), **scope)
        live = (e.revision for e, on in zip(corpus.index.entries, corpus.view(scope).live, strict=True) if on)
        return sorted({f"{r.version} {r.language}" for r in live if r.document == name})

    async def upload(self, text, name="new.txt", **form):
        files = {"file": (name, text.encode())}
        return await self.http.post(f"{HOME}/upload", data={"folder": "billing", **form}, files=files, headers=HTMX)

    async def press(self, revision, action, **form):
        return await self.http.post(f"{HOME}/versions/{revision}/{action}", data=form, headers=HTMX)

    async def page(self, revision):
        return await self.http.get(f"{HOME}/versions/{revision}")


def seen(response):
    return LexborHTMLParser(response.text).css("[name=seen]")[-1].attributes["value"]


@pytest.fixture
def open_admin(open_bot, sign_in):
    async def open_(files, config=None):
        bot = await open_bot(files, config, serve=True, reader=ScriptedReader({"delivery": "working days"}))
        return Admin(bot, await sign_in(bot, "admin"))

    return open_


async def test_an_upload_changes_only_the_version_that_it_follows_and_only_as_its_preview_said(open_admin):
    admin = await open_admin(SHOP)
    links = LexborHTMLParser((await admin.http.get(f"{HOME}/document?name=returns")).text).css(".follow")
    assert {link.attributes["href"].rpartition("=")[2] for link in links} == {admin.id("EU1"), admin.id("US1")}
    form = {"like": admin.id("EU1"), "version": "EU2"}
    preview = await admin.upload("You have 21 days.", **form, seen="")
    assert texts(preview, ".effects p") == ["All products · EU, from today"]
    assert texts(preview, ".effects dd") == ["Eu (EU1)", "New (EU2) This upload"]
    altered = await admin.upload("You have 21 days.", **form, regions="all", seen=seen(preview))
    assert "nothing was published" in altered.text and admin.answering("returns") == ["EU1 en", "US1 en"]
    await admin.upload("You have 21 days.", **form, seen=seen(preview))
    assert admin.answering("returns") == ["EU2 en", "US1 en"]

    unsure = await admin.upload("Wrapping costs $4.", document="fees")
    assert (unsure.status_code, f"begins on {APRIL}" in unsure.text) == (422, True)
    await admin.upload("Wrapping costs $4.", like=admin.id("F2"), version="F3")
    assert (admin.answering("fees"), admin.answering("fees", APRIL)) == (["F1 en"], ["F3 en"])
    until = await admin.upload("Wrapping costs $2.", like=admin.id("F1"), seen="")
    assert texts(until, ".effects p") == ["All products · all regions, from today until 2099-03-31"]

    await admin.upload("Lamps are a third off.", document="sale", version="S2", language="English")
    assert (admin.answering("sale"), admin.answering("sale", APRIL)) == (["S2 en"], [])
    assert "is not a language" in (await admin.upload("Text.", language="Englsh")).text
    await admin.upload("Der Zoll kommt hinzu.", document="zoll", version="Z2")
    assert admin.answering("zoll") == ["Z2 de"]

    before = admin.answering("policy")
    namesake = await admin.upload("Dogs are welcome.", "policy.txt")
    assert (namesake.status_code, "already a document named" in namesake.text) == (422, True)
    assert (await admin.upload("Dogs are welcome.", "policy.txt", document="dogs")).is_success
    assert admin.answering("policy") == before

    await admin.press(first := admin.id("I1"), "withdraw")
    for form in ({"like": first, "version": "I2"}, {"document": "staff", "version": "I3"}):
        await admin.upload("The staff code is ELK.", **form)
        assert admin.answering("staff") == []
        await admin.press(admin.id(form["version"]), "withdraw")
    assert "has been internal" in (await admin.upload("Hello.", document="staff", audience="public", seen="")).text


@pytest.mark.both_stores
async def test_a_version_is_withdrawn_and_restored_with_its_translations(open_admin):
    files = {"knowledge/billing/fees.zh.md": document("包装费三美元。", document="fees", version="F1")}
    kept = ("baton.yaml", "orders.csv", "knowledge/billing/fees.md")
    admin = await open_admin({name: SHOP[name] for name in kept} | files, {"languages": ["en", "zh"]})

    def answering():
        return [*admin.answering("fees"), *admin.answering("fees", language="zh")]

    await admin.upload("Wrapping costs $5.", document="fees", version="F2", effective_from="2020-01-01")
    for text in ("包装费六美元。", "包装费五美元。"):
        await admin.upload(text, document="fees", version="F2")
    english = admin.id("F2", "en")
    await admin.upload("Wrapping costs $5.00.", like=english, version="F2")
    await admin.press(admin.id("F2", "en"), "withdraw")
    assert (answering(), admin.id("F2", "en")) == (["F2 en", "F2 zh"], english)

    page = await admin.page(english)
    assert texts(page, "#decision form > .effects dd") == ["New (F2)", "Fees (F1)", "New (F2)", "Fees.zh (F1)"]
    assert "New (F2) In Chinese" in texts(page, "#decision details dd")
    await admin.press(english, "withdraw", seen=seen(page))
    assert answering() == ["F1 en", "F1 zh"]
    stale = await admin.press(admin.id("F1", "en"), "withdraw", seen=seen(page))
    assert (stale.status_code, "Reload" in stale.text) == (409, True)
    await admin.press(first := admin.id("F1", "en"), "withdraw")
    assert answering() == []
    for revision, expected in ((first, ["F1 en", "F1 zh"]), (english, ["F2 en", "F2 zh"])):
        await admin.press(revision, "restore")
        assert answering() == expected
    await admin.press(admin.id("F2", "zh"), "withdraw", alone="true")
    assert admin.answering("fees") == ["F2 en"]


async def test_a_conflict_is_settled_where_it_arose_for_as_long_as_the_ruling_stands(open_admin):
    files = {
        "knowledge/billing/payment.md": document(FOUR, version="B1", kind="policy", regions=["EU"]),
        "knowledge/billing/terms.md": document(f"{NINE} Parcels are insured.", version="T1", kind="policy"),
    }
    admin = await open_admin({name: SHOP[name] for name in ("baton.yaml", "orders.csv")} | files)
    bot, payment = admin.bot, admin.id("B1")

    async def choose(right):
        corpus = bot.app.shop.team.corpus
        sides = conflicts.side_in(corpus, payment, FOUR), conflicts.side_in(corpus, admin.id("T1"), NINE)
        await bot.app.supervisor.draft([], Conflict(sides=sides, right=right), "kim")
        return await reaches(bot, "awaiting_approval")

    def is_told_nine(region):
        shop = bot.app.shop
        live = shop.team.corpus.view(Scope(shop.today(time.time()), region=region)).live
        return any(on and NINE in e.passage.text for e, on in zip(shop.team.corpus.index.entries, live, strict=True))

    await edit(bot, (await choose(1)).revision, title="Delivery times")
    await reaches(bot, "awaiting_approval")
    stored = await choose(0)
    assert (said(stored), [old.quote for old in stored.draft.replaces]) == ([FOUR], [NINE])
    decision = texts(await admin.http.get(f"{HOME}/articles/1"), "#decision p")[0]
    assert "for all products in EU. What it strikes out goes for the same customers" in decision
    await publish(bot, "It is so.")
    for region, right, wrong in (("Germany", FOUR, NINE), ("the United States", NINE, FOUR)):
        reply = (await bot.say(f"How long does delivery take in {region}?", region, today=None)).reply
        assert right in reply and wrong not in reply
    page = await admin.page(admin.id("T1"))
    assert (texts(page, "#text del"), texts(page, ".struck")[0].endswith("All products · EU")) == ([NINE], True)
    assert texts(await admin.http.get(f"{HOME}/contradictions"), ".contradiction") == []

    assert NINE in texts(await admin.page(payment), "#decision dd")[0]
    await admin.press(payment, "withdraw")
    assert is_told_nine("EU") and texts(await admin.page(admin.id("T1")), "#text del") == []
    await admin.press(payment, "restore")
    await admin.upload("Ask the courier.", like=payment, effective_from=str(APRIL))
    assert not is_told_nine("EU")
    bot.app.library.workspace.clock = lambda: time.mktime((2099, 4, 2, 12, 0, 0, 0, 0, 0))
    await bot.app.library.caught_up()
    assert is_told_nine("EU")
    bot.app.library.workspace.clock = time.time

    name = stored.row.document
    path = await bot.app.library.export((await reaches(bot, "published")).row.revision_id, "root")
    write_workspace(path.parent, {path.name: f"{path.read_text()}\nWe pack with care.\n"})
    await bot.app.library.import_folder()
    await reaches(bot, "published")
    assert admin.answering(name) and not is_told_nine("EU")
    edited = await bot.app.supervisor.roll_back(1, "root")
    assert admin.answering(name) == [] and is_told_nine("EU")
    await admin.press(edited, "restore")
    await reaches(bot, "published")
    path.unlink()
    await bot.app.library.import_folder()
    await reaches(bot, "withdrawn")
