"""Finding and removing personal details."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from baton.coordinator.private.personal import personal_for, shared_words
from baton.language.languages import use_languages
from support.drafts import lamps  # noqa: F401


@pytest.fixture(scope="module")
def personal(lamps):  # noqa: F811
    return personal_for(lamps.team)


@pytest.mark.parametrize(
    ("text", "kind", "detail"),
    [
        ("Write to ann.lee@mail.example today.", "email", "ann.lee@mail.example"),
        ("Write to ann@lumen.example today.", "email", "ann@lumen.example"),
        ("It is ann at mail dot com", "email", "ann at mail dot com"),
        ("Ring +44 7700 900123 after six.", "phone", "+44 7700 900123"),
        ("Our driver will ring 07700 900123.", "phone", "07700 900123"),
        ("Our team will leave it at 14 Harbour Row.", "address", "14 Harbour Row"),
        ("Write to jlee@lumen.example today.", "email", "jlee@lumen.example"),
        ("请拨打13800138000联系", "phone", "13800138000"),
        ("It went to 14 Harbour Row last week.", "address", "14 Harbour Row"),
        ("The postcode is SW1A 2AA.", "address", "SW1A 2AA"),
        ("地址：中山路 88 号", "address", "中山路 88 号"),
        ("We checked order 5001 for you.", "number", "5001"),
        ("The parcel is RR123456785GB.", "number", "RR123456785GB"),
        ("订单号5001已备注", "number", "5001"),
        ("It went to the card ending in 4242.", "number", "ending in 4242"),
        ("收件人填周小敏，放前台", "name", "周小敏"),
        ("See https://pay.example.org/invoice/8812345", "link", "https://pay.example.org/invoice/8812345"),
        ("We posted one to Mrs Okafor.", "name", "Mrs Okafor"),
        ("That is what Gareth Whitaker found.", "name", "Gareth Whitaker"),
        ("已经告知王先生了", "name", "王先生"),
    ],
)
def test_a_detail_is_found(personal, text, kind, detail):
    assert [(found.kind, found.text) for found in personal.find(text)] == [(kind, detail)]


@pytest.mark.parametrize(
    ("language", "text", "hidden"),
    [
        ("ru", "Меня зовут Анна Орлова, живу на ул. Лесная, д. 5, кв. 12", "Меня зовут •••, живу на •••"),
        ("ru", "Сколько стоит доставка для заказа 5001?", "Сколько стоит доставка для заказа •••?"),
        ("de", "ich heiße Jörg Müller und wohne im Mühlenweg 12", "ich heiße ••• und wohne im •••"),
        ("es", "me llamo Begoña Núñez y vivo en calle Alcalá 45", "me llamo ••• y vivo en •••"),
    ],
)
def test_details_are_found_in_the_workspaces_other_languages(personal, language, text, hidden):
    use_languages([language])
    assert personal.hide(text) == hidden


@pytest.mark.parametrize(
    "text",
    [
        "Call us on (020) 7946-0321 or write to care@lumen.example.",
        "Shops can write to trade@lumen.example, or ring 0800 123 4567.",
        "Our repair line is 0161 496 0123, or write to safety@lumen.example.",
        "Post it to our workshop at 18 Albert Road, Preston, PR1 4AB.",
        "我们的客服热线是 0571-8800 1234。",
        "Call 1-877-555-0100.",
        "Visit us at 12 Mill Street.",
        "The F2 gives 12000 lux for 25,000 hours, and meets EN 60598.",
        "From 2027-01-15 an order over 100 euros ships free from Germany.",
        "Order 250 units or more for a discount.",
        "Use the Allen key, then open Settings in Google Home.",
        "hi there, can you wrap it",
        "会员高级套餐包含礼品包装。",
    ],
)
def test_the_shops_own_details_and_plain_facts_are_not_personal(personal, text):
    assert personal.find(text) == []


def test_a_known_name_is_found_in_any_case_but_not_where_it_is_a_plain_word(personal):
    found = personal.find("We will ask Will, as zbigniew said. 李雷也说了", known=["Will Zbigniew", "李雷"])
    assert [detail.text for detail in found] == ["Will", "zbigniew", "李雷"]


def test_a_name_that_several_customers_ask_about_is_a_topic(personal):
    text, topics = "It does not work with Jonas.", shared_words(["Jonas support?", "does it work with jonas"])
    assert personal.find(text)
    assert not personal.find(text, topics=topics)


@pytest.mark.parametrize(
    ("reply", "left"),
    [
        ("Hi Ann, we gift wrap for €4. Best, Owen", "We gift wrap for €4."),
        ("Yes, Sophie, we gift wrap. For order 5001 it is free. Aoife", "Yes, we gift wrap."),
        ("Hello, no, we don't wrap.", "Hello, no, we don't wrap."),
        ("陈女士您好！台灯可以包装。我会打 13800138000 给您。", "台灯可以包装。"),
    ],
)
def test_a_reply_loses_its_greeting_and_each_sentence_with_a_detail(personal, reply, left):
    assert personal.remove(reply) == left


def test_a_question_loses_only_the_clause_with_a_detail(personal):
    assert personal.remove_from_question("My name is Ann Lee, can you wrap the L1?") == "Can you wrap the L1?"
    assert personal.remove_from_question("can you wrap order 5001") == ""


PIECES = [
    "Hi Ann,",
    "Ann",
    "order 5001",
    "we wrap.",
    "a@b.example",
    "王先生",
    "。",
    ",",
    "\n",
    "Best, Owen",
    "Mr",
    "Lee",
    "!",
]


@settings(max_examples=60)
@given(st.lists(st.sampled_from(PIECES), max_size=8).map(" ".join))
def test_nothing_is_found_in_what_removal_leaves(personal, text):
    assert not personal.find(personal.remove(text, ["Ann"]), ["Ann"])
    assert not personal.find(personal.remove_from_question(text, ["Ann"]), ["Ann"])
