"""Help desks and shops export their articles as sheets, with HTML in the cells."""

import re
from collections.abc import Sequence

from baton.knowledge.formats import html
from baton.knowledge.formats.blocks import Block, joined
from baton.knowledge.formats.structure.tables import Cells, asks_and_answers
from baton.language import lexicon

_HTML = re.compile(r"(?i)</[a-z][a-z0-9]*>|<(?:br|p|hr|li)\s*/?>|<img\s|<!--|&(?:amp|nbsp|quot|#\d+);")
_TITLE = lexicon.pattern("documents.title_column")
_OF_GOODS = lexicon.pattern("documents.goods_column")


def blocks_of(cell: str) -> list[Block]:
    return html.blocks(cell) if _HTML.search(cell) else [Block("paragraph", " ".join(cell.split()))]


def as_one(cell: str) -> Block:
    return joined("row", html.blocks(cell)) if _HTML.search(cell) else Block("row", cell)


def named_as_questions(header: Cells, rows: Sequence[Cells]) -> list[str]:
    """An article's title and HTML body are read like a question and its answer. A list of goods stays a table."""
    title = next((n for n, name in enumerate(header) if _TITLE.fullmatch(name)), None)
    bodies = [n for n, name in enumerate(header) if lexicon.pattern("documents.body_column").fullmatch(name)]
    body = next((n for n in bodies if any(_HTML.search(row[n]) for row in rows if n < len(row))), None)
    if title is None or body is None or asks_and_answers(header) or any(map(_OF_GOODS.search, header)):
        return list(header)
    return [{title: "Question", body: "Answer"}.get(n, name) for n, name in enumerate(header)]
