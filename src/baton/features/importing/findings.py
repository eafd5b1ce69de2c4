"""What reading a site comes to: its articles, and the reason why each other address gave none."""

from collections.abc import Callable
from dataclasses import dataclass, field
from enum import Enum

from baton.language.languages import DEFAULT_LANGUAGE

MAX_ADDRESSES = 10_000
MAX_TOTAL_BYTES = 2**30
Progress = Callable[[int, int], None]  # is told how many pages are done, and how many are known of


class ImportFailedError(Exception):
    """The run cannot go on, and has changed nothing."""


class UnavailableError(ImportFailedError):
    """An address gives no answer now, but may later."""


class Absence(Enum):
    """Why an address gave no article. The value completes "3 pages left out: …"."""

    MISSING = "not found"
    DISALLOWED = "forbidden by robots.txt"
    NOINDEX = "marked noindex"
    OTHER_LANGUAGE = "in a language that baton.yaml does not list"
    ELSEWHERE = "redirected out of what is imported"
    LOGIN = "behind a login, or refused"
    EMPTY = "no text; Baton does not run JavaScript"
    LISTING = "only a list of other pages"
    DUPLICATE = "the same as another page"
    UNREADABLE = "not a page or PDF that Baton can read"
    TOO_LARGE = "too large"
    SEEMS_MISSING = "shows the site's error page"

    @property
    def is_deliberate(self) -> bool:
        """Whether the site surely means it. The other reasons also arise while a site is broken."""
        return self in (Absence.MISSING, Absence.DISALLOWED, Absence.NOINDEX, Absence.OTHER_LANGUAGE)


@dataclass(frozen=True)
class Article:
    key: str  # what identifies it from run to run: its address, or its number in a help desk
    url: str
    place: tuple[str, ...]  # the folders and the name that the site suggests for its file
    ending: str
    data: bytes
    title: str
    language: str
    text: str  # a hash of its words, by which copies are recognised
    content: str  # a hash that covers its links and pictures too


@dataclass
class Findings:
    articles: dict[str, Article] = field(default_factory=dict)  # by key
    absent: dict[str, Absence] = field(default_factory=dict)  # by address
    aliases: dict[str, str] = field(default_factory=dict)  # from another address of an article to its key
    failures: dict[str, str] = field(default_factory=dict)  # from an address to a line that names it and the cause
    notes: list[str] = field(default_factory=list)
    start: str = ""  # the address at which the reading began
    site_name: str = ""
    language: str = DEFAULT_LANGUAGE
    _size: int = 0

    def add(self, article: Article) -> None:
        self.articles[article.key] = article
        self._size += len(article.data)
        if self._size > MAX_TOTAL_BYTES:
            raise ImportFailedError(f"the pages come to over {MAX_TOTAL_BYTES // 2**30} GB; import a part of the site")


def refuse_too_many(count: int) -> None:
    if count > MAX_ADDRESSES:
        raise ImportFailedError(f"the site has over {MAX_ADDRESSES:,} addresses there; import a part of it")
