"""`baton import`, against sites on loopback. What it wrote is read back as a server would read it."""

import errno
import gzip
import json
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from io import BytesIO
from pathlib import Path
from threading import Event
from types import SimpleNamespace

import pytest
from reportlab.pdfgen.canvas import Canvas

from baton.bot.cli import main
from baton.features.importing import import_site
from baton.knowledge.folder.reading import Folder
from baton.workspace.config import read_config
from support import Reply, eventually, write_workspace
from support.sites import HTML, Pages, Zendesk, page, redirect, sitemap

RETURNS = "You can return a lamp within 30 days."
TOPICS = {"returns": RETURNS, "delivery": "Delivery takes 4 working days.", "bulbs": "The lamp takes E14 bulbs."}
ALL = {f"/help/{topic}" for topic in TOPICS}


@pytest.fixture(autouse=True)
def _quick_retries(monkeypatch):
    monkeypatch.setattr("baton.features.importing.fetching.RETRY_SECONDS", (0, 0, 0))


@pytest.fixture
def pages():
    articles = {f"/help/{topic}": page(topic.title(), text, "/help/", "/shop") for topic, text in TOPICS.items()}
    return Pages({"/help/": page("Help", "", *TOPICS), "/help": redirect("/help/"), **articles})


@pytest.fixture
def shop(fake_server, pages, tmp_path, monkeypatch, capsys):
    server, root = fake_server(pages), tmp_path / "my shop"

    def run(path="/help", *options):
        address = server.url + path if path.startswith("/") else path
        monkeypatch.setattr(sys, "argv", ["baton", "import", address, str(root), *options])
        with pytest.raises(SystemExit) as ended:
            main()
        return SimpleNamespace(code=ended.value.code or 0, said="".join(capsys.readouterr()))

    def documents():
        config = read_config(root)
        revisions, problems = Folder(root / "knowledge", config.catalogue(), config.capabilities()).read()
        assert problems == []
        return {(revision.url or revision.path).removeprefix(server.url): revision for revision in revisions}

    return SimpleNamespace(
        server=server,
        root=root,
        run=run,
        documents=documents,
        texts=lambda: {url: " ".join(p.text for p in found.passages) for url, found in documents().items()},
        file=lambda url, ending="": root / "knowledge" / (documents()[url].path + ending),
        files=lambda: {p: (p.read_bytes(), p.stat().st_mtime_ns) for p in root.glob("knowledge/**/*") if p.is_file()},
        asked=lambda: [request.target for request in server.requests],
    )


def pdf(text):
    canvas = Canvas(file := BytesIO())
    canvas.drawString(72, 720, text)
    canvas.save()
    return file.getvalue()


def mark_internal(sidecar):
    sidecar.write_text(sidecar.read_text() + "audience: internal  # ours\n")


def test_a_first_import_makes_a_workspace_of_the_articles_alone(shop):
    ran = shop.run()
    assert (ran.code, "3 new" in ran.said) == (0, True)
    assert shop.texts() == {f"/help/{topic}": text for topic, text in TOPICS.items()}
    assert (read_config(shop.root).name, shop.documents()["/help/returns"].title) == ("Lumen Lamps", "Returns")
    assert "/shop" not in shop.asked()


def test_a_second_import_updates_adds_and_withdraws_and_leaves_the_rest_untouched(shop, pages):
    shop.run()
    bulbs, before = shop.file("/help/bulbs"), shop.files()
    pages["/help/returns"] = page("Returns", "You can return a lamp within 60 days.", "repairs")
    pages["/help/repairs"] = page("Repairs", "Repairs take a week.")
    pages["/help/bulbs"] = page("Bulbs", TOPICS["bulbs"], "new-menu", head='<script src="app.9f3c.js"></script>')
    del pages["/help/delivery"]
    assert "1 new, 1 updated, 1 unchanged. 1 withdrawn" in shop.run("/help/").said
    assert set(shop.texts()) == {"/help/returns", "/help/repairs", "/help/bulbs"}
    assert ("60 days" in shop.texts()["/help/returns"], shop.files()[bulbs]) == (True, before[bulbs])


def test_a_page_that_only_lost_its_link_stays(shop, pages):
    shop.run()
    pages["/help/"] = page("Help", "", "returns")
    assert (shop.run().code, set(shop.texts())) == (0, ALL)


