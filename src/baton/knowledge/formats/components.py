"""Tells what an element is for, by the names that site generators, wikis and help desks give to it."""

import re

from selectolax.lexbor import LexborHTMLParser, LexborNode

from baton.language import lexicon

# Each kind of note, and the label that it is quoted with.
_LABELS = {
    **dict.fromkeys(("danger", "error", "failure", "critical"), "Warning"),
    **dict.fromkeys(("warning", "warn"), "Warning"),
    **dict.fromkeys(("caution", "attention"), "Caution"),
    "important": "Important",
    **dict.fromkeys(("tip", "hint", "success"), "Tip"),
    "example": "Example",
    **dict.fromkeys(("note", "info", "information"), "Note"),
}
_WARNINGS = ("Warning", "Caution", "Important")
_BOXES = "admonition|callout|alert|notice|hint|aside|banner|pageinfo"
_NOTE_NAME = re.compile(f"{_BOXES}|{'|'.join(_LABELS)}")
# The whole class, or a part that a theme's prefix leads up to. `alert-title` is only a part of a box.
_NOTE_CLASS = re.compile(
    rf"(?:^| )(?:(?:[\w-]+[-_])?(?:{_BOXES})|note|tip|warning|caution|important|danger|custom-block"
    r"|confluence-information-macro|[\w-]*(?:callout|note)--?(?:blue|yellow|red|green|info|warning))(?: |$)"
)
_TITLE_CLASS = re.compile(r"(?i)(?:^|[ _-])(?:title|heading|header|admonitionHeading\w*)(?: |$)")
_TAB_NAME = re.compile("x-(?:tab|tabitem|tabpanel|tabstab|codetab|codegroupitem)")
_TOGGLE_NAME = re.compile("details|x-(?:accordion|accordionitem|collaps[a-z]+|expand[a-z]*|toggle|spoiler|faq[a-z]*)")
_TITLE_ATTRIBUTES = ("data-tab-label", "label", "title", "header", "heading", "tabname", "summary", "question", "name")
_ORNAMENT = re.compile(".*(?:icon|badge|emoji|anchor|logo).*|fa|octicon")
LABELLED = lexicon.compiled(rf"(?i)\W*{lexicon.either('documents.note_label')}\s*(?:[:：!]|$)")


def is_note(name: str) -> bool:
    return _NOTE_NAME.fullmatch(name) is not None


def is_ornament(name: str) -> bool:
    return _ORNAMENT.fullmatch(name) is not None


def note_label(node: LexborNode) -> str | None:
    """None for an element that is no note."""
    tag, attributes = node.tag or "", node.attributes
    name, classes = tag[2:] if tag.startswith("x-") else "", (attributes.get("class") or "").lower()
    if not (is_note(name) or name == "collapsible" or _NOTE_CLASS.search(classes) or attributes.get("role") == "note"):
        return "Note" if tag == "aside" else None
    if "confluence-information-macro-note" in classes:  # its yellow box
        return "Caution"
    kinds = (attributes.get(key) or "" for key in ("type", "style", "color", "variant", "kind", "severity", "first"))
    words = set(re.findall("[a-z]+", " ".join([name, classes, *kinds]).lower()))
    label = next((label for kind, label in _LABELS.items() if kind in words), "Note")
    # A box that unfolds is a section with a title, unless it warns.
    return None if is_toggle(node) and label not in _WARNINGS and title(node) else label


def is_tab(node: LexborNode) -> bool:
    return _TAB_NAME.fullmatch(node.tag or "") is not None or "data-tab-label" in node.attributes


def is_toggle(node: LexborNode) -> bool:
    is_confluences = "expand-container" in (node.attributes.get("class") or "")
    return is_confluences or _TOGGLE_NAME.fullmatch(node.tag or "") is not None


def title(node: LexborNode) -> str:
    """The title of a note, tab, toggle or step."""
    attributes = node.attributes
    positional = ("second", "first", "value") if is_tab(node) else ("first",) if is_toggle(node) else ()
    given = (attributes.get(key) for key in (*_TITLE_ATTRIBUTES, *positional))
    part = title_part(node)
    return " ".join((part.text() if part else next(filter(None, given), "")).split())


def title_part(node: LexborNode) -> LexborNode | None:
    """The child that holds its title. In a tab, a heading is content."""
    first = None if is_tab(node) else next((child for child in node.iter() if child.text().strip()), None)
    if first is None:
        return None
    classes = first.attributes.get("class") or ""
    return first if first.tag == "summary" or _TITLE_CLASS.search(classes) or "expand-control" in classes else None


def label_tabs(tree: LexborHTMLParser) -> None:
    """A page lists the labels of its tabs apart from their panels. This moves each label to its panel."""
    for strip in tree.css("[role=tablist], .tabbed-labels, .nav-tabs"):
        labels = [tab.text() for tab in strip.css("[role=tab]") or strip.iter()]
        holder = strip.parent
        for _ in range(3):
            if holder is None or (panels := _panels(holder)):
                break
            holder = holder.parent
        if holder is not None and len(panels) == len(labels):
            for panel, label in zip(panels, labels, strict=True):
                panel.attrs["data-tab-label"] = label
            strip.decompose(recursive=False)
    for tabs in tree.css("x-tabs[items]"):
        panels = [tab for tab in tabs.css("x-tab, x-tabstab") if not title(tab)]
        for panel, label in zip(panels, (tabs.attributes["items"] or "").split("|"), strict=False):
            panel.attrs["data-tab-label"] = label


def _panels(holder: LexborNode) -> list[LexborNode]:
    """Those beside the first, and not those of tabs within them."""
    found = {panel.mem_id: panel for panel in holder.css("[role=tabpanel], .tabbed-block, .tab-pane")}
    parent = next(iter(found.values())).parent if found else None
    return [child for child in parent.iter() if child.mem_id in found] if parent else []
