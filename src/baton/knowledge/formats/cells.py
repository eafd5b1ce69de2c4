"""Help desks and shops export their articles as sheets, with HTML in the cells."""

import re
from collections.abc import Sequence

from baton.knowledge.formats import html
from baton.knowledge.formats.blocks import Block, joined
from baton.knowledge.formats.structure.tables import Cells, asks_and_answers

_HTML = re.compile(r"(?i)</[a-z][a-z0-9]*>|<(?:br|p|hr|li)\s*/?>|<img\s|<!--|&(?:amp|nbsp|quot|#\d+);")
_TITLE = re.compile(r"(?i)(?:article[ _]?)?(?:title|name|subject)|标题")
_BODY = re.compile(r"(?i)(?:(?:article|html)[ _]?)?(?:body|content|description|text|html)(?:[ _(]+html\)?)?|正文|内容")
_OF_GOODS = re.compile(r"(?i)price|sku|价格")


def blocks_of(cell: str) -> list[Block]:
    return html.blocks(cell) if _HTML.search(cell) else [Block("paragraph", " ".join(cell.split()))]


def as_one(cell: str) -> Block:
    return joined("row", html.blocks(cell)) if _HTML.search(cell) else Block("row", cell)


def named_as_questions(header: Cells, rows: Sequence[Cells]) -> list[str]:
    """An article's title and HTML body are read like a question and its answer. A list of goods stays a table."""
    title = next((n for n, name in enumerate(header) if _TITLE.fullmatch(name)), None)
    bodies = [n for n, name in enumerate(header) if _BODY.fullmatch(name)]
    body = next((n for n in bodies if any(_HTML.search(row[n]) for row in rows if n < len(row))), None)
    if title is None or body is None or asks_and_answers(header) or any(map(_OF_GOODS.search, header)):
        return list(header)
    return [{title: "Question", body: "Answer"}.get(n, name) for n, name in enumerate(header)]
