"""A help centre's folder, read as it is: names, scope, titles, addresses, and what is no public article."""

from dataclasses import replace
from datetime import date, datetime, timedelta
from zoneinfo import ZoneInfo

import pytest

from baton.knowledge.catalogue import Catalogue, Names
from baton.knowledge.documents import linked, make_revision, unlinked_revision
from baton.knowledge.folder.reading import Folder
from baton.knowledge.force.strikes import struck
from baton.knowledge.formats.blocks import Block, Link
from baton.knowledge.metadata.fields import Metadata
from baton.workspace.config import read_config
from baton.workspace.shop import knowledge_folder
from support import LAMPS, cited, document, write_workspace

CATALOGUE = Catalogue(Names({"L1": ["desk lamp"], "F2": ["floor lamp"]}), Names({"EU": ["Europe"]}))
TEXT = "Wipe it with a dry cloth.\n"


@pytest.fixture
def read(tmp_path):
    """The revisions by path, and the problems. Each call is one more reading by a running server."""
    folder, good = Folder(tmp_path, CATALOGUE, ["product", "billing"]), []

    def read_(files, problems=0):
        write_workspace(tmp_path, files)
        good[:], found = folder.read(good)
        assert len(found) == problems, found
        return {revision.path: revision for revision in good}

    return read_


def names(revisions):
    return {path: revision.document for path, revision in revisions.items()}


def fronted(front_matter):
    return f"---\n{front_matter}\n---\n{TEXT}"


async def test_a_file_in_no_specialist_s_folder_goes_to_the_one_that_its_content_fits(open_bot):
    files = {
        "knowledge/paying.md": "# Ways to pay\n\nWe take Visa, PayPal and bank transfers.",
        "knowledge/help/guarantee.md": "# Guarantee\n\nThe warranty covers repairs for 24 months.",
        "knowledge/help/pairing.md": "# Pairing\n\nHold the button for five seconds to pair it over Bluetooth.",
        "knowledge/help/jobs.md": "# Working with us\n\nSend your CV to apply for one of our open jobs.",
    }
    config = {"specialists": {"careers": {"description": "Jobs and applications"}}}
    bot = await open_bot({"baton.yaml": LAMPS["baton.yaml"], "orders.csv": LAMPS["orders.csv"]} | files, config)
    expected = {"paying": "billing", "guarantee": "warranty", "pairing": "product", "jobs": "careers"}
    assert {r.document: r.folder for r in bot.app.shop.team.corpus.revisions} == expected
    assert cited(await bot.say("Can I pay with PayPal?"))[0].startswith("paying@")
    write_workspace(bot.root, {"knowledge/paying.md": None})
    await bot.app.library.import_folder()
    assert len(bot.app.shop.team.corpus.revisions) == 3


def test_files_that_only_share_a_name_are_different_documents_and_keep_their_names(read):
    read({"mac/setup.md": TEXT})
    found = read({"linux/setup.md": TEXT, "setup.md": TEXT})
    assert names(found) == {"mac/setup.md": "setup", "linux/setup.md": "linux/setup", "setup.md": "knowledge/setup"}
    assert names(read({"mac/setup.md": None}))["linux/setup.md"] == "linux/setup"


@pytest.mark.parametrize("apart", [{"effective_from": "2027-01-01"}, {"products": "L1"}, {"language": "de"}])
def test_files_of_one_name_that_their_metadata_tells_apart_are_one_document(read, apart):
    assert set(names(read({"a/care.md": TEXT, "b/care.md": document(TEXT, **apart)})).values()) == {"care"}


def test_a_translation_stays_with_its_own_original(read):
    found = names(read({"en/a/index.md": TEXT, "en/b/index.md": TEXT, "zh/b/index.md": "请用干布擦拭。"}))
    assert found["en/a/index.md"] != found["en/b/index.md"] == found["zh/b/index.md"]


def test_two_files_of_one_name_in_one_folder_are_still_an_error(read):
    assert len(read({"a/care.md": TEXT, "a/care.txt": TEXT}, problems=1)) == 1


