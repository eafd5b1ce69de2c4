"""Keeps a crawl out of the parts of a site that have no end: calendars, filters, and one page under any address."""

import re
from collections import Counter
from dataclasses import dataclass, field

from httpx import URL

from baton.features.importing.addresses import stem_of
from baton.features.importing.fetching import Download
from baton.features.importing.findings import Article
from baton.features.importing.pages import Page

MAX_CHAIN = 20  # pages in a row that lead only to more of their shape, as by a calendar's "next month"
MAX_IDLE = 50  # pages of one shape that also hold nothing new, as a list does under each mix of its filters
_Shape = tuple[str, bool]


@dataclass
class Trails:
    stopped_at: dict[_Shape, URL] = field(default_factory=dict)
    _chains: dict[URL, int] = field(default_factory=dict)
    _idle: Counter[_Shape] = field(default_factory=Counter)
    _bodies: Counter[int] = field(default_factory=Counter)
    _texts: set[str] = field(default_factory=set)

    def worth_following(self, asked: URL, got: Download, page: Page, new_links: list[URL]) -> list[URL]:
        # A page that is sent for any address makes new ones of its relative links. Twice is usual: /help and /help/.
        self._bodies[hash(got.body)] += 1
        if self._bodies[hash(got.body)] > 2:
            return []
        shape, is_news = _shape(got.url), self._is_news(page)
        # The pages of a long list are a chain too, but each of them leads to articles, whose shape is another.
        if not new_links or any(_shape(link) != shape for link in new_links):
            return new_links
        chain = self._chains.get(asked, 0) + 1
        self._idle[shape] += not is_news
        if chain > MAX_CHAIN or (not is_news and self._idle[shape] > MAX_IDLE):
            self.stopped_at.setdefault(shape, got.url)
            return []
        self._chains.update(dict.fromkeys(new_links, chain))
        return new_links

    def _is_news(self, page: Page) -> bool:
        if not isinstance(page.holds, Article) or page.holds.text in self._texts:
            return False
        self._texts.add(page.holds.text)
        return True


def _shape(url: URL) -> _Shape:
    """Addresses of one shape differ only in their numbers or their query."""
    return re.sub(r"\d+", "0", stem_of(url)), bool(url.query)
