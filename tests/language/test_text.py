"""Card numbers, aliases, splitting and quantities."""

import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from baton.knowledge.catalogue import Catalogue, Names
from baton.language.models import Models
from baton.language.quantities import quantities, same_values
from baton.language.text import clean, mask_card_numbers
from baton.routing import split
from baton.routing.entities import find_entities


@st.composite
def checked_numbers(draw, shapes):
    """Numbers that pass the Luhn check, each with one of these starts and lengths."""
    body, length = draw(st.sampled_from(shapes))
    size = length - len(body) - 1
    body += draw(st.text("0123456789", min_size=size, max_size=size))
    total = sum(sum(divmod(int(digit) * (2 - place % 2), 10)) for place, digit in enumerate(reversed(body)))
    return body + str(-total % 10)


CARDS = [("4", 16), ("4", 19), ("51", 16), ("2221", 16), ("37", 15), ("3530", 16), ("62", 16), ("62", 19), ("81", 16)]
IMEIS = [(start, 15) for start in ("01", "33", "35", "44", "49", "52", "86", "99")]


@given(checked_numbers(IMEIS), st.sampled_from(["{}", "It is {} 2 days old", "5001 {}", "{0} {0}", "串号{}"]))
def test_an_imei_is_never_taken_for_a_card(imei, text):
    for typed in (text.format(imei), f"{imei[:2]}-{imei[2:8]}-{imei[8:14]}-{imei[14]}"):
        assert mask_card_numbers(typed) == typed


@pytest.mark.parametrize(
    "card", ["4222222222222", "3056 930902 5904", "3782 822463 10005", "４１１１１１１１１１１１１１１１"]
)
def test_a_card_is_masked_beside_a_number_that_is_not(card):
    masked = mask_card_numbers(f"Serial 5555555555554444 {card}")
    assert masked == f"Serial 5555555555554444 [card ••{card[-4:]}]"


@given(
    checked_numbers(CARDS),
    st.sampled_from(["", " ", "-", ".", "  ", " - ", "\xa0", "–", "\n", "\u3000"]),
    st.sampled_from(["", "card ", "卡号", "no:", "order 5001 ", "5001 "]),
    st.sampled_from(["", ".", " 12/28", " 123", "谢谢"]),
)
def test_no_more_than_four_digits_of_a_card_survive_however_it_is_typed(card, gap, before, after):
    masked = mask_card_numbers(before + gap.join(re.findall(r"\d{1,4}", card)) + after)
    assert re.fullmatch(r"\D*(5001 )?\[card ••\d{4}\]( 12/28|/28| 123)?\D*", masked)


@given(
    checked_numbers([shape for shape in CARDS if shape != ("4", 19)]),
    st.sampled_from(["I paid for my order ", "Order number: ", "invoice #", "订单", "订单号是"]),
)
def test_a_card_is_masked_after_the_word_order(card, before):
    assert mask_card_numbers(before + card) == f"{before}[card ••{card[-4:]}]"


@pytest.mark.parametrize(
    "text",
    [
        "4111 1111 1111 1112",
        "order 2026010112345679",
        "order 302-1234567-1234560",
        "sizes 38 39 40 41 42 43 44 45 46 47 48",
        "from 2027-01-15 2027-02-11",
        "tracking JD4111111111111111",
        "My order number is 4111111111111111110",
        "快递单号：6011111111111117",
        "IMEISV 3530111333300000",
        "https://parcels.example/t/4111111111111111",
        "9400 4111 1111 1111 1111 12",
        "4006381330060",  # a barcode
    ],
)
def test_other_numbers_are_left_alone(text):
    assert mask_card_numbers(text) == text


def test_a_message_full_of_card_numbers_is_masked():
    assert "4111" not in mask_card_numbers("4111111111111111 " * 3800)


@given(st.text(st.characters(exclude_categories=())))
def test_clean_text_can_be_stored_and_holds_no_control_characters(text):
    cleaned = clean(text).encode().decode()
    assert not re.search("[\x00-\x08\x0b-\x1f\x7f-\x9f]", cleaned)
    assert clean(cleaned) == cleaned


PRODUCTS = {
    "X1": ["X1 watch"],
    "X1P": ["X1 Pro"],
    "KT170": ["KT-170"],
    "A": ["Aurora"],
    "B": ["Belmont"],
    "C": ["Belmond"],
}
CATALOGUE = Catalogue(Names(PRODUCTS), Names({"US": ["United States"], "EU": ["Europe"]}))