def test_a_product_s_folder_scopes_its_files_unless_they_say_otherwise(read):
    files = {"Desk-Lamp/use/care.md": TEXT, "product/02-f2/care.md": TEXT, "l1-and-more/a.md": TEXT}
    found = read(files | {"L1/b.md": document(TEXT, products="F2"), "L1/c.md": document(TEXT, products=[])})
    assert [set(found[path].products) for path in (*files, "L1/b.md", "L1/c.md")] == [
        {"L1"},
        {"F2"},
        set(),
        {"F2"},
        set(),
    ]
    assert found["Desk-Lamp/use/care.md"].document != found["product/02-f2/care.md"].document


@pytest.mark.parametrize(
    "text",
    [
        *map(fronted, ["draft: true", "published: false", "Private: yes", "hidden: true", "isDraft: true"]),
        *map(fronted, ["status: Draft", "visibility: dealers", "zendesk:\n  draft: true", "build:\n  render: never"]),
        fronted("draft: true\nkind: rumour\neffective_from: soon"),
        fronted("title: a: b\ndraft: true # for now"),
        f"+++\ndraft = true\n+++\n{TEXT}",
        f'{{\n\t"draft": true\n}}\n{TEXT}',
        f"# Care\n\nOwner: Mira\nStatus: Draft\n\n{TEXT}",
    ],
)
def test_a_file_that_turns_unpublished_stops_answering(read, text):
    assert read({"care.md": TEXT})
    assert read({"care.md": text}) == {}


@pytest.mark.parametrize(
    "front_matter",
    [
        *["draft: false", "unlisted: true", "status: new", "hide: [toc]", "published: 2020-01-01", "url: /care/"],
        "layout: page\nkind: how-to\ntype: docs\nversion: [1, 2]\naudience: End users\nlanguage: python",
        "ms.topic: article\naudience: ITPro",
        "layout: page\naudience: [customers, desk lamp]",
        "id: 7\nproducts: [{id: cloud}]\nregions: [{id: us-east-1}]\ndate: last week",
        "product: Something else",
        "applies_to: cloud",
        "title: Care: a guide\nweight: 3\nweight: 4\ntags: [a, b",
        "title: Care: a guide",
    ],
)
def test_another_tool_s_front_matter_leaves_an_ordinary_public_article(read, front_matter):
    (r,) = read({"product/care.md": fronted(front_matter)}).values()
    assert (r.audience, r.kind, r.language, r.products, r.url, r.effective_from) == (
        "public",
        "faq",
        "en",
        set(),
        None,
        None,
    )


@pytest.mark.parametrize(
    "slip",
    [
        "audiance: internal",
        "audience: interal",
        "audience: dealers",
        "audiences: [customers, partners]",
        "audience: [staff]",
        "efective_to: 2020-01-01",
        "effective_to: x",
    ],
)
@pytest.mark.parametrize("others", ["layout: page", "layout: page\ntitle: a: b"])
def test_a_slip_beside_another_tool_s_keys_never_publishes(tmp_path, slip, others):
    write_workspace(tmp_path, {"care.md": fronted(f"{others}\n{slip}")})
    revisions, problems = Folder(tmp_path, CATALOGUE, ["product"]).read()
    assert problems or [revision.audience for revision in revisions] == ["internal"]


def test_outside_the_specialists_folders_unknown_values_are_another_tool_s_and_an_unknown_scope_is_noted(tmp_path):
    text = fronted("kind: article\naudience: customers\nproducts: [L1, Cloud]")
    folder = Folder(write_workspace(tmp_path, {"help/a.md": text, "product/b.md": text}), CATALOGUE, ["product"])
    (revision,), (problem,) = folder.read()
    assert (revision.products, folder.unknown_values["help/a.md"].split()[0]) == ({"L1"}, "“Cloud”")
    assert problem.path.endswith("b.md")


def test_a_page_is_in_force_from_its_day_of_publication_until_it_expires(read):
    (r,) = read({"sale.md": fronted("publishDate: 2999-01-01T09:00:00Z\nexpiryDate: 2999-02-01")}).values()
    assert (r.effective_from, r.effective_to) == (date(2999, 1, 1), date(2999, 1, 31))


