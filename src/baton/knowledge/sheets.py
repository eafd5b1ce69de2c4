"""CSV, TSV and Excel files as people save them, read into rows of text."""

import csv
import re
import warnings
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import datetime, time
from io import StringIO
from itertools import islice
from typing import Any

from baton.knowledge.files import decode
from baton.knowledge.formats import office
from baton.knowledge.problems import BadFileError
from baton.language.text import clean

MAX_ROWS = 500_000
MAX_COLUMNS = 256
MAX_XML_BYTES = 200 * 2**20
_EXCEL_ROWS = 2**20
_TOP_ROWS = 50  # where the header is looked for
_SEP_LINE = re.compile(r'(?i)"?sep=(.)"?[,;\t ]*(?=\n)')
_FORMAT_TEXT = re.compile(r'"([^"]*)"|\[\$([^\]-]*)[^\]]*\]|\\(.)|([$€£¥%])|\[[^\]]*\]|[_*].')
Row = tuple[int, list[str]]


@dataclass(frozen=True)
class Sheet:
    name: str  # empty for CSV
    rows: list[Row]  # each with its line number; none is empty
    hidden_columns: frozenset[int] = frozenset()


def read_sheets(data: bytes, ending: str, expected: Sequence[str] = (), max_rows: int = MAX_ROWS) -> list[Sheet]:
    """The visible sheets. `expected` column names help to tell the delimiter."""
    if ending.lower() == ".xlsx":
        return _workbook(data, max_rows)
    if ending.lower() not in (".csv", ".tsv", ".txt"):
        raise BadFileError("is not a kind of sheet that Baton reads; save it as .csv or .xlsx")
    text = clean(decode(data)).replace("\xa0", " ")
    if declared := _SEP_LINE.match(text):
        text, delimiter = text[declared.end() :], declared[1]
    else:
        delimiter = max("\t;,|", key=lambda candidate: _fit(text[:100_000], candidate, expected))
    return [Sheet("", _limited(_csv_rows(text, delimiter), max_rows))]


def read_records(
    data: bytes, ending: str, required: Sequence[str], optional: Sequence[str] = ()
) -> list[tuple[int, dict[str, str]]]:
    """Each row below the header, with its line number, keyed by names such as `order_id`.

    A header is matched to `required` and `optional` by its letters alone, so `E-mail` is `email`. A workbook gives
    the rows of every visible sheet that has the required columns.
    """
    sheets = [sheet.rows for sheet in read_sheets(data, ending, required) if sheet.rows]
    if not sheets:
        raise BadFileError(f"is empty; its first line should name the columns {', '.join(required)}")
    tables = [(min(rows[:_TOP_ROWS], key=lambda row: len(_missing(row[1], required))), rows) for rows in sheets]
    line, best = min((header for header, _ in tables), key=lambda header: len(_missing(header[1], required)))
    if missing := _missing(best, required):
        found = ", ".join(filter(None, best))[:200]
        raise BadFileError(f"has no column {', '.join(f'`{name}`' for name in missing)}; it has: {found}", line)
    known = {_letters(name): name for name in (*required, *optional)}
    return [
        record
        for header, rows in tables
        if not _missing(header[1], required)
        for record in _records(header, rows[rows.index(header) + 1 :], known)
    ]


def _records(header: Row, rows: list[Row], known: dict[str, str]) -> Iterator[tuple[int, dict[str, str]]]:
    names = [known.get(_letters(cell)) or re.sub(r"[\W_]+", "_", cell.lower()).strip("_") for cell in header[1]]
    if doubled := [name for name, count in Counter(names).items() if name and count > 1]:
        raise BadFileError(f"has the column `{doubled[0]}` twice; rename or remove one", header[0])
    for line, cells in without_overflow(header[1], rows):
        # Exports that were pasted together repeat their header.
        if cells != header[1]:
            record = dict(zip(names, cells + [""] * (len(names) - len(cells)), strict=False))
            record.pop("", None)
            yield line, record


def without_overflow(header: Sequence[str], rows: list[Row]) -> list[Row]:
    """Refuses a row that is longer than its header, since a stray delimiter has moved its cells to other columns."""
    # Some programs end every row but the header with a delimiter.
    width = max(len(header), min((len(cells) for _, cells in rows if list(header) != cells), default=0))
    for line, cells in rows:
        if len(cells) > width or any(cells[len(header) :]):
            cause = f"has {len(cells)} cells in this row but {len(header)} columns; put a cell that holds"
            raise BadFileError(f'{cause} the delimiter in "double quotes"', line)
    return rows


def _letters(name: str) -> str:
    return re.sub(r"[\W_]", "", name.lower())


def _missing(cells: Sequence[str], required: Sequence[str]) -> list[str]:
    found = set(map(_letters, cells))
    return [name for name in required if _letters(name) not in found]


def _limited(rows: Iterator[Row], max_rows: int) -> list[Row]:
    kept = list(islice((row for row in rows if any(row[1])), max_rows + 1))
    if len(kept) > max_rows:
        raise BadFileError(f"has more than {max_rows:,} rows; split it or remove old rows", kept[-1][0])
    return kept


def _fit(text: str, delimiter: str, expected: Sequence[str]) -> tuple[int, float, int]:
    """The right delimiter shows the expected columns, splits most rows, and splits them alike."""
    reader = csv.reader(StringIO(text), delimiter=delimiter, skipinitialspace=True)
    rows = list(islice(filter(None, reader), _TOP_ROWS)) or [[]]
    widths = Counter(len(row) for row in rows if len(row) > 1)
    width, alike = widths.most_common(1)[0] if widths else (1, 0)
    return -min(len(_missing(row, expected)) for row in rows), (widths.total() + alike) / len(rows), width


def _csv_rows(text: str, delimiter: str) -> Iterator[Row]:
    # Strict, or a quote that is never closed would swallow the rows after it. Only padding after a quote is forgiven.
    text = re.sub(rf'" +(?={re.escape(delimiter)}|\n|\Z)', '"', text)
    reader = csv.reader(StringIO(text), delimiter=delimiter, skipinitialspace=True, strict=True)
    line = 1
    try:
        for cells in reader:
            yield line, [cell.strip() for cell in cells]
            line = reader.line_num + 1
    except csv.Error as error:
        raise BadFileError(f'has a stray or unclosed " in this row ({error})', line) from error


def _workbook(data: bytes, max_rows: int) -> list[Sheet]:
    from openpyxl import load_workbook  # slow to load, and most shops have only CSV

    stream = office.checked(data, ".xlsx", MAX_XML_BYTES)
    try:
        # It warns of styles and extensions that it would lose on saving, and nothing is saved.
        with warnings.catch_warnings(action="ignore"):
            book = load_workbook(stream, read_only=True, data_only=True)
            return [_worksheet(sheet, max_rows) for sheet in book.worksheets if sheet.sheet_state == "visible"]
    except BadFileError:
        raise
    except Exception as error:  # openpyxl has no error type of its own for a damaged file
        raise office.damaged(".xlsx") from error


def _worksheet(sheet: Any, max_rows: int) -> Sheet:
    from openpyxl.utils import range_boundaries

    sheet.reset_dimensions()  # exporters often state a wrong size
    texts = ([_cell_text(cell) for cell in cells] for cells in sheet.iter_rows())
    rows = dict(_limited(((line, _trimmed(cells, line)) for line, cells in enumerate(texts, 1)), max_rows))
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
    return clean(str(value)).replace("_x000D_", "").replace("\xa0", " ").strip()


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
