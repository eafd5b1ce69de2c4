"""Which language a text is in, and what that means for its numbers, dates and names."""

from datetime import date

import pytest

from baton.knowledge.catalogue import Names
from baton.knowledge.metadata.dates import parse_date
from baton.language import lexicon
from baton.language.languages import LANGUAGES, STANDING, use_languages
from baton.language.models import Models
from baton.language.quantities import same_values
from baton.language.telling import language_to_reply_in
from baton.language.text import words
from baton.routing.classifier import Classifier
from baton.routing.intents import built_in_examples
from baton.routing.split import asks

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
    ("en de es", "es", "Wie lange dauert der Versand?", "de"),
    ("en de es", "de", "cuanto tarda el envio", "es"),
    ("en ru", "en", "Как подключить Wi-Fi router?", "ru"),
    ("en es", None, "Quanto tempo ci vuole per ricevere il rimborso della spedizione?", "en"),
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
        ("de", "Rückgabe innerhalb von 14 Tagen.", "Rückgabe innerhalb von 14 Wochen.", False),
        ("de", "Rückgabe innerhalb von 14 Tagen.", "Sie haben dafür zwei Wochen Zeit.", True),
        ("de", "Das Gerät wiegt 1.500 g.", "Das Gerät wiegt 1,5 kg.", True),
        ("es", "El plazo es de treinta y seis meses.", "El plazo es de 3 años.", True),
        ("ru", "Гарантия действует два года.", "Гарантия действует 24 месяца.", True),
        ("ru", "Доставка стоит 1 500 руб.", "Доставка стоит 500 ₽.", False),
    ],
)
def test_a_number_is_read_as_its_language_writes_it(listed, first, second, same):
    use_languages(listed.split())
    assert same_values(first, second) is same


@pytest.mark.parametrize(
    ("language", "name", "message"),
    [
        ("ru", "Лампа Луна", "сколько стоит доставка лампы Луны"),
        ("ru", "Германия", "Доставляете в Германию?"),
        ("es", "Lámpara Sol", "tengo dos lamparas sol"),
        ("de", "Große Kanne", "der Deckel der grossen Kanne"),
    ],
)
def test_a_name_is_found_inflected_and_without_its_accents(language, name, message):
    use_languages([language])
    assert [mention.code for mention in Names({"A1": [name], "B2": ["Other"]}).find(message)] == ["A1"]


@pytest.mark.parametrize(
    ("language", "names", "message"),
    [
        ("ru", ["Настольная лампа Луна"], "где моя лампа"),
        ("es", ["Lámpara Sol"], "mis lamparas"),
        ("de", ["Luna Lampe", "Luna"], "meine Lampen"),
        ("de", ["Lampe Luna", "Luna"], "meine Lampe"),
    ],
)
def test_the_kind_of_product_is_found_wherever_its_name_has_it(language, names, message):
    use_languages([language])
    assert Names({"A1": names}).kinds(message) == [{"A1"}]


@pytest.mark.parametrize(
    ("language", "text"),
    [("de", "3. März 2027"), ("es", "3 de marzo de 2027"), ("ru", "3 марта 2027 г."), ("fr", "le 3 mars 2027")],
)
def test_a_date_is_read_in_a_listed_language(language, text):
    use_languages([language])
    assert parse_date(text) == date(2027, 3, 3)


def test_a_languages_words_mean_nothing_in_a_shop_that_does_not_list_it():
    use_languages(["en"])
    assert not asks("Was broken on arrival") and "die" in words("die cutter")
    use_languages(["de"])
    assert asks("Was kostet das") and words("die Kanne") == ["kanne"]


@pytest.mark.parametrize("code", sorted(set(LANGUAGES) - set(STANDING)))
def test_a_languages_patterns_can_be_joined_with_the_others(code):
    use_languages([code])
    by_line = ("personal.address", "personal.spelt_email", "references.each", "references.by_place")
    assert all(lexicon.pattern(name).pattern for name in lexicon.entries(code) if name not in by_line)


def test_a_language_learns_its_routes_from_english_examples():
    examples, models = built_in_examples(["en"], "held-out.csv"), Models(multilingual=True)
    message = "Wo bleibt denn meine Bestellung?"
    use_languages(["en", "zh"])
    with_both_encoders = Classifier(examples, models).predict(message)
    use_languages(["en", "de"])
    learned = Classifier(examples, models).predict(message)
    assert learned.best == "order_status"
    assert learned.scores["order_status"] > with_both_encoders.scores["order_status"]
