"""The choices under a reply, which a chat shows as buttons."""

from collections.abc import Mapping, Sequence
from typing import Any

from pydantic_core import to_jsonable_python

from baton.coordinator.compose import MAX_OPTIONS, Response
from baton.coordinator.reply.blocks import Choice
from baton.coordinator.reply.record import CardRecord, Result
from baton.coordinator.reply.wording import Wording
from baton.coordinator.state.memory import Memory, Rest
from baton.coordinator.team import Team
from baton.language.text import shorten

_MAX_LABEL = 80


def under(response: Response, memory: Memory, rest: Sequence[Rest], team: Team) -> list[Choice]:
    if response.asks_for_person or response.outcome == "with_human":
        return []
    if response.outcome == "chat":
        return [choice for result in response.results for choice in _related(result)]
    wording, found = response.wording, more(rest, response.wording)
    if any(result.record.status == "need_info" for result in response.results):
        found += _options(memory, team)
    found += [choice for result in response.escalated for choice in _related(result)]
    if response.outcome == "answered":
        settles = {"settles": memory.unsure.question} if memory.unsure else {}
        found += [] if rest else [Choice("solved", wording.say("button_solved"), settles)]
        found.append(Choice("not_helpful", wording.say("button_not_helpful")))
    return found if response.escalated else [*found, person(wording)]


def after_related(turn: int, question: str, rest: Sequence[Rest], wording: Wording) -> list[Choice]:
    """`turn` and `question` name the ticket's item that "solved" withdraws."""
    solved = Choice("solved", wording.say("button_solved"), {"turn": turn, "question": question})
    return [*more(rest, wording), solved, person(wording)]


def person(wording: Wording) -> Choice:
    return Choice("person", wording.say("button_person"))


def more(rest: Sequence[Rest], wording: Wording) -> list[Choice]:
    """It carries the rest itself, so that it goes on with its own answer whatever was asked since."""
    return [Choice("more", wording.say("button_more"), {"rest": to_jsonable_python(rest)})] if rest else []


def rest_of(pressed: Mapping[str, Any]) -> tuple[Rest, ...]:
    return tuple(map(Rest.model_validate, pressed["rest"]))


def _options(memory: Memory, team: Team) -> list[Choice]:
    options = memory.open_question.options if memory.open_question else ()
    labels = list(options) if memory.need == "order" else []
    if memory.need in ("product", "region"):
        names = team.corpus.catalogue.products if memory.need == "product" else team.corpus.catalogue.regions
        labels = [names.labels.get(code, code) for code in options or sorted(names.codes)]
    asked = memory.model_dump(mode="json", include={"open_question"})
    return [Choice("option", label, asked) for label in labels[:MAX_OPTIONS]]


def _related(result: Result) -> list[Choice]:
    about = {"question": result.record.question, "facts": to_jsonable_python(result.part.facts)}
    return [
        Choice(
            "related",
            shorten(_label(card, result.record.related), _MAX_LABEL),
            {**about, "card": card.model_dump(include={"claim", "quote", "document", "version", "section"})},
        )
        for card in result.record.related
    ]


def _label(card: CardRecord, among: Sequence[CardRecord]) -> str:
    """The article's title, unless that would not tell it from another that is offered."""
    if card.title and sum(other.title == card.title for other in among) == 1:
        return card.title
    if card.section and sum(other.section == card.section for other in among) == 1:
        return card.section
    return card.quote
