"""What the pages and the API share: the selection that a request names, and reading the figures for it."""

from collections.abc import Collection
from datetime import date, timedelta
from typing import Annotated, Any

from fastapi import Depends, HTTPException, Query

from baton.bot.app import App
from baton.bot.web.access import Running
from baton.bot.web.fields import NO_NUL
from baton.features.analytics.figures import FIGURES, Figure
from baton.features.analytics.report import Report, as_json, read_reports
from baton.features.analytics.tallies import Selection

DEFAULT_DAYS, MAX_DAYS = 30, 3660
_EARLIEST, _LATEST = date(2000, 1, 1), date(2999, 12, 31)
_CATCH_UP_SECONDS = 0.3
Word = Annotated[str, Query(max_length=800, pattern=NO_NUL)]


async def _selection(
    app: Running, start: Word = "", end: Word = "", channel: Word = "", language: Word = "", specialist: Word = ""
) -> Selection:
    last = _day("end", end) if end else app.shop.today(app.clock())
    first = _day("start", start) if start else last - timedelta(DEFAULT_DAYS - 1)
    if first > last:
        raise HTTPException(422, f"The range starts on {first}, which is after its end, {last}.")
    if (last - first).days >= MAX_DAYS:
        raise HTTPException(422, f"A range can be at most {MAX_DAYS:,} days long.")
    return Selection(first, last, channel, language, specialist)


def _day(name: str, given: str) -> date:
    try:
        day = date.fromisoformat(given)
    except ValueError:
        raise HTTPException(422, f"The {name}, “{given}”, is not a date; write one like 2027-03-14.") from None
    if not _EARLIEST <= day <= _LATEST:
        raise HTTPException(422, f"The {name}, {day}, is not between {_EARLIEST} and {_LATEST}.")
    return day


Selected = Annotated[Selection, Depends(_selection)]


async def catch_up(app: App) -> bool:
    return await app.tallying.catch_up(_CATCH_UP_SECONDS)


async def reports(app: App, figures: Collection[Figure], selection: Selection) -> tuple[dict[str, Report], bool]:
    """Also says whether everything up to now has been tallied."""
    complete = await catch_up(app)
    return await app.database.read(read_reports, figures, selection, app.shop.config), complete


async def figures_as_json(app: App, selection: Selection) -> dict[str, Any]:
    found, complete = await reports(app, FIGURES.values(), selection)
    return as_json(found, selection, app.shop.config, complete)
