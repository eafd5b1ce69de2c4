"""HTML, which Markdown and DOCX are also turned into."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import takewhile
from textwrap import dedent

from selectolax.lexbor import LexborHTMLParser, LexborNode

from baton.knowledge.files import decode
from baton.knowledge.formats import chrome, components, html_tables, inline
from baton.knowledge.formats.blocks import Block, joined
from baton.knowledge.formats.dialects.source import plain_html
from baton.knowledge.formats.dialects.values import Scope
from baton.knowledge.formats.front_matter import split_front_matter
from baton.knowledge.formats.holes import as_written, without_holes
from baton.knowledge.formats.inline import text
from baton.knowledge.formats.site import Site
from baton.knowledge.formats.structure import footnotes
from baton.knowledge.formats.structure.contents import drop_contents
from baton.knowledge.formats.structure.headings import (
    GUESSED,
    HEADINGS,
    LOCAL,
    STEP,
    could_be_heading,
    is_question,
    settled,
    under,
)
from baton.knowledge.formats.structure.related import without_related
from baton.knowledge.formats.structure.tables import table
from baton.knowledge.problems import BadFileError

MAX_DEPTH = 200
_MAX_UNCLOSED = 10 * MAX_DEPTH  # generous, since careless pages leave out end tags without nesting deeply
_TAG = re.compile(r"<(/?)([A-Za-z][\w:-]*+)(?:\s[^<>]*+)?(?<!/)>")
_NEEDS_NO_END = re.compile("a|area|br|col|hr|img|input|li|link|meta|option|p|source|t[dhr]|wbr")
_INLINE = frozenset(
    """-text -comment a abbr b bdi big br cite code data dfn em font i img input ins kbd label mark nobr o:p picture q
    samp small source span strong sub sup time tt u var wbr""".split()  # noqa: SIM905
)
_BLOCKS = frozenset(("p", "div", "li", "table", "pre", *HEADINGS.split(", ")))


def read(data: bytes, site: Site | None = None) -> list[Block]:
    site = site or Site()
    site.written_front_matter, _, body = split_front_matter(decode(data))
    tree = _parsed(plain_html(body, Scope(site, site.page)))
    title = text(*tree.css("head > title")[:1]) or text(*tree.css("h1")[:1])
    chrome.drop_site(tree)
    found = _blocks(tree)
    has_title = any(block.kind == "heading" and block.level == 1 for block in found)
    return _finished(found if has_title else [Block("heading", title, 1), *found])


def blocks(html: str, bold_headings: bool = True) -> list[Block]:
    """The blocks of HTML that has no site around it."""
    found = _blocks(_parsed(html))
    return _finished(
        [b if bold_headings or b.level != GUESSED else replace(b, kind="paragraph", level=0) for b in found]
    )


def _parsed(html: str) -> LexborHTMLParser:
    """Struck-out words go first, before any could be copied into a title or a tab's label."""
    _refuse_deep_nesting(html)
    tree = LexborHTMLParser(html)
    chrome.drop_struck(tree)
    components.label_tabs(tree)
    footnotes.move_linked(tree)
    return tree


def _refuse_deep_nesting(html: str) -> None:
    """Before the parser sees it, which looks through all open elements at each tag and so takes quadratic time."""
    unclosed: Counter[str] = Counter()
    total = 0
    for tag in _TAG.finditer(html):
        name, step = tag[2].lower(), -1 if tag[1] else 1
        if not _NEEDS_NO_END.fullmatch(name) and unclosed[name] + step >= 0:
            unclosed[name] += step
            total += step
        if total > _MAX_UNCLOSED:
            raise BadFileError(f"is nested more than {MAX_DEPTH} elements deep, or leaves thousands of them unclosed")


def _blocks(tree: LexborHTMLParser) -> list[Block]:
    chrome.drop_unseen(tree)
    drop_contents(tree)
    inline.prepare(tree)
    root = tree.css_first("main, [role=main]") or tree.body
    return list(_walk(root, 0, 0)) if root else []


def _finished(found: list[Block]) -> list[Block]:
    return settled(without_related(inline.with_pictures_placed(without_holes(found))))


