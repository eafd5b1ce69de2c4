"""Searching, splitting, comparing and checking in the languages that the models were not trained further on."""

from datetime import date

import pytest

from baton.features.articles.replies import statements
from baton.features.articles.review.favours import favour_in
from baton.knowledge.catalogue import Catalogue, Names
from baton.knowledge.contradictions.claims import Claim
from baton.knowledge.contradictions.definition import compare
from baton.knowledge.corpus import Corpus
from baton.knowledge.documents import make_revision
from baton.knowledge.finding.finder import Depth, Inquiry
from baton.knowledge.force import Scope
from baton.knowledge.formats import markdown
from baton.knowledge.metadata.fields import Metadata
from baton.knowledge.support import Checker, Ground, Supported
from baton.language.languages import use_languages
from baton.language.models import Models
from baton.routing import split

CATALOGUE, MODELS = Catalogue(Names({}), Names({})), Models(multilingual=True)


def article(text):
    return make_revision("product/a.md", Metadata(), markdown.blocks(text))


def test_an_article_is_in_the_language_of_its_prose_and_so_are_its_notes():
    use_languages(["ru"])
    code = "for each file in the folder: print the name and the size of that file"
    revision = article(f'{{% hint style="warning" %}}\nСохраните копию.\n{{% endhint %}}\n\n```\n{code}\n```')
    assert (revision.language, revision.passages[0].text) == ("ru", "Внимание: Сохраните копию.")


async def test_a_german_word_is_found_inside_a_longer_one_and_is_not_taken_for_a_name():
    use_languages(["de"])
    corpus = Corpus([article("Die Akkulaufzeit beträgt 8 Stunden.\n\nDer Deckel ist aus Glas.")], CATALOGUE, ["de"])
    inquiry = Inquiry(corpus, "Welche Laufzeit ist normal?", Scope(date.max, "de"), None)
    signals = {hit.entry.number: hit.signals for hit in await inquiry.hits(Depth.QUICK)}
    assert signals[0]["keywords"] > signals[1]["keywords"] == 0
    assert not signals[0]["name_unknown"]


@pytest.mark.parametrize(
    ("language", "message", "count"),
    [
        ("ru", "Почему мигает лампочка и когда работает поддержка?", 2),
        ("ru", "что это за ошибка и как её исправить", 1),
        ("fr", "quelle est la garantie et puis-je le retourner", 2),
        ("de", "wo und wie kann ich bezahlen", 1),
    ],
)
def test_a_second_question_after_an_and_is_split_off(language, message, count):
    use_languages([language])
    assert len(split.questions(split.pieces(message, language, MODELS))) == count


def test_periods_of_different_things_are_no_contradiction():
    use_languages(["ru"])
    card = Claim("Подарочная карта действует 36 месяцев.", "ru")
    others = ["Подарочная карта действует 18 месяцев.", "На все приборы действует гарантия 24 месяца со дня покупки."]
    assert [each.confirmed for each in compare([(card, Claim(text, "ru")) for text in others], MODELS)] == [True, False]


@pytest.mark.parametrize(
    ("language", "evidence", "text", "criterion"),
    [
        ("ru", "Заказ идёт до 8 дней.", "Заказ идёт до 8 дней.", None),
        ("ru", "Заказ идёт до 8 дней.", "Заказ идёт от 8 дней.", "numbers"),
        ("ru", "Заказ доставит курьер.", "Заказ доставит курьер из Твери.", "names"),
        ("de", "Wir tauschen den Akku, sofern er defekt ist.", "Wir tauschen den Akku.", "conditions"),
        ("es", "Cambiamos la batería.", "Cambiamos la batería gratis.", "stated"),
        ("fr", "We do not accept credit cards.", "Nous acceptons les cartes bancaires.", "negation"),
    ],
)
def test_a_sentence_is_held_to_its_evidence(language, evidence, text, criterion):
    use_languages([language, "en"])
    ground = Ground(evidence, "")
    doubt = next(Checker(CATALOGUE, MODELS, ()).doubts([Supported(text, (ground,))], [ground]), None)
    assert (doubt and doubt.criterion) == criterion


@pytest.mark.parametrize(
    ("language", "opening", "rule", "favour", "ending"),
    [
        ("ru", "Добрый день, Анна! Спасибо за вопрос.", "Доставка стоит 5 €.",
         "В виде исключения вернём её.", "С уважением, Олег"),
        ("de", "Hallo Frau Berg, danke für die Frage.", "Der Versand kostet 5 €.",
         "Wir erlassen ihn ausnahmsweise.", "Viele Grüße, Tom"),
        ("es", "Hola, Ana: gracias por escribir.", "El envío cuesta 5 €.",
         "Por esta vez no lo cobramos.", "Un saludo, Luis"),
        ("fr", "Bonjour Anne, merci pour votre message.", "La livraison coûte 5 €.",
         "Elle est offerte exceptionnellement.", "Cordialement, Luc"),
    ],
)  # fmt: skip
def test_an_agents_reply_loses_its_courtesies_and_shows_its_favour(language, opening, rule, favour, ending):
    use_languages([language])
    assert [said.claim for said in statements(f"{opening} {rule} {favour}\n{ending}")] == [rule, favour]
    assert favour_in(favour) and not favour_in(rule)
