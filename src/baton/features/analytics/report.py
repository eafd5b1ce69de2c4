"""Works figures out from the tallies of one selection."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Mapping
from dataclasses import asdict, dataclass
from datetime import date
from functools import cached_property
from typing import Any, NamedTuple

from sqlalchemy import Connection, Row

from baton.features.analytics.figures import Figure, Group
from baton.features.analytics.measures import decode
from baton.features.analytics.sums import Basis, Cell, Cells, Prices, merged, size
from baton.features.analytics.tallies import Selection, read_tallies
from baton.workspace.config import Config


class Line(NamedTuple):
    """One row of a breakdown."""

    key: str
    name: str
    times: int
    values: dict[str, float | None]  # by column


class Point(NamedTuple):
    period: str
    start: date
    end: date
    value: float | None


@dataclass(frozen=True)
class Behind:
    """One of the things that a figure counts. It names its turn, since a conversation's id may be personal."""

    fact: Row[Any]
    group: str
    question: str
    value: float | None  # its own, in the figure's unit


@dataclass(frozen=True)
class Report:
    figure: Figure
    selection: Selection
    cells: Cells  # of the whole range
    by_period: Mapping[str, Cells]
    prices: Prices

    @cached_property
    def value(self) -> float | None:
        return self._value(self.cells)

    @cached_property
    def total(self) -> int:
        return size(self.cells)

    @cached_property
    def counted(self) -> int:
        return size([cell for cell in self.cells if cell.label in self._counted])

    @cached_property
    def trend(self) -> list[Point]:
        periods = self.selection.periods().items()
        return [Point(period, *days, self._value(self.by_period.get(period, ()))) for period, days in periods]

    @cached_property
    def lines(self) -> list[Line]:
        return self._lines(self.cells)

    def lines_by_period(self) -> Iterator[tuple[Point, list[Line]]]:
        return ((point, self._lines(self.by_period.get(point.period, ()))) for point in self.trend)

    def labels(self, row: str) -> list[Any]:
        """The labels behind one row of the breakdown, or behind the whole figure if `row` is empty; commonest first."""
        keys = {label: group[0] for label, group in self._groups.items() if group}
        ranked = (cell.label for cell in sorted(self.cells, key=lambda cell: -cell.times))
        return [label for label in ranked if (keys.get(label) == row if row else label in self._counted)]

    def behind(self, fact: Row[Any], question: str) -> Behind:
        label = decode(fact.measure, fact.label)
        name = self.figure.name_of(group, [label]) if (group := self.figure.group(label)) else ""
        return Behind(fact, name, question, self.value_of(Cell(label, 1, fact.amount, fact.extra)))

    def value_of(self, cell: Cell) -> float | None:
        """The figure's value for one thing that is counted, such as the time that one ticket waited."""
        return self.figure.statistic([cell], Basis(cell.times, self.prices)) if self.figure.each else None

    def as_json(self) -> dict[str, Any]:
        return {
            **{name: getattr(self.figure, name) for name in ("title", "definition", "unit")},
            "value": self.value,
            "count": self.counted,
            "rows": [{"key": line.key, "name": line.name, "count": line.times, **line.values} for line in self.lines],
            "trend": [{"period": point.period, "value": point.value} for point in self.trend],
        }

    @cached_property
    def _counted(self) -> set[Any]:
        return {cell.label for cell in self.cells if self.figure.counts(cell.label)}

    @cached_property
    def _groups(self) -> dict[Any, Group | None]:
        return {cell.label: self.figure.group(cell.label) for cell in self.cells}

    def _value(self, cells: Cells) -> float | None:
        counted = self._counted
        own = cells if len(counted) == len(self.cells) else [cell for cell in cells if cell.label in counted]
        return self.figure.statistic(own, Basis(size(cells), self.prices))

    def _lines(self, cells: Cells) -> list[Line]:
        figure, basis = self.figure, Basis(size(cells), self.prices)
        grouped: dict[Group, list[Cell]] = defaultdict(list)
        for cell in cells:
            if group := self._groups[cell.label]:
                grouped[group].append(cell)
        lines = [
            Line(
                group[0],
                figure.name_of(group, (cell.label for cell in own)),
                size(own),
                {column.key: column.statistic(own, basis) for column in figure.columns},
            )
            for group, own in grouped.items()
        ]
        places = {key: place for place, key in enumerate(figure.order)}
        return sorted(lines, key=lambda line: (places.get(line.key, len(places)), -line.times, line.key))


def read_reports(
    connection: Connection, figures: Collection[Figure], selection: Selection, config: Config
) -> dict[str, Report]:
    """All from one reading of the tallies, so that they agree with one another."""
    found: dict[str, dict[str, list[Cell]]] = {figure.measure.__name__: defaultdict(list) for figure in figures}
    length = 7 if selection.monthly else 10
    for measure, period, label, times, amount, extra in read_tallies(connection, selection, list(found)):
        found[measure][period[:length]].append(Cell(decode(measure, label), int(times), amount, extra))
    whole = {measure: merged(c for cells in periods.values() for c in cells) for measure, periods in found.items()}
    reports = {
        figure.key: Report(figure, selection, whole[name], found[name], config.analytics.llm_prices)
        for figure in figures
        for name in [figure.measure.__name__]
    }
    for report in reports.values():
        _ = report.trend, report.lines  # fills their caches in this thread, to spare the event loop
    return reports


def as_json(reports: Mapping[str, Report], selection: Selection, config: Config, complete: bool) -> dict[str, Any]:
    about = {name: str(value) or None for name, value in asdict(selection).items()}
    about |= {"timezone": config.timezone.key, "currency": config.analytics.currency}
    return {**about, "complete": complete, "figures": {key: report.as_json() for key, report in reports.items()}}