def _walk(parent: LexborNode, depth: int, nesting: int) -> Iterator[Block]:
    if depth > MAX_DEPTH:
        raise BadFileError(f"is nested more than {MAX_DEPTH} elements deep")
    run: list[LexborNode] = []
    last_step = 0  # of a numbered list that only pictures, code or notes have followed
    for node in parent.iter(include_text=True):
        if _is_inline(node):
            if node.tag == "br" and run and run[-1].tag == "br":
                yield from _paragraph(run)
                run = []
            elif not node.is_comment_node and not (run and run[-1].tag == "br" and _is_blank(node)):
                run.append(node)
            continue
        found = list(_paragraph(run))
        run = []
        if node.tag == "ol":
            goes_on = "start" not in node.attributes and not any(block.text for block in found)
            first = last_step + 1 if goes_on else inline.number(node, "start")
            found += _items(node, depth, nesting, first)
            last_step = first + sum(item.tag == "li" for item in node.iter()) - 1
        else:
            found += _element(node, depth + 1, nesting)
            if node.tag == "hr" or any(block.text and block.kind not in ("code", "note") for block in found):
                last_step = 0
        yield from found
    yield from _paragraph(run)


def _is_inline(node: LexborNode) -> bool:
    tag = node.tag or "-comment"
    if tag[0] == "-":
        return True
    if tag.startswith("x-") and (components.is_note(tag[2:]) or components.is_tab(node)):
        return False
    return (tag in _INLINE or tag.startswith("x-")) and not any(part.tag in _BLOCKS for part in node.traverse())


def _is_blank(node: LexborNode) -> bool:
    return node.is_text_node and not text(node)


def _element(node: LexborNode, depth: int, nesting: int) -> Iterator[Block]:
    tag = node.tag or ""
    if re.fullmatch("h[1-6]", tag):
        yield Block("heading", text(node).rstrip("¶ "), int(tag[1]))
    elif tag == "ul":
        yield from _items(node, depth, nesting, 1)
    elif tag == "pre":
        yield _code(node)
    elif tag == "table" and not html_tables.is_layout(node):
        yield from html_tables.rows_of(node, lambda cell: _walk(cell, depth, 0))
    elif tag == "dl":
        yield from _definitions(node, depth)
    elif tag == "summary" or (tag == "button" and (is_question(text(node)) or "aria-expanded" in node.attributes)):
        yield Block("heading", text(node), LOCAL)
    elif tag in ("x-steps", "x-stepper") and (steps := node.css("x-step")):
        for number, step in enumerate(steps, 1):
            title = Block("paragraph", components.title(step))
            yield from _item(f"{number}.", [title, *_walk(step, depth, nesting + 1)], nesting, is_step=True)
    elif tag != "button":
        yield from _container(node, depth, nesting)


def _container(node: LexborNode, depth: int, nesting: int) -> Iterator[Block]:
    label = components.note_label(node)
    if label is None and not components.is_tab(node) and not components.is_toggle(node):
        inner = list(_walk(node, depth, nesting))
        is_note = node.tag == "blockquote" and inner and components.LABELLED.match(inner[0].text)
        # A component's title, such as a card's, heads what is in it.
        title = components.title(node) if (node.tag or "").startswith("x-") else ""
        yield from _note("Note", "", inner) if is_note else under(title, inner) if title else inner
        return
    title = components.title(node)
    if part := components.title_part(node):
        # Pages put a heading in the part that is always shown, and sometimes the start of the answer too.
        if heading := part.css_first(HEADINGS):
            title, part = text(heading), heading
            for summary in node.css("summary")[:1]:
                summary.unwrap()
        part.decompose(recursive=False)
    inner = list(_walk(node, depth, nesting))
    yield from under(title, inner) if label is None else _note(label, title, inner)


def _note(label: str, title: str, inner: list[Block]) -> Iterator[Block]:
    """Its first words say what kind of note it is. Lists, tables and code in it stay what they are."""
    parts = [Block("paragraph", title), *inner] if title else inner
    parts = [replace(b, kind="note", level=0) if b.text and b.kind in ("paragraph", "heading") else b for b in parts]
    parts = inline.with_pictures_placed(part for part in parts if part.kind != "heading")
    if parts and parts[0].kind == "note" and components.LABELLED.fullmatch(parts[0].text):
        label = parts.pop(0).text.rstrip(":：! ").capitalize()
        title = ""
    if not parts:
        return
    if title and len(parts) > 1 and parts[1].kind == "note":
        parts[:2] = [joined("note", parts[:2], "\n")]
    if parts[0].kind != "note":
        parts.insert(0, Block("note", f"{label}:"))
    elif not components.LABELLED.match(parts[0].text):
        parts[0] = replace(parts[0], text=f"{label}: {parts[0].text}")
    yield from parts


