"""Dates as people write them. One that could be two different days is refused, never guessed."""

import re
import unicodedata
from collections.abc import Iterable
from datetime import UTC, date, datetime, time, timedelta, timezone, tzinfo

from babel.dates import get_month_names
from dateutil import parser

from baton.language import lexicon
from baton.language.languages import DEFAULT_LANGUAGE, beyond_standing, while_listed
from baton.language.text import WORD

_DAY_AND_MONTH = re.compile(r"(?<![\d:/.-])(\d{1,2}) ?([/. -]) ?(\d{1,2}) ?\2 ?(\d{4}|\d{2})(?![\d:])")
_CLOCK = lexicon.compiled(
    rf"(?:T|{lexicon.either('documents.before_time')}|(?P<afternoon>{lexicon.either('documents.afternoon')}))?"
    r" ?(?<![\d:])(?P<hour>\d{1,2}):(?P<minute>\d\d)(?::\d\d(?:[.,]\d+)?)?"
    r" ?(?i:(?P<half>[ap])\.?m\b\.?)? ?(?P<zone>Z\b|UTC|[A-Z]{2,3}T(?![a-z]))?"
    r" ?(?:(?P<sign>[+-])(?P<hours>\d{1,2}):?(?P<minutes>\d\d)?\b)?(?: \(.*\))?"
)
_AFTER_DAY = lexicon.pattern("documents.after_day")
_MAX_LENGTH = 200
_ADVICE = "write it like 2027-03-25"


def day_comes_first(column: Iterable[str]) -> bool | None:
    """What a column of dates shows about its order, by a day above 12. None if nothing shows it, or both show."""
    found = ((int(match[1]), int(match[3])) for text in column if (match := _DAY_AND_MONTH.search(text)))
    shown = {first > 12 for first, second in found if min(first, second) <= 12 < max(first, second) <= 31}
    return shown.pop() if len(shown) == 1 else None


def parse_date(text: str, day_first: bool | None = None, zone: tzinfo = UTC) -> date:
    """The day that `text` names. A moment with an offset gives its day in `zone`. Raises ValueError with the cause."""
    if re.fullmatch(r"[34]\d{4}(?:[.,]\d+)?", text):
        raise ValueError(f"“{text}” is a spreadsheet's count of days; format the cell as a date, or {_ADVICE}")
    if len(text) > _MAX_LENGTH:
        raise ValueError(f"“{text[:40]}…” is not a date; {_ADVICE}")
    try:
        days = {(moment.astimezone(zone) if moment.tzinfo else moment).date() for moment in _readings(text, day_first)}
    except _IncompleteError as error:
        raise ValueError(f"“{text}” lacks a day, month or year; {_ADVICE}") from error
    except (ValueError, OverflowError) as error:
        raise ValueError(f"“{text}” is not a date; {_ADVICE}") from error
    first, *others = sorted(days)
    if others:
        raise ValueError(f"“{text}” is ambiguous: it could be {first:%d %B %Y} or {others[0]:%d %B %Y}; {_ADVICE}")
    return first


@while_listed
def _months() -> dict[str, str]:
    """The names that dateutil knows, by those of the workspace's languages, in each of their forms."""
    known = get_month_names("wide", locale=DEFAULT_LANGUAGE)
    return {
        name.lower().rstrip("."): known[month]
        for code in beyond_standing()
        for width in ("wide", "abbreviated")
        for context in ("format", "stand-alone")
        for month, name in get_month_names(width, context, code).items()
    }


class _IncompleteError(ValueError):
    pass


def _readings(text: str, day_first: bool | None) -> list[datetime]:
    try:
        return [datetime.fromisoformat(text)]
    except ValueError:
        # A leading apostrophe is how a spreadsheet is told to leave a cell alone.
        text = unicodedata.normalize("NFKC", text).strip().lstrip("'")
    # The time is read apart: dateutil is slow, days recur where moments do not, and it takes GMT+2 for UTC-2.
    clock = _CLOCK.search(text)
    spelled = f"{text[: clock.start()]} {text[clock.end() :]}" if clock else text
    return [datetime.combine(day, _time(clock) if clock else time()) for day in _days(spelled.strip(" ,"), day_first)]


def _time(clock: re.Match[str]) -> time:
    hour = int(clock["hour"])
    if half := "p" if clock["afternoon"] else (clock["half"] or "").lower():
        hour = hour % 12 + 12 * (half == "p")
    offset = timedelta(hours=int(clock["hours"] or 0), minutes=int(clock["minutes"] or 0))
    # Other abbreviations name several zones each, so the day stays as written.
    known = clock["sign"] or clock["zone"] in ("Z", "UTC", "GMT")
    zone = timezone(-offset if clock["sign"] == "-" else offset) if known else None
    return time(hour, int(clock["minute"]), tzinfo=zone)


@while_listed
def _days(spelled: str, day_first: bool | None) -> frozenset[date]:
    spelled = _AFTER_DAY.sub(" ", lexicon.pattern("documents.after_year_or_month").sub("-", spelled))
    spelled = WORD.sub(lambda word: _months().get(word[0].lower(), word[0]), spelled)
    if spelled.isdecimal() and len(spelled) not in (4, 8):
        raise ValueError("a bare number")
    orders = [False]
    if match := _DAY_AND_MONTH.search(spelled):
        spelled = spelled.replace(match[0], f"{match[1]}/{match[3]}/{match[4]}")
        orders = [True, False] if day_first is None else [day_first]
    # Two different defaults expose a missing day, month or year.
    readings = [
        {parser.parse(spelled, dayfirst=order, ignoretz=True, default=datetime(2000 + n, n, n)).date() for n in (4, 8)}
        for order in orders
    ]
    if any(len(reading) > 1 for reading in readings):
        raise _IncompleteError
    return frozenset().union(*readings)
