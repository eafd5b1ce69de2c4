"""What a document says about itself, in its front matter or in the file beside it."""

import re
from datetime import UTC, date, tzinfo
from typing import Annotated, Any, Literal

import yaml
from babel import Locale
from pydantic import BaseModel, BeforeValidator, Field, ValidationInfo, field_validator
from rapidfuzz import process
from rapidfuzz.distance import OSA

from baton.knowledge.catalogue import Catalogue
from baton.knowledge.formats.unpublished import is_marked_unpublished
from baton.knowledge.metadata import other_tools
from baton.knowledge.metadata.dates import day_comes_first, parse_date
from baton.knowledge.metadata.naming import MAX_NAME
from baton.knowledge.metadata.yaml_file import Names, YamlFile
from baton.knowledge.problems import BadFileError, UnpublishedError
from baton.language.languages import DEFAULT_LANGUAGE, in_use, while_listed

_Lower = BeforeValidator(lambda value: value.lower() if isinstance(value, str) else value)
_GUARDED = ("audience", *other_tools.ONLY_BATONS)  # a typo in one of these would publish or revive a text
_SPELLED_SO_ELSEWHERE = ("product", "region", "audiences", "versions", "languages", "effective_date", "applies_to")


class Strike(BaseModel, frozen=True):
    """A statement in another document that no longer holds."""

    document: str
    version: str
    quote: str = Field(min_length=1)


class Basis(BaseModel, frozen=True):
    """A statement in another document that this one repeats, and must not outlive."""

    document: str
    quote: str = Field(min_length=1)


class Metadata(BaseModel):
    document: str | None = Field(None, max_length=MAX_NAME)
    version: str | None = None
    title: str | None = None
    kind: Annotated[Literal["policy", "manual", "faq", "marketing"], _Lower] = "faq"
    products: Names = ()
    regions: Names = ()
    effective_from: date | None = None
    effective_to: date | None = None
    applies_by: Annotated[Literal["today", "purchase_date"], _Lower] = "today"
    audience: Annotated[Literal["public", "internal"], _Lower] = "public"
    language: Annotated[str | None, _Lower] = None
    strikes_out: tuple[Strike, ...] = ()
    rests_on: tuple[Basis, ...] = ()
    url: str | None = None
    summary: str = ""

    @field_validator("products", "regions")
    @classmethod
    def _known(cls, given: tuple[str, ...], info: ValidationInfo) -> tuple[str, ...]:
        names = getattr((info.context or {})["catalogue"], str(info.field_name))
        if unknown := [name for name in given if not names.code(name)]:
            raise ValueError(f"“{unknown[0]}” is not among the {info.field_name} in baton.yaml")
        return tuple(names.code(name) for name in given)

    @field_validator("language")
    @classmethod
    def _language(cls, given: str | None) -> str | None:
        """Taken as it is typed, "English" would be a language of its own, in which no customer ever asks."""
        if not given or re.split("[-_]", given)[0] in Locale(DEFAULT_LANGUAGE).languages:
            return given
        if given not in _language_codes():
            raise ValueError(f"“{given}” is not a language; write a code, such as en or zh")
        return _language_codes()[given]

    @field_validator("effective_from", "effective_to", mode="before")
    @classmethod
    def _day(cls, given: Any, info: ValidationInfo) -> date:
        context = info.context or {}
        day = parse_date(str(given), context["day_first"], context.get("zone", UTC))
        if (start := info.data.get("effective_from")) and day < start:
            raise ValueError(f"{day} is before effective_from, {start}")
        return day


def read_metadata(source: YamlFile, catalogue: Catalogue, zone: tzinfo = UTC, *, from_site: bool = False) -> Metadata:
    """What was written for Baton must be right. Of another tool's front matter, what Baton understands is used.

    Days are those of `zone`, the workspace's.
    `from_site` is for a file whose place in the folder already suggests that it was written for another tool.
    """
    given = given_keys(source)
    if is_marked_unpublished(given):
        raise UnpublishedError
    checked = _GUARDED if _is_foreign(given, from_site) else tuple(Metadata.model_fields)
    for key in source.data or ():
        _refuse_misspelled(key, checked, source.line(key))
    values = other_tools.scheduled(given, zone) | in_own_terms(given, catalogue, from_site=from_site)
    day_first = day_comes_first(str(value) for key, value in given.items() if key.startswith("effective"))
    context = {"catalogue": catalogue, "day_first": day_first, "zone": zone}
    return source.parse(Metadata, context, values | other_tools.described(given))


def in_own_terms(given: dict[str, Any], catalogue: Catalogue, *, from_site: bool = False) -> dict[str, Any]:
    """Without the values that another tool gave to keys which Baton has too, and which mean nothing to Baton."""
    understood = other_tools.understood(given, catalogue)
    if not _is_foreign(given, from_site):
        return understood | given
    # Left aside, a misspelled region would make a document in a specialist's folder apply everywhere.
    kept = () if from_site else other_tools.scope_keys(given, catalogue)
    return {key: given[key] for key in given if key in kept or key not in other_tools.SHARED_KEYS} | understood


def given_keys(source: YamlFile) -> dict[str, Any]:
    if not isinstance(source.data, dict | None):
        raise BadFileError("metadata must be lines of `key: value`", source.line())
    return {normal_key(key): value for key, value in (source.data or {}).items() if value is not None}


def lenient_yaml(text: str, first_line: int, *, from_site: bool = False) -> YamlFile:
    """Other tools forgive slips such as a colon in an unquoted title, so their front matter is then read by lines."""
    try:
        return YamlFile(text, first_line)
    except BadFileError:
        lines = other_tools.salvaged(text)
        given = {normal_key(key): value for key, value in lines.items()}
        if not (_is_foreign(given, from_site) or given.keys() == {"title"} or is_marked_unpublished(given)):
            raise
        return YamlFile(yaml.safe_dump(lines, sort_keys=False), first_line)


def normal_key(key: str) -> str:
    return key.strip().lower().replace("-", "_").replace(" ", "_")


@while_listed
def _language_codes() -> dict[str, str]:
    """By each language's name, in the languages that Baton speaks."""
    spoken = map(Locale, reversed(in_use()))  # where two use the same name, the default's meaning wins
    return {name.lower(): code.lower() for locale in spoken for code, name in locale.languages.items()}


def _is_foreign(given: dict[str, Any], from_site: bool) -> bool:
    if any(key in given for key in ("document", *other_tools.ONLY_BATONS)):
        return False
    known = tuple(Metadata.model_fields)
    return from_site or any(key not in known and not _meant(key, known) for key in given)


def _meant(key: str, known: tuple[str, ...]) -> str | None:
    """The known key that this one is a slip away from."""
    close = process.extractOne(key, known, scorer=OSA.distance, score_cutoff=min(2, len(key) // 4))
    return close[0] if close and close[1] and key not in _SPELLED_SO_ELSEWHERE else None


def _refuse_misspelled(written: str, known: tuple[str, ...], line: int) -> None:
    key = normal_key(written)
    if meant := _meant(key, known):
        raise BadFileError(f"`{written}` is not a known key; did you mean `{meant}`?", line)
    if key.startswith("effective") and key not in (*known, *_SPELLED_SO_ELSEWHERE):
        raise BadFileError(f"`{written}` is not a known key; use `effective_from` or `effective_to`", line)