@pytest.mark.parametrize("zone", ["Etc/GMT+12", "Etc/GMT-14"])  # at any hour, one of them is on another day than UTC
def test_a_page_s_days_are_those_of_the_workspace(tmp_path, zone):
    today = datetime.now(ZoneInfo(zone)).date()
    tomorrow = today + timedelta(days=1)
    moments = [datetime(2999, 1, 1, hour, tzinfo=ZoneInfo(zone)).isoformat() for hour in (0, 23)]
    dates = [
        *(f"publishDate: {day}" for day in (today, tomorrow)),
        *(f"{key}: {at}" for key in ("publishDate", "effective_from") for at in moments),
    ]
    files = {f"knowledge/product/{n}.md": f"{fronted(line)}Page {n}.\n" for n, line in enumerate(dates)}
    write_workspace(tmp_path, files | {"baton.yaml": f"name: Lamps\ntimezone: {zone}\n"})
    revisions, _ = knowledge_folder(tmp_path, read_config(tmp_path)).read()
    assert [each.effective_from for each in sorted(revisions, key=lambda each: each.path)] == [
        None,
        tomorrow,
        *[date(2999, 1, 1)] * 4,
    ]


def test_what_else_a_site_s_repository_holds_is_neither_a_document_nor_an_error(read):
    others = ["_category_.json", "_meta.js", "a.mp4", "a.woff2", "a.zip", "CNAME", "robots.txt", "_note.mdx"]
    others += ["_includes/note.md", "snippets/note.md", "_drafts/new.md"]
    files = dict.fromkeys(others, TEXT) | {
        "care.yml": "items: [a]",
        "a/_index.md": "",
        "b/index.md": "---\ntitle: B\n---\n# B\n",
        "old.md": fronted("redirect_to: /new/"),
    }
    articles = {"care.md": TEXT, "_docs/a.mdx": TEXT, "c/_index.md": TEXT, "snippets/use.md": f"# Snippets\n{TEXT}"}
    assert read(files | articles).keys() == articles.keys()


def test_a_document_that_cannot_be_read_and_metadata_without_its_file_are_errors(read):
    assert read({"a.rtf": TEXT, "b.pdf.yaml": "title: B", "c.yaml": "audience: internal"}, problems=3) == {}


@pytest.mark.parametrize(
    ("path", "text", "title"),
    [
        ("a.md", f'+++\ntitle = "Delivery times"\n[params]\nx = 1\n+++\n{TEXT}', "Delivery times"),
        ("a.md", f'{{"title": "Care"}}\n{TEXT}', "Care"),
        ("a.md", f';;;\n"title": "Care"\n;;;\n{TEXT}', "Care"),
        ("a.md", fronted("author: {name: Mira}\nseo: {title: Care}"), "Care"),
        ("a.md", fronted("zendesk: {name: Care}"), "Care"),
        ("a.md", f"---\ntitle: '{{{{ page.name }}}}'\n---\n# Care\n{TEXT}", "Care"),
        ("lamp-care.md", f"{TEXT}\n## Related topics\n{TEXT}", "Lamp care"),
        ("lamp_care.md", f"## Overview\n{TEXT}\n## Steps\n{TEXT}", "Lamp care"),
        ("Delivery FAQ.md", f"# Is it free?\n{TEXT}\n# Is it fast?\n{TEXT}", "Delivery FAQ"),
        ("a.md", f"# Is it free?\n{TEXT}\n## Abroad?\n{TEXT}", "Is it free?"),
        ("Lamp care 0123456789abcdef0123456789abcdef.md", TEXT, "Lamp care"),
        ("Lamp-care_98765432.html", f"<p>{TEXT}</p>", "Lamp care"),
        ("03-getting-started/README.md", TEXT, "Getting started"),
    ],
)
def test_the_title_is_the_article_s(read, path, text, title):
    revision = read({path: text})[path]
    assert (revision.title, revision.passages[0].text) == (title, TEXT.strip())


def test_a_web_page_s_front_matter_gives_its_title_and_is_not_quoted(read):
    page = "---\ntitle: Care\nlayout: page\n---\n<p>Wipe it dry.</p>"
    draft = page.replace("layout: page", "published: false")
    (r,) = read({"a.html": page, "b.html": draft, "c.html": draft, "c.html.yaml": "kind: manual"}).values()
    assert (r.title, [passage.text for passage in r.passages]) == ("Care", ["Wipe it dry."])


