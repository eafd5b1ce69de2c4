"""What the sender of a mail has newly written: without the quoted history, the greeting and the signature."""

import re
from itertools import pairwise, takewhile

from email_reply_extractor import clean_for_scoring, extract_new_text

_WRAPPED = range(55, 81)  # the length of a line that a mail program has broken
_CARD_LINES, _CARD_WORDS = 12, 8
_FACT = re.compile(r"[\d@]|\w\w\.\w\w")  # a number, or an address for mail or on the web
_LIST_ITEM = re.compile(r"\s*([-*•]|\d+[.)])\s")
# Outlook's history follows this heading and is not inside it, which is all that the library drops.
_OUTLOOK_HISTORY = re.compile(r'<div id="?divRplyFwdMsg')
# The library knows how a history begins in only a few languages. These go by its shape, which is the same in all:
# Outlook's four or more labelled lines, the first with the sender, or a line with the sender that ends in a colon.
_SENDER = r"[<\[][^\s<>@]{1,80}@[^\s<>@]{1,255}[>\]]"
_LABEL = r"[^\n:：>]{1,20}[:：]"
_HEADER_BLOCK = re.compile(rf"\n(_+\n)?{_LABEL}.{{0,200}}{_SENDER}.*(\n{_LABEL}.*){{3}}")
_ATTRIBUTION = re.compile(rf"^.{{0,200}}{_SENDER}.{{0,60}}\n?.{{0,20}}[:：] *\n(?=\s{{0,5}}>)", re.M)


def new_text(plain: str, html: str) -> str:
    written = extract_new_text(_ATTRIBUTION.sub("", plain), html_body=_OUTLOOK_HISTORY.split(html)[0]).text
    written = _HEADER_BLOCK.split(written, maxsplit=1)[0]
    return _unwrapped(_without_card(_without_frame(written))).strip()


def _without_frame(text: str) -> list[str]:
    """The library also takes a line such as "Address: 5 High Street" for a signature, wherever it stands.

    A customer may mean just that line. So only the first line and the end are dropped, and the end begins with a line
    that states no fact, such as "Kind regards". A mail that is nothing but "Thanks!" stays as it is.
    """
    lines, frame = text.split("\n"), set(clean_for_scoring(text).ignored_lines)
    last = [*takewhile(lambda n: n in frame or not lines[n].strip(), reversed(range(len(lines))))]
    end = min((n for n in last if n in frame and not _FACT.search(lines[n])), default=len(lines))
    start = int(0 in frame and len(lines[0].split()) <= 4 and not _FACT.search(lines[0]))
    return lines[start:end] if "".join(lines[start:end]).strip() else lines


def _without_card(lines: list[str]) -> list[str]:
    """The library sees "Kind regards" and a name only at the very end, and not above a job title and a firm's address.

    Such a card has several short lines, asks nothing, and ends with a number or an address.
    """
    filled = [n for n, line in enumerate(lines) if line.strip()]
    for farewell, name in pairwise(filled[1:][-_CARD_LINES:-2]):
        is_card = all(len(line.split()) <= _CARD_WORDS and "?" not in line for line in lines[name:])
        if not is_card or not _FACT.search(lines[filled[-1]]) or _FACT.search(lines[farewell] + lines[name]):
            continue
        if {farewell, name} <= set(clean_for_scoring("\n".join(lines[: name + 1])).ignored_lines):
            return lines[:farewell]
    return lines


def _unwrapped(lines: list[str]) -> str:
    """A line break in mid-sentence would be read as the end of a question."""
    pieces = []
    for line, following in zip(lines, [*lines[1:], ""], strict=True):
        goes_on = len(line) in _WRAPPED and following.strip() and not _LIST_ITEM.match(following)
        pieces += [line.rstrip(), " " if goes_on else "\n"]
    return "".join(pieces)
