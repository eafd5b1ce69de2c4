"""A statement takes only so many parameters, so a long list of ids is asked for in pieces."""

from collections.abc import Iterator, Sequence
from typing import TypeVar

T = TypeVar("T")
_CHUNK = 500


def chunks(items: Sequence[T]) -> Iterator[Sequence[T]]:
    return (items[n : n + _CHUNK] for n in range(0, len(items), _CHUNK))
