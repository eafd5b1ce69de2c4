"""Where a document's links lead for a customer, who reads them outside the site that they were written for."""

import posixpath
import re
from collections.abc import Mapping
from urllib.parse import quote, unquote, urljoin, urlsplit

_SOURCE_ENDINGS = (".md", ".mdx", ".markdown")
_PAGES = ("", ".md", ".mdx", "/index.md", "/index.mdx", "/_index.md", "/README.md")
_CONTACT = re.compile(r"(?i)(?:mailto|tel):.")


def is_web_address(text: str) -> bool:
    try:
        parts = urlsplit(text)
    except ValueError:
        return False
    return parts.scheme in ("http", "https") and bool(parts.hostname) and text.isprintable() and " " not in text


def opens_anywhere(text: str) -> bool:
    """Whether it is a web address, an email address or a phone number, and so may be a link in any channel."""
    return is_web_address(text) or (_CONTACT.match(text) is not None and text.isprintable())


def resolved(target: str, path: str, url: str | None, urls: Mapping[str, str]) -> str | None:
    """The absolute address of a link in the file at `path`, if it has one. `urls` has the other files' addresses."""
    target = re.sub(r"\s", lambda space: quote(space[0]), target.strip())
    if opens_anywhere(target):
        return target
    try:
        parts, joined = urlsplit(target), urljoin(url or "https:", target)
    except ValueError:
        return None
    if parts.path and not parts.scheme and not parts.netloc:
        file = posixpath.normpath(posixpath.join(posixpath.dirname(path), unquote(parts.path))).lstrip("/")
        if found := next((urls[file + ending] for ending in _PAGES if file + ending in urls), None):
            return urljoin(found, f"#{parts.fragment}") if parts.fragment else found
        # A site serves the pages that it makes of these files, under addresses that only it knows.
        if parts.path.lower().endswith(_SOURCE_ENDINGS):
            return None
    return joined if is_web_address(joined) else None
