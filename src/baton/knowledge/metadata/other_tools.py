"""Front matter that was written for a site generator or a help desk, put into Baton's terms."""

import html
import locale
import re
from collections.abc import Iterator, Mapping
from contextlib import suppress
from datetime import date, datetime, timedelta, tzinfo
from typing import Any, TypeGuard

from rapidfuzz.distance import OSA

from baton.knowledge.catalogue import Catalogue, Names
from baton.knowledge.formats.audiences import is_public_audience
from baton.knowledge.metadata.addresses import is_web_address
from baton.knowledge.metadata.dates import parse_date
from baton.language import lexicon

# No other tool has these, so a file with one of them was written for Baton.
ONLY_BATONS = ("effective_from", "effective_to", "applies_by", "strikes_out", "rests_on")
SHARED_KEYS = ("version", "kind", "language", "audience", "products", "regions")
_TITLES = ("title", "page_title", "pagetitle", "headline", "meta_title", "seo_title", "linktitle", "sidebar_label")
_OTHERS_TITLES = ("image", "cover", "hero", "banner", "author", "prev", "next", "previous", "parent", "category", "cta")
_SUMMARIES = ("description", "summary", "excerpt", "subtitle", "intro", "lead", "abstract", "keywords")
_ADDRESSES = ("url", "canonical_url", "canonical", "html_url", "permalink")
_LANGUAGES = frozenset(name.partition("_")[0] for name in locale.locale_alias if "_" in name)
_MAX_SUMMARY = 600


def described(given: Mapping[str, Any]) -> dict[str, Any]:
    """The title, summary and public address, under whichever keys they stand."""
    groups = [given, *(value for key, value in given.items() if isinstance(value, dict) and key not in _OTHERS_TITLES)]
    titles = (group.get(key) for keys in (_TITLES, ("name",)) for group in groups for key in keys)
    said = dict.fromkeys(text for key in _SUMMARIES for group in groups for text in _texts(group.get(key)))
    return {
        "title": next((html.unescape(text).strip() for text in titles if _is_plain(text)), None),
        "summary": " ".join(" ".join(filter(_is_plain, said)).split())[:_MAX_SUMMARY],
        "url": next((url for key in _ADDRESSES for url in _texts(given.get(key)) if is_web_address(url)), None),
    }


def scheduled(given: Mapping[str, Any], zone: tzinfo) -> dict[str, str]:
    """A site generator leaves out a page before its day of publication, and from its day of expiry."""
    today = datetime.now(zone).date()
    start = _day(given, zone, "publishdate", "publish_date", "pubdate", "published_at", "effective_date", "date")
    end = _day(given, zone, "expirydate", "expiry_date", "unpublishdate", "expires", "expires_at", "expiration_date")
    days = {"effective_to": end - timedelta(days=1)} if end and end > date.min else {}
    # A day that has passed says when the page was written, which does not make it a version of another.
    if start and today < start <= days.get("effective_to", date.max):
        days["effective_from"] = start
    return {key: day.isoformat() for key, day in days.items()}


def understood(given: Mapping[str, Any], catalogue: Catalogue) -> dict[str, Any]:
    """Those values of Baton's keys that mean to Baton what they meant to the other tool."""
    found: dict[str, Any] = {"version": given["version"]} if isinstance(given.get("version"), str) else {}
    if str(given.get("kind")).lower() in ("policy", "manual", "faq", "marketing"):
        found["kind"] = given["kind"]
    if re.split("[-_]", str(given.get("language")).lower())[0] in _LANGUAGES:
        found["language"] = given["language"]
    if closed_audience(given, catalogue):
        found["audience"] = "internal"
    for key, names in (("products", catalogue.products), ("regions", catalogue.regions)):
        value = given.get(key, given.get(key.removesuffix("s")))
        if (codes := _known(value, names)) or value == []:
            found[key] = codes
    return found


def scope_keys(given: Mapping[str, Any], catalogue: Catalogue) -> list[str]:
    """Which of `products` and `regions` are written as Baton writes them, in a shop that lists some."""

    def is_names(value: object) -> bool:
        return all(isinstance(name, str) for name in (value if isinstance(value, list) else [value]))

    return [key for key in ("products", "regions") if getattr(catalogue, key).codes and is_names(given.get(key))]


def closed_audience(given: Mapping[str, Any], catalogue: Catalogue) -> str | None:
    """The first of its audiences that is neither the public nor the owners of a product."""
    audiences = _texts([given.get("audience"), given.get("audiences")])
    # On Microsoft Learn every page is public, and `audience` only sorts the readers for statistics.
    if any(key.startswith("ms.") for key in given):
        return next(filter(_means_staff, audiences), None)
    return next((each for each in audiences if not (is_public_audience(each) or catalogue.products.code(each))), None)


def unknown_value(given: Mapping[str, Any], catalogue: Catalogue) -> str | None:
    """Says what became of an unknown audience, or of a product or region that baton.yaml lacks though it has others."""
    if (audience := closed_audience(given, catalogue)) and not _means_staff(audience):
        return f"the audience “{audience}” is not known to be public, and is taken for `internal`"
    for key, names in (("products", catalogue.products), ("regions", catalogue.regions)):
        for text in _texts(given.get(key, given.get(key.removesuffix("s")))) if names.codes else ():
            if not _known(text, names):
                return f"“{text}” is no product or region in baton.yaml, and is ignored"
    return None


def salvaged(front_matter: str) -> dict[str, str]:
    """The plain `key: value` lines of front matter that is not valid YAML, as lenient tools read them."""
    found: dict[str, str] = {}
    for key, value in re.findall(r"(?m)^([\w.-]+)[ \t]*:(.*(?:\n[ \t-].*)*)", front_matter):
        text = " ".join(value.split()).lstrip(">|- ")
        text = text[1:-1] if text[:1] in "\"'" and text[:1] == text[-1:] else text.partition(" #")[0]
        # Of a key that is given twice, neither value may be lost: one of them may say `internal`.
        if text and found.get(key) != text:
            found[key] = f"{found[key]}, {text}" if key in found else text
    return found


def _means_staff(audience: str) -> bool:
    return lexicon.search("documents.staff", audience) is not None or OSA.distance(audience.lower(), "internal") <= 1


def _known(value: Any, names: Names) -> list[str]:
    return [code for text in _texts(value) for name in text.split(",") if (code := names.code(name.strip()))]


def _day(given: Mapping[str, Any], zone: tzinfo, *keys: str) -> date | None:
    for key in (key for key in keys if key in given):
        with suppress(ValueError):
            return parse_date(str(given[key]), zone=zone)
    return None


def _texts(value: Any) -> Iterator[str]:
    if isinstance(value, str):
        yield value
    elif isinstance(value, list | dict):
        for item in value.values() if isinstance(value, dict) else value:
            yield from _texts(item)


def _is_plain(text: object) -> TypeGuard[str]:
    """Text with no template in it, whose value only the site's generator knows."""
    return isinstance(text, str) and bool(text.strip()) and "{{" not in text and "{%" not in text
