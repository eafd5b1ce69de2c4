"""Dates as people write them. One that could be two different days is refused, never guessed."""

import re
from collections.abc import Iterable
from datetime import UTC, date, datetime, tzinfo

from dateutil import parser

_DAY_AND_MONTH = re.compile(r"\s*(\d{1,2})([/.-])(\d{1,2})\2(\d{4}|\d{2})(?!\d)")


def day_comes_first(column: Iterable[str]) -> bool | None:
    """What a column of dates shows about its order, by a day above 12. None if nothing shows it, or both show."""
    found = [match for text in column if (match := _DAY_AND_MONTH.match(text))]
    shown = {int(match[1]) > 12 for match in found if max(int(match[1]), int(match[3])) > 12}
    return shown.pop() if len(shown) == 1 else None


def parse_date(text: str, day_first: bool | None = None, zone: tzinfo = UTC) -> date:
    """The day that `text` names. A moment with an offset gives its day in `zone`. Raises ValueError with the cause."""
    try:
        moment = datetime.fromisoformat(text)
    except ValueError:
        moment = _parse_spelled(text, day_first)
    return (moment.astimezone(zone) if moment.tzinfo else moment).date()


def _parse_spelled(text: str, day_first: bool | None) -> datetime:
    spelled = re.sub(r"\s*[年月]\s*", "-", text).replace("日", " ")
    orders = [False]
    if _DAY_AND_MONTH.match(spelled):
        orders = [True, False] if day_first is None else [day_first]
    try:
        # Two different defaults expose a missing day, month or year.
        readings = [
            {parser.parse(spelled, dayfirst=order, default=datetime(2000 + n, n, n)) for n in (1, 3)}
            for order in orders
        ]
    except (ValueError, OverflowError) as error:
        raise ValueError(f"“{text}” is not a date; write it like 2027-03-25") from error
    if any(len(reading) > 1 for reading in readings):
        raise ValueError(f"“{text}” lacks a day, month or year; write it like 2027-03-25")
    first, *others = sorted(set.union(*readings))
    if others:
        raise ValueError(
            f"“{text}” is ambiguous: it could be {first:%d %B %Y} or {others[0]:%d %B %Y}; write it like {first:%Y-%m-%d}"
        )
    return first
