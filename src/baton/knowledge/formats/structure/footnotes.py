"""A footnote is often the exception to its sentence, so it is moved there, in brackets."""

import re
from collections.abc import Sequence
from dataclasses import replace

from selectolax.lexbor import LexborHTMLParser, LexborNode

from baton.knowledge.formats.blocks import RAISED, Block

MAX_FOOTNOTE = 1000  # a longer one stays where it is
_MAX_NOTES = 20  # below one table or section
_MARK = re.compile(r"\[?(?:\d{1,3}(?::\d+)?|[*†‡]+|[ivx]+)\]?")
_BACK_LINK = re.compile(r"[\s↩↑^\ufe0e\ufe0f]*|\[?\d{1,3}\]?\.?")
_SIGN = r"\*{1,3}(?!\*)|[†‡]|[⁰¹²³⁴⁵⁶⁷⁸⁹]+"
_STARTS_NOTE = re.compile(rf"(?:^|(?<=[.。] ))({_SIGN}) ?(?=[^\s*])")
_REFERS = re.compile(rf"(?<=[^\s*]) ?({_SIGN})(?![\w*/]|\.\w)")
_UNIT = re.compile(r"(?:\b|\d)(?:[cmk]?m|ft|in|I)$")


def move_linked(tree: LexborHTMLParser) -> None:
    """Those whose mark links to them, as Markdown's, Word's and most web pages' do."""
    marks = [link for link in tree.css("a[href^='#']") if _MARK.fullmatch(link.text().strip()) and _is_raised(link)]
    named = {mark.attributes["href"] for mark in marks}
    found = (node for node in tree.css("li[id], p[id], div[id], aside[id]") if f"#{node.id}" in named)
    targets = {node.id: node for node in found if len(node.text()) <= MAX_FOOTNOTE}
    moved: dict[int, LexborNode] = {}
    for mark in marks:
        note = targets.get((mark.attributes["href"] or "")[1:])
        if note is None or mark.mem_id in {a.mem_id for a in note.css("a")}:
            continue
        moved[note.mem_id] = note
        _put_in_place(mark, note)
    for note in moved.values():
        note.decompose(recursive=False)


def _is_raised(link: LexborNode) -> bool:
    names = " ".join(link.attributes.get(key) or "" for key in ("class", "role", "href"))
    in_sup = link.parent is not None and link.parent.tag == "sup"
    return in_sup or link.css_first("sup") is not None or re.search("note|#fn", names) is not None


def _put_in_place(mark: LexborNode, note: LexborNode) -> None:
    for link in note.css("a[href^='#']"):
        if _BACK_LINK.fullmatch(link.text()):
            link.decompose(recursive=False)
    words, links = " ".join(note.text().split()), note.css("a[href]")
    if len(links) == 1 and " ".join(links[0].text().split()) == words.rstrip("."):
        # It only cites a source, which would break the sentence and add nothing to it.
        mark.attrs["href"] = links[0].attributes["href"] or ""
        mark.inner_html = mark.text().strip("[] ").partition(":")[0].translate(RAISED)
        return
    html = " ".join(re.sub(r"</?(?:p|div|ul|ol|li)\b[^<>]*>", " ", note.inner_html or "").split())
    before = (mark.parent if mark.parent and mark.parent.tag == "sup" else mark).prev
    follows_sentence = before is not None and (before.text() or "").rstrip().endswith((".", "!", "?"))
    del mark.attrs["href"]
    mark.inner_html = f" ({html if follows_sentence else html.removesuffix('.')})"


def move_marked(blocks: Sequence[Block]) -> list[Block]:
    """Those that start with a sign, such as `*` or `¹`, which a row or sentence above them in the section has."""
    result: list[Block] = []
    referring: dict[str, list[int]] = {}
    for block in blocks:
        if block.kind == "heading" and block.text:
            referring = {}
        # In Markdown, "* Not in Ireland" under a table turns into a bullet.
        is_bullet = block.kind == "item" and not block.level and bool(result) and result[-1].kind == "row"
        text = block.text.replace("• ", "* ", 1) if is_bullet else block.text
        notes = _notes(text) if block.kind in ("paragraph", "row", "note") or is_bullet else {}
        if notes and all(sign in referring for sign in notes):
            for sign, note in notes.items():
                for at in referring.pop(sign):
                    result[at] = _with_note(result[at], sign, note, block)
            continue
        if block.kind in ("row", "paragraph", "item"):
            for sign in {found[1] for found in _REFERS.finditer(block.text) if not _is_power(found)}:
                referring.setdefault(sign, []).append(len(result))
        result.append(block)
    return result


def _notes(text: str) -> dict[str, str]:
    if not _STARTS_NOTE.match(text) or len(text) > MAX_FOOTNOTE:
        return {}
    parts = _STARTS_NOTE.split(text, _MAX_NOTES)
    return {sign: note.strip() for sign, note in zip(parts[1::2], parts[2::2], strict=True)}


def _is_power(found: re.Match[str]) -> bool:
    return found[1] in ("²", "³") and _UNIT.search(found.string[max(0, found.start() - 3) : found.start()]) is not None


def _with_note(block: Block, sign: str, note: str, source: Block) -> Block:
    text = _REFERS.sub(lambda found: "" if found[1] == sign and not _is_power(found) else found[0], block.text)
    links = block.links + tuple(link for link in source.links if link.text in note)
    return replace(block, text=f"{text} ({note})", links=links)
