"""Plain text. Its headings are told by how people type them, and the rest is read like a printed page."""

import re
from collections.abc import Iterator
from unicodedata import east_asian_width

from baton.knowledge.files import decode
from baton.knowledge.formats.blocks import Block
from baton.knowledge.formats.front_matter import split_front_matter
from baton.knowledge.formats.structure import layout
from baton.knowledge.formats.structure.headings import NUMBERING, could_be_heading, is_question
from baton.knowledge.formats.structure.lines import BULLET, COUNTER, Line, Span, is_marker
from baton.knowledge.problems import BadFileError
from baton.language import lexicon
from baton.language.currencies import SIGNS

_SIZE = 2.0  # a letter is half as wide as it is high
_RULE = re.compile(r"[\s|+:]*(?:[-=_*~#─═][\s|+:]*){3,}")
_DECORATED = re.compile(r"(#{1,6}) +(.+?)[ #]*|([=*-]{2,}) *([^=*-].*?) *\3|【(.+)】")
_NUMBERED_IN_WORDS = lexicon.pattern("documents.numbered_heading", re.NOFLAG)
_ASKS = lexicon.compiled(rf"{lexicon.either('documents.question_label')}\s*[:：]\s*")
_ANSWERS = lexicon.compiled(rf"{lexicon.either('documents.answer_label')}\s*[:：]\s*")
_SPAN = re.compile(r"\S+(?:(?: {1,2}|(?<=[.!?]) {3})\S+)*")
_CELL_WIDTH = 1000


def read(data: bytes) -> list[Block]:
    front_matter, _, text = split_front_matter(decode(data))
    if re.search(r'(?m)^\s*"?[a-z_]+"? ?[:=]', front_matter):
        # Read as text, `audience: internal` would be published along with the rest.
        raise BadFileError("starts with front matter, which only Markdown has; change the file's ending to .md")
    return layout.blocks(list(_lines(f"{front_matter}{text}".splitlines())))


def _lines(typed: list[str]) -> Iterator[Line]:
    padded = ["", *(line.rstrip() for line in typed), "", ""]
    for number, raw in enumerate(padded[1:-2], 1):
        text, above, below = raw.strip(), padded[number - 1].strip(), padded[number + 1].strip()
        if not text or _RULE.fullmatch(text):
            continue
        spans, top = _spans(raw), number * 1.2 * _SIZE
        if len(spans) > 1:
            is_header_row = bool(_RULE.fullmatch(below)) and _is_break(above)
            yield Line(spans, top, _SIZE, is_header_row)
            continue
        text, scale, bold = _as_if_printed(text, above, below, below or padded[number + 2].strip())
        if text and spans:
            yield Line((spans[0]._replace(text=text),), top, scale * _SIZE, bold)


def _as_if_printed(text: str, above: str, below: str, following: str) -> tuple[str, float, bool]:
    """The text without its marks, how much larger than the body it would be printed, and whether in bold."""
    if decorated := _DECORATED.fullmatch(text):
        return decorated[2] or decorated[4] or decorated[5], 2 - 0.1 * len(decorated[1] or "##"), True
    if _RULE.fullmatch(below) and could_be_heading(text):
        return text, 1.9 if below[0] == "=" else 1.8, True
    if label := _ASKS.match(text):
        return text[label.end() :], 1, True
    if label := _ANSWERS.match(text):
        return text[label.end() :], 1, False
    return text, 1, (_is_break(above) or _follows_sentence(text, above)) and _is_heading(text, below, following)


def _is_break(line: str) -> bool:
    return not line or _RULE.fullmatch(line) is not None


def _follows_sentence(text: str, above: str) -> bool:
    """Without an empty line above it, only a question, a line in capitals or a chapter is plainly a heading."""
    if _NUMBERED_IN_WORDS.match(text):
        return True
    return above.isupper() or (above.endswith((".", "。")) and (is_question(text) or text.isupper()))


def _is_heading(text: str, below: str, following: str) -> bool:
    if not could_be_heading(text) or BULLET.match(text) or text[0].islower() or below[:1].islower():
        return False
    if is_question(text) or text.isupper() or _NUMBERED_IN_WORDS.match(text):
        return True
    if layout.LABEL.match(text) or (COUNTER.match(text) and (COUNTER.match(following) or not following)):
        return False
    # A figure makes it a fact, such as "Free delivery over £50".
    if re.search(rf"(?<![\w-])[{SIGNS}]?\d", NUMBERING.sub("", text, count=1)) and len(text.split()) > 3:
        return False
    if BULLET.match(following) or COUNTER.match(following):
        return not text.endswith((":", "："))
    if not below:
        return True
    return _width(text) <= 32 and _width(below) > _width(text) + 10


def _spans(line: str) -> tuple[Span, ...]:
    text = line.strip()
    cells = re.split(r"\t+|\|", line.strip(" ").removeprefix("|"))
    if sum(bool(cell.strip()) for cell in cells) > 1 and not is_marker(text.split()[0]):
        # Tabs and bars part cells without lining them up.
        return tuple(Span(n * _CELL_WIDTH, n * _CELL_WIDTH + 1, c.strip()) for n, c in enumerate(cells) if c.strip())
    line = line.expandtabs(4).replace("\xa0", " ").replace("\u3000", "  ")
    found = [Span(_width(line[: m.start()]), _width(line[: m.end()]), m[0]) for m in _SPAN.finditer(line[:500])]
    if len(found) < 2 or len(line) > 500 or is_marker(found[0].text):
        return (Span(len(line) - len(line.lstrip()), _width(line), text),)
    return tuple(found)


def _width(text: str) -> int:
    return len(text) if text.isascii() else sum(1 + (east_asian_width(letter) in "WF") for letter in text)
