"""Reads a Zendesk help centre through its API, as a visitor who is not signed in."""

import re
from collections.abc import Collection, Iterator
from dataclasses import dataclass, replace
from html import escape
from typing import TypeVar

from httpx import URL
from pydantic import BaseModel, ValidationError

from baton.features.importing.addresses import resolve
from baton.features.importing.fetching import Download, Site
from baton.features.importing.findings import (
    Absence,
    Findings,
    ImportFailedError,
    Progress,
    UnavailableError,
    refuse_too_many,
)
from baton.features.importing.pages import article_of
from baton.language.languages import DEFAULT_LANGUAGE

_API = "/api/v2/help_center"
_ADDRESS = re.compile(
    rf"(?i)/?|(?:/hc|{_API})(?:/(?P<locale>[a-z]{{2,3}}(?:-\w+)*))?"
    r"(?:/(?P<kind>categories|sections|articles)(?:/(?P<id>\d+).*|\.json)?)?/?"
)
_Shape = TypeVar("_Shape", bound=BaseModel)


class _Item(BaseModel):
    """An article, a section or a category."""

    id: int
    name: str = ""
    title: str = ""
    body: str | None = None
    html_url: str = ""
    locale: str = ""
    draft: bool = False
    user_segment_id: int | None = None
    user_segment_ids: list[int] | None = None
    section_id: int | None = None
    parent_section_id: int | None = None
    category_id: int | None = None

    @property
    def is_public(self) -> bool:
        return not (self.draft or self.user_segment_id or self.user_segment_ids)


class _Cursor(BaseModel):
    has_more: bool = False


class _Links(BaseModel):
    next: str | None = None


class _List(BaseModel):
    articles: list[_Item] | None = None
    sections: list[_Item] | None = None
    categories: list[_Item] | None = None
    meta: _Cursor = _Cursor()
    links: _Links = _Links()
    next_page: str | None = None  # where a list is paged by offset


class _Locales(BaseModel):
    locales: list[str]
    default_locale: str


def read_help_centre(site: Site, start: URL, languages: Collection[str], tell: Progress) -> Findings | None:
    """None unless `start` is in a Zendesk help centre whose API is open to visitors and robots."""
    address = _ADDRESS.fullmatch(start.path)
    if not address:
        return None
    centre = _HelpCentre(site, start, Findings(), tell)
    try:
        locales = [address["locale"].lower()] if address["locale"] else centre.locales(languages)
        first = site.get(centre.list_url(locales[0], "articles"))
    except UnavailableError:
        if start.path == "/":  # nothing yet says that this is Zendesk
            return None
        raise
    if not isinstance(first, Download) or b'"articles"' not in first.body or first.is_page:
        return None
    within = (address["kind"].lower(), int(address["id"])) if address["id"] else None
    for locale in locales:
        centre.read(locale, within, first if locale == locales[0] else None)
    centre.found.language = next((article.language for article in centre.found.articles.values()), DEFAULT_LANGUAGE)
    return centre.found


@dataclass
class _HelpCentre:
    site: Site
    start: URL
    found: Findings
    tell: Progress

    def locales(self, languages: Collection[str]) -> list[str]:
        """The default locale, and one for each other language of the workspace."""
        got = self.site.get(self.start.join(f"{_API}/locales.json"))
        if not isinstance(got, Download) or got.is_page or b'"default_locale"' not in got.body:
            return [""]
        offered = _parsed(_Locales, got)
        chosen = {_language(offered.default_locale): offered.default_locale}
        for locale in offered.locales:
            if _language(locale) in languages:
                chosen.setdefault(_language(locale), locale)
        return list(chosen.values())

    def list_url(self, locale: str, kind: str) -> URL:
        path = "/".join(filter(None, [_API, locale, f"{kind}.json"]))
        return self.start.copy_with(path=path, params={"page[size]": 100})

    def read(self, locale: str, within: tuple[str, int] | None, first: Download | None) -> None:
        sections = {item.id: item for item in self._items(locale, "sections")}
        categories = {item.id: item for item in self._items(locale, "categories")}
        for count, item in enumerate(self._items(locale, "articles", first), 1):
            self.tell(count, count + -count % 100)
            above = _sections_above(item, sections)
            category = categories.get(above[0].category_id or 0) if above else None
            belongs = {("articles", item.id), ("sections", item.section_id), ("categories", category and category.id)}
            if within and within not in belongs | {("sections", section.id) for section in above}:
                continue
            if item.is_public and all(section.is_public for section in above):
                self._take(item, [folder.name for folder in (category, *above) if folder])

    def _take(self, item: _Item, folders: list[str]) -> None:
        url = resolve(self.start, item.html_url or f"/hc/{item.locale}/articles/{item.id}")
        if url is None:
            raise ImportFailedError(f"Zendesk gives article {item.id} no web address")
        title = escape(item.title)
        page = f'<!doctype html><meta charset="utf-8"><title>{title}</title><main><h1>{title}</h1>\n{item.body or ""}'
        article = article_of(url, page.encode(), ".html", _language(item.locale) or None)
        if isinstance(article, Absence):
            self.found.absent[str(url)] = article
        else:
            # The address changes with the title, and the number does not.
            self.found.add(replace(article, key=f"{item.locale}/{item.id}", place=(*folders, item.title)))

    def _items(self, locale: str, kind: str, first: Download | None = None) -> Iterator[_Item]:
        url, count = self.list_url(locale, kind), 0
        got, asked = first or self.site.get(url), {url}
        if got is Absence.MISSING and kind != "articles":
            return
        while True:
            if isinstance(got, Absence):
                raise ImportFailedError(f"{url}: {got.value}")
            listed = _parsed(_List, got)
            if (items := getattr(listed, kind)) is None:
                raise ImportFailedError(f"{url} has no list of {kind}")
            count += len(items) or 1
            refuse_too_many(count)
            yield from items
            if not (listed.meta.has_more or listed.next_page):
                return
            # A help centre on a shop's own domain names its zendesk.com one here, so only the query is taken.
            following = resolve(got.url, listed.next_page or listed.links.next or "")
            url = got.url.copy_with(query=following.query) if following else url
            if url in asked:
                raise ImportFailedError(f"{url}: the list of {kind} does not lead on to its next page")
            asked.add(url)
            got = self.site.get(url)


def _sections_above(article: _Item, sections: dict[int, _Item]) -> list[_Item]:
    """The outermost first."""
    found: dict[int, _Item] = {}
    parent = article.section_id
    while parent in sections and parent not in found:
        found[parent] = sections[parent]
        parent = sections[parent].parent_section_id
    return list(reversed(found.values()))


def _parsed(shape: type[_Shape], download: Download) -> _Shape:
    try:
        return shape.model_validate_json(download.body)
    except ValidationError as error:
        cause = error.errors()[0]["msg"]
        raise ImportFailedError(f"{download.url} does not answer as Zendesk's API does: {cause}") from error


def _language(locale: str) -> str:
    return locale.lower().partition("-")[0]
