"""Numbers with their units, in a form that compares: 0.75 m is 75 cm, and two years are 24 months."""

import math
import re
from collections.abc import Iterable, Mapping
from typing import NamedTuple, TypeVar

from babel.numbers import get_group_symbol

from baton.language import lexicon
from baton.language.currencies import SIGNS
from baton.language.languages import DEFAULT_LANGUAGE, UNSPACED, Language, built_in, in_use, listed, while_listed
from baton.language.text import fold, has_unspaced, language_of

T = TypeVar("T")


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
WORKING_DAYS = lexicon.pattern("text.working_days")
_LETTER = rf"[^\W\d_{UNSPACED}]"


def _any_of(names: Iterable[str]) -> str:
    return "|".join(map(re.escape, sorted(names, key=len, reverse=True)))


class _Notation:
    """How one language writes quantities. It also knows the words of the others in use, unless it has them itself."""

    def __init__(self, code: str) -> None:
        self.units: dict[str, tuple[str, float]] = {}
        self.numbers: dict[str, float] = {}
        self.multipliers: dict[str, int] = {}
        # Nobody borrows a number in words, and the Spanish "once" is eleven.
        own = built_in(code)
        for each in (*map(built_in, in_use()), own):
            self.units |= _spelled(each, {n: _MEASURES[unit] for unit, names in each.units.items() for n in names})
            self.units |= _spelled(each, {n: ("money", 1) for names in each.currencies.values() for n in names})
            if each is own or each.script != own.script:
                self.numbers |= _spelled(each, each.numbers)
                self.multipliers |= _spelled(each, each.multipliers)
        alike = [each for each in in_use() if each == own.code or built_in(each).script != own.script]
        self.articles = lexicon.listed("text.article", alike)
        self.no_numbers = (*self.articles, *lexicon.listed("text.no_number", alike))
        self.thousands = fold(get_group_symbol(own.code)) or " "
        self.pattern = lexicon.compiled(self._source())

    def _source(self) -> str:
        word = _any_of(word for word in self.numbers if not has_unspaced(word))
        multiplier = _any_of(word for word in self.multipliers if not has_unspaced(word))
        numeral = "".join(filter(has_unspaced, self.numbers | self.multipliers))  # a number written without spaces
        # Before one or two digits, a comma is a decimal one in any language, unless it is one of several in a list.
        digits = r"(?<!\d,)\d+,\d\d?(?![,.]?\d)|\d+(?:,\d{3})*(?:[.:]\d+)?"
        if self.thousands != ",":
            digits = rf"[1-9]\d{{0,2}}(?:[{self.thousands} ]\d{{3}})+(?:,\d+)?(?!\d)|\d+(?:[,.:]\d+)?"
        return (
            rf"(?P<money>[{SIGNS}])?\s?(?P<minus>(?<![a-z0-9])[-−](?=\d)|{lexicon.either('text.minus')})?"
            rf"(?:(?<![a-z0-9.])(?<![a-z]-)(?P<digits>{digits})"
            rf"|\b(?P<words>(?:{word})(?:[ -](?:{word}|{multiplier}|{lexicon.either('text.within_number')}))*"
            rf"|{_any_of(self.articles) or '(?!)'})\b"
            rf"|(?P<numeral>[{numeral}]+))"
            rf"[ -]?{lexicon.either('text.before_unit')}?"
            rf"(?:(?P<unit>(?:{_any_of(self.units)})(?!{_LETTER}))|(?P<sign>[{SIGNS}])(?! ?\d))?"
        )

    def from_digits(self, digits: str) -> float:
        if re.fullmatch(rf"[1-9]\d*(?:[{self.thousands} ]\d{{3}})+(?:[.,:]\d+)?", digits):
            digits = re.sub(rf"[{self.thousands} ](?=\d{{3}})", "", digits)
        whole, *fraction = re.split("[.,:]", digits)
        return float(f"{whole}.{''.join(fraction)}")

    def from_words(self, phrase: str) -> float:
        total = 0.0
        for word in re.split("[ -]", phrase):
            scale = self.multipliers.get(word)
            total = (total or 1) * scale if scale else total + self.numbers.get(word, 0)
        return total or 1


_notation = while_listed(_Notation)


def _spelled(language: Language, meanings: Mapping[str, T]) -> dict[str, T]:
    return {spelling: meaning for word, meaning in meanings.items() for spelling in language.spellings(word)}


def quantities(text: str) -> set[Quantity]:
    return {quantity for _, _, quantity in written_quantities(fold(text))}


def written_quantities(folded: str) -> list[tuple[int, int, Quantity]]:
    """Each with its start and end, in a text that is already folded."""
    notation = _notation(language_of(folded) or (*listed(), DEFAULT_LANGUAGE)[0])
    found = []
    for match in notation.pattern.finditer(folded):
        is_price = match["money"] or (match["sign"] and match["digits"])
        dimension, factor = ("money", 1.0) if is_price else notation.units.get(match["unit"], ("count", 1.0))
        if match["digits"]:
            value = notation.from_digits(match["digits"])
        elif dimension == "count" and (match["numeral"] or match["words"] in notation.no_numbers):
            continue  # without a unit these are articles, not numbers
        else:
            value = from_numeral(match["numeral"]) if match["numeral"] else notation.from_words(match["words"])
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


def from_numeral(phrase: str) -> float:
    """A number in a language without spaces, where each digit stands before its multiplier."""
    notation, total, digit = _notation(DEFAULT_LANGUAGE), 0.0, 0.0
    for char in phrase:
        if char in notation.multipliers:
            total, digit = total + (digit or 1) * notation.multipliers[char], 0
        else:
            digit = notation.numbers[char]
    return total + digit
