"""What is counted. Each measure is a small tuple of names, which is stored as a fact's label.

A label holds only what the workspace or Baton itself has named, never what a customer or a remote agent wrote.
"""

import json
from bisect import bisect_left
from functools import lru_cache
from typing import Any, Literal, NamedTuple

Verdict = Literal["confirmed", "assumed", "staff", "unresolved"]
STAGES = ("reply", "routing", "specialists", "checks", "llm")
# Upper bounds of the buckets in which durations are counted: six to each power of ten.
BOUNDS = tuple(step * 10**power for power in range(8) for step in (1, 1.5, 2, 3, 5, 7))


class Question(NamedTuple):
    """While it is pending, its amount is the millisecond at which it left the front desk."""

    routed_by: str
    path: tuple[str, ...]  # the specialists that had it, in order
    status: str
    reason: str | None
    late: bool
    refused: tuple[str, ...]  # of a ping-pong: the target and the reason of the handoff that was stopped


class FirstReply(NamedTuple):
    outcome: str


class Latency(NamedTuple):
    """Its fact's `amount` is the time taken, in milliseconds."""

    stage: str
    bucket: float


class LlmCall(NamedTuple):
    """Its fact's `amount` is the prompt's tokens, and its `extra` the completion's."""

    specialist: str
    model: str
    failed: bool


class Visit(NamedTuple):
    verdict: Verdict
    specialist: str


class Ticket(NamedTuple):
    """Its fact's `amount` is the seconds until an agent first replied."""

    reason: str
    bucket: float | None  # None until an agent has replied


class Rating(NamedTuple):
    rating: int


class Stale(NamedTuple):
    document: str
    why: str


class Conflict(NamedTuple):
    documents: tuple[str, ...]


Label = Question | FirstReply | Latency | LlmCall | Visit | Ticket | Rating | Stale | Conflict
_BY_NAME: dict[str, Any] = {kind.__name__: kind for kind in Label.__args__}


_as_text = json.JSONEncoder(separators=(",", ":"), ensure_ascii=False).encode


def bucket(amount: float) -> float:
    return float(BOUNDS[min(bisect_left(BOUNDS, amount), len(BOUNDS) - 1)])


def encode(label: Label) -> dict[str, str]:
    return {"measure": type(label).__name__, "label": _as_text(label)}


@lru_cache(maxsize=20_000)
def decode(measure: str, label: str) -> Any:
    return _BY_NAME[measure](*(tuple(value) if isinstance(value, list) else value for value in json.loads(label)))