def test_robots_txt_is_obeyed_with_its_wildcards_and_delay_and_after_a_redirect(shop, pages):
    pages["/robots.txt"] = b"User-agent: *\nDisallow: /\n\nUser-agent: baton\nDisallow: /*/bul*$\nCrawl-delay: 0.1\n"
    pages["/help/delivery"] = redirect("/help/bulbs")
    began = time.monotonic()
    assert "forbidden by robots.txt" in shop.run().said
    assert time.monotonic() - began >= 0.1 * (len(shop.asked()) - 1)
    assert (set(shop.texts()), "/help/bulbs" in shop.asked()) == ({"/help/returns"}, False)


@pytest.mark.parametrize(
    ("robots", "cause"),
    [(b"User-agent: *\nDisallow: /", "robots.txt"), (Reply(503), "503"), (b"User-agent: *\nCrawl-delay: 999", "wait")],
)
def test_a_first_import_that_may_not_begin_asks_for_no_page_and_leaves_no_folder(shop, pages, robots, cause):
    pages["/robots.txt"] = robots
    ran = shop.run()
    assert (ran.code, cause in ran.said, set(shop.asked()), shop.root.exists()) == (1, True, {"/robots.txt"}, False)


def test_nothing_leads_it_to_another_site_or_above_the_address(shop, pages, fake_server):
    other = fake_server(Pages())
    links = (f"{other.url}/help/a", "away", "forward", "/helpdesk", "%2e%2e/shop", "mailto:a@example.com", "http://[")
    pages["/help/returns"] = page("Returns", RETURNS, *links, head=f'<link rel="canonical" href="{other.url}/help/b">')
    pages["/help/away"] = redirect(f"{other.url}/help/c")
    pages["/help/forward"] = page("Moved", "Go on.", head=f'<meta http-equiv="refresh" content="0; url={other.url}/d">')
    pages["/robots.txt"] = f"Sitemap: {other.url}/sitemap.xml".encode()
    assert (shop.run().code, set(shop.texts())) == (0, ALL)
    assert [target for target in shop.asked() if "helpdesk" in target or "shop" in target] == []
    ran = shop.run("/help/away")
    assert (ran.code, f"{other.url}/help/c" in ran.said, other.requests) == (1, True, [])


def test_the_sites_sitemap_adds_pages_below_the_address_that_no_link_leads_to(shop, pages):
    pages["/robots.txt"] = f"Sitemap: {shop.server.url}/map.xml".encode()
    pages["/map.xml"] = sitemap(f"{shop.server.url}/help/alone", f"{shop.server.url}/blog")
    pages["/help/alone"], pages["/blog"] = page("Alone", "Nothing links here."), page("Blog", "We have news.")
    shop.run()
    assert set(shop.texts()) == {*ALL, "/help/alone"}


def test_an_address_that_is_no_page_needs_a_sitemap_with_pages_below_it(shop, pages):
    del pages["/help/"], pages["/help"]
    ran = shop.run()
    assert (ran.code, "/help: not found" in ran.said) == (1, True)
    pages["/sitemap.xml"] = sitemap(f"{shop.server.url}/help/returns")
    assert (shop.run().code, shop.texts()) == (0, {"/help/returns": RETURNS})


def test_a_sitemap_index_gives_exactly_its_pages_and_a_broken_part_withdraws_nothing(shop, pages):
    url = shop.server.url
    pages["/all.xml"] = sitemap(f"{url}/a.xml.gz", f"{url}/b.xml", f"{url}/all.xml", index=True)
    pages["/a.xml.gz"] = whole = gzip.compress(sitemap(f"{url}/help/returns"))
    pages["/b.xml"] = sitemap(f"{url}/help/bulbs")
    assert (shop.run("/all.xml").code, set(shop.texts())) == (0, {"/help/returns", "/help/bulbs"})
    for broken in (whole[:-9], sitemap(f"{url}/help/returns")[:-9], page("Oops", "No map."), Reply(404)):
        pages["/a.xml.gz"] = broken
        assert (shop.run("/all.xml").code, len(shop.texts())) == (1, 2)
    pages["/a.xml.gz"] = sitemap()
    assert (shop.run("/all.xml").code, set(shop.texts())) == (0, {"/help/bulbs"})


