"""The reader says how likely a text is to answer a question, rather than to be merely about it."""

from collections.abc import Sequence
from typing import Protocol

from baton.language.models import Window, WindowVerdict, cross_encoder


class Reader(Protocol):
    def passages(self, family: str, question: str, texts: Sequence[str]) -> list[float]:
        """The log-odds for each text, which is one passage or less, after its headings."""

    def windows(self, question: str, windows: Sequence[Window]) -> list[WindowVerdict]:
        """The slower and better reading, for English only."""


class ModelReader:
    def passages(self, family: str, question: str, texts: Sequence[str]) -> list[float]:
        return cross_encoder(family).answers(question, texts)

    def windows(self, question: str, windows: Sequence[Window]) -> list[WindowVerdict]:
        return cross_encoder("windows").windows(question, windows)
