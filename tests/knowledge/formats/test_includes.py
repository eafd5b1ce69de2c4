"""Includes and variables are filled in from the folder, and only from what is public in it."""

import pytest

from baton.knowledge.catalogue import Catalogue, Names
from baton.knowledge.folder.reading import Folder

PAGE = "site/docs/fees.md"


@pytest.fixture
def folder(tmp_path):
    return Folder(tmp_path / "knowledge", Catalogue(Names({}), Names({})), ["product"])


def written(folder, files):
    """The texts of the page, once these files are in the folder."""
    for name, text in files.items():
        (folder.root / name).parent.mkdir(parents=True, exist_ok=True)
        (folder.root / name).write_text(text)
    return [passage.text for revision in folder.read()[0] if revision.path == PAGE for passage in revision.passages]


@pytest.mark.parametrize(
    ("page", "name", "text"),
    [
        ("It costs {{ site.fee }}.", "site/_config.yml", "fee: €4.50"),
        ("It costs €{{ site.data.fees.post }}.", "site/_data/fees.yml", "post: 4.50"),
        ("It costs €{{ fees.post }}.", "site/_data/fees.json", '{"post": 4.50}'),
        ("It costs {{ fee }}.", "site/mkdocs.yml", "extra:\n  fee: €4.50\nx: !!python/name:a.b"),
        ('It costs {{< param "fee" >}}.', "site/hugo.toml", '[params]\nfee = "€4.50"'),
        ('It costs <code class="expression">space.vars.fee</code>.', "site/.gitbook/vars.yaml", "fee: €4.50"),
        ('{% include fee.html sum="€4.50" %}', "site/_includes/fee.html", "<p>It costs {{ include.sum }}.</p>"),
        (
            '{% include "../.gitbook/includes/a.md" %}',
            "site/.gitbook/includes/a.md",
            "---\ntitle: A\n---\nIt costs €4.50.",
        ),
        ("import Fee from './_fee.mdx';\n\n<Fee sum=\"€4.50\" />", "site/docs/_fee.mdx", "It costs {props.sum}."),
        ('--8<-- "a.md:fee"', "site/snippets/a.md", "No.\n--8<-- [start:fee]\nIt costs €4.50.\n--8<-- [end:fee]\nNo."),
        ("{!_fee.md!}", "site/docs/_fee.md", "It costs **€4.50**."),
        ("<!--@include: ./_fee.md-->", "site/docs/_fee.md", "It costs €4.50."),
    ],
)
def test_a_page_is_filled_in_from_the_folder_and_follows_its_changes(folder, page, name, text):
    assert written(folder, {PAGE: f"{page}\n\nAsk us."}) == ["Ask us."]
    assert written(folder, {name: text}) == ["It costs €4.50.", "Ask us."]
    (folder.root / name).unlink()
    assert written(folder, {}) == ["Ask us."]


@pytest.mark.parametrize(
    "files",
    [
        {"site/docs/code.md": "---\naudience: internal\n---\nUse TEAM50."},
        {"site/docs/code.md": "---\ndraft: true\n---\nUse TEAM50."},
        {"site/docs/code.md": "---\neffective_to: 2020-01-01\n---\nUse TEAM50."},
        {"site/docs/code.md": "**Status:** Draft\n\nUse TEAM50."},
        {"site/docs/code.md.yaml": "audience: internal"},
    ],
)
def test_a_file_is_no_longer_included_once_it_is_not_for_every_customer(folder, files):
    public = {PAGE: "{% include code.md %}\n\nAsk us.", "site/docs/code.md": "Use TEAM50."}
    assert written(folder, public) == ["Use TEAM50.", "Ask us."]
    assert written(folder, files) == ["Ask us."]


def test_nothing_is_included_from_outside_the_folder_or_from_its_drafts(folder, tmp_path):
    (tmp_path / "notes.md").write_text("Use TEAM50.")
    targets = ("../../../notes.md", tmp_path / "notes.md", "_drafts/notes.md")
    page = "".join(f'{{% include "{target}" %}}\n\n' for target in targets)
    assert written(folder, {PAGE: f"{page}Ask us.", "site/_drafts/notes.md": "Use TEAM50."}) == ["Ask us."]


def test_files_that_include_each_other_come_to_an_end(folder):
    files = {PAGE: "{!_a.md!}", "site/docs/_a.md": "Ask us.\n\n{!_b.md!}", "site/docs/_b.md": "{!_a.md!}\n{!fees.md!}"}
    assert set(written(folder, files)) == {"Ask us."}