@pytest.mark.parametrize(
    ("text", "codes"),
    [
        ("is the x1 pro heavy", ["X1P"]),
        ("the X1 protects itself", ["X1"]),
        ("请问X1能游泳吗", ["X1"]),
        ("the X10 and the MX1", []),
        ("the KT-171", []),
        ("is the Auorra heavy", ["A"]),
        ("is the Belmonk heavy", []),
        ("can you help us", []),
        ("returns in the us", ["US"]),
        ("US returns", ["US"]),
    ],
)
def test_the_longest_alias_on_word_boundaries_wins(text, codes):
    assert [mention.code for mention in find_entities(text, CATALOGUE).named] == codes


@given(
    st.sampled_from([("X1P", ["x", "1", "pro"]), ("KT170", ["kt", "170"]), ("X1", ["x", "1"])]),
    st.sampled_from(["", " ", "-"]),
    st.sampled_from([str.lower, str.upper, str.title]),
    st.sampled_from(["{}", "is my {} heavy?", "({})", "我的{}坏了", "the {}'s lid"]),
)
def test_case_spaces_and_hyphens_do_not_matter(product, gap, case, sentence):
    code, pieces = product
    assert [m.code for m in CATALOGUE.products.find(sentence.format(case(gap.join(pieces))))] == [code]


def test_a_clause_that_only_opens_like_a_question_is_not_cut_off():
    def cut(left, right):
        return len(split.questions([split.Piece(left, 1.0), split.Piece(right, 0.8)]))

    assert cut("How do I see a map of ", "where people click") == 1
    assert cut("can you tell me ", "what the lamp weighs") == 1
    assert cut("what does the lamp weigh ", "where is it made") == 2


def test_a_name_with_dots_is_never_cut():
    text = "how do I point shop.example.com at you and where is config.json"
    cuts = split._peaks(text, [(text.index(word), 0.9) for word in ("example", "where", "json")])
    assert [offset for offset, _ in cuts] == [0, text.index("where")]


QUESTIONS = ["how long is the warranty", "can I swim with it", "my strap broke yesterday", "do you take PayPal"]
messages = st.lists(st.tuples(st.sampled_from(QUESTIONS), st.sampled_from([" ", "? ", ". ", ", ", "\n"])), max_size=5)


@settings(max_examples=40)
@given(messages.map(lambda pairs: "".join(text + mark for text, mark in pairs)))
def test_splitting_loses_no_words(message):
    questions = split.questions(split.pieces(message, "en", Models(False)))
    assert re.findall(r"\w+", " ".join(questions)) == re.findall(r"\w+", message)


def test_a_long_letter_keeps_a_request_that_has_no_question_mark():
    letter = "How long is the warranty? " + "We had a lovely holiday by the sea this year. " * 10
    pieces = split.pieces(letter + "Please refund order 5001.", "en", Models(False))
    assert "refund order 5001" in " ".join(split.questions(pieces))


@pytest.mark.parametrize(
    ("first", "second", "same"),
    [
        ("0.75 m", "75 cm", True),
        ("two years", "24 months", True),
        ("两年", "24 个月", True),
        ("twenty-four hours", "a day", True),
        ("1,500 W", "1.5 kW", True),
        ("30 days", "45 days", False),
        ("€49", "€50", False),
        ("60 days", "61 days", False),
        ("down to -10 °C", "down to 10 °C", False),
        ("2 kg", "2 years", None),
        ("the X1", "the X2", None),
    ],
)
def test_quantities_compare_across_units(first, second, same):
    assert same_values(first, second) is same


@given(st.integers(1, 999), st.sampled_from([("m", "cm", 100), ("kg", "g", 1000), ("years", "months", 12)]))
def test_a_converted_value_agrees_and_twice_that_does_not(value, units):
    large, small, factor = units
    assert same_values(f"{value} {large}", f"{value * factor} {small}") is True
    assert same_values(f"{value} {large}", f"{2 * value * factor} {small}") is False


@given(st.text("0123456789.,:- $%mkgh一两十百半年٣²"))
def test_any_text_can_be_read_for_quantities(text):
    assert all(quantity.value == quantity.value for quantity in quantities(text))
    assert same_values(text, text) in (True, None)


@pytest.mark.parametrize(
    ("text", "order"),
    [
        ("do you deliver on Sundays? 07700 900123", None),
        ("call me on 5551234567 about delivery", None),
        ("+447700900123 is my number", None),
        ("我的手机号是13800138000，什么时候发货", None),
        ("where is 104420? my phone is 07700 900123", "104420"),
        ("order 0123-456789 is late", "0123-456789"),
    ],
)
def test_a_phone_number_is_no_order_number(text, order):
    said = find_entities(text, Catalogue(Names({}), Names({})))
    found = said.order or said.possible_order
    assert (found and found.code) == order