def test_one_article_under_several_addresses_is_one_document(shop, pages):
    canonical = '<link rel="canonical" href="/help/returns">'
    pages["/help/"] = page("Help", "", "r", "print", "returns#top", "returns?utm_source=a", "returns?ref=1", "bulbs")
    pages["/help/r"] = pages["/help/returns?ref=1"] = pages["/help/returns"]
    pages["/help/print"] = page("Returns", f"{RETURNS} Printed today.", head=canonical)
    pages["/help/bulbs"] = page("Bulbs", TOPICS["bulbs"], head=canonical)  # the theme's mistake
    shop.run()
    assert shop.texts() == {"/help/returns": RETURNS, "/help/bulbs": TOPICS["bulbs"]}
    assert shop.asked().count("/help/returns") == 1


def test_lists_searches_translations_and_pages_marked_noindex_are_left_out(shop, pages):
    teasers = "".join(f'<h2><a href="{topic}">{topic}</a></h2><p>{text[:20]}…</p>' for topic, text in TOPICS.items())
    added = {
        "tag": page("Tagged lamps", teasers),
        "category": page("Orders", '<ul><li><a href="returns">How do I return a lamp?</a> (3)</li></ul>'),
        "search?q=lamp": page("Results", "Nothing was found."),
        "de": page("Rückgabe", "Die Frist beträgt 30 Tage.", lang="de-DE"),
        "hidden": page("Hidden", "Staff get 20% off.", head='<meta name="ROBOTS" content="NOINDEX, follow">'),
        "header": Reply(200, page("Header", "Staff park free.").encode(), HTML | {"X-Robots-Tag": "none"}),
        "staff": Reply(403),
        "data": Reply(200, {"a": 1}),
    }
    pages.update({f"/help/{name}": found for name, found in added.items()})
    pages["/help/"] = page("Help", "", *added)
    assert (shop.run().code, set(shop.texts())) == (0, ALL)
    write_workspace(shop.root, {}, {"languages": ["en", "de"]})
    shop.run()
    assert shop.documents()["/help/de"].language == "de"


def test_a_short_article_is_kept_without_the_cards_and_tags_below_it(shop, pages):
    cards = "".join(f'<a href="{topic}"><h2>{topic}</h2><p>Read on.</p></a>' for topic in ("bulbs", "delivery"))
    tags = '<footer class="theme-doc-footer"><b>Tags:</b><ul><li><a href="tag">lamps</a></li></ul></footer>'
    pages["/help/returns"] = page("Returns", f"<p>{RETURNS}</p>{cards}{tags}")
    pages["/help/tag"] = page("Lamps", '<a href="returns"><h2>Returns</h2></a><p>You can return…</p>')
    shop.run()
    assert shop.texts() == {f"/help/{topic}": text for topic, text in TOPICS.items()}


def test_linked_pdfs_below_the_address_are_copied_and_others_are_named(shop, pages):
    pages["/help/bulbs"] = page("Bulbs", TOPICS["bulbs"], "manual.pdf", "/files/terms.pdf")
    pages["/help/manual.pdf"], pages["/files/terms.pdf"] = pdf("The lamp weighs 2 kg."), pdf("Prices include tax.")
    assert "/files/terms.pdf" in shop.run().said
    assert (shop.texts()["/help/manual.pdf"], "/files/terms.pdf" in shop.asked()) == ("The lamp weighs 2 kg.", False)
    shop.run("/files/terms.pdf")
    assert shop.texts()["/files/terms.pdf"] == "Prices include tax."


def test_text_survives_other_encodings_and_hidden_email_addresses(shop, pages):
    price = "Returns cost 5 € at the café."
    pages["/help/returns"] = Reply(
        200, page("A", price).encode("cp1252"), {"Content-Type": "text/html; charset=cp1252"}
    )
    declared = page("B", price, head='<meta charset="iso-8859-15">').encode("iso-8859-15")
    pages["/help/bulbs"] = Reply(200, declared, {"Content-Type": "text/html"})
    code = bytes([7, *(letter ^ 7 for letter in b"help@example.com")]).hex()
    pages["/help/delivery"] = page("C", f'Write to <span data-cfemail="{code}">[email protected]</span> for help.')
    shop.run()
    assert sorted(shop.texts().values()) == [price, price, "Write to help@example.com for help."]


def test_text_that_the_pages_styles_strike_out_is_not_quoted(shop, pages):
    style = "<style>.c3 {text-decoration: line-through}</style>"
    pages["/help/returns"] = page("Returns", 'Return it within <span class="c3">14</span> 30 days.', head=style)
    shop.run()
    assert shop.texts()["/help/returns"] == "Return it within 30 days."


