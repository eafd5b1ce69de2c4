"""The pure parts of authoring: what is taken from a reply, how patches merge, and what a draft becomes."""

import threading
from datetime import date

import pytest
from hypothesis import given
from hypothesis import strategies as st

from baton.features.articles import patches
from baton.features.articles.artifacts import Article, Paragraph, Sentence
from baton.features.articles.replies import Reply, answering, statements
from baton.features.articles.states import MAX_ROUNDS, SHARES
from baton.knowledge.catalogue import Catalogue, Names
from baton.language.models import Models
from baton.language.runtime.body import cores
from baton.language.runtime.cores import in_background

WRAP, NORWAY = "Do you offer gift wrapping?", "Do you ship to Norway?"


def article(*texts, **more):
    paragraphs = [Paragraph(id=f"p{n}", sentences=(Sentence(text=text),)) for n, text in enumerate(texts, 1)]
    return Article(**{"title": WRAP, "folder": "billing", "paragraphs": paragraphs, **more})


@pytest.mark.parametrize(
    ("reply", "claims"),
    [
        ("Hi Ann, thanks for asking! It costs $5. Let me know if that helps. Best, Kim", ["It costs $5."]),
        (
            "Dear Ms Lind,\n\nSorry for the wait, we wrap for $5\n\nKind regards,\nKim Berg\nSupport",
            ["We wrap for $5."],
        ),
        ("Hello! Unfortunately, we don't. Would a gift card do? Kim", ["We don't."]),
        ("One moment, let me check.", []),
        ("Best results come from a dry cloth.", ["Best results come from a dry cloth."]),
        ("Morning deliveries cost $9.", ["Morning deliveries cost $9."]),
        ("陈女士您好！礼品包装每件 5 元。祝您生活愉快！", ["礼品包装每件 5 元。"]),
    ],
)
def test_greetings_courtesies_and_signatures_are_no_evidence(reply, claims):
    found = statements(reply)
    assert [each.claim for each in found] == claims
    assert all(each.quote in reply for each in found)


@pytest.mark.parametrize(
    ("reply", "others", "claims"),
    [
        ("Yes, we do, for $5.", (), ["Yes, we do, for $5."]),
        ("Yes, we do.", (NORWAY,), []),
        ("The battery is covered for two years from purchase.", (), []),
        (
            "We ship to Norway. It takes a week. Gift wrapping is $5. It includes a card.",
            (NORWAY,),
            ["Gift wrapping is $5.", "It includes a card."],
        ),
    ],
)
def test_only_what_answers_this_question_is_taken_from_a_reply(reply, others, claims):
    assert [each.claim for each in answering(WRAP, [Reply(reply, others)], Models(False))] == claims


EDITS = st.tuples(st.integers(0, 20), st.sets(st.integers(0, 20), max_size=3), st.booleans(), st.booleans())


@given(st.lists(EDITS, max_size=8))
def test_every_edit_is_merged_or_waits_and_none_undoes_one_that_its_author_had_not_seen(edits):
    revisions = [article("One.", "Two.", "Three.")]
    for number, (base, places, removes, adds) in enumerate(edits):
        seen, head = revisions[base % len(revisions)], revisions[-1]
        was, now = patches.parts(seen), patches.parts(head)
        names = ["title", *(paragraph.id for paragraph in seen.paragraphs)]
        mine = {names[place % len(names)] for place in places}
        typed = {name: "" if removes and name != "title" else f"Edit {number} of {name}." for name in mine}
        added = [f"Addition {number}."] if adds else []
        patch = patches.difference(1, seen, was | typed, added)
        merged, waiting = patches.merge(patch, seen, head, len(revisions) + 1, ())
        after = patches.parts(merged)

        assert merged.paragraphs and set(added) <= set(after.values())
        for name, text in typed.items():
            assert after.get(name, "") == text or waiting[name] == text
            assert not (text and now.get(name) == was[name] and name in waiting)
        for name in now.keys() | was.keys():
            if name not in typed or now.get(name) != was.get(name):
                assert after.get(name) == now.get(name)
        revisions.append(merged)


@given(st.text(st.sampled_from("ab1 #*_`[]()<>!&;-+=|\\{}%:.~?\n/"), max_size=25))
def test_whatever_is_typed_stays_text_in_the_published_document(text):
    text = f"{text} end."
    revision = article(text, title=text).revision(Catalogue(Names({}), Names({})), date(2027, 1, 1))
    [passage] = revision.passages
    assert (passage.text, passage.section) == (" ".join(text.split()),) * 2
    assert (revision.audience, revision.kind, revision.effective_from) == ("public", "faq", date(2027, 1, 1))


def test_the_budget_covers_every_step_of_the_longest_run():
    rounds = MAX_ROUNDS * (SHARES["revising"] + SHARES["reviewing"])
    assert SHARES["researching"] + SHARES["writing"] + SHARES["reviewing"] + rounds == pytest.approx(1)


def test_work_in_the_background_keeps_out_of_the_queue_that_turns_use():
    def threads():
        return set(cores.map(lambda _: threading.current_thread(), range(3)))

    assert threading.current_thread() not in threads()
    with in_background():
        assert threads() == {threading.current_thread()}
