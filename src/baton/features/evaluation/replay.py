"""Runs a stored conversation through another workspace, and says how each turn's answer would change."""

from collections.abc import AsyncIterator, Sequence
from datetime import UTC, date, datetime
from functools import partial
from typing import Literal

from pydantic import BaseModel

from baton.coordinator.door import Message, Occasion
from baton.coordinator.reply.record import PartRecord
from baton.coordinator.state.guest_proof import CodeTried
from baton.coordinator.state.memory import Memory
from baton.features.evaluation.past import PastConversation
from baton.features.publishing.trial import try_message
from baton.language.llm import Llm
from baton.routing.intents import CHAT
from baton.specialists.orders import Guest
from baton.workspace.shop import Shop

Change = Literal["no_longer_answered", "different_answer", "now_answered", "handled_differently", "same"]


class Replayed(BaseModel):
    conversation: str
    turn: int
    at: datetime
    today: date
    customer: str | None
    text: str
    change: Change
    before: list[PartRecord]
    after: list[PartRecord]


async def replay(
    past: PastConversation, shop: Shop, llm: Llm | None, start: float, today: date | None
) -> AsyncIterator[Replayed]:
    """Each turn builds on the replayed ones before it. Those before `start` are run, but not given."""
    memory, before = Memory(), 0.0
    for turn in past.turns:
        memory, action = Memory() if turn.afresh else memory, turn.details.action
        if action not in (None, "option", "more") or not turn.parts:
            continue
        day = today or turn.details.today or shop.today(turn.at)
        guest = Guest.of(turn.customer)
        occasion = Occasion(
            day, customer=turn.customer, channel=past.channel, has_ticket=turn.ticket is not None,
            staffed=shop.config.hours().staffed(turn.at), idle_seconds=turn.at - before,
            codes=partial(_as_then, guest) if past.has_codes and (guest or not turn.customer) else None,
        )  # fmt: skip
        message = Message(turn.text, action, turn.details.button)
        if action == "more":  # the rest of the replayed answer, and not of the stored one
            message = Message(turn.text)
        response, memory = await try_message(shop, message, memory, occasion, llm)
        before = turn.at
        if turn.at >= start:
            after = [result.record for result in response.results]
            yield Replayed(
                conversation=past.id, turn=turn.id, at=datetime.fromtimestamp(turn.at, UTC), today=day,
                customer=None if guest else turn.customer, text=turn.text, before=turn.parts, after=after,
                change=change(turn.parts, after),
            )  # fmt: skip


async def _as_then(guest: Guest | None, code: str) -> CodeTried:
    """A code is right if the guest's order was open from that turn on."""
    return CodeTried(guest, is_spent=False)


def change(before: Sequence[PartRecord], after: Sequence[PartRecord]) -> Change:
    """It goes by what the customer is told, so a new version label or another specialist is no change."""
    old, new = _answers(before), _answers(after)
    if len(old) != len(new):
        return "no_longer_answered" if len(new) < len(old) else "now_answered"
    if old != new:
        return "different_answer"
    return "same" if _handling(before) == _handling(after) else "handled_differently"


def _answers(parts: Sequence[PartRecord]) -> list[list[str]]:
    """An order's status moves on whatever the workspace says, so of an order only its number counts."""
    answered = (part for part in parts if part.status == "answered" and part.intent not in CHAT)
    return sorted([card.quote if card.revision else card.section for card in part.cards] for part in answered)


def _handling(parts: Sequence[PartRecord]) -> set[tuple[object, ...]]:
    return {(part.status, part.reason, part.need) for part in parts}