def test_a_calendar_is_cut_short_but_a_long_list_is_read_to_its_end(shop, pages):
    def endless(request):
        if request.path == "/help/calendar":
            return page("Calendar", "", f"?month={int(request.query['month']) + 1}")
        return Reply(404)

    pages.otherwise = endless
    pages["/help/"] = page("Help", "", "calendar?month=1", "list?page=0")
    for number in range(30):
        pages[f"/help/list?page={number}"] = page("List", "", f"article-{number}", f"?page={number + 1}")
        pages[f"/help/article-{number}"] = page(f"Lamp {number}", f"It has {number} bulbs.")
    ran = shop.run()
    assert (ran.code, "Stopped at" in ran.said, len(shop.texts())) == (0, True, 30)
    assert sum("calendar" in target for target in shop.asked()) < 25


def test_filters_and_a_page_that_is_sent_for_any_address_do_not_lead_on_for_ever(shop, pages):
    def endless(request):
        if request.path == "/help/filter":
            return page("Lamps", "Choose a lamp.", *(f"?with={request.query['with']}{letter}" for letter in "abc"))
        return page("Hm", "Da ist nichts.", "more/", "less/")

    pages.otherwise = endless
    pages["/help/"] = page("Help", "", "filter?with=a", "broken/", *TOPICS)
    assert (shop.run().code, set(shop.texts())) == (0, {*ALL, "/help/filter?with=a"})
    assert len(shop.asked()) < 200


def test_too_many_addresses_are_refused_at_once_and_a_page_too_large_is_left_out(shop, pages):
    pages["/map.xml"] = sitemap(*(f"{shop.server.url}/{number}" for number in range(10_001)))
    ran = shop.run("/map.xml")
    assert (ran.code, "over 10,000 addresses" in ran.said, len(shop.asked())) == (1, True, 2)
    pages["/help/bulbs"] = Reply(200, gzip.compress(b" " * 11 * 2**20), HTML | {"Content-Encoding": "gzip"})
    assert ("too large" in shop.run().said, len(shop.texts())) == (True, 2)


def test_file_names_are_safe_and_distinct(shop, pages):
    names = ["CON", "aux/nul.html", "a%3Ab%2A", "a-b", "A-B", "..%5C..%5Cx", ".hidden", "x_files/y", "%00", "x" * 500]
    names += ["%E9%80%80%E8%B4%A7", "a?id=1", "a?id=2", "/".join("abcdefghij" * 5), "drafts/how", "license"]
    pages["/help/"] = page("Help", "", *(f"/help/{name}" for name in names))
    pages.update({f"/help/{name}": page(f"Page {n}", f"This is lamp {n}.") for n, name in enumerate(names)})
    shop.run()
    paths = [Path(found.path) for found in shop.documents().values()]
    assert len({str(path).lower() for path in paths}) == len(names)
    parts = {part.removesuffix(".html") for path in paths for part in path.parts}
    assert all(part.replace("-", "").isalnum() for part in parts) and not parts & {"con", "aux", "nul"}
    assert max(len(str(path)) for path in paths) < 220
    assert [path.name for path in shop.root.parent.iterdir()] == ["my shop"]


def test_it_waits_as_long_as_it_is_told_and_tries_again(shop, pages):
    replies = [Reply(429, headers={"Retry-After": "1"}), Reply(502), pages["/help/returns"]]
    pages["/help/returns"] = lambda _: replies.pop(0)
    began = time.monotonic()
    assert (shop.run().code, set(shop.texts()), time.monotonic() - began >= 1) == (0, ALL, True)


@pytest.mark.parametrize(
    "fault",
    [
        Reply(500),
        Reply(429, headers={"Retry-After": "Fri, 01 Jan 2100 00:00:00 GMT"}),
        Reply(200, b"not gzip", HTML | {"Content-Encoding": "gzip"}),
        page("Sorry", "We are down for maintenance."),
    ],
)
def test_a_page_that_keeps_failing_fails_the_run_which_withdraws_nothing(shop, pages, fault):
    shop.run()
    pages["/help/returns"] = fault
    del pages["/help/bulbs"]
    ran = shop.run()
    assert (ran.code, "/help/returns: " in ran.said, set(shop.texts())) == (1, True, ALL)
    shop.run("/help", "--force")
    assert shop.texts() == {"/help/returns": RETURNS, "/help/delivery": TOPICS["delivery"]}


