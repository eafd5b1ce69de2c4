"""Sums facts by local day and month, so that a figure costs the same however many turns are stored.

The summing happens apart from the turns: they would otherwise all wait for the same few rows.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from datetime import date, datetime, timedelta
from typing import Any
from zoneinfo import ZoneInfo

from sqlalchemy import ColumnElement, Connection, Row, Table, delete, func, select, update
from sqlalchemy.dialects import postgresql, sqlite

from baton.store.locks import locking
from baton.store.tables import facts, tallies, tally_zone

BATCH = 1000
DAILY_UP_TO = 92  # days; the trend of a longer range is by month
FILTERS = ("channel", "language", "specialist")
_SUMMED = facts.c["id", "at", "day", "measure", "label", "channel", "language", "specialist", "amount", "extra"]
_NEW = select(*_SUMMED).where(facts.c.day.is_(None)).order_by(facts.c.id)


@dataclass(frozen=True)
class Selection:
    """Both days are included. An empty filter lets everything through."""

    start: date
    end: date
    channel: str = ""
    language: str = ""
    specialist: str = ""

    @property
    def monthly(self) -> bool:
        return (self.end - self.start).days >= DAILY_UP_TO

    def periods(self) -> dict[str, tuple[date, date]]:
        """Each day or month of the range, with its first and last day within the range."""
        found: dict[str, tuple[date, date]] = {}
        for day in (self.start + timedelta(n) for n in range((self.end - self.start).days + 1)):
            period = day.isoformat()[: 7 if self.monthly else 10]
            found[period] = (found.get(period, (day,))[0], day)
        return found

    def narrowing(self, table: Table) -> list[ColumnElement[bool]]:
        return [table.c[name] == getattr(self, name) for name in FILTERS if getattr(self, name)]


def is_behind(connection: Connection, zone: ZoneInfo) -> bool:
    state = connection.execute(select(tally_zone)).one()
    return state.zone != zone.key or state.recheck > 0 or connection.execute(_NEW.limit(1)).first() is not None


@locking(lambda *_: ["tallies"])
def catch_up(connection: Connection, zone: ZoneInfo) -> bool:
    """Tallies one batch, and says whether more may wait. After a change of zone it moves facts to their new days."""
    state = connection.execute(select(tally_zone).with_for_update()).one()
    recheck = state.recheck if state.zone == zone.key else connection.scalar(select(func.max(facts.c.id))) or 0
    # A fact that a turn is changing is left for the next round.
    rows = list(connection.execute(_NEW.limit(BATCH).with_for_update(skip_locked=True)))
    full = len(rows) == BATCH
    if recheck:
        earlier = select(*_SUMMED).where(facts.c.id <= recheck).order_by(facts.c.id.desc())
        old = connection.execute(earlier.limit(BATCH).with_for_update()).all()
        rows += [row for row in old if row.day]
        recheck = old[-1].id - 1 if len(old) == BATCH else 0
    if (state.zone, state.recheck) != (zone.key, recheck):
        connection.execute(update(tally_zone).values(zone=zone.key, recheck=recheck))
    moved = [(row, day) for row in rows if (day := datetime.fromtimestamp(row.at, zone).date().isoformat()) != row.day]
    _add(connection, [*((row, day, 1) for row, day in moved), *((row, row.day, -1) for row, _ in moved if row.day)])
    for day in {day for _, day in moved}:
        ids = [row.id for row, its_day in moved if its_day == day]
        connection.execute(update(facts).where(facts.c.id.in_(ids)).values(day=day))
    return full or recheck > 0


def withdraw(connection: Connection, fact: int) -> None:
    withdrawn = connection.execute(delete(facts).filter_by(id=fact).returning(*_SUMMED)).all()
    _add(connection, [(row, row.day, -1) for row in withdrawn if row.day])


def tally_keys(measure: str, day: str, label: str, *filters: str) -> list[tuple[str, ...]]:
    """The rows that one fact counts in: its day without any filter, its day, and its month."""
    unfiltered = ("all", measure, day, label, "", "", "")
    return [unfiltered, ("day", measure, day, label, *filters), ("month", measure, day[:7], label, *filters)]


def _add(connection: Connection, changes: Iterable[tuple[Any, str, int]]) -> None:
    sums: dict[tuple[str, ...], list[float]] = defaultdict(lambda: [0, 0.0, 0.0])
    for row, day, sign in changes:
        _, _, _, measure, *which, amount, extra = row
        for total in (sums[key] for key in tally_keys(measure, day, *which)):
            total[0] += sign
            total[1] += sign * amount
            total[2] += sign * extra
    if not sums:
        return
    upsert = (postgresql.insert if connection.dialect.name == "postgresql" else sqlite.insert)(tallies)
    added = {name: tallies.c[name] + upsert.excluded[name] for name in ("times", "amount", "extra")}
    # The rows are always written in the same order, so that two workers do not deadlock.
    rows = [dict(zip(tallies.c.keys(), (*key, *sums[key]), strict=True)) for key in sorted(sums)]
    connection.execute(upsert.on_conflict_do_update(index_elements=list(tallies.primary_key), set_=added), rows)


def read_tallies(connection: Connection, selection: Selection, measures: Sequence[str]) -> Iterator[Any]:
    """Rows of measure, period, label, times, amount and extra. A month that the range cuts comes as its days."""
    daily = "day" if selection.narrowing(tallies) else "all"
    spans = [(daily, selection.start.isoformat(), selection.end.isoformat())]
    if selection.monthly:
        periods = selection.periods()
        whole = [month for month, (first, last) in periods.items() if first.day == (last + timedelta(1)).day == 1]
        spans = [(daily, str(first), str(last)) for month, (first, last) in periods.items() if month not in whole]
        spans.append(("month", whole[0], whole[-1]))
    query = _sums("measure", "period", "label").where(tallies.c.measure.in_(measures), *selection.narrowing(tallies))
    for grain, first, last in spans:
        rows = connection.execute(query.where(tallies.c.grain == grain, tallies.c.period.between(first, last)))
        # A few at a time: holding them all sets off the garbage collector, which then takes longer than the query.
        for some in rows.partitions(100):
            yield from some


def all_time(connection: Connection) -> Sequence[Row[Any]]:
    return connection.execute(_sums("measure", "label", "channel").where(tallies.c.grain == "month")).all()


def filter_choices(connection: Connection) -> dict[str, list[str]]:
    seen = select(*tallies.c[FILTERS]).filter_by(grain="month", measure="Question").distinct()
    rows = connection.execute(seen).all()
    return {name: sorted({getattr(row, name) for row in rows}) for name in FILTERS}


def _sums(*by: str) -> Any:
    sums = (func.sum(tallies.c[name]).label(name) for name in ("times", "amount", "extra"))
    return select(*tallies.c[by], *sums).group_by(*tallies.c[by]).having(func.sum(tallies.c.times) > 0)
