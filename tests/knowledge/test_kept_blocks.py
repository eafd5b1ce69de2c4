"""A second start parses only the files that have changed, and gets what parsing them all would give."""

import shutil

import pytest

from baton.knowledge.catalogue import Catalogue, Names
from baton.knowledge.folder import kept_blocks
from baton.knowledge.folder.kept_blocks import KeptBlocks
from baton.knowledge.folder.reading import Circumstances, Folder

CATALOGUE = Catalogue(Names({}), Names({}))
FILLER = "\n\nDust the [lamp](https://shop.example/lamp) weekly." * 30 + "\n"
FILES = {
    "care.md": "# Care\n\n{% include hours.md %}" + FILLER,
    "_includes/hours.md": "We open at nine.\n",
    "terms.md": "# Terms\n\nReturns take 30 days." + FILLER,
}


@pytest.fixture
def root(tmp_path, monkeypatch):
    monkeypatch.setattr(kept_blocks, "cache_directory", lambda: tmp_path / "cache")
    (tmp_path / "knowledge").mkdir()
    for name, text in FILES.items():
        (tmp_path / "knowledge" / name).parent.mkdir(exist_ok=True)
        (tmp_path / "knowledge" / name).write_text(text)
    return tmp_path / "knowledge"


@pytest.fixture
def start(root, monkeypatch):
    """Gives the pages that a start had to parse, having checked that it read what one without a cache reads."""
    parsed, read_blocks = [], kept_blocks.read_blocks
    monkeypatch.setattr(kept_blocks, "read_blocks", lambda *given: parsed.append(given[2].page) or read_blocks(*given))

    def start_(held_back=()):
        parsed.clear()
        folders = (Folder(root, CATALOGUE, ["product"], kept=kept) for kept in (KeptBlocks(root), None))
        warm, cold = (
            [vars(each) for each in folder.read((), Circumstances(held_back=held_back))[0]] for folder in folders
        )
        assert warm == cold != []
        return [page for page in parsed if not page.startswith("_")]

    assert start_() == ["care.md", "terms.md"]
    return start_


def kept_text(root):
    return "".join(path.read_text() for path in root.parent.glob("cache/parsed/*/*"))


def test_a_page_is_parsed_again_only_if_it_or_what_it_includes_or_the_parser_changes(root, start, monkeypatch):
    assert start() == []
    (root / "terms.md").write_text(FILES["terms.md"].replace("30", "60"))
    assert start() == ["terms.md"]
    (root / "_includes/hours.md").write_text("We open at ten.\n")
    assert start() == ["care.md"]
    monkeypatch.setattr(kept_blocks, "_recipe", lambda: "another release")
    assert start() == ["care.md", "terms.md"]


def test_a_kept_page_loses_an_included_text_that_is_no_longer_public(root, start):
    assert start(held_back=["_includes/hours.md"]) == ["care.md"]
    assert start() == ["care.md"] and "at nine" in kept_text(root)
    (root / "_includes/hours.md.yaml").write_text("audience: internal\n")
    assert start() == ["care.md"] and "at nine" not in kept_text(root)


def test_text_that_leaves_the_folder_leaves_the_cache(root, start):
    assert "30 days" in kept_text(root)
    (root / "terms.md").unlink()
    assert start() == [] and "30 days" not in kept_text(root)
    shutil.rmtree(root)
    KeptBlocks(root.with_name("another"))
    assert kept_text(root) == ""


def test_a_damaged_or_unwritable_cache_only_costs_time(root, start):
    for path in root.parent.glob("cache/parsed/*/" + "?" * 32):
        path.write_bytes(path.read_bytes()[:50])
    assert start() == ["care.md", "terms.md"] and start() == []
    shutil.rmtree(root.parent / "cache/parsed")
    (root.parent / "cache/parsed").write_text("not a folder")
    assert start() == start() == ["care.md", "terms.md"]
