"""An HTML table as a grid of cells."""

from collections.abc import Callable, Iterable, Iterator

from selectolax.lexbor import LexborNode

from baton.knowledge.formats.blocks import Block, joined
from baton.knowledge.formats.inline import is_bold, number, text
from baton.knowledge.formats.structure.headings import END_OF_LOCAL, HEADINGS, LOCAL
from baton.knowledge.formats.structure.tables import table
from baton.knowledge.problems import BadFileError

MAX_TABLE_CELLS = 200_000
Reader = Callable[[LexborNode], Iterable[Block]]


def is_layout(node: LexborNode) -> bool:
    if node.attributes.get("role") == "presentation" or all(len(row) < 2 for row in _rows(node)):
        return True
    return not node.css_first("th") and any(cell.css_first(f"table, {HEADINGS}") for row in _rows(node) for cell in row)


def rows_of(node: LexborNode, read: Reader) -> Iterator[Block]:
    rows = _rows(node)
    places = _places(rows, read)
    grid = [[row[n].text if n in row else "" for n in range(max(row, default=-1) + 1)] for row in places]
    marked = [all(_is_header(cell) or not text(cell) for cell in row) for row in rows]
    header_rows = marked.index(False) if False in marked else 1
    labels_only = all(row and row[0].tag == "th" for row in rows) and len(grid[0]) == 2
    caption = text(*(child for child in node.iter() if child.tag == "caption"))
    carried = [joined("row", list({id(cell): cell for cell in row.values()}.values())) for row in places]
    found = list(table(grid, header_rows or (0 if labels_only else None), carried=carried))
    found = [Block("heading", caption, LOCAL), *found] if caption else found
    yield from found
    if any(block.kind == "heading" for block in found):
        yield END_OF_LOCAL


def cell_of(node: LexborNode, read: Reader) -> Block:
    cell = joined("row", list(read(node)))
    if cell.text:
        return cell
    # Comparison tables say yes and no with pictures. A long description is of a photograph.
    said = " ".join(image.attributes.get("alt") or "" for image in node.css("img")).strip()
    return Block("row", said) if len(said.split()) <= 2 else cell


def _places(rows: list[list[LexborNode]], read: Reader) -> list[dict[int, Block]]:
    """For each row, the cell that covers each column."""
    places: list[dict[int, Block]] = [{} for _ in rows]
    size = 0
    for top, row in enumerate(rows):
        left = 0
        for node in row:
            while left in places[top]:
                left += 1
            columns, cell = range(left, left + min(number(node, "colspan"), 100)), cell_of(node, read)
            for below in places[top : top + number(node, "rowspan")]:
                below.update(dict.fromkeys(columns, cell))
                size += len(columns)
            if size > MAX_TABLE_CELLS:
                raise BadFileError(f"has a table of more than {MAX_TABLE_CELLS:,} cells; split it")
    return places


def _rows(node: LexborNode) -> list[list[LexborNode]]:
    rows = (row for part in node.iter() for row in part.iter() if row.tag == "tr")
    return [[cell for cell in row.iter() if cell.tag in ("td", "th")] for row in rows]


def _is_header(cell: LexborNode) -> bool:
    in_head = cell.parent is not None and cell.parent.parent is not None and cell.parent.parent.tag == "thead"
    return in_head or cell.tag == "th" or is_bold(cell)
