"""What crosses a handoff, and the guards that every handoff passes."""

import secrets
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Literal

from baton.routing.parts import Facts

MAX_HOPS = 3


@dataclass(frozen=True)
class Artifact:
    id: str
    conversation: str
    kind: str
    content: Mapping[str, Any]


@dataclass(frozen=True)
class Envelope:
    sender: str
    to: str
    reason: str
    confidence: float
    question: str
    facts: Facts
    artifacts: tuple[Artifact, ...]
    constraints: Mapping[str, Any]
    hop_count: int = 1
    handoff_id: str = field(default_factory=lambda: f"h-{secrets.token_hex(6)}")

    def as_json(self) -> dict[str, Any]:
        """Artifacts travel as references; whoever needs one fetches it by id."""
        return {
            "handoff_id": self.handoff_id,
            "from": self.sender,
            "to": self.to,
            "reason": self.reason,
            "confidence": round(self.confidence, 2),
            "question": self.question,
            "facts": self.facts.shown(),
            "artifacts": [{"id": artifact.id, "kind": artifact.kind} for artifact in self.artifacts],
            "constraints": dict(self.constraints),
            "hop_count": self.hop_count,
        }


def stopped_by(
    to: str, reason: str, path: Sequence[Envelope], capabilities: Mapping[str, Collection[str]]
) -> Literal["no_capability", "ping_pong", "hop_limit"] | None:
    """The first guard that a further handoff of this part fails, if any."""
    if reason not in capabilities.get(to, ()):
        return "no_capability"
    if any((earlier.to, earlier.reason) == (to, reason) for earlier in path):
        return "ping_pong"
    return "hop_limit" if len(path) >= MAX_HOPS else None
