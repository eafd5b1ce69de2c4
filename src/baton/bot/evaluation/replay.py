"""Runs a stored conversation through another workspace, and says how each turn's answer would change."""

from collections.abc import AsyncIterator, Sequence
from datetime import UTC, date, datetime
from typing import Literal

from pydantic import BaseModel

from baton.bot.library.trial import try_turn
from baton.bot.store.inbox import Work
from baton.bot.store.past import PastConversation
from baton.bot.workspace import Shop
from baton.coordinator.record import PartRecord
from baton.language.llm import Llm
from baton.routing.intents import CHAT
from baton.routing.parts import Context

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
    context, idle_since = Context(), 0.0
    for turn in past.turns:
        context = Context() if turn.afresh else context
        if turn.payload.get("action") not in (None, "option") or not turn.parts:
            continue
        own_day = date.fromisoformat(turn.payload["today"]) if "today" in turn.payload else shop.today(turn.at)
        day = today or own_day
        work = Work(
            id=0, conversation=past.id, text=turn.text, payload={**turn.payload, "today": day.isoformat()}, attempts=0,
            received_at=turn.at, channel=past.channel, customer=turn.customer, state="bot", version=0, context=context,
            idle_since=idle_since, ticket=turn.ticket, private=past.private,
        )  # fmt: skip
        decision = await try_turn(shop, llm, work, turn.at)
        context, idle_since = decision.context, turn.at
        if turn.at >= start:
            after = [result.record for result in decision.draft.results]
            yield Replayed(
                conversation=past.id, turn=turn.id, at=datetime.fromtimestamp(turn.at, UTC), today=day,
                customer=turn.customer, text=turn.text, before=turn.parts, after=after,
                change=change(turn.parts, after),
            )  # fmt: skip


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