@pytest.mark.parametrize("front_page_too", [True, False])
@pytest.mark.parametrize(
    ("instead", "cause"),
    [
        (page("Members", '<form><p>Members only.</p><input type="password"></form>'), "login"),
        (redirect("/login"), "login|redirected"),
        (Reply(401), "login"),
        ('<html><body><div id="app"></div><noscript>Please enable JavaScript.</noscript></body></html>', "JavaScript"),
        (page("Hello", "We'll be back soon."), "out of service"),
        (page("Pause", "Wir bauen gerade um."), "error page|the same as"),
        (Reply(404), "not found"),
        (Reply(503), "503"),
    ],
)
def test_a_site_that_has_turned_into_something_else_changes_nothing(shop, pages, instead, cause, front_page_too):
    shop.run()
    before, front = shop.files(), {} if front_page_too else {path: pages[path] for path in ("/help", "/help/")}
    pages.clear()
    pages.update({"/login": page("Sign in", "Use your account."), "/robots.txt": b"", **front})
    pages.otherwise = instead
    ran = shop.run()
    assert (ran.code, shop.files()) == (1, before)
    assert any(word in ran.said for word in cause.split("|")), ran.said


@pytest.mark.parametrize("error_page", [page("Hm", "Da ist nichts."), redirect("/help/"), page("404", "Try again.")])
def test_a_page_is_gone_though_the_site_answers_200_for_it(shop, pages, error_page):
    shop.run()
    pages.otherwise = error_page
    del pages["/help/bulbs"]
    assert (shop.run().code, set(shop.texts())) == (0, ALL - {"/help/bulbs"})


def test_withdrawing_most_of_a_site_needs_force(shop, pages):
    many = {f"/help/lamp-{number}": page(f"Lamp {number}", f"It has {number} bulbs.") for number in range(12)}
    pages.update({**many, "/help/": page("Help", "", *TOPICS, *many)})
    shop.run()
    pages.update(dict.fromkeys(many, Reply(410)))
    ran = shop.run()
    assert (ran.code, "--force" in ran.said, len(shop.texts())) == (1, True, 15)
    assert (shop.run("/help", "--force").code, set(shop.texts())) == (0, ALL)


def test_the_shops_metadata_outlives_an_update_a_move_and_a_time_away(shop, pages):
    shop.run()
    mark_internal(sidecar := shop.file("/help/returns", ".yaml"))
    pages["/help/returns"] = redirect("/help/sending-back")
    pages["/help/sending-back"] = moved = page("Returns", "You can return a lamp within 60 days.")
    shop.run()
    assert ("# ours" in sidecar.read_text(), shop.documents()["/help/sending-back"].audience) == (True, "internal")
    del pages["/help/sending-back"]
    shop.run()
    assert len(shop.documents()) == 2
    pages["/help/sending-back"] = moved
    shop.run()
    assert shop.documents()["/help/sending-back"].audience == "internal"


def test_a_copy_that_the_shop_moved_or_edited_is_still_updated_and_the_edit_is_kept_aside(shop, pages):
    shop.run()
    (billing := shop.root / "knowledge" / "billing").mkdir()
    for path in (shop.file("/help/returns"), shop.file("/help/returns", ".yaml")):
        path.rename(billing / path.name)
    (billing / "returns.html.yaml").write_text(f"url: {shop.server.url}/help/returns\nkind: policy\n")
    (bulbs := shop.file("/help/bulbs")).write_text(edited := bulbs.read_text().replace("E14", "E27"))
    shop.file("/help/delivery", ".yaml").write_text("audience: internal")
    shop.run()
    assert ("E27" in shop.texts()["/help/bulbs"], shop.documents()["/help/delivery"].audience) == (True, "internal")
    pages["/help/returns"], pages["/help/bulbs"] = page("Returns", "You have 60 days."), page("Bulbs", "It takes G9.")
    assert "bulbs.html.bak" in shop.run().said
    assert ("60 days" in (billing / "returns.html").read_text(), set(shop.texts())) == (True, ALL)
    assert (shop.texts()["/help/bulbs"], bulbs.with_suffix(".html.bak").read_text()) == ("It takes G9.", edited)
    bulbs.write_text(edited_again := bulbs.read_text().replace("G9", "G4"))
    pages["/help/bulbs"] = page("Bulbs", "It takes GU10.")
    assert "bulbs.html.2.bak" in shop.run().said
    assert [bulbs.with_suffix(end).read_text() for end in (".html.bak", ".html.2.bak")] == [edited, edited_again]


