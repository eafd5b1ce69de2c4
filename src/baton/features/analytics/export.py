"""CSV that a spreadsheet opens as it was meant: UTF-8, and with no cell that it would run."""

import csv
import io
import unicodedata
from collections.abc import Iterable, Iterator, Sequence

from baton.features.analytics.report import Report


def as_csv(rows: Iterable[Sequence[object]]) -> bytes:
    text = io.StringIO()
    # Quoted, since a spreadsheet set up for semicolons or tabs would otherwise start a new cell inside a text.
    csv.writer(text, quoting=csv.QUOTE_NONNUMERIC).writerows([_cell(value) for value in row] for row in rows)
    return text.getvalue().encode("utf-8-sig")  # without a byte order mark, Excel garbles Chinese


def _cell(value: object) -> object:
    if isinstance(value, float):
        return round(value, 6)
    if isinstance(value, str) and unicodedata.normalize("NFKC", value).lstrip().startswith(("=", "+", "-", "@")):
        return f"'{value}"
    return value


def unit_of(report: Report, currency: str) -> str:
    return currency if report.figure.unit == "money" else report.figure.unit


def figure_rows(report: Report, currency: str) -> Iterator[Sequence[object]]:
    """For each period and then for the whole range: the figure itself, and each row of its breakdown."""
    columns, unit = [column.key for column in report.figure.columns if column.key != "count"], unit_of(report, currency)
    yield ["period", "row", "value", "count", *columns, "unit"]
    periods = [(point.period, point.value, lines) for point, lines in report.lines_by_period()]
    for period, value, lines in (*periods, ("total", report.value, report.lines)):
        yield [period, "all", value, None, *[None] * len(columns), unit]
        for line in lines:
            yield [period, line.key, None, line.times, *(line.values[key] for key in columns), unit]
