"""Compares the numbers of a sentence with those of its evidence, more strictly than two documents are compared."""

import re
from collections.abc import Callable, Iterator
from itertools import product
from typing import NamedTuple

from baton.knowledge.catalogue import Catalogue, without
from baton.knowledge.support.names import LINK
from baton.language import lexicon
from baton.language.clauses import clauses, content
from baton.language.currencies import SIGNS, currency_of
from baton.language.quantities import WORKING_DAYS, Quantity, equal, from_numeral, written_quantities
from baton.language.text import fold

# Units that `quantities` does not convert. They must simply be the same.
_OTHER_UNIT = re.compile(r" ?(/h\b|ph\b|(?:[kmg]?(?:wh|ah|hz|b)|nm|psi|bar|db|v|rpm|lm|lux|oz|°f|mph|gsm|dpi)\b)")
# For each kind of limit, what may stand before the number and what after it.
_BOUNDS = {
    name: (
        lexicon.compiled(rf"{lexicon.either(before)}\D{{0,4}}$"),
        lexicon.compiled(rf" ?(?:\w+ )?{lexicon.either(after)}"),
    )
    for name, before, after in (
        ("most", "figures.before_most", "figures.after_most"),
        ("least", "figures.before_least", "figures.after_least"),
    )
}
_PERIOD = lexicon.compiled(rf" ?(?:\w+ )?{lexicon.either('figures.per')} ?({lexicon.either('figures.period')})\b")
_RANGE = lexicon.compiled(rf" ?(?:[-–]|{lexicon.either('figures.range')}) ?\d")
_AMOUNT = rf"(?:[A-Z]*[{SIGNS}]|[A-Z]{{2,3}} ?)?\d+(?:[.,]\d+)*(?: ?(?![×x] )[^\W\d]+|%)?"
_SUM = re.compile(rf"({_AMOUNT}) ?([+×x*]) ?({_AMOUNT})( ?= ?({_AMOUNT}))")
_JOINS = lexicon.compiled(rf"( {lexicon.either('figures.joins')} )(?![\d{SIGNS}]+ ?\w*\W*$)")
_ROUNDING = 0.0051  # half a cent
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
    text = fold(LINK.sub(" ", without(text, catalogue.products.find(text))))
    text = _in_digits(text)
    found: list[Figure] = []
    for start, end, quantity in reversed(written_quantities(text)):
        written, before, after = text[start:end].strip(), text[:start], text[end:]
        if lexicon.match("figures.each", written) and _PERIOD.match(text, max(0, start - 1)):
            continue  # the "a day" of "€5 a day"
        unit = "working" if WORKING_DAYS.search(written) else other[1] if (other := _OTHER_UNIT.match(after)) else ""
        if quantity.dimension == "money":
            unit = currency_of(re.sub(r".*[^a-z]", "", before[-3:]) + written)  # with the "us" of "us$5"
        if (half := _HALF_DAY.match(after)) and half[1] == "p" and quantity.value < 12:
            quantity = quantity._replace(value=quantity.value + 12)
        if found and quantity.dimension == "count" and _RANGE.match(after):
            last = found[-1]
            quantity, unit = last.quantity._replace(value=quantity.value * last.quantity.unit), last.unit
        bounds = (
            name for name, (lead, tail) in _BOUNDS.items() if lead.search(before[-30:].rstrip()) or tail.match(after)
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
        return f"{12 * counts[0][2].value:g}" if counts else f"{found[1]} 12"

    for pattern, plain in lexicon.pairs("figures.in_other_words"):
        text = re.sub(pattern, plain, text)
    rewritings: dict[str, Callable[[re.Match[str]], str]] = {
        "figures.tenths_paid": off,
        "figures.dozens": dozens,
        "figures.percent": lambda share: f"{from_numeral(share[1]):g}%",
        "figures.counted": lambda number: f"{from_numeral(number[0]):g}",
    }
    for name, rewrite in rewritings.items():
        for line in lexicon.lines(name):
            text = re.sub(line, rewrite, text)
    return text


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


def without_results(sentence: str, asked: str, catalogue: Catalogue) -> tuple[str, str]:
    """Does each sum such as "2 × €12 = €24" again, and drops the result if it is right. A wrong one stays, unsupported.

    It also gives the counts that these sums take from the question. No price or period may come from there.
    """
    counts: list[str] = []

    def redo(found: re.Match[str]) -> str:
        read = [figures(amount, catalogue) for amount in found.group(1, 3, 5)]
        if any(len(each) != 1 for each in read):
            return found[0]
        (first,), (second,), (result,) = read
        a, b, adds = first.quantity.value, second.quantity.value, found[2] == "+"
        count, amount = (first, second) if first.quantity.dimension == "count" else (second, first)
        alike = {(each.quantity.dimension, each.unit) for each in (amount, result, count if adds else amount)}
        if len(alike) > 1 or abs((a + b if adds else a * b) - result.quantity.value) > _ROUNDING:
            return found[0]
        if not adds and count.quantity.dimension == "count" and any(map(count.same, figures(asked, catalogue))):
            counts.append(count.written)
        return found[0].removesuffix(found[4])

    return _SUM.sub(redo, sentence), "; ".join(counts)


def in_units_of(evidence: str, sentence: str, catalogue: Catalogue) -> str:
    """The sentence with "1.5 m" as the evidence's "150 cm", for a model that cannot convert."""
    given = figures(evidence, catalogue)
    for figure in figures(sentence, catalogue):
        same = [other for other in given if figure.same(other)]
        if same and all(other.quantity.unit != figure.quantity.unit for other in same):
            sentence = re.sub(rf"(?i)(?<![\d.]){re.escape(figure.written)}", same[0].written, sentence)
    return sentence


def has_a_rival(sentence: str, evidence: str, catalogue: Catalogue) -> bool:
    """Whether the evidence has another number that the sentence could have taken in place of one of its own."""
    pairs = product(figures(sentence, catalogue), figures(evidence, catalogue))
    return any(ours.quantity.dimension == other.quantity.dimension and not ours.same(other) for ours, other in pairs)


def only_a_sum(sentence: str) -> bool:
    return not re.search(r"\w", lexicon.pattern("support.around_a_sum").sub("", _SUM.sub("", sentence)))


def misplaced_figures(sentence: str, evidence: str, catalogue: Catalogue) -> Iterator[str]:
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
    for clause in clauses(text.replace(": ", " ")):  # a cell stays with its column's name
        first, *rest = _JOINS.split(clause)
        found.append(first)
        for joint, piece in zip(rest[::2], rest[1::2], strict=True):
            if re.search(r"\d", found[-1]) and re.search(r"\d", piece):
                found.append(piece)
            else:
                found[-1] += joint + piece
    return found


def _subject(clause: str, catalogue: Catalogue) -> set[str]:
    mentions = [*catalogue.products.find(clause), *catalogue.regions.find(clause)]
    return content(without(clause, mentions)) | {mention.code for mention in mentions}
