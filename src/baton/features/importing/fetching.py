"""Asks one site for things, one request at a time: within its robots.txt, and never following it to another site."""

import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from email.utils import parsedate_to_datetime
from importlib.metadata import version

import httpx
from httpx import URL
from protego import Protego

from baton.features.importing.addresses import Scope, resolve, site_of
from baton.features.importing.findings import Absence, UnavailableError
from baton.knowledge.files import MAX_FILE_BYTES
from baton.workspace.proxies import checked_proxies

AGENT = "Baton"
MAX_PAGE_BYTES = 10 * 2**20
MAX_REDIRECTS = 10
MAX_WAIT_SECONDS = 120
MAX_DOWNLOAD_SECONDS = 120
SILENCE_SECONDS = 20
RETRY_SECONDS = (0.5, 1.0, 2.0)
PAGE_TYPES = ("text/html", "application/xhtml+xml")
_MEDIA = ("image/", "video/", "audio/", "font/")


@dataclass(frozen=True)
class Download:
    url: URL  # after redirects
    response: httpx.Response  # for its headers
    body: bytes

    @property
    def is_page(self) -> bool:
        return _content_type(self.response).startswith(PAGE_TYPES)


class Site:
    def __init__(self, url: URL) -> None:
        self.whole = Scope(site_of(url))
        self.redirects: dict[URL, URL] = {}
        checked_proxies()
        self._client = httpx.Client(headers={"User-Agent": f"{AGENT}/{version('baton-desk')}"}, timeout=SILENCE_SECONDS)
        self._robots: dict[URL, Protego] = {}
        self._delay = 0.0
        self._asked_at = 0.0

    def close(self) -> None:
        self._client.close()

    def get(self, url: URL, scope: Scope | None = None) -> Download | Absence:
        """Raises UnavailableError if the site cannot say now whether it has the address."""
        return self._follow(url, scope or self.whole, lambda hop: self.robots(hop).can_fetch(str(hop), AGENT))

    def robots(self, url: URL) -> Protego:
        """As RFC 9309 has it, a site without the file allows everything, and one that fails to send it nothing."""
        address = url.join("/robots.txt")
        if address not in self._robots:
            found = self._follow(address, self.whole, lambda _: True)
            rules = Protego.parse(found.body.decode("utf-8-sig", "replace") if isinstance(found, Download) else "")
            self._robots[address] = rules
            self._delay = max(self._delay, rules.crawl_delay(AGENT) or 0)
        return self._robots[address]

    def _follow(self, url: URL, scope: Scope, allowed: Callable[[URL], bool]) -> Download | Absence:
        hop = url
        for _ in range(MAX_REDIRECTS + 1):
            if hop not in scope:
                return Absence.ELSEWHERE
            if not allowed(hop):
                return Absence.DISALLOWED
            found = self._retried(hop)
            if not isinstance(found, URL):
                return found
            hop = self.redirects[url] = found
        return Absence.ELSEWHERE

    def _retried(self, url: URL) -> Download | Absence | URL:
        wait, cause = self._delay, "robots.txt has a Crawl-delay"
        for pause in (*RETRY_SECONDS, 0):
            if wait > MAX_WAIT_SECONDS:
                raise UnavailableError(f"{url}: {cause}, and the site asks for a wait of over {MAX_WAIT_SECONDS} s")
            time.sleep(max(0, self._asked_at + wait - time.monotonic()))
            try:
                return self._request(url)
            except httpx.HTTPStatusError as error:
                cause = f"answered {error.response.status_code}"
                wait = max(pause, self._delay, _retry_after(error.response))
            except httpx.RequestError as error:
                cause, wait = str(error) or type(error).__name__, max(pause, self._delay)
            finally:
                self._asked_at = time.monotonic()
        raise UnavailableError(f"{url}: {cause}")

    def _request(self, url: URL) -> Download | Absence | URL:
        with self._client.stream("GET", url) as response:
            status = response.status_code
            if response.has_redirect_location:
                return resolve(url, response.headers["Location"]) or Absence.ELSEWHERE
            if status in (408, 425, 429) or response.is_server_error:
                response.raise_for_status()
            if status in (404, 410):
                return Absence.MISSING
            if status != 200:
                return Absence.LOGIN
            return Absence.UNREADABLE if _content_type(response).startswith(_MEDIA) else _download(url, response)


def _download(url: URL, response: httpx.Response) -> Download | Absence:
    limit = MAX_PAGE_BYTES if _content_type(response).startswith(PAGE_TYPES) else MAX_FILE_BYTES
    body, deadline = bytearray(), time.monotonic() + MAX_DOWNLOAD_SECONDS
    for chunk in response.iter_bytes():
        body += chunk
        if len(body) > limit:
            return Absence.TOO_LARGE
        if time.monotonic() > deadline:
            raise UnavailableError(f"{url}: took over {MAX_DOWNLOAD_SECONDS} s to send")
    return Download(url, response, bytes(body))


def _content_type(response: httpx.Response) -> str:
    return str(response.headers.get("Content-Type", "text/html")).lower()


def _retry_after(response: httpx.Response) -> float:
    """The header holds seconds or a date."""
    given = response.headers.get("Retry-After", "")
    with suppress(ValueError, OverflowError):
        return float(given) if given.isdecimal() else parsedate_to_datetime(given).timestamp() - time.time()
    return 0
