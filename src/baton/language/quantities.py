"""Numbers with their units, in a form that compares: 0.75 m is 75 cm, and two years are 24 months."""

import math
import re
from collections.abc import Iterable
from typing import NamedTuple

from baton.language import currencies, lexicon
from baton.language.languages import LANGUAGES
from baton.language.text import fold, has_unspaced


class Quantity(NamedTuple):
    dimension: str
    value: float
    unit: float = 1.0  # the size of the unit that it was written in


_DAY = 86400
MONTH = 30.4 * _DAY
# Each unit's size, by dimension. What a language calls them is in its `language.yaml`.
_SIZES: dict[str, dict[str, float]] = {
    "time": {
        "second": 1, "minute": 60, "hour": 3600, "day": _DAY, "week": 7 * _DAY, "fortnight": 14 * _DAY,
        "month": MONTH, "year": 12 * MONTH,
    },
    "length": {
        "millimetre": 0.001, "centimetre": 0.01, "metre": 1, "kilometre": 1000,
        "inch": 0.0254, "foot": 0.3048, "mile": 1609.3,
    },
    "mass": {"gram": 1, "kilogram": 1000, "pound": 453.6},
    "volume": {"millilitre": 1, "litre": 1000},
    "power": {"watt": 1, "kilowatt": 1000},
    "temperature": {"degree": 1},
    "share": {"percent": 1, "quarter": 25},
}  # fmt: skip
_MEASURES = {unit: (dimension, size) for dimension, sizes in _SIZES.items() for unit, size in sizes.items()}
_UNITS = {name: _MEASURES[unit] for each in LANGUAGES.values() for unit, names in each.units.items() for name in names}
_UNITS |= dict.fromkeys(currencies.NAMES, ("money", 1))
_NUMBERS = {word: value for each in LANGUAGES.values() for word, value in each.numbers.items()}
_MULTIPLIERS = {word: value for each in LANGUAGES.values() for word, value in each.multipliers.items()}
_ARTICLES = lexicon.listed("text.article")
_NO_NUMBERS = (*_ARTICLES, *lexicon.listed("text.no_number"))
WORKING_DAYS = lexicon.pattern("text.working_days")


def _any_of(names: Iterable[str]) -> str:
    return "|".join(map(re.escape, sorted(names, key=len, reverse=True)))


_WORD = _any_of(word for word in _NUMBERS if not has_unspaced(word))
_MULTIPLIER = _any_of(word for word in _MULTIPLIERS if not has_unspaced(word))
_NUMERAL = "".join(filter(has_unspaced, _NUMBERS | _MULTIPLIERS))  # the characters of a number written without spaces
_QUANTITY = re.compile(
    rf"(?P<money>[{currencies.SIGNS}])?\s?(?P<minus>(?<![a-z0-9])[-−](?=\d)|{lexicon.either('text.minus')})?"
    r"(?:(?<![a-z0-9.])(?<![a-z]-)(?P<digits>\d+(?:,\d{3})*(?:[.:]\d+)?)"
    rf"|\b(?P<words>(?:{_WORD})(?:[ -](?:{_WORD}|{_MULTIPLIER}|{lexicon.either('text.within_number')}))*"
    rf"|{_any_of(_ARTICLES)})\b"
    rf"|(?P<numeral>[{_NUMERAL}]+))"
    rf"[ -]?{lexicon.either('text.before_unit')}?"
    rf"(?P<unit>(?:{_any_of(_UNITS)})(?![a-z]))?"
)


def quantities(text: str) -> set[Quantity]:
    return {quantity for _, _, quantity in written_quantities(fold(text))}


def written_quantities(folded: str) -> list[tuple[int, int, Quantity]]:
    """Each with its start and end, in a text that is already folded."""
    found = []
    for match in _QUANTITY.finditer(folded):
        dimension, factor = ("money", 1.0) if match["money"] else _UNITS.get(match["unit"], ("count", 1.0))
        if match["digits"]:
            value = float(match["digits"].replace(",", "").replace(":", "."))
        elif dimension == "count" and (match["numeral"] or match["words"] in _NO_NUMBERS):
            continue  # without a unit these are articles, not numbers
        else:
            value = from_numeral(match["numeral"]) if match["numeral"] else _from_words(match["words"])
        found.append((*match.span(), Quantity(dimension, value * factor * (-1 if match["minus"] else 1), factor)))
    return found


def same_values(first: str, second: str) -> bool | None:
    """Whether two texts agree in every dimension that both have a number for; None if there is no such dimension."""
    return agree(quantities(first), quantities(second))


def agree(ours: set[Quantity], theirs: set[Quantity]) -> bool | None:
    shared = {q.dimension for q in ours} & {q.dimension for q in theirs}
    if not shared:
        return None
    return all(_within(ours, theirs, dimension) or _within(theirs, ours, dimension) for dimension in shared)


def _within(some: set[Quantity], others: set[Quantity], dimension: str) -> bool:
    return all(any(equal(q, other) for other in others) for q in some if q.dimension == dimension)


def equal(first: Quantity, second: Quantity) -> bool:
    # People round when they convert: 90 days are three months.
    tolerance = 1e-9 if first.unit == second.unit else 0.02
    return first.dimension == second.dimension and math.isclose(first.value, second.value, rel_tol=tolerance)


def _from_words(phrase: str) -> float:
    total = 0.0
    for word in re.split("[ -]", phrase):
        scale = _MULTIPLIERS.get(word)
        total = total * scale if scale else total + _NUMBERS.get(word, 0)
    return total or 1


def from_numeral(phrase: str) -> float:
    """A number in a language without spaces, where each digit stands before its multiplier."""
    total, digit = 0.0, 0.0
    for char in phrase:
        if char in _MULTIPLIERS:
            total, digit = total + (digit or 1) * _MULTIPLIERS[char], 0
        else:
            digit = _NUMBERS[char]
    return total + digit
