"""When people are at work: a week of shifts in a time zone, less its holidays."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import date, datetime, time, timedelta
from typing import Any
from zoneinfo import ZoneInfo

DAYS = ("monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday")
_DAY = 24 * 60
_HORIZON_DAYS = 400
_SHIFT = re.compile(r"(\d\d?):([0-5]\d)\s*[-–]\s*(\d\d?):([0-5]\d)")

Week = tuple[tuple[tuple[int, int], ...], ...]  # from Monday: each day's shifts, in minutes since its midnight
ALL_WEEK: Week = (((0, _DAY),),) * 7


@dataclass(frozen=True)
class Hours:
    zone: ZoneInfo
    week: Week = ALL_WEEK
    holidays: Sequence[tuple[date, date]] = ()  # both days included

    def staffed(self, now: float) -> bool:
        return any(start <= now < end for start, end in self._shifts(self._day(now)))

    def opens(self, now: float) -> float | None:
        """The first staffed moment from `now` on. None if there is none for over a year."""
        return next((start for start, _ in self._ahead(now)), None)

    def closes(self, now: float, within: float) -> float | None:
        """The first unstaffed moment from `now` on, if it comes within so many seconds."""
        until = now
        for start, end in self._ahead(now):
            if start > until or until > now + within:
                break
            until = end
        return until if until <= now + within else None

    def before(self, now: float, seconds: float) -> float:
        """The latest moment since which so many staffed seconds have passed."""
        today = self._day(now)
        for back in range(_HORIZON_DAYS):
            for start, end in reversed(self._shifts(today - timedelta(back))):
                worked = max(0, min(end, now) - start)
                if worked >= seconds:
                    return min(end, now) - seconds
                seconds -= worked
        return now - _HORIZON_DAYS * 86400

    def _ahead(self, now: float) -> Iterator[tuple[float, float]]:
        today = self._day(now)
        for ahead in range(_HORIZON_DAYS):
            yield from ((max(start, now), end) for start, end in self._shifts(today + timedelta(ahead)) if end > now)

    def _day(self, moment: float) -> date:
        return datetime.fromtimestamp(moment, self.zone).date()

    def _shifts(self, day: date) -> list[tuple[float, float]]:
        if any(first <= day <= last for first, last in self.holidays):
            return []
        midnight = datetime.combine(day, time(), self.zone)

        def at(minutes: int) -> float:
            # Adding to a zoned time moves the wall clock, which is what a shift follows when the clocks change.
            return (midnight + timedelta(minutes=minutes)).timestamp()

        return [(at(start), at(end)) for start, end in self.week[day.weekday()] if at(start) < at(end)]


def read_week(given: Any) -> Week:
    """From `{mon-fri: 09:00-17:00, sat: [10:00-12:00, 13:00-15:00]}`. A shift may run past midnight."""
    if not isinstance(given, dict) or not given:
        raise ValueError("must give days and their times, such as `mon-fri: 09:00-17:00`")
    week: list[list[tuple[int, int]]] = [[] for _ in DAYS]
    for days, shifts in given.items():
        for start, end in map(_shift, _listed(shifts)):
            for day in _days(days):
                week[day].append((start, min(end, _DAY)))
                if end > _DAY:
                    week[(day + 1) % 7].append((0, end - _DAY))
    if not any(week):
        raise ValueError("has no times")
    return tuple(map(_merged, week))


def read_holidays(given: Any) -> tuple[tuple[date, date], ...]:
    """From `[2027-01-01, 2027-12-24 to 2027-12-26]`."""
    found = []
    for text in _listed(given):
        first, _, last = text.partition(" to ")
        try:
            found.append((date.fromisoformat(first.strip()), date.fromisoformat((last or first).strip())))
        except ValueError:
            raise ValueError(f"“{text}” is not like 2027-12-24, or 2027-12-24 to 2027-12-26") from None
        if found[-1][0] > found[-1][1]:
            raise ValueError(f"“{text}” ends before it begins")
    return tuple(found)


def _listed(given: Any) -> list[str]:
    return [str(each).strip() for each in (given if isinstance(given, list) else str(given).split(","))]


def _days(text: str) -> Iterator[int]:
    for days in _listed(text):
        first, _, last = days.replace("–", "-").partition("-")
        start = _weekday(first)
        yield from ((start + n) % 7 for n in range((_weekday(last or first) - start) % 7 + 1))


def _weekday(text: str) -> int:
    name = text.strip().lower()
    for number, day in enumerate(DAYS):
        if len(name) >= 3 and day.startswith(name):
            return number
    raise ValueError(f"“{text}” is not a day; use mon, tue, wed, thu, fri, sat or sun")


def _shift(text: str) -> tuple[int, int]:
    match = _SHIFT.fullmatch(text)
    start, end = (int(match[n]) * 60 + int(match[n + 1]) if match else 0 for n in (1, 3))
    if start == end or start >= _DAY or end > _DAY:
        raise ValueError(f"“{text}” is not like 09:00-17:00; a whole day is 00:00-24:00, and a day off is left out")
    if end < start and match and len(match[3]) == 1:
        raise ValueError(f"“{text}” would run past midnight; use the 24-hour clock, with two digits for the hour")
    return start, end if end > start else end + _DAY


def _merged(shifts: list[tuple[int, int]]) -> tuple[tuple[int, int], ...]:
    merged: list[tuple[int, int]] = []
    for start, end in sorted(shift for shift in shifts if shift[0] < shift[1]):
        if merged and start <= merged[-1][1]:
            merged[-1] = merged[-1][0], max(end, merged[-1][1])
        else:
            merged.append((start, end))
    return tuple(merged)
