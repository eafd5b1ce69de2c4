"""What the front desk makes of a message, and what it remembers between messages."""

from dataclasses import dataclass, field, replace
from datetime import date
from typing import Any, Literal, get_args

from pydantic import BaseModel, model_validator

from baton.knowledge.force import InHand, Scope

RoutedBy = Literal["rule", "classifier", "llm", "context", "evidence"]
Priority = Literal["low", "normal", "high", "urgent"]
PRIORITIES: tuple[Priority, ...] = get_args(Priority)
# What the bot last did, small talk aside. "Invited" is its reply to an opening, and "resolved" is a ticket's end.
Move = Literal["nothing", "invited", "asked", "answered", "escalated", "resolved"]
# How a message leans on the last answer, on the bot's question, on the customer's order, or on several products.
Leaning = Literal["next", "remedy", "again", "duration", "cost", "why", "every", "returnable", "difference"]
ONWARD: tuple[Leaning, ...] = ("next", "remedy", "again")
Need = Literal["product", "region", "order", "sign_in", "detail", "confirmation"]


@dataclass(frozen=True)
class Facts:
    products: tuple[str, ...] = ()  # one if it is known; several if the customer may mean any of them
    region: str | None = None
    order: str | None = None
    purchased: date | None = None  # set only once the order is known to be the customer's own
    besides: str | None = None  # "my other order" is any but this one; empty if none was spoken of before
    inferred: bool = False  # the customer has not spoken of the order, only of a product that came in it
    each: Literal["product", "region"] | None = None  # the question wants an answer for each. It is not remembered
    wants: Leaning | None = None  # what the question asks for, if its words alone would not find that. Nor is this

    def scope(self, today: date, language: str) -> Scope:
        return Scope(today, language, frozenset(self.products), self.region, self.purchased)

    def shown(self) -> dict[str, str]:
        """The confirmed facts, as an envelope carries them."""
        product = self.products[0] if len(self.products) == 1 else None
        order = {"order": self.order, "purchased_at": self.purchased.isoformat()} if self.purchased else {}
        return {name: value for name, value in {"product": product, "region": self.region, **order}.items() if value}


@dataclass(frozen=True)
class Items:
    """The products that the customer's own words name. Unlike `Facts`, they never come from an earlier question."""

    only: tuple[str, ...] = ()  # none: the whole order
    but: tuple[str, ...] = ()


@dataclass(frozen=True)
class Request:
    """A request for one of the shop's own actions, as far as it has got."""

    action: str
    fields: dict[str, str] = field(default_factory=dict, hash=False)
    agreed_for: str | None = None  # the order for which the customer has just said yes


@dataclass(frozen=True)
class Part:
    question: str
    facts: Facts
    intent: str | None = None  # None: not this business
    specialist: str | None = None
    routed_by: RoutedBy = "classifier"
    confidence: float = 1.0
    priority: Priority = "normal"
    in_hand: InHand | None = None
    items: Items = Items()  # of a part that is about an order
    act: str | None = None  # what its message does, such as "objection"
    reply: str = ""  # the customer's reply to the bot's question, if it names none of the choices
    added: str = ""  # the end of the question, where that is the customer's own words after an earlier question
    max_quote: int | None = None  # characters, where less than a whole answer is wanted
    onward: Leaning | None = None  # which way it goes on from the passages of `in_hand`
    passages: tuple[int, ...] = ()  # the numbers of those that this leads to, which then need no search
    odds: float = 1  # by which the conversation makes an answer likelier than the search alone can tell
    opens: bool = False  # it asks nothing yet, as "my lamp is broken" does, and is kept as the context's `opening`
    request: Request | None = None  # of a part that asks for an action, or takes that back

    @property
    def is_action(self) -> bool:
        return self.request is not None and self.intent == self.request.action

    def scope(self, today: date, language: str) -> Scope:
        return replace(self.facts.scope(today, language), in_hand=self.in_hand)


@dataclass(frozen=True)
class OpenQuestion:
    """What the bot has asked. It stays open through small talk, and through a few other questions."""

    parts: tuple[Part, ...]  # the customer's questions that wait for the reply
    need: Need | None = None  # None: any further detail
    options: tuple[str, ...] = ()  # in the order in which they were shown
    asides: int = 0  # the other questions that the customer has asked since


@dataclass(frozen=True)
class Alternatives:
    """Products, regions or orders that "the other one" and "the second one" may point to."""

    need: Need
    codes: tuple[str, ...]


@dataclass(frozen=True)
class Unsure:
    """A question that waits for a person because no answer was sure, for as long as the talk stays on it."""

    question: str
    offered: tuple[str, ...] = ()  # the documents that might help


class Context(BaseModel, frozen=True):
    """What routing remembers of a conversation. Its size is bounded, however long that goes on."""

    language: str | None = None
    facts: Facts = Facts()
    move: Move = "nothing"
    among: Alternatives | None = None  # those last offered, compared, or spoken of in turn
    opening: str = ""  # what the customer has told of a problem, with the question still to come
    last: tuple[Part, ...] = ()  # the questions of the last turn that had any
    subject: str = ""  # the first cell of the table row that answered the last of them
    in_hand: InHand | None = None  # the article that answered it, and the passages of it that they have had
    open_question: OpenQuestion | None = None
    unsure: Unsure | None = None
    asked: tuple[str, ...] = ()  # digests of recent questions, to notice a customer going in circles

    @model_validator(mode="before")
    @classmethod
    def _from_first_release(cls, stored: Any) -> Any:
        """That release kept the open question in three fields, in conversations and in their buttons."""
        if isinstance(stored, dict) and stored.get("waiting"):
            question = {"parts": stored["waiting"], "need": stored["need"], "options": stored["options"]}
            return stored | {"open_question": question}
        return stored

    @property
    def waiting(self) -> tuple[Part, ...]:
        return self.open_question.parts if self.open_question else ()

    @property
    def need(self) -> Need | None:
        return self.open_question.need if self.open_question else None


@dataclass(frozen=True)
class Routing:
    parts: tuple[Part, ...]
    language: str
    left_out: tuple[str, ...] = ()  # questions beyond `max_parts`
    correction: bool = False  # the message takes back the one before
    statements: tuple[Part, ...] = ()  # told beside a question, with no intent; one may be a request for an action
    if_unsure: Part | None = None  # what the message is taken for, if it would go to a person for lack of an answer
