"""Sitemaps and their indexes, plain or packed with gzip."""

import gzip
import zlib
from collections import deque
from collections.abc import Iterator
from contextlib import suppress
from io import BytesIO
from xml.etree import ElementTree

from httpx import URL

from baton.features.importing.addresses import resolve, stem_of
from baton.features.importing.fetching import Download, Site
from baton.features.importing.findings import Absence, ImportFailedError
from baton.knowledge.files import MAX_FILE_BYTES

MAX_SITEMAPS = 200
_GZIP = b"\x1f\x8b"


def is_sitemap(download: Download) -> bool:
    """Goes by the content, since servers send sitemaps under many types."""
    start = download.body[:2000]
    return start.startswith(_GZIP) or b"<urlset" in start or b"<sitemapindex" in start


def listed_in(site: Site, first: Download) -> Iterator[URL]:
    """Raises ImportFailedError if a part cannot be read, or the pages in that part would seem to be gone."""
    waiting, seen = deque([first.url]), {first.url}
    while waiting:
        url = waiting.popleft()
        found = first if url == first.url else site.get(url)
        if isinstance(found, Absence):
            raise ImportFailedError(f"the sitemap {url}: {found.value}")
        root = _parsed(found)
        yield from _locations(root, "url", found.url)
        for part in _locations(root, "sitemap", found.url):
            if part in site.whole and part not in seen:
                seen.add(part)
                waiting.append(part)
        if len(seen) > MAX_SITEMAPS:
            raise ImportFailedError(f"{first.url} has over {MAX_SITEMAPS} sitemaps; import one of them")


def discovered(site: Site, start: URL) -> Iterator[URL]:
    """What the site's own sitemaps list. They only add to what links lead to, so a bad one is passed over."""
    usual = (f"{stem_of(start)}/sitemap.xml", "/sitemap.xml")
    named = list(site.robots(start).sitemaps)[:MAX_SITEMAPS]
    for url in dict.fromkeys(resolve(start, reference) for reference in (*named, *usual)):
        with suppress(ImportFailedError):
            if url and isinstance(found := site.get(url), Download):
                yield from listed_in(site, found)


def _parsed(download: Download) -> ElementTree.Element:
    try:
        data = download.body
        if data.startswith(_GZIP):
            data = gzip.GzipFile(fileobj=BytesIO(data)).read(MAX_FILE_BYTES + 1)
        if len(data) > MAX_FILE_BYTES:
            raise ImportFailedError(f"the sitemap {download.url} is larger than {MAX_FILE_BYTES // 2**20} MB")
        root = ElementTree.fromstring(data.strip())
    except (ElementTree.ParseError, OSError, EOFError, zlib.error, LookupError, ValueError) as error:
        raise ImportFailedError(f"the sitemap {download.url} cannot be read: {error}") from error
    if not root.tag.endswith(("urlset", "sitemapindex")):
        raise ImportFailedError(f"{download.url} is not a sitemap")
    return root


def _locations(root: ElementTree.Element, tag: str, base: URL) -> Iterator[URL]:
    found = (resolve(base, node.text) for node in root.iterfind(f"{{*}}{tag}/{{*}}loc") if node.text)
    return (url for url in found if url)
