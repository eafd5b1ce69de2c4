"""Reads a message as a reply about the request in hand: a detail, a yes, a no, a correction, or none of these."""

import asyncio
import re
from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

from rapidfuzz import fuzz

from baton.coordinator.actions.wording import PRESSED
from baton.coordinator.state.action_draft import Draft
from baton.coordinator.state.known_order import is_numbered
from baton.coordinator.state.memory import Memory
from baton.coordinator.team import Team
from baton.language import lexicon
from baton.language.clauses import clauses
from baton.language.negation import denies
from baton.language.text import terms, words
from baton.routing.action_matcher import ASKS, REFUSES, Match
from baton.routing.details import Details, is_evident
from baton.routing.entities import Entities, find_entities, is_denied
from baton.routing.front_desk import BEYOND_DOUBT
from baton.routing.intents import TAKE_BACK
from baton.routing.parts import Facts, Part
from baton.routing.split import asks, wants_something
from baton.specialists.actions import MAX_VALUE, Action

_ALIKE = 60  # percent of two values' characters
_NO_OR_BUT = lexicon.compiled(
    rf"(?i)^(?:{lexicon.either('actions.declines')}|{lexicon.either('text.opens_clause')})[ ]"
)
_IN_PLACE_OF = lexicon.compiled(rf"(?i)(.+?){lexicon.either('actions.in_place_of')}(.+?)\W*")


@dataclass(frozen=True)
class GoesOn:
    """The request's next step, and any question that came with it."""

    parts: tuple[Part, ...]
    besides: str = ""


@dataclass(frozen=True)
class Phrase:
    """The bot only says this."""

    name: str
    draft: Draft | None


Reading = GoesOn | Phrase | None  # None: the message is about something else


async def read_reply(text: str, pressed: Mapping[str, Any], memory: Memory, team: Team) -> Reading:
    """`pressed` is the data of the button that sent the text, if one did."""
    draft = memory.draft if memory.draft and memory.draft.request.action in team.actions else None
    if PRESSED in pressed:
        return _pressed(pressed[PRESSED], pressed["agrees"], draft)
    if draft is None or pressed:
        return None
    reply = _Reply(text.strip(), draft, team.actions[draft.request.action], team, memory.open_question is not None)
    return await asyncio.to_thread(reply.read)


def _pressed(fingerprint: str, agrees: bool, draft: Draft | None) -> Reading:
    """A button counts only for the request as it stood above it."""
    if draft is None or fingerprint != draft.fingerprint or draft.stage not in ("confirmation", "filed"):
        return Phrase("action_gone", draft)
    if draft.stage == "filed":
        return Phrase("action_noted_already", draft) if agrees else GoesOn((draft.taken_back(),))
    return GoesOn((draft.agreed(),)) if agrees else _declined(draft)


def _declined(draft: Draft) -> Phrase:
    declined = draft.model_copy(update={"stage": "declined", "asides": 0, "just_asked": True})
    return Phrase("action_declined" if draft.request.fields else "action_dropped", declined)


