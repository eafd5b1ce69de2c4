"""What a text drops from its passage is found by the words alone, whatever form the condition has."""

import pytest

from baton.knowledge.support import left_out
from baton.workspace.config import Config

CATALOGUE = Config(name="Lumen").catalogue()


@pytest.mark.parametrize(
    ("sentence", "said"),
    [
        ("Unopened bulbs can be returned.", "Bulbs can be returned."),
        ("Delete the scenes exceeding your plan.", "Delete the scenes."),
        ("By default, the lamp dims at night.", "The lamp dims at night."),
        ("The battery lasts up to 12 hours.", "The battery lasts 12 hours."),
        ("A shade costs €5 a month.", "A shade costs €5. We bill each month."),
        ("If the lamp is faulty, we collect the lamp.", "We collect the lamp, faulty or otherwise."),
        ("未拆封的灯泡可以退货。", "灯泡可以退货。"),
    ],
)
def test_a_sentence_is_left_out_unless_all_of_it_is_said(sentence, said):
    assert left_out(said, sentence, CATALOGUE) == [sentence]
    assert left_out(f"{said} {sentence}", sentence, CATALOGUE) == []


def test_the_same_words_may_come_in_another_order():
    passage = "Unopened bulbs can be returned within 30 days. Shades are final."
    assert left_out("Within 30 days, you can return an unopened bulb.", passage, CATALOGUE) == ["Shades are final."]
