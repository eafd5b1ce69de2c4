"""The rows that Baton's first release wrote for a small shop, opened by today's code, which reads files differently.

They lack the column that a migration drops. Staff had withdrawn `bulbs` and `setup`, published `weight` and `wrap`,
and published and exported `delivery`.
"""

import json
from datetime import date

import pytest
from sqlalchemy import create_engine, insert

from baton.features.publishing import document_actions, document_queries, generations, imports
from baton.knowledge.folder.reading import Folder
from baton.knowledge.force import Scope, standings
from baton.knowledge.force.strikes import struck
from baton.store.tables import metadata
from baton.workspace.config import read_config
from support import ROOT, write_workspace

RELEASED = json.loads((ROOT / "tests" / "support" / "first_release_library.json").read_text("utf-8"))
IN_USE = ["delivery", "product/b/setup", "specs", "weight", "wrap"]


class Shop:
    def __init__(self, root, connection):
        self.root, self.connection, self.config = root, connection, read_config(root)

    def start(self, files=None):
        """What answers once a server has started on the folder, by document."""
        write_workspace(self.root / "knowledge", files or {})
        folder = Folder(self.root / "knowledge", self.config.catalogue(), self.config.capabilities())
        revisions, problems = folder.read(imports.imported_revisions(self.connection))
        assert problems == []
        imports.import_whole(self.connection, imports.Copy(revisions), None, 100)
        return self.live()

    def live(self):
        ids = generations.latest_generation(self.connection).revision_ids
        found = struck(generations.read_revisions(self.connection, ids), date(2099, 1, 1), self.config.catalogue())
        assert len({revision.document for revision in found}) == len(found)
        return {revision.document: revision for revision in found}


def empty_store():
    engine = create_engine("sqlite://")
    metadata.create_all(
        engine, [metadata.tables[name] for name in (*RELEASED["tables"], "audit", "both_right", "setups")]
    )
    return engine.begin()


@pytest.fixture
def shop(tmp_path):
    with empty_store() as connection:
        for table, rows in RELEASED["tables"].items():
            encoded = [row | {"data": row["data"].encode()} if row.get("data") else row for row in rows]
            connection.execute(insert(metadata.tables[table]), encoded)
        yield Shop(write_workspace(tmp_path, RELEASED["files"]), connection)


def test_what_was_withdrawn_stays_withdrawn_and_nothing_doubles(shop):
    assert sorted(shop.start()) == sorted(shop.start()) == IN_USE
    held_back = [(file.path, withdrawn) for file, withdrawn in document_queries.held_back(shop.connection)]
    assert held_back == [("product/L1/bulbs.md", True), ("product/a/setup.md", True)]


def test_a_command_that_only_reads_the_old_store_keeps_to_its_decisions(shop):
    with empty_store() as throw_away:
        imports.adopt_decisions(throw_away, imports.read_decisions(shop.connection), 99)
        assert sorted(Shop(shop.root, throw_away).start()) == IN_USE


def test_a_withdrawn_file_that_is_missing_at_the_upgrade_is_still_withdrawn_when_it_returns(shop):
    shop.start({"product/L1/bulbs.md": None})
    assert "bulbs" not in shop.start({"product/L1/bulbs.md": RELEASED["files"]["knowledge/product/L1/bulbs.md"]})


def test_an_edit_after_the_upgrade_answers_as_ever_unless_it_only_corrects_a_withdrawn_file(shop):
    shop.start()
    live = shop.start({"product/L1/bulbs.md": "It takes E27.", "billing/delivery.md": "It takes 4 days."})
    assert ("bulbs" in live, live["delivery"].passages[0].text) == (False, "It takes 4 days.")


def test_the_history_opens_and_a_withdrawn_file_can_be_restored(shop):
    shop.start()
    history = document_queries.read_history(shop.connection, "bulbs")
    assert [event.event for event in history.events][-2:] == ["withdrawn", "imported"]
    (in_folder,) = history.files
    document_actions.restore_document(shop.connection, in_folder, "mira", 101)
    assert shop.live()["bulbs"].products == {"L1"}


def test_a_published_article_still_strikes_out_and_rests_on_what_it_did(shop):
    live = shop.start()
    left = " ".join(passage.text for passage in live["specs"].passages if passage.quotable)
    assert [words in left for words in ("42 g", "waterproof", "2 m", "linen")] == [False, False, True, True]

    def standing(revisions):
        return standings(revisions.values(), Scope(date(2027, 1, 1)), shop.config.catalogue())[revisions["weight"]]

    assert standing(live).why_not is None
    edited = RELEASED["files"]["knowledge/product/specs.md"].replace("2 m", "3 m")
    assert standing(shop.start({"product/specs.md": edited})).why_not == "superseded"


def test_a_version_that_is_exported_before_or_after_the_upgrade_is_one_version_with_its_file(shop):
    before = shop.live()
    wrap = document_actions.stored_file(shop.connection, before["wrap"].id)
    after = shop.start({"billing/wrap.md": wrap.data})
    assert [after[name].id for name in ("delivery", "wrap")] == [before[name].id for name in ("delivery", "wrap")]
    assert list(document_queries.read_history(shop.connection, "wrap").files) == [wrap.revision.id]


def test_a_withdrawn_file_stays_so_when_it_returns_under_another_name(shop):
    document_actions.withdraw_document(shop.connection, shop.start()["product/b/setup"].id, "mira", 101)
    shop.start({"product/a/setup.md": None, "product/b/setup.md": None})
    live = shop.start({"product/b/setup.md": RELEASED["files"]["knowledge/product/b/setup.md"]})
    assert not any(revision.path.endswith("setup.md") for revision in live.values())


def test_a_withdrawn_file_that_is_named_by_its_path_stays_so_when_it_is_moved(shop):
    document_actions.withdraw_document(shop.connection, shop.start()["product/b/setup"].id, "mira", 101)
    moved = {"product/b/setup.md": None, "product/c/setup.md": RELEASED["files"]["knowledge/product/b/setup.md"]}
    assert not any(revision.path.endswith("setup.md") for revision in shop.start(moved).values())


def test_a_file_in_the_place_of_a_withdrawn_one_answers_if_it_is_a_new_version(shop):
    shop.start()
    shop.start({"product/L1/bulbs.md": None})
    assert "bulbs" not in shop.start({"product/L1/bulbs.md": "It takes E27."})
    assert "bulbs" in shop.start({"product/L1/bulbs.md": "---\nversion: B2\n---\nIt takes E27."})
