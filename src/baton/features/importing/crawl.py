"""Reads a site's pages: those that a sitemap lists, or those at and below an address."""

import re
import secrets
from collections import deque
from collections.abc import Collection, Iterable
from contextlib import suppress
from dataclasses import dataclass, field

from httpx import URL

from baton.features.importing import sitemaps
from baton.features.importing.addresses import Scope, resolve, stem_of
from baton.features.importing.fetching import Download, Site
from baton.features.importing.findings import (
    Absence,
    Article,
    Findings,
    ImportFailedError,
    Progress,
    UnavailableError,
    refuse_too_many,
)
from baton.features.importing.pages import Page, examine
from baton.features.importing.trails import Trails

MAX_FAILURES_IN_A_ROW = 3
_NOT_A_PAGE = re.compile(
    r"(?i)\.(?:png|jpe?g|gif|svg|webp|avif|ico|css|js|json|xml|rss|atom|txt|md|csv|zip|gz|tgz|xz|7z|rar|exe|dmg|msi"
    r"|apk|deb|iso|img|bin|mp[34]|webm|mov|woff2?|stl|docx?|xlsx?|pptx?)$"
)
_SEARCH_KEYS = {"q", "s", "query", "search"}


def read_site(site: Site, start: URL, known: Collection[str], languages: Collection[str], tell: Progress) -> Findings:
    """`known` has the addresses that the last run imported."""
    first = site.get(start)
    # /docs may be no page itself, and yet have pages below it that a sitemap lists.
    if isinstance(first, Absence) and first is not Absence.MISSING:
        target = f" (to {site.redirects[start]})" if start in site.redirects else ""
        raise ImportFailedError(f"{start}: {first.value}{target}")
    crawl = _Crawl(site, site.whole, {*languages}, tell)
    if isinstance(first, Download) and sitemaps.is_sitemap(first):
        crawl.read_sitemap(first)
    else:
        crawl.read_below(start, first, known)
    crawl.merge_copies(known)
    return crawl.found


