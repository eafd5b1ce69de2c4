"""Tells which of the shop's actions a message is about, and whether it asks for it, only wonders, or refuses it.

A description is too little to train on. So each language has messages for the requests that shops commonly get, and an
action takes over those of the kind that means the same. The other kinds show what it is not.
"""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

import numpy as np

from baton.language import memo
from baton.language.languages import DEFAULT_LANGUAGE, LANGUAGES, read_by, read_yaml
from baton.language.models import Models, encoder
from baton.language.text import fold, language_of
from baton.routing.classifier import Classifier, Example

ASKS, WONDERS, REFUSES = "asks", "wonders", "refuses"
_MEANS, _ANY = "means", "any"
# Cosines between an action's description and a kind's. In between, the kind is too like the action to count against it.
_SAME, _DIFFERENT = 0.75, 0.6
_RELATED = 0.4  # the cosine between a message and a description
_SURE = 0.75


class Match(NamedTuple):
    action: str
    stance: str  # ASKS, WONDERS or REFUSES


class _Sample(NamedTuple):
    text: str
    kind: str
    role: str  # a stance, or _MEANS


class ActionMatcher:
    def __init__(self, described: Mapping[str, Sequence[str]], own: Sequence[Example], models: Models) -> None:
        """`described` has each action's description, in any number of languages. `own` are the shop's examples."""
        samples = list(_common(models))
        common = [sample for sample in samples if sample.kind != _ANY]
        taught = _taught(described, [sample for sample in samples if sample.kind == _ANY], own)
        means = [sample for sample in common if sample.role == _MEANS]
        heirs = _heirs(described, means, models)
        self._models = models
        self._actions = {_label(name): name for name in described}
        self._uncommon = self._actions.keys() - heirs.values()
        self._meanings = [(each.text, heirs.get(each.kind, each.kind)) for each in means]
        self._meanings += [(text, _label(name)) for name, texts in described.items() for text in texts]
        self._vectors = {
            family: memo.vectors(family, [fold(t) for t, _ in self._meanings]) for family in models.families
        }
        others = [each for each in own if each.intent not in described]
        self._topics = Classifier(_topic_examples(common, heirs, taught, others), models)
        self._stances = Classifier([Example(s.text, s.role) for s in (*common, *taught) if s.role != _MEANS], models)

    def match(self, text: str, at_least: float = 0) -> Match | None:
        """`text` is as `Entities.for_classifier` gives it. `at_least` is a confidence, for a text that has a rival."""
        topic = self._topics.predict(text)
        if topic.confidence < at_least:
            return None
        label = topic.intent
        if label not in self._actions and topic.confidence < _SURE and self._uncommon:
            label = self._nearest(text)
        return Match(self._actions[label], self.stance(text)) if label in self._actions else None

    def _nearest(self, text: str) -> str | None:
        """An action with no messages but its description competes on equal terms only with other descriptions."""
        family = self._models.family(language_of(text) or DEFAULT_LANGUAGE)
        cosines = self._vectors[family] @ encoder(family).vector(fold(text))
        label = self._meanings[int(cosines.argmax())][1]
        return label if label in self._uncommon and cosines.max() >= _RELATED else None

    def stance(self, text: str) -> str:
        return self._stances.predict(text).best


def _label(action: str) -> str:
    """The classifier reads a class's name as one more example. The sign keeps it apart from a kind of that name."""
    return f"{action}_"


def _taught(
    described: Mapping[str, Sequence[str]], patterns: Sequence[_Sample], own: Sequence[Example]
) -> list[_Sample]:
    """Messages for each action: its description in patterns that fit any request, and the shop's own examples."""
    filled = [
        _Sample(pattern.text.replace("$do", description), _label(name), pattern.role)
        for name, descriptions in described.items()
        for description in descriptions
        for pattern in patterns
    ]
    return filled + [_Sample(e.text, _label(e.intent), ASKS) for e in own if e.intent and e.intent in described]


def _topic_examples(
    common: Sequence[_Sample], heirs: Mapping[str, str | None], taught: Sequence[_Sample], others: Sequence[Example]
) -> list[Example]:
    """`others` are the shop's examples of other intents, which show what is about no action."""
    return [
        *(Example(each.text, heir) for each in common if (heir := heirs.get(each.kind, each.kind))),
        *(Example(each.text, each.kind) for each in taught),
        *(Example(each.text, None) for each in others if not _is_general(each)),
    ]


def _is_general(example: Example) -> bool:
    """Such as a question on the policy, which may well be on an action's topic."""
    return (example.intent or "").endswith("_question")


def _common(models: Models) -> Iterator[_Sample]:
    for code in read_by(models.families):
        for kind, roles in read_yaml(LANGUAGES[code].folder / "requests.yaml").items():
            for role, texts in roles.items():
                yield from (_Sample(text.replace("$order", "#order"), kind, role) for text in texts)


def _heirs(described: Mapping[str, Sequence[str]], means: Sequence[_Sample], models: Models) -> dict[str, str | None]:
    """For each kind that is close to an action: the action that takes its messages over, or None to leave them out."""
    found = []
    for name, descriptions in described.items():
        for description in descriptions:
            family = models.family(language_of(description) or DEFAULT_LANGUAGE)
            readable = [each for each in means if family != "english" or language_of(each.text) == DEFAULT_LANGUAGE]
            vectors = memo.vectors(family, [fold(text) for text in (description, *(each.text for each in readable))])
            cosines = vectors[1:] @ vectors[0]
            found.append((float(cosines.max()), readable[int(np.argmax(cosines))].kind, name))
    # In rising order, so that the closest of several actions gets the kind.
    return {
        kind: _label(name) if cosine >= _SAME else None for cosine, kind, name in sorted(found) if cosine >= _DIFFERENT
    }
