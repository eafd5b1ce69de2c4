"""The arithmetic of the figures. A statistic takes some labels with their sums, and gives a number or None."""

import math
from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from operator import itemgetter
from typing import Any, Literal, NamedTuple

from baton.workspace.config import LlmPrice

Unit = Literal["count", "mean", "share", "ms", "seconds", "money"]
Prices = Mapping[str, LlmPrice]
Test = Callable[[Any], object]


class Cell(NamedTuple):
    label: Any  # one of `measures`
    times: int
    amount: float
    extra: float


@dataclass(frozen=True)
class Basis:
    """What a statistic needs besides its own cells."""

    total: int  # of the whole measure, in the same period
    prices: Prices


Cells = Sequence[Cell]
Statistic = Callable[[Cells, Basis], float | None]


def merged(cells: Iterable[Cell]) -> list[Cell]:
    sums: dict[Any, list[Any]] = defaultdict(lambda: [0, 0.0, 0.0])
    for label, times, amount, extra in cells:
        total = sums[label]
        total[0] += times
        total[1] += amount
        total[2] += extra
    return [Cell(label, *total) for label, total in sums.items()]


def size(cells: Cells) -> int:
    return sum(map(itemgetter(1), cells))


def count(cells: Cells, _: Basis) -> float:
    return size(cells)


def share(cells: Cells, basis: Basis) -> float | None:
    return size(cells) / basis.total if basis.total else None


def among(test: Test, statistic: Statistic) -> Statistic:
    return lambda cells, basis: statistic([cell for cell in cells if test(cell.label)], basis)


def mean_handoffs(cells: Cells, _: Basis) -> float | None:
    return sum(len(cell.label.path) * cell.times for cell in cells) / size(cells) if cells else None


def mean(cells: Cells, _: Basis) -> float | None:
    timed = [cell for cell in cells if cell.label.bucket is not None]
    return sum(cell.amount for cell in timed) / size(timed) if timed else None


def percentile(fraction: float) -> Statistic:
    """The mean of the bucket that holds that rank, so it is exact for a duration that is alone in its bucket."""

    def estimate(cells: Cells, basis: Basis) -> float | None:
        timed = sorted((cell for cell in cells if cell.label.bucket is not None), key=lambda cell: cell.label.bucket)
        left = math.ceil(round(size(timed) * fraction, 6))
        for cell in timed:
            if (left := left - cell.times) <= 0:
                return mean([other for other in timed if other.label.bucket == cell.label.bucket], basis)
        return None

    return estimate


def prompt_tokens(cells: Cells, _: Basis) -> float:
    return round(sum(cell.amount for cell in cells))


def completion_tokens(cells: Cells, _: Basis) -> float:
    return round(sum(cell.extra for cell in cells))


def tokens(cells: Cells, basis: Basis) -> float:
    return prompt_tokens(cells, basis) + completion_tokens(cells, basis)


def cost(cells: Cells, basis: Basis) -> float | None:
    """None if any model has no price: a sum that leaves one out would look like the whole."""
    if any(cell.label.model not in basis.prices for cell in cells):
        return None
    priced = ((cell, basis.prices[cell.label.model]) for cell in cells)
    return sum(cell.amount * price.input + cell.extra * price.output for cell, price in priced) / 1e6


def shown(value: float | None, unit: Unit, currency: str = "") -> str:
    if value is None:
        return "–"
    match unit:
        case "count":
            return f"{value:,.0f}"
        case "mean":
            return f"{value:.2f}"
        case "share":
            return "<0.1%" if 0 < value < 0.0005 else f"{value:.1%}"
        case "money":
            return f"{value:,.{2 if value >= 1 or not value else 4}f} {currency}"
        case "ms" | "seconds":
            return _duration(value / 1000 if unit == "ms" else value)


def _duration(seconds: float) -> str:
    for name, length in (("d", 86_400), ("h", 3600), ("min", 60), ("s", 1)):
        if seconds >= length:
            return f"{seconds / length:,.1f}".removesuffix(".0") + f" {name}"
    return f"{seconds * 1000:.{1 if seconds < 0.01 else 0}f} ms"
