"""One page of a PDF, as lines and the rows of ruled tables, in reading order."""

import re
from collections import Counter
from collections.abc import Sequence
from itertools import pairwise
from typing import Any, NamedTuple

import pdfplumber.page
from pdfplumber.table import Table

from baton.knowledge.formats.blocks import RAISED
from baton.knowledge.formats.pdf.columns import Word, by_columns, by_place, is_level
from baton.knowledge.formats.pdf.strikes import strike_out
from baton.knowledge.formats.structure.lines import Line, Row, Span, is_marker

MAX_RULES = 3000  # more lines than this are a drawing, in which looking for tables takes minutes
_BOLD = re.compile("(?i)bold|black|heavy|demi|cmbx")
_Box = tuple[float, float, float, float]


class Page(NamedTuple):
    parts: list[Line | Row]
    height: float
    is_picture: bool


def read_page(page: pdfplumber.page.Page) -> Page:
    plain = page.filter(_is_plain)
    # In the order that they were written, which keeps columns apart.
    words = plain.extract_words(use_text_flow=True, return_chars=True, x_tolerance_ratio=0.15, y_tolerance=6)
    # Some programs make bold type by printing it twice.
    words = list({(word["text"], round(word["x0"] / 2), round(word["top"] / 2)): word for word in words}.values())
    strike_out(words, page)
    tables: list[tuple[float, list[Row]]] = []
    for found in plain.find_tables() if len(plain.edges) <= MAX_RULES else []:
        if rows := _rows(found, [word for word in words if _is_in(word, found.bbox)], page.page_number):
            tables.append((found.bbox[1], rows))
            words = [word for word in words if not _is_in(word, found.bbox)]
    lines = _lines(words, page.page_number)
    if not _has_columns(lines):
        lines = _lines(by_columns(words), page.page_number)
    parts: list[Line | Row] = list(lines)
    for top, rows in tables:
        at = next((n for n, part in enumerate(parts) if isinstance(part, Line) and part.top > top), len(parts))
        parts[at:at] = rows
    return Page(parts, page.height, is_picture(page))


def is_picture(page: pdfplumber.page.Page) -> bool:
    pictured = sum(image["width"] * image["height"] for image in page.images) > page.width * page.height / 2
    return bool(pictured) and sum(len(char["text"].strip()) for char in page.chars if _is_plain(char)) < 80


def _is_plain(thing: dict[str, Any]) -> bool:
    """Not a slanted watermark, a drawing, or the shading behind a cell."""
    if thing["object_type"] == "char":
        return bool(abs(thing["matrix"][1]) <= 0.1 * abs(thing["matrix"][0]) and thing["size"] >= 1)
    if thing["object_type"] == "rect":
        return bool(thing["stroke"] or min(thing["width"], thing["height"]) < 3)
    return bool(thing["object_type"] == "line")


def _is_in(word: Word, box: _Box) -> bool:
    return bool(
        box[0] <= (word["x0"] + word["x1"]) / 2 < box[2] and box[1] <= (word["top"] + word["bottom"]) / 2 < box[3]
    )


def _has_columns(lines: Sequence[Line]) -> bool:
    """Whether the writing goes back up the page to carry on beside earlier prose."""
    prose = [line for line in lines if len(line.spans) == 1 and line.right - line.left > 10 * line.size]
    return any(b.top < a.top - a.size and b.left > a.right for a, b in pairwise(prose))


def _lines(words: Sequence[Word], page: int) -> list[Line]:
    runs: list[list[Word]] = []
    for word in words:
        if not runs or not is_level(runs[-1][-1], word) or word["x0"] < runs[-1][-1]["x0"]:
            runs.append([])
        runs[-1].append(word)
    return [_line(run, page) for run in runs if any(word["text"] for word in run)]


def _line(words: Sequence[Word], page: int) -> Line:
    chars = [char for word in words for char in word["chars"]]
    letters = [char for char in chars if char["text"].isalpha()] or chars
    size = Counter(round(char["size"] * 2) / 2 for char in letters).most_common(1)[0][0]
    usual = next(char for char in letters if round(char["size"] * 2) / 2 == size)
    spans: list[Span] = []
    for word in words:
        text = _with_raised(word, size, usual["bottom"])
        # A sign that its font does not name is, alone at the start of a line, a bullet.
        text = re.sub(r"\(cid:\d+\)", "•" if not spans and len(word["chars"]) == 1 else "\ufffd", text)
        if spans and (word["x0"] - spans[-1].right < 1.1 * size or (len(spans) == 1 and is_marker(spans[0].text))):
            # A word that is struck out has no text, but keeps its place, so that the gap is not taken for a column.
            spans[-1] = Span(spans[-1].left, word["x1"], f"{spans[-1].text} {text}".strip())
        else:
            spans.append(Span(word["x0"], word["x1"], text))
    bold = all(_BOLD.search(str(char["fontname"])) for char in letters)
    return Line(tuple(span for span in spans if span.text), usual["top"], size, bold, page)


def _with_raised(word: Word, size: float, baseline: float) -> str:
    """Writes small, raised characters as superscripts. Otherwise the footnote mark in "$50¹" would read as $501."""
    raised = [char["size"] < 0.85 * size and char["bottom"] < baseline - 0.2 * size for char in word["chars"]]
    if not any(raised):
        return str(word["text"])
    return "".join(char["text"].translate(RAISED if up else {}) for char, up in zip(word["chars"], raised, strict=True))


def _rows(table: Table, words: Sequence[Word], page: int) -> list[Row]:
    """Nothing for a mere box around text. A merged cell is given in each place that it covers."""
    cells = {box: _lines(by_place([word for word in words if _is_in(word, box)]), page) for box in table.cells}
    lefts, tops = (sorted({box[side] for box, lines in cells.items() if lines}) for side in (0, 1))
    if len(lefts) < 2:
        return []
    rows: list[Row] = []
    for top in tops:
        level = [box for box in cells if box[1] <= top < box[3]]
        row = [next((cells[box] for box in level if box[0] <= left < box[2]), []) for left in lefts]
        bold = all(line.bold for cell in row for line in cell)
        rows.append(Row([[line.text for line in cell] for cell in row], bold, page, opens_table=not rows))
    return rows
