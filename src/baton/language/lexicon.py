"""The words and patterns in the languages' folders. `routing.asks` is the entry `asks` of each `words/routing.yaml`.

Customers mix languages in one message, so an entry is that of all the languages in use. A language may leave any out.
"""

import re
from collections.abc import Iterable
from functools import cache
from typing import Any, cast

from baton.language.languages import LANGUAGES, STANDING, beyond_standing, in_use, read_yaml, while_listed

_REFERENCE = re.compile(r"\{([a-z_]+\.)?([a-z_]+)\}")
_PLACE_FOR_OTHERS = re.compile(r"\(\?#([a-z_]+\.[a-z_]+)\)")
_NOTHING = "(?!)"


def search(name: str, text: str) -> re.Match[str] | None:
    return pattern(name).search(text)


def match(name: str, text: str) -> re.Match[str] | None:
    return pattern(name).match(text)


@cache
def pattern(name: str, flags: re.RegexFlag = re.IGNORECASE) -> re.Pattern[str]:
    """Matches what any line of the entry does."""
    return compiled(either(name), flags)


def either(name: str) -> str:
    """The lines of the entry as one group of alternatives, to build a larger pattern from.

    Modules call this before any workspace is read. So it has the standing languages' lines, and a comment that
    `compiled` replaces with those of the workspace's other languages.
    """
    return f"(?:{'|'.join(patterns(name, STANDING)) or _NOTHING}(?#{name}))"


@cache
def compiled(source: str, flags: re.RegexFlag = re.NOFLAG) -> re.Pattern[str]:
    """In place of `re.compile`, for a pattern that is built with `either`."""
    return cast("re.Pattern[str]", _FollowingPattern(source, flags))


class _FollowingPattern:
    """Stands for the pattern of whichever languages are in use when it is called."""

    def __init__(self, source: str, flags: re.RegexFlag) -> None:
        self._current = while_listed(lambda: re.compile(_PLACE_FOR_OTHERS.sub(_others, source), flags))

    def __getattr__(self, name: str) -> Any:
        return getattr(self._current(), name)


def _others(place: re.Match[str]) -> str:
    """A pattern may name a group only once. Code that reads a named group tries each of `patterns` by itself."""
    return "".join("|" + re.sub(r"\(\?P<\w+>", "(?:", line) for line in patterns(place[1], beyond_standing()))


def listed(name: str, codes: Iterable[str] | None = None) -> list[str]:
    """The words of an entry that is a plain list, also as they are typed without their accents."""
    found = []
    for code in in_use() if codes is None else codes:
        for word in " ".join(_lines_in(code, name)).split():
            found += LANGUAGES[code].spellings(word)
    return found


@while_listed
def vocabulary(name: str) -> frozenset[str]:
    """The same words, to look one up in. Call it where it is needed, since it changes with the languages in use."""
    return frozenset(listed(name))


def numbers(name: str, text: str) -> set[int]:
    """The numbers, from 1, of the lines that the text matches, in an entry that has a line for each month or place."""
    numbered = (line for code in in_use() for line in enumerate(patterns(name, [code]), 1))
    return {number for number, line in numbered if re.search(line, text, re.IGNORECASE)}


def pairs(name: str, codes: Iterable[str] | None = None) -> list[tuple[str, str]]:
    """The two sides of each line of an entry that is written with arrows."""
    return [line.partition(" → ")[::2] for line in lines(name, codes)]


def lines(name: str, codes: Iterable[str] | None = None) -> list[str]:
    """Those of each of these languages in turn."""
    return [line for code in (in_use() if codes is None else codes) for line in _lines_in(code, name)]


def patterns(name: str, codes: Iterable[str] | None = None) -> list[str]:
    """The same lines, where each is a pattern. They also match words that are typed without their accents."""
    return [line for code in (in_use() if codes is None else codes) for line in _patterns_in(code, name)]


def entries(code: str) -> dict[str, str]:
    """One language's, as they are written."""
    topics = (path.stem for path in LANGUAGES[code].folder.glob("words/*.yaml"))
    return {f"{topic}.{key}": text for topic in topics for key, text in _topic(code, topic).items()}


@cache
def _topic(code: str, topic: str) -> dict[str, str]:
    path = LANGUAGES[code].folder / "words" / f"{topic}.yaml" if code in LANGUAGES else None
    return read_yaml(path) if path and path.exists() else {}


@cache
def _lines_in(code: str, name: str) -> list[str]:
    """An indented line continues the one above. `{name}` stands for another entry, and `{letters}` for the script."""
    topic, _, key = name.partition(".")

    def referred_to(found: re.Match[str]) -> str:
        if found[0] == "{letters}":
            return LANGUAGES[code].letters
        return f"(?:{'|'.join(_lines_in(code, (found[1] or topic + '.') + found[2])) or _NOTHING})"

    return _REFERENCE.sub(referred_to, re.sub(r"\n +", "", _topic(code, topic).get(key, ""))).splitlines()


@cache
def _patterns_in(code: str, name: str) -> list[str]:
    """What stands in square brackets is left as it is."""

    def loosened(found: re.Match[str]) -> str:
        plain = LANGUAGES[code].typed_as.get(found[0])
        return f"(?:{found[0]}|{plain})" if plain else found[0]

    return [re.sub(r"\\.|\[(?:\\.|[^\]])+\]|[^\x00-\x7f]", loosened, line) for line in _lines_in(code, name)]
