"""The words and patterns in the languages' folders. `routing.asks` is the entry `asks` of each `words/routing.yaml`.

Customers mix languages in one message, so an entry is that of all languages together. A language may leave any out.
"""

import re
from collections.abc import Iterable
from functools import cache

from baton.language.languages import LANGUAGES, read_yaml

_REFERENCE = re.compile(r"\{([a-z_]+\.)?([a-z_]+)\}")


def search(name: str, text: str) -> re.Match[str] | None:
    return pattern(name).search(text)


def match(name: str, text: str) -> re.Match[str] | None:
    return pattern(name).match(text)


@cache
def pattern(name: str, flags: re.RegexFlag = re.IGNORECASE) -> re.Pattern[str]:
    """Matches what any line of the entry does."""
    return re.compile(either(name), flags)


def either(name: str) -> str:
    """The lines of the entry as one group of alternatives, to build a larger pattern from."""
    return _group(lines(name))


def listed(name: str) -> list[str]:
    """The words of an entry that is a plain list."""
    return " ".join(lines(name)).split()


def numbers(name: str, text: str) -> set[int]:
    """The numbers, from 1, of the lines that the text matches, in an entry that has a line for each month or place."""
    numbered = (line for code in LANGUAGES for line in enumerate(lines(name, [code]), 1))
    return {number for number, line in numbered if re.search(line, text, re.IGNORECASE)}


def pairs(name: str, codes: Iterable[str] = LANGUAGES) -> list[tuple[str, str]]:
    """The two sides of each line of an entry that is written with arrows."""
    return [line.partition(" → ")[::2] for line in lines(name, codes)]


def lines(name: str, codes: Iterable[str] = LANGUAGES) -> list[str]:
    """Those of each of these languages in turn."""
    having = [code for code in LANGUAGES if name in entries(code)]
    if not having:
        raise KeyError(f"no language has the entry {name}")
    return [line for code in codes if code in having for line in _lines_in(code, name)]


@cache
def entries(code: str) -> dict[str, str]:
    """One language's, as they are written."""
    files = LANGUAGES[code].folder.glob("words/*.yaml")
    return {f"{path.stem}.{key}": text for path in files for key, text in read_yaml(path).items()}


def _lines_in(code: str, name: str) -> list[str]:
    """An indented line continues the one above. `{name}` stands for another entry, and `{letters}` for the script."""

    def referred_to(found: re.Match[str]) -> str:
        if found[0] == "{letters}":
            return LANGUAGES[code].letters
        topic = found[1] or name[: name.index(".") + 1]
        return _group(_lines_in(code, topic + found[2]))

    return _REFERENCE.sub(referred_to, re.sub(r"\n +", "", entries(code)[name])).splitlines()


def _group(alternatives: list[str]) -> str:
    return f"(?:{'|'.join(alternatives)})"