@dataclass
class _Crawl:
    site: Site
    scope: Scope
    languages: set[str]
    tell: Progress
    found: Findings = field(default_factory=Findings)
    _waiting: deque[URL] = field(default_factory=deque)
    _met: set[URL] = field(default_factory=set)
    _trails: Trails = field(default_factory=Trails)
    _same_as: dict[str, str] = field(default_factory=dict)
    _pdfs_outside: set[URL] = field(default_factory=set)
    _follows_pages: bool = True
    _has_language: bool = False
    _failures_in_a_row: int = 0

    def read_sitemap(self, sitemap: Download) -> None:
        self._follows_pages, self._has_language = False, bool(self.languages)
        self._meet(sitemaps.listed_in(self.site, sitemap))
        # The first page gives a new workspace its language, and a site's main language has the shortest addresses.
        self._waiting = deque(sorted(self._waiting, key=lambda url: len(url.path)))
        if not self._waiting:
            raise ImportFailedError(f"the sitemap lists no page on {self.scope.site}, and Baton stays on that site")
        self._drain()
        self._drop_error_pages(sitemap.url.join("."))

    def read_below(self, start: URL, first: Download | Absence, known: Collection[str]) -> None:
        landed = first.url if isinstance(first, Download) else start
        # /faq may lead to /pages/faq. But a redirect upwards, as to the home page, does not widen the import.
        self.scope = Scope(self.scope.site, (stem_of(start), stem_of(landed)))
        if stem_of(start).startswith(f"{stem_of(landed)}/"):
            raise ImportFailedError(f"{start} redirects to {landed}; import that, if it is what you want")
        self._met = {start, landed}
        self.found.start = str(landed)
        self._take(start, first)
        if self.found.absent.get(self.found.start) is Absence.LOGIN:
            raise ImportFailedError(f"{start}: {Absence.LOGIN.value}")
        self._drain()
        self._meet(sitemaps.discovered(self.site, start))
        self._drain()
        if first is Absence.MISSING and len(self._met) == 1:
            raise ImportFailedError(f"{start}: {first.value}")
        # A page is gone when the site says so, not when a menu has lost its link.
        self._follows_pages = False
        self._meet(map(URL, known))
        self._drain()
        self._drop_error_pages(landed)
        self._add_notes()

    def _add_notes(self) -> None:
        for url in self._trails.stopped_at.values():
            self.found.notes.append(f"Stopped at {url}, since such pages only lead to more of their kind")
        if list(self.found.articles) == [self.found.start]:
            self.found.notes.append("No other article is below URL. For those beside it, import the address above it")
        if count := len(self._pdfs_outside):
            example = min(map(str, self._pdfs_outside))
            self.found.notes.append(f"{count} linked PDF(s) are not below URL; import each by itself, as {example}")

    def _meet(self, urls: Iterable[URL]) -> None:
        for url in filter(self._is_new, urls):
            self._met.add(url)
            self._waiting.append(url)
            refuse_too_many(len(self._met))

    def _is_new(self, url: URL) -> bool:
        if url in self._met or url not in self.scope:
            return False
        return not _NOT_A_PAGE.search(url.path) and not _SEARCH_KEYS & set(url.params)

    def _drain(self) -> None:
        while self._waiting:
            url = self._waiting.popleft()
            self.tell(len(self._met) - len(self._waiting), len(self._met))
            if str(url) in self.found.articles:
                continue
            try:
                self._take(url, self.site.get(url, self.scope))
                self._failures_in_a_row = 0
            except UnavailableError as error:
                self.found.failures[str(url)] = str(error)
                self._failures_in_a_row += 1
                if self._failures_in_a_row >= MAX_FAILURES_IN_A_ROW:
                    raise ImportFailedError(f"the site has stopped answering. {error}") from error

    def _take(self, asked: URL, got: Download | Absence) -> None:
        if isinstance(got, Absence):
            self.found.absent[str(asked)] = got
            return
        page, address = examine(got), str(got.url)
        if got.url != asked:
            self.found.aliases[str(asked)] = address
        if page.language and not self._has_language:
            self.found.language, self._has_language = page.language, True
            self.languages.add(page.language)
        self.found.site_name = self.found.site_name or page.site_name
        if page.language and page.language not in self.languages:
            self.found.absent[address] = Absence.OTHER_LANGUAGE
            return
        if isinstance(page.holds, Article):
            self.found.add(page.holds)
        else:
            self.found.absent[address] = page.holds
        self._follow(asked, got, page)

    def _follow(self, asked: URL, got: Download, page: Page) -> None:
        if page.same_as and page.same_as != got.url:
            self._same_as[str(got.url)] = str(page.same_as)
            self._meet([page.same_as])
        links = [link for link in page.links if self._follows_pages or _is_pdf(link)]
        self._pdfs_outside.update(
            link for link in links if _is_pdf(link) and link in self.site.whole and link not in self.scope
        )
        self._meet(self._trails.worth_following(asked, got, page, list(filter(self._is_new, links))))

    def _drop_error_pages(self, below: URL) -> None:
        """Some sites answer 200 for a page that they lack. A made-up address shows what such a page says."""
        made_up = resolve(below, f"{stem_of(below)}/{secrets.token_hex(8)}")
        with suppress(UnavailableError):
            got = self.site.get(made_up, self.scope) if made_up else None
            if isinstance(got, Download) and isinstance(error := examine(got).holds, Article):
                # The site may show or redirect to one of its real pages instead.
                real = (self.found.start, error.url)
                for key, article in list(self.found.articles.items()):
                    if article.text == error.text and key not in real:
                        del self.found.articles[key]
                        self.found.absent[key] = Absence.SEEMS_MISSING

    def merge_copies(self, known: Collection[str]) -> None:
        """Keeps one article of those that have the same text, or the same title and a canonical link between them."""
        found, named = self.found, set(self._same_as.values())
        for key, target in self._same_as.items():
            copy, original = found.articles.get(key), found.articles.get(found.aliases.get(target, target))
            # By mistake, some themes name the home page as canonical everywhere. The titles tell.
            if original and copy and copy is not original and copy.title == original.title:
                self._drop_copy(key, original.key)
            elif original and found.absent.get(key) is Absence.ELSEWHERE:
                found.aliases[key] = original.key
        by_text: dict[str, str] = {}
        for key in sorted(found.articles, key=lambda key: (key not in named, key not in known, len(key), key)):
            if (kept := by_text.setdefault(found.articles[key].text, key)) != key:
                self._drop_copy(key, kept)

    def _drop_copy(self, key: str, kept: str) -> None:
        del self.found.articles[key]
        self.found.aliases[key], self.found.absent[key] = kept, Absence.DUPLICATE


def _is_pdf(url: URL) -> bool:
    return url.path.lower().endswith(".pdf")
