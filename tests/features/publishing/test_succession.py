"""Which revisions may answer after any run of publications, withdrawals and edits. No model is needed."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from sqlalchemy import create_engine

from baton.features.publishing import document_actions, generations, imports
from baton.features.publishing.changes import changed_passages
from baton.features.publishing.watch import Watch
from baton.knowledge.folder import reading, shelf
from baton.knowledge.force.succession import succeeded
from baton.store.tables import metadata
from baton.workspace.config import Config
from support import document, write_workspace
from support.library import warranty

CONFIG = Config(name="Lumen")
TABLES = ("revisions", "holdings", "document_log", "generations", "audit", "both_right", "setups")
DAYS = ("2027-01-01", "2027-01-02")


def read(text):
    return document_actions.checked_document("warranty/warranty.md", text.encode(), CONFIG)


TEXTS = [read(warranty(f"W{n}", n, effective_from=DAYS[n % 2])) for n in range(6)]
STEPS = st.tuples(st.sampled_from(["publish", "withdraw", "restore"]), st.integers(0, 5))


@settings(max_examples=60)
@given(st.lists(STEPS, max_size=12))
def test_each_day_has_the_last_version_that_was_published_for_it_and_not_withdrawn(steps):
    with create_engine("sqlite://").begin() as connection:
        metadata.create_all(connection, [metadata.tables[name] for name in TABLES])
        imports.import_whole(connection, imports.Copy([TEXTS[0].revision]), None, 0)
        standing, known = [0], {0}
        for now, (step, n) in enumerate(steps, 1):
            if step == "publish":
                document_actions.publish_checked(connection, TEXTS[n], "mira", now)
            elif n in known:
                action = document_actions.withdraw_document if step == "withdraw" else document_actions.restore_document
                action(connection, TEXTS[n].revision.id, "mira", now)
            else:
                continue
            known.add(n)
            standing = [*(other for other in standing if other != n), *([] if step == "withdraw" else [n])]
            latest = {other % 2: TEXTS[other].revision.id for other in standing}
            assert set(generations.latest_generation(connection).revision_ids) == set(latest.values())


@pytest.mark.parametrize(("label", "left"), [("W2", ["W2"]), ("W1", ["W1-zh", "W1"])])
def test_a_new_version_takes_the_old_translation_away_and_a_correction_does_not(label, left):
    earlier = [read(warranty("W1", 24)).revision, read(warranty("W1-zh", 24, language="zh")).revision]
    assert [revision.version for revision in succeeded(earlier, [read(warranty(label, 36)).revision])] == left


@given(*[st.lists(st.sampled_from(["It is 4 kg.", "It is 5 kg.", "保修两年。", "保修三年。", "No."]), min_size=1)] * 2)
def test_a_diff_holds_whole_passages_of_both_texts_and_is_empty_only_if_they_are_the_same(before, after):
    changes = changed_passages(*(read("\n\n".join(each)).revision for each in (before, after)))
    assert bool(changes) == (before != after)
    for change in changes:
        for left_out, passages in (("ins", before), ("del", after)):
            assert "".join(text for kind, text in change.text if kind != left_out) in ("", *passages)


def test_only_the_file_that_changed_is_opened_again(tmp_path, monkeypatch):
    write_workspace(tmp_path, {f"product/{n}.md": f"Part {n} is red." for n in range(5)} | {"product/bad.md": ""})
    reader = reading.Folder(tmp_path, CONFIG.catalogue(), ["product"])
    reader.read()
    write_workspace(tmp_path, {"product/3.md": document("Part 3 is green.")})
    opened, read_bytes = [], shelf.read_bytes
    monkeypatch.setattr(shelf, "read_bytes", lambda path: opened.append(path.name) or read_bytes(path))
    revisions, problems = reader.read()
    assert (opened, len(revisions), len(problems)) == (["3.md"], 5, 1)


@pytest.mark.parametrize(
    ("change", "quick"),
    [
        ({"a.md": (2, 9)}, True),
        ({"a.md": None}, True),
        ({"a.md": (2, 0)}, False),
        ({"c.pdf": (2, 9)}, False),
        ({"orders.csv": (2, 9)}, False),
        ({"b.pdf.yaml": None}, False),
        ({"a.md": (2, 9), "b.pdf": (2, 9)}, False),
    ],
)
def test_a_change_that_more_may_follow_is_given_longer_to_settle(change, quick):
    taken = dict.fromkeys(("a.md", "b.pdf", "b.pdf.yaml", "orders.csv"), (1, 9))
    assert Watch(None, taken).is_one_edit({name: stamp for name, stamp in (taken | change).items() if stamp}) == quick
