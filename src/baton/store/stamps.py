"""Keeps a form on an old page from undoing what somebody else has done since.

The page sends back a stamp of the values that it showed, and the action compares it with those that are stored.
"""

from baton.language.text import digest


class StalePageError(Exception):
    """What the page showed is no longer so. Nothing was changed."""


def stamp_of(*values: object) -> str:
    return digest(*map(str, values))


def require_unchanged(what: str, seen: str | None, current: str) -> None:
    """`seen` is None if the action does not come from a page."""
    if seen not in (None, current):
        raise StalePageError(f"{what} has changed since this page showed it, so nothing was done. Reload the page.")
