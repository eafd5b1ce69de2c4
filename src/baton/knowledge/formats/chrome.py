"""What a saved web page holds besides its document: menus, banners, scripts and hidden text."""

import re

from selectolax.lexbor import LexborHTMLParser, LexborNode

from baton.knowledge.formats.inline import strike_out
from baton.language import lexicon

_NEVER_TEXT = (
    "script, style, template, noscript, iframe, svg, select, textarea, dialog, nav, "
    "table[data-view=cards]:has(th[data-card-target]), "
    "video, audio, body title, x-head, x-script, x-embed, x-contentref, x-linkcard, x-card[href], x-cardscard, "
    "x-internal, x-internalonly, x-staffonly, x-private, x-draft, x-admonition[type=internal], "
    ".headerlink, .hash-link, .header-anchor, .linenos, .lnt, .material-icons, .callout .icon, .toc-macro, "
    "[role=navigation], [role=search], [role=dialog], [role=alertdialog], [role=banner], [role=contentinfo]"
)
_HIDING = re.compile(r"(?i)display\s*:\s*none|visibility\s*:\s*hidden")
_WIDGET = re.compile(
    r"(?i)(?:cookies?|consent|gdpr)[-_]*(?:banner|bar|notice|consent|popup|modal|message|law)|onetrust|cookiebot"
    r"|cc-window|breadcrumb|skip-(?:link|to)|sr-only|visually-?hidden|screen-reader|site-(?:header|footer)"
)
_SITE_PART = re.compile(r"(?i)(?:^| )(?:header|footer|masthead|sidebar|navbar|nav|menu)(?: |$)")
_FOLDED = re.compile("(?i)accordion|answer|collapse|tabpanel|tab-pane|expand-content")
# What help desks and wikis put around an article, inside the page's main part.
_AROUND_ARTICLE = re.compile(
    r"(?i)(?:^|[ _-])(?:article[-_]+(?:votes?|meta|author|relatives|comments|subscribe|share|footer|sidebar|feedback"
    r"|more-questions|return-to-top|attachments)|(?:related|recent|similar)[-_]+(?:articles?|posts?|content|topics)"
    r"|(?:doc|post|entry)[-_]+footer|(?:article|post|entry)[-_]+tags"
    r"|reaction[-_]picker|page-metadata|pagination|last-?updated|edit-this-page|md-source-file|md-feedback)(?:$|[ _-])"
)
_ASKS_FOR_A_VOTE = lexicon.pattern("documents.asks_for_a_vote")
_STRUCK_CLASS = re.compile(r"(?<![^\s,}])(?:span)?\.([A-Za-z][\w-]*+)\s*+\{[^{}]*line-through")


def drop_unseen(tree: LexborHTMLParser) -> None:
    # An answer that a click unfolds is saved as hidden, but it is part of the page.
    unfolds = {name for node in tree.css("[aria-controls]") for name in _attribute(node, "aria-controls").split()}
    _drop(tree.css(_NEVER_TEXT))
    _drop([node for node in tree.css("p, span, h2, h3, h4") if _ASKS_FOR_A_VOTE.fullmatch(node.text().strip())])
    # A card that is all one link only advertises another page.
    _drop([node for node in tree.css("a[href]:has(h2, h3, h4, h5, p)") if not _attribute(node, "href").startswith("#")])
    _drop(
        [
            node
            for node in tree.css("body [hidden], body [style], body [aria-hidden=true]")
            if _is_hidden(node) and not _unfolds(node, unfolds)
        ]
    )


def drop_site(tree: LexborHTMLParser) -> None:
    content = {node.mem_id for node in tree.css("main *, article *, section *, [role=main] *, table *")}
    found = []
    for node in tree.css("header, footer, aside, body [id], body [class]"):
        names = _attribute(node, "id", "class")
        is_site_part = node.tag in ("header", "footer", "aside") or _SITE_PART.search(names)
        asks_consent = "cookie" in names.lower() and lexicon.search("documents.uses_cookies", node.text()[:300])
        is_widget = _WIDGET.search(names) or _AROUND_ARTICLE.search(names)
        if (is_site_part and node.mem_id not in content) or is_widget or asks_consent:
            found.append(node)
    # A wrapper of the whole page may have a class such as `has-cookie-banner`.
    _drop([node for node in found if node.tag == "header" or not node.css_first("main, article, h1")])


def drop_struck(tree: LexborHTMLParser) -> None:
    # Google Docs and word processors strike text out by a class of their own making.
    struck = {name for style in tree.css("style") for name in _STRUCK_CLASS.findall(style.text())}
    struck |= {"line-through", "strikethrough", "text-decoration-line-through"}
    found = {node.mem_id: node for node in tree.css("del, s, strike, body [class], body [style]")}
    for node in reversed(found.values()):
        is_marked = node.tag in ("del", "s", "strike") or "line-through" in _attribute(node, "style").lower()
        if is_marked or not struck.isdisjoint(_attribute(node, "class").split()):
            strike_out(node)


def _unfolds(node: LexborNode, ids: set[str]) -> bool:
    return (
        node.id in ids or "data-tab-label" in node.attributes or bool(_FOLDED.search(_attribute(node, "class", "role")))
    )


def _is_hidden(node: LexborNode) -> bool:
    marked = "hidden" in node.attributes or _attribute(node, "aria-hidden") == "true"
    # While a pop-up is open, all else is marked as hidden.
    return bool(marked or _HIDING.search(_attribute(node, "style"))) and not node.css_first("main")


def _attribute(node: LexborNode, *names: str) -> str:
    return " ".join(node.attributes.get(name) or "" for name in names)


def _drop(nodes: list[LexborNode]) -> None:
    for node in nodes:
        node.decompose(recursive=False)
