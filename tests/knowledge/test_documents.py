"""Documents' metadata, and what is in force."""

import os
from datetime import date, timedelta

import pytest
from hypothesis import given
from hypothesis import strategies as st

from baton.knowledge.catalogue import Catalogue, Names
from baton.knowledge.documents import make_revision
from baton.knowledge.folder.reading import Folder
from baton.knowledge.force import Scope, standings
from baton.knowledge.formats.blocks import Block
from baton.knowledge.metadata.fields import Metadata
from support import LAMPS, cited, document, write_workspace

CATALOGUE = Catalogue(Names({"L1": ["desk lamp"], "F2": ["floor lamp"]}), Names({"EU": ["Europe"], "NO": ["Norway"]}))
TEXT = "# Care\n\nWipe it with a dry cloth.\n"


@pytest.fixture
def read(tmp_path):
    """The revisions and problems of `knowledge/product/` with these files in it."""

    def read_(files):
        write_workspace(tmp_path / "knowledge" / "product", files)
        return Folder(tmp_path / "knowledge", CATALOGUE, ["product"]).read()

    return read_


def test_a_bare_file_is_a_current_public_faq_about_everything(read):
    (r,), problems = read({"care.md": TEXT})
    assert problems == []
    assert (r.document, r.title, r.kind, r.audience, r.applies_by) == ("care", "Care", "faq", "public", "today")
    assert (r.products, r.regions, r.effective_from, r.effective_to, r.language) == (set(), set(), None, None, "en")


def test_the_default_version_follows_the_content(read):
    first, edited, back = (read({"care.md": text})[0][0].version for text in (TEXT, TEXT + "Gently.", TEXT))
    assert first == back != edited


def test_values_are_kept_as_text(read):
    (r,), _ = read({"care.md": f"---\nversion: 1.10\ndocument: 007\ntitle: No\nregions: [NO]\n---\n{TEXT}"})
    assert (r.version, r.document, r.title, r.regions) == ("1.10", "007", "No", {"NO"})


def test_the_language_comes_from_the_text_unless_it_is_given(read):
    revisions, _ = read({"a.md": "请用干布擦拭。", "b.md": document("Trocken abwischen.", language="de-DE")})
    assert [revision.language for revision in revisions] == ["zh", "de"]


def test_another_format_has_its_metadata_beside_it(read):
    (r,), problems = read({"care.txt": "Wipe it dry.", "care.txt.yaml": "kind: manual\nproducts: desk lamp"})
    assert (r.document, r.kind, r.products, problems) == ("care", "manual", {"L1"}, [])


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_front_matter_saved_on_windows_still_counts(read, encoding):
    (revision,), _ = read({"care.md": document(TEXT, audience="internal").replace("\n", "\r\n").encode(encoding)})
    assert revision.audience == "internal"


@pytest.mark.parametrize(
    "files",
    [
        {"a.md": document(TEXT, audiance="internal")},
        {"a.md": document(TEXT, audience="staff")},
        {"a.md": f"---\naudience: internal\n{TEXT}"},
        {"a.md": f"---\n# Keep this from customers\naudience: internal\n\n{TEXT}"},
        {"a.md": f"---\naudience: internal\naudience: public\n---\n{TEXT}"},
        {"a.md": f"+++\naudience = internal\n+++\n{TEXT}"},
        {"a.md": f"<!-- draft -->\n---\naudience: internal\n---\n{TEXT}"},
        {"a.txt": document(TEXT, audience="internal")},
        {"a.html": document("<p>Wipe it dry.</p>", audience="internal")},
        {"a.txt": TEXT, "a.yaml": "audience: internal"},
        {"a.txt": TEXT, "a.txt.yaml": "kind: faq", "a.txt.yml": "audience: internal"},
        {"a.md": document(TEXT, kind="faq"), "a.md.yaml": "audience: internal"},
    ],
)
def test_a_slip_in_marking_a_document_internal_never_publishes_it(read, files):
    revisions, problems = read(files)
    assert revisions == []
    assert problems


def test_a_horizontal_rule_is_not_mistaken_for_front_matter(read):
    revisions, problems = read({"a.md": f"{TEXT}\n---\nNote: not with water.\n", "b.txt": "---\nWipe it dry.\n---\n"})
    assert (len(revisions), problems) == (2, [])


@pytest.mark.parametrize(
    ("metadata", "line", "cause"),
    [
        ("version: 1\nkind: rumour", 3, "kind"),
        ("products: [Z9]", 2, "Z9"),
        ("version: 1\neffective_from: 03/04/2027", 3, "03/04/2027"),
        ("effective_from: 2027-02-30", 2, "2027-02-30"),
        ("effective_from: 2027-02-01\neffective_to: 2027-01-01", 3, "before"),
        ("effective_until: 2027-01-01", 2, "effective_to"),
        ("version: 1\ntitle: a: b", 3, "YAML"),
        ("version: 1\ntitle: a\x07b", 3, "YAML"),
    ],
)
def test_bad_metadata_is_refused_with_its_line_and_cause(read, metadata, line, cause):
    revisions, (problem,) = read({"care.md": f"---\n{metadata}\n---\n{TEXT}"})
    assert (revisions, problem.line) == ([], line)
    assert problem.path.endswith("care.md")
    assert cause in problem.cause


def test_an_ambiguous_date_is_refused_with_both_readings(read):
    _, (problem,) = read({"care.md": document(TEXT, effective_from="03/04/2027")})
    assert "March" in problem.cause
    assert "April" in problem.cause


