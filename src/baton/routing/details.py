"""Finds the details that an action asks for in the customer's own words, which are kept as they were typed."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from baton.language import lexicon
from baton.language.languages import UNSPACED
from baton.language.order_numbers import POSSIBLE
from baton.language.text import has_unspaced, stem, words
from baton.routing.split import asks

_CUE = lexicon.compiled(
    rf"(?i)(?P<because>{lexicon.either('actions.because')})|(?P<becomes>{lexicon.either('actions.becomes')})"
    rf"|(?P<leads_to>{lexicon.either('actions.leads_to')}|(?=[\"“]))|{lexicon.either('actions.equals')}"
)
# A full stop after a short word, as in "Elm St. Leeds", is an abbreviation's.
_SENTENCE_END = re.compile(r"[?!;。？！；]|(?<=\w{4})\.(?=\s)|(?<=\d)\.(?=\s)|\.\s*$")
_CLAUSE_START = lexicon.compiled(rf"(?i){lexicon.either('actions.joins')}|[,，\n]|\. ")
_AFTER_VALUE = lexicon.compiled(rf"(?i)(?:[\s,，]*{lexicon.either('actions.after_value')}[.!。！?？]?)+\s*$")
_QUOTED = re.compile(r"\s*[\"“]([^\"”]+)[\"”]")
# A digit or an @ within the first three words.
_EVIDENT = re.compile(rf"(?:\S+\s+){{0,2}}\S*[\d@]|[{UNSPACED}].*\d")
_LONGEST_ORDER_NUMBER = 8  # characters; a longer number may be a phone's
_FEW_WORDS = 3
LEFT_OUT = "…"


@dataclass(frozen=True)
class Details:
    """What one action asks for."""

    questions: Mapping[str, str]  # by the field's name, in all the shop's languages together
    description: str

    def stated(self, text: str) -> tuple[dict[str, str], str]:
        """The values in a sentence such as "change the address to 12 Elm Street", and the sentence without them."""
        found: dict[str, str] = {}
        rest, position = "", 0
        for cue in _CUE.finditer(text):
            if cue.start() < position:
                continue
            value, end = self._value_at(text, cue.end())
            if field := self._field_for(cue, text[position : cue.start()], value):
                found[field] = value
                rest, position = f"{rest}{text[position : cue.end()].rstrip()} {LEFT_OUT}", end
        return found, rest + text[position:]

    def in_reply(self, text: str, field: str) -> dict[str, str]:
        """The values in the reply to the question for `field`. That one's is all that is not said to be another's."""
        others = {name: value for name, value in self.stated(text)[0].items() if name != field and self.named(text)}
        starts = (
            start.start() for start in _CLAUSE_START.finditer(text) if self._first_named(text[start.end() :]) in others
        )
        own = "" if self._first_named(text) in others else text[: next(starts, len(text))]
        value = _AFTER_VALUE.sub("", self.without_lead_in(own)).strip()
        return others | ({field: value} if value else {})

    def without_lead_in(self, text: str) -> str:
        """Less an opening such as "it's" or "please send it to"."""
        for cue in reversed(list(_CUE.finditer(text))):
            if not cue["because"] and cue[0] and self.says_nothing(_CUE.sub(" ", text[: cue.start()])):
                return text[cue.end() :].lstrip(" :：")
        return text

    def says_nothing(self, text: str) -> bool:
        """Whether it has no words but small ones and the action's own."""
        own = _stems(" ".join([self.description, *self.questions, *self.questions.values()]))
        for entry in ("actions.declines", "actions.lead_in"):
            text = lexicon.pattern(entry).sub(" ", text)
        return _stems(text) <= own

    def named(self, text: str) -> str | None:
        """The last field that the text names."""
        return next(reversed(list(self._named(text))), None)

    def asks_why(self, field: str) -> bool:
        return lexicon.search("actions.asks_why", f"{field.replace('_', ' ')} {self.questions[field]}") is not None

    def _first_named(self, text: str) -> str | None:
        """The field that the text's first clause names."""
        return next(self._named(_CLAUSE_START.split(text)[0]), None)

    def _named(self, text: str) -> Iterator[str]:
        """A field is named by a word of its own name or question that no other field has."""
        own = {name: _stems(f"{name} {question}") for name, question in self.questions.items()}
        shared = Counter(word for each in own.values() for word in each)
        plain = lexicon.pattern("orders.order").sub(" ", lexicon.pattern("actions.lead_in").sub(" ", text))
        for word in map(stem, words(plain)):
            yield from (name for name, each in own.items() if word in each and shared[word] == 1)

    def _value_at(self, text: str, start: int) -> tuple[str, int]:
        """The value that starts there, and where it ends."""
        if quoted := _QUOTED.match(text, start):
            return quoted[1], quoted.end()
        end = found.start() if (found := _SENTENCE_END.search(text, start)) else len(text)
        for gap in _CLAUSE_START.finditer(text, start, end):
            after = text[gap.end() : end].strip()
            names_another = self._first_named(after) and _CUE.search(_CLAUSE_START.split(after)[0])
            if names_another or asks(_CLAUSE_START.split(after)[0]) or lexicon.pattern("actions.moves_on").match(after):
                end = gap.start()
                break
        value = _AFTER_VALUE.sub("", text[start:end]).rstrip()
        return value.lstrip(" :："), start + len(value)

    def _field_for(self, cue: re.Match[str], before: str, value: str) -> str | None:
        """The field that a value is for, if it is one at all."""
        if cue["because"]:
            return next(filter(self.asks_why, self.questions), None) if value else None
        is_quoted = _QUOTED.match(cue.string, cue.end()) is not None
        if not is_quoted and not self.may_be_value(value):
            return None
        named = self.named(_CLAUSE_START.split(_SENTENCE_END.split(before)[-1])[-1])
        evident = is_quoted or is_evident(value)
        if cue["becomes"]:
            counts = True
        elif cue["leads_to"] is not None:
            counts = evident or bool(named and (value[0].isupper() or len(value.split()) <= _FEW_WORDS))
        else:
            counts = bool(named and (evident or value[0].isupper()))
        only = next(iter(self.questions)) if len(self.questions) == 1 else None
        return (named or self.named(before) or only) if counts else None

    def may_be_value(self, value: str) -> bool:
        """Not "my new place", not "change the address", and not an order's number."""
        if not re.search(r"\w", value) or lexicon.pattern("actions.vague").match(value):
            return False
        if len(value) <= _LONGEST_ORDER_NUMBER and POSSIBLE.fullmatch(value.lstrip("#")):
            return False
        return has_unspaced(value) or _stems(value.split()[0]).isdisjoint(_stems(self.description))


def is_evident(value: str) -> bool:
    """Whether it looks like an address, a number or a date, and not like the start of a sentence."""
    start = _EVIDENT.match(value)
    return start is not None and not _CUE.search(start[0])


def _stems(text: str) -> set[str]:
    return set(map(stem, words(text.replace("_", " "))))