def test_files_of_the_shop_and_of_another_import_are_never_touched(shop, pages):
    own = f"knowledge/{shop.server.url[7:].replace('.', '-').replace(':', '-')}/help/bulbs.html"
    write_workspace(shop.root, {"baton.yaml": "name: Ours\n", own: page("Ours", "We wrote this.")})
    shop.run("/help/returns")
    before = shop.files()
    assert "2 new" in shop.run().said
    del pages["/help/returns"], pages["/help/bulbs"]
    shop.run()
    assert before.items() <= shop.files().items() and len(shop.texts()) == 3
    assert (shop.root / "baton.yaml").read_text() == "name: Ours\n"


def test_a_damaged_list_of_imports_is_refused(shop):
    shop.run()
    ledger = shop.root / "imports.json"
    for damaged in (ledger.read_text().replace('"path": "', '"path": "../'), "{"):
        ledger.write_text(damaged)
        ran = shop.run()
        assert (ran.code, "imports.json is damaged" in ran.said, len(shop.texts())) == (1, True, 3)


@pytest.mark.parametrize("fault", [OSError(errno.ENOSPC, "No space left on device"), KeyboardInterrupt()])
def test_a_full_disk_or_ctrl_c_changes_nothing(shop, pages, monkeypatch, fault):
    shop.run()
    before, write = shop.files(), Path.write_bytes
    pages["/help/returns"] = page("Returns", "You have 60 days.")
    del pages["/help/bulbs"]

    def fail_at_the_end(path, data):
        write(path, data[:5] if "imports.json" in path.name else data)
        if "imports.json" in path.name:
            raise fault

    monkeypatch.setattr(Path, "write_bytes", fail_at_the_end)
    assert (shop.run().code != 0, shop.files(), list(shop.root.rglob("*.tmp"))) == (True, before, [])


@pytest.mark.parametrize("renames", range(1, 8))
def test_the_next_run_finishes_one_that_was_stopped_while_it_renamed(shop, monkeypatch, renames):
    replace, left = Path.replace, list(range(renames))
    with monkeypatch.context() as patch, pytest.raises(IndexError):
        patch.setattr(Path, "replace", lambda path, to: (left.pop(), replace(path, to)))
        shop.run()
    assert (shop.run().code, set(shop.texts()), len(shop.files())) == (0, ALL, 6)


def test_a_second_run_at_once_is_refused(shop, pages):
    reached, held = Event(), pages["/help/bulbs"]
    pages["/help/bulbs"] = lambda request: (reached.set(), request.hang(), held)[-1]
    with ThreadPoolExecutor() as pool:
        first = pool.submit(import_site, f"{shop.server.url}/help", shop.root, lambda *_: None)
        assert reached.wait(30)
        ran = shop.run()
        shop.server.release()
    assert (ran.code, "another import" in ran.said, first.result().counts["new"]) == (1, True, 3)


@pytest.mark.parametrize(
    "address", ["ftp://127.0.0.1/help", "http://", "http://ann:secret@127.0.0.1/", "http://[1", "a..b"]
)
def test_a_bad_address_is_refused(shop, address):
    ran = shop.run(address)
    assert (ran.code, "public web address" in ran.said, "secret" in ran.said) == (1, True, False)


def test_a_terminal_shows_progress(shop, monkeypatch):
    monkeypatch.setenv("TTY_COMPATIBLE", "1")
    monkeypatch.setenv("TERM", "xterm")
    assert "Reading pages" in shop.run().said


async def test_a_running_server_answers_from_an_import_and_takes_up_the_next(shop, pages, open_bot):
    shop.run()
    write_workspace(shop.root, {}, {"deadline_seconds": 60, "give_up_seconds": 60})
    bot = await open_bot(shop.root)
    pages["/help/returns"] = page("Returns", "You can return a lamp within 60 days.")
    shop.run()
    await eventually(lambda: "60 days" in repr([r.passages for r in bot.app.library.shop.team.corpus.revisions]))
    turn = await bot.say("Within how many days can I return a lamp?")
    assert "60 days" in turn.reply
    assert [card.url for part in turn.parts for card in part.cards] == [f"{shop.server.url}/help/returns"]