@pytest.mark.parametrize(
    ("beside", "days"),
    [
        ("kind: manual", [(date(2999, 1, 1), date(2999, 1, 31))]),
        ("effective_from: 2020-01-01\neffective_to: 2999-01-20", [(date(2999, 1, 1), date(2999, 1, 20))]),
        ("effective_from: 2999-01-10\neffective_to: 2999-12-31", [(date(2999, 1, 10), date(2999, 1, 31))]),
        ("effective_to: 2998-01-01", []),
    ],
)
def test_the_metadata_beside_a_web_page_can_only_shorten_the_page_s_own_time(read, beside, days):
    page = "---\npublishDate: 2999-01-01\nexpiryDate: 2999-02-01\n---\n<p>Everything is half price.</p>"
    found = read({"sale.html": page, "sale.html.yaml": beside}).values()
    assert [(r.effective_from, r.effective_to) for r in found] == days


def test_a_site_s_name_is_no_part_of_its_titles(read):
    titles = ["Care | Lumen Help", "Bulbs | Lumen Help", "Set-up - Mac | Lumen Help", "Set-up - Linux"]
    found = read({f"{n}.md": document(TEXT, title=title) for n, title in enumerate(titles)})
    assert [revision.title for revision in found.values()] == ["Care", "Bulbs", "Set-up - Mac", "Set-up - Linux"]


def test_the_address_and_summary_come_from_the_front_matter(read):
    front_matter = "url: https://lumen.example/care\ndescription: Keep it clean.\nkeywords: [dust, cloth]"
    (r,) = read({"care.md": fronted(front_matter)}).values()
    assert (r.url, r.summary) == ("https://lumen.example/care", "Keep it clean. dust cloth")


@pytest.mark.parametrize(
    ("target", "with_url", "without"),
    [
        ("../parts/a b.pdf", "https://lumen.example/parts/a%20b.pdf", None),
        ("#dust", "https://lumen.example/help/care#dust", None),
        ("bulbs.md#e14", *["https://lumen.example/p/7#e14"] * 2),
        ("unknown.md", None, None),
        ("mailto:help@lumen.example", *["mailto:help@lumen.example"] * 2),
        ("javascript:print()", None, None),
        ("http://[broken", None, None),
    ],
)
def test_a_link_is_kept_only_with_an_address_that_a_customer_can_open(target, with_url, without):
    for url, expected in (("https://lumen.example/help/care", with_url), (None, without)):
        plain = unlinked_revision("help/care.md", Metadata(url=url), [Block("paragraph", TEXT)])
        revision = replace(plain, passages=(replace(plain.passages[0], links=(Link("cloth", target),)),))
        found = linked(revision, {"help/bulbs.md": "https://lumen.example/p/7"})
        assert [link.url for link in found.passages[0].links] == ([expected] if expected else [])
        assert found.id != plain.id


def test_a_new_address_is_a_new_revision_of_the_same_version():
    first, second = (
        make_revision("a.md", Metadata(url=f"https://lumen.example/{n}"), [Block("paragraph", TEXT)]) for n in "ab"
    )
    assert (first.id != second.id, first.version == second.version) == (True, True)


@pytest.mark.parametrize("scope", ["regions: [UK]", "products: X9"])
def test_in_a_specialist_s_folder_an_unknown_scope_never_comes_to_mean_everywhere(read, scope):
    text = fronted(f"author: Jo\n{scope}")
    assert list(read({"billing/returns.md": text, "help/care.md": text}, problems=1)) == ["help/care.md"]


def test_a_top_folder_of_internal_or_old_files_is_not_public_but_a_topic_of_that_name_is(read):
    closed = ["internal/a.md", "Drafts/b.md", "archive/2020/c.md", "help/_internal/d.md"]
    assert list(read(dict.fromkeys([*closed, "help/archive/e.md"], TEXT))) == ["help/archive/e.md"]


def test_a_statement_that_is_struck_out_of_a_list_s_lead_in_goes_from_every_piece_of_the_list(read):
    items = "".join(f"{n}. Turn dial {n} to its mark, and wait until the ring glows.\n" for n in range(1, 30))
    strike = "strikes_out: [{document: reset, version: R1, quote: A reset is free.}]"
    guide = document(f"A reset is free. Do this:\n\n{items}", version="R1")
    _, reset = struck(
        list(read({"product/reset.md": guide, "product/fees.md": fronted(strike)}).values()), date.today(), CATALOGUE
    )
    assert len(reset.passages) > 1
    assert {passage.with_lead_in.partition("\n")[0] for passage in reset.passages} == {"Do this:"}
