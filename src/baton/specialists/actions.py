"""What a shop lets customers have done to an order, and the step that a request for it has reached."""

from typing import Annotated, Any, Literal

from pydantic import BaseModel, BeforeValidator, Field, StringConstraints

from baton.knowledge.metadata.yaml_file import Names
from baton.language.text import fold
from baton.routing.details import Details
from baton.routing.parts import Request
from baton.specialists.orders import Order
from baton.specialists.outcomes import Escalate, NeedInfo, Proposal

MAX_VALUE = 500  # characters of one field
ANY_LANGUAGE = "*"


def _by_language(given: Any) -> Any:
    texts = given if isinstance(given, dict) else {ANY_LANGUAGE: given}
    if not texts or not all(isinstance(text, str) and text.strip() for text in texts.values()):
        raise ValueError("write a sentence, or one for each language as `{en: …, zh: …}`")
    return texts


def _not_empty(given: Any) -> Any:
    """An empty condition would allow every order, which is hardly what was meant."""
    if not given:
        raise ValueError("name at least one, or leave this key out")
    return given


Sentence = Annotated[dict[str, Annotated[str, StringConstraints(strip_whitespace=True)]], BeforeValidator(_by_language)]
_Values = Annotated[Names, BeforeValidator(_not_empty)]


def in_language(sentence: Sentence, language: str) -> str:
    """The first stands in for a language that the shop has left out."""
    return sentence.get(language) or next(iter(sentence.values()))


class Conditions(BaseModel, extra="forbid"):
    """On the order. One that is left out always holds."""

    status: _Values = ()
    product: _Values = ()
    region: _Values = ()

    def unmet_by(self, order: Order) -> str | None:
        """The first condition that the order fails, in words for staff. Each of its items has to meet it."""
        actual = {
            "status": [item.status for item in order.items],
            "product": [item.product for item in order.items],
            "region": [order.region or ""],
        }
        for name, values in actual.items():
            allowed = getattr(self, name)
            for value in values if allowed else ():
                if fold(value) not in map(fold, allowed):
                    return f"order {order.id} has the {name} “{value}”, and the action needs {' or '.join(allowed)}"
        return None


class Action(BaseModel, extra="forbid"):
    description: Sentence
    when: Conditions = Conditions()
    ask: dict[str, Sentence] = Field({}, max_length=10)
    approval: Literal["staff", "none"] = "staff"

    @property
    def details(self) -> Details:
        questions = {field: " ".join(question.values()) for field, question in self.ask.items()}
        return Details(questions, " ".join(self.description.values()))

    def missing(self, request: Request) -> str | None:
        """The first field that is still to be asked for."""
        return next((field for field in self.ask if not request.fields.get(field)), None)

    def next_step(self, request: Request, order: Order, language: str) -> NeedInfo | Escalate:
        """`order` is the customer's own, as the order book has it now."""
        if unmet := self.when.unmet_by(order):
            return Escalate("no_capability", unmet)
        if self.missing(request):
            return NeedInfo("detail")
        if request.agreed_for != order.id:
            return NeedInfo("confirmation")
        fields, title = {field: request.fields[field] for field in self.ask}, in_language(self.description, language)
        asked = Proposal(request.action, order.id, order.purchased_at, order.items, fields=fields, title=title)
        return Escalate("approval", proposal=asked)
