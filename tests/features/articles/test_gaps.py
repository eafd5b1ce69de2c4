"""Grouping unanswered questions."""

import random
from types import SimpleNamespace

import pytest

from baton.features.articles import gaps
from baton.features.articles.gap_list import Topic
from baton.features.articles.gaps import Asked, GapFinder
from baton.knowledge.catalogue import Catalogue, Names
from baton.language import memo
from baton.language.models import Models

CATALOGUE = Catalogue(
    Names({"L1": ["L1 desk lamp", "desk lamp", "台灯"], "F2": ["F2 floor lamp", "floor lamp"]}),
    Names({"EU": ["Europe"], "US": ["United States"]}),
)
WRAP = ["Do you offer gift wrapping?", "can you gift wrap my order", "Is gift wrapping available?"]
STUDENT = ["Is there a student discount?", "do students get a discount"]


def asked(*questions):
    return [Asked(n, question, n) for n, question in enumerate(questions)]


def find(questions, finder=None):
    return (finder or GapFinder()).find(questions, CATALOGUE, Models(True))


def groups(*questions):
    return [{one.question for one in gap} for gap in find(asked(*questions))]


def test_rewordings_join_and_other_needs_stay_apart():
    assert groups(*WRAP, *STUDENT, "Are you hiring?") == [set(WRAP), set(STUDENT), {"Are you hiring?"}]


def test_chinese_rewordings_join_apart_from_english_ones():
    wrap, student = ["可以礼品包装吗", "你们提供礼品包装服务吗"], ["学生有折扣吗"]
    assert groups(*WRAP, *wrap, *student) == [set(WRAP), set(wrap), set(student)]


@pytest.mark.parametrize(
    "questions",
    [
        ("How bright is the L1?", "How bright is the F2?"),
        ("Do you ship to Europe?", "Do you ship to the United States?"),
        ("What does error E12 mean?", "What does error E15 mean?"),
        ("How bright is the L1 desk lamp?", "Where is the L1 desk lamp made?"),
    ],
)
def test_another_product_region_code_or_need_is_another_gap(questions):
    assert len(groups(*questions)) == 2


def test_a_product_is_the_same_by_any_name_and_by_it():
    questions = [
        *asked("How bright is the L1?", "how bright is the desk lamp"),
        Asked(9, "how bright is it", 9, ("L1",)),
    ]
    other = Asked(10, "how bright is it", 10, ("F2",))
    assert [{one.id for one in gap} for gap in find([*questions, other])] == [{0, 1, 9}, {10}]


def test_a_question_that_names_a_product_joins_those_that_name_none():
    assert len(groups(*WRAP, "can you gift wrap the L1")) == 1


def test_a_customer_who_asks_again_counts_once():
    assert Topic([SimpleNamespace(conversation_id=name) for name in ("c1", "c2", "c1")], None).times == 2


def test_every_question_is_in_one_gap_whatever_their_order():
    questions = asked(*WRAP, *STUDENT, *WRAP, "", "?", "12345", "L1", "the", "x" * 5000)
    found = find(questions)
    assert sorted(one.id for gap in found for one in gap) == list(range(len(questions)))
    random.Random(1).shuffle(questions)
    assert find(questions) == found
    assert find([]) == []


def test_a_backlog_is_read_over_several_passes(monkeypatch):
    monkeypatch.setattr(gaps, "NEW_PER_PASS", 2)
    finder = GapFinder()
    assert (len(find(asked(*WRAP), finder)), finder.waiting) == (2, 1)
    assert (len(find(asked(*WRAP), finder)), finder.waiting) == (1, 0)


def test_questions_stay_out_of_the_disk_cache_and_are_forgotten_once_erased(monkeypatch):
    monkeypatch.setattr(memo, "through_cache", lambda *_: pytest.fail("a question reached the disk cache"))
    finder = GapFinder()
    find(asked(*WRAP, *STUDENT), finder)
    find(asked(*STUDENT), finder)
    assert "gift" not in repr(finder)
