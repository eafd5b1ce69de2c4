"""What counts as a denial, as a claim and as a contradiction."""

from datetime import date

import pytest

from baton.features.publishing.findings import open_contradictions
from baton.knowledge.catalogue import Catalogue, Names
from baton.knowledge.contradictions.claims import claiming
from baton.knowledge.corpus import Corpus
from baton.knowledge.documents import make_revision
from baton.knowledge.entries import entries_of
from baton.knowledge.finding.disputes import is_flatly_contradicted
from baton.knowledge.finding.finder import Finder
from baton.knowledge.force import Scope
from baton.knowledge.formats import markdown
from baton.knowledge.metadata.fields import Metadata
from baton.language import memo
from baton.language.negation import denies

CATALOGUE = Catalogue(Names({}), Names({}))
TODAY = date(2027, 1, 1)
READING = {"catalogue": CATALOGUE, "day_first": True}


def article(text, name="a", **metadata):
    return make_revision(
        f"product/{name}.md", Metadata.model_validate(metadata, context=READING), markdown.blocks(text)
    )


def listed(first, second):
    return open_contradictions(Corpus([article(first), article(second, "b")], CATALOGUE, ["en"]), TODAY)


@pytest.mark.parametrize(
    "text",
    [
        "It is unsuitable for ovens.",
        "We don’t ship on Sundays.",
        "It is no longer sold.",
        "这款没有遥控器。",
        "请勿水洗。",
    ],
)
def test_a_denial(text):
    assert denies(text)


@pytest.mark.parametrize(
    "text",
    [
        "It takes no more than 3 days.",
        "The load mustn't exceed 5 kg.",
        "It works whether or not you sign in.",
        "It is not only light but strong.",
        "支持无线充电。",
        "不锈钢机身，重量不超过 2 公斤。",
    ],
)
def test_no_denial(text):
    assert not denies(text)


@pytest.mark.parametrize(
    ("text", "claims"),
    [
        ("The lid is dishwasher safe.", True),
        ("Never wash the lid in hot water.", True),
        ("1. Hold the button for 5 seconds.", True),
        ("1. The lid comes off.\n2. The seal lifts out.", False),
        ("Open the menu and choose the second tab.", False),
        ("For example, a box of 12 costs €30.", False),
        ("Does the lid come off?", False),
        ("- Cleaning the lid", False),
        ("```\ntimeout is 30 seconds.\n```", False),
    ],
)
def test_steps_examples_labels_and_code_claim_nothing(text, claims):
    assert any(claiming(entry) for entry in entries_of(article(text), CATALOGUE)) == claims


@pytest.mark.parametrize(
    ("first", "second"),
    [
        ("Deleted files are kept for 30 days.", "We keep deleted files for two weeks."),
        ("The lid is dishwasher safe.", "The lid is not dishwasher safe."),
    ],
)
def test_two_values_or_a_denial_of_one_fact_are_listed(first, second):
    [found] = listed(first, second)
    assert {found.first.quote, found.second.quote} == {first, second}


@pytest.mark.parametrize(
    ("first", "second"),
    [
        ("Repairs take no more than 3 days.", "Repairs take up to 3 days."),
        ("If the light is not on, the base needs power.", "The light is on while the base has power."),
        ("The app runs on any laptop and keeps your notes in step.", "The app is a notebook that is made for laptops."),
        (
            "# Storage on Basic\n\nYour space depends on your plan, here Basic. You get 5 GB of storage.",
            "# Storage on Studio\n\nYour space depends on your plan, here Studio. You get 50 GB of storage.",
        ),
    ],
)
def test_what_is_merely_alike_or_about_another_thing_is_not(first, second):
    assert listed(first, second) == []


def test_nothing_is_compared_until_it_is_asked_about_and_then_only_what_is_opposed(monkeypatch):
    read, relations = [], memo.relations
    monkeypatch.setattr(memo, "relations", lambda family, pairs: read.extend(pairs) or relations(family, pairs))
    texts = ["Repairs take 3 days. We repair lamps.", "Repairs take 8 days. Our workshop mends any lamp."]
    corpus = Corpus([article(text, str(n)) for n, text in enumerate(texts)], CATALOGUE, ["en"])
    assert read == []
    assert len(corpus.disagreements) == 2
    assert set(read) == {("Repairs take 3 days.", "Repairs take 8 days.")}


def test_a_passage_is_flatly_contradicted_only_by_its_equal_or_better_in_force():
    revisions = [
        article(f"Standard delivery takes {days} working days.", str(days), **metadata)
        for days, metadata in {
            4: {"kind": "policy"},
            6: {},
            9: {"kind": "policy", "effective_to": "2026-01-01"},
        }.items()
    ]
    corpus = Corpus(revisions, CATALOGUE, ["en"])
    inquiry = Finder(corpus).inquiry("How do I order?", Scope(TODAY))
    assert [is_flatly_contradicted(corpus.entries(each)[0], inquiry) for each in revisions[:2]] == [False, True]
