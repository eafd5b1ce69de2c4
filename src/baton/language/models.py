"""The small models. An encoder turns a text into a vector; a cross-encoder reads two texts together."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass, replace
from functools import cache
from typing import NamedTuple

import numpy as np

from baton.language.languages import family_of
from baton.language.runtime.body import Body, Source, Vectors, cores, fetch

ENCODERS = {
    "english": Source(
        "sentence-transformers/all-MiniLM-L12-v2", "a50ef00143b4d5391434df20ae11632588ac25be", "encoder-english.npz"
    ),
    "multilingual": Source(
        "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2",
        "e8f8c211226b894fcb81acc59f3b34ba3efd5f42",
        "encoder-multilingual.npz",
    ),
}
_FIRST_READER = Source(
    "cross-encoder/ms-marco-MiniLM-L6-v2", "233902d25c440f23af6f7d6e94d2946bac0bee0a", "reader-english.npz"
)
CROSS_ENCODERS = {
    "english": _FIRST_READER,
    # The second English reader, for a few passages at once. It has also learned from real help centres.
    "windows": replace(_FIRST_READER, trained="reader-windows.npz"),
    "multilingual": Source(
        "cross-encoder/mmarco-mMiniLMv2-L12-H384-v1",
        "1427fd652930e4ba29e8149678df786c240d8825",
        "reader-multilingual.npz",
    ),
    # Compares English statements. No small multilingual model is published for this.
    "inference": Source(
        "cross-encoder/nli-MiniLM2-L6-H768", "b95119ce93d3e065de6214e38cd4a97b0f2f2c6d", "relations-english.npz"
    ),
}
LARGE_INFERENCE = Source("MoritzLaurer/DeBERTa-v3-base-mnli-fever-anli", "6f5cf0a2b59cabb106aca4c287eed12e357e90eb")
# Only written answers use it, so no other shop has to download it.
MULTILINGUAL_INFERENCE = Source(
    "MoritzLaurer/mDeBERTa-v3-base-xnli-multilingual-nli-2mil7", "b5113eb38ab63efdd7f280f8c144ea8b13f978ce"
)
DIMENSIONS = 384
RELATIONS = ("conflict", "agree", "different")
_vectors_of_turn: ContextVar[dict[object, Vectors]] = ContextVar("vectors_of_turn")


class Window(NamedTuple):
    """Passages that follow one another under one heading."""

    heading: str
    passages: tuple[str, ...]

    def marked(self) -> tuple[str, list[int]]:
        """As one text with a mark before each passage, and the offsets of the marks."""
        text, offsets = f"{self.heading}:", []
        for passage in self.passages:
            offsets.append(len(text) + 1)
            text += f" ¶ {passage}"
        return text, offsets


class WindowVerdict(NamedTuple):
    """Each number is in log-odds."""

    answers: float  # that the window has the answer, or a good part of it
    article: float  # that its article has the answer, here or elsewhere
    passages: list[float]  # that the answer needs each of its passages


@contextmanager
def sharing_vectors(kept: dict[object, Vectors] | None = None) -> Iterator[None]:
    """Within it, and in the tasks that it starts, a text is encoded once, so routing and search share a vector.

    A caller that will meet the same texts again gives a dictionary to keep their vectors in.
    """
    token = _vectors_of_turn.set({} if kept is None else kept)
    try:
        yield
    finally:
        _vectors_of_turn.reset(token)


class Encoder:
    def __init__(self, source: Source) -> None:
        self._body = Body(source)

    def vector(self, text: str) -> Vectors:
        tokens, known = self._body.tokenizer.encode(text), _vectors_of_turn.get({})
        if (key := (self, *tokens.ids)) not in known:
            mean: Vectors = self._body.states(tokens).mean(axis=0)
            known[key] = mean / np.linalg.norm(mean)
        return known[key]

    def vectors(self, texts: Sequence[str]) -> Vectors:
        return np.array(list(cores.map(self.vector, texts)), np.float32).reshape(-1, DIMENSIONS)

    def knows(self, word: str) -> bool:
        """Whether the word is common enough to be a token by itself, and so is unlikely to be a typo."""
        return self._body.tokenizer.token_to_id(word) is not None


class CrossEncoder:
    """One body with a head for each task that `training/` taught it."""

    def __init__(self, source: Source) -> None:
        self._body = Body(source)

    def answers(self, question: str, passages: Sequence[str]) -> list[float]:
        """The log-odds that each passage answers the question, rather than being merely about it."""
        return list(cores.map(lambda passage: float(self._read(question, passage, "answer")[0]), passages))

    def windows(self, question: str, windows: Sequence[Window]) -> list[WindowVerdict]:
        return list(cores.map(lambda window: self._read_window(question, window), windows))

    def relations(self, pairs: Sequence[tuple[str, str]]) -> Vectors:
        """For each pair of statements, a logit for each of RELATIONS."""
        logits = list(cores.map(lambda pair: self._read(pair[0], pair[1], "relation"), pairs))
        return np.array(logits, np.float32).reshape(-1, len(RELATIONS))

    def question_starts(self, message: str) -> list[tuple[int, float]]:
        """For each token, its offset and the log-odds that another question begins there."""
        tokens = self._body.tokenizer.encode(message)
        logits = self._linear(self._body.states(tokens), "start")[:, 0]
        return [(start, float(x)) for (start, end), x in zip(tokens.offsets, logits, strict=True) if end > start]

    def _read(self, first: str, second: str, head: str) -> Vectors:
        return self._head(self._body.states(self._body.tokenizer.encode(first, second), [0])[0], head)

    def _read_window(self, question: str, window: Window) -> WindowVerdict:
        text, offsets = window.marked()
        tokens = self._body.tokenizer.encode(question, text)
        marks = [mark for offset in offsets if (mark := tokens.char_to_token(offset, 1)) is not None]
        states = self._body.states(tokens, [0, *marks])
        answers, article = (float(self._head(states[0], head)[0]) for head in ("answer", "article"))
        read = self._head(states[1:], "needed")[:, 0].tolist()
        # Passages that were cut off go with the last one that was read.
        return WindowVerdict(answers, article, read + (read[-1:] or [answers]) * (len(offsets) - len(read)))

    def _head(self, states: Vectors, head: str) -> Vectors:
        return self._linear(np.tanh(self._linear(states, f"{head}_pool")), head)

    def _linear(self, x: Vectors, head: str) -> Vectors:
        return x @ self._body.heads[f"{head}.weight"].T + self._body.heads[f"{head}.bias"]


@cache
def encoder(family: str) -> Encoder:
    return Encoder(ENCODERS[family])


@cache
def cross_encoder(family: str) -> CrossEncoder:
    return CrossEncoder(CROSS_ENCODERS[family])


@dataclass(frozen=True)
class Models:
    """Which families a workspace needs. The English one is the better, so it takes all that it can."""

    multilingual: bool

    @classmethod
    def of(cls, languages: Sequence[str]) -> "Models":
        return cls(any(family_of(language) != "english" for language in languages))

    @property
    def families(self) -> tuple[str, ...]:
        return ("english", "multilingual") if self.multilingual else ("english",)

    def load(self) -> None:
        """Readies all that a turn may need. The inference models are seldom needed, so they are only fetched."""
        fetch(CROSS_ENCODERS["inference"])
        fetch(LARGE_INFERENCE)
        for name in (*self.families, "windows"):
            cross_encoder(name)

    def family(self, *languages: str | None) -> str:
        return "multilingual" if self.multilingual and set(map(family_of, languages)) != {"english"} else "english"
