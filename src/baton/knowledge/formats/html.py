"""HTML, which Markdown and DOCX are also turned into."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

from selectolax.lexbor import LexborHTMLParser, LexborNode

from baton.knowledge.files import decode
from baton.knowledge.formats import chrome
from baton.knowledge.formats.blocks import RAISED, Block
from baton.knowledge.formats.contents import drop_contents
from baton.knowledge.formats.headings import END_OF_LOCAL, GUESSED, LOCAL, could_be_heading, is_question, settled
from baton.knowledge.formats.tables import table
from baton.knowledge.problems import BadFileError
from baton.language.text import HAN

MAX_DEPTH = 200
MAX_TABLE_CELLS = 200_000
_INLINE = frozenset(
    """-text -comment a abbr b bdi big br cite code data dfn em font i img input ins kbd label mark nobr o:p q samp
    small span strong sub sup time tt u var wbr""".split()  # noqa: SIM905
)
_HEADINGS = "h1, h2, h3, h4, h5, h6"
_CHINESE_WRAP = re.compile(rf"(?<=[{HAN}，。；：、！？])[ \t]*\n\s*(?=[{HAN}])")


def read(data: bytes) -> list[Block]:
    tree = LexborHTMLParser(decode(data))
    title = _text(*tree.css("head > title")[:1]) or _text(*tree.css("h1")[:1])
    chrome.drop_site(tree)
    found = _blocks(tree)
    has_title = any(block.kind == "heading" and block.level == 1 for block in found)
    return settled(found if has_title else [Block("heading", title, 1), *found])


def blocks(html: str, bold_headings: bool = True) -> list[Block]:
    """The blocks of HTML that has no site around it."""
    found = _blocks(LexborHTMLParser(html))
    return settled(b if bold_headings or b.level != GUESSED else replace(b, kind="paragraph", level=0) for b in found)


def _blocks(tree: LexborHTMLParser) -> list[Block]:
    chrome.drop_unseen(tree)
    drop_contents(tree)
    for node in tree.css("br"):
        node.insert_before(" ")
    # Or the footnote mark in "$50¹" would read as $501.
    for node in reversed(tree.css("sup")):
        if node.text().isdecimal():
            node.replace_with(node.text().translate(RAISED))
    root = tree.css_first("main, [role=main]") or tree.body
    return list(_walk(root, 0, 0)) if root else []


def _walk(parent: LexborNode, depth: int, nesting: int) -> Iterator[Block]:
    if depth > MAX_DEPTH:
        raise BadFileError(f"is nested more than {MAX_DEPTH} elements deep")
    run: list[LexborNode] = []
    for node in parent.iter(include_text=True):
        tag = node.tag or "-comment"
        if tag[0] == "-" or (tag in _INLINE and not node.css_first(f"p, div, li, table, {_HEADINGS}")):
            if tag == "br" and run and run[-1].tag == "br":
                yield from _paragraph(run)
                run = []
            elif tag != "-comment" and not (run and run[-1].tag == "br" and not _text(node)):
                run.append(node)
            continue
        yield from _paragraph(run)
        run = []
        if re.fullmatch("h[1-6]", tag):
            yield Block("heading", _text(node).rstrip("¶ "), int(tag[1]))
        elif tag in ("ul", "ol"):
            yield from _items(node, depth, nesting)
        elif tag == "table" and not _is_layout(node):
            yield from _table(node, depth)
        elif tag == "dl":
            yield from _definitions(node, depth)
        elif tag == "summary" or (tag == "button" and (is_question(_text(node)) or "aria-expanded" in node.attributes)):
            yield Block("heading", _text(node), LOCAL)
        elif tag != "button":
            yield from _walk(node, depth + 1, nesting)
        if tag == "details":
            yield END_OF_LOCAL
    yield from _paragraph(run)


def _paragraph(run: Sequence[LexborNode]) -> Iterator[Block]:
    """Bold words are a heading if they have a line to themselves, or ask what the rest answers."""
    end = next((n for n, node in enumerate(run) if _text(node) and not _is_bold(node)), len(run))
    bold, rest = _text(*run[:end]), _text(*run[end:])
    own_line = not rest or (any(node.tag == "br" for node in run[1:end]) and not bold.endswith((":", "：")))
    if could_be_heading(bold) and (own_line or is_question(bold)):
        yield Block("heading", bold, GUESSED)
        run = run[end:]
    if text := _text(*run):
        yield Block("paragraph", text)


def _items(parent: LexborNode, depth: int, nesting: int) -> Iterator[Block]:
    number = _number(parent, "start") - 1
    for item in parent.iter():
        if item.tag in ("ul", "ol"):
            yield from _items(item, depth + 1, nesting + 1) if depth < MAX_DEPTH else _walk(item, depth + 1, 0)
            continue
        inner = list(_walk(item, depth + 1, nesting + 1))
        # Pages lay out whole sections as lists.
        if any(b.kind == "heading" and (b.level != GUESSED or is_question(b.text)) for b in inner[:-1]):
            yield from inner
            continue
        number += item.tag == "li"
        if own := " ".join(block.text for block in inner if block.kind in ("paragraph", "heading") and block.text):
            yield Block("item", f"{number}. {own}" if parent.tag == "ol" else f"• {own}", nesting)
        yield from (block for block in inner if block.kind in ("item", "row"))


def _definitions(parent: LexborNode, depth: int) -> Iterator[Block]:
    term = ""
    for node in (part for child in parent.iter() for part in (child.iter() if child.tag == "div" else [child])):
        if node.tag == "dt":
            term = _text(node)
        elif term and not is_question(term) and len(_text(node)) <= 200:
            yield from table([[term, _cell(node, depth)]], 0)
        else:
            yield from (Block("heading", term, LOCAL), *_walk(node, depth + 1, 0), END_OF_LOCAL)


def _rows(node: LexborNode) -> list[list[LexborNode]]:
    rows = (row for part in node.iter() for row in part.iter() if row.tag == "tr")
    return [[cell for cell in row.iter() if cell.tag in ("td", "th")] for row in rows]


def _is_layout(node: LexborNode) -> bool:
    if node.attributes.get("role") == "presentation" or all(len(row) < 2 for row in _rows(node)):
        return True
    return not node.css_first("th") and any(
        cell.css_first(f"table, {_HEADINGS}") for row in _rows(node) for cell in row
    )


def _table(node: LexborNode, depth: int) -> Iterator[Block]:
    rows = _rows(node)
    places: list[dict[int, str]] = [{} for _ in rows]
    size = 0
    for top, row in enumerate(rows):
        left = 0
        for cell in row:
            while left in places[top]:
                left += 1
            columns, covered = range(left, left + min(_number(cell, "colspan"), 100)), _number(cell, "rowspan")
            text = _cell(cell, depth)
            for below in places[top : top + covered]:
                below.update(dict.fromkeys(columns, text))
                size += len(columns)
            if size > MAX_TABLE_CELLS:
                raise BadFileError(f"has a table of more than {MAX_TABLE_CELLS:,} cells; split it")
    grid = [[row.get(n, "") for n in range(max(row, default=-1) + 1)] for row in places]
    marked = [all(_is_header(cell) or not _text(cell) for cell in row) for row in rows]
    header_rows = marked.index(False) if False in marked else 1
    labels_only = all(row and row[0].tag == "th" for row in rows) and len(grid[0]) == 2
    caption = _text(*(child for child in node.iter() if child.tag == "caption"))
    found = list(table(grid, header_rows or (0 if labels_only else None)))
    found = [Block("heading", caption, LOCAL), *found] if caption else found
    yield from found
    if any(block.kind == "heading" for block in found):
        yield END_OF_LOCAL


def _is_header(cell: LexborNode) -> bool:
    in_head = cell.parent is not None and cell.parent.parent is not None and cell.parent.parent.tag == "thead"
    return in_head or cell.tag == "th" or _is_bold(cell)


def _cell(node: LexborNode, depth: int) -> str:
    text = " ".join(block.text for block in _walk(node, depth + 1, 0) if block.text)
    # Comparison tables say yes and no with pictures.
    return text or " ".join(image.attributes.get("alt") or "" for image in node.css("img")).strip()


def _is_bold(node: LexborNode) -> bool:
    if node.tag == "-text":
        return False
    bold = "".join(part.text() for part in node.css("b, strong"))
    return node.tag in ("b", "strong") or "".join(bold.split()) == "".join(node.text().split())


def _number(node: LexborNode, name: str) -> int:
    given = (node.attributes.get(name) or "").strip()
    return max(1, int(given)) if given.isdecimal() and len(given) < 9 else 1


def _text(*nodes: LexborNode) -> str:
    return " ".join(_CHINESE_WRAP.sub("", "".join(node.text() or "" for node in nodes)).split())
