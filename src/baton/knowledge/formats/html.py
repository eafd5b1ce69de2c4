"""HTML, which Markdown and DOCX are also turned into."""

import re
from collections.abc import Iterator

from selectolax.lexbor import LexborHTMLParser, LexborNode

from baton.knowledge.files import decode
from baton.knowledge.formats.blocks import Block, table_rows
from baton.knowledge.problems import BadFileError

MAX_DEPTH = 200
_NOT_CONTENT = "script, style, template, noscript, nav, svg, select, del, s, [hidden], [role=navigation]"
_INLINE = frozenset(
    "-text a abbr b bdi br cite code em font i img ins kbd mark q samp small span strong sub sup time u var wbr".split()  # noqa: SIM905
)


def read(data: bytes) -> list[Block]:
    return blocks(decode(data))


def blocks(html: str) -> list[Block]:
    tree = LexborHTMLParser(html)
    for node in reversed(tree.css(_NOT_CONTENT)):
        node.decompose()
    root = tree.css_first("main") or tree.body
    return [block for block in _walk(root, 0, 0) if block.text] if root else []


def _walk(parent: LexborNode, depth: int, nesting: int) -> Iterator[Block]:
    if depth > MAX_DEPTH:
        raise BadFileError(f"is nested more than {MAX_DEPTH} elements deep")
    run: list[LexborNode] = []
    for node in parent.iter(include_text=True):
        tag = node.tag or ""
        if tag in _INLINE:
            run.append(node)
            continue
        yield Block("paragraph", _text(*run))
        run = []
        if re.fullmatch("h[1-6]", tag):
            yield Block("heading", _text(node), int(tag[1]))
        elif tag in ("ul", "ol"):
            yield from _items(node, depth, nesting)
        elif tag == "table":
            header, *rows = [[_text(cell) for cell in row.css("th, td")] for row in node.css("tr")] or [[]]
            yield from table_rows(header, rows)
        else:
            yield from _walk(node, depth + 1, nesting)
    yield Block("paragraph", _text(*run))


def _items(parent: LexborNode, depth: int, nesting: int) -> Iterator[Block]:
    start = parent.attributes.get("start") or ""
    items = (child for child in parent.iter() if child.tag == "li")
    for number, item in enumerate(items, int(start) if start.isdecimal() else 1):
        inner = [block for block in _walk(item, depth + 1, nesting + 1) if block.text]
        if own := " ".join(block.text for block in inner if block.kind == "paragraph"):
            yield Block("item", f"{number}. {own}" if parent.tag == "ol" else f"• {own}", nesting)
        yield from (block for block in inner if block.kind != "paragraph")


def _text(*nodes: LexborNode) -> str:
    return " ".join("".join(" " if node.tag == "br" else node.text() or "" for node in nodes).split())
