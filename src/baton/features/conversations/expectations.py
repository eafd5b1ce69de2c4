"""Tells a customer whose question has gone to staff when to expect a person."""

from datetime import datetime

from babel import Locale, UnknownLocaleError
from babel.dates import format_skeleton, format_time, get_timezone_name

from baton.coordinator.reply.wording import Wording
from baton.language.languages import DEFAULT_LANGUAGE
from baton.workspace.config import Config

_CLOSING_SOON_SECONDS = 3600


def when_to_expect(config: Config, now: float, wording: Wording, language: str) -> str:
    """Says only when people are in, never how fast they will be."""
    hours = config.hours()
    closes = hours.closes(now, _CLOSING_SOON_SECONDS)
    if closes is None:
        return wording.say("team_in") if config.inbox.hours else ""
    if (opens := hours.opens(closes)) is None:
        return wording.say("team_away_long")
    locale = _locale(language)
    leaves, back = (datetime.fromtimestamp(moment, hours.zone) for moment in (closes, opens))
    return wording.say(
        "team_leaving" if closes > now else "team_away",
        leaves=format_time(leaves, "short", locale=locale),
        day=format_skeleton("MMMMEd", back, locale=locale),
        time=format_time(back, "short", locale=locale),
        zone=get_timezone_name(back, locale=locale),
    )


def _locale(language: str) -> Locale:
    try:
        return Locale.parse(language)
    except (UnknownLocaleError, ValueError):
        return Locale(DEFAULT_LANGUAGE)