@dataclass(frozen=True)
class _Reply:
    text: str
    draft: Draft
    action: Action
    team: Team
    other_question: bool  # an aside has left a question of its own open

    def read(self) -> Reading:
        if self.draft.stage == "order":  # the front desk reads which order is meant
            return self._called_off() if self._calls_off() else None
        field = self.action.missing(self.draft.request)
        if self.draft.stage == "confirmation" and (agreed := self._agreed()):
            return agreed
        if self.draft.stage == "filed" and self._only(self.text, "actions.agrees") and self.draft.just_asked:
            return Phrase("action_noted_already", self.draft)
        if (match := self._match) and match.action != self.draft.request.action and match.stance == ASKS:
            return None
        if other_order := self._other_order():
            return other_order
        return self._detail(field) if field else self._objection()

    @property
    def _details(self) -> Details:
        return self.action.details

    def _agreed(self) -> GoesOn | None:
        """Nothing is done on a guess, so each word of a yes must be a known one. A question may follow it."""
        yes = ["actions.agrees", *(["actions.acknowledges"] if self.draft.just_asked else [])]
        question = next((each for each in clauses(self.text)[1:] if asks(each)), None)
        end = self.text.find(question) if question else len(self.text)
        answer, besides = self.text[:end], self.text[end:]
        hedges = any(mark in answer for mark in "?？") or lexicon.search("text.opens_clause", self.text)
        repeats = self.draft.just_asked and self._match == Match(self.draft.request.action, ASKS)
        is_yes = self._only(answer, *yes) or (repeats and not besides and not self.action.ask and self._only(answer))
        if hedges or denies(answer) or not is_yes or self._details.stated(besides)[0]:
            return None
        return GoesOn((self.draft.agreed(),), besides)

    def _only(self, text: str, *entries: str) -> bool:
        """Whether it has words of these entries, and besides them only courtesies and the request's own words."""
        if entries and not any(lexicon.search(entry, text) for entry in entries):
            return False
        text = text.replace(self.draft.part.facts.order or "", "")
        text = _without(text, *entries, "actions.acknowledges", "actions.courtesy")
        own = set(terms(f"{self.draft.request.action.replace('_', ' ')} {self._details.description}"))
        own.update(terms(self.draft.part.question))
        return all(terms(word) and own.issuperset(terms(word)) for word in re.findall(r"\w+", text))

    def _detail(self, field: str) -> Reading:
        text, details = self.text, self._details
        is_reason = details.asks_why(field)
        values = details.stated(text)[0]
        if not values and (self._calls_off(is_reason) or self._only(text, "actions.declines")):
            return self._called_off()
        if lexicon.search("actions.hesitates", text) or self._only(text, "actions.agrees", "actions.acknowledges"):
            return self._waiting()
        if (
            not values
            and not is_reason
            and self._match == Match(self.draft.request.action, ASKS)
            and not is_evident(text)
        ):
            return GoesOn((self._part(),))
        if not values and self._is_aside(is_reason):
            return None
        return self._with(values if wants_something(text) and values else details.in_reply(text, field))

    def _is_aside(self, is_reason: bool) -> bool:
        """A detail may be any words at all, so only a question or what the classifier is sure of is something else."""
        if (asks(self.text) and not is_evident(self.text)) or self.text.endswith(("?", "？")):
            return True
        if is_evident(self.text) and not (self.other_question and self._said.products):
            return False
        if self.other_question:
            return True
        intent = self._sure_intent()
        known = {name for intents in self.team.capabilities.values() for name in intents}
        if intent is None or intent == TAKE_BACK:
            return False
        # A reason often reads like a complaint or a request for a refund.
        return intent not in known or (not is_reason and wants_something(self.text))

    def _objection(self) -> Reading:
        """Anything but a yes, once all details are in."""
        if values := self._corrected():
            return self._with(values)
        if self._calls_off():
            return self._called_off()
        if asked_again := self._without_mistake():
            return asked_again
        if self.draft.stage == "filed" and self.draft.just_asked and self._only(self.text, "actions.declines"):
            return self._called_off()
        return self._not_confirmed() if self.draft.stage == "confirmation" else None

    def _without_mistake(self) -> GoesOn | None:
        """After "that's wrong", the detail that the customer names is asked for again, or else every detail."""
        if not self.action.ask or not lexicon.search("actions.mistaken", self.text) or asks(self.text):
            return None
        wrong = self._details.named(self.text)
        if not (wrong or self.draft.stage == "confirmation" or self.draft.just_asked):
            return None
        kept = {name: value for name, value in self.draft.request.fields.items() if wrong and name != wrong}
        return self._again(self._part(request=replace(self.draft.request, fields=kept, agreed_for=None)))

    def _not_confirmed(self) -> Reading:
        """The bot has asked for a yes. It got a no, a "wait", something unclear, or a message about something else."""
        text = self.text
        if self._only(text, "actions.declines"):
            return _declined(self.draft)
        if lexicon.search("actions.hesitates", text):
            return self._waiting()
        if not asks(text) and lexicon.pattern("actions.declines").match(text) and not wants_something(text):
            return Phrase("action_dropped", None)
        is_unclear = not asks(text) and lexicon.pattern("actions.agrees").match(text) and not self._sure_intent()
        return GoesOn((self._part(),)) if is_unclear or self._only(text, "actions.acknowledges") else None

    def _corrected(self) -> dict[str, str]:
        """A new value that names no field takes the place of the value that is most like it."""
        fields, details = self.draft.request.fields, self._details
        bare = details.without_lead_in(self._after_openings())
        if swap := _IN_PLACE_OF.fullmatch(bare):
            wrong = re.compile(rf"(?i)(?<!\w){re.escape(swap[2])}(?!\w)")
            if field := next((name for name, value in fields.items() if wrong.search(value)), None):
                whole = len(words(swap[1])) > len(words(swap[2]))
                return {field: swap[1] if whole else wrong.sub(lambda _: swap[1], fields[field], 1)}
        if stated := details.stated(self.text)[0]:
            return stated if self.draft.is_open or not asks(self.text) or self._match else {}
        if not fields or wants_something(bare) or not details.may_be_value(bare):
            return {}
        field = max(fields, key=lambda name: fuzz.ratio(fields[name], bare))
        looks_alike = fuzz.ratio(fields[field].casefold(), bare.casefold()) >= _ALIKE
        is_value = is_evident(bare) and not self._said.products and (self.draft.stage != "filed" or bare != self.text)
        return details.in_reply(bare, field) if looks_alike or is_value else {}

    def _after_openings(self) -> str:
        """The text from its first clause that says more than "no" or "sorry, my mistake"."""
        small = ("actions.declines", "actions.agrees", "actions.mistaken", "actions.lead_in", "actions.courtesy")
        said = (each for each in clauses(self.text) if re.search(r"\w", _without(each, *small)))
        rest = self.text[max(0, self.text.find(next(said, self.text))) :]
        return _NO_OR_BUT.sub("", rest)

    def _other_order(self) -> GoesOn | None:
        """The same request for the order that a message such as "no, order 1091" names."""
        said, current = self._said, self.draft.part.facts.order or ""
        mention = said.order or said.possible_order
        if asks(self.text) or not (said.other_order or (mention and not is_numbered(current, mention.code))):
            return None
        rest = re.sub(r"\S*\d\S*" if " " in self.text else r"[\d#-]+", " ", self.text)
        small = ("orders.other_order", "routing.corrects", "routing.in_place_of", "routing.filler", "actions.declines")
        rest = _without(rest, *small, "actions.mistaken", "actions.courtesy")
        is_bare_number = rest.strip() == "" and mention and mention.code == self.text
        if not self._only(" ".join(words(rest))) or (is_bare_number and self.draft.stage == "detail"):
            return None
        if mention and is_denied(self.text, mention):
            return None
        facts = Facts(order=mention.code) if mention else Facts(besides=current)
        part = self._part(facts=facts, request=replace(self.draft.request, agreed_for=None))
        corrects = lexicon.search("routing.corrects", self.text) or denies(self.text)
        return self._again(part) if corrects else GoesOn((part,))

    def _calls_off(self, is_reason: bool = False) -> bool:
        """To "why?", "I changed my mind" and "I don't need it" are reasons."""
        if (
            self._match
            and self._match.stance == REFUSES
            and (not is_reason or self._only(self.text, "actions.declines"))
        ):
            return self._match.action == self.draft.request.action
        entries = ["actions.calls_off", *([] if is_reason else ["actions.changes_mind"])]
        said = [clause.rstrip(" .!。！") for clause in clauses(self.text)]
        others = [each for each in said if not any(lexicon.search(entry, each) for entry in entries)]
        # "I changed my mind, cancel it" is a request.
        return len(others) < len(said) and not any(wants_something(each) and not denies(each) for each in others)

    def _called_off(self) -> Reading:
        return GoesOn((self.draft.taken_back(),)) if self.draft.stage == "filed" else Phrase("action_dropped", None)

    def _with(self, values: dict[str, str]) -> Reading:
        if any(len(value) > MAX_VALUE for value in values.values()):
            return Phrase("action_too_long", self.draft)
        fields = {**self.draft.request.fields, **values}
        if self.draft.stage == "filed" and fields == self.draft.request.fields:
            return Phrase("action_noted_already", self.draft)
        return self._again(self._part(request=replace(self.draft.request, fields=fields, agreed_for=None)))

    def _again(self, corrected: Part) -> GoesOn:
        """A request that is corrected after it was filed is withdrawn at once, so that nobody approves it."""
        return GoesOn((corrected, self.draft.taken_back()) if self.draft.stage == "filed" else (corrected,))

    def _waiting(self) -> Phrase:
        return Phrase("action_waiting", self.draft.model_copy(update={"just_asked": False}))

    def _part(self, **changes: Any) -> Part:
        return replace(self.draft.part, routed_by="context", **changes)

    @cached_property
    def _said(self) -> Entities:
        return find_entities(self.text, self.team.corpus.catalogue)

    @cached_property
    def _match(self) -> Match | None:
        assert self.team.action_matcher is not None
        rest = self._details.stated(self.text)[1]
        return self.team.action_matcher.match(find_entities(rest, self.team.corpus.catalogue).for_classifier)

    def _sure_intent(self) -> str | None:
        prediction = self.team.front_desk.classifier.predict(self._said.for_classifier)
        return prediction.best if prediction.confidence >= BEYOND_DOUBT else None


def _without(text: str, *entries: str) -> str:
    for entry in entries:
        text = lexicon.pattern(entry).sub(" ", text)
    return text
