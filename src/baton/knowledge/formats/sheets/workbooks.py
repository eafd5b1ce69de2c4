"""Excel workbooks, read into rows of text as Excel shows it."""

import re
import warnings
from collections.abc import Iterator, Sequence
from datetime import datetime, time
from io import BytesIO
from typing import Any, cast
from xml.etree.ElementTree import iterparse

from baton.knowledge.formats import office
from baton.knowledge.formats.sheets.rows import Sheet, limited
from baton.knowledge.problems import BadFileError
from baton.language.currencies import SIGNS
from baton.language.text import clean

MAX_COLUMNS = 256
_EXCEL_ROWS = 2**20
_FORMAT_TEXT = re.compile(rf'"([^"]*)"|\[\$([^\]-]*)[^\]]*\]|\\(.)|([{SIGNS}%])|\[[^\]]*\]|[_*].')


def read_workbook(stream: BytesIO, max_rows: int, without_struck: bool) -> list[Sheet]:
    from openpyxl import load_workbook  # slow to load, and most shops have only CSV

    try:
        # It warns of styles and extensions that it would lose on saving, and nothing is saved.
        with warnings.catch_warnings(action="ignore"):
            book = load_workbook(stream, read_only=True, data_only=True, rich_text=without_struck)
            return [
                _worksheet(sheet, max_rows, without_struck)
                for sheet in book.worksheets
                if sheet.sheet_state == "visible"
            ]
    except BadFileError:
        raise
    except Exception as error:  # openpyxl has no error type of its own for a damaged file
        raise office.damaged(".xlsx") from error


def _worksheet(sheet: Any, max_rows: int, without_struck: bool) -> Sheet:
    from openpyxl.utils import range_boundaries

    sheet.reset_dimensions()  # exporters often state a wrong size
    texts = (
        map(_unstruck, _rich_rows(sheet)) if without_struck else ([_cell_text(c) for c in row] for row in sheet.rows)
    )
    rows = dict(limited(((line, _trimmed(cells, line)) for line, cells in enumerate(texts, 1)), max_rows))
    width = max(map(len, rows.values()), default=0)
    for cells in rows.values():
        cells += [""] * (width - len(cells))
    # The streaming reader, which alone is fast enough for an order book, reports neither merged nor hidden cells.
    with sheet._get_source() as source:
        xml = source.read()
    for merged in re.findall(rb'mergeCell ref="([A-Z]+\d+:[A-Z]+\d+)"', xml):
        _fill(rows, *(bound or 1 for bound in range_boundaries(merged.decode())))
    columns = (dict(re.findall(rb'(\w+)="(\w+)"', tag)) for tag in re.findall(rb"<col [^>]*>", xml))
    hidden = [range(int(c[b"min"]) - 1, int(c[b"max"])) for c in columns if c.get(b"hidden") in (b"1", b"true")]
    return Sheet(sheet.title, list(rows.items()), frozenset(n for n in range(width) if any(n in r for r in hidden)))


def _rich_rows(sheet: Any) -> Iterator[list[Any]]:
    """The streaming reader flattens the text that is stored in a cell itself, so that is parsed once more."""
    from openpyxl.cell.rich_text import CellRichText

    rich = {}
    with sheet._get_source() as source:
        for _, element in iterparse(source):
            if element.tag.endswith("}c") and element.find("{*}is/{*}r") is not None:
                rich[element.get("r")] = CellRichText.from_tree(cast("Any", element.find("{*}is")))
            elif element.tag.endswith("}row"):
                element.clear()
    for cells in sheet.rows:
        for cell in (cell for cell in cells if cell.value):
            cell._value = rich.get(cell.coordinate, cell.value)
        yield cells


def _unstruck(cells: Sequence[Any]) -> list[str]:
    """A row goes altogether if its label or question is struck out, or if nothing else is left of it."""
    whole = [_cell_text(cell) for cell in cells]
    left = [text and _unstruck_text(cell, text) for cell, text in zip(cells, whole, strict=True)]
    filled = [(text, kept) for text, kept in zip(whole, left, strict=True) if text]
    lost = [n for n, (_, kept) in enumerate(filled) if not kept]
    if lost and (lost[0] == 0 or len(filled) - len(lost) < 2 or any(filled[n][0].endswith(("?", "？")) for n in lost)):
        return []
    return left


def _unstruck_text(cell: Any, text: str) -> str:
    if not isinstance(cell.value, list):
        return "" if cell.font.strike else text
    # A run with no font of its own has the cell's.
    kept = "".join(str(run) for run in cell.value if not getattr(run, "font", cell.font).strike)
    return re.sub(" {2,}", " ", _plain(kept))


def _trimmed(cells: list[str], line: int) -> list[str]:
    if line > _EXCEL_ROWS:  # every row up to a damaged number would be made up, one by one
        raise office.damaged(".xlsx")
    if any(cells[MAX_COLUMNS:]):
        raise BadFileError(f"has more than {MAX_COLUMNS} columns; remove those that are not needed", line)
    while cells and not cells[-1]:
        cells.pop()
    return cells


def _fill(rows: dict[int, list[str]], left: int, top: int, right: int, bottom: int) -> None:
    """A merged cell holds for each row and column that it covers. One that is alone in its row is a title."""
    if sum(map(bool, rows.get(top, []))) > 1 and left <= len(rows[top]):
        for line in range(top, min(bottom, next(reversed(rows))) + 1):
            if cells := rows.get(line):
                cells[left - 1 : right] = [rows[top][left - 1]] * len(cells[left - 1 : right])


def _cell_text(cell: Any) -> str:
    value = cell.value
    if value is None or cell.data_type == "e":
        return ""
    if isinstance(value, bool):
        return str(value).upper()
    if isinstance(value, int | float):
        return _number_text(value, cell.number_format or "")
    if isinstance(value, datetime) and value.time() == time():
        return value.date().isoformat()
    if isinstance(value, time) and not value.second:
        return value.isoformat("minutes")
    return _plain(str(value))


def _plain(text: str) -> str:
    return clean(text).replace("_x000D_", "").replace("\xa0", " ").strip()


def _number_text(value: float, number_format: str) -> str:
    """As Excel shows it, with its decimals, leading zeros and unit, but without separators of thousands."""
    shown = number_format.split(";")[0]
    masked = _FORMAT_TEXT.sub(lambda text: " " * len(text[0]), shown)
    digits = re.search(r"([#0,]*[#0])(?:\.(0*)#*)?|General", masked)
    if not digits or re.search("[Ee][+-]|/", masked):
        return f"{value:.15g}"
    value *= 100 if "%" in re.sub(r'"[^"]*"|\\.', "", shown) else 1
    number = f"{value:.{len(digits[2])}f}" if digits[2] else str(value) if isinstance(value, int) else f"{value:.15g}"
    before, after = (
        _FORMAT_TEXT.sub(lambda text: "".join(filter(None, text.groups())), side)
        for side in (shown[: digits.start()], shown[digits.end() :])
    )
    return f"{before}{number.zfill((digits[1] or '').count('0'))}{after}".strip()
