"""How a message leans on the conversation or on the customer's order: "what's next?", "both", "can it still go back?".

A classifier learns this from each language's `leanings.csv`. It is the same for every shop.
"""

from dataclasses import dataclass, replace
from typing import get_args

from baton.knowledge.catalogue import Catalogue
from baton.language.languages import read_by, while_listed
from baton.language.models import Models
from baton.routing.classifier import Classifier, Example
from baton.routing.entities import Entities
from baton.routing.intents import built_in_examples, routing_examples
from baton.routing.parts import Leaning

_OTHER = "other"
_ENOUGH = 0.45  # scores are about 1 for a sure fit and 0 for none


@dataclass(frozen=True)
class Leanings:
    catalogue: Catalogue
    classifier: Classifier

    def heard_in(self, said: Entities) -> Entities:
        """It runs a model, so call it in a thread."""
        scores = self.classifier.predict(said.without_kinds(self.catalogue)).scores
        best: Leaning = max(get_args(Leaning), key=scores.__getitem__)
        return replace(said, leaning=best if scores[best] >= max(_ENOUGH, scores[_OTHER]) else None)


@while_listed
def leaning_classifier(models: Models) -> Classifier:
    """The routing examples stand for all other messages, less those that are nearly the same as one of its own."""
    own = built_in_examples(read_by(models.families), "leanings.csv")
    others = routing_examples([example for example in own if example.intent != _OTHER], {}, models)
    routed = [Example(text, _OTHER) for text, intent in others if intent not in get_args(Leaning)]
    return Classifier([*own, *routed], models)
