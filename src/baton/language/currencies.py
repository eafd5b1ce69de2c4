"""The signs and names of currencies. The names are in each language's `language.yaml`."""

import re

from baton.language.languages import LANGUAGES

SIGNS = "$£€¥₽"  # those that mark a number in a sentence as a price
DOLLAR = "$"  # in place of a code, where a text does not say whose dollar it means
NAMES = {name: code for each in LANGUAGES.values() for code, names in each.currencies.items() for name in names}
# Only signs that one currency alone uses: $ and ¥ are not among them.
OWN_SIGNS = {"€": "EUR", "£": "GBP", "₹": "INR", "₽": "RUB", "円": "JPY"} | {
    sign: code for each in LANGUAGES.values() for code, signs in each.currency_signs.items() for sign in signs
}
_DOLLARS = {"us$": "USD", "c$": "CAD", "ca$": "CAD", "a$": "AUD", "au$": "AUD", "nz$": "NZD", "hk$": "HKD", "$": DOLLAR}
_MEANINGS = OWN_SIGNS | _DOLLARS | NAMES | {"¥": "CNY"}
_NOT_INSIDE_A_WORD = "(?:(?<![a-z])|(?![a-z]))"
_WRITTEN = re.compile(f"{_NOT_INSIDE_A_WORD}(?:{'|'.join(map(re.escape, sorted(_MEANINGS, key=len, reverse=True)))})")


def currency_of(price: str) -> str:
    """The code of a price's currency, or "" if it shows none. In "$5 usd" the name decides. The text is folded."""
    codes = [_MEANINGS[written] for written in _WRITTEN.findall(price)]
    return min(codes, key=lambda code: code == DOLLAR, default="")
