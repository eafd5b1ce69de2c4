"""What a message does, whatever it is about: it opens, acknowledges, objects, complains or raises an alarm.

A second classifier learns this from each language's `acts.csv`, with the routing examples as messages that do none
of it. It is the same for every shop, so a shop's own examples cannot weaken it.
"""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass

from baton.knowledge.catalogue import Catalogue
from baton.language.clauses import clauses
from baton.language.languages import read_by, while_listed
from baton.language.models import Models
from baton.language.text import WORD, fold, sentences, written_in
from baton.routing.classifier import Classifier, Example
from baton.routing.entities import find_entities
from baton.routing.intents import (
    ALARMS,
    COMPLAINT,
    DANGER,
    FRAUD,
    OBJECTION,
    OPENERS,
    PLEASANTRIES,
    REMARKS,
    SOLVED,
    built_in_examples,
)
from baton.routing.parts import Move

_OTHER = "other"
_ADVICE = {DANGER: "advice", FRAUD: "fraud_advice"}  # the kind of example that says what to do about each alarm
# The act of each kind of example. A kind that is not listed is an act by itself.
_ACTS = {
    "missed": OBJECTION,
    "tried": OBJECTION,
    "fails": "fault",
    "story": "topic",
    "no": "ack",
    **dict.fromkeys(_ADVICE.values(), _OTHER),
}
# The same words do something else after another move of the bot's: "it doesn't work" opens a chat, and objects to
# an answer. The classifier's scores add up, so this is like fitting one classifier for each move.
_AFTER: Mapping[Move, Mapping[str, str]] = {
    "nothing": {"missed": "puzzled", "tried": "fault"},
    "invited": dict.fromkeys(("fault", "fails", "tried", "topic", "no"), _OTHER),
    "asked": dict.fromkeys(("fault", "fails", "story", "no"), _OTHER),
    "answered": dict.fromkeys(("fails", "no"), OBJECTION),
    "escalated": {},
    "resolved": dict.fromkeys(("fault", "fails", "no"), OBJECTION),
}
# Acts that get much the same reply share their scores, or a message between two of them would be neither.
_ALIKE = (
    (*OPENERS, "greeting", "abilities"),
    (*REMARKS, "thanks", SOLVED),
    ("identity",),
    ("range",),
    (OBJECTION,),
    (COMPLAINT,),
)
# Scores are about 1 for a sure fit and 0 for none. Missing a danger costs more than a needless ticket does. A clause
# must be clearer than a whole message, since it lacks the words around it.
_ENOUGH, _ENOUGH_FOR_DANGER = 0.45, 0.4
_ENOUGH_IN_CLAUSE, _ENOUGH_FOR_DANGER_IN_CLAUSE = 0.6, 0.7
_ENOUGH_IF_UNANSWERED = 0.3  # a message that the documents make nothing of is likelier to be no question
_MAY_BE_DANGER = 0.3  # not urgent, but with no answer it goes to a person at once
_MAY_OPEN = 0.12  # nine in ten keyword searches and exact reports of a fault stay below this
_ABOUT_SAFETY = 0.4
_MAX_CLAUSES = 8
_EMOJI_AT_END = re.compile(r"[^\w\x00-\u25ff\u3000-\u303f\uff00-\uffef]+\W*$")


@dataclass(frozen=True)
class Heard:
    """What a message does. An act is None where the words only ask or tell something."""

    act: str | None
    clauses: tuple[tuple[str, str | None], ...] = ()  # each with its own act, if the message has several
    hint: str | None = None  # the act that it comes nearest to, even if it is likelier to ask something
    may_open: bool = False  # it is at least a little like an opening, as "my figures look wrong" is

    def does(self, act: str) -> bool:
        return act == self.act or any(act == own for _, own in self.clauses)

    def without(self, message: str, *acts: str) -> str:
        """The message less its clauses that do one of these."""
        for clause, act in self.clauses:
            if act in acts:
                message = re.sub(rf"{re.escape(clause)}[\s,;:，；：—–-]*", "", message, count=1)
        return message.strip(" ,;，；")


