"""The answers that customers said did not help, by the section that was quoted."""

from collections import defaultdict
from dataclasses import dataclass
from typing import NamedTuple

from sqlalchemy import Connection, func, select

from baton.coordinator.reply.record import CardRecord, PartRecord
from baton.features.articles.unanswered import MAX_QUESTIONS
from baton.store.tables import turns

_MAX_TURNS = 100_000  # no index finds the marked turns, so only the latest are searched


class Objection(NamedTuple):
    conversation: str
    question: str
    card: CardRecord  # the first passage that was quoted
    at: float


@dataclass(frozen=True)
class ObjectedSource:
    objections: list[Objection]  # the latest first

    @property
    def latest(self) -> Objection:
        return self.objections[0]

    @property
    def times(self) -> int:
        return len({objection.conversation for objection in self.objections})


def objected_sources(connection: Connection, since: float) -> list[ObjectedSource]:
    """The most often objected to first. A customer cannot say which part of a reply missed, so each counts."""
    floor = (connection.scalar(select(func.max(turns.c.id))) or 0) - _MAX_TURNS
    query = (
        select(*turns.c["conversation_id", "not_helpful_at"], turns.c.record["parts"].label("parts"))
        .where(turns.c.id > floor, turns.c.created_at >= since, turns.c.not_helpful_at.is_not(None))
        .order_by(turns.c.not_helpful_at.desc())
    )
    by_section: dict[tuple[str | None, str], list[Objection]] = defaultdict(list)
    for turn in connection.execute(query.limit(MAX_QUESTIONS)):
        for part in map(PartRecord.model_validate, turn.parts):
            # An order's details have no revision, and no article could mend them.
            if card := next((card for card in part.cards if card.revision), None):
                objection = Objection(turn.conversation_id, part.question, card, turn.not_helpful_at)
                by_section[card.revision, card.section].append(objection)
    return sorted(map(ObjectedSource, by_section.values()), key=lambda source: -source.times)
