"""A table of contents has each heading's words and none of its facts, so it would be found in place of the answer."""

import re

from selectolax.lexbor import LexborHTMLParser, LexborNode

from baton.knowledge.formats.structure.headings import is_question
from baton.language import lexicon

_HEADINGS = ("h1", "h2", "h3", "h4", "h5", "h6", "summary")
_WRAPPERS = ("span", "font", "b", "strong", "i", "em", "u", "small")
_LISTS = ("ul", "ol", "dl")
_NUMBER = re.compile(r"\d{1,2}(?:\.\d{1,2})*[.)](?!\d)")


def drop_contents(tree: LexborHTMLParser) -> None:
    """Drops lines that are only links to the document's own headings, and numbers set in a cell beside a title."""
    links = tree.css("a[href*='#']")
    titles = _titles(tree) if links else set()
    entries = {link.mem_id: link for link in links if _key(link) in titles}
    lines = {line.mem_id: line for link in entries.values() if (line := _line(link))}
    dropped = [node for line in lines.values() for node in _listing(line, entries)]
    for cell in tree.css("td:first-child:nth-last-child(2)"):
        if _NUMBER.fullmatch(cell.text().strip()) and cell.parent and _is_title_row(cell.parent):
            dropped += cell.iter(include_text=True)
    for node in {node.mem_id: node for node in dropped}.values():
        node.decompose(recursive=False)


def _titles(tree: LexborHTMLParser) -> set[str]:
    # A bold link is an entry, not a title of its own.
    bold = (node for node in tree.css("b, strong, dt") if not node.css_first("a[href]"))
    unlinked = (node for node in bold if not (node.parent and "href" in node.parent.attributes))
    return {_key(node) for node in (*tree.css(", ".join(_HEADINGS)), *unlinked)} - {""}


def _line(link: LexborNode) -> LexborNode | None:
    line = link.parent
    while line and line.tag in _WRAPPERS:
        line = line.parent
    if line is None or line.tag in _HEADINGS:
        return None
    beside_values = line.tag in ("td", "th") and line.parent and len(list(line.parent.iter())) > 1
    return None if beside_values else line


def _listing(line: LexborNode, entries: dict[int, LexborNode]) -> list[LexborNode]:
    """The line's own nodes if they say nothing but entries and their numbers, else none."""
    own = [node for node in line.iter(include_text=True) if node.tag not in _LISTS]
    texts, rest = [], ""
    for node in own:
        found = [link.text() for link in _links(node) if link.mem_id in entries]
        texts += found
        rest += (node.text() or "").replace("".join(found), " ", 1)
    if re.search(r"\w", _NUMBER.sub("", rest)):
        return []
    return own if all(is_question(text.strip()) for text in texts) or not _completes_a_sentence(line) else []


def _links(node: LexborNode) -> list[LexborNode]:
    return [] if (node.tag or "-")[0] == "-" else node.css("a")


def _completes_a_sentence(line: LexborNode) -> bool:
    """A lead-in such as "It fits these models:" needs its list, even if each of them links to a section."""
    before = line.parent.prev if line.tag == "li" and line.parent else None
    if before and before.is_empty_text_node:
        before = before.prev
    lead_in = before.text().strip() if before and before.tag in ("p", "-text", *_WRAPPERS) else ""
    return lead_in.endswith((":", "：")) and not lexicon.search("documents.announces_contents", lead_in[-80:])


def _is_title_row(row: LexborNode) -> bool:
    *_, last = row.iter()
    bold = last.css_first("b, strong")
    return bool(bold and _key(bold) and _key(last).startswith(_key(bold)))


def _key(node: LexborNode) -> str:
    """Letters alone, since an entry and its heading differ in numbering, page numbers and permalink signs."""
    return "".join(re.findall(r"[^\W\d_]", node.text())).casefold()
