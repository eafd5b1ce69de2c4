"""What CSV files and workbooks are both read into."""

from collections.abc import Iterator
from dataclasses import dataclass

from baton.knowledge.problems import BadFileError

Row = tuple[int, list[str]]


@dataclass(frozen=True)
class Sheet:
    name: str  # empty for CSV
    rows: list[Row]  # each with its line number; none is empty
    hidden_columns: frozenset[int] = frozenset()


def limited(rows: Iterator[Row], max_rows: int, above: int = 0) -> Iterator[Row]:
    """Leaves out the empty ones. So many more are let through as may stand `above` the table."""
    for count, row in enumerate(row for row in rows if any(row[1])):
        if count >= max_rows + above:
            raise BadFileError(f"has more than {max_rows:,} rows; split it or remove old rows", row[0])
        yield row
