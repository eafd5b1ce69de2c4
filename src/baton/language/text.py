"""Plain-text rules for English and Chinese: language, sentences, search terms and masking."""

import hashlib
import re
import unicodedata
from collections.abc import Iterator
from functools import lru_cache

import sentencex
import Stemmer

HAN = "\u3400-\u4dbf\u4e00-\u9fff"
_HAN = re.compile(f"[{HAN}]")
_LATIN_WORD = re.compile(r"(?<![A-Za-z0-9-])[A-Za-z]{2,}(?![A-Za-z]*-?[0-9])")
_TOKEN = re.compile(rf"[{HAN}]+|\d+(?:[.:]\d+)+|[^\W_{HAN}]+")
_INVISIBLE = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\xad\u200b\u202a-\u202e\u2060\u2066-\u2069\ufeff\ud800-\udfff]")
_LINE_BREAK = re.compile("\r\n|[\r\x0b\x0c\x85]")
_DIGIT_RUN = r"(?<![0-9A-Za-z])\d(?:[\s.\-‐‑–—]{0,3}\d){12,}"
_IS = r"(?:number|no|id|code|is|[\s.:：#号码是为]){0,8}"
# One in ten of all long numbers passes a card's check digit. These are known to be something else.
_OTHER_NUMBER = (
    r"https?://[!-~]+"
    rf"|(?:(?<![a-z])(?:imei(?:sv|[12])?|serial|s/?n|tracking|barcode)|序列号|快递单号|运单|条形?码){_IS}\d{{13,}}"
    # People do give the card that paid for an order, so there a number of a card's usual length is not spared.
    rf"|(?:(?<![a-z])(?:order|invoice)|单号|订单|发票号){_IS}(?!(?:\d{{14,16}}|62\d{{17}})(?!\d))\d{{13,}}"
    r"|(?<!\d)9[1-5]\d\d(?: \d{4}){4} \d\d(?![\s/]?\d)"  # a parcel of the US postal service
)
_LONG_NUMBER = re.compile(f"(?P<other>{_OTHER_NUMBER})|{_DIGIT_RUN}", re.IGNORECASE)
# How cards' numbers start, and their lengths. An IMEI has 15 digits and the same check digit, but starts otherwise.
_ISSUERS = {
    "4": (13, 16, 17, 18, 19),  # Visa
    "5[1-5]|2[2-7]": (16,),  # Mastercard
    "3[47]": (15,),  # American Express
    "3[0689]": (14, 16, 17, 18, 19),  # Diners Club
    "35(?:2[89]|[3-8])|220[0-4]|8[12]|9792": range(16, 20),  # JCB, Mir, RuPay, Troy
    "5[06-9]|6": range(13, 20),  # Maestro, Discover, UnionPay
}
_STOP_WORDS = frozenset(
    """a about actually after again all also am an and any anything are arent as at be been before being but by can
    cant could did didnt do does doesnt doing dont for from get gets getting go going got had has have having he hello
    her here hey hi him his how hows i id if ill im in into is isnt it its itself ive just know let like many may me
    might mine much must my need no not now of oh ok okay on one ones or our out please pls really s shall she should
    so some something sorry still t tell than thanks that thats the their them then there theres these they thing
    things this those to too u up ur us very want was way we well were what whats when whens where wheres which while
    who whos why will with wont would yes yet you your youre yours""".split()  # noqa: SIM905
)
_STOP_HAN = re.compile(
    "请问|一下|什么|怎么样|怎么|多少|可以|能不能|是不是|有没有|这个|那个|你们|我们|[的了吗呢啊呀吧嘛么我你您它是]"
)


def clean(text: str) -> str:
    """Drop control and invisible characters; keep line breaks and tabs."""
    return _INVISIBLE.sub("", _LINE_BREAK.sub("\n", text))


def fold(text: str) -> str:
    """The form in which two texts are compared: width, case, apostrophes and spacing aside."""
    return " ".join(unicodedata.normalize("NFKC", text).replace("'", "").replace("’", "").casefold().split())


def digest(*pieces: str) -> str:
    return hashlib.sha256("\0".join(pieces).encode()).hexdigest()[:32]


