"""What a saved web page holds besides its document: menus, banners, scripts and hidden text."""

import re

from selectolax.lexbor import LexborHTMLParser, LexborNode

_NEVER_TEXT = (
    "script, style, template, noscript, iframe, svg, select, textarea, dialog, nav, del, s, strike, "
    "[role=navigation], [role=search], [role=dialog], [role=alertdialog], [role=banner], [role=contentinfo]"
)
_HIDING = re.compile(r"(?i)display\s*:\s*none|visibility\s*:\s*hidden|line-through")
_WIDGET = re.compile(
    r"(?i)(?:cookies?|consent|gdpr)[-_]*(?:banner|bar|notice|consent|popup|modal|message|law)|onetrust|cookiebot"
    r"|cc-window|breadcrumb|skip-(?:link|to)|sr-only|visually-?hidden|screen-reader|site-(?:header|footer)"
)
_SITE_PART = re.compile(r"(?i)(?:^| )(?:header|footer|masthead|sidebar|navbar|nav|menu)(?: |$)")
_FOLDED = re.compile("(?i)accordion|answer|collapse|tabpanel|tab-pane")


def drop_unseen(tree: LexborHTMLParser) -> None:
    # An answer that a click unfolds is saved as hidden, but it is part of the page.
    unfolds = {name for node in tree.css("[aria-controls]") for name in _attribute(node, "aria-controls").split()}
    _drop(tree.css(_NEVER_TEXT))
    _drop(
        [
            node
            for node in tree.css("body [hidden], body [style], body [aria-hidden=true]")
            if _is_hidden(node) and node.id not in unfolds and not _FOLDED.search(_attribute(node, "class", "role"))
        ]
    )


def drop_site(tree: LexborHTMLParser) -> None:
    content = {node.mem_id for node in tree.css("main *, article *, section *, [role=main] *, table *")}
    found = []
    for node in tree.css("header, footer, aside, body [id], body [class]"):
        names = _attribute(node, "id", "class")
        is_site_part = node.tag in ("header", "footer", "aside") or _SITE_PART.search(names)
        asks_consent = "cookie" in names.lower() and re.search(r"(?i)\buses? cookies\b", node.text()[:300])
        if (is_site_part and node.mem_id not in content) or _WIDGET.search(names) or asks_consent:
            found.append(node)
    # A wrapper of the whole page may have a class such as `has-cookie-banner`.
    _drop([node for node in found if node.tag == "header" or not node.css_first("main, article, h1")])


def _is_hidden(node: LexborNode) -> bool:
    marked = "hidden" in node.attributes or _attribute(node, "aria-hidden") == "true"
    # While a pop-up is open, all else is marked as hidden.
    return bool(marked or _HIDING.search(_attribute(node, "style"))) and not node.css_first("main")


def _attribute(node: LexborNode, *names: str) -> str:
    return " ".join(node.attributes.get(name) or "" for name in names)


def _drop(nodes: list[LexborNode]) -> None:
    for node in nodes:
        node.decompose(recursive=False)
