"""Makes a model's folder from its published files and Baton's training. It holds one matrix in memory at a time."""

import json
import re
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray
from safetensors import safe_open

from baton.language.runtime.graph import build, quantize, row_sums
from baton.language.runtime.pieces import as_table

_WORDS = "embeddings.word_embeddings.weight"
_WORDS_AT_ONCE = 4096


class _Weights(Mapping[str, NDArray[Any]]):
    """The published weights with the trained differences added, each read when it is asked for."""

    def __init__(self, published: Path, trained: Mapping[str, NDArray[Any]]) -> None:
        self._published, self._trained = published, trained
        with safe_open(published, "numpy") as file:
            self._names = {re.sub(r"^(bert|roberta|deberta)\.", "", name): name for name in file.keys()}  # noqa: SIM118
            self.words: int = file.get_slice(self._names[_WORDS]).get_shape()[0]

    def __getitem__(self, name: str) -> NDArray[Any]:
        return self.rows(name, slice(None))

    def __iter__(self) -> Iterator[str]:
        return iter(self._names)

    def __len__(self) -> int:
        return len(self._names)

    def rows(self, name: str, rows: slice) -> NDArray[Any]:
        # Opened each time, because what has been read of an open file stays in memory.
        with safe_open(self._published, "numpy") as file:
            values = file.get_slice(self._names[name])[rows].astype(np.float32, copy=False)
        if name in self._trained:
            values = values + (self._trained[name] * self._trained.get(f"{name}:scale", 1))[rows]
        return np.asarray(values, np.float32)

    def heads(self) -> dict[str, Any]:
        """A model that Baton did not train keeps its own head."""
        if not self._trained:
            return {name: self[name] for name in self if name.startswith(("pooler", "classifier"))}
        return {name: self._trained[name] for name in self._trained if name.removesuffix(":scale") not in self._names}


def convert(config: Path, tokenizer: Path, published: Path, trained: Path | None, folder: Path) -> None:
    weights = _Weights(published, np.load(trained) if trained else {})
    with (folder / "body.data").open("wb") as data:
        (folder / "body.onnx").write_bytes(build(weights, json.loads(config.read_text()), data))
    (folder / "sums.onnx").write_bytes(row_sums())
    np.savez(folder / "heads.npz", **weights.heads())
    _write_words(weights, folder)
    _write_tokenizer(json.loads(tokenizer.read_bytes()), folder)


def _write_words(weights: _Weights, folder: Path) -> None:
    """The table of words is most of a multilingual model. It stays out of the graph, so that it need not be loaded."""
    scales = []
    with (folder / "words.int8").open("wb") as file:
        for start in range(0, weights.words, _WORDS_AT_ONCE):
            whole, scale = quantize(weights.rows(_WORDS, slice(start, min(start + _WORDS_AT_ONCE, weights.words))))
            file.write(whole.tobytes())
            scales.append(scale)
    np.save(folder / "scales.npy", np.concatenate(scales))


def _write_tokenizer(tokenizer: dict[str, Any], folder: Path) -> None:
    """In one spelling, so that models with the same tokenizer get the same file."""
    rules: dict[str, Any] = tokenizer | {"truncation": None, "padding": None}
    if rules["model"]["type"] == "Unigram":
        rules["model"], for_cutting = as_table(rules["model"])
        np.savez(folder / "pieces.npz", **for_cutting)
    (folder / "tokenizer.json").write_bytes(json.dumps(rules, sort_keys=True, ensure_ascii=False).encode())
