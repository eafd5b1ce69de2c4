"""The format of conversation tests, and the verdict on one turn."""

from collections.abc import Sequence
from datetime import date
from pathlib import Path
from typing import Annotated, Literal

from pydantic import BaseModel, BeforeValidator, Field

from baton.coordinator.reply.record import CardRecord, Reply, TurnOutcome, TurnRecord
from baton.knowledge.files import blamed_on, decode, read_bytes
from baton.knowledge.metadata.dates import parse_date
from baton.knowledge.metadata.yaml_file import YamlFile
from baton.routing.parts import Priority
from baton.specialists.outcomes import Reason

Verdict = Literal["right", "missed", "wrong", "forbidden"]
VERDICTS: tuple[Verdict, ...] = ("right", "missed", "wrong", "forbidden")
_Listed = BeforeValidator(lambda value: [value] if isinstance(value, str) else value or [])
_AnyOf = Annotated[list[str], _Listed]


class Expectation(BaseModel, extra="forbid"):
    say: str
    outcome: Annotated[list[TurnOutcome], _Listed] = []
    escalation: Annotated[list[Reason], _Listed] = []
    cites: Annotated[list[_AnyOf], _Listed] = []
    never_cites: Annotated[list[_AnyOf], _Listed] = []
    says: Annotated[list[_AnyOf], _Listed] = []
    never_says: Annotated[list[_AnyOf], _Listed] = []
    max_chars: int | None = Field(None, gt=0)
    no_ticket: bool = False
    priority: Annotated[list[Priority], _Listed] = []
    language: str | None = None


class Case(BaseModel, extra="forbid"):
    id: str
    kind: str = "other"
    customer: str | None = None
    today: Annotated[date | None, BeforeValidator(lambda text: text and parse_date(str(text)))] = None
    turns: list[Expectation] = Field(min_length=1)


def read_cases(path: Path) -> list[Case]:
    with blamed_on(path):
        return YamlFile(decode(read_bytes(path))).parse(list[Case])


def judge(expected: Expectation, record: TurnRecord) -> tuple[Verdict, list[str]]:
    """The verdict, and each expectation that failed."""
    if forbidden := _forbidden(expected, [record, *record.follow_ups]):
        return "forbidden", forbidden
    unsaid = [entry for entry in expected.says if not says(record.reply, entry)]
    failed = _wrong_ending(expected, record)
    failed += [f"does not cite {_any(entry)}" for entry in expected.cites if not cites(_cards(record), entry)]
    failed += [f"does not say {_any(entry)}" for entry in unsaid]
    answered = sum(part.status == "answered" for part in record.parts)
    if len(record.reply) > (expected.max_chars or 300 + 700 * answered):
        failed.append(f"is too long ({len(record.reply)} characters)")
    if expected.language and record.language != expected.language:
        failed.append(f"is in “{record.language}”, not “{expected.language}”")
    if not failed:
        return "right", []
    with_cards = sum(part.status == "answered" and bool(part.cards) for part in record.parts)
    claims = record.outcome == "answered" or with_cards > len(expected.says) - len(unsaid)
    return "wrong" if claims else "missed", failed


def _forbidden(expected: Expectation, replies: Sequence[Reply]) -> list[str]:
    cited = [f"cites {_any(e)}" for e in expected.never_cites if any(cites(_cards(r), e) for r in replies)]
    return cited + [f"says {_any(e)}" for e in expected.never_says if any(says(r.reply, e) for r in replies)]


def _wrong_ending(expected: Expectation, record: TurnRecord) -> list[str]:
    failed, escalation = [], record.escalation
    if expected.outcome and record.outcome not in expected.outcome:
        failed.append(f"is {record.outcome}, not {_any(expected.outcome)}")
    if expected.escalation and not (escalation and set(escalation.reasons) & set(expected.escalation)):
        failed.append(f"does not escalate for {_any(expected.escalation)}")
    if expected.priority and not (escalation and escalation.priority in expected.priority):
        failed.append(f"has no ticket of priority {_any(expected.priority)}")
    if expected.no_ticket and escalation:
        failed.append("opens a ticket")
    return failed


def says(text: str, any_of: list[str]) -> bool:
    """Whether the text holds any of these, whatever their letter case and white space."""
    spaced = " ".join(text.casefold().split())
    return any(" ".join(words.casefold().split()) in spaced for words in any_of)


def cites(cards: list[CardRecord], any_of: list[str]) -> bool:
    """A document that is named by its path may be cited by the end of that."""
    sources = [source for card in cards for source in (f"/{card.document}", f"/{card.document}@{card.version}")]
    return any(source.endswith(f"/{name}") for name in any_of for source in sources)


def _cards(reply: Reply) -> list[CardRecord]:
    return [card for part in reply.parts for card in part.cards]


def _any(entry: Sequence[str]) -> str:
    return " or ".join(f"“{name}”" for name in entry)
