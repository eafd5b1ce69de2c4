"""The operating systems and browsers that a text names. Help centres explain one task once for each of them."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from baton.language import lexicon
from baton.language.languages import while_listed

_SYSTEMS, _DEVICES, _BROWSERS = "answers.systems", "answers.devices", "answers.browsers"


class Platforms(NamedTuple):
    """An empty set stands for any."""

    systems: frozenset[str] = frozenset()
    browsers: frozenset[str] = frozenset()

    def fit(self, others: "Platforms") -> int:
        """-1 if they rule each other out, 1 if they share one, and 0 if either leaves it open."""
        shared = [not ours.isdisjoint(theirs) for ours, theirs in zip(self, others, strict=True) if ours and theirs]
        return 0 if not shared else 1 if all(shared) else -1


def platforms_in(text: str) -> Platforms:
    """A word for a kind of device, such as "phone", counts only where no system is named."""
    return Platforms(_named(_SYSTEMS, text) or _named(_DEVICES, text), _named(_BROWSERS, text))


def nearest_platforms(texts: Iterable[str]) -> Platforms:
    """The first systems and the first browsers that any of the texts names."""
    found = [Platforms(), *map(_in_heading, texts)]
    return Platforms(*(next(filter(None, named), frozenset()) for named in zip(*found, strict=True)))


def for_other_platform(question: str, reply: str) -> str | None:
    """The question with the platform that a reply such as "and on my iPad?" names in place of its own."""
    for kinds in ((_SYSTEMS, _DEVICES), (_BROWSERS,)):
        any_name = _any_name(*kinds)
        if new := any_name.search(reply):
            return any_name.sub(new[0], question) if any_name.search(question) else f"{question} ({new[0]})"
    return None


def without_platforms(text: str) -> str:
    return _any_name(_SYSTEMS, _DEVICES, _BROWSERS).sub(" ", text)


@while_listed
def _in_heading(text: str) -> Platforms:
    """Every section of an article has the same title and path, so each is searched only once."""
    return platforms_in(text)


def _any_name(*kinds: str) -> re.Pattern[str]:
    return re.compile("|".join(pattern.pattern for kind in kinds for pattern, _ in _names(kind)), re.IGNORECASE)


def _named(kind: str, text: str) -> frozenset[str]:
    return frozenset(code for pattern, codes in _names(kind) if pattern.search(text) for code in codes)


@while_listed
def _names(kind: str) -> list[tuple[re.Pattern[str], list[str]]]:
    lines = lexicon.pairs(kind)
    return [(re.compile(f"(?<![a-z])(?:{names})(?![a-z])", re.IGNORECASE), codes.split()) for names, codes in lines]
