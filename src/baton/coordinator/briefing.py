"""What a turn lets the LLM know of the conversation, and how long it may take."""

import time
from collections.abc import Collection
from functools import partial

from baton.coordinator.private.personal import personal_for
from baton.coordinator.state.memory import Memory
from baton.coordinator.team import Team
from baton.language.llm import Allowance, Chat, Llm

_EARLIER_QUESTIONS = 2
_SHARE = 0.85  # of a deadline; the rest is for answering without it


def allowance_for(team: Team, llm: Llm | None, message: str, memory: Memory, customer: str | None) -> Allowance | None:
    if not llm:
        return None
    # A request for an action has details, such as an address, that no later question needs.
    last = [part for part in memory.last if not part.request][-_EARLIER_QUESTIONS:]
    known = [value for value in (customer, memory.facts.order, *(part.facts.order for part in last)) if value]
    earlier = [text for text in (*(part.question for part in last), memory.opening) if text]
    sent = [(memory.in_hand.document, number) for number in memory.in_hand.said] if memory.in_hand else []
    chat, now = Chat(partial(_hide, team, message, known), message, earlier, sent), time.monotonic()
    return Allowance(llm, now + seconds_for_calls(team), chat, reply_by=now + team.deadline_seconds * _SHARE)


def seconds_for_calls(team: Team) -> float:
    """A question's call may outlast the first reply. Its part then follows as a late one."""
    return team.give_up_seconds * _SHARE


def _hide(team: Team, message: str, known: Collection[str], text: str) -> str:
    return personal_for(team).hide_in_message(text, message, known)
