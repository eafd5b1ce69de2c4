"""Finds a quoted statement in a passage, though an edit or Baton's reading of the file may have retouched it."""

import re
from collections.abc import Iterator

import regex
from rapidfuzz.distance import OSA

from baton.knowledge.passages import Passage
from baton.language.negation import denies
from baton.language.text import fold, sentences, stem, words

Span = tuple[int, int]
_CELL_PART = re.compile(r"(.+?)(: |; |$)")
_MARKER = r" *(?:[-*•] |\d+\. )?"  # of an item in a list
_LINE = re.compile(rf"(?m)^{_MARKER}(.+)")
_TOKEN = regex.compile(r"\p{Han}|(?<![\w-])-?\d+(?:[.,:]\d+)*|\d+|[^\W\d\p{Han}]+|[\p{S}%?]")
_CAPITALS = re.compile(r"\b[A-Z]{2,3}\b")
_MAX_SMALL_WORDS = 2
_LONG_WORD = 6  # letters; among shorter words, one slip too often makes another word


def says(passage: Passage, quote: str) -> bool:
    return " ".join(quote.split()) in " ".join(passage.text.split()) or bool(places_in(passage, quote))


def places_in(passage: Passage, quote: str) -> list[Span]:
    if passage.kind == "row" and (_is_same_row(passage.text, quote) or _is_same_row(quote, passage.text)):
        return [(0, len(passage.text))]
    return places(passage.text, quote)


def places(text: str, quote: str) -> list[Span]:
    """Only whole statements count, since "Returns are free." is not said by "No returns are free."."""
    exact = r"\s+".join(map(re.escape, quote.split())) or re.escape(quote)
    found = re.finditer(rf"(?m)(?:^{_MARKER}|(?<=[.!?。！？:：\"”)）]) *){exact}(?![a-z0-9])", text)
    if spans := [match.span() for match in found]:
        return spans
    wanted = [quote[start:end] for _, start, end in _statements(quote)]
    alike = [
        [(opening, end) for opening, start, end in _statements(text) if is_same_statement(text[start:end], statement)]
        for statement in wanted
    ]
    return sorted({span for spans in alike for span in spans}) if all(alike) else []


def is_same_statement(first: str, second: str) -> bool:
    """Case, punctuation, endings, a slip in a long word, and a "the" or "all" more or less make no difference.

    Any other word or number does, since the edit may be the one that makes the statement true.
    """
    shorter, longer = sorted((_TOKEN.findall(fold(text)) for text in (first, second)), key=len)
    if not shorter or len(longer) - len(shorter) > _MAX_SMALL_WORDS:
        return False
    matched = 0
    for token in longer:
        if matched < len(shorter) and _is_same_word(token, shorter[matched]):
            matched += 1
        elif words(token) or not token.isalpha():
            return False
    # "US" is no small word, though "us" is.
    same_codes = all(fold(code) in shorter for code in _CAPITALS.findall(f"{first} {second}"))
    return matched == len(shorter) and same_codes and denies(first) == denies(second)


def _is_same_word(first: str, second: str) -> bool:
    may_slip = (first + second).isalpha() and min(len(first), len(second)) >= _LONG_WORD
    return stem(first) == stem(second) or (may_slip and OSA.distance(first, second) == 1)


def _statements(text: str) -> Iterator[tuple[int, int, int]]:
    """Where each sentence opens, with the marker of its item; where its words start; and where it ends."""
    for line in _LINE.finditer(text):
        opening, end = line.start(), line.start(1)
        for sentence in sentences(line[1]):
            if (start := text.find(sentence, end)) >= 0:
                end = start + len(sentence)
                yield opening, start, end
                opening = end


def _is_same_row(row: str, longer: str) -> bool:
    """Whether `longer` is the row with more of its columns named: "Item: Weight; Value: 42 g" is "Weight: 42 g"."""
    parts = [part for part, _ in _CELL_PART.findall(row)]
    for part, ending in _CELL_PART.findall(longer):
        if parts[:1] == [part]:
            parts.pop(0)
        elif ending != ": ":
            return False
    return not parts
