"""Amounts as shops write them, read exactly. One that could be two different sums is refused, never guessed."""

import re
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass
from decimal import Decimal

from babel.numbers import get_currency_precision, get_currency_symbol, is_currency

from baton.language.currencies import OWN_SIGNS
from baton.language.languages import DEFAULT_LANGUAGE
from baton.specialists.orders import Item

_MAX_LENGTH = 24
_WRITTEN = re.compile(r"([^\d.,]*?) ?([0-9](?:[0-9.,' ]*[0-9])?) ?([^\d.,]*)")


class BadAmountError(Exception):
    """The text does not name exactly one sum of money."""


@dataclass(frozen=True)
class Money:
    amount: Decimal  # with as many decimals as the currency has
    currency: str

    def __str__(self) -> str:
        return f"{self.amount:f} {self.currency}"


def parse_money(text: str, currency: str) -> Money:
    code = currency_code(currency)
    first, *others = _readings(text, code)
    if others:
        raise BadAmountError(f"“{text}” is ambiguous: it could be {first:f} or {others[0]:f}")
    exact = first.quantize(Decimal(10) ** -get_currency_precision(code))
    if exact != first:
        raise BadAmountError(f"“{text}” has more decimals than {code} has")
    return Money(exact, code)


def total(items: Sequence[Item]) -> Money:
    code = _one_currency(items)
    return Money(sum((parse_money(item.amount, code).amount for item in items), Decimal()), code)


def at_most(items: Sequence[Item]) -> Money:
    """The most that the items can have cost, however an ambiguous amount is read."""
    code = _one_currency(items)
    return Money(sum((max(_readings(item.amount, code)) for item in items), Decimal()), code)


def currency_code(text: str) -> str:
    name = text.strip().upper()
    if not is_currency(code := OWN_SIGNS.get(name, name)):
        raise BadAmountError(f"“{text}” does not name one currency; use a code such as USD")
    return code


def _one_currency(items: Sequence[Item]) -> str:
    first, *others = sorted({currency_code(item.currency) for item in items})
    if others:
        raise BadAmountError(f"the items are in both {first} and {others[0]}")
    return first


def _readings(text: str, code: str) -> list[Decimal]:
    # Only full-width forms and spaces are folded: NFKC would also turn 10² into 102.
    folded = re.sub(r"[\uff01-\uffe6\s]", lambda char: unicodedata.normalize("NFKC", char[0]), text)
    match = _WRITTEN.fullmatch(folded.replace("’", "'").strip()) if len(text) <= _MAX_LENGTH else None
    found = set()
    if match and all(_may_stand_for(sign.upper(), code) for sign in (match[1], match[3]) if sign):
        for point, groups in ((".", ",' "), (",", ".' ")):
            grouped = rf"[1-9]\d{{0,2}}(?P<by>[{groups}])(?:(?:\d{{3}}(?P=by))*|(?<=,)(?:\d\d,)+)\d{{3}}"
            if number := re.fullmatch(rf"(?P<whole>\d+|{grouped})(?:[{point}](?P<part>\d+))?", match[2]):
                found.add(Decimal(re.sub(r"\D", "", number["whole"]) + "." + (number["part"] or "")))
    if not found:
        raise BadAmountError(f"“{text[:40]}” is not an amount in {code}")
    # A currency without decimals has no use for a decimal comma.
    return [max(found)] if "," in folded and not get_currency_precision(code) else sorted(found)


def _may_stand_for(sign: str, code: str) -> bool:
    symbol = get_currency_symbol(code, DEFAULT_LANGUAGE)
    shared = sign in ("$", "¥") and symbol.endswith(sign)
    return shared or sign in (code, symbol, f"{code[:2]}$") or OWN_SIGNS.get(sign) == code