def _code(node: LexborNode) -> Block:
    for line in node.css("div, .token-line"):  # some highlighters make each line an element, with no break after it
        if not line.text().endswith("\n"):
            line.insert_after("\n")
    lines = dedent(as_written(node.text()).replace("\xa0", " ")).strip("\n").split("\n")
    return Block("code", "\n".join(line.rstrip() for line in lines).rstrip())


def _paragraph(run: Sequence[LexborNode]) -> Iterator[Block]:
    """Bold words are a heading if they have a line to themselves, or ask what the rest answers."""
    end = next((n for n, node in enumerate(run) if text(node) and not inline.is_bold(node)), len(run))
    bold = inline.paragraph(run[:end])
    own_line = end == len(run) or (any(node.tag == "br" for node in run[1:end]) and not bold.text.endswith((":", "：")))
    # A step's own line is part of what to do, and a link's is where to go.
    is_quoted = STEP.match(bold.text) or bold.links
    if could_be_heading(bold.text) and ((own_line and not is_quoted) or is_question(bold.text)):
        yield from (Block("heading", bold.text, GUESSED), replace(bold, text="", links=()))
        run = run[end:]
    if (found := inline.paragraph(run)).text or found.pictures:
        yield found


def _items(parent: LexborNode, depth: int, nesting: int, number: int) -> Iterator[Block]:
    if depth > MAX_DEPTH:
        raise BadFileError(f"is nested more than {MAX_DEPTH} elements deep")
    for item in parent.iter():
        if item.tag in ("ul", "ol"):
            yield from _items(item, depth + 1, nesting + 1, inline.number(item, "start"))
        elif item.tag == "li":
            number = inline.number(item, "value") if "value" in item.attributes else number
            yield from _item(_marker(parent, number), list(_walk(item, depth + 1, nesting + 1)), nesting)
            number += 1
        elif item.is_element_node:
            yield from _element(item, depth + 1, nesting + 1)


def _marker(parent: LexborNode, number: int) -> str:
    if parent.tag != "ol":
        return "•"
    style = parent.attributes.get("type")
    return f"{chr(ord(style) + number - 1)}." if style in ("a", "A") and number <= 26 else f"{number}."


def _item(marker: str, inner: list[Block], nesting: int, is_step: bool = False) -> Iterator[Block]:
    inner = inline.with_pictures_placed(inner) or inner
    first = inner[0] if inner else Block("paragraph", "")
    heads = first.kind == "heading" and (first.level != GUESSED or is_question(first.text)) and len(inner) > 1
    if heads and not is_step:  # pages lay out whole sections as lists
        is_numbered = marker != "•" and first.level < GUESSED and not is_question(first.text)
        yield from (replace(first, text=f"{marker} {first.text}") if is_numbered else first, *inner[1:])
        return
    inner = [replace(b, kind="paragraph", level=0) if b.kind == "heading" and b.level < LOCAL else b for b in inner]
    own = list(takewhile(lambda block: block.kind == "paragraph", inner))
    # A step's title has no full stop to end it.
    item = joined("item", own, "\n" + "  " * (nesting + 1) if is_step else " ")
    is_needed = item.text or (marker != "•" and len(own) < len(inner))
    yield replace(item, text=f"{marker} {item.text}".strip() if is_needed else "", level=nesting)
    yield from inner[len(own) :]


def _definitions(parent: LexborNode, depth: int) -> Iterator[Block]:
    term = ""
    for node in (part for child in parent.iter() for part in (child.iter() if child.tag == "div" else [child])):
        if node.tag == "dt":
            term = text(node)
        elif term and not is_question(term) and len(text(node)) <= 200:
            cell = html_tables.cell_of(node, lambda cell: _walk(cell, depth + 1, 0))
            yield from table([[term, cell.text]], 0, carried=[cell])
        else:
            yield from under(term, list(_walk(node, depth + 1, 0)))
