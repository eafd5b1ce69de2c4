"""CSV, TSV and Excel files as people save them, read into rows of text."""

import csv
import math
import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from io import StringIO
from itertools import chain, islice

from baton.knowledge.files import decode
from baton.knowledge.formats import office
from baton.knowledge.formats.sheets.rows import Row, Sheet, limited
from baton.knowledge.formats.sheets.workbooks import read_workbook
from baton.knowledge.problems import BadFileError
from baton.language.text import clean

MAX_ROWS = 500_000
MAX_XML_BYTES = 200 * 2**20
TEXT_ENDINGS = (".csv", ".tsv", ".txt")
TOP_ROWS = 50  # where the header is looked for
_SEP_LINE = re.compile(r'(?i)"?sep=(.)"?[,;\t ]*(?=\n)')


def read_sheets(
    data: bytes, ending: str, expected: Sequence[str] = (), max_rows: int = MAX_ROWS, *, without_struck: bool = False
) -> list[Sheet]:
    """The visible sheets. `expected` column names help to tell the delimiter."""
    if ending.lower() == ".xlsx":
        return read_workbook(office.checked(data, ".xlsx", MAX_XML_BYTES), max_rows, without_struck)
    if ending.lower() not in TEXT_ENDINGS:
        raise BadFileError("is not a kind of sheet that Baton reads; save it as .csv or .xlsx")
    return [Sheet("", list(limited(rows_in([decode(data)], expected), max_rows)))]


def rows_in(pieces: Iterable[str], expected: Sequence[str] = ()) -> Iterator[Row]:
    """The rows of CSV text that comes in pieces of whole lines. The first piece has to show the delimiter."""
    cleaned = (clean(piece).replace("\xa0", " ") for piece in pieces)
    first = next(cleaned, "")
    if declared := _SEP_LINE.match(first):
        first, delimiter = first[declared.end() :], declared[1]
    else:
        delimiter = max("\t;,|", key=lambda candidate: _fit(first[:100_000], candidate, expected))
    return _csv_rows(chain([first], cleaned), delimiter)


def read_records(data: bytes, ending: str, required: Sequence[str]) -> list[tuple[int, dict[str, str]]]:
    return list(records_of((sheet.rows for sheet in read_sheets(data, ending, required)), required))


def records_of(
    sheets: Iterable[Iterable[Row]], required: Sequence[str], optional: Sequence[str] = ()
) -> Iterator[tuple[int, dict[str, str]]]:
    """Each row below the header, with its line number, keyed by names such as `order_id`.

    A header is matched to `required` and `optional` by its letters alone, so `E-mail` is `email`. A workbook gives
    the rows of every visible sheet that has the required columns.
    """

    def lacks(row: Row) -> int:
        return len(missing_from(row[1], required))

    tables = []
    for rows in map(iter, sheets):
        if top := list(islice(rows, TOP_ROWS)):
            header = min(top, key=lacks)
            tables.append((header, chain(top[top.index(header) + 1 :], rows)))
    if not tables:
        raise BadFileError(f"is empty; its first line should name the columns {', '.join(required)}")
    line, best = min((header for header, _ in tables), key=lacks)
    if missing := missing_from(best, required):
        found = ", ".join(filter(None, best))[:200]
        raise BadFileError(f"has no column {', '.join(f'`{name}`' for name in missing)}; it has: {found}", line)
    known = {_letters(name): name for name in (*required, *optional)}
    for header, below in tables:
        if not lacks(header):
            yield from _records(header, below, known)


def _records(header: Row, rows: Iterable[Row], known: dict[str, str]) -> Iterator[tuple[int, dict[str, str]]]:
    names = [known.get(_letters(cell)) or re.sub(r"[\W_]+", "_", cell.lower()).strip("_") for cell in header[1]]
    if doubled := [name for name, count in Counter(names).items() if name and count > 1]:
        raise BadFileError(f"has the column `{doubled[0]}` twice; rename or remove one", header[0])
    # Exports that were pasted together repeat their header.
    for line, cells in without_overflow(header[1], (row for row in rows if row[1] != header[1])):
        record = dict(zip(names, cells + [""] * (len(names) - len(cells)), strict=False))
        record.pop("", None)
        yield line, record


def without_overflow(header: list[str], rows: Iterable[Row]) -> Iterator[Row]:
    """Refuses a row that is longer than its header, since a stray delimiter has moved its cells to other columns."""
    longest: Row = 0, []
    shortest = math.inf
    for row in rows:
        if row[1] != header:
            longest, shortest = row if len(row[1]) > len(longest[1]) else longest, min(shortest, len(row[1]))
        # Some programs end every row but the header with a delimiter.
        if (spills := any(row[1][len(header) :])) or len(longest[1]) > max(len(header), shortest):
            line, cells = row if spills else longest
            cause = f"has {len(cells)} cells in this row but {len(header)} columns; put a cell that holds"
            raise BadFileError(f'{cause} the delimiter in "double quotes"', line)
        yield row


def _letters(name: str) -> str:
    return re.sub(r"[\W_]", "", name.lower())


def missing_from(cells: Sequence[str], required: Sequence[str]) -> list[str]:
    found = set(map(_letters, cells))
    return [name for name in required if _letters(name) not in found]


def _fit(text: str, delimiter: str, expected: Sequence[str]) -> tuple[int, float, int]:
    """The right delimiter shows the expected columns, splits most rows, and splits them alike."""
    reader = csv.reader(StringIO(text), delimiter=delimiter, skipinitialspace=True)
    rows = list(islice(filter(None, reader), TOP_ROWS)) or [[]]
    widths = Counter(len(row) for row in rows if len(row) > 1)
    width, alike = widths.most_common(1)[0] if widths else (1, 0)
    return -min(len(missing_from(row, expected)) for row in rows), (widths.total() + alike) / len(rows), width


def _csv_rows(pieces: Iterable[str], delimiter: str) -> Iterator[Row]:
    # Strict, or a quote that is never closed would swallow the rows after it. Only padding after a quote is forgiven.
    padded = re.compile(rf'" +(?={re.escape(delimiter)}|\n|\Z)')
    lines = chain.from_iterable(StringIO(padded.sub('"', piece)) for piece in pieces)
    reader = csv.reader(lines, delimiter=delimiter, skipinitialspace=True, strict=True)
    line = 1
    try:
        for cells in reader:
            yield line, [cell.strip() for cell in cells]
            line = reader.line_num + 1
    except csv.Error as error:
        raise BadFileError(f'has a stray or unclosed " in this row ({error})', line) from error
