"""Compares the numbers of a sentence with those of its evidence, more strictly than two documents are compared."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from baton.knowledge.catalogue import Catalogue, without
from baton.language.clauses import clauses, content
from baton.language.quantities import WORKING_DAYS, Quantity, equal, from_numeral, written_quantities
from baton.language.text import fold

_CURRENCIES = {
    "EUR": r"€|\beur|欧元", "GBP": r"£|\bgbp|\bpounds|英镑", "CNY": r"¥|(?<![欧美加澳港纽日])元", "CAD": r"\bca?\$|加元",
    "AUD": r"\bau?\$|澳元", "NZD": r"\bnz\$|纽元", "HKD": r"\bhk\$|港[元币]", "USD": r"\bus\$|\busd|美元",
    "$": r"\$|dollar",
}  # fmt: skip
# Units that `quantities` does not convert. They must simply be the same.
_OTHER_UNIT = re.compile(r" ?(/h\b|ph\b|(?:[kmg]?(?:wh|ah|hz|b)|nm|psi|bar|db|v|rpm|lm|lux|oz|°f|mph|gsm|dpi)\b)")
_BOUNDS = {
    "most": re.compile(
        r"(?:up to|at most|(?:no|not|n't|nt) (?:\w+ )?(?:more|later|longer) than|(?:not|nt|never) exceed|under|below|less than"
        r"|within|max(?:imum)?(?: of)?|不[能得可要]?(?:超过|高于|多于)|最[多高长大重]|(?<!不)[低少]于)\D{0,4}$"
    ),
    "least": re.compile(
        r"(?:at least|(?:no|not) (?:less|fewer) than|over|above|more than|min(?:imum)?(?: of)?|不[能得可要]?[低少]于|至少|最[少低]|超过|满)\D{0,4}$"
    ),
}
_BOUNDS_AFTER = {
    "most": re.compile(r" ?(?:\w+ )?(?:or (?:less|fewer|under|below)|at most|以内|以下|内)"),
    "least": re.compile(r" ?(?:\w+ )?(?:(?:or|and) (?:more|over|above|older)|以上|起)"),
}
_PERIOD = re.compile(
    r" ?(?:\w+ )?(?:per|a|an|each|every|/) ?(hour|day|night|week|month|year|item|order|person|parcel|pair)\b"
)
# Chinese counts with a measure word. By itself, 一 is only an article.
_COUNTED = re.compile(
    r"(?:[二两三四五六七八九十]|一(?=[十百]))[零一二两三四五六七八九十百]*(?=个(?![月小星工自])|[名次件台只张把块片折岁位人层档种条根节套盒包袋份点倍餐顿])"
)
# 九折 is nine tenths of the price, and so 10% off.
_TENTHS = re.compile(r"(?<![\d.])([1-9一二三四五六七八九])[.点]?([1-9一二三四五六七八九])? ?折(?![叠痕])")
_IN_OTHER_WORDS = {
    r"\bhalf[- ](?:the )?price\b|半价": "50% off",
    r"\b(?:noon|midday)\b": "12 pm",
    r"\b(?:a )?quarter of an hour\b|一刻钟": "15 minutes",
    r"\bhalf a dozen\b": "6",
    r"\ban hour and a half\b|一个半小时": "90 minutes",
    r"\ba year and a half\b|一年半": "18 months",
    r"\bper cent\b": "percent",
    r"\b(?:a|one) hundred\b(?! and)": "100",
}
_DOZENS = re.compile(r"\b(\w+) dozen\b")
_LINK = re.compile(r"https?://\S+|[\w.+-]+@[\w.-]+", re.ASCII)
_HALF_DAY = re.compile(r"(?:[.:]00)? ?([ap])\.?m\b")


class Figure(NamedTuple):
    quantity: Quantity
    written: str
    unit: str  # what `quantity` leaves out: the currency, the kind of day, or a unit that it does not know
    bound: str
    per: str

    def same(self, other: "Figure") -> bool:
        ours, theirs = self.quantity, other.quantity
        # In "3 to 5 days" and in a table's row, a number stands apart from its unit.
        if "count" in (ours.dimension, theirs.dimension) and not (self.unit and other.unit):
            return ours.value / ours.unit == theirs.value / theirs.unit and not (self.unit or other.unit)
        dollars = "$" in (self.unit, other.unit) and all(unit[-1:] in "$D" for unit in (self.unit, other.unit))
        return equal(ours, theirs) and (self.unit == other.unit or dollars)


def figures(text: str, catalogue: Catalogue) -> list[Figure]:
    text = fold(_LINK.sub(" ", without(text, catalogue.products.find(text))))
    text = _in_digits(text)
    found: list[Figure] = []
    for start, end, quantity in reversed(written_quantities(text)):
        written, before, after = text[start:end].strip(), text[:start], text[end:]
        if re.match("an? |every |once|single|一[个]?", written) and _PERIOD.match(text, max(0, start - 1)):
            continue  # the "a day" of "€5 a day"
        unit = "working" if WORKING_DAYS.search(written) else other[1] if (other := _OTHER_UNIT.match(after)) else ""
        if quantity.dimension == "money":
            around = re.sub(r".*[^a-z]", "", before[-3:]) + written
            unit = next((name for name, sign in _CURRENCIES.items() if re.search(sign, around)), "")
        if (half := _HALF_DAY.match(after)) and half[1] == "p" and quantity.value < 12:
            quantity = quantity._replace(value=quantity.value + 12)
        if found and quantity.dimension == "count" and re.match(r" ?(?:to|and|or|[-–至到]) ?\d", after):
            last = found[-1]
            quantity, unit = last.quantity._replace(value=quantity.value * last.quantity.unit), last.unit
        bounds = (
            name for name in _BOUNDS if _BOUNDS[name].search(before[-30:].rstrip()) or _BOUNDS_AFTER[name].match(after)
        )
        found.append(Figure(quantity, written, unit, next(bounds, ""), per[1] if (per := _PERIOD.match(after)) else ""))
    return found[::-1]


def _in_digits(text: str) -> str:
    """Writes alike what people write in several ways."""

    def off(found: re.Match[str]) -> str:
        tens, ones = (int(digit) if digit.isdigit() else from_numeral(digit) for digit in found.groups("0"))
        return f" {100 - 10 * tens - ones:g}% "

    def dozens(found: re.Match[str]) -> str:
        counts = written_quantities(found[1])
        return f"{12 * counts[0][2].value:g}" if counts else f"{found[1]} 12".removeprefix("a ")

    for pattern, plain in _IN_OTHER_WORDS.items():
        text = re.sub(pattern, plain, text)
    text = _DOZENS.sub(dozens, _TENTHS.sub(off, text))
    text = re.sub("百分之([一二三四五六七八九十]+)", lambda share: f"{from_numeral(share[1]):g}%", text)
    return _COUNTED.sub(lambda number: f"{from_numeral(number[0]):g}", text)


def unsupported_figures(sentence: str, evidence: str, catalogue: Catalogue) -> Iterator[str]:
    """Gives a reason for each number of the sentence that the evidence does not bear out."""
    every = figures(evidence, catalogue)
    for figure in figures(sentence, catalogue):
        same = [other for other in every if figure.same(other)]
        if not same:
            yield f"The evidence does not give “{figure.written}”, or gives it in another unit."
        elif all(figure.bound and other.bound and figure.bound != other.bound for other in same):
            yield f"“{figure.written}” is a limit in the other direction in the evidence."
        elif all(figure.per and other.per and figure.per != other.per for other in same):
            yield f"The evidence gives “{figure.written}” for each {same[0].per}, not each {figure.per}."
    yield from _misplaced_figures(sentence, evidence, catalogue)


def _misplaced_figures(sentence: str, evidence: str, catalogue: Catalogue) -> Iterator[str]:
    """Numbers that the evidence does give, but of something else."""
    given = {clause: figures(clause, catalogue) for clause in _pieces(evidence)}
    for clause in _pieces(sentence):
        wanted = _subject(clause, catalogue)
        fit = {theirs: len(wanted & _subject(theirs, catalogue)) for theirs in given}
        for figure in figures(clause, catalogue):
            homes = [theirs for theirs in given if any(map(figure.same, given[theirs]))]
            rivals = [
                theirs
                for theirs in given
                if theirs not in homes
                and any(other.quantity.dimension == figure.quantity.dimension for other in given[theirs])
                and not any(ours.same(other) for ours in figures(clause, catalogue) for other in given[theirs])
            ]
            if homes and rivals and _belongs_elsewhere(wanted, homes, max(rivals, key=fit.__getitem__), catalogue):
                yield f"In the evidence, “{figure.written}” is about something else: “{homes[0]}”."


def _belongs_elsewhere(wanted: set[str], homes: list[str], rival: str, catalogue: Catalogue) -> bool:
    """Whether the words beside the number are another number's, and none of them is its own."""
    own, theirs = set[str]().union(*(_subject(home, catalogue) for home in homes)), _subject(rival, catalogue)
    return bool(wanted & (theirs - own)) and bool(own - theirs) and not wanted & (own - theirs)


def _pieces(text: str) -> list[str]:
    """Clauses, cut again where "and" or "or" stands between two numbers that each have their own words."""
    found: list[str] = []
    for clause in clauses(text):
        first, *rest = re.split(r" (?:and|or|while) (?![\d$£€¥]+ ?\w*\W*$)", clause)
        found.append(first)
        for piece in rest:
            if re.search(r"\d", found[-1]) and re.search(r"\d", piece):
                found.append(piece)
            else:
                found[-1] += f" and {piece}"
    return found


def _subject(clause: str, catalogue: Catalogue) -> set[str]:
    mentions = [*catalogue.products.find(clause), *catalogue.regions.find(clause)]
    return content(without(clause, mentions)) | {mention.code for mention in mentions}
