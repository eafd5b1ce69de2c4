"""The blanks in saved replies, such as $order. The ticket fills in those that it can, and the agent the rest."""

import re
from collections.abc import Iterable, Mapping

KNOWN = ("agent", "shop", "ticket", "product", "order")
# Lower case only, so that $5, $USD and $HOME are plain text. A second dollar sign makes any of them plain text.
_BLANK = re.compile(r"(?P<escaped>\$)?\$(?P<brace>\{)?(?P<name>[a-z][a-z_]*)(?(brace)\}|(?![A-Za-z0-9_]))")


class BlankLeftError(Exception):
    """The reply still has a blank, and was not sent."""


def filled(text: str, values: Mapping[str, object]) -> str:
    return _BLANK.sub(lambda blank: blank[0] if blank["escaped"] else str(values.get(blank["name"], blank[0])), text)


def finished(text: str, saved: Iterable[str]) -> str:
    """The reply as the customer gets it. A blank is one of the known ones, or any that a `saved` reply has."""
    names = {*KNOWN, *(blank["name"] for reply in saved for blank in _BLANK.finditer(reply))}
    for blank in _BLANK.finditer(text):
        if blank["name"] in names and not blank["escaped"]:
            raise BlankLeftError(f"Not sent: fill in {blank[0]} first. To send it as it is, write ${blank[0]}.")
    return _BLANK.sub(lambda blank: blank[0][1:] if blank["name"] in names else blank[0], text)
