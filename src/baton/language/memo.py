"""A disk cache of model outputs for documents and examples. Customers' text never goes in."""

import sqlite3
from collections.abc import Callable, Sequence
from contextlib import closing
from itertools import islice
from typing import TypeVar

import numpy as np

from baton.language.body import Vectors, cache_directory
from baton.language.models import CROSS_ENCODERS, DIMENSIONS, ENCODERS, RELATIONS, cross_encoder, encoder
from baton.language.text import digest

T = TypeVar("T")
_CHUNK = 500


def vectors(family: str, texts: Sequence[str]) -> Vectors:
    return _through_cache(ENCODERS[family].fingerprint, texts, encoder(family).vectors, DIMENSIONS)


def relations(family: str, pairs: Sequence[tuple[str, str]]) -> Vectors:
    """The model is loaded only if some pair is new, so a warm start does without it."""
    name = "inference" if family == "english" else family
    fingerprint = CROSS_ENCODERS[name].fingerprint
    return _through_cache(fingerprint, pairs, lambda new: cross_encoder(name).relations(new), len(RELATIONS))


def _through_cache(model: str, inputs: Sequence[T], compute: Callable[[list[T]], Vectors], width: int) -> Vectors:
    keys = [digest(model, repr(item)) for item in inputs]
    wanted = iter(dict(zip(keys, inputs, strict=True)).items())
    known: dict[str, bytes] = {}
    with closing(sqlite3.connect(cache_directory() / "outputs.db", timeout=60)) as cache:
        cache.execute("CREATE TABLE IF NOT EXISTS outputs (key TEXT PRIMARY KEY, value BLOB)")
        while chunk := dict(islice(wanted, _CHUNK)):
            marks = ",".join("?" * len(chunk))
            known.update(cache.execute(f"SELECT key, value FROM outputs WHERE key IN ({marks})", list(chunk)))
            if missing := [key for key in chunk if key not in known]:
                rows = compute([chunk[key] for key in missing])
                fresh = {key: row.tobytes() for key, row in zip(missing, rows, strict=True)}
                with cache:
                    cache.executemany("INSERT OR REPLACE INTO outputs VALUES (?, ?)", fresh.items())
                known.update(fresh)
    return np.frombuffer(b"".join(known[key] for key in keys), np.float32).reshape(-1, width)
