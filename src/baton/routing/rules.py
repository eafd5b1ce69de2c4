"""The shop's own routing rules, which come before any model."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Annotated, Any

from pydantic import BaseModel, BeforeValidator

from baton.knowledge.metadata.yaml_file import Names
from baton.language.languages import UNSPACED
from baton.routing.parts import Priority

_SCRIPT_CHANGE = re.compile(rf"(?<=[{UNSPACED}])(?=[A-Za-z0-9])|(?<=[A-Za-z0-9])(?=[{UNSPACED}])")


@dataclass(frozen=True)
class Situation:
    signed_in: bool = False
    channel: str = "api"
    ticket_open: bool = False
    staffed: bool = True


class When(BaseModel, extra="forbid"):
    signed_in: bool | None = None
    channel: Names = ()
    ticket_open: bool | None = None
    staffed: bool | None = None

    def holds(self, situation: Situation) -> bool:
        flags = ("signed_in", "ticket_open", "staffed")
        return (not self.channel or situation.channel in self.channel) and all(
            getattr(self, flag) in (None, getattr(situation, flag)) for flag in flags
        )


def _compiled(pattern: Any) -> re.Pattern[str]:
    try:
        compiled = re.compile(pattern, re.IGNORECASE)
    except (re.error, TypeError, OverflowError) as error:
        raise ValueError(f"is not a valid regular expression: {error}") from error
    if "\b" in pattern:
        raise ValueError("in double quotes \\b is a backspace, so this would never match; use single quotes")
    if re.search(r"^\||(?<!\\)\|(?:\||$)|^$", pattern):
        raise ValueError("has an empty alternative, so it would match every message; if that is meant, write '.'")
    return compiled


class Rule(BaseModel, extra="forbid"):
    pattern: Annotated[re.Pattern[str], BeforeValidator(_compiled)]
    intent: str
    priority: Priority = "normal"
    when: When = When()


def first_match(rules: Iterable[Rule], text: str, situation: Situation) -> Rule | None:
    # To `\b` a Chinese character is a letter, so an English word typed right beside one would have no boundary.
    spellings = (text, _SCRIPT_CHANGE.sub(" ", text))
    return next((r for r in rules if r.when.holds(situation) and any(map(r.pattern.search, spellings))), None)
