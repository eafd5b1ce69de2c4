"""When the classifier names no intent."""

from baton.language.models import Models
from baton.routing.classifier import Classifier, Example

ENGLISH = Models(multilingual=False)
EXAMPLES = [
    *(Example(text, "watering") for text in ("how often do I water a fern", "is my cactus too dry", "watering roses")),
    *(Example(text, "pruning") for text in ("when do I prune roses", "cutting back a hedge", "trim an apple tree")),
    *(Example(text, "pests") for text in ("aphids on my roses", "slugs eat my lettuce", "get rid of greenfly")),
]


def test_a_few_examples_and_none_off_topic_are_enough_to_abstain():
    fitted = Classifier(EXAMPLES, ENGLISH)
    assert fitted.predict("how often should I water my cactus").intent == "watering"
    assert fitted.predict("do you sell gift cards").intent is None


def test_one_example_of_one_intent_can_be_fitted():
    fitted = Classifier(EXAMPLES[:1], ENGLISH)
    assert fitted.predict(EXAMPLES[0].text).intent == "watering"
    assert fitted.predict("do you sell gift cards").intent is None


def test_a_threshold_moves_the_verdict_and_not_the_confidence():
    lax, strict = (Classifier(EXAMPLES, ENGLISH, threshold).predict("my roses look ill") for threshold in (0, 1))
    assert (lax.intent, strict.intent, lax.confidence) == (lax.best, None, strict.confidence)