@dataclass(frozen=True)
class Acts:
    catalogue: Catalogue
    classifier: Classifier

    def hear(self, message: str, after: Move) -> Heard:
        """It runs a model, so call it in a thread."""
        emoji = _EMOJI_AT_END.findall(message) if _has_words(message) else []
        # Customers go on in lower case after "!", which in a document would not start a sentence.
        pieces = [*clauses(message.removesuffix("".join(emoji)).replace("! ", "!\n")), *emoji]
        totals = self._totals(message, after)
        act = _act(message, totals, _ENOUGH, _ENOUGH_FOR_DANGER)
        hint = _hint(message, totals)
        may_open = sum(totals[each] for each in OPENERS) >= _MAY_OPEN and hint not in ALARMS
        if len(pieces) < 2:
            return Heard(act if act or _has_words(message) else "ack", hint=hint, may_open=may_open)
        # In a long letter, what it is about comes first and what the writer wants comes last.
        kept = dict.fromkeys([*pieces[: _MAX_CLAUSES // 2], *pieces[-_MAX_CLAUSES // 2 :]])
        acts = (_act(each, self._totals(each, after), _ENOUGH_IN_CLAUSE, _ENOUGH_FOR_DANGER_IN_CLAUSE) for each in kept)
        return Heard(act, tuple(zip(kept, acts, strict=True)), hint, may_open)

    def advises_on(self, alarm: str, passage: str) -> bool:
        """Whether some sentence of a document speaks of that kind of alarm, or says what to do about one."""
        found = (self._scores(sentence) for sentence in sentences(passage)[:_MAX_CLAUSES])
        return any(scores[alarm] + scores[_ADVICE[alarm]] >= _ABOUT_SAFETY for scores in found)

    def _totals(self, text: str, after: Move) -> Mapping[str, float]:
        totals: dict[str, float] = defaultdict(float)
        for kind, score in self._scores(text).items():
            totals[{**_ACTS, **_AFTER[after]}.get(kind, kind) if kind else _OTHER] += score
        return totals

    def _scores(self, text: str) -> Mapping[str | None, float]:
        """The examples say "product" for whatever a shop sells."""
        text = find_entities(text, self.catalogue).for_classifier
        noun, kinds = written_in(text).product, self.catalogue.products.kinds
        text = WORD.sub(lambda word: noun if kinds(word[0]) else word[0], text)
        return self.classifier.predict(_in_words(text)).scores


@while_listed
def act_classifier(models: Models) -> Classifier:
    languages = read_by(models.families)
    own = [Example(_in_words(text), kind) for text, kind in built_in_examples(languages, "acts.csv")]
    listed = {fold(example.text) for example in own}
    routed = (example for example in built_in_examples(languages) if fold(example.text) not in listed)
    others = [Example(text, intent if intent in PLEASANTRIES else _OTHER) for text, intent in routed]
    return Classifier([*own, *others], models)


def _act(text: str, totals: Mapping[str, float], enough: float, enough_for_danger: float) -> str | None:
    score, act = _nearest(totals)
    return _alarm(text, totals, enough_for_danger) or (act if score >= max(enough, totals[_OTHER]) else None)


def _hint(text: str, totals: Mapping[str, float]) -> str | None:
    score, act = _nearest(totals)
    return _alarm(text, totals, _MAY_BE_DANGER) or (act if score >= _ENOUGH_IF_UNANSWERED else None)


def _alarm(text: str, totals: Mapping[str, float], enough: float) -> str | None:
    """A picture of a flame is no report of a fire."""
    is_alarm = sum(totals[act] for act in ALARMS) >= enough and _has_words(text)
    return max(ALARMS, key=totals.__getitem__) if is_alarm else None


def _nearest(totals: Mapping[str, float]) -> tuple[float, str]:
    score, alike = max((sum(totals[act] for act in alike), alike) for alike in _ALIKE)
    return score, max(alike, key=totals.__getitem__)


def _has_words(text: str) -> bool:
    return any(character.isalnum() for character in text)


def _in_words(text: str) -> str:
    """The encoders do not know emoji, so a message of nothing else is read by their names, such as "thumbs up sign"."""
    if _has_words(text):
        return text
    return " ".join(
        unicodedata.name(sign, "")
        for sign in dict.fromkeys(text)
        if unicodedata.category(sign) not in ("Mn", "Sk", "Cf", "Zs")
    )
