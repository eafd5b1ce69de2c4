"""Plain-text rules: sentences, search terms and masking."""

import hashlib
import re
import unicodedata
from collections.abc import Iterator

import sentencex
import Stemmer

from baton.language import lexicon
from baton.language.languages import DEFAULT_LANGUAGE, LANGUAGES, UNSPACED, Language, built_in, listed, while_listed
from baton.language.telling import language_of as language_of

WORD = re.compile(rf"[^\W\d_{UNSPACED}]+")  # in a language with spaces
_UNSPACED = re.compile(f"[{UNSPACED}]")
_TOKEN = re.compile(rf"[{UNSPACED}]+|\d+(?:[.:]\d+)+|[^\W_{UNSPACED}]+")
_INVISIBLE = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\xad\u200b\u202a-\u202e\u2060\u2066-\u2069\ufeff\ud800-\udfff]")
_LINE_BREAK = re.compile("\r\n|[\r\x0b\x0c\x85]")
_DIGIT_RUN = r"(?<![0-9A-Za-z])\d(?:[\s.\-‐‑–—]{0,3}\d){12,}"
_IS = rf"(?:{lexicon.either('text.before_long_number')}|[\s.:：#]){{0,8}}"
# One in ten of all long numbers passes a card's check digit. These are known to be something else.
_OTHER_NUMBER = (
    r"https?://[!-~]+"
    rf"|{lexicon.either('text.long_number')}{_IS}\d{{13,}}"
    # People do give the card that paid for an order, so there a number of a card's usual length is not spared.
    rf"|{lexicon.either('text.purchase_number')}{_IS}(?!(?:\d{{14,16}}|62\d{{17}})(?!\d))\d{{13,}}"
    r"|(?<!\d)9[1-5]\d\d(?: \d{4}){4} \d\d(?![\s/]?\d)"  # a parcel of the US postal service
)
_LONG_NUMBER = lexicon.compiled(f"(?P<other>{_OTHER_NUMBER})|{_DIGIT_RUN}", re.IGNORECASE)
# How cards' numbers start, and their lengths. An IMEI has 15 digits and the same check digit, but starts otherwise.
_ISSUERS = {
    "4": (13, 16, 17, 18, 19),  # Visa
    "5[1-5]|2[2-7]": (16,),  # Mastercard
    "3[47]": (15,),  # American Express
    "3[0689]": (14, 16, 17, 18, 19),  # Diners Club
    "35(?:2[89]|[3-8])|220[0-4]|8[12]|9792": range(16, 20),  # JCB, Mir, RuPay, Troy
    "5[06-9]|6": range(13, 20),  # Maestro, Discover, UnionPay
}
_FRAGMENT = 4  # letters; on a real help centre, three and five both found less
_STOP_PATTERNS = lexicon.pattern("text.stop_patterns", re.NOFLAG)


def clean(text: str) -> str:
    """Drop control and invisible characters; keep line breaks and tabs."""
    return _INVISIBLE.sub("", _LINE_BREAK.sub("\n", text))


def fold(text: str) -> str:
    """The form in which two texts are compared: width, case, apostrophes and spacing aside."""
    return " ".join(unicodedata.normalize("NFKC", text).replace("'", "").replace("’", "").casefold().split())


def digest(*pieces: str) -> str:
    return hashlib.sha256("\0".join(pieces).encode()).hexdigest()[:32]


def has_unspaced(text: str) -> bool:
    """Whether it has a letter of a language that puts no spaces between words."""
    return _UNSPACED.search(text) is not None


def written_in(text: str) -> Language:
    """The language in which to add a word or a full stop. One letter of a language without spaces decides it."""
    unspaced = (language for language in LANGUAGES.values() if not language.spaces and language.word.search(text))
    return next(unspaced, None) or built_in(language_of(text) or DEFAULT_LANGUAGE)


def sentences(text: str) -> list[str]:
    found = (
        s.strip() for line in text.splitlines() for s in sentencex.segment(language_of(line) or DEFAULT_LANGUAGE, line)
    )
    return [s for s in found if s]


@while_listed
def stem(word: str) -> str:
    """One word does not show its language, and must have one stem in a question and in a document.

    So each of the workspace's stemmers takes its turn. One leaves a word in another script as it is. Accents go first,
    since customers leave them out.
    """
    for code in listed():
        word = built_in(code).spellings(word)[-1]
    for stemmer in dict.fromkeys(built_in(code).stemmer for code in (*listed(), DEFAULT_LANGUAGE)):
        word = Stemmer.Stemmer(stemmer, 0).stemWord(word)  # it holds state, so threads may not share one
    return word


def words(text: str) -> list[str]:
    """The words that carry meaning. Text without spaces becomes overlapping pairs of characters."""
    found: list[str] = []
    stop_words = lexicon.vocabulary("text.stop_words")
    for token in _TOKEN.findall(_STOP_PATTERNS.sub(" ", fold(text))):
        if has_unspaced(token):
            found += [token[i : i + 2] for i in range(max(1, len(token) - 1))]
        elif token not in stop_words:
            found.append(token)
    return found


def terms(text: str) -> list[str]:
    """What the keyword index matches on: stems, and in text without spaces single characters as well as pairs."""
    return [stem(word) for word in words(text) if len(word) > 1 or not has_unspaced(word)] + _UNSPACED.findall(
        _STOP_PATTERNS.sub("", text)
    )


def fragments(term: str, language: str) -> list[str]:
    """Where a language joins words, a search also matches on runs of letters, so "battery" finds "batterycharger"."""
    if not (built_in(language).compounds and term.isalpha()):
        return []
    return [f"{term[n : n + _FRAGMENT]}-" for n in range(len(term) - _FRAGMENT + 1)]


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
