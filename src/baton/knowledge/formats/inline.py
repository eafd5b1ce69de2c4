"""What stands inside a line of HTML: its words, links, pictures and icons."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import replace

from selectolax.lexbor import LexborHTMLParser, LexborNode

from baton.knowledge.formats.blocks import RAISED, Block, Link
from baton.knowledge.formats.holes import HOLE, as_written, hole
from baton.language import lexicon
from baton.language.languages import UNSPACED

_UNSPACED_WRAP = re.compile(rf"(?<=[{UNSPACED}，。；：、！？])[ \t]*\n\s*(?=[{UNSPACED}])")
_ADDRESS = re.compile(r"(?i)(?:https?|mailto|tel):|(?![\w+.-]*:)[^#]")  # not a script, data, or a place on this page
_ICON_CLASS = re.compile(r"(?:^| )(?:fa|icon|bi|mdi)-(?!fw|lg|solid|regular|\dx)([a-z-]+?)(?:-o)?(?: |$)")
_AROUND_ICON = ("span", "b", "strong", "kbd", "em")
_STARTS_WITH_FIGURE = re.compile(r"\W{0,2}\d")
_NEEDS_MORE = lexicon.pattern("documents.needs_more", re.NOFLAG)
_CONTINUES = re.compile(r"[ \t]*(?:[.,;:)>→]|[a-z]+)")


def prepare(tree: LexborHTMLParser) -> None:
    """Rewrites what would be misread if only its text were taken."""
    for node in tree.css("br"):
        node.insert_before("\n" if _is_in(node, "pre") else " ")
    # Otherwise the footnote mark in "$50¹" would read as $501.
    for node in reversed(tree.css("sup")):
        if node.text().isdecimal():
            node.replace_with(node.text().translate(RAISED))
    for node in tree.css("code"):
        if HOLE in node.text() and not _is_in(node, "pre"):
            node.replace_with(as_written(node.text()))
    for node in tree.css("i[class^=fa-]"):  # GitBook repeats the icon's name inside it
        if re.fullmatch(r":[\w-]+:|\W", node.text()):
            node.inner_html = ""
    for node in tree.css("img, i:empty, span[class]:empty"):
        _name_icon(node)


def paragraph(nodes: Sequence[LexborNode]) -> Block:
    links, pictures = [], []
    for node in (inner for outer in nodes if outer.is_element_node for inner in outer.traverse()):
        if node.tag == "a" and (url := _address(node, "href")) and (words := text(node)):
            links.append(Link(words, url))
        elif node.tag == "img" and (url := _address(node, "data-src") or _address(node, "src")):
            alt = node.attributes.get("alt") or ""
            pictures.append(Link("" if HOLE in alt else " ".join(alt.split()), url))
    return Block("paragraph", text(*nodes), links=tuple(links), pictures=tuple(pictures))


def text(*nodes: LexborNode) -> str:
    return " ".join(_UNSPACED_WRAP.sub("", "".join(node.text() or "" for node in nodes)).split())


def is_bold(node: LexborNode) -> bool:
    if node.tag == "-text":
        return False
    bold = "".join(part.text() for part in node.css("b, strong"))
    return node.tag in ("b", "strong") or "".join(bold.split()) == "".join(node.text().split())


def number(node: LexborNode, name: str) -> int:
    given = (node.attributes.get(name) or "").strip()
    return max(1, int(given)) if given.isdecimal() and len(given) < 9 else 1


def with_pictures_placed(blocks: Iterable[Block]) -> list[Block]:
    """A picture on a line of its own goes with the text before it, or under a heading with the text after it."""
    placed: list[Block] = []
    waiting: list[Link] = []
    for block in blocks:
        if block.kind == "heading":
            placed.append(block)
            waiting = []
        elif block.text:
            placed.append(replace(block, pictures=(*waiting, *block.pictures)) if waiting else block)
            waiting = []
        elif placed and placed[-1].kind != "heading":
            placed[-1] = replace(placed[-1], pictures=placed[-1].pictures + block.pictures)
        else:
            waiting += block.pictures
    return placed


def _address(node: LexborNode, attribute: str) -> str:
    url = (node.attributes.get(attribute) or "").strip()
    return url if _ADDRESS.match(url) and HOLE not in url else ""


def _name_icon(node: LexborNode) -> None:
    """In "tap ⚙ and choose", the icon is a word of the sentence. Before its own label it is only an ornament."""
    attributes = node.attributes
    named = _ICON_CLASS.search(attributes.get("class") or "")
    name = attributes.get("alt") or attributes.get("title") or (named[1].replace("-", " ") if named else "")
    while not (node.prev or node.next) and node.parent and node.parent.tag in _AROUND_ICON:
        node = node.parent
    before, after = _beside(node)
    if not name or len(name) > 40 or not before.strip() or before.rstrip(" ")[-1] in "\n.!?:":
        return
    if not (following := _CONTINUES.match(after)):
        if after.partition("\n")[0].strip() or (after == " " and node.next and node.next.next):
            node.decompose(recursive=False)
    elif name.casefold() in (before[-40:] + after[:40]).casefold():
        _remove(node)
    else:
        node.replace_with(re.sub(rf"(?i) {re.escape(following[0].strip())}$", "", name.rstrip(".")))


def strike_out(node: LexborNode) -> None:
    """Nothing took the place of the price in "It costs ~~€9~~.", so that sentence has a hole."""
    before, after = _beside(node)
    last_word = "".join(before.split()[-1:])
    is_value = _STARTS_WITH_FIGURE.match(node.text()) and not re.search(r"\d", last_word)
    if last_word and after[:1] in tuple(".,;!") and (is_value or _NEEDS_MORE.fullmatch(last_word)):
        node.replace_with(hole(""))
    else:
        _remove(node)


def _remove(node: LexborNode) -> None:
    """Without leaving a space before the comma or full stop that follows it."""
    before, after = _beside(node)
    if node.prev and node.prev.is_text_node and before.endswith(" ") and after[:1] in tuple(".,;!"):
        node.prev.replace_with(before.rstrip())
    node.decompose(recursive=False)


def _beside(node: LexborNode) -> tuple[str, str]:
    return (node.prev.text() or "") if node.prev else "", (node.next.text() or "") if node.next else ""


def _is_in(node: LexborNode, tag: str) -> bool:
    above = node.parent
    for _ in range(4):
        if above is None or above.tag == tag:
            break
        above = above.parent
    return above is not None and above.tag == tag
