"""What every file format is read into."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import Literal


@dataclass(frozen=True)
class Block:
    kind: Literal["heading", "paragraph", "item", "row"]
    text: str  # plain; a list item starts with its marker, "1. " or "• "
    level: int = 0  # of a heading (1 is the top), or the nesting of a list item (0 is the top)
    page: int | None = None


def table_rows(header: Sequence[str], rows: Iterable[Sequence[str]], page: int | None = None) -> Iterator[Block]:
    """Each cell stands with its header, so that a row can be found and quoted by itself."""
    for row in rows:
        names = [*header, *[""] * (len(row) - len(header))]
        cells = [f"{name}: {cell}" if name else cell for name, cell in zip(names, row, strict=False) if cell]
        if cells:
            yield Block("row", "; ".join(cells), page=page)
