"""A quick, seeded fuzz of every parser. `benchmarks/fuzz.py` is the long one."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from support.fuzzing import edited, targets


@pytest.mark.parametrize("name", targets())
def test_a_parser_takes_its_samples_and_takes_or_refuses_any_edit_of_them(name):
    target = targets()[name]
    assert all(map(target, target.samples))

    @settings(max_examples=20 if name in ("pdf", "docx", "xlsx", "splitting") else 80)
    @given(st.sampled_from(target.samples), st.randoms(use_true_random=True))
    def takes_or_refuses(sample, dice):
        target(edited(sample, dice))

    takes_or_refuses()


@pytest.mark.parametrize(
    ("name", "data", "taken"),
    [
        ("text", b"CARE\0\n====\nDust it weekly.", True),
        ("text", b"Dust it " + b"a" * 300_000, True),
        ("text", b"a\t" * 100_000, True),
        ("front-matter", b'---\ndocument: "\\U99999999"\n---\n', False),
        ("front-matter", b'---\ndocument: "\\ud800"\n---\n', False),
        ("front-matter", b'---\ndocument: "\\ud83d\\ude00"\n---\n', True),
        ("front-matter", b'---\nlanguage: "en\\0"\n---\n', False),
        ("front-matter", b"---\neffective_to: 2027-12-" + b" " * 300_000 + b"31\n---\n", False),
        ("config", b"name: Lamps\ninbox: {timezone: Europe}", False),
        ("json-lines", b'{"text": "Money \\ud800back", "intent": "refund"}', True),
        ("xlsx", targets()["xlsx"].samples[0].replace(b'<row r="3"', b'<row r="99999999999"'), False),
    ],
    ids=lambda value: repr(value)[:40],
)
def test_an_input_that_fuzzing_found_is_taken_or_refused_at_once(name, data, taken):
    assert targets()[name](data) is taken
