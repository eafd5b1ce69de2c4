"""What the checker is given, and what it hands back."""

from dataclasses import dataclass
from typing import NamedTuple

from baton.language.text import shorten


@dataclass(frozen=True)
class Ground:
    """A passage or an agent's reply, on which a sentence may rest."""

    text: str
    about: str = ""  # its title and headings, and the products and regions that it is limited to
    asked: str = ""  # the question that it replies to, which gives the subject but is evidence of no number or promise


@dataclass(frozen=True)
class Supported:
    """A sentence, and what it cites."""

    text: str
    grounds: tuple[Ground, ...]

    @property
    def evidence(self) -> str:
        return "\n".join(f"{ground.about}\n{ground.text}" for ground in self.grounds)

    @property
    def context(self) -> str:
        return "\n".join([*(ground.asked for ground in self.grounds), self.evidence])


class Doubt(NamedTuple):
    criterion: str
    sentence: str
    reason: str


def quoted(text: str) -> str:
    return f"“{shorten(text, 200)}”"