@pytest.fixture
def zendesk(shop, fake_server):
    elsewhere = fake_server(Pages())
    shop.server.answer = centre = Zendesk(
        locales=("en-us", "en-gb", "de"),
        categories=[{"id": 7, "name": "Desk lamp"}, {"id": 8, "name": "Orders"}],
        sections=[
            {"id": 1, "name": "Care", "category_id": 7, "parent_section_id": None},
            {"id": 2, "name": "Bulbs", "category_id": 7, "parent_section_id": 1},
            {"id": 3, "name": "Returns", "category_id": 8, "parent_section_id": None},
        ],
        next_host=elsewhere.url,
    )
    centre.add(11, "Cleaning", "<p>Wipe it with a dry cloth.</p>")
    centre.add(12, "Bulbs", "<p>It takes E14 bulbs.</p>", section_id=2)
    centre.add(13, "Returns", f"<p>{RETURNS}</p>", section_id=3)
    centre.add(13, "Returns", "<p>You have 14 days in Britain.</p>", section_id=3, locale="en-gb")
    centre.add(13, "Retoure", "<p>Die Frist beträgt 30 Tage.</p>", section_id=3, locale="de")
    centre.add(14, "Draft", "<p>Not yet.</p>", draft=True)
    centre.add(15, "Staff", "<p>Staff only.</p>", user_segment_id=5)
    centre.add(16, "Dealers", "<p>Dealers only.</p>", user_segment_ids=[5, 6])
    centre.add(17, "Empty", None)
    yield centre
    assert elsewhere.requests == []


@pytest.mark.parametrize(
    ("address", "titles"),
    [
        *((home, {"Cleaning", "Bulbs", "Returns"}) for home in ("/", "/hc", "/hc/en-us/")),
        ("/hc/de", {"Retoure"}),
        ("/hc/en-us/categories/8-Orders", {"Returns"}),
        ("/hc/en-us/sections/1-Care", {"Cleaning", "Bulbs"}),
        ("/hc/en-us/articles/12-Bulbs", {"Bulbs"}),
    ],
)
def test_zendesk_gives_the_public_articles_at_and_below_the_address(shop, zendesk, address, titles):
    assert shop.run(address).code == 0
    assert sorted(found.title for found in shop.documents().values()) == sorted(titles)


def test_zendesk_follows_the_workspaces_languages_and_products_and_an_article_that_is_renamed(shop, zendesk):
    write_workspace(shop.root, {"baton.yaml": "name: A\nlanguages: [en, de]\nproducts: {L1: {name: Desk lamp}}"})
    shop.run("/hc")
    found = shop.documents()
    assert (found["/hc/en-us/articles/12-Bulbs"].products, found["/hc/de/articles/13-Retoure"].language) == (
        {"L1"},
        "de",
    )
    mark_internal(shop.file("/hc/en-us/articles/11-Cleaning", ".yaml"))
    zendesk.articles[0] |= {"title": "Dust <b>&", "body": "<p>Use a brush.</p>"}
    zendesk.articles[1]["user_segment_id"] = 5
    assert "0 new, 1 updated, 2 unchanged. 1 withdrawn" in shop.run("/hc").said
    assert [found.title for found in shop.documents().values() if found.audience == "internal"] == ["Dust <b>&"]


def test_zendesk_is_read_page_by_page_and_a_page_that_fails_withdraws_nothing(shop, zendesk):
    for number in range(100, 310):
        zendesk.add(number, f"Lamp {number}", f"<p>It has {number} bulbs.</p>")
    zendesk.faults = {2: [Reply(429, {"error": "TooManyRequests"}, {"Retry-After": "0"})]}
    assert (shop.run("/hc/en-us").code, len(shop.documents())) == (0, 213)
    before = shop.files()
    endless = json.dumps({"articles": [], "meta": {"has_more": True}, "links": {"next": None}}).encode()
    for faults in ([Reply(500)] * 4, [Reply(401)], [Reply(200, b'{"articles": [')], [{}], [Reply(200, endless)]):
        zendesk.faults = {3: faults}
        assert (shop.run("/hc/en-us").code, shop.files()) == (1, before)


def test_a_site_that_only_looks_like_zendesk_is_read_as_pages(shop, pages):
    pages["/hc/en"] = page("Returns", RETURNS)
    assert (shop.run("/hc/en").code, shop.texts()) == (0, {"/hc/en": RETURNS})
