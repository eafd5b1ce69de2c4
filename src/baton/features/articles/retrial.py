"""Asks stored questions again, to find those that the documents have come to answer since."""

import time
from collections.abc import Sequence
from dataclasses import dataclass, field
from datetime import date, timedelta
from typing import Any

from sqlalchemy import Row

from baton.coordinator.door import Message, Occasion
from baton.coordinator.state.memory import Memory
from baton.features.articles.review.rehearsal import sealed
from baton.features.publishing.trial import try_message
from baton.language import memo
from baton.language.runtime.cores import in_background
from baton.routing.parts import Facts
from baton.workspace.shop import Shop

_Question = tuple[str, Facts]
_Documents = tuple[str, date]  # a generation, and the last day on which one of its versions began or ceased to apply


@dataclass
class Retrial:
    """Each wording is asked once for each state of the documents. Until then, its last verdict stands."""

    _verdicts: dict[_Question, tuple[_Documents, bool]] = field(default_factory=dict)

    def is_answered(self, item: Row[Any]) -> bool:
        verdict = self._verdicts.get(_question(item))
        return bool(verdict and verdict[1])

    def keep_only(self, items: Sequence[Row[Any]]) -> None:
        """Forgets the verdicts on all other questions, so that an erased one does not stay in memory."""
        self._verdicts = {asked: self._verdicts[asked] for asked in map(_question, items) if asked in self._verdicts}

    async def run(self, items: Sequence[Row[Any]], shop: Shop, now: float, seconds: float) -> bool:
        """Goes through `items` in order. False if some are still to be asked after `seconds`."""
        today, ends = shop.today(now), time.monotonic() + seconds
        generation, since = documents = shop.team.corpus.generation, _last_change(shop, today)
        # These were asked under today's documents and went unanswered, so they need no second try.
        fresh = (item for item in items if item.generation == generation and shop.today(item.created_at) >= since)
        self._verdicts |= {_question(item): (documents, False) for item in fresh}
        for asked in map(_question, items):
            if asked in self._verdicts and self._verdicts[asked][0] == documents:
                continue
            if time.monotonic() > ends:
                return False
            self._verdicts[asked] = documents, await _is_answered(asked, shop, today)
        return True


def _question(item: Row[Any]) -> _Question:
    return item.question, Facts(tuple(filter(None, [item.facts.get("product")])), item.facts.get("region"))


def _last_change(shop: Shop, today: date) -> date:
    revisions = shop.team.corpus.revisions
    began = (each.effective_from for each in revisions if each.effective_from and each.effective_from <= today)
    ceased = (each.effective_to + timedelta(1) for each in revisions if each.effective_to and each.effective_to < today)
    return max((*began, *ceased), default=date.min)


async def _is_answered(asked: _Question, shop: Shop, today: date) -> bool:
    question, facts = asked
    with memo.unkept(), in_background():
        response, _ = await try_message(sealed(shop), Message(question), Memory(facts=facts), Occasion(today))
    return response.outcome == "answered"
