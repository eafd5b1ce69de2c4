"""Text that is struck out in a PDF, where a line is simply drawn through it or a reviewer's mark lies over it."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Sequence
from typing import NamedTuple

import pdfplumber.page

from baton.knowledge.formats.pdf.columns import Word

_THICKEST = 2.5  # points; anything thicker is shading
_MIDDLE = 0.25, 0.68  # of a letter's height from its top; an underline lies lower


class _Stroke(NamedTuple):
    height: float
    left: float
    right: float


def strike_out(words: Sequence[Word], page: pdfplumber.page.Page) -> None:
    """Empties the text of the letters that are struck out."""
    strokes = sorted(_strokes(page))
    heights = [stroke.height for stroke in strokes]
    for word in words:
        top, bottom = (word["top"] + share * word["height"] for share in _MIDDLE)
        through = strokes[bisect_left(heights, top) : bisect_right(heights, bottom)]
        if through := [stroke for stroke in through if stroke.left < word["x1"] and word["x0"] < stroke.right]:
            word["chars"] = [{**char, "text": ""} if _is_struck(char, through) else char for char in word["chars"]]
            word["text"] = "".join(char["text"] for char in word["chars"])


def _is_struck(char: Word, strokes: Sequence[_Stroke]) -> bool:
    return any(stroke.left <= (char["x0"] + char["x1"]) / 2 <= stroke.right for stroke in strokes)


def _strokes(page: pdfplumber.page.Page) -> Iterator[_Stroke]:
    for shape in (*page.lines, *page.rects, *page.curves):
        if shape["height"] <= _THICKEST < shape["width"]:
            yield _Stroke((shape["top"] + shape["bottom"]) / 2, shape["x0"], shape["x1"])
    for mark in page.annots:
        if getattr(mark["data"].get("Subtype"), "name", "") == "StrikeOut":
            # Four corners for each line that it covers, measured from the foot of the page.
            points = mark["data"].get("QuadPoints") or mark["data"]["Rect"] * 2
            for start in range(0, len(points) - 7, 8):
                xs, ys = points[start : start + 8 : 2], points[start + 1 : start + 8 : 2]
                yield _Stroke(page.height - sum(ys) / 4, min(xs), max(xs))