def has_han(text: str) -> bool:
    return _HAN.search(text) is not None


def language_of(text: str) -> str | None:
    """`zh` or `en` by script, or None for a text with no words, such as an order number."""
    han, latin = len(_HAN.findall(text)), len(_LATIN_WORD.findall(text))
    if han and han >= latin:
        return "zh"
    return "en" if latin else None


def sentences(text: str) -> list[str]:
    found = (s.strip() for line in text.splitlines() for s in sentencex.segment(language_of(line) or "en", line))
    return [s for s in found if s]


@lru_cache(maxsize=65536)
def stem(word: str) -> str:
    # A stemmer holds state, so threads may not share one.
    return str(Stemmer.Stemmer("english", 0).stemWord(word))


def words(text: str) -> list[str]:
    """The words that carry meaning. Chinese has no spaces, so its runs become overlapping pairs of characters."""
    found: list[str] = []
    for token in _TOKEN.findall(_STOP_HAN.sub(" ", fold(text))):
        if has_han(token):
            found += [token[i : i + 2] for i in range(max(1, len(token) - 1))]
        elif token not in _STOP_WORDS:
            found.append(token)
    return found


def terms(text: str) -> list[str]:
    """What the keyword index matches on: stems, and for Chinese single characters as well as pairs."""
    return [stem(word) for word in words(text) if len(word) > 1 or not has_han(word)] + _HAN.findall(
        _STOP_HAN.sub("", text)
    )


def codes(text: str) -> set[tuple[str, str]]:
    """The letters and the rest of each short code, such as a model or an error code."""
    return set(re.findall(r"(?<![a-z0-9])([a-z]{1,3})-?(\d{1,4}[a-z]?)(?![a-z0-9])", fold(text)))


def shorten(text: str, limit: int) -> str:
    text = " ".join(text.split())
    return text if len(text) <= limit else text[: limit - 1].rstrip() + "…"


def mask_card_numbers(text: str) -> str:
    """Replace each payment card number with its last four digits. Other long numbers stay."""
    return _LONG_NUMBER.sub(lambda number: number["other"] or _mask_run(number[0]), text)


def _mask_run(run: str) -> str:
    # A neighbouring number can make a second stretch pass by chance. Masking only one could leave the card's end.
    spans: list[tuple[int, int, str]] = []
    for start, end, digits in _cards(run):
        if spans and start < spans[-1][1]:
            start, earlier_end, earlier = spans.pop()
            end, digits = max(end, earlier_end), digits if len(digits) == 16 else earlier
        spans.append((start, end, digits))
    for start, end, digits in reversed(spans):
        run = f"{run[:start]}[card ••{digits[-4:]}]{run[end:]}"
    return run


def _cards(run: str) -> Iterator[tuple[int, int, str]]:
    """An expiry date or an order number may stand right beside the card, so each stretch of whole groups is tried."""
    groups = list(re.finditer(r"\d+", run))
    whole = [group[0] for group in groups]
    if sum(map(len, whole)) in (15, 16) and _is_card(whole):
        yield 0, len(run), "".join(whole)
        return
    for first, start in enumerate(groups):
        for last, end in enumerate(groups[first : first + 5], first + 1):
            if _is_card(whole[first:last]):
                yield start.start(), end.end(), "".join(whole[first:last])
            if len(end[0]) < 4:  # only a card's last group is short; dates and lists of sizes have many such
                break


def _is_card(groups: list[str]) -> bool:
    # A long group is a whole number, and does not become a card together with its neighbour.
    if not 13 <= sum(map(len, groups)) <= 19 or (len(groups) > 1 and max(map(len, groups)) >= 13):
        return False
    digits = [int(digit) for group in groups for digit in group]
    if len(digits) == 13 and (sum(digits[::2]) + 3 * sum(digits[1::2])) % 10 == 0:  # a barcode's check digit
        return False
    number = "".join(map(str, digits))
    issued = any(len(number) in lengths and re.match(start, number) for start, lengths in _ISSUERS.items())
    doubled = (digit * (1 + place % 2) for place, digit in enumerate(reversed(digits)))
    return issued and sum(value - 9 if value > 9 else value for value in doubled) % 10 == 0
