"""What the sender of a mail has newly written: without the quoted history, the greeting and the signature."""

import re
from itertools import takewhile

from email_reply_extractor import clean_for_scoring, extract_new_text

_WRAPPED = range(55, 81)  # the length of a line that a mail program has broken
_FACT = re.compile(r"[\d@]|://")
_LIST_ITEM = re.compile(r"\s*([-*•]|\d+[.)])\s")
# Outlook's history follows this heading and is not inside it, which is all that the library drops.
_OUTLOOK_HISTORY = re.compile(r'<div id="?divRplyFwdMsg')


def new_text(plain: str, html: str) -> str:
    written = extract_new_text(plain, html_body=_OUTLOOK_HISTORY.split(html)[0]).text
    return _unwrapped(_without_frame(written)).strip()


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


def _unwrapped(lines: list[str]) -> str:
    """A line break in mid-sentence would be read as the end of a question."""
    pieces = []
    for line, following in zip(lines, [*lines[1:], ""], strict=True):
        goes_on = len(line) in _WRAPPED and following.strip() and not _LIST_ITEM.match(following)
        pieces += [line.rstrip(), " " if goes_on else "\n"]
    return "".join(pieces)
