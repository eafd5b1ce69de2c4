"""CSV, TSV and Excel files as people save them, read into rows of text."""

import csv
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from io import StringIO
from itertools import islice

from baton.knowledge.files import decode
from baton.knowledge.formats import office
from baton.knowledge.formats.sheets.rows import Row, Sheet, limited
from baton.knowledge.formats.sheets.workbooks import read_workbook
from baton.knowledge.problems import BadFileError
from baton.language.text import clean

MAX_ROWS = 500_000
MAX_XML_BYTES = 200 * 2**20
_TOP_ROWS = 50  # where the header is looked for
_SEP_LINE = re.compile(r'(?i)"?sep=(.)"?[,;\t ]*(?=\n)')


def read_sheets(
    data: bytes, ending: str, expected: Sequence[str] = (), max_rows: int = MAX_ROWS, *, without_struck: bool = False
) -> list[Sheet]:
    """The visible sheets. `expected` column names help to tell the delimiter."""
    if ending.lower() == ".xlsx":
        return read_workbook(office.checked(data, ".xlsx", MAX_XML_BYTES), max_rows, without_struck)
    if ending.lower() not in (".csv", ".tsv", ".txt"):
        raise BadFileError("is not a kind of sheet that Baton reads; save it as .csv or .xlsx")
    text = clean(decode(data)).replace("\xa0", " ")
    if declared := _SEP_LINE.match(text):
        text, delimiter = text[declared.end() :], declared[1]
    else:
        delimiter = max("\t;,|", key=lambda candidate: _fit(text[:100_000], candidate, expected))
    return [Sheet("", limited(_csv_rows(text, delimiter), max_rows))]


def read_records(data: bytes, ending: str, required: Sequence[str]) -> list[tuple[int, dict[str, str]]]:
    return records_of(read_sheets(data, ending, required), required)


def records_of(
    visible: Sequence[Sheet], required: Sequence[str], optional: Sequence[str] = ()
) -> list[tuple[int, dict[str, str]]]:
    """Each row below the header, with its line number, keyed by names such as `order_id`.

    A header is matched to `required` and `optional` by its letters alone, so `E-mail` is `email`. A workbook gives
    the rows of every visible sheet that has the required columns.
    """
    sheets = [sheet.rows for sheet in visible if sheet.rows]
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
