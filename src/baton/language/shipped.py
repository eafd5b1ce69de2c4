"""The vectors of the built-in examples. They come with the package, since encoding them takes a minute.

Each is found by the encoder's weights and its text, so an example that is new or changed is simply encoded.
"""

from collections.abc import Mapping, Sequence
from pathlib import Path

import numpy as np

from baton.language.runtime.body import WEIGHTS, Vectors

_KEY_LENGTH = 16  # of a key's hex digits, so many tell it from all others


class Shipped:
    def __init__(self, family: str) -> None:
        with np.load(_path(family)) as file:
            self._rows = {key: row for row, key in enumerate(file["keys"].astype(str).tolist())}
            self._whole = file["vectors"]

    def rows(self, keys: Sequence[str]) -> list[int]:
        """For each of the cache's keys, its row, or -1."""
        return [self._rows.get(key[:_KEY_LENGTH], -1) for key in keys]

    def vectors(self, rows: Sequence[int]) -> Vectors:
        found = self._whole[rows].astype(np.float32)
        found /= np.sqrt(np.einsum("ij,ij->i", found, found))[:, None]
        return np.asarray(found)


def ship(family: str, vectors: Mapping[str, Vectors]) -> None:
    """Rounds them to 8 bits, which moves a vector far less than the encoder's own rounding does."""
    rows = np.array(list(vectors.values()))
    whole = np.rint(127 * rows / np.abs(rows).max(axis=1, keepdims=True)).astype(np.int8)
    np.savez(_path(family), keys=np.array(list(vectors), f"S{_KEY_LENGTH}"), vectors=whole)


def _path(family: str) -> Path:
    return WEIGHTS / f"examples-{family}.npz"
