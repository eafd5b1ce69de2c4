"""What CSV files and workbooks are both read into."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice

from baton.knowledge.problems import BadFileError

Row = tuple[int, list[str]]


@dataclass(frozen=True)
class Sheet:
    name: str  # empty for CSV
    rows: list[Row]  # each with its line number; none is empty
    hidden_columns: frozenset[int] = frozenset()


def limited(rows: Iterator[Row], max_rows: int) -> list[Row]:
    kept = list(islice((row for row in rows if any(row[1])), max_rows + 1))
    if len(kept) > max_rows:
        raise BadFileError(f"has more than {max_rows:,} rows; split it or remove old rows", kept[-1][0])
    return kept
