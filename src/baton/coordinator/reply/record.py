"""The turn record: what a turn decided, in the form that is stored and that callers receive."""

from collections.abc import Sequence
from typing import Any, Literal

from pydantic import BaseModel, Field

from baton.coordinator.reply.blocks import Block
from baton.knowledge.force import InHand
from baton.knowledge.formats.blocks import Link
from baton.language.languages import DEFAULT_LANGUAGE
from baton.routing.parts import PRIORITIES, Need, Part, Priority, RoutedBy
from baton.specialists.outcomes import Cover, Proposal, Reason, Window

Status = Literal["answered", "pending", "need_info", "escalated", "declined"]
TurnOutcome = Literal["answered", "partial", "clarify", "escalated", "declined", "chat", "with_human"]
AnswerWording = Literal["quotes", "written"]
Mode = Literal["live", "draft", "off"]


class CardRecord(BaseModel, frozen=True):
    claim: str
    quote: str
    document: str
    version: str
    section: str
    uncertainty: str | None = None
    title: str = ""
    page: int | None = None
    revision: str | None = None
    labelled: bool = True  # the version is the shop's own label, and not a hash of the content
    headings: tuple[str, ...] = ()  # all those above the passage; the last is `section`
    url: str | None = None
    kind: str = "paragraph"  # of the passage
    lead_in: str = ""  # the words that introduce a list, if this is a later piece of it
    subject: str = ""  # the first cell, if it is a table's row
    links: tuple[Link, ...] = ()
    pictures: tuple[Link, ...] = ()


class SetAside(BaseModel, frozen=True):
    document: str
    version: str
    why: str


class PartRecord(BaseModel):
    question: str
    intent: str | None
    specialist: str | None
    routed_by: RoutedBy
    status: Status
    cards: list[CardRecord] = Field(default_factory=list)
    more: bool = False  # the answer goes on beyond these cards, if the customer asks
    wording: AnswerWording = "quotes"  # what the customer got for these cards
    set_aside: list[SetAside] = Field(default_factory=list)
    related: list[CardRecord] = Field(default_factory=list)
    reason: Reason | None = None
    need: Need | None = None
    options: list[str] = Field(default_factory=list)


class Event(BaseModel, frozen=True):
    kind: str
    ms: float  # since the turn began
    data: dict[str, Any] = Field(default_factory=dict)


class ForStaff(BaseModel):
    """What a ticket shows and a customer never sees."""

    why: str = ""
    conflicting: list[CardRecord] = Field(default_factory=list)
    internal: list[CardRecord] = Field(default_factory=list)
    policy: list[CardRecord] = Field(default_factory=list)
    proposal: Proposal | None = None


class Result(BaseModel):
    """One part, as far as it has got."""

    part: Part
    record: PartRecord
    handoffs: list[dict[str, Any]] = Field(default_factory=list)
    events: list[Event] = Field(default_factory=list)
    staff: ForStaff = Field(default_factory=ForStaff)
    written: str = ""  # the LLM's answer, once it has passed the checks
    unsaid: list[CardRecord] = Field(default_factory=list)  # what that leaves out of the cards, to be quoted under it
    notes: list[str] = Field(default_factory=list)  # keys of phrases to add under the answer
    in_hand: InHand | None = None  # the article of the answer, and what was quoted of it
    cover: tuple[Cover, ...] = ()
    window: Window | None = None
    only_for: list[str] = Field(
        default_factory=list
    )  # the products or regions that the answer is limited to, when the customer named none

    @classmethod
    def of(cls, part: Part, status: Status, reason: Reason | None = None) -> "Result":
        fields = {name: getattr(part, name) for name in ("question", "intent", "specialist", "routed_by")}
        return cls(part=part, record=PartRecord(**fields, status=status, reason=reason))


class Escalation(BaseModel):
    reason: Reason
    reasons: list[Reason]
    ticket: int | None = None
    priority: Priority = "normal"


def priority_of(results: Sequence[Result]) -> Priority:
    return max((result.part.priority for result in results), key=PRIORITIES.index, default="normal")


class Reply(BaseModel):
    outcome: TurnOutcome
    reply: str  # the blocks as plain text
    blocks: list[Block] = Field(default_factory=list)
    parts: list[PartRecord] = Field(default_factory=list)
    escalation: Escalation | None = None


class TurnRecord(Reply):
    conversation: str
    language: str = DEFAULT_LANGUAGE
    mode: Mode = "live"  # if not, the turn went to staff whatever the bot could have said
    reply_ms: int = 0
    llm_calls: int = 0
    handoffs: list[dict[str, Any]] = Field(default_factory=list)
    follow_ups: list[Reply] = Field(default_factory=list)
