"""Looks at one download: where its links lead, and whether it holds an article. `knowledge.formats` reads the text."""

import re
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from itertools import takewhile
from urllib.parse import urljoin

import httpx
from httpx import URL
from selectolax.lexbor import LexborHTMLParser

from baton.features.importing.addresses import place_of, resolve, site_of
from baton.features.importing.fetching import AGENT, Download
from baton.features.importing.findings import Absence, Article, UnavailableError
from baton.knowledge.formats import read_blocks
from baton.knowledge.formats.blocks import Block
from baton.knowledge.problems import BadFileError
from baton.language import lexicon
from baton.language.languages import DEFAULT_LANGUAGE
from baton.language.text import digest, language_of

# An article may be about a login or an error. Only a page this short is taken for one itself.
_NOTICE_LENGTH = 300
_SUBHEADINGS = "h2, h3, h4"
_TITLE_WAS_HERE = "BatonTookATitleFromHere"


@dataclass(frozen=True)
class Page:
    holds: Article | Absence
    links: Sequence[URL] = ()
    same_as: URL | None = None  # its canonical address, or the one that it forwards to
    language: str | None = None
    site_name: str = ""


def examine(download: Download) -> Page:
    """Raises UnavailableError for a notice that the site is out of service."""
    if download.body.startswith(b"%PDF-"):
        hidden = "noindex" in _directives(download, None)
        return Page(Absence.NOINDEX if hidden else article_of(download.url, download.body, ".pdf"))
    if not download.is_page:
        return Page(Absence.UNREADABLE)
    tree = _parsed(download)
    base = resolve(download.url, _attribute(tree, "base[href]", "href")) or download.url
    forward = re.match(r"(?i)\s*\d+\s*;\s*url\s*=\W?([^'\"]+)", _refresh(tree))
    if forward and (target := resolve(base, forward[1])) != download.url:
        return Page(Absence.ELSEWHERE, same_as=target)
    directives, canonical = _directives(download, tree), _attribute(tree, "link[rel~=canonical]", "href")
    anchors = [] if "nofollow" in directives else tree.css("a[href]:not([rel~=nofollow]), link[rel~=next][href]")
    references = dict.fromkeys((anchor.attributes["href"] or "").partition("#")[0] for anchor in anchors)
    links = [url for reference in references if (url := resolve(base, reference))]
    same_as = resolve(base, canonical) if canonical else None
    declared = re.match(r"[a-z]{2,3}\b", _attribute(tree, "html", "lang").lower().replace("_", "-"))
    language, name = declared[0] if declared else None, _site_name(tree)
    holds = _held(tree, download.url, base, language)
    language = holds.language if isinstance(holds, Article) else _language(language, tree.text(separator=" "))
    return Page(Absence.NOINDEX if "noindex" in directives else holds, links, same_as, language, name)


def article_of(url: URL, data: bytes, ending: str, language: str | None = None) -> Article | Absence:
    blocks = _blocks(data, ending)
    return blocks if isinstance(blocks, Absence) else _article(url, data, ending, language, blocks)


def _blocks(data: bytes, ending: str) -> list[Block] | Absence:
    try:
        blocks = read_blocks(ending, data)
    except BadFileError:
        return Absence.UNREADABLE
    return blocks if any(block.text and block.kind != "heading" for block in blocks) else Absence.EMPTY


def _article(url: URL, data: bytes, ending: str, language: str | None, blocks: list[Block]) -> Article:
    words = [block.text for block in blocks]
    # Many sites add their build's number to each picture's address, as a query.
    targets = [link.url for block in blocks for link in block.links]
    targets += [picture.url.partition("?")[0] for block in blocks for picture in block.pictures]
    language = _language(language, " ".join(words)) or DEFAULT_LANGUAGE
    content = digest(*words, *targets)
    return Article(str(url), str(url), place_of(url), ending, data, words[0], language, digest(*words), content)


def _language(declared: str | None, text: str) -> str | None:
    """Themes often declare English whatever the text is."""
    return (language_of(text) or declared) if declared in (None, DEFAULT_LANGUAGE) else declared


def _held(tree: LexborHTMLParser, url: URL, base: URL, language: str | None) -> Article | Absence:
    data = _copy_of(tree, base if base != url else None)
    blocks = _blocks(data, ".html")
    has_password = bool(tree.css_first("input[type=password]"))
    if isinstance(blocks, Absence):
        if blocks is Absence.EMPTY and has_password:
            return Absence.LOGIN
        return Absence.LISTING if blocks is Absence.EMPTY and tree.css_first("body a[href]") else blocks
    if sum(len(block.text) for block in blocks) < _NOTICE_LENGTH and (notice := _notice(url, blocks, tree)):
        return notice
    return Absence.LISTING if _is_listing(tree, url) else _article(url, data, ".html", language, blocks)


