"""Where things go in the trend chart and the flow diagram. The templates draw them as SVG."""

import math
from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise

from baton.features.analytics.figures import OUTCOMES, named
from baton.features.analytics.report import Point
from baton.features.analytics.sums import Cells, Unit
from baton.routing.intents import FRONT_DESK

WIDTH, NODE = 1200, 12
_FLOW_HEIGHT, _GAP, _MARGIN, _LABEL_ROOM = 220, 20, 12, 190
Stop = tuple[int, str]  # a column, and a specialist or an outcome


def ceiling(trend: Sequence[Point], unit: Unit) -> float:
    """A round number for the top of the axis."""
    top = max((point.value or 0 for point in trend), default=0)
    if top <= 0:
        return 1
    base = next(length for length in (86_400, 3600, 60, 1) if top > length or length == 1) if unit == "seconds" else 1
    power = 10.0 ** math.floor(math.log10(top / base))
    return base * next(step * power for step in (1, 2, 4, 6, 8, 10) if step * power * base >= top * (1 - 1e-9))


@dataclass(frozen=True)
class Node:
    name: str
    times: int
    outcome: str | None
    x: float
    y: float
    height: float


@dataclass(frozen=True)
class Ribbon:
    key: str  # names the row of the breakdown that this ribbon leads to
    outcome: str
    outline: str


@dataclass(frozen=True)
class Flow:
    nodes: Sequence[Node]
    ribbons: Sequence[Ribbon]
    height: float


def flow(cells: Cells) -> Flow:
    """One ribbon for each path, from the front desk to its outcome, through a column for each handoff."""
    paths: Counter[tuple[tuple[str, ...], str]] = Counter()
    for cell in cells:
        paths[cell.label.path, cell.label.status] += cell.times
    last = 1 + max((len(path) for path, _ in paths), default=0)
    popular = Counter[str]()
    for (path, _), times in paths.items():
        popular.update(dict.fromkeys(path, times))
    rank = {name: n for n, name in enumerate([*dict(popular.most_common()), ""])}
    ends = list(OUTCOMES)

    def stops(path: tuple[str, ...], status: str) -> list[Stop]:
        # A path that has ended keeps a nameless lane, so that it passes behind no specialist that it never met.
        lanes = [*path, *[f" {path[-1]}" if path else ""] * (last - 1 - len(path))]
        return [(0, FRONT_DESK), *enumerate(lanes, 1), (last, status)]

    def place(stop: Stop) -> tuple[int, float]:
        column, name = stop
        return column, ends.index(name) if column == last else rank.get(name.strip(), 0) - 0.5 * name.startswith(" ")

    scale = _FLOW_HEIGHT / max(1, paths.total())
    routes = {key: stops(*key) for key in paths}
    through: dict[Stop, list[tuple[tuple[str, ...], str]]] = defaultdict(list)
    for key in sorted(paths, key=lambda key: [place(stop) for stop in routes[key]]):
        for stop in routes[key]:
            through[stop].append(key)
    thickness = {key: max(1.5, times * scale) for key, times in paths.items()}
    step = (WIDTH - _LABEL_ROOM) / last
    bottoms: dict[int, float] = defaultdict(lambda: _MARGIN)
    nodes, tops = [], {}
    for column, name in sorted(through, key=place):
        top = y = bottoms[column]
        for key in through[column, name]:
            tops[key, column], y = y, y + thickness[key]
        bottoms[column] = y + _GAP
        if name[:1].strip():
            outcome, times = name if column == last else None, sum(paths[key] for key in through[column, name])
            title = OUTCOMES[name] if outcome else named(name)
            nodes.append(Node(title, times, outcome, column * step, top, y - top))
    ribbons = [
        Ribbon(
            ">".join([FRONT_DESK, *key[0], key[1]]),
            key[1],
            _band([(column * step, tops[key, column]) for column in range(last + 1)], thickness[key]),
        )
        for key, _ in paths.most_common()
    ]
    return Flow(nodes, ribbons, max(bottoms.values(), default=0))


def _band(corners: Sequence[tuple[float, float]], thickness: float) -> str:
    def edge(points: Sequence[tuple[float, float]]) -> str:
        drawn = f"{points[0][0]:.0f},{points[0][1]:.1f}"
        for (left, start), (right, end) in pairwise(points):
            middle = (left + right) / 2
            drawn += f"C{middle:.0f},{start:.1f} {middle:.0f},{end:.1f} {right:.0f},{end:.1f}"
        return drawn

    upper = [(x + NODE / 2, y) for x, y in corners]
    return f"M{edge(upper)}L{edge([(x, y + thickness) for x, y in reversed(upper)])}Z"
