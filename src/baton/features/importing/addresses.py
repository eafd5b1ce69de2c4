"""Web addresses: which are on a site, which lie below another, and what file name each suggests."""

import posixpath
import re
from dataclasses import dataclass
from functools import lru_cache
from urllib.parse import urljoin

from httpx import URL, InvalidURL

from baton.features.importing.findings import MAX_ADDRESSES, ImportFailedError

MAX_ADDRESS = 2000
_MAX_NAME, _MAX_FOLDERS = 40, 3  # which leaves room for the workspace's own path within Windows' 260 characters
_TRACKING = re.compile(r"(?:utm_\w+|fbclid|gclid|msclkid|_ga|_gl)=")
_PAGE_ENDING = re.compile(r"(?i)(?:/index)?\.(?:x?html?|php|aspx?|jsp|pdf)$")
_WINDOWS_DEVICE = re.compile(r"con|prn|aux|nul|(?:com|lpt)[\d¹²³]")


def resolve(base: URL, reference: str) -> URL | None:
    """The web address that a link leads to, without its fragment and tracking. None if it is no such address."""
    try:
        return _normal(urljoin(str(base), reference.strip()))
    except ValueError:
        return None


@lru_cache(maxsize=MAX_ADDRESSES)  # every page repeats the links of the site's menu
def _normal(address: str) -> URL | None:
    try:
        url = URL(address)
        query = "&".join(pair for pair in url.query.decode().split("&") if not _TRACKING.match(pair))
        url = url.copy_with(fragment=None, query=query.encode() or None, path=url.raw_path.decode().partition("?")[0])
        is_host = url.host and b"%" not in url.raw_host.decode().encode("idna") and (url.port or 0) < 2**16
        usable = url.scheme in ("http", "https") and is_host and not url.userinfo
    except (InvalidURL, ValueError):
        return None
    return url if usable and len(str(url)) <= MAX_ADDRESS else None


def typed_address(text: str) -> URL:
    url = resolve(URL(), text if "://" in text else f"https://{text}")
    if url is None:
        raise ImportFailedError("URL must be a public web address with no password, such as https://example.com/help")
    return url


def site_of(url: URL) -> str:
    """A site is the same with and without `www.`, and over HTTP and HTTPS."""
    return url.host.removeprefix("www.") + (f":{url.port}" if url.port else "")


def stem_of(url: URL) -> str:
    """The path that /help, /help/, /help.html and /help/index.html share."""
    return _PAGE_ENDING.sub("", posixpath.normpath(url.path)).rstrip("/")


def short_form(url: URL) -> str:
    """A form that is the same for every way of typing one address."""
    return site_of(url) + stem_of(url) + (f"?{url.query.decode()}" if url.query else "")


@dataclass(frozen=True)
class Scope:
    """The addresses at and below some paths of one site."""

    site: str
    stems: tuple[str, ...] = ("",)

    def __contains__(self, url: URL) -> bool:
        return site_of(url) == self.site and any(f"{stem_of(url)}/".startswith(f"{stem}/") for stem in self.stems)


def place_of(url: URL) -> tuple[str, ...]:
    *folders, name = stem_of(url).split("/")
    return *folders, f"{name or 'home'} {url.query.decode()}"


def file_stem(site: str, place: tuple[str, ...]) -> str:
    """A path without an ending. It is made only of letters, digits and hyphens, so it cannot leave its folder."""
    *folders, name = place
    kept = [folder for folder in map(_slug, folders) if folder][-_MAX_FOLDERS:]
    return "/".join([_slug(site), *kept, _slug(name) or "page"])


def _slug(text: str) -> str:
    slug = "-".join(re.findall(r"[^\W_]+", text.lower()))[:_MAX_NAME].rstrip("-")
    return f"{slug}-page" if _WINDOWS_DEVICE.fullmatch(slug) else slug
