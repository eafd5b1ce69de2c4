"""What every file format is read into."""

from dataclasses import dataclass
from typing import Literal


@dataclass(frozen=True)
class Block:
    kind: Literal["heading", "paragraph", "item", "row"]
    text: str  # plain; a list item starts with its marker, "1. " or "• "
    level: int = 0  # of a heading (1 is the top), or the nesting of a list item (0 is the top)
    page: int | None = None