def test_two_files_that_nothing_tells_apart_are_an_error(read):
    _, (problem,) = read({f"{name}.md": document(TEXT, document="care", version=name) for name in "ab"})
    assert "a.md" in problem.cause
    assert problem.path.endswith("b.md")


@pytest.mark.parametrize(
    "apart", [{"effective_from": "2027-01-01"}, {"products": "L1"}, {"regions": "EU"}, {"language": "de"}]
)
def test_dates_scope_or_language_tell_two_files_apart(read, apart):
    revisions, problems = read({"care.md": TEXT, "b.md": document(TEXT, document="care", **apart)})
    assert (len(revisions), problems) == (2, [])


def test_what_editors_and_browsers_leave_behind_is_passed_over(read):
    litter = {".care.md.swp": "x", "~$care.docx": "x", "care.md~": "x", "page_files/frame.html": "<p>Advert</p>"}
    revisions, problems = read(litter | {"page.html": "<p>Wipe it dry.</p>", "manual_files/care.md": TEXT})
    assert ([r.path for r in revisions], problems) == (["product/manual_files/care.md", "product/page.html"], [])


def test_a_linked_folder_is_read_once(read, tmp_path):
    shared = write_workspace(tmp_path / "shared", {"care.md": TEXT})
    (shared / "loop").symlink_to(shared)
    (tmp_path / "knowledge" / "product").mkdir(parents=True)
    (tmp_path / "knowledge" / "product" / "linked").symlink_to(shared)
    revisions, problems = read({})
    assert ([revision.path for revision in revisions], problems) == (["product/linked/care.md"], [])


def test_a_file_name_in_another_encoding_is_reported(read):
    try:
        revisions, (problem,) = read({os.fsdecode("保修.md".encode("gbk")): TEXT, "care.md": TEXT})
    except OSError:
        pytest.skip("this file system takes only UTF-8 names")
    assert len(revisions) == 1
    assert "rename" in str(problem).encode().decode()


async def test_both_days_are_included_and_a_later_start_ends_the_earlier_version(open_bot):
    def warranty(months, **dates):
        return document(f"The warranty lasts {months} months.", document="warranty", version=str(months), **dates)

    files = {
        "knowledge/warranty/warranty.md": warranty(24, effective_from="2026-01-01"),
        "knowledge/warranty/next.md": warranty(12, effective_from="2027-03-01", effective_to="2027-03-31"),
    }
    bot = await open_bot(LAMPS | files)
    expected = {
        "2025-12-31": [],
        "2026-01-01": ["warranty@24"],
        "2027-02-28": ["warranty@24"],
        "2027-03-01": ["warranty@12"],
        "2027-03-31": ["warranty@12"],
        "2027-04-01": [],
    }
    for day, sources in expected.items():
        assert cited(await bot.say("How long is the warranty?", day, today=date.fromisoformat(day))) == sources, day


async def test_the_workspace_s_time_zone_decides_what_today_is(open_bot):
    shop = (await open_bot(config={"timezone": "America/Los_Angeles"})).app.shop
    new_year_in_utc = 1_798_761_600
    assert shop.today(new_year_in_utc) == date(2026, 12, 31)


days = st.integers(0, 9).map(lambda n: date(2027, 1, 1) + timedelta(n))
products, regions = st.sampled_from(["L1", "F2"]), st.sampled_from(["EU", "NO"])


@st.composite
def versions(draw):
    start, end = draw(st.none() | days), draw(st.none() | days)
    metadata = Metadata.model_construct(
        document="care",
        effective_from=start,
        effective_to=end and max(end, start or end),
        products=tuple(draw(st.sets(products))),
        regions=tuple(draw(st.sets(regions))),
    )
    return make_revision("product/care.md", metadata, [Block("paragraph", "Wipe it dry.")])


@given(st.lists(versions(), max_size=5), days, products, regions)
def test_in_force_is_the_latest_version_to_have_begun_there_unless_it_has_ended(revisions, day, product, region):
    here = [r for r in revisions if product in (r.products or [product]) and region in (r.regions or [region])]
    begun = {r: r.effective_from or date.min for r in here if (r.effective_from or date.min) <= day}
    expected = {r for r, start in begun.items() if start == max(begun.values()) and day <= (r.effective_to or day)}
    found = standings(revisions, Scope(day, "en", frozenset({product}), region), CATALOGUE)
    assert {revision for revision, standing in found.items() if not standing.why_not} == expected


@given(st.lists(versions(), max_size=5), days)
def test_with_nothing_known_a_version_is_in_force_if_it_is_so_anywhere(revisions, day):
    def live(scope):
        return {r for r, standing in standings(revisions, scope, CATALOGUE).items() if not standing.why_not}

    places = [Scope(day, "en", frozenset({p}), region) for p in ("L1", "F2") for region in ("EU", "NO")]
    assert live(Scope(day)) == set().union(*map(live, places))


def test_metadata_pasted_with_no_break_spaces_counts_and_keeps_those_in_its_values(read):
    front = "title:\xa0Soin\xa0!\naudience:\xa0internal\nproducts:\n\xa0\xa0-\xa0L1"
    (r,), problems = read({"care.md": f"---\n{front}\n---\n{TEXT}", "stray.md": f"{TEXT}\naudience:\xa0internal"})
    assert (r.title, r.audience, r.products) == ("Soin\xa0!", "internal", {"L1"})
    assert ["says that it is internal" in str(problem) for problem in problems] == [True]
