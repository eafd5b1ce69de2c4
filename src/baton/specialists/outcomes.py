"""Evidence cards, and the five ways in which a specialist can end a part."""

from dataclasses import dataclass, field
from datetime import date
from typing import Literal

from baton.knowledge.entries import Entry
from baton.routing.intents import REQUESTS
from baton.routing.parts import Need, Request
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
    """A refund, a claim or one of the shop's own actions. The bot neither promises nor refuses it."""

    kind: str
    order: str
    purchased_at: date
    items: tuple[Item, ...]
    cover: tuple[Cover, ...] = ()
    fields: dict[str, str] = field(default_factory=dict, hash=False)  # the customer's replies, for an action
    title: str = ""  # an action's description, as the customer was shown it

    @property
    def is_action(self) -> bool:
        return self.kind not in REQUESTS

    def phrase(self, event: str) -> str:
        """The name of the phrase that tells the customer of it."""
        return f"{'action' if self.is_action else self.kind}_{event}"

    @property
    def products(self) -> frozenset[str]:
        return frozenset(item.product for item in self.items)

    def overlaps(self, other: "Proposal") -> bool:
        """Whether both ask for the same thing for some item."""
        return (self.kind, self.order) == (other.kind, other.order) and not self.products.isdisjoint(other.products)

    def repeats(self, other: "Proposal") -> bool:
        return self.overlaps(other) and (self.items, self.fields) == (other.items, other.fields)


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


@dataclass(frozen=True)
class Propose:
    """One of the shop's actions. It goes on as the customer's own request would, and so still needs their yes."""

    request: Request


Outcome = Resolved | NeedInfo | HandOff | Escalate | Propose
