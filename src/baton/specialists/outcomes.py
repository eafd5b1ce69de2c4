"""Evidence cards, and the four ways in which a specialist can end a part."""

from dataclasses import dataclass
from datetime import date
from typing import Literal

from baton.knowledge.entries import Entry
from baton.routing.parts import Need
from baton.specialists.orders import Item, Order

Reason = Literal[
    "asked_for_human",
    "no_evidence",
    "conflict",
    "ping_pong",
    "hop_limit",
    "no_capability",
    "timeout",
    "approval",
    "repeat",
    "objection",
    "complaint",
    "danger",
    "error",
]


@dataclass(frozen=True)
class Card:
    """A claim that some version of some document says `quote`. Only the coordinator decides whether it does."""

    claim: str
    quote: str
    document: str
    version: str
    section: str = ""

    @classmethod
    def of(cls, entry: Entry) -> "Card":
        passage, revision = entry.passage, entry.revision
        return cls(passage.text, passage.text, revision.document, revision.version, passage.section)


@dataclass(frozen=True)
class OrderCard:
    order: Order
    about: Literal["status", "invoice", "purchase"]


@dataclass(frozen=True)
class Cover:
    """A period that a quote gives, counted from an order's date."""

    months: int
    start: date
    last_day: date


@dataclass(frozen=True)
class Window:
    """The time in which an order may be returned, by the quoted terms."""

    start: date
    last_day: date
    exact: bool  # if not, the terms count from a delivery whose day is not known, and `start` is the order's


@dataclass(frozen=True)
class Proposal:
    """A refund or claim for staff to decide. The bot neither promises nor refuses it."""

    kind: str
    order: str
    purchased_at: date
    items: tuple[Item, ...]
    cover: tuple[Cover, ...] = ()

    @property
    def products(self) -> frozenset[str]:
        return frozenset(item.product for item in self.items)

    def overlaps(self, other: "Proposal") -> bool:
        """Whether both ask for the same thing for some item."""
        return (self.kind, self.order) == (other.kind, other.order) and not self.products.isdisjoint(other.products)

    def repeats(self, other: "Proposal") -> bool:
        return self.overlaps(other) and self.items == other.items


@dataclass(frozen=True)
class Resolved:
    cards: tuple[Card | OrderCard, ...]
    cover: tuple[Cover, ...] = ()
    window: Window | None = None


@dataclass(frozen=True)
class NeedInfo:
    need: Need | None
    options: tuple[str, ...] = ()
    ask: str = ""  # for staff only


@dataclass(frozen=True)
class HandOff:
    to: str
    reason: str
    confidence: float = 1.0


@dataclass(frozen=True)
class Escalate:
    reason: Reason
    why: str = ""  # for staff only
    proposal: Proposal | None = None
    policy: tuple[Card, ...] = ()  # for staff only: the terms that a proposal falls under


Outcome = Resolved | NeedInfo | HandOff | Escalate
