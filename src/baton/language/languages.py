"""The built-in languages. Each is a folder beside this file, named by its code; `docs/languages.md` lists the files."""

import re
import unicodedata
from collections.abc import Callable, Collection, Sequence
from functools import cached_property, lru_cache, wraps
from pathlib import Path
from typing import Any, Literal, ParamSpec, TypeVar

import yaml
from pydantic import BaseModel, ConfigDict

P = ParamSpec("P")
T = TypeVar("T")
DEFAULT_LANGUAGE = "en"  # it has every phrase, and stands in where a text or a workspace names no other


class Language(BaseModel):
    """What a folder's `language.yaml` says. The English one explains each key."""

    model_config = ConfigDict(frozen=True, extra="forbid")

    folder: Path
    letters: str
    spaces: bool
    full_stop: str
    question_mark: str
    family: Literal["english", "multilingual"]
    stemmer: str
    product: str
    numbers: dict[str, float]
    multipliers: dict[str, int]
    units: dict[str, list[str]]
    currencies: dict[str, list[str]]
    currency_signs: dict[str, list[str]] = {}
    typed_as: dict[str, str] = {}
    noun_first: bool = False
    capital_nouns: bool = False
    compounds: bool = False

    @property
    def code(self) -> str:
        return self.folder.name

    @cached_property
    def script(self) -> str:
        """Unicode's name for it, such as LATIN."""
        return unicodedata.name(self.letters[0]).split()[0]

    def spellings(self, word: str) -> list[str]:
        """The word, and what is typed for it on a keyboard that lacks its letters."""
        return list(dict.fromkeys([word, "".join(self.typed_as.get(letter, letter) for letter in word)]))

    @cached_property
    def word(self) -> re.Pattern[str]:
        """What counts towards a text being in this language. A code such as AB-120 does not."""
        own = self.letters
        return re.compile(rf"(?<![{own}0-9-])[{own}]{{2,}}(?![{own}]*-?[0-9])" if self.spaces else f"[{own}]")


def read_yaml(path: Path) -> Any:
    """Every value stays text, so that a word such as "no" does not become False."""
    return yaml.load(path.read_bytes(), yaml.CBaseLoader)


def _read_all() -> dict[str, Language]:
    found = {
        path.parent.name: Language(folder=path.parent, **read_yaml(path))
        for path in sorted(Path(__file__).parent.glob("*/language.yaml"))
    }
    return {DEFAULT_LANGUAGE: found[DEFAULT_LANGUAGE], **found}


LANGUAGES = _read_all()  # the default first
# The letters of the languages that put no spaces between words, for use inside a pattern's square brackets.
UNSPACED = "".join(language.letters for language in LANGUAGES.values() if not language.spaces)
# In use whatever a workspace lists. The words of a language without spaces cannot be taken for another's, whereas the
# German "was" must mean nothing in an English shop.
STANDING = (DEFAULT_LANGUAGE, *(code for code, language in LANGUAGES.items() if not language.spaces))
_listed: tuple[str, ...] = ()


def use_languages(codes: Sequence[str]) -> None:
    """Makes all the rules for text follow a workspace's `languages`. A process serves one workspace."""
    global _listed
    _listed = tuple(codes)


def listed() -> tuple[str, ...]:
    """The workspace's languages, whether or not they have a folder."""
    return _listed


def while_listed(function: Callable[P, T]) -> Callable[P, T]:
    """A cache for a function whose result depends on the workspace's languages."""
    cached: Callable[..., T] = lru_cache(maxsize=65536)(lambda _, *args, **keywords: function(*args, **keywords))

    @wraps(function)
    def current(*args: P.args, **keywords: P.kwargs) -> T:
        return cached(_listed, *args, **keywords)

    return current


@while_listed
def in_use() -> tuple[str, ...]:
    """The folders whose words the rules look for: the standing ones, and then the workspace's others."""
    return tuple(dict.fromkeys([*STANDING, *(code for code in _listed if code in LANGUAGES)]))


def beyond_standing() -> tuple[str, ...]:
    """The folders that are in use only because the workspace lists their languages."""
    return in_use()[len(STANDING) :]


def built_in(code: str) -> Language:
    """The default stands in for a language that has no folder."""
    return LANGUAGES.get(code) or LANGUAGES[DEFAULT_LANGUAGE]


def family_of(code: str | None) -> str:
    """The family of models that reads a language. Any family reads a text with no words, whose code is None."""
    language = LANGUAGES.get(code or DEFAULT_LANGUAGE)
    return language.family if language else "multilingual"


def read_by(families: Collection[str]) -> list[str]:
    """The languages whose examples teach these families of models: the workspace's, or else a standing one."""
    taught = {LANGUAGES[code].family for code in in_use() if code in _listed}
    return [
        code
        for code in in_use()
        if LANGUAGES[code].family in families and (code in _listed or LANGUAGES[code].family not in taught)
    ]
