"""Which language a text is in, and what that means for its numbers."""

import pytest

from baton.language.languages import use_languages
from baton.language.quantities import same_values
from baton.language.telling import language_to_reply_in

# The workspace's languages, the conversation's, the message, and the language of the reply.
REPLIES = [
    ("en", None, "この商品の保証期間は何年ですか", "en"),
    ("en", None, "保修期是多久", "en"),
    ("en zh", None, "この商品の保証期間は何年ですか", "en"),
    ("en zh", "en", "AB-120保修多久", "zh"),
    ("en zh", "zh", "1041", "zh"),
    ("en zh", "zh", "كم مدة الضمان", "en"),
    ("zh en", None, "Wie lange dauert der Versand nach Österreich?", "zh"),
    ("en it", None, "Quanto costa la spedizione in Svizzera?", "it"),
    ("it en", "it", "How much is delivery to Switzerland?", "en"),
    ("en it", "it", "Hoe lang duurt de verzending naar België?", "en"),
]


@pytest.mark.parametrize(("listed", "so_far", "message", "expected"), REPLIES)
def test_a_customer_gets_their_language_if_it_is_listed_and_otherwise_the_first(listed, so_far, message, expected):
    use_languages(listed.split())
    assert language_to_reply_in(message, listed.split(), so_far, is_short=False) == expected


@pytest.mark.parametrize(
    ("listed", "first", "second", "same"),
    [
        ("en", "It weighs 1,5 kg.", "It weighs 5 kg.", False),
        ("en", "It weighs 1,5 kg.", "It weighs 1,500 g.", True),
        ("en", "It costs 4,90 €.", "It costs €4.90.", True),
        ("en", "Sizes 1,2,3", "Sizes 3, 2 and 1", True),
    ],
)
def test_a_number_is_read_as_its_language_writes_it(listed, first, second, same):
    use_languages(listed.split())
    assert same_values(first, second) is same
