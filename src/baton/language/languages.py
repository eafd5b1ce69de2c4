"""The built-in languages. Each is a folder beside this file, named by its code; `docs/languages.md` lists the files."""

import re
from collections.abc import Collection
from functools import cached_property
from pathlib import Path
from typing import Any, Literal

import yaml
from pydantic import BaseModel, ConfigDict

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

    @property
    def code(self) -> str:
        return self.folder.name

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


def built_in(code: str) -> Language:
    """The default stands in for a language that has no folder."""
    return LANGUAGES.get(code) or LANGUAGES[DEFAULT_LANGUAGE]


def family_of(code: str | None) -> str:
    """The family of models that reads a language. Any family reads a text with no words, whose code is None."""
    language = LANGUAGES.get(code or DEFAULT_LANGUAGE)
    return language.family if language else "multilingual"


def read_by(families: Collection[str]) -> list[str]:
    """The codes of the built-in languages that these families of models read."""
    return [code for code, language in LANGUAGES.items() if language.family in families]