def _notice(url: URL, blocks: list[Block], tree: LexborHTMLParser) -> Absence | None:
    """What a site shows in place of a page, though its status says that all is well."""
    title = blocks[0].text
    if any(lexicon.search("documents.out_of_service", block.text) for block in blocks[:2]):
        raise UnavailableError(f"{url}: says that the site is out of service")
    if lexicon.search("documents.not_found", title):
        return Absence.SEEMS_MISSING
    # A theme may have a login form in the header of every page.
    has_password = (tree.css_first("main, article") or tree).css_first("input[type=password]")
    if has_password or lexicon.pattern("documents.sign_in").fullmatch(title):
        return Absence.LOGIN
    needs_scripts = all(lexicon.search("documents.needs_scripts", b.text) for b in blocks if b.kind != "heading")
    return Absence.EMPTY if needs_scripts else None


def _is_listing(tree: LexborHTMLParser, url: URL) -> bool:
    """Whether the page says nothing but links, or titles of other pages with their excerpts. It spoils the tree."""
    main = tree.css_first("main, [role=main]") or tree
    headings = {node.mem_id for node in main.css(_SUBHEADINGS)}
    titles = 0
    for link in main.css("a[href]"):
        target = resolve(url, link.attributes["href"] or "")
        if target and target != url and site_of(target) == site_of(url):
            above = link.parent
            fills_heading = above and above.mem_id in headings and above.text().strip() == link.text().strip()
            if fills_heading or link.css_first(_SUBHEADINGS):
                titles += 1
                link.insert_before(_TITLE_WAS_HERE)
            link.decompose(recursive=False)
    rest = _blocks((tree.html or "").encode(), ".html")
    if isinstance(rest, Absence):
        return True
    # If every heading leads to another page, only what comes before the first is the page's own.
    own = takewhile(lambda block: titles < len(headings) or _TITLE_WAS_HERE not in block.text, rest)
    words = " ".join(block.text for block in own if block.kind != "heading").replace(_TITLE_WAS_HERE, "")
    return not re.search(r"[^\W\d]", words)


def _parsed(download: Download) -> LexborHTMLParser:
    """The header's encoding comes before the one that the page declares."""
    if download.response.charset_encoding:
        headers = {"Content-Type": download.response.headers["Content-Type"]}
        return LexborHTMLParser(httpx.Response(200, headers=headers, content=download.body).text.lstrip("\ufeff"))
    return LexborHTMLParser(download.body, encoding=True)


def _copy_of(tree: LexborHTMLParser, base: URL | None) -> bytes:
    """The page in UTF-8 without its scripts. Its styles stay, since they may strike text out."""
    for node in tree.css("script, link, base, meta[charset], meta[http-equiv]"):
        node.decompose(recursive=False)
    if base:
        for name in ("href", "src"):
            for node in tree.css(f"[{name}]"):
                with suppress(ValueError):
                    node.attrs[name] = urljoin(str(base), node.attributes[name])
    _reveal_email_addresses(tree)
    return (tree.html or "").replace("<head>", '<head><meta charset="utf-8">', 1).encode()


def _reveal_email_addresses(tree: LexborHTMLParser) -> None:
    """Cloudflare writes "[email protected]" for an address, and leaves it to a script to put the address back."""

    def revealed(code: str) -> str:
        key, *letters = bytes.fromhex(code)
        return bytes(letter ^ key for letter in letters).decode()

    for node in tree.css("a[href*='/cdn-cgi/l/email-protection#']"):
        with suppress(ValueError):
            node.attrs["href"] = "mailto:" + revealed((node.attributes["href"] or "").partition("#")[2])
    for node in reversed(tree.css("[data-cfemail]")):
        with suppress(ValueError):
            node.replace_with(revealed(node.attributes["data-cfemail"] or ""))


def _directives(download: Download, tree: LexborHTMLParser | None) -> set[str]:
    given = [
        rule.removeprefix(f"{AGENT.lower()}:")
        for rule in map(str.lower, download.response.headers.get_list("X-Robots-Tag"))
    ]
    # "googlebot: noindex" is meant for that robot alone.
    given = [rule for rule in given if not re.match(r"(?!max-|unavailable_after)[\w-]+:", rule)]
    metas = tree.css(f"meta[name=robots i], meta[name={AGENT} i]") if tree else []
    given += [(meta.attributes.get("content") or "").lower() for meta in metas]
    found = set(re.split(r"\s*,\s*|(?<!:)\s+", ",".join(given).strip()))
    return found | {"noindex", "nofollow"} if "none" in found else found


def _site_name(tree: LexborHTMLParser) -> str:
    title = tree.css_first("title")
    after_title = re.split(r" [|–—·-] ", " ".join(title.text().split()))[1:] if title else []
    return _attribute(tree, "meta[property='og:site_name']", "content") or "".join(after_title[-1:])


def _refresh(tree: LexborHTMLParser) -> str:
    """The page's meta refresh. One inside `noscript` is ignored, as it is only for browsers without scripts."""
    return _attribute(tree, "head > meta[http-equiv=refresh i]", "content")


def _attribute(tree: LexborHTMLParser, selector: str, name: str) -> str:
    node = tree.css_first(selector)
    return (node.attributes.get(name) or "").strip() if node else ""
